"""Compares what stands beside each word in a message with what stands beside it in the author's sentences."""

from collections import defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import pairwise, product, starmap

from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import Word
from tutor.lessons.quantities.answer_words import CONVERGES

_RIVALS = ({"더하다", "곱하다"}, {"같다", "반대"}, {"가깝다", "멀다"}, {"다가가다", "멀다"})
"""Words that can't fill the same slot, though neither denies the other as `opposites` do."""


Slots = Mapping[tuple[str, bool], Sequence[Word]]
"""The words that stand beside a sense, by that sense and by whether they follow it."""


def slots_in(clauses: Iterable[Clause]) -> Slots:
    """A number that follows from a condition is the neighbour of that condition's last word."""
    slots = defaultdict(list)
    row: list[Word] = []
    for clause in clauses:
        words = list(filter(_is_weighty, clause.words))
        follows = clause.after_condition and any(map(_is_number, words[:1]))
        row = row[-1:] * follows + words
        for first, second in pairwise(row):
            for sense in first.senses:
                slots[sense, True].append(second)
            for sense in second.senses:
                slots[sense, False].append(first)
    return dict(slots)


def misfits(said: Slots, right: Slots) -> list[tuple[Word, Word]]:
    """Each word that stands where the author has another, with that other, unless the message has that there too."""
    found = []
    for slot, words in said.items():
        pairs = list(product(words, right.get(slot, ())))
        if not any(starmap(_is_alike, pairs)):
            found += pairs
    return found


def rival_among(pairs: Sequence[tuple[Word, Word]], known: Collection[Word], thesaurus: Thesaurus) -> Word | None:
    """A misfit that rules out the author's word: its opposite, or another name. The `known` words are beyond doubt."""
    return next((word for word, right in pairs if word not in known and _are_rivals(word, right, thesaurus)), None)


def exchanged_among(pairs: Sequence[tuple[Word, Word]]) -> Word | None:
    """One of two words that have each other's places: "1제곱은 0" for `0제곱은 1이다`."""
    placed = [(word, right) for word, right in pairs if _takes_place_of(word, right)]
    for word, right in placed:
        if any(_is_alike(word, other_right) and _is_alike(right, other) for other, other_right in placed):
            return word
    return None


def replaced_number(pairs: Sequence[tuple[Word, Word]], clauses: Sequence[Clause]) -> Word | None:
    """A number in the place of one of the author's that the message has nowhere."""
    said = [word for clause in clauses for word in clause.words]
    amounts = ((word, right) for word, right in pairs if all(_is_stated_amount(each) for each in (word, right)))
    return next((word for word, right in amounts if not any(_is_alike(right, other) for other in said)), None)


def other_limit(clauses: Sequence[Clause], right: Slots) -> Word | None:
    """Another number than the one that the author says it converges to: "5로 수렴해요" for `0으로 수렴한다`."""
    slot = (CONVERGES.name, False)
    limits = list(filter(_is_outcome, right.get(slot, ())))
    said = filter(_is_outcome, slots_in(clauses).get(slot, ()) if limits else ())
    return next((word for word in said if not any(_is_alike(word, limit) for limit in limits)), None)


def _is_outcome(word: Word) -> bool:
    return word.kind == "number" and word.is_result and not word.denied


def _is_stated_amount(word: Word) -> bool:
    return word.is_amount and not word.denied


def _takes_place_of(word: Word, right: Word) -> bool:
    """A noun that moves with its own particle only changes the order of the sentence."""
    has_its_role = word.kind == right.kind == "noun" and word.role == right.role and word.role not in ("", "with")
    return has_its_role or (_is_number(word) and _is_number(right))


def _are_rivals(word: Word, right: Word, thesaurus: Thesaurus) -> bool:
    if word.denied or right.denied:
        return False
    if _is_name(word) and _is_name(right):
        is_near = len(word.lemma) == len(right.lemma) and not set(word.lemma).isdisjoint(right.lemma)  # AB for OB
        return is_near or word.lemma.lstrip("-") == right.lemma.lstrip("-")
    mine, theirs = ({sense for sense, negated in each.senses.items() if not negated} for each in (word, right))
    opposites = {other for sense in theirs for other in thesaurus.opposites.get(sense, ())}
    return bool(mine & opposites) or any(mine & rivals and theirs & rivals for rivals in _RIVALS)


def _is_alike(one: Word, other: Word) -> bool:
    return one.lemma == other.lemma or one.means(*other.senses)


def _is_weighty(word: Word) -> bool:
    is_plain = word.kind != "adverb" or _is_number(word) or word.means("멀다")
    return word.has_content and is_plain and word.kind != "sign" and not (word.is_vague or word.bound)


def _is_number(word: Word) -> bool:
    return word.kind == "number" or any(sense.isdigit() for sense in word.senses)


def _is_name(word: Word) -> bool:
    return word.lemma.isascii() and word.lemma.lstrip("-").isalpha()
