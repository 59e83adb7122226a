"""The things in a lesson that a what-if can change or ask for, and the words by which each is known.

They are the author's `names`. In a lesson without any, a given is known by its symbol and by the words that
stand before it in the lesson's sentences, a quantity by its symbol, and a step's answer by its title and question.
"""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.grading.vocabulary import prose_of, thesaurus_for
from tutor.korean.analyse.words import VAGUE, Word
from tutor.korean.suppositions import is_idle, name_words
from tutor.lessons.quantities.keys import unit_name
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.supposing import is_settable, uses
from tutor.lessons.schema.lesson import Named, Step
from tutor.notation import unit_of
from tutor.render.text import inline_text

Phrase = tuple[Word, ...]


@dataclass(frozen=True, slots=True, eq=False)
class Subject:
    expression: str
    label: str
    """What the tutor calls it, as Markdown."""
    phrases: tuple[Phrase, ...]
    unit: str = ""
    settable: bool = False
    steps: tuple[str, ...] = ()
    """The steps whose answers it would give away. It is found at the first."""
    named: Named | None = None
    step: Step | None = None
    """The step whose answer it is, if it has no name of its own."""


def fit(phrase: Phrase, words: Sequence[Word]) -> float:
    """2 for each word of the phrase that the words hold as written and 1 for a synonym; 0 if one is missing."""
    total = 0
    for wanted in phrase:
        if not (score := _likeness(wanted.lemma, words)):
            return 0
        total += score
    return total


def _likeness(lemma: str, words: Sequence[Word]) -> int:
    has_synonym = False
    for word in words:
        if word.lemma == lemma:
            return 2
        has_synonym |= word.senses.get(lemma) is False
    return int(has_synonym and lemma != VAGUE)


@lru_cache(256)
def subjects_of(scope: Scope) -> tuple[Subject, ...]:
    lesson, problem = scope.bundle.lesson, scope.bundle.problem
    if lesson.names:
        return tuple(_named(scope, name, named) for name, named in lesson.names.items())
    subjects = [_by_symbol(scope, name) for name in (*problem.givens, *problem.quantities)]
    steps = _computed_steps(scope)
    variables = {name for step in steps for name in step.variables if name in uses(scope, step.answer or "")}
    subjects += [_by_symbol(scope, name, settable=True) for name in sorted(variables) if not scope.defines(name)]
    return (*subjects, *(_answer_of(scope, step) for step in steps))


def _computed_steps(scope: Scope) -> list[Step]:
    steps = scope.bundle.lesson.steps
    return [step for step in steps if step.kind == "maths" and not step.predict and scope.allows(step.when)]


def _phrases(scope: Scope, texts: Sequence[str]) -> tuple[Phrase, ...]:
    thesaurus = thesaurus_for(scope.bundle)
    return tuple(filter(None, (tuple(name_words(inline_text(scope.fill(text)), thesaurus)) for text in texts)))


def _named(scope: Scope, name: str, named: Named) -> Subject:
    steps = named.steps if "steps" in named.model_fields_set else _steps_for(scope, name)
    label, settable = scope.fill(named.called[0]), is_settable(scope.bundle, name)
    return Subject(name, label, _phrases(scope, named.called), named.unit or "", settable, steps, named)


def _by_symbol(scope: Scope, name: str, settable: bool = False) -> Subject:
    places = list(_places_in_text(scope, name)) if name in scope.givens else []
    symbol = (
        name if scope.defines(name) and len(name) > 1 and not _is_greek(scope, name) else scope.show(scope.parse(name))
    )
    label = next((words for words, _ in places if words), symbol)
    unit = next((unit for _, unit in places if unit), "")
    phrases = _phrases(scope, [name, *(words for words, _ in places if words)])
    return Subject(name, label, phrases, unit, settable or is_settable(scope.bundle, name), _steps_for(scope, name))


def _is_greek(scope: Scope, name: str) -> bool:
    return len(inline_text(scope.show(scope.parse(name)))) == 1


def _places_in_text(scope: Scope, name: str) -> Iterator[tuple[str, str]]:
    """The noun before, and the unit after, each place where a given is shown: ("남학생", "명")."""
    lesson = scope.bundle.lesson
    texts = [lesson.statement or "", *prose_of(lesson.intro), *(step.ask_words for step in lesson.steps)]
    pattern = rf"(?:([가-힣]{{2,}}) )?\$?<<{re.escape(name)}(?:\|[가-힣]+)?>>\$? ?([a-zA-Z가-힣]*)"
    for before, after in re.findall(pattern, " . ".join(texts)):
        words = name_words(before, thesaurus_for(scope.bundle))
        nouns = all(word.kind == "noun" and word.role in ("", "subject", "topic") and not word.ending for word in words)
        unit = next((after[:end] for end in range(len(after), 0, -1) if unit_of(after[:end])), "")
        yield "".join(word.lemma for word in words) if nouns else "", unit


def _steps_for(scope: Scope, name: str) -> tuple[str, ...]:
    """The steps that ask for a quantity; failing those the first that needs it, or the last that it is made from."""
    if name in scope.givens or not scope.defines(name):
        return ()
    steps = _computed_steps(scope)
    asking = [step.id for step in steps if step.answer == name]
    needing = [step.id for step in steps if name in uses(scope, step.answer or "")]
    needed = [step.id for step in steps if step.answer in uses(scope, name) - scope.givens.keys()]
    return tuple(asking or needing[:1] or needed[-1:])


def _answer_of(scope: Scope, step: Step) -> Subject:
    """Any one word of the step's title or of its asking sentence names it, and the title as a whole does best."""
    sentence = re.split(r"(?<=[.?])\s+", step.ask_words.strip())[-1]
    title, *_ = *_phrases(scope, [step.title or ""]), ()
    nouns = [word for phrase in (title, *_phrases(scope, [sentence])) for word in phrase if word.kind != "verb"]
    phrases = (*filter(None, [title]), *((word,) for word in nouns if not is_idle(word) and word.kind != "adverb"))
    label = f"‘{scope.fill(step.title)}’의 답" if step.title else "그 질문의 답"
    return Subject(step.answer or "", label, phrases, unit_name(scope, step), steps=(step.id,), step=step)
