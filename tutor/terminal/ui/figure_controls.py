"""A figure's controls in words: how each is shown, and how a typed setting is read."""

import re
from collections.abc import Sequence
from fractions import Fraction

from rich.text import Text

from tutor.lessons.figures.drawing import Knob
from tutor.render.text import inline_text
from tutor.terminal.backend.protocol import ChatError
from tutor.terminal.ui.screen import label, plain

_SETTING = re.compile(r"([^\s=]+)\s*(?:=\s*|\s)(.+)", re.DOTALL)


def exact_text(value: float) -> str:
    """A number as text that reads back exactly: a third is `1/3`."""
    decimal, fraction = f"{value + 0.0:.12g}", Fraction(value).limit_denominator(1000)
    return str(fraction) if float(decimal) != value == float(fraction) else decimal


def setting_of(control: Knob) -> str:
    if isinstance(control.value, str):
        return control.value
    return ", ".join(map(exact_text, control.value)) if isinstance(control.value, list) else exact_text(control.value)


def describe(control: Knob) -> list[Text]:
    places = ", ".join(map(inline_text, control.names) if control.names else map(exact_text, control.at))
    names = f"{places} 순서로, " if places else ""
    span = f"{control.variable}의 식" if control.kind == "formula" else f"{names}{control.low:g} ~ {control.high:g}"
    return [plain(f"{control.name} = {setting_of(control)}", "bold"), label(control.label) + plain(f" ({span})", "dim")]


def read_setting(setting: str, controls: Sequence[Knob]) -> dict[str, str]:
    """A control is named by its name or label, and one point of a sketch by that point's name."""
    if named := _SETTING.fullmatch(setting):
        name, value = named[1].casefold(), named[2]
        for control in controls:
            if name in (control.name.casefold(), inline_text(control.label).casefold()):
                return {control.name: value}
            points = [inline_text(point).casefold() for point in control.names]
            if name in points:
                heights = setting_of(control).split(", ")
                heights[points.index(name)] = value
                return {control.name: ", ".join(heights)}
    if setting and len(controls) == 1:
        return {controls[0].name: setting}
    examples = ", ".join(f"/값 {control.name} {setting_of(control)}" for control in controls)
    raise ChatError(f"바꿀 값의 이름과 새 값을 써 주세요. 예: {examples}")
