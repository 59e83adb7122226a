"""A word of a message: one content morpheme, with what its particles, endings and clause say about it."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Literal

Kind = Literal["noun", "number", "verb", "adverb", "sign", "answer", "break"]
Role = Literal["", "subject", "topic", "object", "than", "with", "of", "oblique"]

SUBJECTS: tuple[Role, ...] = ("subject", "topic")
VAGUE = "그것"
"""The lexicon's group of words too general to be a subject in their own right."""

LIGHT_VERB = "다루다"
"""The group of verbs that add little to their object: the 쓰다 of "공식을 쓴다"."""
WORD_CLASSES = (VAGUE, LIGHT_VERB, "없다")
"""The groups whose members behave alike without meaning the same."""

_LIGHT = frozenset("것 거 건 게 걸 듯 쪽 때 데 바 터 중 개 군데 경우 뿐 셈 편 리 대 곳".split())
_PLAINLY = str.maketrans("₀₁₂₃₄₅₆₇₈₉", "0123456789", "_{}\\ ")
_FILLERS = frozenset(("하다", "되다", "있다", "나오다", "더", "그", "이", "좀", "서로", "그냥"))


@dataclass(slots=True)
class Formula:
    """A stretch of mathematics in a message."""

    start: int
    end: int
    sides: list[str]
    """The parts of a chain of equals signs or, in an explanation, of any `relations`."""
    relations: list[str] | None = None
    doubtful: bool = False
    """Its final 이 may be a copula."""
    bracketed: bool = False
    exclaimed: bool = False
    """A ! follows, which may be a factorial."""

    @property
    def text(self) -> str:
        return "=".join(self.sides)

    @property
    def name(self) -> str:
        """The spelling under which it is looked up as a word."""
        return self.text.lower().translate(_PLAINLY)


@dataclass(slots=True, eq=False)
class Word:
    lemma: str
    """A noun as written, a verb in its -다 form, or a number as a fraction in lowest terms."""
    kind: Kind
    attached: bool = False
    """No space stands before it."""
    bound: bool = False
    """A bound noun or an auxiliary verb."""
    particles: tuple[str, ...] = ()
    role: Role = ""
    ending: str = ""
    """The last ending, when the word is a predicate."""
    ending_tag: str = ""
    past: bool = False
    conjectured: bool = False
    """It has 겠."""
    senses: Mapping[str, bool] = field(default_factory=dict)
    """The head words that it means, each with whether it means their negation."""
    parts: frozenset[str] = frozenset()
    """What the words inside a compound noun mean."""
    negated: bool = False
    """By a negation of this very word."""
    in_negation: bool = False
    """By a negation of a later word of its clause."""
    dismissed: bool = False
    """The negation sets the word aside (아니다, 없다) and does not just say something about it."""
    hedge: bool = False
    """It means "equal" only with both sides beside it: the 같다 of "오차 같아요", the = of "m=0.5"."""
    formula: Formula | None = None
    miscalculated: bool = False
    """It ends a calculation that is false."""

    def means(self, *senses: str) -> bool:
        return not self.senses.keys().isdisjoint(senses)

    @property
    def denied(self) -> bool:
        return self.negated != self.in_negation

    @property
    def denies_change(self) -> bool:
        return "변하다" in self.senses and self.senses["변하다"] != self.denied and not self.means("작아지다", "커지다")

    @property
    def is_amount(self) -> bool:
        """A number, or an entry that is one with its unit: 90도."""
        return self.kind == "number" or (self.lemma[:-1].isdigit() and self.lemma.endswith("도"))

    @property
    def is_predicate(self) -> bool:
        return self.kind == "verb" or bool(self.ending)

    @property
    def modifies(self) -> bool:
        """It describes the noun after it, as 큰 does."""
        return self.ending_tag == "ETM"

    @property
    def is_result(self) -> bool:
        """It has 로, which marks what something turns into or turns out to be."""
        return self.particles[-1:] in (("로",), ("으로",))

    @property
    def is_only_when(self) -> bool:
        """The 때만 or 경우에만 that ends a condition."""
        return self.lemma in ("때", "경우") and "만" in self.particles

    @property
    def is_light(self) -> bool:
        """A noun that is there for the grammar: 것, 쪽, 때."""
        return self.lemma in _LIGHT

    @property
    def is_vague(self) -> bool:
        return self.lemma in _LIGHT or VAGUE in self.senses

    @property
    def has_content(self) -> bool:
        return self.lemma not in _LIGHT and (self.lemma not in _FILLERS or self.negated)
