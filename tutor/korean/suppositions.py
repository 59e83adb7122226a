"""Reads a what-if: the values that it supposes, the words that name each of them, and the words that ask.

The wordings are the rows of `rules/supposition_wordings.yaml`, `supposed_values.yaml` and `suppositions.yaml`.
"""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import pairwise

from tutor.korean.analyse.masking import Expecting
from tutor.korean.analyse.parsed_formulas import trees_of
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.tokens import Tokens
from tutor.korean.analyse.words import Formula, Word
from tutor.korean.reader import Message, read_message, read_words
from tutor.korean.rules import rewritten
from tutor.notation import Node, NotationError, Op, free_names
from tutor.notation.parsing.tokens import Dialect
from tutor.notation.parsing.words import GREEK
from tutor.notation.tree import head_of
from tutor.notation.units import UNITS, unit_at, units_in

LONGEST = 200

_EXPECTING = Expecting(Dialect(frozenset(), letter_units=True, lenient=True), several=True)
_ITEMS = {"first": 0, "second": 1, "third": 2, "last": -1}
_PER = "당"
"""Stands for the "1km에" of a rate among the words that name it."""
_GOES_ON = ("고", "며", "으며", "면서", "으면서", "데", "는데", "ㄴ데")


@dataclass(slots=True)
class Change:
    """One supposed value, or one list of them."""

    trees: list[Node]
    how: str = "new"
    """`new`, `more`, `less` or `times`."""
    is_ratio: bool = False
    old: list[Node] = field(default_factory=list)
    """The value that it is said to replace."""
    words: list[Word] = field(default_factory=list)
    """The words of its clause, among which is its name."""
    item: int | None = None
    """The place in a list that an ordinal points at."""
    is_for_each: bool = False


@dataclass(slots=True)
class Supposition:
    changes: list[Change]
    """Empty when two things are swapped."""
    before: list[Word]
    """The words of the part that supposes."""
    asked: list[Word]
    """The words after it."""
    is_bare: bool
    """Those name nothing, as in "C가 8km면 어떻게 돼요?"."""
    is_implied: bool
    """No word says "if", as in "m=0.6에서 D₀는?"."""


def name_words(text: str, thesaurus: Thesaurus) -> list[Word]:
    """The words of an author's name for something, read as they would be in a what-if."""
    return _content(read_words(text, thesaurus, _EXPECTING), thesaurus)


def is_idle(word: Word) -> bool:
    """Whether a word says nothing of which value is asked for: 얼마, 값, 것."""
    return word.is_vague or any(rule.effect == "idle" for rule, _ in Tokens([word]).find("suppositions"))


def read_supposition(text: str, thesaurus: Thesaurus) -> Supposition | None:
    """None unless the text supposes definite values."""
    if len(text) > LONGEST:
        return None
    message = read_message(rewritten("supposition_wordings", text), lambda: thesaurus, _EXPECTING)
    marks: dict[str, list[int]] = {}
    for rule, place in message.tokens.find("suppositions"):
        marks.setdefault(rule.effect, []).append(place)
    words = message.words
    values = dict(_values(message))
    if not marks.keys().isdisjoint(("other-question", "unread")):
        return None
    end = _end(words, values, marks.get("supposes", []))
    supposed = {place: tree for place, tree in values.items() if place <= end}
    changes = list(_changes(message, supposed, end, marks))
    if None in changes or not (changes or ("supposes" in marks and _within(marks, "swap", 0, end))):
        return None
    rest = [word for place, word in enumerate(words) if place > end and place not in values]
    return Supposition(
        [replace(change, words=_content(change.words, thesaurus)) for change in changes if change],
        _content([word for place, word in enumerate(words[: end + 1]) if place not in values], thesaurus),
        _content(rest, thesaurus),
        is_bare=not any(map(_names_something, rest)),
        is_implied="supposes" not in marks,
    )


def _names_something(word: Word) -> bool:
    return bool(word.formula) or (word.kind == "noun" and not is_idle(word))


def _end(words: Sequence[Word], values: dict[int, Node], ends: list[int]) -> int:
    """The last word of what is supposed. A value after it, with no name to follow, is the student's guess."""
    names = [place for place, word in enumerate(words) if place not in values and _names_something(word)]
    last = max((place for place in values if place <= max([*ends, *names], default=-1)), default=-1)
    return next((end for end in ends if end >= last), last)


def _changes(
    message: Message, values: dict[int, Node], end: int, marks: dict[str, list[int]]
) -> Iterator[Change | None]:
    """The changes in order; None for a value that fixes nothing."""
    words, start, change = message.words, 0, Change([])
    for place, following in pairwise([*values, end + 1]):
        rule, tree = message.tokens.after("supposed_values", place), values[place]
        effect = rule.effect if rule else "new"
        change.trees.append(tree)
        if following <= end and effect in ("listed", "ratio") and _goes_with(tree, values[following], words[following]):
            change.is_ratio = effect == "ratio"
            continue
        if following <= end and effect in ("old", "rate", "label"):
            change.old, change.trees = change.trees if effect == "old" else change.old, []
            change.words += [Word(_PER, "noun")] * (effect == "rate")
            continue
        stop = (
            end if following > end else next((at for at in range(place, following) if _ends_clause(words[at])), place)
        )
        change.words += [
            _label(words[at]) for at in range(start, stop + 1) if at not in values or _is_equation(words[at])
        ]
        change.item = next((item for mark, item in _ITEMS.items() if _within(marks, mark, start, place)), None)
        change.is_for_each = _within(marks, "each", start, stop) or any(word.role == "with" for word in change.words)
        if isinstance(tree, Op) and unit_at(tree) == UNITS["배"]:
            change.trees[-1], effect = tree.args[0], "times"
        change.how = effect if effect in ("more", "less", "times") else "new"
        yield None if effect == "unread" else change
        start, change = stop + 1, Change([])


def _goes_with(tree: Node, following: Node, word: Word) -> bool:
    """Whether the next value can be of one list with this: not in "3km, 5포대" or "3, K=5"."""
    return not _is_equation(word) and len({unit.dimension for unit in (*units_in(tree), *units_in(following))}) < 2


def _within(marks: dict[str, list[int]], mark: str, first: int, last: int) -> bool:
    return any(first <= place <= last for place in marks.get(mark, ()))


def _ends_clause(word: Word) -> bool:
    return word.kind == "break" or word.ending in _GOES_ON or word.ending.endswith("면") or word.lemma == "때"


def _is_equation(word: Word) -> bool:
    return word.formula is not None and len(word.formula.sides) > 1


def _label(word: Word) -> Word:
    """The m of "m=0.6"; any other word as it is."""
    if not (word.formula and _is_equation(word)):
        return word
    label = Formula(0, 0, word.formula.sides[:1])
    return replace(word, lemma=label.name, formula=label)


def _values(message: Message) -> Iterator[tuple[int, Node]]:
    """The numbers, lists and functions of x among the formulas, by their places. The other formulas are names."""
    for place, word in enumerate(message.words):
        rule = message.tokens.after("supposed_values", place) if word.formula else None
        if word.formula is None or (rule and rule.effect == "name"):
            continue
        text = word.formula.sides[-1]
        is_letter = len(text) == 1 and text.isascii() and text.isalpha() and not (_is_equation(word) or word.ending)
        with suppress(NotationError):
            tree = trees_of(text[: -1 if word.formula.doubtful else None], frozenset(), True)[0]
            if free_names(tree) <= {"x"} and not is_letter:
                yield place, tree


def _spelling(lemma: str) -> str:
    """One spelling for α, alpha and 알파, for φ(x) and φ, and for H² and H^2."""
    lemma = re.sub(r"(?<=.)\([a-z]\)$", "", lemma).replace("^2", "²")
    with suppress(NotationError):
        if len(names := free_names(parsed := trees_of(lemma, frozenset(), False)[0])) == 1 and not head_of(parsed):
            return next(iter(names)).replace("_", "")
    return GREEK.get(lemma, lemma)


def _content(words: Sequence[Word], thesaurus: Thesaurus) -> list[Word]:
    """The words that can name something, each symbol in its one spelling."""
    kept = [word for word in words if word.kind not in ("break", "sign") and word.has_content]
    return [
        replace(word, lemma=_spelling(word.lemma), senses=thesaurus.senses(word.lemma)) if word.formula else word
        for word in kept
    ]
