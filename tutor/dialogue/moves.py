"""What the tutor does with each verdict.

Every message that brings the answer no nearer is a stall. Enough stalls climb the ladder of hints, and the
ladder ends in the worked answer, so no conversation can go round for ever.
"""

import re

from tutor.dialogue.asides import find_terms
from tutor.dialogue.choices import rule_out
from tutor.dialogue.earning import outcome_if_right
from tutor.dialogue.flow import Flow
from tutor.dialogue.phrases import attach, escape
from tutor.grading import Judgement
from tutor.lessons.quantities.keys import unit_name

_PATIENCE = 2
"""The stalls that a question may take before the tutor offers a hint unasked."""
_QUOTE_LENGTH = 80
_FIGURE = re.compile("그림|그래프")
_QUESTION = re.compile("문제|질문")
_KEYBOARD = str.maketrans({"≤": "<=", "≥": ">=", "≠": "!=", "×": None, "*": None, "²": "^2", "³": "^3"})


def _bare(text: str) -> str:
    """The text without spaces and with symbols as a keyboard types them, for comparing."""
    return "".join(text.replace("또는", ",").split()).translate(_KEYBOARD)


class Moves(Flow):
    def correct(self, judgement: Judgement, text: str, praise: str | None = None) -> None:
        question, step, voice = self.question, self.step, self.voice
        praise = praise or ("right at last" if question.helped or question.misses else "right")
        voice.say(self._reading(judgement, text), voice.stock(praise), judgement.note, kind="praise")
        reaction = step.also.get(judgement.rule or "") or (step.if_decimal if judgement.rounded else None)
        if reaction:
            voice.react(reaction.say, judgement.value)
        # An answer that was given in parts is shown whole.
        answer = voice.answer(step, None if question.covered else judgement.value)
        self.accepted = text
        self.finish(outcome_if_right(step, question), answer, reaction.branch if reaction else ())

    def partial(self, judgement: Judgement, text: str) -> None:
        question, step, voice = self.question, self.step, self.voice
        gained = not judgement.covered.issubset(question.covered)
        question.covered = sorted(judgement.covered.union(question.covered))
        if self._react_if_new(judgement, text):
            return
        if not gained and self._count_stall():
            note = judgement.note if self.has_hint() else voice.stock("partly right")
            voice.say(self._reading(judgement, text), note or voice.stock("nothing new"))
            self.give_hint()
            return
        missing = [idea.ask for name, idea in step.ideas.items() if idea.ask and name not in question.covered]
        if judgement.note and not missing:
            voice.say(self._reading(judgement, text), judgement.note)
            return
        credit = voice.stock("partly right" if gained or not question.covered else "nothing new")
        rest = self.scope.fill(missing[0]) if missing else voice.stock("the rest")
        voice.say(self._reading(judgement, text), credit, rest)

    def wrong(self, judgement: Judgement, text: str) -> None:
        question, step, voice = self.question, self.step, self.voice
        question.misses += 1
        # A counter-question is help, and so is learning that one of a few choices is wrong.
        question.helped |= bool(judgement.rule or step.choices)
        rule_out(self.scope, step, question, judgement)
        repeated = judgement.rule in question.met
        if self._react_if_new(judgement, text):
            return
        voice.say(
            self._reading(judgement, text), judgement.note or voice.stock("same mistake" if repeated else "wrong")
        )
        if not repeated and judgement.value is not None and voice.react(step.wrong, judgement.value):
            question.helped = True
        if self._count_stall() or repeated:
            self.give_hint()
        elif not judgement.note:
            voice.say(voice.stock("try again"))

    def unclear(self, judgement: Judgement) -> None:
        """Ask back. The second time, offer the choices or narrow the question, which counts as help."""
        question, step, voice = self.question, self.step, self.voice
        question.unclear += 1
        # A slip of form is worth another try, where all that is left to give is the answer.
        is_early = question.unclear == 1 or (judgement.note and not step.choices and not self.has_hint())
        if is_early and question.stalls < 2 * _PATIENCE:
            question.stalls += 1
            if judgement.note:
                voice.say(judgement.note)
            else:
                voice.say(voice.stock("unclear"), voice.stock(f"ask {step.kind}"))
                voice.ask(step)
            return
        if not judgement.note or step.choices or self.has_hint():
            voice.say(judgement.note or voice.stock("unclear again"))
        if step.choices and not question.offered:
            question.offered = True
            question.helped |= not step.buttons
            voice.say(voice.stock("pick"))
        else:
            self.give_hint()

    def return_to_question(self) -> None:
        """Repeat the question, without judging words that probably answer the leading question just asked."""
        self.voice.say(self.voice.stock("carry on"))
        self.voice.ask(self.step)

    def wrong_after_prompt(self, judgement: Judgement) -> None:
        """Count a miss and repeat the question, as the value may have been meant for the leading question."""
        self.question.misses += 1
        self.voice.say(self.voice.stock("not that question"), judgement.note)
        self.voice.ask(self.step)

    def acknowledge(self) -> None:
        if self._count_stall(2 * _PATIENCE):
            self.give_hint()
        else:
            self.voice.say(self.voice.stock("nod"))
            self.voice.ask(self.step)

    def help(self, judgement: Judgement, text: str) -> None:
        voice, request = self.voice, judgement.request
        match request.kind if request else "hint":
            case "skip":
                self.skip()
            case "repeat" if self.state.figures and _FIGURE.search(text) and not self._count_stall(2 * _PATIENCE):
                voice.show(self.state.figures[-1])
                voice.ask(self.step)
            case "term" | "repeat":
                if self.look_up(judgement) or not self._count_stall(2 * _PATIENCE):
                    voice.ask(self.step)
                else:
                    self.give_hint()
            case "answer":
                self.give_hint(voice.stock("not yet the answer"))
            case "unsure":
                self.give_hint(voice.stock("unsure"))
            case _:
                self.give_hint()

    def look_up(self, judgement: Judgement) -> bool:
        """Serve a request for a term or a repeat. True if the student learnt something new from it."""
        voice, request = self.voice, judgement.request
        if request is None or request.kind != "term":
            voice.say(voice.stock("repeat"))
            return False
        terms = self.define(request.term)
        if not terms:
            voice.say(voice.stock("repeat" if _QUESTION.search(request.term) else "unknown term"))
        fresh = [term for term in terms if term not in self.question.terms]
        self.question.terms.extend(fresh)
        return bool(fresh)

    def define(self, words: str) -> list[str]:
        """Explain the glossary's terms that the words name, and return them."""
        glossary = self.scope.bundle.glossary
        terms = find_terms(glossary, words)
        for term in terms:
            self.voice.say(f"**{escape(term)}**:", self.scope.fill(glossary.terms[term].means))
        return terms

    def predict(self, judgement: Judgement, text: str) -> bool:
        """Take a prediction down without judging it. True if the message was one."""
        step, voice, request = self.step, self.voice, judgement.request
        if request and request.kind in ("term", "repeat") and (self.look_up(judgement) or not self._count_stall()):
            voice.ask(step)
            return False
        guess = self._guess(judgement, text) if judgement.verdict != "help" else None
        if guess is None and not (request and request.kind in ("skip", "unsure")) and not self._count_stall():
            voice.say(voice.stock("just guess"))
            return False
        voice.say(voice.stock("predicted" if guess else "no prediction"))
        self.finish("predicted", guess)
        return guess is not None

    def _guess(self, judgement: Judgement, text: str) -> str | None:
        step = self.step
        if picked := [choice.label for key, choice in step.choices.items() if key in judgement.covered]:
            return ", ".join(map(self.scope.fill, picked))
        if judgement.value is not None:
            return self.voice.answer(step, judgement.value)
        if (step.kind != "open" and not self.question.stalls) or not any(letter.isalnum() for letter in text):
            return None
        return escape(text[:_QUOTE_LENGTH]) + ("…" if len(text) > _QUOTE_LENGTH else "")

    def _react_if_new(self, judgement: Judgement, text: str) -> bool:
        """React to a rule the first time that it fires, and again if the reaction is built from the student's value."""
        if judgement.rule is None:
            return False
        if judgement.rule not in self.question.met:
            self.question.met.append(judgement.rule)
            return self._react(judgement, text)
        rule = self.step.rules[judgement.rule]
        if not (rule.when and "student" in str(rule.say)):
            return False
        self.voice.say(self._reading(judgement, text))
        spoke = self.voice.react(rule.say, judgement.value)
        if spoke and self._count_stall(2 * _PATIENCE):
            self.give_hint()
        return spoke

    def _react(self, judgement: Judgement, text: str) -> bool:
        """Give the author's reaction to the rule that fired. False if it has nothing to say or ask."""
        rule, voice = self.step.rules[judgement.rule or ""], self.voice
        before = len(voice.messages)
        voice.say(self._reading(judgement, text))
        spoke = voice.react(rule.say, judgement.value)
        if self.detour(rule.branch):
            return True
        if not spoke:
            del voice.messages[before:]
            return False
        self.question.prompted = any("?" in message.text for message in voice.messages[before:])
        if judgement.verdict == "wrong":
            self.question.stalls += 1
            voice.say(voice.stock("think and retry"))
            self.repeat_yes_no_question()
        return True

    def _count_stall(self, patience: int = _PATIENCE) -> bool:
        """Count a stall, and return whether it is time for a hint."""
        self.question.stalls += 1
        return self.question.stalls >= patience

    def _reading(self, judgement: Judgement, text: str) -> str | None:
        """How a formula was read, unless the student typed it just so."""
        reading = judgement.reading
        if judgement.value is None or not reading or _bare(reading) in _bare(text):
            return None
        if unit_name(self.scope, self.step) and _bare(self.voice.answer(self.step, judgement.value)) in _bare(text):
            return None
        return f"{attach(f'‘{escape(reading)}’', '으로')} 읽었어요."
