"""Chooses a conversation's numbers, and keeps those of assignments apart from those of practice."""

import secrets
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice
from typing import Literal

from tutor.classroom.errors import Forbidden
from tutor.dialogue import scored_steps
from tutor.dialogue.earning import fingerprint
from tutor.lessons.bundle import Bundle
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.quantities.variants import sound_givens

ENOUGH_VARIANTS = 3
"""One for practice, and one for each of two attempts."""
_SAMPLE = 48
_COMPARED = 12

Givens = Mapping[str, str]
Use = Literal["practice", "attempt", "any"]


@dataclass(frozen=True, slots=True)
class _Split:
    """A sample of a lesson's variants: the quarter most like the default for practice, and the rest for attempts."""

    practice: list[Givens]
    attempts: list[Givens]


def _rank(bundle: Bundle, givens: Givens) -> list[tuple[int, str]]:
    """Sorts variants so that practice keeps to the default of the first givens, which changes the most answers."""
    listed = ((givens[name], [given.default, *given.variants]) for name, given in bundle.problem.givens.items())
    return [([*values, value].index(value), value) for value, values in listed]


@lru_cache(maxsize=256)
def _split(bundle: Bundle) -> _Split:
    sample: list[Givens] = list(islice(sound_givens(bundle, 0), _SAMPLE))
    if len(sample) < ENOUGH_VARIANTS:
        return _Split(sample, [])
    ranked = sorted(sample, key=lambda givens: _rank(bundle, givens))
    practice = ranked[: max(1, len(sample) // 4)]
    return _Split(practice, [givens for givens in sample if givens not in practice])


def _suits(bundle: Bundle, givens: Givens, use: Use) -> bool:
    if use == "any" or not (split := _split(bundle)).attempts:
        return True
    return (_rank(bundle, givens) <= _rank(bundle, split.practice[-1])) == (use == "practice")


def fresh(bundle: Bundle, had: Sequence[Givens], use: Use) -> Givens:
    """Numbers that the learner has not had or, when those run out, the ones that they had longest ago."""
    seen: list[Givens] = []
    for drawn in sound_givens(bundle, secrets.randbits(31)):
        if _suits(bundle, drawn, use):
            if (givens := scope_for(bundle, drawn).givens) not in had:
                return givens
            seen.append(givens)
    return max(seen, key=had.index, default=scope_for(bundle, {}).givens)


def for_practice(
    bundle: Bundle, variant: bool, had: Sequence[Givens], at_stake: Sequence[Givens], assigned: bool
) -> Givens:
    """Practice gives answers away, so it never has the numbers of the learner's own attempt that can still earn marks.

    While the lesson is `assigned`, nobody's practice has numbers that an attempt could draw.
    """
    usual = scope_for(bundle, {}).givens
    wanted = fresh(bundle, had, "practice" if assigned else "any") if variant or usual in at_stake else usual
    for givens in (wanted, usual):
        if givens not in at_stake:
            return givens
    raise Forbidden("풀고 있는 과제와 똑같은 문제라서 지금은 연습할 수 없어요. 과제를 끝까지 푼 뒤에 다시 눌러 주세요.")


def _answers(bundle: Bundle, variants: Sequence[Givens]) -> list[tuple[str, str]]:
    scopes = (scope_for(bundle, givens) for givens in variants)
    return [(step.id, fingerprint(scope, step.id)) for scope in scopes for step in scored_steps(scope)]


@lru_cache(maxsize=256)
def look_ups(bundle: Bundle, public: tuple[Bundle, ...]) -> int:
    """How many of the lesson's questions have, in most attempts, an answer that practising the `public` ones shows."""
    known = {answer for each in public for answer in _answers(each, [{}, *_split(each).practice])}
    if not known:
        return 0
    split = _split(bundle)
    found: dict[str, list[bool]] = {}
    for step, key in _answers(bundle, split.attempts[:_COMPARED] or split.practice or [{}]):
        found.setdefault(step, []).append((step, key) in known)
    return sum(2 * sum(hits) >= len(hits) for hits in found.values())
