"""Finds the shipped facts and misconceptions that a step's own phrases say, so that the step gets all their forms."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import lru_cache
from itertools import islice

from tutor.grading.same_step import SameStep
from tutor.grading.vocabulary import prose_of, thesaurus_for
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.match.phrases import clauses_of, same_claim, says
from tutor.lessons.bundle import Bundle
from tutor.lessons.likeness import ranked_facts
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.lessons.schema.vocabulary import Fact, Misconception
from tutor.runtime.sharing import shared

_NEAREST = 12
"""How many facts are compared with a step, phrase by phrase."""
_NEARLY_AS_LIKE = 0.55
"""And only those whose likeness is at least this share of the likest's."""
_ON_TOPIC = 6
"""How many of the nearest facts lend their misconceptions to a step even if none of its phrases says them."""


@dataclass(frozen=True, slots=True)
class Knowledge:
    """What the subject files add to one step."""

    facts: dict[str, list[Fact]]
    """By the idea that says them."""
    forms: dict[str, list[str]]
    """By idea: more ways to say it."""
    mistakes: dict[str, list[str]]
    """By the step's own misconception: more ways to say it."""
    unlisted: list[Misconception]
    """The misconceptions of the topic that the step does not name, each with the phrases that are safe to blame."""


def knowledge_for(scope: Scope, step: Step) -> Knowledge:
    return _knowledge(scope, SameStep(step))


@lru_cache(maxsize=2048)
def _knowledge(scope: Scope, same: SameStep) -> Knowledge:
    step, thesaurus = same.step, thesaurus_for(scope.bundle)
    ask, explain = scope.fill(step.ask), [scope.fill(line) for line in prose_of(step.explain)]
    ideas = {key: [scope.fill(text) for text in (*idea.means, idea.label)] for key, idea in step.ideas.items()}
    mistakes = {key: [scope.fill(text) for text in rule.means] for key, rule in step.mistakes.items()}
    true = [text for phrases in ideas.values() for text in phrases] + [*map(scope.fill, step.reasons), *explain]
    untrue = [scope.fill(text) for text in step.untrue]
    false = [text for phrases in mistakes.values() for text in phrases] + untrue
    texts = [" ".join([ask, *phrases]) for phrases in (true, *(ideas.values() if len(ideas) > 1 else ()))]
    facts = list({fact.says: fact for text in texts for fact in nearest_facts(scope.bundle, text)}.values())

    examples = list(step.examples.get("correct", ())) if len(ideas) == 1 else []
    wordings = {key: [*phrases, *examples] for key, phrases in ideas.items()}
    # A fact about the opposite case shares most of its words with the right one, but says what is untrue here.
    fitting = [fact for fact in facts if not any(says(fact.says, text, thesaurus) for text in untrue)]
    votes = [(fact, _votes(_forms(fact), wordings, thesaurus)) for fact in fitting]
    linked: dict[str, list[Fact]] = {}
    lending: dict[str, list[Fact]] = {}
    for key in ideas:
        said = [(fact, counts[key]) for fact, counts in votes if _leader(counts) == key]
        most = max((count for _, count in said), default=0)
        linked[key] = [fact for fact, count in said if count >= min(most, 2)]
        firm = (fact for fact in linked[key] if _is_said(fact, wordings[key], thesaurus))
        lending[key] = linked[key] if most > 1 else list(islice(firm, 1))  # one phrase is a loose link
    forms = {}
    for key, found in lending.items():
        others = [text for other, phrases in ideas.items() if other != key for text in phrases]
        forms[key] = [
            form
            for fact in found
            for form in _forms(fact)
            if not _in_any(form, [ask, *false], thesaurus)
            if not any(same_claim(form, text, thesaurus) for text in others)
        ]

    more: dict[str, list[str]] = {key: [] for key in mistakes}
    unlisted = []
    on_topic = [*(fact for found in linked.values() for fact in found), *facts[:_ON_TOPIC]]
    for misconception in {each.title: each for fact in on_topic for each in fact.misconceptions.values()}.values():
        safe = [text for text in misconception.means if not _in_any(text, [ask, *true], thesaurus)]
        if own := _leader(_votes(misconception.means, mistakes, thesaurus)):
            more[own] += safe
        else:
            unlisted.append(misconception.model_copy(update={"means": tuple(safe)}))
    return Knowledge(linked, forms, more, unlisted)


def nearest_facts(bundle: Bundle, text: str) -> list[Fact]:
    """The facts on the text's topic whose wording is most like it, the nearest first."""
    ranked = ranked_facts(bundle.lesson.title, text)
    return [fact for score, fact in ranked[:_NEAREST] if score >= _NEARLY_AS_LIKE * ranked[0][0]]


def _forms(fact: Fact) -> tuple[str, ...]:
    return shared((*fact.forms, *fact.formulas, fact.says))


def _votes(forms: tuple[str, ...], owners: dict[str, list[str]], thesaurus: Thesaurus) -> Counter[str]:
    """How many phrases of each owner are among these forms."""
    pairs = ((key, phrase) for key, phrases in owners.items() for phrase in phrases)
    return Counter(key for key, phrase in pairs if _is_among(phrase, forms, thesaurus))


@lru_cache(maxsize=30_000)
def _is_among(phrase: str, forms: tuple[str, ...], thesaurus: Thesaurus) -> bool:
    """Few phrases hold a number, so students with fresh numbers share most of these comparisons."""
    return any(same_claim(phrase, form, thesaurus) for form in forms)


def _is_said(fact: Fact, phrases: list[str], thesaurus: Thesaurus) -> bool:
    """Whether the phrases name a thing that the fact is about, and say one of its forms whole."""
    is_about_it = not _things_in([fact.says], thesaurus).isdisjoint(_things_in(phrases, thesaurus))
    return is_about_it and any(_in_any(form, phrases, thesaurus) for form in _forms(fact))


def _things_in(texts: Iterable[str], thesaurus: Thesaurus) -> set[str]:
    words = (word for text in texts for clause in clauses_of(text, thesaurus) for word in clause.words)
    return {sense for word in words if word.kind == "noun" and not word.is_vague for sense in word.senses}


def _leader(votes: Counter[str]) -> str | None:
    ranked = votes.most_common(2)
    return ranked[0][0] if ranked and (len(ranked) == 1 or ranked[0][1] > ranked[1][1]) else None


def _in_any(phrase: str, texts: Iterable[str], thesaurus: Thesaurus) -> bool:
    return any(says(text, phrase, thesaurus) for text in texts)
