"""Everything in a step that a message can be matched against: phrases, labels, values and the question itself."""

import re
from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import pairwise, takewhile
from typing import Literal

from tutor.grading.prose.facts import knowledge_for
from tutor.grading.vocabulary import prose_of
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import VAGUE
from tutor.korean.match.phrases import clauses_of, says, statement_of
from tutor.korean.match.statements import Statement, Term, as_statement
from tutor.korean.ordinals import ORDINALS
from tutor.korean.reader import read_words
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import YES, Choice, Step
from tutor.notation import is_number, plain, to_float

Target = Literal["choice", "idea", "mistake", "partial", "also", "reason", "untrue", "model"]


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
    shipped: bool = False
    """It comes from a subject file."""


def cues_of(scope: Scope, step: Step, question: Clause, thesaurus: Thesaurus) -> Iterator[Cue]:
    """`question` is the last clause of what the step asks."""
    if step.ideas:
        yield from _explanation_cues(scope, step, thesaurus)
        return
    for target, key, phrases in (*_phrases(step), *_choice_names(scope, step)):
        for phrase in phrases:
            if statement := statement_of(scope.fill(phrase), thesaurus):
                true = target == "reason" or (target == "choice" and key in step.right_choices)
                yield Cue(target, key, statement, true=true)
    if step.kind == "choice":
        yield from _label_cues(scope, step, thesaurus)
    elif step.kind == "yes-no":
        yield from _question_cues(question, thesaurus, loose=bool(step.choices[YES].means))
        for line in map(scope.fill, prose_of(step.explain)):
            parts = (as_statement(line, clause, thesaurus, ()) for clause in clauses_of(line, thesaurus))
            yield from (Cue("model", "", part, true=True) for part in parts if part and part.terms and not part.mood)


def _explanation_cues(scope: Scope, step: Step, thesaurus: Thesaurus) -> Iterator[Cue]:
    known = knowledge_for(scope, step)
    named = {sense for word in read_words(scope.fill(step.ask), thesaurus) for sense in word.senses}
    labels = [scope.fill(idea.label) for idea in step.ideas.values()]
    own = [statement_of(scope.fill(text), thesaurus) for idea in step.ideas.values() for text in idea.means]
    # Where one thing is so and another is not, only the subject tells a right answer from a wrong one.
    given = set() if _has_contrast([statement for statement in own if statement]) else named
    shipped: list[tuple[Target, str, Iterable[str]]] = [
        *(("idea", key, forms) for key, forms in known.forms.items()),
        *(("mistake", key, phrases) for key, phrases in known.mistakes.items()),
        *(("untrue", "", misconception.means) for misconception in known.unlisted),
    ]
    for groups, is_shipped in ((_phrases(step), False), (shipped, True)):
        for target, key, phrases in groups:
            for phrase in dict.fromkeys(map(scope.fill, phrases)):
                statement, true = statement_of(phrase, thesaurus), target in ("idea", "reason")
                if statement and is_shipped and not _is_specific(statement, named, thesaurus):
                    continue
                if statement and target == "idea":
                    yield Cue(target, key, _in_context(statement, given), true=True, shipped=is_shipped)
                elif statement and (true or not any(says(label, phrase, thesaurus) for label in labels)):
                    reaching = replace(statement, reaches_back=len(statement.terms) > 1 and not is_shipped)
                    yield Cue(target, key, statement if true else reaching, true=true, shipped=is_shipped)
    for key, idea in step.ideas.items():
        if label := statement_of(scope.fill(idea.label), thesaurus):
            # With no other phrase beside it, the label's last clause and half of its other words are enough.
            statement = _in_context(label, given)
            slack = sum(not term.optional for term in statement.terms) // 2
            yield Cue("idea", key, statement if idea.means else replace(statement, slack=slack, premises=()), true=True)
    for line in (*labels, *map(scope.fill, prose_of(step.explain))):
        for before, clause in pairwise([Clause(), *clauses_of(line, thesaurus)]):
            if (statement := as_statement(line, clause, thesaurus, ())) and statement.terms and not statement.mood:
                yield Cue("model", "", replace(statement, reaches_back=True), true=True)
                if before.mood == "condition" and (case := as_statement(line, before, thesaurus, named)):
                    statement = replace(statement, premises=(replace(case, mood=None),))
                is_new = sum(not named.issuperset(term.senses) for term in (statement.head, *statement.terms)) > 1
                if len(step.ideas) == 1 and is_new and clause.mood in ("reason", "statement"):
                    yield Cue("idea", min(step.ideas), _in_context(statement, given), true=True, shipped=True)


def _is_specific(statement: Statement, given: Collection[str], thesaurus: Thesaurus) -> bool:
    """Whether a shipped phrase adds to the question, and is more than one everyday word. A simile is left out."""
    senses = [sense for term in statement.all_terms for sense in term.senses if VAGUE not in thesaurus.senses(sense)]
    is_new = any(sense not in given and sense not in ("있다", "되다") for sense in senses)
    is_telling = len(senses) > 1 or statement.is_name or not thesaurus.terms.isdisjoint(senses)
    return is_new and is_telling and "처럼" not in statement.text


def _has_contrast(statements: Iterable[Statement]) -> bool:
    claims = {
        (sense, negated != each.head.negated) for each in statements for sense, negated in each.head.senses.items()
    }
    return any((sense, not denied) in claims for sense, denied in claims)


def _in_context(statement: Statement, given: Collection[str]) -> Statement:
    """A student may leave out what the question has named, and spread the rest over a few clauses."""
    if statement.is_name:
        return replace(statement, reaches_back=not all(sense in given for sense in statement.head.senses))
    terms = tuple(
        replace(term, optional=True)
        if term.phrase_role in ("subject", "object", "oblique")
        and not (term.verb or term.number)
        and all(sense in given for sense in term.senses)
        else term
        for term in statement.terms
    )
    if not all(term.adverb for term in terms):
        terms = tuple(replace(term, optional=True) if term.adverb else term for term in terms)
    is_new = (
        any(not term.optional for term in terms)
        or statement.head.negated
        or not all(sense in given for sense in statement.head.senses)
    )
    supposes = not statement.head.senses.keys().isdisjoint(("그렇다", "지키다"))  # "참이라면" is also "참이라고 치고"
    return replace(
        statement,
        terms=terms if is_new else statement.terms,
        reaches_back=True,
        mood=None if supposes else statement.mood,
    )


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
        if step.buttons or all(label in step.ask_words for label in labels):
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
    yield from ORDINALS[place : place + 1]
    if count == 2:
        yield ("전자", "후자")[place]
    if place == count - 1:
        yield "마지막"


def _label_cues(scope: Scope, step: Step, thesaurus: Thesaurus) -> Iterator[Cue]:
    """A label is a phrase. If its choice has no other, each word that sets the label apart is a weaker one."""
    read = {key: statement_of(scope.fill(choice.label), thesaurus) for key, choice in step.choices.items()}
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
    *earlier, last = question.words
    repeats_subject = any(word.lemma == last.lemma for word in earlier)  # "두 식은 같은 식일까요?"
    for word in question.words:
        describes_last = repeats_subject and word is earlier[-1] and word.modifies
        if word.ending == "게" or describes_last or (word.lemma == "있다" and word is last):
            yield Cue("choice", YES, Statement(whole.text, Term.of(word, thesaurus)), loose=True, echo=True)
