"""What the subject files could add to a lesson's explanation steps, for the author to accept or to leave."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass
from itertools import chain, count, islice

from tutor.authoring.editing import listed, mistake_lines
from tutor.grading import VERDICT_NAMES, judge
from tutor.grading.prose.facts import Knowledge, knowledge_for
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.phrases import says
from tutor.lessons.bundle import Bundle
from tutor.lessons.likeness import all_facts, likeness, ranked_facts, wording_of
from tutor.lessons.quantities.scope import QuantityError, Scope, scope_for
from tutor.lessons.schema.lesson import Step
from tutor.lessons.schema.vocabulary import Fact
from tutor.render.text import inline_text

_LEAST_LIKENESS = 0.25
_NEARLY_AS_LIKE = 0.85
"""A fact is offered only if its likeness to the idea is at least this share of the likest fact's."""
_FACTS_AN_IDEA = 2
_MISTAKES_A_STEP = 4
_PHRASES_A_FACT = 3
"""A few are enough: an idea that says a fact of its topic gets the fact's other forms too."""


@dataclass(frozen=True, slots=True)
class PhraseOffer:
    """Ways to say a fact that is near an idea, and that earn nothing yet."""

    fact: str
    phrases: tuple[str, ...]


@dataclass(frozen=True, slots=True)
class MistakeOffer:
    """A misconception of the topic with its counter-question. No rule of the step has this `id`."""

    id: str
    title: str
    means: tuple[str, ...]
    say: str


@dataclass(frozen=True, slots=True)
class IdeaOffers:
    id: str
    label: str
    phrases: int
    """How many it has of its own."""
    draws_on: tuple[str, ...]
    """The facts whose forms it already has."""
    offers: tuple[PhraseOffer, ...]


@dataclass(frozen=True, slots=True)
class StepOffers:
    id: str
    ask: str
    ideas: tuple[IdeaOffers, ...]
    mistakes: tuple[MistakeOffer, ...]


def lesson_offers(bundle: Bundle) -> list[StepOffers]:
    """For each explanation step that can be worded with the default givens."""
    scope, found = scope_for(bundle), []
    for step in bundle.lesson.by_id.values():
        if step.ideas and not step.predict:
            with suppress(QuantityError):
                found.append(offers_for(scope, step))
    return found


def as_lines(offers: StepOffers) -> Iterator[str]:
    """A step's offers as YAML to copy into the lesson, with comments that say where."""
    for idea in offers.ideas:
        for offer in idea.offers:
            yield f"# {offers.id} 단계, {idea.id} 생각의 means에 (뜻이 같을 때만): {inline_text(offer.fact)}"
            yield listed(offer.phrases)
    if offers.mistakes:
        yield f"# {offers.id} 단계의 mistakes에"
    for each in offers.mistakes:
        yield from mistake_lines(each.id, each.title, each.means, each.say)


def offers_for(scope: Scope, step: Step) -> StepOffers:
    known = knowledge_for(scope, step)
    near = _near_facts(scope, step, known)
    ideas = tuple(
        IdeaOffers(
            key,
            scope.fill(idea.label),
            len(idea.means),
            tuple(fact.says for fact in known.facts[key]),
            tuple(islice(_phrase_offers(scope, step, near[key]), _FACTS_AN_IDEA)),
        )
        for key, idea in step.ideas.items()
    )
    mistakes = tuple(islice(_mistake_offers(scope, step, known), _MISTAKES_A_STEP))
    return StepOffers(step.id, scope.fill(step.ask), ideas, mistakes)


def _near_facts(scope: Scope, step: Step, known: Knowledge) -> dict[str, list[Fact]]:
    """By idea, the facts that no idea says yet, the nearest first. Each goes to the idea that is most like it."""
    ranked = []
    for key, idea in step.ideas.items():
        text = " ".join(map(scope.fill, (step.ask, idea.label, idea.label, *idea.means)))
        facts = ranked_facts(scope.bundle.lesson.title, text)
        least = max([_LEAST_LIKENESS, *(_NEARLY_AS_LIKE * score for score, _ in facts[:1])])
        ranked += [(score, key, fact) for score, fact in facts if score >= least]
    near: dict[str, list[Fact]] = {key: [] for key in step.ideas}
    written = {phrase for idea in step.ideas.values() for phrase in idea.means}
    for _, key, fact in sorted(ranked, key=lambda entry: -entry[0]):
        if fact not in chain(*known.facts.values(), *near.values()) and written.isdisjoint(fact.forms):
            near[key].append(fact)
    return near


def _phrase_offers(scope: Scope, step: Step, facts: list[Fact]) -> Iterator[PhraseOffer]:
    """A fact is left out if the step calls any of its forms wrong, as it does 배반 where it asks about 독립."""
    ask, thesaurus = scope.fill(step.ask), thesaurus_for(scope.bundle)
    for fact in facts:
        verdicts = {form: judge(scope, step, form).verdict for form in fact.forms}
        new = [form for form, verdict in verdicts.items() if verdict == "unclear" and not says(ask, form, thesaurus)]
        if new and "wrong" not in verdicts.values():
            yield PhraseOffer(fact.says, tuple(new[:_PHRASES_A_FACT]))


def _mistake_offers(scope: Scope, step: Step, known: Knowledge) -> Iterator[MistakeOffer]:
    """Those that the step has not named, the most like it first."""
    text = " ".join(map(scope.fill, chain([step.ask], *((idea.label, *idea.means) for idea in step.ideas.values()))))
    unlisted = {(each.title, each.say): each.means for each in known.unlisted if each.means}
    ranked = [
        (likeness(text, " ".join([wording_of(fact), each.title, *means, each.say])), name, each, means)
        for fact in all_facts()
        for name, each in fact.misconceptions.items()
        if (means := unlisted.get((each.title, each.say)))
    ]
    keys, titles = {*step.rules, *VERDICT_NAMES}, {rule.title for rule in step.mistakes.values()}
    for score, name, each, means in sorted(ranked, key=lambda entry: -entry[0]):
        if score >= _LEAST_LIKENESS and each.title not in titles:
            key = next(key for key in chain([name], (f"{name}-{number}" for number in count(2))) if key not in keys)
            keys.add(key)
            titles.add(each.title)
            yield MistakeOffer(key, each.title, means, each.say)
