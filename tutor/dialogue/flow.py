"""Moves a conversation from question to question: the main line, side branches, and the ladder of hints.

Every attempt that brings the answer no nearer is a stall. Enough stalls climb the ladder of hints, and the
ladder ends in the worked answer, so no conversation can go round for ever.
"""

from collections.abc import Iterable
from contextlib import suppress

from tutor.dialogue.choices import as_seen, draw_order
from tutor.dialogue.earning import fingerprint, outcome_if_right
from tutor.dialogue.phrases import attach
from tutor.dialogue.progress import scored_steps, summary
from tutor.dialogue.proof_parts import SHOWN, at_open_part, outline_of
from tutor.dialogue.state import Outcome, Question, Result, State
from tutor.dialogue.voice import Voice
from tutor.grading import judge
from tutor.grading.choices import pressed
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.analyse.words import Word
from tutor.korean.reader import words_to_look_at
from tutor.lessons.quantities.kept import kept_from, leaves_a_choice, with_kept
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import NotationError, Value

PATIENCE = 2
"""The stalls that a question may take before the tutor offers a hint unasked."""


class Flow:
    """Changes `state` in place, and collects the replies in `voice`."""

    def __init__(self, scope: Scope, state: State) -> None:
        self.scope = with_kept(scope, state.kept)
        self.lesson = scope.bundle.lesson
        self.state = state
        self.voice = Voice(self.scope, state)
        self.began_at = state.step
        """The step that was open when this turn began."""
        self.began_with = dict(state.kept)
        """The student's answers that had been kept by then."""
        self.accepted: str | None = None
        """The message of this turn, if it was a right answer."""
        self.consoled = False
        """The message of this turn showed distress, and the reply opens with a word about that."""

    @property
    def question(self) -> Question:
        return self.state.open[-1]

    @property
    def step(self) -> Step:
        step = as_seen(self.scope.bundle, self.question)
        return at_open_part(self.scope, self.question) if step.kind == "proof" else step

    @property
    def is_scored(self) -> bool:
        """Whether the open question earns marks."""
        return any(step.id == self.question.step for step in scored_steps(self.scope))

    def words_of(self, text: str) -> list[Word]:
        """The words of a text, without its punctuation."""
        return [word for word in words_to_look_at(text, thesaurus_for(self.scope.bundle)) if word.kind != "break"]

    def open_question(self, step: Step) -> None:
        self.state.open.append(Question(step=step.id, order=draw_order(self.scope.bundle, step, self.state.seed)))
        self.voice.say_lines(self.step.say)
        self.voice.ask(self.step)

    def ask_reason(self, step: Step, pick: Result) -> None:
        """Ask why the student picked as they did, unless they said so with the pick or have been shown its solution."""
        if self.accepted is None and pick.outcome in ("shown", "skipped"):
            self.state.open.append(Question(step=step.id))
            self.reveal(pick.outcome)
            return
        is_bare = not self.accepted or pressed(self.scope, self.lesson.by_id[step.reason_for or ""], self.accepted)
        given = None if is_bare else judge(self.scope, step, self.accepted or "")
        if given and given.verdict == "correct":
            self.state.open.append(Question(step=step.id))
            self.voice.say("까닭까지 맞게 말했어요.", kind="praise")
            self.finish("alone" if pick.outcome == "alone" else "hinted", self.voice.answer(step))
            return
        self.open_question(step)
        if given and given.verdict == "partial":
            self.question.covered = sorted(given.covered)

    def advance(self) -> None:
        """Ask the next question of the main line, or close the lesson."""
        while self.state.cursor < len(self.lesson.steps):
            step = self.lesson.steps[self.state.cursor]
            self.state.cursor += 1
            if not step.side and self._is_due(step):
                if pick := self.state.results.get(step.reason_for or ""):
                    self.ask_reason(step, pick)
                else:
                    self.open_question(step)
                return
        self.voice.say_lines(self.lesson.closing)
        self.voice.say(summary(self.scope, self.state), kind="summary")

    def detour(self, branch: Iterable[str] = ()) -> bool:
        """Ask the next side step that the current question waits for, if one is left."""
        waiting = self.question.detour
        waiting.extend(branch)
        while waiting:
            if self._is_due(step := self.lesson.by_id[waiting.pop(0)]):
                self.open_question(step)
                return True
        return False

    def count_stall(self, patience: int = PATIENCE) -> bool:
        """Count a stall, and return whether it is time for a hint."""
        self.question.stalls += 1
        return self.question.stalls >= patience

    def give_hint(self, lead: str | None = None) -> None:
        """Give the next hint, or the worked answer when none is left. `lead` introduces a hint."""
        question, step = self.question, self.step
        question.helped, question.stalls, question.unclear = True, 0, 0
        while question.rung < len(step.hints):
            hint = step.hints[question.rung]
            question.rung += 1
            if question.rung - 1 in question.shown:
                continue
            if isinstance(hint, str):
                self.voice.say(lead)
                self.voice.say(self.scope.fill_with_images(hint), kind="hint")
                question.prompt = self.scope.fill(hint) if "?" in hint else ""
                self.repeat_yes_no_question()
                return
            if self._is_due(hint):
                self.voice.say(lead, None if self.consoled else self.voice.stock("smaller question"))
                self.open_question(hint)
                return
        if question.shown:  # skipping hints must not bring the worked answer nearer
            skipped = step.hints[question.shown.pop()]
            self.voice.say(lead)
            self.voice.say_lines(() if isinstance(skipped, str) else skipped.explain, "hint")
            self.voice.say(self.voice.stock("go on from there"), kind="hint")
            return
        if step.kind == "proof":
            self._show_part()
            return
        self.voice.say(self.voice.stock("show"))
        self.reveal("shown")

    def cover(self, covered: frozenset[str]) -> None:
        """Take what a proof has earned so far. Another part starts with its own hints, and with patience."""
        question, asked = self.question, self.step.ask
        question.covered = sorted(covered)
        if self.step.ask != asked:
            question.part_from, question.stalls, question.unclear, question.slip = question.rung, 0, 0, None

    def _show_part(self) -> None:
        """Work the open part of a proof for the student, and go on to the next."""
        outline = outline_of(self.scope, self.question.step)
        part = outline.next_part(self.question.covered) or outline.parts[-1]
        self.voice.say("이 부분은 제가 써 볼게요.")
        self.voice.say(part.worked(), kind="explain")
        self.cover(frozenset([*self.question.covered, part.id, *[SHOWN] * part.is_core]))
        if outline.next_part(self.question.covered):
            self.voice.ask(self.step)
        else:
            self.finish(outcome_if_right(self.step, self.question), self.voice.answer(self.step))

    def repeat_yes_no_question(self) -> None:
        """Ask a yes-no question again after a leading question, or its buttons would seem to answer that one."""
        if self.question.prompt and self.step.kind == "yes-no":
            self.voice.ask(self.step)

    def has_hint(self) -> bool:
        """Whether `give_hint` would give one, and not the worked answer."""
        left = self.step.hints[self.question.rung :]
        return bool(self.question.shown) or any(isinstance(hint, str) or self._is_due(hint) for hint in left)

    def reveal(self, outcome: Outcome) -> None:
        self.explain()
        self.finish(outcome, self.voice.answer(self.step))

    def explain(self) -> None:
        if self.step.kind == "proof":
            self.voice.say(outline_of(self.scope, self.question.step).worked(), kind="explain")
        self.voice.say_lines(self.step.explain, "explain")
        if not (self.step.explain or self.step.kind == "proof"):
            self.voice.say("답:", self.voice.answer(self.step), kind="explain")

    def finish(
        self,
        outcome: Outcome,
        answer: str | None,
        branch: Iterable[str] = (),
        held: bool | None = None,
        value: Value = None,
    ) -> None:
        """Record how the current question ended, take `branch` if there is one, and go on.

        `value` is the student's answer, if it was accepted.
        """
        question = self.question
        self.state.results[question.step] = Result(
            outcome=outcome,
            helped=outcome == "waiting" and question.helped,
            hints=question.rung,
            misses=question.misses,
            misconceptions=tuple(name for name in question.met if name in self.step.mistakes),
            answer=answer,
            held=held,
            key=fingerprint(self.scope, question.step) if self.is_scored else None,
        )
        if self.step.keep:
            self._keep(self.step.keep, value)
        question.detour = list(branch)
        while self.state.open:
            if self.detour():
                return
            if self.question.step not in self.state.results:
                self.voice.say(self.voice.stock("back"))
                self.voice.ask(self.step)
                return
            self.voice.say_lines(self.step.then)
            self.state.open.pop()
        self.advance()

    def _keep(self, name: str, accepted: Value) -> None:
        """Go on with the student's answer or, if none was accepted, with the model answer."""
        step, value = self.step, accepted
        with suppress(NotationError):
            if accepted is None and self.question.misses and self.question.attempt:
                value = key_value(self.scope, step, self.question.attempt)
        self.state.kept |= kept_from(self.scope, step, value, is_right=accepted is not None)
        if leaves_a_choice(self.scope, step) and name not in self.state.kept:
            self.state.kept |= kept_from(self.scope, step, self.scope.value(name), is_right=True)
            self.voice.say("다음 질문부터는", attach(self.voice.answer(step), "으로"), "이어 갈게요.")
        self.scope = self.voice.scope = with_kept(self.scope, self.state.kept)

    def parent(self) -> Question | None:
        """The unanswered question that the current one was asked to help with."""
        waiting = self.state.open[-2:-1]
        return waiting[0] if waiting and waiting[0].step not in self.state.results else None

    def skip(self) -> None:
        """Skip the current question. From inside a hint, that is the question which the hint serves."""
        while (parent := self.parent()) and self.step in self.lesson.by_id[parent.step].hints:
            self.state.open.pop()
        self.voice.say(self.voice.stock("skip"))
        self.reveal("skipped")

    def _is_due(self, step: Step) -> bool:
        return step.id not in self.state.results and not self.state.awaits(step.id) and self.scope.allows(step.when)
