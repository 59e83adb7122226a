"""A lesson's steps and the ways between them."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise
from typing import Literal, get_args

from tutor.lessons.bundle import Bundle
from tutor.lessons.content import DRAFT
from tutor.lessons.schema.lesson import Lesson, Reaction, Step
from tutor.lessons.yaml.document import KeyPath
from tutor.lessons.yaml.loading import Source, load_partial

Group = Literal["also", "partial", "mistakes"]
GROUPS: tuple[Group, ...] = get_args(Group)


@dataclass(frozen=True, slots=True)
class Node:
    id: str
    title: str
    """The step's title, or else its question, as the author typed it."""
    role: Literal["main", "side", "hint"]
    kind: str
    """`Step.kind`, or `prediction`."""
    line: int
    when: str | None
    reachable: bool


@dataclass(frozen=True, slots=True)
class Edge:
    """After a hint or a branch, the student comes back to `source`."""

    source: str
    target: str
    kind: Literal["next", "hint", Group, "if_decimal"]
    rule: str | None = None


@dataclass(frozen=True, slots=True)
class BranchMap:
    nodes: tuple[Node, ...]
    edges: tuple[Edge, ...]


def placed_steps(lesson: Lesson) -> Iterator[tuple[KeyPath, Step]]:
    """Every step with its path in the file, each followed by its sub-questions."""

    def family(path: KeyPath, step: Step) -> Iterator[tuple[KeyPath, Step]]:
        yield path, step
        for position, hint in enumerate(step.hints):
            if isinstance(hint, Step):
                yield from family((*path, "hints", position), hint)

    for position, step in enumerate(lesson.steps):
        yield from family(("steps", position), step)


def reactions(step: Step) -> Iterator[tuple[tuple[Group, str] | tuple[Literal["if_decimal"]], Reaction]]:
    """A step's rules and its `if_decimal`, with their paths within it."""
    for group in GROUPS:
        for name, rule in getattr(step, group).items():
            yield (group, name), rule
    if step.if_decimal:
        yield ("if_decimal",), step.if_decimal


def detours(step: Step) -> Iterator[Edge]:
    for hint in step.hints:
        if isinstance(hint, Step):
            yield Edge(step.id, hint.id, "hint")
    for place, reaction in reactions(step):
        yield from (Edge(step.id, target, *place) for target in reaction.branch)


def reached_from(lesson: Lesson, starts: list[str]) -> set[str]:
    """These steps and all that their hints and branches lead to."""
    reached, pending = set[str](), list(starts)
    while pending:
        if (name := pending.pop()) not in reached and name in lesson.by_id:
            reached.add(name)
            pending.extend(edge.target for edge in detours(lesson.by_id[name]))
    return reached


def main_line(lesson: Lesson) -> list[str]:
    return [step.id for step in lesson.steps if not step.side]


def branch_map(bundle: Bundle) -> BranchMap:
    """Nodes in the file's order. A branch to a step that does not exist has no edge."""
    lesson = bundle.lesson
    document, _ = load_partial(Source(DRAFT, bundle.sources["lesson"]), Lesson)
    reached = reached_from(lesson, main_line(lesson))
    nodes = tuple(
        Node(
            step.id,
            step.title or step.ask,
            "hint" if "hints" in path else "side" if step.side else "main",
            "prediction" if step.predict else step.kind,
            document.line(document.find(path)[0].start),
            step.when,
            step.id in reached,
        )
        for path, step in placed_steps(lesson)
    )
    edges = [Edge(source, target, "next") for source, target in pairwise(main_line(lesson))]
    edges += [edge for step in lesson.by_id.values() for edge in detours(step) if edge.target in lesson.by_id]
    return BranchMap(nodes, tuple(edges))
