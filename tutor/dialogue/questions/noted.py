"""Finds the notes that have a question among their own wordings, letter for letter."""

from functools import lru_cache

from tutor.lessons.bundle import Bundle
from tutor.lessons.notes import notes_in
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Lesson, Note, Step


def notes_asked_by(scope: Scope, question: str) -> list[tuple[Step | None, Note]]:
    if question not in _as_written(scope.bundle) and question not in _changed_by_filling(scope):
        return []
    return [(owner, note) for owner, note in notes_in(scope) if question in map(scope.fill, note.ask)]


@lru_cache(maxsize=64)
def _as_written(bundle: Bundle) -> frozenset[str]:
    owners: tuple[Lesson | Step, ...] = (bundle.lesson, *bundle.lesson.by_id.values())
    return frozenset(wording for owner in owners for note in owner.notes.values() for wording in note.ask)


@lru_cache(maxsize=1024)
def _changed_by_filling(scope: Scope) -> tuple[str, ...]:
    wordings = (wording for _, note in notes_in(scope) for wording in note.ask)
    return tuple(filled for wording in wordings if (filled := scope.fill(wording)) != wording)
