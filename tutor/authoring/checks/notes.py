"""Finds notes that would give an answer away."""

from tutor.authoring.checks.review import Review
from tutor.authoring.checks.values import computing
from tutor.dialogue.leaks import leaked_step, spoken
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Note, Step
from tutor.lessons.yaml.document import KeyPath


def check_notes(review: Review, scope: Scope, asked: dict[KeyPath, Step]) -> None:
    for owner, name, note in review.lesson.placed_notes():
        place = review.places[owner.id] if owner else ()
        path = (*place, "notes", name)
        if path not in review.broken and (owner is None or place in asked):
            with computing(review, path):
                _check_note(review, scope, path, note, _pending(review, asked, place, note))


def _pending(review: Review, asked: dict[KeyPath, Step], place: KeyPath, note: Note) -> list[Step]:
    """The steps that may still be unanswered when the note is first given."""
    ended = review.places.get(note.after or "", ())
    first = max(int(place[1]) if place else 0, int(ended[1]) + (len(ended) == 2) if ended else 0)
    return [
        step
        for path, step in asked.items()
        if path not in review.faulty and path != ended and int(path[1]) >= first
        if path == place or (len(path) == 2 and not step.side)
    ]


def _check_note(review: Review, scope: Scope, path: KeyPath, note: Note, pending: list[Step]) -> None:
    question = scope.fill(note.ask[0])
    if step := leaked_step(scope, pending, " ".join(spoken(scope, note.say)), topic=question):
        message = f"대답에 '{step.id}' 단계의 정답이 드러나서, 그 단계를 마치기 전에는 대답하지 않아요."
        review.warn((*path, "say"), "leak", message, f"'after: {step.id}' 줄을 넣거나 그 내용을 빼 주세요.")
    values = [step for step in pending if step.kind == "maths"]
    if note.offer and (step := leaked_step(scope, values, question.rstrip("?"))):
        message = f"단추에 보일 질문에 '{step.id}' 단계의 정답이 드러나요."
        review.warn((*path, "ask"), "leak", message, f"'after: {step.id}' 줄을 넣거나 첫 번째 질문을 바꿔 주세요.")
