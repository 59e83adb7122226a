"""One plot of a figure as rows of text. plotext draws the canvas; words stay outside it, where Hangul can't skew it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from math import ceil, floor, log10

import plotext
from rich.text import Text

from tutor.lessons.figures.plots import Chart, Scale, Series
from tutor.terminal.ui.figure_controls import exact_text
from tutor.terminal.ui.screen import label

_ROWS = 11
_FRAME_ROWS = 3
_MOST_ARROWS = 8
_REACH = 20
# Indices of the terminal's own palette, which suits its background.
_TONES = {"blue": 12, "orange": 3, "green": 2, "red": 9, "grey": 8}
_LINE_MARKS = "•×+o*#"
_SWATCHES = {"braille": "⠒⠒", "vertical": "┊", "horizontal": "┈┈", "arrows": "─▶"}


@dataclass(frozen=True, slots=True)
class _Pen:
    mark: str
    colour: int

    @property
    def marker(self) -> object:
        return plotext.marker(self.mark, plotext.pixel(self.colour))

    @property
    def style(self) -> str:
        return f"color({self.colour})"


def _number(value: float) -> str:
    if "/" in (fraction := exact_text(value)) and len(fraction) <= 5:
        return fraction
    return f"{value + 0.0:,.0f}" if abs(value) >= 10_000 else f"{value + 0.0:.4g}"


def draw_plot(plot: Chart, width: int, coloured: bool) -> list[Text]:
    pens = list(_pens(plot.series, coloured))
    y_step = _step(plot.y, 6)
    y_axis, height = _on_rows(plot.y, y_step)
    plot = replace(plot, y=y_axis)
    figure = plotext.figure
    figure.clear()
    plotext.terminal.limit(False, False)
    figure.theme("colorless").plot_size(width, height + _FRAME_ROWS)
    for name, axis, step in (("x", plot.x, _step(plot.x, width // 9)), ("y", plot.y, y_step)):
        ticks = [index * step for index in range(ceil(axis.low / step - 1e-9), floor(axis.high / step + 1e-9) + 1)]
        marks = {tick: _tick(tick, step) for tick in ticks}
        if name == "x" and axis.names:
            marks = {place: label(text).plain for place, text in enumerate(axis.names, 1) if _on(axis, place)}
        figure.ruler(name).lim(0, 1).ticks([_along(axis, tick) for tick in marks], list(marks.values()))
    layers = sorted(zip(plot.series, pens, strict=True), key=lambda layer: _depth(layer[0]))
    for series, pen in layers:
        _draw(plot, series, pen, 1 / (width - 8))
    rows = list(Text.from_ansi(figure.build().string()).split())
    frame = rows[0].plain
    left, right = frame.index("┌") + 1, frame.index("┐") - 1
    if plot.y.label:
        rows.insert(0, Text(" " * (left - 1)) + label(plot.y.label, "dim"))
    if plot.x.label:
        caption = label(plot.x.label, "dim")
        rows.append(Text(" " * (right + 2 - caption.cell_len)) + caption)
    for series, pen in layers:
        if series.shape == "arrows":
            rows += _arrows(plot.x, series, pen, left, right)
    return rows


def legend(plot: Chart, coloured: bool) -> list[Text]:
    return [
        Text.assemble((_SWATCHES.get(pen.mark, pen.mark), pen.style), " ", label(series.label))
        for series, pen in zip(plot.series, _pens(plot.series, coloured), strict=True)
        if series.label and series.points
    ]


def _pens(all_series: Sequence[Series], coloured: bool) -> Iterator[_Pen]:
    """Without colour, each series of a shape takes a mark of its own."""
    palette = list(_TONES.values())
    seen: dict[str, count[int]] = {}
    for index, series in enumerate(all_series):
        marks = {
            "line": ["braille"] if coloured else _LINE_MARKS,
            "dots": "●○■▲",
            "bars": "█▒▓",
            "shade": "░╱╲",
        }.get(series.shape, [series.shape])
        dashed = series.shape == "line" and series.dashed
        mark = "·" if dashed else marks[next(seen.setdefault(series.shape, count())) % len(marks)]
        yield _Pen(mark, _TONES.get(series.color or "", palette[index % len(palette)]))


def _depth(series: Series) -> tuple[int, bool]:
    return ["shade", "horizontal", "vertical", "bars", "line", "dots", "arrows"].index(series.shape), not series.dashed


def _step(axis: Scale, ticks: int) -> float:
    """A round distance between about so many ticks: 1, 2 or 5 times a power of ten."""
    rough = (axis.high - axis.low) / max(ticks - 1, 1)
    power = 10.0 ** floor(log10(rough))
    return next(factor * power for factor in (1, 2, 5, 10) if factor * power >= rough * 0.8)


def _tick(value: float, step: float) -> str:
    """With just the digits that tell it from its neighbours."""
    return f"{round(value, 1 - floor(log10(step))) + 0.0:.10g}"


def _on_rows(axis: Scale, step: float) -> tuple[Scale, int]:
    """The axis widened a little so that each tick falls on a row, and its number of rows."""
    row = step / max(round(_ROWS * step / (axis.high - axis.low)), 1)
    first, last = floor(axis.low / row + 1e-9), ceil(axis.high / row - 1e-9)
    return replace(axis, low=first * row, high=last * row), last - first + 1


def _draw(plot: Chart, series: Series, pen: _Pen, cell: float) -> None:
    """Draw in the unit square, where `cell` is about the width of a character.

    plotext visits every cell of a line, on the canvas or off it, and aborts on a filled shape that sticks out.
    """
    figure, points = plotext.figure, _whole(series)
    match series.shape:
        case "line":
            for broken, run in groupby(series.points, lambda point: None in point):
                if not broken:
                    near = [(_along(plot.x, x or 0, _REACH), _along(plot.y, y or 0, _REACH)) for x, y in run]
                    figure.draw(figure.signal(*zip(*near, strict=True), marker=pen.marker).lines())
        case "dots":
            inside = [(_along(plot.x, x), _along(plot.y, y)) for x, y in points if _on(plot.x, x) and _on(plot.y, y)]
            if inside:
                figure.draw(figure.signal(*zip(*inside, strict=True), marker=pen.marker))
        case "bars":
            places = [(each, {x for x, y in _whole(each) if y}) for each in plot.series if each.shape == "bars"]
            for x, y in points:
                if y and _on(plot.x, x):
                    # Bars at one place stand side by side.
                    peers = [each for each, taken in places if x in taken]
                    shift = (peers.index(series) - (len(peers) - 1) / 2) * 3 * cell
                    middle = min(max(_along(plot.x, x) + shift, 0), 1)
                    sides = max(middle - cell / 2, 0), min(middle + cell / 2, 1)
                    box = sides, (_along(plot.y, 0), _along(plot.y, y))
                    figure.draw(figure.rectangle(*box, marker=pen.marker))
        case "shade":
            for start, end in points:
                figure.draw(figure.rectangle((_along(plot.x, start), _along(plot.x, end)), (0, 1), marker=pen.marker))
        case "vertical" | "horizontal":
            axis = plot.x if series.shape == "vertical" else plot.y
            for (at,) in points:
                if _on(axis, at):
                    figure.line(_along(axis, at), series.shape, pixel=plotext.pixel(pen.colour), style="dotted")


def _whole(series: Series) -> list[list[float]]:
    """The points of a shape that has no breaks."""
    return [[part for part in point if part is not None] for point in series.points if None not in point]


def _on(axis: Scale, value: float) -> bool:
    return axis.low <= value <= axis.high


def _along(axis: Scale, value: float, reach: float = 0) -> float:
    """Where a value lies on an axis, from 0 to 1, or at most `reach` beyond those."""
    return min(max((value - axis.low) / (axis.high - axis.low), -reach), 1 + reach)


def _arrows(axis: Scale, series: Series, pen: _Pen, left: int, right: int) -> Iterator[Text]:
    """A row for each move, in line with the axis above it."""

    def column(x: float) -> int:
        return left + round(_along(axis, x) * (right - left))

    moves = [(start, end, amount) for start, end, amount in _whole(series) if start != end]
    for start, end, amount in moves[:_MOST_ARROWS]:
        first, last = sorted((column(start), column(end)))
        shaft = "─" * (last - first - 1)
        arrow = Text(f"├{shaft}▶" if start < end else f"◀{shaft}┤", pen.style)
        words = f"{_number(start)}→{_number(end)}: {_number(amount)}"
        if last + len(words) < right:
            yield Text.assemble(" " * first, arrow, " ", words)
        elif first > len(words):
            yield Text.assemble(f"{words} ".rjust(first), arrow)
        else:
            yield Text.assemble(" " * first, arrow[:2], f" {words} ", arrow[len(words) + 4 :])
    if len(moves) > _MOST_ARROWS:
        yield Text(f"{' ' * left}… 화살표 {len(moves) - _MOST_ARROWS}개 더", "dim")
