"""Answers that come in parts, over one message or several: a list's entries, a set's members, a range's stretches."""

from tutor.grading.maths.periodic import is_among
from tutor.grading.maths.question import Question
from tutor.grading.maths.values import Answer, Fit, fit_of_part
from tutor.notation import FiniteSet, Region, Value


def parts_of(value: Value) -> tuple[Value, ...]:
    if isinstance(value, Region):
        return tuple(Region((part,), value.variable) for part in value.intervals)
    return value.items if isinstance(value, FiniteSet) else value if isinstance(value, tuple) else (value,)


def part_id(place: int) -> str:
    return f"part-{place + 1}"


def places_given(
    target: Value, answer: Answer, question: Question, covered: frozenset[str], places: list[int] | None
) -> list[int] | None:
    """Which parts of the target the answer gives, or None if it holds anything else.

    A list's entries must come in order, unless `places` says where each belongs; those still missing are tried first.
    """
    wanted, given = parts_of(target), parts_of(answer.value)
    if (letter := question.period_letter) and is_among(answer.value, target, letter):
        return [place for place, part in enumerate(wanted) if is_among(part, answer.value, letter)] or None

    def fits(place: int, part: Value) -> bool:
        return fit_of_part(wanted[place], part, answer, question) >= Fit.ROUNDED

    if places is not None:
        return places if all(map(fits, places, given)) else None
    every = list(range(len(wanted)))
    for pool in ([place for place in every if part_id(place) not in covered], every):
        found: list[int] = []
        for part in given:
            later = [place for place in pool if not (isinstance(target, tuple) and found and place <= found[-1])]
            found += [place for place in later if fits(place, part)][:1]
        if given and len(found) == len(given):
            return found
    return None
