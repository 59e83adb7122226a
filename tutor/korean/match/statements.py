"""An author's phrase, read by the same steps as a student's message."""

import re
from collections.abc import Collection, Mapping
from dataclasses import dataclass, replace

from tutor.korean.analyse.clauses import Clause, split_clauses
from tutor.korean.analyse.endings import SUPPOSING, WHETHER, Mood
from tutor.korean.analyse.roles import phrase_role
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import LIGHT_VERB, SUBJECTS, Role, Word
from tutor.korean.reader import read_words
from tutor.runtime.sharing import shared

_STRENGTHENING = ("모두", "항상", "둘", "같다", "동시에", "충분히", "마다")
_OPTIONAL = re.compile(r"(?:^|(?<=\s))\(([^()]*[가-힣])\)(?=\s)")


@dataclass(frozen=True, slots=True)
class Term:
    """One content word of a statement."""

    senses: Mapping[str, bool]
    contraries: frozenset[str] = frozenset()
    role: Role = ""
    negated: bool = False
    verb: bool = False
    number: bool = False
    optional: bool = False
    adverb: bool = False
    """It only strengthens what is said: 모두, 항상, 두."""
    phrase_role: Role = ""
    """The role of the noun phrase that it is in: in "y의 증가량을", y is part of the object."""
    endings: tuple[str, ...] = ()
    """The endings that it needs, where they carry its meaning: `K면 된다`, `같은지 안다`."""
    also: bool = False
    """It has 도."""

    @classmethod
    def of(cls, word: Word, thesaurus: Thesaurus, optional: bool = False) -> "Term":
        senses = thesaurus.intended(word.lemma)
        contraries = shared(frozenset(other for sense in senses for other in thesaurus.opposites.get(sense, ())))
        verb, number = word.kind in ("verb", "sign"), word.kind == "number"
        endings = WHETHER if verb else SUPPOSING
        return cls(
            senses,
            contraries,
            word.role,
            word.negated,
            verb,
            number,
            optional,
            word.kind == "adverb" and word.means(*_STRENGTHENING),
            endings=endings * (word.ending in endings),
            also="도" in word.particles,
        )

    def flip(self, word: Word) -> bool | None:
        """None when `word` is another word; else whether it is this one's negation, as 다르다 is of 같다."""
        for sense, negated in self.senses.items():
            if sense in word.senses:
                return negated != word.senses[sense]
        return None if self.verb or word.parts.isdisjoint(self.senses) or any(self.senses.values()) else False

    @property
    def is_change(self) -> bool:
        return not self.senses.keys().isdisjoint(("커지다", "작아지다"))

    def is_met_by_opposite(self, word: Word) -> bool:
        """Whether `word` says more than this bound does, as "30보다 크다" does of `30 이상이다`."""
        is_bound = any(self.senses.values()) and not self.negated
        return is_bound and not word.denied and any(word.senses.get(other) is False for other in self.contraries)

    def fits(self, word: Word) -> bool:
        if self.is_met_by_opposite(word):
            return True
        flip = self.flip(word)
        if flip is None or (self.endings and word.ending not in self.endings):
            return False
        return flip ^ word.negated == self.negated if self.verb else not flip


@dataclass(frozen=True, slots=True)
class Statement:
    text: str
    head: Term
    """The last content word. It carries the statement's polarity."""
    terms: tuple[Term, ...] = ()
    is_name: bool = False
    """It has no particle but 의 and no final ending, so its words must stand side by side."""
    possible: bool = False
    impossible: bool = False
    """It says what can't be, so only a claim that it can denies it: "0으로 나누게 돼요" agrees with `나눌 수 없다`."""
    past: bool = False
    """It reports what did not happen, which is less than a claim that it can't."""
    mood: Mood | None = None
    """Set when it only matches a clause of that mood: `출발하면`, `어디서 시작해도`."""
    slack: int = 0
    """How many of its required words may be missing."""
    reaches_back: bool = False
    """Its words may stand in the clauses just before, as in an explanation that takes several."""
    premises: tuple["Statement", ...] = ()
    """The earlier clauses of a phrase that has several."""

    @property
    def all_terms(self) -> list[Term]:
        return [term for part in (*self.premises, self) for term in (*part.terms, part.head)]

    @property
    def has_subject(self) -> bool:
        return any(term.role in SUBJECTS for term in self.terms)


def read_statement(phrase: str, thesaurus: Thesaurus) -> Statement | None:
    """None when the phrase has no content word."""
    optional = {word.lemma for words in _OPTIONAL.findall(phrase) for word in read_words(words, thesaurus)}
    clauses = split_clauses(read_words(_OPTIONAL.sub(r"\1", phrase), thesaurus), thesaurus)
    parts = [part for clause in clauses if (part := as_statement(phrase, clause, thesaurus, optional))]
    return replace(parts[-1], premises=tuple(replace(part, mood=None) for part in parts[:-1])) if parts else None


def as_statement(text: str, clause: Clause, thesaurus: Thesaurus, optional: Collection[str]) -> Statement | None:
    """One clause as a statement in which the lemmas in `optional` may be left out."""
    words = [word for word in clause.words if word.has_content]
    if len(words) > 2 and words[-2].lemma in ("=", "≠"):
        # `h=0` is "h가 0이다", and `a=b` is "a와 b가 같다".
        words[-2:] = words[-1:] if words[-1].kind == "number" else [words[-1], words[-2]]
    if sum(word.lemma != "만" for word in words) < 2:
        # `거리가 된다` is more than `거리`.
        words += [last for last in clause.words[-1:] if last.lemma in ("되다", "있다") and last not in words]
    if not words:
        return None
    words = _without_empty_verb(words)
    last = next((word for word in reversed(words) if word.role != "than" and word.lemma != "만"), words[-1])
    has_grammar = any(
        word.particles not in ((), ("의",)) or word.kind == "sign" or (word.is_predicate and not word.modifies)
        for word in clause.words
    )
    head = replace(Term.of(last, thesaurus), negated=last.denied)
    if head.senses == {"같다": False} and last.kind == "verb" and all(word.role != "with" for word in words):
        head = replace(head, senses={**head.senses, "변하다": True})  # with nothing to be equal to, it stays as it is
    return Statement(
        text,
        head,
        tuple(
            replace(Term.of(word, thesaurus, word.lemma in optional), phrase_role=phrase_role(words, place))
            for place, word in enumerate(words)
            if word is not last
        ),
        is_name=not (has_grammar or last.denied or clause.possible),
        possible=clause.possible and not last.denied,
        impossible=clause.possible and last.denied,
        past=clause.past and last.denied,
        mood=clause.mood if clause.mood in ("condition", "concession") else None,
    )


def _without_empty_verb(words: list[Word]) -> list[Word]:
    """Leave out a last verb that the noun before it makes needless: "공식을 쓴다", "음수가 될 수 없다"."""
    if len(words) > 2 and words[-1].lemma == "있다" and words[-2].means("사라지다"):
        return [*words[:-2], words[-1]]
    if len(words) < 2 or words[-2].kind not in ("noun", "number") or words[-2].is_vague or words[-1].ending in WHETHER:
        return words
    noun, verb = words[-2:]
    becomes = verb.lemma in ("되다", "나오다") and len(words) > 2 and noun.role == "subject"
    holds = verb.lemma == "성립" and noun.role == "subject" and noun.lemma.endswith(("법칙", "정리", "공식"))
    return words[:-1] if becomes or holds or (verb.means(LIGHT_VERB) and noun.role == "object") else words
