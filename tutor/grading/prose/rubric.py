"""A prose step's phrases, labels and question, read once into cues that messages are matched against."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal

from tutor.effort import expect_slow
from tutor.korean.clauses import Clause, split_clauses
from tutor.korean.spelling import normalise
from tutor.korean.statements import Statement, Term, as_statement, as_term, content_words, contraries, read_statement
from tutor.korean.thesaurus import Thesaurus
from tutor.lessons.bundle import Bundle
from tutor.lessons.schema import YES, Choice, Step
from tutor.lessons.scope import Scope
from tutor.notation import plain

Target = Literal["choice", "idea", "mistake", "partial", "also", "reason", "untrue"]

_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째")
_ASKS_WHEN = re.compile(r"언제|어떤\s*(?:때|경우|조건)|어떨\s*때|조건은|조건이\s*필요")


@dataclass(frozen=True, slots=True)
class Cue:
    target: Target
    key: str
    statement: Statement
    loose: bool = False
    """Made from a part of a label or of the question, so it is weaker evidence than a phrase."""
    echo: bool = False
    """It restates a choice and gives no reason for it."""


@dataclass(frozen=True, slots=True)
class Rubric:
    thesaurus: Thesaurus
    by_sense: dict[str, list[Cue]]
    """The cues under each sense that can make them match. Those that end in a number are also under ""."""
    sought: frozenset[str]
    """The direction that the question looks for: 작다 in "어느 쪽이 더 작나요?"."""
    asks_when: bool
    picks: bool
    """The step offers choices by name, so that to mention one is not yet to take it."""
    topics: tuple[Term, ...]
    """What each idea is about, when there are several and each has the form `A는 B다`."""
    vocabulary: frozenset[str]
    """The senses of the words that need no checking: the question's, and without `reasons` the explanation's too."""


class _Identity:
    """A cache key for a step, which is not hashable. The cache keeps the step alive, so its id stays its own."""

    def __init__(self, step: Step) -> None:
        self.step = step

    def __hash__(self) -> int:
        return id(self.step)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, _Identity) and other.step is self.step


def rubric_for(scope: Scope, step: Step) -> Rubric:
    return _rubric(scope, _Identity(step))


@lru_cache(maxsize=32)
def thesaurus_for(bundle: Bundle) -> Thesaurus:
    expect_slow()
    return Thesaurus(bundle.lexicon.words, bundle.lexicon.opposites)


@lru_cache(maxsize=1024)
def _rubric(scope: Scope, identity: _Identity) -> Rubric:
    expect_slow()
    step, thesaurus = identity.step, thesaurus_for(scope.bundle)
    ask = scope.fill(step.ask)
    question = split_clauses(normalise(_last_question(ask)), thesaurus)
    cues = [*_written_cues(scope, step, thesaurus), *_label_cues(scope, step, thesaurus)]
    if step.kind == "yes-no" and question:
        cues += [replace(cue, loose=cue.loose or bool(step.choices[YES].means)) for cue in _question_cues(question[-1], thesaurus)]
    by_sense: dict[str, list[Cue]] = defaultdict(list)
    for cue in cues:
        head = cue.statement.head
        for sense in {*head.senses, *cue.statement.contraries, *([""] if head.number and not cue.statement.is_name else [])}:
            by_sense[sense].append(cue)
    scalars = [sense for clause in question for word in clause.words for sense in word.senses if sense in thesaurus.opposites]
    lines = (*step.say, *step.explain) if step.kind == "yes-no" and not step.reasons else ()
    told = " ".join([ask, *(scope.fill(line) for line in lines if isinstance(line, str))])
    vocabulary = {sense for word in thesaurus.words(normalise(told)) for sense in thesaurus.intended(word.lemma)}
    things = not any(cue.echo and cue.statement.head.verb for cue in cues)
    sought = frozenset(scalars[-1:] if step.kind == "choice" and things else ())
    return Rubric(thesaurus, dict(by_sense), sought, bool(_ASKS_WHEN.search(_last_question(ask))), step.kind == "choice", _topics(step, cues), frozenset(vocabulary))


def _topics(step: Step, cues: list[Cue]) -> tuple[Term, ...]:
    topics = {
        cue.key: cue.statement.terms[0]
        for cue in cues
        if cue.target == "idea" and not cue.statement.head.verb and [term.role for term in cue.statement.terms] == ["topic"]
    }
    return tuple(topics[key] for key in step.ideas) if len(topics) == len(step.ideas) > 1 else ()


def _last_question(ask: str) -> str:
    sentences = re.split(r"(?<=[.?!])\s+", ask.strip())
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])


@lru_cache(maxsize=8192)
def _statement(phrase: str, thesaurus: Thesaurus) -> Statement | None:
    return read_statement(phrase, thesaurus)


def _written_cues(scope: Scope, step: Step, thesaurus: Thesaurus) -> Iterator[Cue]:
    written: list[tuple[Target, str, Iterable[str]]] = [("reason", "", step.reasons), ("untrue", "", step.untrue)]
    written += [("idea", key, idea.means) for key, idea in step.ideas.items()]
    written += [("mistake", key, rule.means) for key, rule in step.mistakes.items()]
    written += [("partial", key, rule.means) for key, rule in step.partial.items()]
    written += [("also", key, rule.means) for key, rule in step.also.items()]
    for place, (key, choice) in enumerate(step.choices.items()):
        names = [] if step.kind == "yes-no" else [*_value_names(scope, choice), *_places(place, len(step.choices))]
        written.append(("choice", key, [*choice.means, *names]))
    for target, key, phrases in written:
        for phrase in phrases:
            if statement := _statement(scope.fill(phrase), thesaurus):
                yield Cue(target, key, statement)


def _value_names(scope: Scope, choice: Choice) -> Iterator[str]:
    if choice.value is not None:
        yield (written := plain(scope.value(choice.value)))
        if re.fullmatch(r"\(\d(?:, \d){2,}\)", written):
            yield re.sub(r"\D", "", written)


def _places(place: int, count: int) -> Iterator[str]:
    yield from _ORDINALS[place : place + 1]
    if count == 2:
        yield ("전자", "후자")[place]
    if place == count - 1:
        yield "마지막"


def _label_cues(scope: Scope, step: Step, thesaurus: Thesaurus) -> Iterator[Cue]:
    """A label is a phrase. With no other phrase beside it, a good part of it is enough."""
    for key, idea in step.ideas.items():
        if statement := _statement(scope.fill(idea.label), thesaurus):
            slack = 0 if idea.means else len(statement.terms) // 2
            yield Cue("idea", key, replace(statement, slack=slack, premises=statement.premises if idea.means else ()))
    if step.kind != "choice":
        return
    labels = {key: _statement(scope.fill(choice.label), thesaurus) for key, choice in step.choices.items()}
    for key, statement in labels.items():
        if statement is None:
            continue
        yield Cue("choice", key, statement, echo=True)
        if step.choices[key].means or step.choices[key].value:
            continue
        others = [term for name, other in labels.items() if other and name != key for term in (other.head, *other.terms)]
        for term in (statement.head, *statement.terms):
            if term is statement.head or not statement.head.negated:
                shared = [other for other in others if other.senses.keys() & term.senses.keys()]
                if all((other.senses, other.negated) != (term.senses, term.negated) for other in shared):
                    part = Statement(statement.text, term, is_name=not term.verb and not term.negated)
                    yield Cue("choice", key, part, loose=True, echo=True)


def _question_cues(question: Clause, thesaurus: Thesaurus) -> Iterator[Cue]:
    """To repeat the question's predicate is to say yes, and to deny it is to say no."""
    words = content_words(question)
    whole = as_statement("", question, thesaurus, {word.lemma for word in words})
    if whole is None:
        return
    yield Cue("choice", YES, replace(whole, text=words[-1].lemma if words else "", is_name=False, possible=False), echo=True)
    if question.words[-1].lemma == "있다" and not question.possible:
        yield Cue("choice", YES, Statement("있다", as_term(question.words[-1], thesaurus, False)), loose=True, echo=True)
    for word in words[:-1]:
        if word.ending == "게":
            manner = as_term(word, thesaurus, word.negated)
            yield Cue("choice", YES, Statement(word.lemma, manner, contraries=contraries(manner, thesaurus)), loose=True, echo=True)
