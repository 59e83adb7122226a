"""An author's phrase as a statement, and whether a clause affirms or denies it."""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from tutor.korean.clauses import Clause, Mood, is_light, split_clauses
from tutor.korean.spelling import normalise
from tutor.korean.thesaurus import VAGUE, Thesaurus
from tutor.korean.words import Role, Word

_OPTIONAL = re.compile(r"(?:^|(?<=\s))\(([^()]*[가-힣])\)(?=\s)")
_SUBJECTS = ("subject", "topic")
_POINTING = {"만", "맞다", "가다", "같다", "답", "정답", "바꾸다", "찍다", "고르다", "생각", "정정"}
_IF = ("면", "라면", "어도", "라도")
_FILLERS = {"하다", "되다", "있다", "나오다", "더", "그", "이", "좀", "서로", "그냥"}


@dataclass(frozen=True, slots=True)
class Term:
    """One content word of a statement."""

    senses: Mapping[str, bool]
    role: Role = ""
    negated: bool = False
    verb: bool = False
    number: bool = False
    optional: bool = False
    supposed: bool = False
    """A noun with -면 or -어도, as in `K면 된다`."""

    def flip(self, word: Word) -> bool | None:
        """None when `word` is another word; else whether it is this one's negation, as 다르다 is of 같다."""
        for sense, negated in self.senses.items():
            if sense in word.senses:
                return negated != word.senses[sense]
        return None


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    head: Term
    """The last content word. It carries the statement's polarity."""
    terms: tuple[Term, ...] = ()
    contraries: frozenset[str] = frozenset()
    is_name: bool = False
    """It has no particle or ending, so its words must stand side by side."""
    possible: bool = False
    mood: Mood | None = None
    """Set when it only matches a clause of that mood: `출발하면`, `어디서 시작해도`."""
    slack: int = 0
    """How many of its required words may be missing."""
    premises: tuple["Statement", ...] = ()
    """The earlier clauses of a phrase that has several."""


class Match(NamedTuple):
    affirmed: bool
    head: int
    """Where in the clause the statement's last word is."""
    used: frozenset[int]
    borrowed: bool = False
    """Some word came from an earlier clause."""
    aside: bool = False
    """The clause is mainly about something else."""
    mentioned: Role = ""
    """The role of a name that the clause talks about, as against one that the clause asserts."""
    has_subject: bool = False
    """It accounts for the very word that the predicate is said of."""


def read_statement(phrase: str, thesaurus: Thesaurus) -> Statement | None:
    """None when the phrase has no content word."""
    text = normalise(phrase)
    optional = {word.lemma for words in _OPTIONAL.findall(text) for word in thesaurus.words(words)}
    clauses = split_clauses(_OPTIONAL.sub(r"\1", text), thesaurus)
    parts = [part for clause in clauses if (part := as_statement(phrase, clause, thesaurus, optional))]
    return replace(parts[-1], premises=tuple(parts[:-1])) if parts else None


def content_words(clause: Clause) -> list[Word]:
    return [word for word in clause.words if not is_light(word) and (word.lemma not in _FILLERS or word.negated)]


def as_statement(text: str, clause: Clause, thesaurus: Thesaurus, optional: set[str]) -> Statement | None:
    words = content_words(clause)
    if sum(word.lemma != "만" for word in words) < 2 and clause.words and clause.words[-1].lemma in ("되다", "있다") and clause.words[-1] not in words:
        words.append(clause.words[-1])  # `거리가 된다` is more than `거리`
    if not words:
        return None
    last = next((word for word in reversed(words) if word.role != "than" and word.lemma != "만"), words[-1])
    head = as_term(last, thesaurus, last.negated != last.in_negation)
    return Statement(
        text,
        head,
        tuple(as_term(word, thesaurus, word.negated, word.lemma in optional) for word in words if word is not last),
        contraries(head, thesaurus),
        is_name=not any(word.particles or word.kind == "sign" or (word.is_predicate and not word.modifies) for word in clause.words),
        possible=clause.possible and not head.negated,
        mood=clause.mood if clause.mood in ("condition", "concession") else None,
    )


def as_term(word: Word, thesaurus: Thesaurus, negated: bool, optional: bool = False) -> Term:
    senses = thesaurus.intended(word.lemma)
    return Term(senses, word.role, negated, word.kind in ("verb", "sign"), word.kind == "number", optional, word.kind != "verb" and word.ending in _IF)


def contraries(term: Term, thesaurus: Thesaurus) -> frozenset[str]:
    return frozenset(other for sense in term.senses for other in thesaurus.opposites.get(sense, ()))


def matches(statement: Statement, clause: Clause) -> Iterator[Match]:
    """Each place where the clause affirms or denies the statement's last clause."""
    if statement.mood not in (None, clause.mood):
        return
    for index, word in enumerate(clause.words):
        flip, contrary = statement.head.flip(word), False
        if flip is None and (sense := next(iter(statement.contraries.intersection(word.senses)), None)):
            flip, contrary = word.senses[sense], True
        if flip is None:
            found = _rival(statement, clause, index) if word.kind == "number" and statement.head.number else None
        elif statement.is_name:
            found = None if contrary else _name_at(statement, clause, index, flip)
        else:
            found = _statement_at(statement, clause, index, flip, contrary)
        if found and (clause.possible or not statement.possible or not found.affirmed):
            yield found


def _name_at(statement: Statement, clause: Clause, index: int, flip: bool) -> Match | None:
    before = [place for place in range(index) if not is_light(clause.words[place])] if statement.terms else []
    places = before[len(before) - len(statement.terms) :]
    if len(before) < len(statement.terms) or any(
        not _fits(term, clause.words[place]) for term, place in zip(statement.terms, places, strict=True)
    ):
        return None
    word = clause.words[index]
    described = clause.words[index + 1 : index + 2]
    if statement.head.verb and not (word.modifies and all(is_light(noun) or VAGUE in noun.senses for noun in described)):
        return None
    denied = flip ^ word.negated ^ word.in_negation
    return Match(denied == statement.head.negated, index, frozenset((*places, index)), mentioned=_only_mentioned(clause, index))


def _statement_at(statement: Statement, clause: Clause, index: int, flip: bool, contrary: bool) -> Match | None:
    word = clause.words[index]
    found = _find_terms(statement, clause, index)
    if found is None or (word.hedge and not found and len(clause.words) > 1):
        return None
    used = frozenset(place for place in found.values() if place >= 0) | {index}
    borrowed = any(place < 0 for place in found.values())
    subject = _subject_of(clause, index, used)
    foreign = subject is not None and subject not in used and any(term.role in _SUBJECTS for term in statement.terms)
    if foreign and not any(place >= 0 for at, place in found.items() if statement.terms[at].role in _SUBJECTS):
        return None
    if word.hedge and word.kind == "adverb" and not any(statement.terms[at].role == "with" for at in found):
        return None
    swapped = _swapped(statement, clause, found)
    if swapped is None:
        return None
    denied = flip ^ word.negated ^ word.in_negation
    if contrary != swapped:
        # "A가 더 작다" denies "A가 더 크다", but "A가 더 작지 않다" does not affirm it.
        compared = swapped or any(term.role in (*_SUBJECTS, "than") for term in statement.terms) or not statement.terms
        if denied or not compared or clause.possible:
            return None
        denied = True
    in_compound = subject is not None and subject - 1 in used and not clause.words[subject - 1].particles
    foreign |= any(statement.terms[at].role == "subject" and clause.words[place].role == "oblique" for at, place in found.items() if place >= 0)
    aside = (statement.head.verb and word.kind == "noun" and word.role == "object") or (foreign and not in_compound) or (not statement.head.verb and bool(statement.terms) and _is_modifier(clause, index, used))
    mentioned = "" if statement.terms or statement.head.verb else _only_mentioned(clause, index)
    return Match(denied == statement.head.negated, index, used, borrowed, aside, mentioned, subject in used)


def _find_terms(statement: Statement, clause: Clause, head: int) -> dict[int, int] | None:
    """Where each term is: an index in the clause, or -1 for a subject of an earlier clause."""
    found: dict[int, int] = {}
    missing = 0
    nearest_first = [*range(head - 1, -1, -1), *range(head + 1, len(clause.words))]
    for at, term in reversed(list(enumerate(statement.terms))):
        places = [i for i in nearest_first if _fits(term, clause.words[i]) and i not in found.values()]
        place = next((i for i in places if (clause.words[i].role == "than") == (term.role == "than")), places[0] if places else None)
        if place is None and term.role != "than" and any(term.flip(word) is False for word in clause.context):
            place = -1
        if place is not None:
            found[at] = place
        elif not term.optional:
            missing += 1
            if missing > statement.slack or term.number:
                return None
    return found


def _fits(term: Term, word: Word) -> bool:
    flip = term.flip(word)
    return flip is not None and (word.ending in _IF or not term.supposed) and (flip ^ word.negated == term.negated if term.verb else not flip)


def _swapped(statement: Statement, clause: Clause, found: dict[int, int]) -> bool | None:
    """Whether the two sides of a comparison or an action have changed places. None when a side is something else."""
    sides = {
        at: term.role in ("than", "object")
        for at, term in enumerate(statement.terms)
        if term.role in (*_SUBJECTS, "than", "object")
    }
    compares = bool(statement.contraries)
    if not any(sides.values()) and not compares:
        return False
    second = "than" if compares else "object"
    placed = {at: clause.words[found[at]].role if found[at] >= 0 else "topic" for at in sides if at in found}
    standards = sorted((found[at], at) for at, role in placed.items() if role == second)
    if standards:
        return not sides[standards[-1][1]] and (compares or any(sides[at] for at in placed))
    if compares and any(sides.values()):
        others = [word for word in clause.words if word.role == "than"]
        if others and not any(VAGUE in word.senses or word.kind == "number" for word in others):
            return None
        subjects = [at for at, role in placed.items() if role in _SUBJECTS]
        if others and len(placed) == len(sides):
            return None
        return bool(subjects) and sides[max(subjects, key=found.__getitem__)]
    return False


def _rival(statement: Statement, clause: Clause, index: int) -> Match | None:
    """ "기울기는 1이에요" denies `기울기가 0이다`."""
    word = clause.words[index]
    if statement.is_name or statement.head.negated or word.negated or word.in_negation or word.role not in ("", "oblique"):
        return None
    if any(statement.head.flip(other) is not None for other in clause.words) or _is_modifier(clause, index, frozenset()):
        return None
    found = _find_terms(replace(statement, slack=0), clause, index)
    if not found or min(found.values()) < 0 or _subject_of(clause, index, found.values()) not in found.values():
        return None
    return Match(False, index, frozenset(found.values()) | {index})


def _subject_of(clause: Clause, index: int, used: Collection[int]) -> int | None:
    """What the predicate at `index` is said of, unless that is left out or too vague to matter."""
    words = clause.words
    following = words[index + 1] if index + 1 < len(words) else None
    if words[index].modifies and following and following.kind == "noun" and not is_light(following):
        return None if VAGUE in following.senses else index + 1
    adjacent = True
    for place in range(index - 1, -1, -1):
        word = words[place]
        if is_light(word) and word.role in _SUBJECTS and words[index].kind == "noun" and place - 1 not in used and len(used) > 1:
            return place
        if place not in used and (word.kind == "number" or VAGUE in word.senses) and word.role in _SUBJECTS:
            owner = words[place - 1] if place else word  # "함수 자체가", "함수의 값이"
            if owner.kind == "noun" and owner.role in ("", "of") and not owner.ending and VAGUE not in owner.senses:
                return place - 1
            continue
        if word.kind in ("adverb", "sign") or (VAGUE in word.senses and place not in used) or is_light(word):
            continue
        if word.role in _SUBJECTS or (adjacent and word.kind == "noun" and not (word.role or word.ending) and words[index].kind == "verb"):
            return place
        if word.is_predicate and not word.modifies and word.ending != "게":
            break
        adjacent = False
    return None


def _is_modifier(clause: Clause, index: int, used: frozenset[int]) -> bool:
    """Whether a noun only describes a later one, as 분포 does in "분포를 재는 함수"."""
    later = clause.words[index + 1 :]
    if {"로", "으로"}.intersection(clause.words[index].particles) and not any(word.modifies for word in later):
        return False
    if clause.words[index].is_predicate and not clause.words[index].modifies:
        return False
    if clause.words[index].lemma in ("하나", "둘", "셋") and clause.words[index].kind == "adverb" and later and later[0].kind == "noun" and not later[0].bound:
        return index + 1 not in used
    return any(
        word.kind == "noun" and not is_light(word) and word.senses.keys().isdisjoint((VAGUE, "되다")) and not word.bound
        and place not in used and (clause.words[index].role or any(other.modifies for other in later))
        for place, word in enumerate(later, index + 1)
    )  # fmt: skip


def _only_mentioned(clause: Clause, index: int) -> Role:
    """The role of a name that is what the clause talks about, and not what it says."""
    marked = next((word for word in _phrase_from(clause.words, index) if word.role), None)
    role = marked.role if marked and not {"로", "으로"}.intersection(marked.particles[-1:]) else ""
    after = next((place for place, word in enumerate(clause.words) if word is marked), index) + 1
    rest = [word for word in content_words(Clause(clause.words[after:])) if word.lemma not in _POINTING]
    says_more = any(not word.negated or word.lemma not in _FILLERS for word in rest)
    return role if says_more and role not in ("object", "with") else ""


def _phrase_from(words: Sequence[Word], index: int) -> Iterator[Word]:
    """The word at `index` and the nouns that continue its noun phrase."""
    yield words[index]
    for word in words[index + 1 :]:
        if (word.kind not in ("noun", "number") and not word.modifies) or (words[index].is_predicate and not words[index].modifies):
            return
        yield word
