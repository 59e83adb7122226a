"""One way to say a sign: "0보다 크다", `> 0` and "양수이다" all become the last."""

from dataclasses import replace

from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import Word

_SIGNS = {"크다": "양수", "작다": "음수"}


def as_signs(words: list[Word], thesaurus: Thesaurus) -> list[Word]:
    """A clause's words, with its comparison with zero, if any, as the name of a sign."""
    zero = next((word for word in words if word.role == "than" and word.means("0")), None)
    comparison = next((word for word in words if word.means(*_SIGNS)), None) if zero else None
    if zero is None or comparison is None:
        return words
    sense = next(sense for sense in _SIGNS if sense in comparison.senses)
    last = max(zero, comparison, key=words.index)
    negated = comparison.senses[sense] ^ last.negated
    sign = replace(
        last, lemma=_SIGNS[sense], kind="noun", role="", senses=thesaurus.senses(_SIGNS[sense]), negated=negated
    )
    return [sign if word is last else word for word in words if word is last or word not in (zero, comparison)]
