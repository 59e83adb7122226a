"""Replies to working: credit for its sound lines, a question about its first false one, and none of the correction."""

import re
from contextlib import suppress
from dataclasses import replace

from tutor.dialogue.flow import PATIENCE, Flow
from tutor.dialogue.phrases import attach, escape
from tutor.dialogue.state import Slip
from tutor.grading import Judgement, judge
from tutor.grading.asking import asks_for_a_hint
from tutor.grading.judgement import Suspicion
from tutor.korean.rules import worth_trying
from tutor.notation import NotationError, evaluate, is_number, parse, plain, to_node

_QUOTE_LENGTH = 80
_NUMBER = re.compile(r"\d+(?:\.\d+)?")
_ABOUT_THE_LINE = {
    "MISCALCULATED": "다시 계산하면 얼마가 되나요?",
    "RUN_ON": "등호의 왼쪽과 오른쪽이 정말 같은 값인가요? 계산을 한 줄에 하나씩 나눠 적어 볼래요?",
    "OTHER_FORMULA": "등호 앞의 식과 뒤의 식에 같은 수를 넣어 보세요. 값이 같게 나오나요?",
    "CALCULUS": "어느 식을 미분하면 어느 식이 되어야 하죠? 항마다 다시 해 보면 그렇게 되나요?",
    "DOES_NOT_FOLLOW": "앞의 식에서 무엇을 해서 이 줄이 나왔나요? 그 과정을 다시 해 보면 같은 줄이 되나요?",
    "NOT_THE_RESULT": "이 값을 구하는 식은 어떻게 생겼죠? 앞에 적은 수를 그 식에 하나씩 넣어 볼까요?",
    "LOST_ROOT": "앞의 식을 만족하는 값이 이것 말고는 없을까요?",
    "EXTRA_ROOT": "이 값들을 처음 식에 넣어 보면 모두 성립하나요?",
    "DIRECTION": "이 범위에서 수를 하나 골라 앞의 부등식에 넣어 보세요. 성립하나요?",
}
_ABOUT_THE_VALUE: dict[Suspicion, str] = {
    "sign": "더하고 빼는 곳과 부호를 하나씩 따라가 볼까요? 뒤바뀐 데는 없나요?",
    "reciprocal": "무엇을 무엇으로 나눴나요? 나누는 쪽과 나뉘는 쪽이 맞는지 살펴볼까요?",
    "dropped term": "더하거나 빼야 할 것을 모두 넣었나요? 빠진 항이 없는지 살펴볼까요?",
    "dropped factor": "곱하거나 나눠야 할 것을 모두 넣었나요? 빠진 것이 없는지 살펴볼까요?",
    "missing root": "제곱근을 씌워야 할 곳을 그냥 지나치지는 않았나요?",
    "missing square": "제곱해야 할 곳을 그냥 지나치지는 않았나요?",
    "swapped": "어느 것이 먼저 오는지 살펴볼까요? 자리가 서로 바뀐 데는 없나요?",
    "power of ten": "크기를 어림해 볼까요? 0의 개수나 소수점의 자리가 맞나요?",
    "degrees": "각을 도로 쟀나요, 라디안으로 쟀나요? 이 문제는 어느 쪽을 쓰죠?",
    "earlier answer": "그건 앞의 질문에서 구한 값과 같네요. 이번 질문은 무엇이 다르죠?",
    "unfinished": "가는 길에 나오는 값이긴 해요. 질문이 묻는 것까지는 무엇이 더 남았죠?",
}


def find_the_slip(flow: Flow, text: str) -> bool:
    """Answer "어디가 틀렸어요?" at no cost. False if the message is not that, or holds something to judge."""
    if flow.state.done or flow.step.kind not in ("maths", "proof") or "=" in text or not _asks_where(flow, text):
        return False
    question, voice = flow.question, flow.voice
    if asks_for_a_hint(text) or (not question.slip and judge(flow.scope, flow.step, text).verdict == "correct"):
        return False
    if question.slip:
        voice.say(point_at(flow, question.slip))
    elif not question.misses:
        return False
    elif question.calculated:
        voice.say(voice.stock("no false line"), *about_the_set_up(flow))
    else:
        voice.say(voice.stock("show the working"))
    return True


def point_at(flow: Flow, slip: Slip) -> str:
    return f"{flow.voice.stock('this line').format(quoted(slip.line))} {_ABOUT_THE_LINE[slip.why]}"


def about_the_set_up(flow: Flow) -> tuple[str | None, str]:
    """Credit for what is on the way, and a question about where the last sound working left the problem."""
    stray, stock = flow.question.stray, flow.voice.stock
    if stray is None:
        return None, stock("check the set-up")
    credit = stray.credited and f"{attach(quoted(stray.credited), '은')} 필요한 계산이 맞아요."
    is_twice = _NUMBER.findall(stray.line).count(stray.spot) > 1
    spot = stray.spot and attach(escape(stray.spot) + " 가운데 하나" * is_twice, "은")
    return credit, stock(f"stray {stray.fault or 'line'}").format(line=quoted(stray.line), spot=spot)


def _asks_where(flow: Flow, text: str) -> bool:
    packed, kinds = "".join(text.split()), ("message", "after a slip") if flow.question.slip else ("message",)
    return any(rule.when in kinds and rule.pattern.search(packed) for rule in worth_trying("working_cues", packed))


def reply_to_working(flow: Flow, judgement: Judgement) -> Judgement | None:
    """Reply if working decides the move, and return the judgement as it then stands. None leaves it to the verdict."""
    question = flow.question
    question.shown = sorted({*question.shown, *(place for place in judgement.shown if place >= question.rung)})
    if judgement.working and judgement.working.slip:
        return _false_line(flow, judgement)
    if question.slip and (revised := _after_false_line(flow, question.slip, judgement)):
        return revised
    if judgement.reached:
        _progress(flow, judgement, judgement.reached)
        return judgement
    if judgement.verdict != "wrong":
        return None
    if question.stray and question.stray.due == judgement.reading:
        question.stray, question.stalls = None, 0
        flow.voice.say("네, 그 자리에는 그 값이 맞아요. 고쳐 넣고 다시 계산하면 답은 얼마인가요?")
        return replace(judgement, verdict="partial", rule=None, evidence=(*judgement.evidence, "짚어 준 수를 고침"))
    if (
        question.stray
        and question.stray.due
        and judgement.stray
        and not (judgement.stray.fault or flow.count_stall(PATIENCE + 1))
    ):
        flow.voice.say("그 계산은 맞아요. 그래도 걸리는 데는 그대로예요.", about_the_set_up(flow)[1])
        return replace(
            judgement, verdict="unclear", rule=None, evidence=(*judgement.evidence, "짚어 준 수의 내력을 말함")
        )
    question.calculated = bool(judgement.stray or (judgement.working and judgement.working.credited))
    question.stray = judgement.stray
    if judgement.rule or judgement.note or flow.step.wrong:
        return None
    if question.calculated and (not question.prompt or (question.stray and question.stray.fault)):
        question.helped |= bool(question.stray)
        _miss(flow, flow.voice.stock("sound but wrong"), *about_the_set_up(flow))
    elif judgement.suspicion and not question.prompt and judgement.suspicion not in question.suspected:
        question.suspected.append(judgement.suspicion)
        question.helped = True
        _miss(flow, flow.voice.stock("wrong"), _ABOUT_THE_VALUE[judgement.suspicion])
    else:
        return None
    return judgement


def _miss(flow: Flow, *words: str | None) -> None:
    flow.question.misses += 1
    flow.voice.say(*words)
    if flow.count_stall(PATIENCE + 1):
        flow.give_hint()


def _false_line(flow: Flow, judgement: Judgement) -> Judgement | None:
    question, working = flow.question, judgement.working
    assert working
    line = working.slip
    assert line
    is_repeated = bool(question.slip and question.slip.line == line.text[:_QUOTE_LENGTH])
    due = None
    with suppress(NotationError):
        due = plain(value) if line.due and is_number(value := evaluate(line.due)) else None
    question.slip = Slip(
        line=line.text[:_QUOTE_LENGTH],
        why=line.why.name,
        due=due,
        result=judgement.reading,
        withheld=judgement.withheld,
    )
    if judgement.rule and judgement.rule not in question.met:
        return None  # the author's own question comes first
    if judgement.verdict == "partial" and line.why.name == "LOST_ROOT" and not judgement.withheld:
        question.covered = sorted(judgement.covered.union(question.covered))
    question.misses += judgement.verdict == "wrong"
    question.helped |= not judgement.withheld
    question.prompt = ""
    credited = [other for other in working.credited if other.is_step]
    if is_repeated:
        lead = flow.voice.stock("same line")
    elif credited:
        lead = f"{quoted(credited[-1].text)}까지는 맞아요."
    else:
        lead = "식은 맞게 세웠어요." if judgement.is_set_up else "풀이를 따라가 봤어요."
    flow.voice.say(lead, f"{quoted(line.text)}, 이 줄이 걸려요.", _ABOUT_THE_LINE[line.why.name])
    if flow.count_stall(PATIENCE + 1 if is_repeated else 2 * PATIENCE):
        flow.give_hint()
    return judgement


def _after_false_line(flow: Flow, slip: Slip, judgement: Judgement) -> Judgement | None:
    """The reply to a message without a false line, while one waits to be mended."""
    question, voice = flow.question, flow.voice
    is_reworked = bool(judgement.working and judgement.working.credited)
    is_replaced = is_reworked and not _builds_on(slip, judgement)
    is_uncalculated = _repeats_its_left_side(slip, judgement)
    if judgement.verdict == "correct" and (is_replaced or not slip.withheld) and not is_uncalculated:
        question.slip = None
        return None
    if _mends(slip, judgement) and not is_uncalculated:
        question.slip, question.stalls = None, 0
        if judgement.verdict == "correct":
            return None
        voice.say("네, 그 줄은 이제 맞아요. 고친 값으로 이어서 계산하면 답은 얼마인가요?")
        return replace(judgement, verdict="partial", rule=None, evidence=(*judgement.evidence, "틀린 줄을 고침"))
    is_stuck = judgement.request is not None and judgement.request.kind == "unsure" and not slip.pointed
    if (
        judgement.verdict == "correct"
        or is_stuck
        or (judgement.verdict == "wrong" and judgement.reading == slip.result)
    ):
        question.slip = slip.model_copy(update={"pointed": True})
        credit = "방금 적은 계산은 맞아요. 걸리는 곳은 그보다 앞이에요." if is_reworked else None
        lead = voice.stock("unsure") if is_stuck else credit
        voice.say(lead, f"먼저 {quoted(slip.line)}, 이 줄부터 고쳐 봐요.", _ABOUT_THE_LINE[slip.why])
        if flow.count_stall(2 * PATIENCE):
            flow.give_hint()
        if judgement.verdict != "correct":
            return replace(judgement, rule=None)
        return replace(judgement, verdict="partial", evidence=(*judgement.evidence, "틀린 줄을 아직 고치지 않음"))
    if judgement.verdict in ("wrong", "partial"):
        question.slip = None  # other working, or another answer
    return None


def _repeats_its_left_side(slip: Slip, judgement: Judgement) -> bool:
    """Whether the answer is the very sum that was miscalculated, still not worked out."""
    numbers = _NUMBER.findall(judgement.reading or "")
    is_sum = slip.due is not None and len(numbers) > 1 and judgement.reading != slip.due
    return is_sum and numbers == _NUMBER.findall(slip.line.rpartition("=")[0])


def _builds_on(slip: Slip, judgement: Judgement) -> bool:
    """Whether the new lines start from the number that the false line arrived at."""
    lines = judgement.working.lines if judgement.working else ()
    first = next((line.text for line in lines if line.is_step), "")
    wrong = _NUMBER.findall(slip.line)[-1:] if slip.due else []
    return bool(wrong) and wrong[0] in _NUMBER.findall(first.partition("=")[0]) and slip.line.count(wrong[0]) == 1


def _mends(slip: Slip, judgement: Judgement) -> bool:
    """Whether the message gives the value that the false line should have had or, where that is no number, a step."""
    from tutor.grading.working.numbers import Numbers

    lines = judgement.working.lines if judgement.working else ()
    if slip.due is None:
        return bool(judgement.reached)
    given = [line.formulas[-1] for line in lines[-1:] if line.formulas and line.standing == "sound"]
    with suppress(NotationError):
        given += [to_node(judgement.value)] if is_number(judgement.value) else []
        return any(Numbers().agree(parse(slip.due), value).standing == "sound" for value in given)
    return False


def _progress(flow: Flow, judgement: Judgement, line: str) -> None:
    question, voice = flow.question, flow.voice
    is_new = question.reached != line[:_QUOTE_LENGTH]
    question.reached, question.prompt, question.unclear = line[:_QUOTE_LENGTH], "", 0
    question.covered = sorted(judgement.covered.union(question.covered))
    credit = f"{quoted(line)}까지는 맞아요."
    if judgement.verdict == "help":
        flow.give_hint(credit)
    elif flow.count_stall(3 * PATIENCE if is_new else PATIENCE + 1):
        flow.give_hint(credit if is_new else voice.stock("nothing new"))
    else:
        voice.say(credit if is_new else voice.stock("nothing new"), voice.stock("go on"))


def quoted(line: str) -> str:
    return f"‘{escape(line[:_QUOTE_LENGTH])}{'…' * (len(line) >= _QUOTE_LENGTH)}’"
