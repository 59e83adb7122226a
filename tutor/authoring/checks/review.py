"""A lesson under review, and the findings so far."""

import re
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property

from tutor.authoring.branches import placed_steps
from tutor.korean.particles import particle
from tutor.lessons.bundle import Bundle
from tutor.lessons.diagnostics import Diagnostic, Severity, did_you_mean
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import Step
from tutor.lessons.yaml.document import Document, KeyPath, YamlNode

_MOST_RUNAWAYS = 3
_TO_FILL = re.compile(r"<<|!\[")
_NOT_GRADED = {"title", "skill", "say", "hints", "explain", "then", "notes", "examples", "wrong", "branch"}
"""The keys of a step, or of one of its rules, that play no part in a verdict."""


@dataclass(frozen=True, slots=True)
class Passage:
    """A string of the lesson. `role` is expression, text, phrase or plain."""

    path: KeyPath
    role: str
    text: str
    step: Step | None = None
    """The innermost step that holds it."""
    place: KeyPath = ()
    """Its path within that step."""

    @property
    def owner(self) -> KeyPath:
        """That step's path."""
        return self.path[: len(self.path) - len(self.place)]


def _owner(path: KeyPath) -> KeyPath:
    return path[:2] if path[0] in ("steps", "figures") else path[:1]


class Review:
    """Paths are the lesson's. Those that begin with `problem` lead into the problem's own file, if it has one."""

    def __init__(self, bundle: Bundle, documents: Mapping[str, Document]) -> None:
        self.bundle = bundle
        self.lesson = bundle.lesson
        self.documents = documents
        self.steps = dict(placed_steps(self.lesson))
        self.places = {step.id: path for path, step in self.steps.items()}
        self.findings: dict[tuple[KeyPath, str, str], Diagnostic] = {}
        self.broken: set[KeyPath] = set()
        """Paths with an error, and their ancestors. Later checks skip them, to avoid follow-on errors."""
        self.faulty: set[KeyPath] = set()
        """The steps that have an error in what decides their verdicts."""
        self.circumstance = ""
        """Names the variant that is being tried, for messages."""
        self._runaways = 0
        self._lost = {name for document in documents.values() for name in document.lost}
        for role, document in documents.items():
            if role in ("lesson", "problem"):
                self._note_damage(document.root, () if role == "lesson" else ("problem",))

    @cached_property
    def passages(self) -> list[Passage]:
        found = [*strings(self.lesson)]
        if isinstance(self.lesson.problem, str):
            found += strings(self.bundle.problem, ("problem",))
        return [Passage(path, role, text, *self._holder(path)) for path, role, text in found]

    @cached_property
    def computed(self) -> list[Passage]:
        """The expressions, and the texts and phrases with something to fill in. No givens change the rest."""
        return [
            passage
            for passage in self.passages
            if passage.role == "expression" or (passage.role != "plain" and _TO_FILL.search(passage.text))
        ]

    @cached_property
    def cues(self) -> list[Passage]:
        """Where figures are shown."""
        return [
            passage for passage in self.passages if passage.path[-1] == "figure" and isinstance(passage.path[-2], int)
        ]

    def under(self, path: KeyPath) -> Iterator[Passage]:
        return (passage for passage in self._by_owner.get(_owner(path), ()) if passage.path[: len(path)] == path)

    def error(self, path: KeyPath, code: str, message: str, fix: str, near: str = "") -> None:
        """Reports once for each place, however many variants have the fault. `near` is the text to point at."""
        self._report(path, code, message, fix, near, "error")
        self.mark_broken(path)
        self._runaways += code == "limit"

    def lone_error(self, path: KeyPath, code: str, message: str, fix: str, near: str = "") -> None:
        """An error from which no other follows, so that later checks still look at its place."""
        self._report(path, code, message, fix, near, "error")

    def warn(self, path: KeyPath, code: str, message: str, fix: str, near: str = "") -> None:
        self._report(path, code, message, fix, near, "warning")

    def unknown(self, path: KeyPath, name: str, what: str, known: Iterable[str], otherwise: str = "") -> None:
        code = "unknown-name" if what == "이름" else "unknown-id"
        if name in self._lost:
            self.mark_broken(path)
        else:
            message = f"'{name}' {what}{particle(what, '을')} 찾을 수 없어요."
            self.error(path, code, message, did_you_mean(name, known, otherwise), name)

    def mark_broken(self, path: KeyPath) -> None:
        self.broken.update(path[:length] for length in range(len(path) + 1))
        step, place = self._holder((*path, ""))
        if step and not _NOT_GRADED.intersection(place[:1] + place[2:3]):
            self.faulty.add(path[: len(path) + 1 - len(place)])

    def follows_from_loss(self, message: str) -> bool:
        """Whether a message is about a name whose definition was set aside for a fault of its own."""
        return any(f"‘{name}’" in message for name in self._lost)

    @property
    def is_exhausted(self) -> bool:
        """Whether so many computations have hit a limit that checking should stop."""
        return self._runaways >= _MOST_RUNAWAYS

    def locate(self, path: KeyPath) -> tuple[Document, YamlNode]:
        if path[:1] == ("problem",) and "problem" in self.documents:
            document, path = self.documents["problem"], path[1:]
        else:
            document = self.documents["lesson"]
        return document, document.find(path)[0]

    def _report(self, path: KeyPath, code: str, message: str, fix: str, near: str, severity: Severity) -> None:
        earlier = self.findings.get(key := (path, code, near))
        if earlier and (earlier.severity == "error" or severity == "warning"):
            return
        document, node = self.locate(path)
        at = node.start if node.key is None or isinstance(node.value, str) else node.key
        if near and isinstance(node.value, str):
            at = max(at, document.text.find(near, node.start, node.end))
        self.findings[key] = document.report(at, code, self.circumstance + message, fix, severity)

    def _holder(self, path: KeyPath) -> tuple[Step | None, KeyPath]:
        for length in range(len(path) - 1, 1, -1):
            if step := self.steps.get(path[:length]):
                return step, path[length:]
        return None, ()

    @cached_property
    def _by_owner(self) -> dict[KeyPath, list[Passage]]:
        groups: dict[KeyPath, list[Passage]] = {}
        for passage in self.passages:
            groups.setdefault(_owner(passage.path), []).append(passage)
        return groups

    def _note_damage(self, node: YamlNode, path: KeyPath) -> None:
        if node.damaged:
            self.mark_broken(path)
        for key, child in node.children.items():
            self._note_damage(child, (*path, key))
