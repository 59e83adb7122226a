"""Checks the student's reply to a counter-question against the `reply` that its author wrote."""

import re
from dataclasses import replace
from functools import lru_cache

from tutor.dialogue.flow import Flow
from tutor.dialogue.leaks import sentences_of
from tutor.grading import Judgement, judge
from tutor.lessons.schema.lesson import NO, YES, Step

_VALUE = re.compile(r"<<([^<>]+)>>|(-?[\d./]+)")


def check_reply(flow: Flow, judgement: Judgement, text: str) -> Judgement | None:
    """Reply, and return the judgement as it then stands. None if the message gives none of the expected replies.

    A value is known for one as long as the question is open, and anything else only straight after it was asked for.
    """
    question, voice = flow.question, flow.voice
    rule = flow.step.rules.get(question.met[-1]) if question.met else None
    is_fresh = bool(rule) and question.asked_by == question.met[-1]
    is_for_the_question = judgement.verdict in ("correct", "help") or (judgement.working and judgement.working.slip)
    if (
        not rule
        or is_for_the_question
        or (judgement.verdict == "partial" and judgement.covered > set(question.covered))
    ):
        return None
    if not is_fresh and (judgement.rule or flow.step.kind != "maths"):
        return None
    verdicts: dict[str, set[str]] = {"maths": set(), "yes-no": set(), "explanation": set()}
    ask = next((sentence for sentence in sentences_of(question.prompt) if sentence.endswith("?")), "?")
    for step in _as_steps(rule.reply, ask):
        is_apart = step.kind != flow.step.kind and (not judgement.reading or flow.step.kind == "maths")
        is_outweighed = judgement.value is not None and not (
            step.kind == "yes-no" and _opens_with_yes_or_no(flow, text)
        )
        if step.kind == "maths" or (is_fresh and is_apart and not is_outweighed):
            verdicts[step.kind].add(judge(flow.scope, step, text).verdict)
    if "wrong" in verdicts["yes-no"] and _opens_with_yes_or_no(flow, text):
        voice.say(voice.stock("look again"))
        return Judgement("help", evidence=("되물은 것에 틀리게 답함",), covered=judgement.covered)
    has_other_value = judgement.value is not None and "correct" not in verdicts["maths"]
    if has_other_value or not any("correct" in found for found in verdicts.values()):
        return None
    question.prompt, question.asked_by, question.unclear = "", "", 0
    if is_fresh or not flow.count_stall():
        voice.say(voice.stock("right on the way"))
        voice.ask(flow.step)
    else:
        flow.give_hint(voice.stock("nothing new"))
    evidence = (f"되물은 것에 맞게 답함: {question.met[-1]}",)
    return replace(judgement, verdict="partial", rule=None, note=None, unread=False, evidence=evidence)


def _opens_with_yes_or_no(flow: Flow, text: str) -> bool:
    return any(word.kind == "answer" for word in flow.words_of(text)[:1])


@lru_cache(maxsize=2048)
def _as_steps(replies: tuple[str, ...], ask: str) -> tuple[Step, ...]:
    """A small question for each value, one for the yes or no, and one for all the phrases."""
    values = [found[1] or found[2] for found in map(_VALUE.fullmatch, replies) if found]
    sides = [reply for reply in replies if reply in (YES, NO)]
    phrases = [reply for reply in replies if reply not in sides and not _VALUE.fullmatch(reply)]
    keys: list[dict[str, object]] = [{"answer": answer} for answer in (*values, *sides)]
    keys += [{"ideas": {"reply": {"label": phrases[0], "means": phrases}}}] if phrases else []
    return tuple(Step.model_validate({"id": "reply", "ask": ask, **key}) for key in keys)
