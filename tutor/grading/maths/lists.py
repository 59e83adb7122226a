"""Gathers the entries of a list that a message gives one by one: "2일 때는 6이고 10이면 30이요"."""

import re
from dataclasses import dataclass, field

from tutor.grading.maths import cues
from tutor.grading.maths.cues import Role
from tutor.grading.maths.mentions import Kind, Mention
from tutor.grading.maths.question import Question
from tutor.notation import Node, NotationError, evaluate, parse
from tutor.notation.tree import SEQUENCES, head_of
from tutor.notation.units import without_units

_ARGUMENT = re.compile(r"[^()]*\((.+)\)")


@dataclass(slots=True)
class Entries:
    placed: dict[int, Node] = field(default_factory=dict)
    """Those whose place the message names. A later one replaces an earlier."""
    loose: list[Node] = field(default_factory=list)


def entries_in(mentions: list[Mention], question: Question) -> Entries:
    found, count = Entries(), len(question.expected)
    places: list[int] = []  # where the next value belongs
    filled = False
    for index, mention in enumerate(mentions):
        if filled and re.search(r"[,.\n]|고\s|며\s", mention.before):
            places, filled = [], False
        if named := cues.ordinals(mention.before, count):
            places, filled = named, False
        is_word = mention.spelt_out and mention.role is Role.ARGUMENT and not _is_listed(mention)
        if mention.kind is not Kind.VALUE or mention.role is Role.DENIED or is_word:
            continue
        tree, is_last = mention.trees[0], index + 1 == len(mentions)
        if mention.working and (key := _place_of_label(mention.working[0], question)) is not None:
            found.placed[key], places = tree, []
        elif not is_last and (key := _named_place(mention, question)) is not None:
            places, filled = [key], False
        elif head_of(tree) in SEQUENCES or (mention.aside and question.unit):
            continue
        elif (
            mention.role >= Role.JOINED or _is_listed(mention) or (is_last and (places or mention.role is Role.PREMISE))
        ):
            found.placed |= dict.fromkeys(places, tree)
            filled = bool(places)
            if not places:
                found.loose = [*([] if cues.CORRECTION.search(mention.before) else found.loose), tree]
    return found


def _is_listed(mention: Mention) -> bool:
    return bool(mention.after) and bool(cues.LISTING.fullmatch(mention.after))


def _named_place(mention: Mention, question: Question) -> int | None:
    """The place that a mention names if it is a key, as the 2 is in "2면 6", "K=2: 6" and "(0,2,5) 32"."""
    is_label = bool(mention.working) and not mention.working[0][0].isdigit()
    is_key = mention.role is Role.CONDITION or (mention.role is Role.ARGUMENT and not _is_listed(mention))
    if is_key or is_label or head_of(mention.trees[0]) in SEQUENCES or _is_named_in(mention, question):
        return _place_of(mention.trees[0], question)
    return None


def _is_named_in(mention: Mention, question: Question) -> bool:
    """Whether the noun before it is one that the question puts before its keys: "상한 2"."""
    noun = re.search(r"([가-힣]{2,}) $", mention.before)
    return bool(noun and re.search(rf"{noun[1]}[은는이가]? ?[0-9]", question.text))


def _place_of_label(label: str, question: Question) -> int | None:
    """The place that "φ(2)" or "(0,2,5)" names before an equals sign."""
    argument = _ARGUMENT.fullmatch(label)
    try:
        return _place_of(parse(f"({argument[1]})"), question) if argument else None
    except NotationError:
        return None


def _place_of(tree: Node, question: Question) -> int | None:
    try:
        value = evaluate(without_units(tree))
    except NotationError:
        return None
    return question.keys.index(value) if value in question.keys else None
