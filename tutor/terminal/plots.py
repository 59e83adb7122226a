"""One plot of a figure as rows of text. plotext draws the canvas; words stay outside it, where Hangul can't skew it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import count, groupby
from math import ceil, floor, log10

import plotext
from rich.text import Text

from tutor.lessons.plots import Chart, Scale, Series
from tutor.terminal.knobs import exactly
from tutor.terminal.screen import label

_ROWS = 11
_FRAME_ROWS = 3
_MOST_ARROWS = 8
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
    if "/" in (fraction := exactly(value)) and len(fraction) <= 5:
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
        figure.ruler(name).lim(axis.low, axis.high).ticks(ticks, [_tick(tick, step) for tick in ticks])
    layers = sorted(zip(plot.series, pens, strict=True), key=lambda layer: _depth(layer[0]))
    for series, pen in layers:
        _draw(plot, series, pen, (plot.x.high - plot.x.low) / (width - 8))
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
    """`cell` is about the width of a character on the x axis."""
    figure, points = plotext.figure, _whole(series)
    match series.shape:
        case "line":
            for run in _runs(series, plot.y):
                figure.draw(figure.signal(*zip(*run, strict=True), marker=pen.marker).lines())
        case "dots" if points:
            figure.draw(figure.signal(*zip(*points, strict=True), marker=pen.marker))
        case "bars":
            ground = max(plot.y.low, min(0, plot.y.high))
            places = [(each, {x for x, y in _whole(each) if y}) for each in plot.series if each.shape == "bars"]
            for x, y in points:
                if y:
                    # Bars at one place stand side by side.
                    peers = [each for each, taken in places if x in taken]
                    middle = x + (peers.index(series) - (len(peers) - 1) / 2) * 3 * cell
                    figure.draw(
                        figure.rectangle((middle - cell / 2, middle + cell / 2), (ground, y), marker=pen.marker)
                    )
        case "shade":
            for ends in points:
                figure.draw(figure.rectangle(tuple(ends), (plot.y.low, plot.y.high), marker=pen.marker))
        case "vertical" | "horizontal":
            for (position,) in points:
                figure.line(position, series.shape, pixel=plotext.pixel(pen.colour), style="dotted")


def _whole(series: Series) -> list[list[float]]:
    """The points of a shape that has no breaks."""
    return [[part for part in point if part is not None] for point in series.points if None not in point]


def _runs(series: Series, axis: Scale) -> list[list[tuple[float, float]]]:
    """The unbroken stretches of a line, with far-off values drawn in so that they cost no more than near ones."""
    reach = 20 * (axis.high - axis.low)
    return [
        [(x, min(max(y, axis.low - reach), axis.high + reach)) for x, y in run if x is not None and y is not None]
        for broken, run in groupby(series.points, lambda point: point[1] is None)
        if not broken
    ]


def _arrows(axis: Scale, series: Series, pen: _Pen, left: int, right: int) -> Iterator[Text]:
    """A row for each move, in line with the axis above it."""

    def column(x: float) -> int:
        return left + round(min(max((x - axis.low) / (axis.high - axis.low), 0), 1) * (right - left))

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
