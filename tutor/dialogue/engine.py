"""A conversation's entry points: `start`, `respond`, and `accept` for a teacher's mark."""

from dataclasses import dataclass

from tutor.dialogue.asides import calculate
from tutor.dialogue.choices import as_meant
from tutor.dialogue.messages import Message
from tutor.dialogue.moves import Moves
from tutor.dialogue.narrowing import narrow_or_wait, rejudge
from tutor.dialogue.questions import answer_question
from tutor.dialogue.state import Outcome, State
from tutor.grading import MAX_MESSAGE, Judgement, Verdict, judge
from tutor.korean.acknowledgements import find_acknowledgement
from tutor.korean.requests import find_request
from tutor.lessons.quantities.scope import Scope


@dataclass(frozen=True, slots=True)
class Turn:
    state: State
    messages: tuple[Message, ...]
    """The replies, without the student's own message."""
    step: str | None = None
    """The step that the message was judged against."""
    judgement: Judgement | None = None
    """None when nothing was judged: at the start, and for a prediction."""

    @property
    def verdict(self) -> Verdict | None:
        return self.judgement.verdict if self.judgement else None


def start(scope: Scope, seed: int = 0, at: str | None = None) -> Turn:
    """Open a lesson, at its beginning or at the step `at`. `seed` varies stock phrases and choices' order."""
    moves = Moves(scope, State(seed=seed))
    lesson = moves.lesson
    if at is None:
        moves.voice.say_lines(lesson.intro)
        moves.advance()
    else:
        families = ({member.id for member in step.family()} for step in lesson.steps)
        moves.state.cursor = next(position for position, family in enumerate(families) if at in family)
        moves.open_question(lesson.by_id[at])
    return _turn(moves)


def respond(scope: Scope, state: State, text: str) -> Turn:
    """Judge a message and reply to it. `state` is left as it was."""
    moves = Moves(scope, state.fork())
    if len(text) <= MAX_MESSAGE and (result := calculate(text)):
        moves.voice.say(result)
        return _turn(moves, state.step, Judgement("help", evidence=("계산기",)))
    if len(text) <= MAX_MESSAGE and answer_question(moves, text):
        if not state.done:
            moves.voice.ask(moves.step)
        return _turn(moves, state.step, Judgement("help", evidence=("학생의 질문",)))
    if state.done:
        return _after_the_end(moves, text)

    step, text = as_meant(scope, moves.question, text)
    judgement = rejudge(moves, text, judge(scope, step, text, frozenset(moves.question.covered)))
    if step.predict:
        return _turn(moves, step.id, None if moves.predict(judgement, text) else judgement)
    if outer := _answers_outer_question(moves, judgement, text):
        moves.state.open.pop()
        step, judgement = moves.step, outer
        if outer.verdict == "correct":
            moves.correct(outer, text, "right for the first question")
            return _turn(moves, step.id, outer)

    if judgement.verdict != "unclear":
        moves.question.unclear = 0
    prompted, moves.question.prompted = moves.question.prompted, False
    if not (prompted and judgement.verdict == "unclear") and narrow_or_wait(moves, judgement):
        return _turn(moves, step.id, judgement)
    match judgement.verdict:
        case "correct":
            moves.correct(judgement, text)
        case "partial":
            moves.partial(judgement, text)
        case "wrong" if prompted and step.kind == "maths" and not (judgement.rule or step.wrong):
            moves.wrong_after_prompt(judgement)
        case "wrong":
            moves.wrong(judgement, text)
        case "help":
            moves.help(judgement, text)
        case "unclear" if prompted and not judgement.note:
            moves.return_to_question()
        case "unclear" if find_acknowledgement(text):
            moves.acknowledge()
        case "unclear":
            moves.unclear(judgement)
    return _turn(moves, step.id, judgement)


def accept(scope: Scope, state: State, step: str, outcome: Outcome) -> Turn:
    """End a question that is still open, because the teacher has marked an answer to it right."""
    moves = Moves(scope, state.fork())
    while moves.question.step != step:
        moves.state.open.pop()
    moves.voice.say("담당 선생님이 아까 보낸 답을 맞은 답으로 채점했어요.", kind="praise")
    moves.finish(outcome, moves.voice.answer(moves.step))
    moves.state.results[step] = moves.state.results[step].model_copy(update={"by_teacher": True})
    return _turn(moves, step)


def _after_the_end(moves: Moves, text: str) -> Turn:
    """Nothing is left to answer, but the glossary stays open."""
    request = find_request(text) if len(text) <= MAX_MESSAGE else None
    if request and request.kind == "term" and moves.define(request.term):
        return _turn(moves, None, Judgement("help", evidence=("용어집",), request=request))
    moves.voice.say(moves.voice.stock("over"))
    return _turn(moves, None, Judgement("unclear", evidence=("이미 끝난 수업",)))


def _answers_outer_question(moves: Moves, judgement: Judgement, text: str) -> Judgement | None:
    """The judgement on the waiting question, if the student has jumped ahead to its right answer, or has tried it
    again with a formula that can't be meant for the question at hand.

    A bare yes or no, or an expected slip, belongs to the question at hand even if it would fit the other.
    """
    parent = moves.parent()
    if parent is None:
        return None
    step = moves.lesson.by_id[parent.step]
    misfit = judgement.verdict == "wrong" and judgement.rule is None and step.kind == "maths"
    if not (misfit or judgement.verdict == "unclear"):
        return None
    if step.kind == "yes-no" and len(text.split()) == 1:
        return None
    outer = judge(moves.scope, *as_meant(moves.scope, parent, text), frozenset(parent.covered))
    is_another_try = misfit and judgement.value is None and outer.rule is not None
    return outer if outer.verdict == "correct" or is_another_try else None


def _turn(moves: Moves, step: str | None = None, judgement: Judgement | None = None) -> Turn:
    if not moves.state.done and moves.step.choices and (moves.step.buttons or moves.question.offered):
        moves.voice.offer(moves.step)
    return Turn(moves.state, tuple(moves.voice.messages), step, judgement)
