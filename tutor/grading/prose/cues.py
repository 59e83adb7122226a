"""Everything in a step that a message can be matched against: phrases, labels, values and the question itself."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from itertools import takewhile
from typing import Literal

from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.match.statements import Statement, Term, as_statement, read_statement
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import YES, Choice, Step
from tutor.notation import is_number, plain, to_float

Target = Literal["choice", "idea", "mistake", "partial", "also", "reason", "untrue"]

_ORDINALS = ("첫째", "둘째", "셋째", "넷째", "다섯째")
_statement = lru_cache(maxsize=8192)(read_statement)


@dataclass(frozen=True, slots=True, eq=False)
class Cue:
    target: Target
    key: str
    statement: Statement
    loose: bool = False
    """Made from a part of a label or of the question, so it is weaker evidence than a phrase."""
    echo: bool = False
    """It restates a choice and gives no reason for it."""
    true: bool = False
    """It is an idea, a reason, or a phrase of a right choice."""


def cues_of(scope: Scope, step: Step, question: Clause, thesaurus: Thesaurus) -> Iterator[Cue]:
    """`question` is the last clause of what the step asks."""
    for target, key, phrases in (*_phrases(step), *_choice_names(scope, step)):
        for phrase in phrases:
            if statement := _statement(scope.fill(phrase), thesaurus):
                true = target in ("idea", "reason") or (target == "choice" and key in step.right_choices)
                yield Cue(target, key, statement, true=true)
    for key, idea in step.ideas.items():
        if label := _statement(scope.fill(idea.label), thesaurus):
            # With no other phrase beside it, the label's last clause and half of its other words are enough.
            statement = label if idea.means else replace(label, slack=len(label.terms) // 2, premises=())
            yield Cue("idea", key, statement, true=True)
    if step.kind == "choice":
        yield from _label_cues(scope, step, thesaurus)
    elif step.kind == "yes-no":
        yield from _question_cues(question, thesaurus, loose=bool(step.choices[YES].means))


def wordings(step: Step) -> Iterator[str]:
    """The step's phrases and labels, as written."""
    yield from (phrase for _, _, phrases in _phrases(step) for phrase in phrases)
    yield from (choice.label for choice in step.choices.values() if step.kind == "choice")
    yield from (idea.label for idea in step.ideas.values())


def _phrases(step: Step) -> Iterator[tuple[Target, str, Iterable[str]]]:
    yield "reason", "", step.reasons
    yield "untrue", "", step.untrue
    yield from (("idea", key, idea.means) for key, idea in step.ideas.items())
    yield from (("mistake", key, rule.means) for key, rule in step.mistakes.items())
    yield from (("partial", key, rule.means) for key, rule in step.partial.items())
    yield from (("also", key, rule.means) for key, rule in step.also.items())
    yield from (("choice", key, choice.means) for key, choice in step.choices.items())


def _choice_names(scope: Scope, step: Step) -> Iterator[tuple[Target, str, Iterable[str]]]:
    """A choice may be called by its value, by its place, or without the ending that all labels share."""
    labels = [choice.label for choice in step.choices.values()]
    shared = len(
        list(takewhile(lambda letters: len(set(letters)) == 1, zip(*(label[:1:-1] for label in labels), strict=False)))
    )
    for place, (key, choice) in enumerate(step.choices.items() if step.kind == "choice" else ()):
        yield "choice", key, _value_names(scope, choice)
        if step.buttons or all(label in step.ask for label in labels):
            yield "choice", key, _place_names(place, len(labels))
        if shared > 1 and re.fullmatch("[가-힣]{2,}", choice.label[:-shared]) and " " not in choice.label:
            yield "choice", key, [choice.label[:-shared]]


def _value_names(scope: Scope, choice: Choice) -> Iterator[str]:
    if choice.value is not None:
        yield (written := plain(value := scope.value(choice.value)))
        if is_number(value) and not re.fullmatch(r"-?[\d.]+", written):
            yield from (plain(to_float(value), digits) for digits in (2, 3, 4))
        if re.fullmatch(r"\(\d(?:, \d){2,}\)", written):
            yield re.sub(r"\D", "", written)


def _place_names(place: int, count: int) -> Iterator[str]:
    yield from _ORDINALS[place : place + 1]
    if count == 2:
        yield ("전자", "후자")[place]
    if place == count - 1:
        yield "마지막"


def _label_cues(scope: Scope, step: Step, thesaurus: Thesaurus) -> Iterator[Cue]:
    """A label is a phrase. If its choice has no other, each word that sets the label apart is a weaker one."""
    read = {key: _statement(scope.fill(choice.label), thesaurus) for key, choice in step.choices.items()}
    labels = {key: label for key, label in read.items() if label}
    for key, label in labels.items():
        yield Cue("choice", key, label, echo=True)
        if step.choices[key].means or step.choices[key].value:
            continue
        others = [term for name, other in labels.items() if name != key for term in (other.head, *other.terms)]
        for term in [label.head] if label.head.negated else [label.head, *label.terms]:
            if all((other.senses, other.negated) != (term.senses, term.negated) for other in others):
                part = Statement(label.text, term, is_name=not (term.verb or term.negated))
                yield Cue("choice", key, part, loose=True, echo=True)


def _question_cues(question: Clause, thesaurus: Thesaurus, loose: bool) -> Iterator[Cue]:
    """To repeat the question's predicate is to say yes, and to deny it is to say no."""
    whole = as_statement("질문의 말", question, thesaurus, {word.lemma for word in question.words})
    if whole is None:
        return
    yield Cue("choice", YES, replace(whole, is_name=False, possible=False, past=False), loose, echo=True)
    for word in question.words:
        if word.ending == "게" or (word.lemma == "있다" and word is question.words[-1]):
            yield Cue("choice", YES, Statement(whole.text, Term.of(word, thesaurus)), loose=True, echo=True)
