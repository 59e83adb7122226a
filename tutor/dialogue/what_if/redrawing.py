"""Picks the figure that shows a what-if."""

from collections.abc import Mapping
from contextlib import suppress
from functools import lru_cache

from tutor.dialogue.flow import Flow
from tutor.dialogue.messages import Message
from tutor.dialogue.what_if.subjects import Subject
from tutor.lessons.figures.drawing import FigureError, draw_figure
from tutor.lessons.quantities.expressions import expressions_in, names_in
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.supposing import figure_id, uses
from tutor.lessons.schema.fields import strings
from tutor.notation import NotationError, Value


def redrawn(flow: Flow, subject: Subject, values: Mapping[str, Value]) -> Message | None:
    """One of the figures shown so far that follows every supposed value: the subject's own, or else the latest."""
    shown = flow.state.figures[::-1]
    own = subject.named.figures if subject.named else ()
    for name in [name for name in own if name in shown] if own else shown:
        if values and values.keys() <= _names_in(flow.scope, name):
            with suppress(NotationError, FigureError):
                drawing = draw_figure(flow.scope, figure_id(name, values), {}, flow.state.results)
                return Message("tutor", drawing.title, "figure", figure=drawing.id)
    return None


@lru_cache(maxsize=256)
def _names_in(scope: Scope, figure_name: str) -> set[str]:
    """The lesson's names that a figure follows."""
    figure = scope.bundle.lesson.figures[figure_name]
    inside = scope.derived({}, dict.fromkeys(figure.controls, "0") | figure.definitions)
    controlled = [name for name, named in scope.bundle.lesson.names.items() if named.control in figure.controls]
    names = {used for name in controlled for used in uses(scope, name)}
    return names | names_in(inside, expressions_in(strings(figure))) | figure.controls.keys()
