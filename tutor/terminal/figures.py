"""A conversation's figures: drawing them, and the values that the student has set on them."""

import re
from collections.abc import Iterable, Mapping, Sequence
from fractions import Fraction

from rich.text import Text

from tutor.dialogue import Message
from tutor.lessons.figures import Drawing, Knob
from tutor.render.text import inline_text
from tutor.terminal.school import ChatError, School
from tutor.terminal.screen import Screen, label, plain

_WIDEST = 76
_SETTING = re.compile(r"([^\s=]+)\s*(?:=\s*|\s)(.+)", re.DOTALL)


class Figures:
    def __init__(self, school: School, screen: Screen, conversation: str) -> None:
        self._school = school
        self._screen = screen
        self._conversation = conversation
        self.titles: dict[str, str] = {}
        """The figures reached so far, in the order of their first showing."""
        self._current: str | None = None
        self._values: dict[str, dict[str, str]] = {}
        self.drawing: Drawing | None = None
        """The figure that was drawn last."""

    def notice(self, messages: Iterable[Message]) -> None:
        """Learn which figures these messages show. The latest becomes the one that commands act on."""
        for message in messages:
            if message.figure:
                self.titles[message.figure] = message.text
                self._current, self.drawing = message.figure, None

    def present(self, message: Message) -> None:
        self.notice([message])
        self._show(self._fetch(), introduce=True)

    def redraw(self, which: str) -> None:
        """Draw the figure of that number again, or the last one."""
        ids = {str(number): figure for number, figure in enumerate(self.titles, 1)}
        if which and ids:
            if which.lstrip("#") not in ids:
                raise ChatError(f"그림 번호는 1부터 {len(ids)}까지예요.")
            self._current, self.drawing = ids[which.lstrip("#")], None
        self._show(self._fetch(), introduce=True)
        if len(ids) > 1:
            self._screen.notice(
                " · ".join(f"/그림 {number} {inline_text(self.titles[figure])}" for number, figure in ids.items())
            )

    def set(self, setting: str) -> None:
        """Take `name value`, or a bare value where the figure has one control, and draw the result."""
        controls = (self.drawing or self._fetch()).controls
        if not controls:
            raise ChatError("이 그림에는 바꿀 수 있는 값이 없어요.")
        self._show(self._fetch(_read_setting(setting, controls)))

    def answer(self, step: str | None) -> str:
        """The message that submits the figure's setting for this step."""
        controls = (self.drawing or self._fetch()).controls
        control = next((control for control in controls if control.answers and control.answers == step), None)
        if control is None:
            raise ChatError("지금 질문에는 이 그림의 값을 답으로 낼 수 없어요. 답을 직접 써 주세요.")
        return _value(control)

    def _fetch(self, changes: Mapping[str, str] | None = None) -> Drawing:
        """Values are kept only once they have been accepted."""
        if self._current is None:
            raise ChatError("아직 나온 그림이 없어요.")
        values = {**self._values.get(self._current, {}), **(changes or {})}
        self.drawing = self._school.figure(self._conversation, self._current, values)
        self._values[self._current] = values
        return self.drawing

    def _show(self, drawing: Drawing, introduce: bool = False) -> None:
        from tutor.terminal.plots import HANDLE, draw_plot, legend

        screen = self._screen
        screen.gap()
        screen.write(Text("[그림] ", "cyan"), label(drawing.title, "bold"), indent=2)
        if introduce:
            screen.write(label(drawing.alt, "dim"), indent=2)
        sketches = [control for control in drawing.controls if control.kind == "points"]
        for index, plot in enumerate(drawing.plots):
            handled = [] if index else sketches
            handles = [point for control in handled for point in _handles(control)]
            rows = draw_plot(plot, handles, max(min(screen.width - 2, _WIDEST), 24), screen.coloured)
            screen.rows(Text("  ") + row for row in rows)
            keys = [*legend(plot, screen.coloured), *(Text(f"{HANDLE} ") + label(each.label) for each in handled)]
            screen.flow(keys, indent=4)
        for note in drawing.notes:
            screen.markdown(note)
        screen.table([_control_row(control) for control in drawing.controls])
        if drawing.controls and introduce:
            first = drawing.controls[0]
            name = f"{first.name} " if len(drawing.controls) > 1 else ""
            submit = "   답으로 내기: /제출" if any(control.answers for control in drawing.controls) else ""
            screen.notice(f"바꿔 보기: /값 {name}{_value(first)}{submit}")


def _number(value: float) -> str:
    """A third stays `1/3`, so that a setting is submitted exactly."""
    decimal, fraction = f"{value + 0.0:.12g}", Fraction(value).limit_denominator(1000)
    return str(fraction) if float(decimal) != value == float(fraction) else decimal


def _value(control: Knob) -> str:
    if isinstance(control.value, str):
        return control.value
    return ", ".join(map(_number, control.value)) if isinstance(control.value, list) else _number(control.value)


def _handles(control: Knob) -> list[tuple[float, float]]:
    return list(zip(control.at, control.value, strict=True)) if isinstance(control.value, list) else []


def _control_row(control: Knob) -> list[Text]:
    names = f"{', '.join(map(inline_text, control.names))} 순서, " if control.names else ""
    span = f"{control.variable}의 식" if control.kind == "formula" else f"{names}{control.low:g} ~ {control.high:g}"
    return [plain(f"{control.name} = {_value(control)}", "bold"), label(control.label) + plain(f" ({span})", "dim")]


def _read_setting(setting: str, controls: Sequence[Knob]) -> dict[str, str]:
    """A control is named by its name or label, and one point of a sketch by that point's name."""
    if named := _SETTING.fullmatch(setting):
        name, value = named[1].casefold(), named[2]
        for control in controls:
            if name in (control.name.casefold(), inline_text(control.label).casefold()):
                return {control.name: value}
            points = [inline_text(point).casefold() for point in control.names]
            if name in points:
                heights = _value(control).split(", ")
                heights[points.index(name)] = value
                return {control.name: ", ".join(heights)}
    if setting and len(controls) == 1:
        return {controls[0].name: setting}
    examples = ", ".join(f"/값 {control.name} {_value(control)}" for control in controls)
    raise ChatError(f"바꿀 값의 이름과 새 값을 써 주세요. 예: {examples}")
