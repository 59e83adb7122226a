"""Computes everything that a lesson says and draws, under one choice of givens."""

from collections.abc import Iterator
from contextlib import contextmanager

from tutor.authoring.checks.review import Passage, Review
from tutor.authoring.checks.wording import check_formulas, expressions, knows_student, names_a_choice
from tutor.lessons.figures.drawing import draw_figure
from tutor.lessons.figures.plots import PartError
from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.lessons.schema.lesson import Step
from tutor.lessons.yaml.document import KeyPath
from tutor.notation import NotationError, Value, free_names

_FIXES = {
    "limit": "수나 범위를 줄여서 계산을 가볍게 해 주세요.",
    "undefined": "식을 고치거나, 이런 숫자가 나오지 않게 variants나 require를 고쳐 주세요.",
}


@contextmanager
def computing(review: Review, path: KeyPath) -> Iterator[None]:
    """Reports a failure in this block at the given or quantity that caused it, or else at `path`."""
    try:
        yield
    except NotationError as error:
        path = (*path, *error.place) if isinstance(error, PartError) else path
        origin = _origin(review, path, getattr(error, "name", None))
        review.mark_broken(path)
        if (origin == path or origin not in review.broken) and not review.follows_from_loss(error.message):
            code = "limit" if error.kind == "limit" else "value"
            fix = _FIXES.get(error.kind, "식에 넣은 이름과 값을 확인해 주세요.")
            if isinstance(error, PartError) and origin == path and error.kind == "type":
                review.error(origin, code, "이 부분을 그릴 수 없어요.", error.message)
            else:
                review.error(origin, code, f"값을 구할 수 없어요. {error.message}", fix)


def _origin(review: Review, path: KeyPath, name: str | None) -> KeyPath:
    problem = review.bundle.problem
    if name and path[0] == "figures" and name in (figure := review.lesson.figures[str(path[1])]).definitions:
        return (*path[:2], "quantities" if name in figure.quantities else "points", name)
    if name and name in problem.givens:
        return ("problem", "givens", name)
    return ("problem", "quantities", name) if name and name in problem.quantities else path


def asked_steps(review: Review, scope: Scope) -> dict[KeyPath, Step]:
    """The steps whose `when`, and whose outer steps' `when`, holds."""
    asked: dict[KeyPath, Step] = {}
    for path, step in review.steps.items():
        if (len(path) == 2 or path[:-2] in asked) and (*path, "when") not in review.broken:
            with computing(review, (*path, "when")):
                if scope.allows(step.when):
                    asked[path] = step
    return asked


def check_problem(review: Review, scope: Scope) -> bool:
    """True if the givens have values and meet `require`."""
    problem, admitted = review.bundle.problem, True
    for name in problem.givens:
        _check_name(review, scope, "givens", name)
    for position, condition in enumerate(problem.require):
        if (path := ("problem", "require", position)) not in review.broken:
            with computing(review, path):
                admitted &= scope.holds(condition)
    return admitted


def check_unused_quantities(review: Review, scope: Scope) -> None:
    """The others are computed where they are used, as some have a value only when their step is asked."""
    used: set[str] = set()
    for passage in review.passages:
        if passage.path not in review.broken and passage.place[:1] != ("rulings",):
            for expression in expressions(passage):
                used |= _names_in(scope, expression)
    for name in review.bundle.problem.quantities:
        if name not in used and not review.is_exhausted:
            _check_name(review, scope, "quantities", name)


def _check_name(review: Review, scope: Scope, section: str, name: str) -> None:
    if (path := ("problem", section, name)) not in review.broken:
        with computing(review, path):
            scope.value(name)


def _names_in(scope: Scope, expression: str) -> frozenset[str]:
    try:
        return free_names(scope.parse(expression))
    except QuantityError:
        return frozenset()


def _spoken(review: Review, asked: dict[KeyPath, Step]) -> Iterator[Passage]:
    """The sound computed passages that a conversation can come to, outside the problem and the figures."""
    for passage in review.computed:
        is_apart = passage.path[0] in ("problem", "figures") or passage.place[:1] in (("rulings",), ("when",))
        if not is_apart and (passage.step is None or passage.owner in asked) and passage.path not in review.broken:
            yield passage


def check_passages(review: Review, scope: Scope, asked: dict[KeyPath, Step]) -> None:
    for passage in _spoken(review, asked):
        if review.is_exhausted:
            return
        if names_a_choice(passage) or uses_student(scope, passage):
            continue
        if passage.role == "expression":
            with computing(review, passage.path):
                scope.value(passage.text)
        else:
            check_filled(review, scope, passage)


def uses_student(scope: Scope, passage: Passage) -> bool:
    return knows_student(passage) and any("student" in _names_in(scope, text) for text in expressions(passage))


def check_filled(review: Review, scope: Scope, passage: Passage, **extra: Value) -> None:
    with computing(review, passage.path):
        filled = scope.fill_with_images(passage.text, **extra)
        if passage.role == "text" and filled != passage.text and "$" in passage.text:
            check_formulas(review, passage, filled)


def check_figures(review: Review, scope: Scope, asked: dict[KeyPath, Step], quick: bool = False) -> None:
    """Draws each figure that can be shown, with every part that finished steps unlock. `quick` leaves out graphs."""
    cues = [cue for cue in review.cues if cue.step is None or cue.owner in asked]
    finished = [step.id for step in asked.values()]
    for name in dict.fromkeys(cue.text for cue in cues):
        if not (figure := review.lesson.figures.get(name)) or (quick and any(plot.has_graph for plot in figure.plots)):
            continue
        if ("figures", name) not in review.broken and not review.is_exhausted:
            with computing(review, ("figures", name)):
                draw_figure(scope, name, {}, finished)
