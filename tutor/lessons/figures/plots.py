"""One plot of a figure: its layers as series of finite points, on axes that fit them."""

import math
from collections.abc import Callable, Collection, Sequence
from dataclasses import dataclass, replace
from typing import get_args

from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.lessons.schema.figure import Axis, Layer, Plot, Tone
from tutor.notation import FiniteSet, NotationError, Op, Region, Value, is_number, to_float, vectorised, walk
from tutor.solver.points import Points

MAX_POINTS = 2000
_FORMULA_STEPS = 240
_COMPUTED_STEPS = 80
_COLUMNS = {"line": 2, "dots": 2, "bars": 2, "arrows": 3, "shade": 2, "vertical": 1, "horizontal": 1}
_EXPECTED = {
    1: "수나 수의 목록",
    2: "(x, y)의 목록",
    3: "(출발, 도착, 양)의 목록",
}

Row = list[float]


@dataclass(frozen=True)
class Scale:
    label: str
    low: float
    high: float
    names: Sequence[str] = ()
    """What stands at 1, 2, 3, … in place of numbered ticks."""


@dataclass(frozen=True)
class Series:
    """`points` are [x, y], where a y of None breaks a line; [from, to, amount] for arrows; [from, to] for shade;
    [x] for vertical and [y] for horizontal lines."""

    shape: str
    label: str
    color: str
    dashed: bool
    points: Sequence[Sequence[float | None]]


@dataclass(frozen=True)
class Chart:
    x: Scale
    y: Scale
    series: list[Series]


def draw_plot(
    scope: Scope,
    plot: Plot,
    finished: Collection[str],
    handles: Sequence[tuple[float, float]],
    excuse: Callable[[QuantityError], None],
) -> Chart:
    """`handles` are points that the axes must also reach. A layer that fails is passed to `excuse` and left out."""
    due = [(i, layer) for i, layer in enumerate(plot.draw) if layer.after is None or layer.after in finished]
    drawn: dict[int, tuple[Series, list[Row]]] = {}

    def add(index: int, layer: Layer, span: Scale | None) -> None:
        shape, expression = layer.shape
        try:
            rows = _curve(scope, expression, plot.x.name, span) if span else _rows(shape, scope.value(expression))
            color = layer.color or get_args(Tone)[index % len(get_args(Tone))]
            drawn[index] = (
                Series("line" if span else shape, scope.fill(layer.label or ""), color, layer.dashed, []),
                rows,
            )
        except QuantityError as error:
            excuse(error)

    for index, layer in due:
        if layer.curve is None:
            add(index, layer, None)
    xs = [x for series, rows in drawn.values() for x in _across(series.shape, rows)] + [x for x, _ in handles]
    xs += [0.5, len(plot.x.names) + 0.5] if plot.x.names else []
    if not xs and (plot.x.low is None or plot.x.high is None) and any(layer.curve for _, layer in due):
        excuse(QuantityError("curve를 그리려면 가로축에 from과 to를 적어 주세요."))
    across = _scale(scope, plot.x, xs)
    for index, layer in due:
        if layer.curve is not None:
            add(index, layer, across)
    ys = [y for series, rows in drawn.values() for y in _upward(series.shape, rows)] + [y for _, y in handles]
    up = _scale(scope, plot.y, ys)
    ordered = [drawn[index] for index in sorted(drawn)]
    return Chart(
        across, up, [replace(series, points=_finite(series.shape, rows, across, up)) for series, rows in ordered]
    )


def reals(value: Value) -> list[float]:
    """A finite number, or a list of them, as floats."""
    numbers = _row(value)
    if not all(map(math.isfinite, numbers)):
        raise QuantityError("끝없이 큰 값은 그림에 쓸 수 없어요.")
    return numbers


def _row(value: Value) -> Row:
    try:
        return [to_float(item) for item in (value if isinstance(value, tuple) else (value,))]
    except NotationError as error:
        raise QuantityError(error.message, kind=error.kind) from None


def _rows(shape: str, value: Value) -> list[Row]:
    columns = _COLUMNS[shape]
    if isinstance(value, Points):
        value = tuple(value.items())
    elif isinstance(value, Region):
        value = tuple((part.low, part.high) for part in value.intervals)
    elif isinstance(value, FiniteSet):
        value = value.items
    if not isinstance(value, tuple) or (columns > 1 and value and is_number(value[0])):
        value = (value,)
    if len(value) > MAX_POINTS:
        raise QuantityError(f"한 번에 그릴 수 있는 점은 {MAX_POINTS}개까지예요.", kind="limit")
    rows = list(map(_row, value))
    if any(len(row) < columns for row in rows):
        raise QuantityError(f"{shape}에는 {'구간' if shape == 'shade' else _EXPECTED[columns]}이 와야 해요.")
    return [row[:columns] for row in rows]


def _curve(scope: Scope, expression: str, name: str, span: Scale) -> list[Row]:
    """All at once if it is a formula in the axis variable, and otherwise point by point."""
    is_branching = any(isinstance(part, Op) and part.head == "if" for part in walk(scope.parse(expression)))
    if not scope.defines(name) and not is_branching:
        try:
            xs = _steps(span, _FORMULA_STEPS)
            return [[x, float(y)] for x, y in zip(xs, vectorised(scope.value(expression), name)(xs), strict=True)]
        except NotationError:
            pass
    rows, failures = [], []
    for x in _steps(span, _COMPUTED_STEPS):
        try:
            rows.append([x, *_row(scope.value(expression, **{name: x}))][:2])
        except QuantityError as error:
            if error.kind == "limit":
                raise
            failures.append(error)
            rows.append([x, math.nan])
    if len(failures) == len(rows):
        raise failures[0]
    return rows


def _steps(span: Scale, count: int) -> list[float]:
    return [(span.low * (count - i) + span.high * i) / count for i in range(count + 1)]


def _across(shape: str, rows: list[Row]) -> list[float]:
    columns = {"horizontal": 0, "arrows": 2, "shade": 2}.get(shape, 1)
    return [x for row in rows for x in row[:columns] if math.isfinite(x)]


def _upward(shape: str, rows: list[Row]) -> list[float]:
    """The heights that the y axis should reach. A line's spike at a pole is not among them."""
    if shape in ("arrows", "shade", "vertical"):
        return []
    ys = sorted(row[-1] for row in rows if math.isfinite(row[-1]))
    if shape == "line" and len(ys) > _COMPUTED_STEPS and len(ys) < len(rows):
        return ys[len(ys) // 40 : -len(ys) // 40]
    return [*ys, 0.0] if shape == "bars" else ys


def _scale(scope: Scope, axis: Axis, reach: list[float]) -> Scale:
    given_low, given_high = (None if end is None else reals(scope.value(end))[0] for end in (axis.low, axis.high))
    reach = [min(max(x, -1e15), 1e15) for x in reach] + [end for end in (given_low, given_high) if end is not None]
    low, high = min(reach, default=0), max(reach, default=1)
    margin = 0.06 * (high - low) if high - low > 1e-9 * abs(high) else max(1, abs(high) / 10)
    low, high = low - margin if given_low is None else given_low, high + margin if given_high is None else given_high
    if not low < high:
        raise QuantityError("축의 from은 to보다 작아야 해요.")
    return Scale(scope.fill(axis.label or ""), low, high, axis.names)


def _finite(shape: str, rows: list[Row], across: Scale, up: Scale) -> Sequence[Sequence[float | None]]:
    """Rows that JSON can carry and a client can draw."""
    if shape == "shade":
        clipped = ((max(low, across.low), min(high, across.high)) for low, high in rows)
        return [[_short(low), _short(high)] for low, high in clipped if low < high]
    if shape != "line":
        return [list(map(_short, row)) for row in rows if all(map(math.isfinite, row))]
    points: list[list[float | None]] = []
    reach, side = 10 * (up.high - up.low), 0
    for x, y in (row for row in rows if math.isfinite(row[0])):
        before, side = side, (y > up.high) - (y < up.low)
        if before * side < 0:  # from beyond one edge to beyond the other: a pole
            points.append([_short(x), None])
        points.append([_short(x), _short(min(max(y, up.low - reach), up.high + reach)) if math.isfinite(y) else None])
    return points


def _short(number: float) -> float:
    return float(f"{number:.7g}")
