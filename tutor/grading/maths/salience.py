"""How strongly a message offers one of its mentions as the answer."""

import re

from tutor.grading.maths import cues
from tutor.grading.maths.mentions import Kind, Mention
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.roles import Role
from tutor.notation import Op, free_names
from tutor.notation.tree import SEQUENCES
from tutor.notation.units import without_units

CONVINCING = 3  # from this score on, a mention is an answer even among others

_PENALTIES = {Kind.VALUE: 0, Kind.BROKEN: 2, Kind.FOREIGN: 3}
_NEUTRAL = ("차이", "결과", "합계", "총합", "전체", "계산", "크기", "저는", "제가", "이건", "그건", "여기서")
_NAMED_AFTER = re.compile(
    r"[이가] (?![가-힣]*(?:답|최[대댓소솟]|한계|아니|[나맞되돼같]))([가-힣]{2,6}?)(?:이고|고|이에요|예요|입니다|임"
    r"|이죠)(?![가-힣])"
)
_PLAINLY = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}\\ ")


def salience(mentions: list[Mention], index: int, question: Question) -> int:
    """The mention's role, more for a cue or the question's subject before it, less for a remark or a quotation."""
    mention = mentions[index]
    score = mention.role - _PENALTIES[mention.kind] - 3 * mention.aside - 2 * mention.spelt_out
    if len(mentions) > 1 and mention.is_unasked_multiple(question):
        score -= 2
    if _is_whole_list(mention, question):
        score += 7
    if named := _NAMED_AFTER.match(mention.after):  # "2.58이 표준편차예요"
        return score - mention.role + (Role.STATED + 1 if _is_topic(named[1], question) else Role.PREMISE)
    if _is_located(mention, question):
        score += Role.PAUSED
    elif mention.role < Role.JOINED:
        return score
    if cues.ANSWER_NEXT.search(mention.before) or cues.DECISION.match(mention.after):
        return score + 5
    score -= _as_quotation(mention, question)
    if mention.role is Role.TENTATIVE:
        return score
    if mention is mentions[-1] and mention.role is Role.STATED and re.search(r"[가-힣][.!…]+\s*$", mention.before):
        return score + 2  # a bare value that closes the message
    if index or mention.before.strip() or mention.working:
        return score + _relevance(mentions, index, question) + bool(cues.INFERENCE.search(mention.before))
    # A bare value that opens the message is the answer, and what follows explains it.
    if mention.role is Role.PAUSED:
        return score + 1
    return score + 2 * (mention.role is Role.STATED or mention.after.startswith(" "))


def _is_whole_list(mention: Mention, question: Question) -> bool:
    if question.shape is not Shape.LIST or mention.kind is not Kind.VALUE or mention.aside:
        return False
    tree = mention.trees[0]
    is_list = isinstance(tree, Op) and tree.head in SEQUENCES and len(tree.args) == len(question.expected)
    return is_list and not question.repeats(tree)


def _is_located(mention: Mention, question: Question) -> bool:
    """Where the question asks where, a condition is an answer: "x > 2일 때 그래요", "0.35에서 바뀌어요"."""
    if mention.role is not Role.CONDITION or mention.kind is not Kind.VALUE:
        return False
    if question.shape in (Shape.RANGE, Shape.SET):
        return bool(free_names(mention.trees[0]) or mention.working)
    return bool(re.search("어디|언제|어느|얼마일때|얼마에서|몇에서|몇일때", question.topic))


def _as_quotation(mention: Mention, question: Question) -> int:
    if question.shape is Shape.RANGE:
        if cues.BOUNDS_SOMETHING_ELSE.match(f"{mention.before[-12:]}#{mention.text}"):
            return 7
        return 3 * (f" {mention.text}" in question.text)
    if mention.trees and question.repeats(without_units(mention.trees[0])):
        return 3 if mention.working else 1
    return 0


def _relevance(mentions: list[Mention], index: int, question: Question) -> int:
    """Whether the mention's subject, if it has one, is what the question is about."""
    mention = mentions[index]
    found = cues.SUBJECT.search(mention.before[-40:])
    subject = found[1] if found and len(found[1] or "") > 1 and not cues.INFERENCE.search(found[0]) else ""
    if mention.working and len(mention.working[0]) < 5 and not mention.working[0][0].isdigit():
        subject = mention.working[0]
    elif index and mentions[index - 1].kind is Kind.NAME and len(mention.before.strip()) < 2:
        subject = mentions[index - 1].text
    if not subject or subject in _NEUTRAL:
        return 0
    if _is_topic(subject, question):
        return 2
    if index > 1 and mentions[index - 1].kind is Kind.NAME and _is_about_topic(mentions[: index - 1], question):
        return -2  # the 0 of "p는 1, q는 0"
    return (
        -2
        if re.search("[가-힣]|[A-Z]{2}", subject)
        and re.search(r"[은는이가도:]\s", found[0] if found else mention.before)
        else 0
    )


def _is_about_topic(mentions: list[Mention], question: Question) -> bool:
    return any(mention.kind is Kind.NAME and _is_topic(mention.text, question) for mention in mentions)


def _is_topic(noun: str, question: Question) -> bool:
    return noun.translate(_PLAINLY) in (question.topic + (question.step.title or "")).translate(_PLAINLY)
