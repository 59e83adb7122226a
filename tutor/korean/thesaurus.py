"""What words mean: finds a lexicon's entries in a message, through missing spaces and slips of one key."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from functools import lru_cache

from tutor.korean.hangul import by_sound, is_syllable, letters
from tutor.korean.morphemes import Span, morphemes
from tutor.korean.spelling import normalise
from tutor.korean.segmenting import split_words
from tutor.korean.words import VAGUE, Word

_LONGEST_ENTRY = 4
_SHORTEST_MENDED = 6
"""In letters. A shorter word with one letter changed is too often another word."""
_GRAMMAR = {"아니다", "아니면", "못하다", "때문", "없이", "잊다", "맡다", "그러니까", "그래서", "그리고"}
"""Common words that are one slip away from an entry and are no slip."""
_FOLLOWER = re.compile(
    r"[^가-힣]|$|[이가은는을를의에엔로으와과랑도만보마부까처요여예야인일임입였고라니면죠지다네든뿐밖쪽들적하한할함해합했되된될됨돼됩없있같아때나당별값]"
)


class Thesaurus:
    """Synonym groups and opposites. A head word listed in another group passes that meaning on to its own members.

    A head may be a negation (`같지 않다`, `상관이 없다`); its members then carry the negation with them.
    """

    def __init__(self, groups: Mapping[str, Sequence[str]], opposites: Iterable[tuple[str, str]] = ()) -> None:
        self._groups: dict[str, dict[str, bool]] = defaultdict(dict)
        self._heads: set[str] = set()
        self._names: dict[str, dict[str, str]] = defaultdict(dict)
        self._senses: dict[str, Mapping[str, bool]] = {}
        names = []
        for head, members in groups.items():
            meaning = _head_meaning(head)
            self._heads.add(next(iter(meaning)))
            for entry in (head, *members):
                for key in _keys(entry) if entry != head or meaning == {_keys(head)[0]: False} else ():
                    self._groups[key].update(meaning)
                    if _is_name(entry) and len(key) > 1:
                        names.append(key)
        for name in sorted(names, key=len, reverse=True):
            self._names[by_sound(name)[:2]].setdefault(by_sound(name), name)
        self._sounds = {by_sound(key): key for key in reversed(self._groups) if len(key) > 1}
        self._beginnings = {key[:end] for key in self._groups for end in range(1, len(key))}
        self._slips = {slip: name for name in names for slip in _slips(name)}
        self.opposites: dict[str, set[str]] = defaultdict(set)
        for one, other in opposites:
            self.opposites[_keys(one)[0]].add(_keys(other)[0])
            self.opposites[_keys(other)[0]].add(_keys(one)[0])

    def words(self, text: str) -> list[Word]:
        """The words of normalised text, each with its senses."""
        found = split_words(text, self._find_names(text))
        joined, index = [], 0
        while index < len(found):
            word, index = self._longest_entry(found, index)
            if word.lemma not in self._groups and word.kind in ("noun", "verb", "adverb"):
                word.lemma = self._mended(word.lemma)
            if joined and self._are_pieces(joined[-1], word):
                word.lemma, word.attached = joined[-1].lemma + word.lemma, joined.pop().attached
            word.senses = self.senses(word.lemma)
            joined.append(word)
        return joined

    def senses(self, lemma: str) -> Mapping[str, bool]:
        """Every head word that `lemma` means, however remotely, and itself."""
        if lemma not in self._groups:
            return {lemma: False}
        if lemma not in self._senses:
            senses, waiting = {lemma: False}, [lemma]
            for known in waiting:
                for head, negated in self._groups.get(known, {}).items():
                    if head not in senses:
                        senses[head] = negated != senses[known]
                        waiting.append(head)
            self._senses[lemma] = senses
        return self._senses[lemma]

    def intended(self, lemma: str) -> Mapping[str, bool]:
        """What an author means by a word: a head word is itself, and any other word is its first group."""
        groups = {head: negated for head, negated in self._groups.get(lemma, {}).items() if head not in (VAGUE, "없다")}
        if lemma in self._heads or not groups or lemma.lstrip("-").replace("/", "").isdecimal():
            return {lemma: False}
        return dict([next(iter(groups.items()))])

    def _are_pieces(self, first: Word, second: Word) -> bool:
        """The analyser cuts a word that it doesn't know (스케줄/링) in one sentence and not in the next."""
        unknown = first.lemma not in self._groups and second.lemma not in self._groups
        open_ended = first.kind == "noun" and not (first.particles or first.ending or first.bound)
        short = len(second.lemma) == 1 and is_syllable(second.lemma) and is_syllable(first.lemma[-1])
        return unknown and open_ended and short and second.attached and second.kind == "noun" and not second.bound

    def _find_names(self, text: str) -> Iterator[Span]:
        places = [index for index, character in enumerate(text) if character not in " -"]
        packed = by_sound("".join(text[index] for index in places))
        position, last_end = 0, 0
        while position < len(packed) - 1 and len(packed) == len(places):
            for sound, name in self._names.get(packed[position : position + 2], {}).items():
                if packed.startswith(sound, position):
                    start, end = places[position], places[position + len(name) - 1] + 1
                    if _stands_alone(text, start, end, name, start == last_end):
                        if _tag(name) != "MAG" or len(name) > 2 or text[start:end] != name:
                            yield start, end, _tag(name)
                        position, last_end = position + len(name) - 1, end
                        break
            position += 1

    def _longest_entry(self, words: list[Word], first: int) -> tuple[Word, int]:
        """The word at `first`, or the entry of several words that begins there; and where the next word is."""
        key, best = (
            "",
            (words[first].lemma.replace("-", "") if words[first].kind == "noun" else words[first].lemma, first),
        )
        for index in range(first, min(first + _LONGEST_ENTRY, len(words))):
            word = words[index]
            if index > first and key + word.lemma in self._groups:
                best = key + word.lemma, index
            key += _link(word)
            if key not in self._beginnings or {"만", "밖에"}.intersection(word.particles):
                break
        word = words[best[1]]
        word.lemma = best[0]
        if best[1] > first:
            word.bound, word.attached = False, words[first].attached
        return word, best[1] + 1

    def _mended(self, lemma: str) -> str:
        if lemma in _GRAMMAR or lemma.endswith("다"):
            return lemma if lemma in _GRAMMAR else self._sounds.get(by_sound(lemma), lemma)
        return self._sounds.get(by_sound(lemma)) or next(
            (self._slips[slip] for slip in _slips(lemma) if slip in self._slips), lemma
        )


def _is_predicate(entry: str) -> bool:
    return entry.endswith("다") and not entry.endswith((" 다", "마다"))


def _is_name(entry: str) -> bool:
    return not _is_predicate(entry) and any(character.isalpha() for character in entry)


def _link(word: Word) -> str:
    """A word as part of a longer entry. Its ending counts, so that no entry straddles two clauses."""
    return word.lemma + ("" if word.modifies else word.ending)


@lru_cache(maxsize=20_000)
def _keys(entry: str) -> tuple[str, ...]:
    """The lemmas under which an entry can turn up, the main one first."""
    entry = normalise(entry)
    if re.fullmatch(r"-?[\d./]+", entry):
        return (split_words(entry)[0].lemma,)
    if not _is_predicate(entry):
        return (re.sub(r"(?<=\w)[ -]+", "", entry),)
    words = split_words(entry)
    analysed = "".join(map(_link, words[:-1])) + words[-1].lemma if words else entry
    if " " in entry:
        return analysed, entry.replace(" ", "")
    written = entry[:-2] if len(entry) > 3 and entry.endswith(("하다", "되다")) else entry
    return (written,) if len(words) == 1 and analysed != entry[:-2] else tuple(dict.fromkeys((written, analysed)))


def _head_meaning(head: str) -> dict[str, bool]:
    if head.endswith("지 않다"):
        return {_keys(head.removesuffix("지 않다") + "다")[0]: True}
    if absent := re.fullmatch(r"(.+)[이가] 없다", head):
        return {_keys(absent[1])[0]: False, "없다": False}
    if other := re.fullmatch(r"(.+)[이가] 아니다", head):
        return {_keys(other[1])[0]: True}
    return {_keys(head)[0]: False}


@lru_cache(maxsize=20_000)
def _tag(name: str) -> str:
    if not is_syllable(name[-1]):
        return "SL"
    last = morphemes(name)[-1].tag
    return "MAG" if last in ("MAG", "MM", "MAJ") or name.endswith(("히", "없이", "씩")) else "NNG"


def _stands_alone(text: str, start: int, end: int, name: str, after_name: bool) -> bool:
    """Whether letters that spell `name` are that word, and no accident inside or across other words."""
    before, after = text[start - 1 : start], text[end : end + 1]
    if not is_syllable(name[0]) and before and (before.isascii() and (before.isalnum() or before == ".")):
        return False
    if not is_syllable(name[-1]):
        return not (after.isascii() and after.isalnum()) and not re.match(r"\.\d", text[end:])
    if len(name) == 2 and text[start:end].replace(" ", "") != name and (before.strip() or text[start] == "이"):
        return False
    if len(name) == 2 and name[1] == "기" and re.match(r"\s*때문|[는도]\s*[하해한할함]", text[end:]):
        return False
    begins_word = after_name or not is_syllable(before) or not is_syllable(name[0])
    if len(name) > 2 and " " not in text[start:end]:
        return True
    if text[end - 2] == " " and is_syllable(after):
        return begins_word and bool(
            re.match(r"(?:[이가은는을를의에로와랑도만요여예야임]{1,2}|보다)(?![가-힣])", text[end:])
        )
    return begins_word and bool(_FOLLOWER.match(text, end))


@lru_cache(maxsize=20_000)
def _slips(word: str) -> tuple[str, ...]:
    """The word's letters, whole and with each one left out. Two words one slip apart share one of these."""
    spelt = letters(word)
    if len(spelt) < _SHORTEST_MENDED or len(word) < 3:
        return ()
    return (spelt, *(spelt[:index] + spelt[index + 1 :] for index in range(1, len(spelt))))
