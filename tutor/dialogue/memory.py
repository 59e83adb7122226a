"""Remembers the student's last attempt, and reads a short reply as the whole answer that it stands for."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace

from tutor.dialogue.flow import Flow
from tutor.dialogue.leaks import sentences_of
from tutor.dialogue.phrases import attach, escape
from tutor.grading import Judgement, judge
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.ordinals import place_names
from tutor.korean.questions import read_sentences
from tutor.korean.remarks import find_remark
from tutor.korean.rules.text_rules import first_rule
from tutor.korean.short_replies import ShortReply, find_short_reply
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.schema.lesson import Cue
from tutor.notation import NotationError, Op, parse, plain
from tutor.notation.tree import SEQUENCES

_CLASSMATE = re.compile(r"(?:아니? |그럼 |그냥 )*(짝[꿍궁].*?(?:[요듯음죠](?= |$)|$))(?! ?(?:근데|그런데|하지만|아니))")
_WORD = re.compile(r"[가-힣]{2,}")
_REMEMBERED = 200
"""Characters of an attempt. A longer one is forgotten."""


def remember(flow: Flow, judgement: Judgement, text: str) -> None:
    """Keep an attempt that was read, for the replies that follow. It ends a run of unread messages."""
    if judgement.verdict not in ("wrong", "partial"):
        return
    question, said = flow.question, text if flow.step.ideas else judgement.reading or ""
    question.calculation, question.unclear, question.mentioned = "", 0, []
    question.inferred = judgement.verdict == "wrong" and len(_WORD.findall(text)) > 1
    # Some entries of a list don't replace the whole list that came before them.
    if not (_entries(flow, question.attempt) and not _entries(flow, said)):
        question.attempt = said if len(said) <= _REMEMBERED else ""


def strike_out(flow: Flow) -> bool:
    """Take back the last wrong verdict, if it may rest on a misreading. Once is allowed, or guessing would be free."""
    question = flow.question
    if not question.inferred or question.retracted:
        return False
    question.misses, question.stalls = max(0, question.misses - 1), max(0, question.stalls - 1)
    question.met = [rule for rule in question.met if rule != question.asked_by]
    question.helped = bool(question.helped and (question.rung or question.misses or flow.step.choices))
    question.attempt = question.prompt = question.asked_by = ""
    question.retracted = True
    return True


def restated(flow: Flow, judgement: Judgement, text: str) -> str | None:
    """The answer that a message gives again ("아까 4라고 했잖아요"), or makes by changing a part of the last one."""
    if judgement.verdict in ("correct", "help") or flow.step.ideas or len(text) > _REMEMBERED:
        return None
    if changed := _with_entry_changed(flow, text):
        keeps_credit = judgement.verdict != "partial" or judge(flow.scope, flow.step, changed).verdict == "correct"
        return changed if keeps_credit else None
    rule, found = first_rule("restatements", text.strip()) or (None, None)
    if not (rule and found):
        return None
    if rule.effect == "stressed":
        return found["said"]
    if rule.effect != "swap":
        is_heeded = rule.effect == "said" or bool(flow.step.choices)
        return found["said"] if is_heeded and judgement.verdict == "unclear" else None
    attempt, new = flow.question.attempt, found["new"] if found["new"].isalnum() else f"({found['new']})"
    changed, count = re.subn(rf"(?<![\w.]){re.escape(found['old'])}(?![\w.])", lambda _: new, attempt)
    is_plain = count == 1 or (count > 1 and found.groupdict().get("every"))
    return changed if is_plain and attempt != found["old"] and flow.step.kind == "maths" else None


def _with_entry_changed(flow: Flow, text: str) -> str | None:
    entries = [] if text.isascii() else _entries(flow, flow.question.attempt)
    reply = short_reply(flow, text) if entries else None
    if not (reply and reply.rule.effect == "one entry is"):
        return None
    places = place_names(len(entries)) | {"끝": len(entries) - 1}
    for word in flow.words_of(text):
        for place in (place for name, place in places.items() if word.means(name) or word.lemma.endswith(name)):
            return ", ".join([*entries[:place], reply.number, *entries[place + 1 :]])
    return None


def in_context(flow: Flow, judgement: Judgement, text: str) -> tuple[Judgement, str]:
    """The judgement and text of the whole answer, if the message leans on the last turn; otherwise those given.

    The tutor says how it took the message, so that a wrong guess at the meaning can be put right.
    """
    is_unread = judgement.verdict == "unclear" and not judgement.note
    is_part = judgement.verdict == "partial" and not judgement.rule and flow.step.kind == "maths"
    if flow.step.choices and judgement.verdict != "help" and (sided := _sides_with_classmate(flow, text)):
        judgement, is_unread, text = Judgement("unclear", covered=judgement.covered), True, sided
    if not (is_unread or is_part):
        return judgement, text
    reply = short_reply(flow, text)
    meanings = _completions(flow, judgement, reply) if is_part else [_meaning(flow, reply) if reply else None]
    is_guess = is_part or flow.step.ideas  # A guess at the meaning may earn praise, but never blame.
    for meant in filter(None, meanings):
        whole = judge(flow.scope, flow.step, meant, frozenset(flow.question.covered))
        if whole.verdict == "correct" or (not is_guess and (whole.verdict != "unclear" or whole.reading)):
            shown = whole.reading if flow.step.choices else escape(whole.reading or "")
            flow.voice.preface = (
                f"{attach(f'‘{shown}’', '으로')} 알아들었어요." if shown and not flow.step.ideas else ""
            )
            evidence = (f"앞의 말과 이어 읽음: {reply.rule.id if reply else meant}", *whole.evidence)
            return replace(whole, evidence=evidence), whole.reading or meant
    if reply and is_unread and not flow.step.ideas:
        line = _classmates_line(flow) if "classmate" in reply.rule.effect else ""
        note = f"짝꿍은 “{flow.scope.fill(line)}”라고 했죠. {flow.voice.stock('judge the classmate')}" if line else None
        return replace(judgement, note=note or flow.voice.stock("spell it out")), text
    return judgement, text


def short_reply(flow: Flow, text: str) -> ShortReply | None:
    """A remark that follows in a sentence of its own is left aside."""
    if text.isascii():
        return None
    sentences = read_sentences(text)
    if len(sentences) > 1 and all(find_remark(sentence.text) for sentence in sentences[1:]):
        text = sentences[0].text
    return find_short_reply(text, thesaurus_for(flow.scope.bundle))


def _sides_with_classmate(flow: Flow, text: str) -> str | None:
    """The opening of a message that takes a side by the classmate. Its 아니 is no answer, and a reason may follow."""
    opening = _CLASSMATE.match(text)
    reply = short_reply(flow, opening[1]) if opening else None
    return opening[1] if opening and reply and "classmate" in reply.rule.effect else None


def leans_on_last_turn(flow: Flow, text: str) -> bool:
    """Whether the message is a short reply for which the last turn has a meaning."""
    return (reply := short_reply(flow, text)) is not None and bool(_meaning(flow, reply))


def stands_for(flow: Flow, text: str) -> str | None:
    """The whole answer that a message makes out of the student's last one, if it does."""
    reply = short_reply(flow, text)
    return (reply and _meaning(flow, reply)) or restated(flow, Judgement("wrong"), text)


def _meaning(flow: Flow, reply: ShortReply) -> str | None:
    question, step, effect = flow.question, flow.step, reply.rule.effect
    last = question.calculation or question.attempt
    match effect:
        case "calculated":
            return question.calculation
        case "with the classmate":
            return _side_taken(flow, _classmates_line(flow))
        case "against the classmate":
            return _other_choice(flow, _side_taken(flow, _classmates_line(flow)))
        case "opposite of it":
            about = (line for line in step.say if isinstance(line, str) and reply.noun in line.lower())
            return _other_choice(flow, _side_taken(flow, re.split(r"(?<=[.?!]) ", next(about, ""))[0]))
        case "as before" if step.kind == "maths" and not last:
            before = [flow.lesson.by_id[name] for name in flow.state.results][-1:]
            return next((plain(key_value(flow.scope, each)) for each in before if each.kind == "maths"), None)
        case "opposite":
            return _opposite(flow)
        case "the rest stays":
            return _mended(flow, frozenset(question.covered))
        case _ if "{}" in effect and step.kind == "maths" and last:
            return effect.replace("{n}", reply.number).replace("{}", last)
    return None


def _opposite(flow: Flow) -> str | None:
    """The last attempt the other way round or, before any attempt, the choice that was not an earlier answer."""
    step, attempt = flow.step, flow.question.attempt
    if step.choices:
        earlier = [result.answer for result in flow.state.results.values()] if step.kind == "choice" else []
        return next(filter(None, (_other_choice(flow, pick) for pick in [attempt, *earlier[-1:]])), None)
    if len(step.ideas) == 2:
        one, other = (flow.scope.fill(idea.label).split()[0][:-1] for idea in step.ideas.values())
        swap = {one: other, other: one}
        return re.sub("|".join(map(re.escape, swap)), lambda name: swap[name[0]], attempt) if one and other else None
    return ", ".join(reversed(_entries(flow, attempt)))


def _other_choice(flow: Flow, label: str | None) -> str | None:
    labels = [flow.scope.fill(choice.label) for choice in flow.step.choices.values()]
    return labels[1 - labels.index(label)] if len(labels) == 2 and label in labels else None


def _classmates_line(flow: Flow) -> str:
    """What the classmate said since the last question, if anything."""
    before = [flow.lesson.by_id[step].then for step in flow.state.results][-1:] or [flow.lesson.intro]
    lines = [line.peer for line in (*before[0], *flow.step.say) if isinstance(line, Cue) and line.peer]
    return lines[-1] if lines else ""


def _side_taken(flow: Flow, line: str) -> str | None:
    """The label of the choice that one of the lesson's lines would pick, were it a student's answer."""
    filled = flow.scope.fill(line) if flow.step.choices else ""
    wordings = filter(None, dict.fromkeys([filled, sentences_of(filled)[-1]]))
    return next(filter(None, (judge(flow.scope, flow.step, wording).reading for wording in wordings)), None)


def _completions(flow: Flow, judgement: Judgement, reply: ShortReply | None) -> Iterator[str]:
    """The whole lists that some right entries could be meant to complete."""
    if mended := _mended(flow, judgement.covered):
        yield mended
    key = key_value(flow.scope, flow.step)
    if reply and reply.rule.effect == "the rest is" and isinstance(key, tuple):
        yield _filled(flow, [reply.number] * len(key), judgement.covered)


def _mended(flow: Flow, covered: frozenset[str]) -> str | None:
    """The last whole list, with the entries that have been put right since."""
    entries = _entries(flow, flow.question.attempt)
    return _filled(flow, entries, covered) if entries else None


def _filled(flow: Flow, entries: list[str], covered: frozenset[str]) -> str:
    from tutor.grading.maths.parts import part_id, parts_of

    key = parts_of(key_value(flow.scope, flow.step))
    return ", ".join(plain(key[place]) if part_id(place) in covered else entry for place, entry in enumerate(entries))


def _entries(flow: Flow, reading: str) -> list[str]:
    """The entries of a reading that is a list as long as the answer's, and otherwise none."""
    key = key_value(flow.scope, flow.step) if reading and flow.step.kind == "maths" else None
    with suppress(NotationError):
        if isinstance(key, tuple) and isinstance(tree := parse(reading), Op) and tree.head in SEQUENCES:
            return [plain(entry) for entry in tree.args] if len(tree.args) == len(key) else []
    return []
