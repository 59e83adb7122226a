"""Gathers the entries of a list that a message gives one by one: "2일 때는 6이고 10이면 30이요"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.grading.maths import cues
from tutor.grading.maths.assertion import Assertion
from tutor.grading.maths.mentions import Kind, Mention
from tutor.grading.maths.question import Question
from tutor.grading.maths.roles import Role
from tutor.notation import Node, NotationError, Op, evaluate, parse
from tutor.notation.tree import SEQUENCES, head_of
from tutor.notation.units import without_units

_DESTINATION = re.compile(r"으?로 ?(?:요|가[고요]|보내\S*|옮\S*)?[\s,.]*")
_ARGUMENT = re.compile(r"[^()]*\((.+)\)")


@dataclass(slots=True)
class Entries:
    placed: dict[int, Node] = field(default_factory=dict)
    """Those whose place the message names. A later one replaces an earlier."""
    loose: list[Node] = field(default_factory=list)


def gathered(found: Assertion, mentions: list[Mention], question: Question) -> tuple[Assertion, list[int] | None]:
    """The list that the message gives and, if it gives only some entries by name, their places."""
    count, entries = len(question.expected), _entries_in(mentions, question)
    placed, loose = entries.placed, entries.loose
    whole = found.trees[0] if found.trees else None
    if isinstance(whole, Op) and whole.head in SEQUENCES and len(whole.args) == count:
        is_last_word = found.mention is not None and found.mention.after == mentions[-1].after
        if not placed or (is_last_word and not (len(placed) == count and mentions[-1].working)):
            return found, None
        return _listing(placed.get(place, entry) for place, entry in enumerate(whole.args)), None
    if whole and len(mentions) == 1 and (pieces := _run_together(mentions[0].text, count)):
        return Assertion([Op("items", pieces), whole]), None
    if len(mentions) == 1 and mentions[0].kind is Kind.VALUE and re.fullmatch(r"씩(?:이?요)?\W*", mentions[0].after):
        return Assertion([Op("items", (tree,) * count) for tree in mentions[0].trees]), None
    if whole and head_of(whole) not in SEQUENCES and len(placed) < 2 and cues.ALL_ALIKE.search(mentions[-1].before):
        return Assertion([Op("items", (tree,) * count) for tree in found.trees]), None
    if not placed:
        return _listing(loose) if len(loose) == count and not found.guesses else found, None
    if len(loose) >= count:
        placed = dict(enumerate(loose[-count:])) | placed
    elif len(placed) + len(loose) == count:
        placed = dict(zip((i for i in range(count) if i not in placed), loose, strict=True)) | placed
    places = sorted(placed)
    return _listing(placed[place] for place in places), places if len(places) < count else None


def _listing(entries: Iterable[Node]) -> Assertion:
    return Assertion([Op("items", tuple(entries))])


def _run_together(text: str, count: int) -> tuple[Node, ...]:
    """A list of whole numbers typed as 32/18/32, 0-1-2 or 01234."""
    pieces = list(text) if text.isdigit() and count > 3 else re.split(r"[-/.]" if count > 2 else "[-/]", text)
    is_list = len(pieces) == count and all(
        re.fullmatch(r"[0-9]+(?:만 ?[0-9]+)?[천만]? ?원?", piece) for piece in pieces
    )
    return tuple(map(parse, pieces)) if is_list else ()


def _entries_in(mentions: list[Mention], question: Question) -> Entries:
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
        elif places and not filled and _DESTINATION.fullmatch(mention.after):  # "0은 1로"
            found.placed |= dict.fromkeys(places, tree)
            places = []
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
    if (
        is_key
        or is_label
        or mention.text.endswith("번")
        or head_of(mention.trees[0]) in SEQUENCES
        or _is_named_in(mention, question)
    ):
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
