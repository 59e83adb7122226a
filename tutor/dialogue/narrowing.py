"""What the tutor does when it can't read an explanation: it narrows the question, then leaves it to the teacher.

Neither costs the student anything.
"""

from tutor.dialogue.flow import Flow
from tutor.grading import Judgement
from tutor.grading.step_givens import narrowed


def rejudge(flow: Flow, text: str, judgement: Judgement) -> Judgement:
    """The judgement on a message, taking it as a reply to the narrower questions if those were asked."""
    is_settled = judgement.ruled or (judgement.request is not None and judgement.request.alone)
    if not flow.question.narrowed or judgement.verdict == "correct" or judgement.rule or is_settled:
        return judgement
    from tutor.grading.prose.narrowing import judge_narrowed  # A lesson's opening does without the graders.

    return judge_narrowed(narrowed(flow.scope, flow.step), flow.step, text, judgement)


def narrow_or_wait(flow: Flow, judgement: Judgement) -> bool:
    """Reply to an explanation that was read in part or not at all. False if it is neither."""
    question, step, voice = flow.question, flow.step, flow.voice
    gained = judgement.verdict == "partial" and not judgement.rule and not judgement.covered.issubset(question.covered)
    if not step.ideas or not (gained or judgement.unread):
        return False
    question.covered = sorted(judgement.covered.union(question.covered))
    missing = [key for key in step.ideas if key not in question.covered]
    if gained or not question.narrowed:
        voice.say(voice.stock("partly right" if gained else "narrow"))
        _ask(flow, missing[:1] if step.need == "any" else missing)
    else:
        leave_to_teacher(flow)
    return True


def _ask(flow: Flow, ideas: list[str]) -> None:
    from tutor.grading.prose.narrowing import narrow

    questions = [narrow(flow.scope, flow.step, key) for key in ideas]
    lines = [question.text for question in questions]
    lead = "빈칸에 들어갈 말은 무엇일까요?\n\n" if any(question.blanks for question in questions) else ""
    flow.voice.say(lead + (lines[0] if len(lines) == 1 else "\n".join(f"- {line}" for line in lines)))
    flow.question.narrowed, flow.question.unclear = True, 0


def leave_to_teacher(flow: Flow) -> None:
    """End a question whose answers could not be read, at no cost until the teacher has marked them."""
    step, voice = flow.step, flow.voice
    voice.say(voice.stock("can't tell"))
    flow.explain()
    voice.say(voice.stock("compare"), voice.stock("wait") if flow.is_scored else None)
    flow.finish("waiting" if flow.is_scored else "shown", voice.answer(step))
