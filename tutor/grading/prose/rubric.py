"""A prose step, read once into what messages are matched against."""

import re
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import lru_cache

from tutor.grading.prose.cases import Case, cases_in
from tutor.grading.prose.conclusions import Given, given_by
from tutor.grading.prose.cues import Cue, cues_of
from tutor.grading.prose.slots import Slots, slots_in
from tutor.grading.same_step import SameStep
from tutor.grading.vocabulary import lesson_senses, prose_of, thesaurus_for
from tutor.korean.analyse.clauses import Clause, read_question
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import Word
from tutor.korean.match.phrases import clauses_of
from tutor.korean.match.statements import Term
from tutor.korean.reader import read_words
from tutor.korean.sentences import last_question
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.runtime.effort import expect_slow

_ASKS_WHEN = re.compile(r"언제(?!나|든)|어떤\s*(?:때|경우|조건)|어떨\s*때|조건은|조건이\s*필요")
_ANY_NUMBER = ""


@dataclass(frozen=True, slots=True)
class Rubric:
    thesaurus: Thesaurus
    cues: Sequence[Cue]
    by_sense: Mapping[str, Sequence[Cue]]
    picks: bool
    """The step offers choices by name, so that to mention one is not yet to take it."""
    asks_when: bool
    """A condition is what the question wants, so "-면" asserts."""
    asks_always: bool
    """The yes/no question is whether something always holds, so "may be" is a no."""
    sought: str | None
    """The direction in which the question compares its choices: 작다 in "어느 쪽이 더 작나요?"."""
    topics: tuple[Term, ...]
    """What each idea is about, when there are several and each has the form `A는 B다`."""
    vocabulary: frozenset[str]
    """The senses that a reason may use unchecked: the question's, and without `reasons` the step's other lines'."""

    asked: frozenset[str]
    """The senses of the question's words."""
    answered: frozenset[str]
    """The senses in the author's own right answers and solution."""
    authored: frozenset[str]
    """Both of these."""
    concludes_a_number: bool
    """The solution's last word is one."""
    cases: Sequence[Case]
    given: Given | None
    slots: Slots
    """Of the question and of the author's right answers."""
    lesson: frozenset[str]
    """Every word of the lesson."""

    def knows(self, word: Word) -> bool:
        return word.lemma in self.lesson or word.lemma.isascii() or bool(word.parts) or self.thesaurus.knows(word.lemma)

    def is_on_topic(self, word: Word) -> bool:
        """Whether it is a term, a formula, or a noun of the lesson's."""
        is_formula = not word.lemma.isalpha() or (len(word.lemma) == 1 and word.lemma.isascii())
        is_maths = is_formula or word.lemma in self.thesaurus.terms
        return is_maths or (
            word.kind == "noun" and word.lemma in self.lesson and not word.is_vague and len(word.lemma) > 1
        )

    def is_other_thing(self, word: Word) -> bool:
        """Whether it is a term, or a name from the lesson, that no right answer to this step is about."""
        is_name = word.lemma in self.lesson and word.lemma.isascii() and len(word.lemma) > 1
        is_known = is_name or word.lemma in self.thesaurus.terms
        return (
            is_known
            and not word.is_vague
            and not word.means(*self.vocabulary)
            and word.parts.isdisjoint(self.vocabulary)
        )

    def cues_for(self, clause: Clause) -> Iterable[Cue]:
        """The cues whose last word, or its opposite, is in the clause."""
        senses = [sense for word in clause.words for sense in word.senses]
        senses += [_ANY_NUMBER for word in clause.words if word.is_amount]
        return dict.fromkeys(cue for sense in senses for cue in self.by_sense.get(sense, ()))


def rubric_for(scope: Scope, step: Step) -> Rubric:
    return _rubric(scope, SameStep(step))


@lru_cache(maxsize=2048)
def _rubric(scope: Scope, key: SameStep) -> Rubric:
    expect_slow()
    step, thesaurus = key.step, thesaurus_for(scope.bundle)
    ask = scope.fill(step.ask)
    question = last_question(ask)
    last = read_question(read_words(question, thesaurus), thesaurus)
    cues = list(cues_of(scope, step, last, thesaurus))
    senses = [sense for word in last.words for sense in word.senses]
    names_things = step.kind == "choice" and not any(cue.echo and cue.statement.head.verb for cue in cues)
    lines = (*step.say, *step.explain) if step.ideas or (step.kind == "yes-no" and not step.reasons) else ()
    told = " ".join([ask, *(scope.fill(line) for line in lines if isinstance(line, str))])
    vocabulary = {sense for word in read_words(told, thesaurus) for sense in thesaurus.intended(word.lemma)}
    vocabulary.update(
        sense for cue in cues if cue.true and step.ideas for term in cue.statement.all_terms for sense in term.senses
    )
    asked = frozenset(sense for word in read_words(ask, thesaurus) for sense in word.senses)
    own = (term.senses for cue in cues if cue.true and not cue.shipped for term in cue.statement.all_terms)
    solution = [word for line in prose_of(step.explain) for word in read_words(scope.fill(line), thesaurus)]
    answered = frozenset(sense for senses in (*own, *(word.senses for word in solution)) for sense in senses)
    models = [(key, idea.label) for key, idea in step.ideas.items()] + [("", line) for line in prose_of(step.explain)]
    means = (phrase for idea in step.ideas.values() for phrase in idea.means)
    rights = (step.ask, *step.reasons, *means, *(line for _, line in models))
    return Rubric(
        thesaurus,
        cues,
        _by_sense(cue for cue in cues if step.ideas or cue.target != "model"),
        picks=step.kind == "choice",
        asks_when=bool(_ASKS_WHEN.search(question)),
        asks_always=step.kind == "yes-no" and "항상" in senses,
        sought=next((sense for sense in reversed(senses) if names_things and sense in thesaurus.opposites), None),
        topics=_topics(step, cues),
        vocabulary=frozenset(vocabulary),
        asked=asked,
        answered=answered,
        authored=asked | answered,
        concludes_a_number=any(word.is_amount for word in [each for each in solution if _is_said(each)][-1:]),
        cases=[*cases_in(((key, scope.fill(line)) for key, line in models), thesaurus)] if step.ideas else (),
        given=given_by(ask, thesaurus) if step.ideas else None,
        slots=slots_in(clause for text in rights for clause in clauses_of(scope.fill(text), thesaurus)),
        lesson=lesson_senses(scope.bundle),
    )


def _is_said(word: Word) -> bool:
    return word.has_content and word.kind != "break"


def _by_sense(cues: Iterable[Cue]) -> dict[str, list[Cue]]:
    index = defaultdict(list)
    for cue in cues:
        head, has_rivals = cue.statement.head, not cue.statement.is_name
        rivals = [_ANY_NUMBER] * head.number + ["변하다"] * head.is_change if has_rivals else []
        for sense in (*head.senses, *sorted(head.contraries), *rivals):
            index[sense].append(cue)
    return dict(index)


def _topics(step: Step, cues: Iterable[Cue]) -> tuple[Term, ...]:
    topics = {
        cue.key: cue.statement.terms[0]
        for cue in cues
        if cue.target == "idea" and not cue.statement.head.verb
        if [term.role for term in cue.statement.terms] == ["topic"]
    }
    return tuple(topics[key] for key in step.ideas) if len(topics) == len(step.ideas) > 1 else ()
