"""Gathers the entries of a list that a message gives one by one: "2일 때는 6이고 10이면 30이요"."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from tutor.grading.maths.assertion import Assertion
from tutor.grading.maths.mentions import Kind, Mention, is_small_talk, mentions_in
from tutor.grading.maths.question import Question
from tutor.grading.maths.topic import About, topic_of
from tutor.korean.ordinals import place_names
from tutor.korean.reader import Message
from tutor.notation import Node, NotationError, Op, evaluate, parse
from tutor.notation.tree import SEQUENCES, head_of, operands
from tutor.notation.units import without_units

_ARGUMENT = re.compile(r"[^()]*\((.+)\)")
_OFFERED = ("decided", "stated", "continued", "tentative", "reason")


@dataclass(slots=True)
class Entries:
    placed: dict[int, Node] = field(default_factory=dict)
    """Those whose place the message names. A later one replaces an earlier."""
    loose: list[Node] = field(default_factory=list)
    last: int = -1
    """Where in the message the last of those stands."""
    misnamed: bool = False
    """Some value is said of a thing that is no part of the answer."""


def gathered(
    found: Assertion, mentions: list[Mention], message: Message, question: Question
) -> tuple[Assertion, list[int] | None]:
    """The list that the message gives and, if it gives only some entries by name, their places."""
    count, entries = len(question.expected), _entries_in(mentions, message, question)
    placed, loose = entries.placed, entries.loose
    if message.withdrawn and 0 < len(placed) < count and not loose:  # "6, 20 아 아니다 둘째는 30"
        loose = _entries_in(mentions_in(message.withdrawn, question), message.withdrawn, question).loose
    whole = found.trees[0] if found.trees else None
    if found.mention and found.mention.place > entries.last:
        placed = {} if isinstance(whole, Op) and whole.head in SEQUENCES and len(whole.args) == count else placed
    if isinstance(whole, Op) and whole.head in SEQUENCES and len(whole.args) == count and len(placed) < count:
        if not placed:
            return found, None
        return _listing(placed.get(place, entry) for place, entry in enumerate(whole.args)), None
    if whole and len(mentions) == 1 and (pieces := _run_together(mentions[0].text, count)):
        return Assertion([Op("items", pieces), whole]), None
    if whole and head_of(whole) not in SEQUENCES and len(placed) < 2 and mentions[-1].qualifier == "all alike":
        return Assertion([Op("items", (tree,) * count) for tree in found.trees]), None
    if not placed:
        return _listing(loose) if len(loose) == count and not found.guesses else found, None
    if len(loose) >= count:
        placed = dict(enumerate(loose[-count:])) | placed
    elif len(placed) + len(loose) == count and not entries.misnamed:
        placed = dict(zip((i for i in range(count) if i not in placed), loose, strict=True)) | placed
    places = sorted(placed)
    return _listing(placed[place] for place in places), places if len(places) < count else None


def from_vectors(message: Message, mentions: list[Mention], question: Question) -> list[Node] | None:
    """The matrix that is given row by row or, as in "첫째 열은 (1, 2), 둘째 열은 (3, 4)", column by column.

    None if the message does neither. Empty if it names columns that don't make up a matrix.
    """
    vectors = [m for m in mentions if m.kind is Kind.VALUE and head_of(m.trees[0]) in SEQUENCES]
    names = {word.lemma for word in message.words}
    by_columns = not names.isdisjoint(("열", "열벡터", "세로"))
    if not vectors or any(_has_rows(mention.trees[0]) for mention in vectors):
        return None
    count, lines, since = len(question.expected[0] if by_columns else question.expected), {}, 0
    for position, mention in enumerate(vectors):
        numbered = [int(w.lemma) - 1 for w in message.words[since : mention.place] if w.lemma.isdecimal()]
        place = [*_ordinals(message, since, mention.place, count), *numbered, position][0]
        lines[place], since = operands(mention.trees[0], *SEQUENCES), mention.place + 1
    is_firm = all(m.frame in (*_OFFERED, "") and m.link != "or" and not (m.qualifier or m.thought) for m in vectors)
    is_whole = len(vectors) == count and sorted(lines) == list(range(count)) and len(set(map(len, lines.values()))) == 1
    if not (is_firm and is_whole and vectors[-1].frame) or (by_columns and "행" in names):
        return [] if by_columns else None
    ordered = [tuple(lines[place]) for place in range(count)]
    return [Op("list", tuple(Op("list", row) for row in (zip(*ordered, strict=True) if by_columns else ordered)))]


def _has_rows(tree: Node) -> bool:
    return isinstance(tree, Op) and any(head_of(entry) in SEQUENCES for entry in tree.args)


def _listing(entries: Iterable[Node]) -> Assertion:
    return Assertion([Op("items", tuple(entries))])


def _run_together(text: str, count: int) -> tuple[Node, ...]:
    """A list of whole numbers typed as 32/18/32, 0-1-2 or 01234."""
    pieces = list(text) if text.isdigit() and count > 3 else re.split(r"[-/.]" if count > 2 else "[-/]", text)
    is_list = len(pieces) == count and all(
        re.fullmatch(r"[0-9]+(?:만 ?[0-9]+)?[천만]? ?원?", piece) for piece in pieces
    )
    return tuple(map(parse, pieces)) if is_list else ()


def _entries_in(mentions: list[Mention], message: Message, question: Question) -> Entries:
    found, since, thought = Entries(), 0, 0
    places: list[int] = []  # where the next value belongs
    for mention in mentions:
        places = _ordinals(message, since, mention.place, len(question.expected)) or places
        since = mention.place
        if mention.kind is not Kind.VALUE or mention.frame == "denied":
            continue
        if _starts_a_row(mention, mentions, question) and _named_place(mention, question) is None:
            found.placed, places = {}, []
        tree, part = mention.trees[0], _part_named(mention, mentions, message, question)
        offered, before = mention.frame in _OFFERED, dict(found.placed)
        if part is not None and offered:
            found.placed[part], places = tree, []
        elif places and message.words[mention.place].is_result:  # "0은 1로"
            found.placed |= dict.fromkeys(places, tree)
            places = []
        elif mention is not mentions[-1] and (key := _named_place(mention, question)) is not None:
            places = [key]
        elif head_of(tree) in SEQUENCES or is_small_talk(mention) or (mention.aside and question.unit) or not offered:
            continue
        elif mention.about in (About.OTHER, About.CONTRARY, About.FOREIGN) and topic_of(question).parts and not places:
            found.misnamed = True
            found.loose.append(tree)
        elif places:
            found.placed |= dict.fromkeys(places, tree)
            places = places if mention.frame == "reason" or mention.frame == "tentative" else []
        elif mention.frame != "reason":
            found.loose, thought = [*(found.loose if mention.thought == thought else []), tree], mention.thought
        found.last = found.last if found.placed == before else mention.place
    return found


def _starts_a_row(first: Mention, mentions: list[Mention], question: Question) -> bool:
    """Whether the whole list follows from here on, one value after another."""
    row = mentions[mentions.index(first) :][: len(question.expected)]
    return (
        len(row) == len(question.expected)
        and all(m.link in ("row", "and") for m in row[:-1])
        and not any(m.subject or m.working for m in row[1:])
        and row[-1].frame in ("stated", "decided")
    )


def _ordinals(message: Message, start: int, end: int, count: int) -> list[int]:
    """The places that words such as "첫째와 셋째는" point at."""
    names = place_names(count)
    words = message.words[max(start, message.clause_at(end).start) : end]
    return [place for word in words if not word.formula for name, place in names.items() if word.means(name)]


def _part_named(mention: Mention, mentions: list[Mention], message: Message, question: Question) -> int | None:
    """The place that a value's own label names: "극솟값 -2", "y = 1", "φ(2) = 3"."""
    letters = [m.working[0] for m in mentions if m.working and re.fullmatch("[a-zA-Z]", m.working[0])]
    if mention.working and mention.working[0] in letters and len(set(letters)) == len(question.expected):
        named = [part for part in question.step.parts or question.labels or question.domains if part in letters]
        return (named if len(named) == len(set(letters)) else sorted(set(letters))).index(mention.working[0])
    if mention.subject and (part := topic_of(question).part_named(mention.subject)) is not None:
        return part
    argument = _ARGUMENT.fullmatch(mention.working[0]) if mention.working else None
    try:
        return _place_of(parse(f"({argument[1]})"), question) if argument else None
    except NotationError:
        return None


def _named_place(mention: Mention, question: Question) -> int | None:
    """The place that a mention names if it is a key, as the 2 is in "2면 6", "K=2: 6" and "(0,2,5) 32"."""
    is_label = bool(mention.working) and not mention.working[0][0].isdigit()
    is_named = mention.about is About.ASKED and mention.link == "row" and not mention.subject[-1].role
    is_key = mention.frame in ("condition", "topic", "") or mention.text.endswith("번")
    if is_key or is_label or is_named or head_of(mention.trees[0]) in SEQUENCES:
        return _place_of(mention.trees[0], question)
    return None


def _place_of(tree: Node, question: Question) -> int | None:
    try:
        value = evaluate(without_units(tree))
    except NotationError:
        return None
    return question.keys.index(value) if value in question.keys else None
