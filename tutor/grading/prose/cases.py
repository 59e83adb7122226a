"""Where a right answer tells cases apart, notices a message that has the outcomes under the wrong cases."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import Word
from tutor.korean.match.matching import matches
from tutor.korean.match.phrases import clauses_of
from tutor.korean.match.statements import Statement, Term, as_statement


@dataclass(frozen=True, slots=True)
class Case:
    setting: tuple[Term, ...]
    """The words of its condition, or else its topic."""
    outcome: Statement
    idea: str
    """The idea whose label it is, if any."""


def cases_in(lines: Iterable[tuple[str, str]], thesaurus: Thesaurus) -> Iterator[Case]:
    """`lines` are an author's sentences, each with the idea that it is the label of."""
    for idea, line in lines:
        clauses = clauses_of(line, thesaurus)
        for place, clause in enumerate(clauses):
            setting = _setting(clauses, place)
            rest = replace(clause, words=[word for word in clause.words if word not in setting])
            if setting and clause.mood != "condition" and (outcome := as_statement(line, rest, thesaurus, ())):
                yield Case(tuple(Term.of(word, thesaurus) for word in setting), outcome, idea)


def crossed(cases: Sequence[Case], clauses: Sequence[Clause], ideas_at: Sequence[set[str]]) -> Case | None:
    """A case that has traded outcomes with another. `ideas_at` are the ideas that each clause gives."""
    misplaced = []
    for place, clause in enumerate(clauses):
        if clause.mood == "condition" or not (setting := _setting(clauses, place)):
            continue
        told = [
            case
            for case in cases
            if case.idea in ideas_at[place] or any(match.affirmed for match in matches(case.outcome, clause))
        ]
        if told and all(any(_is_in(rival, case, setting) for rival in cases if rival not in told) for case in told):
            misplaced.append(told[0])
    return misplaced[0] if any(case is not misplaced[0] for case in misplaced) else None


def _setting(clauses: Sequence[Clause], place: int) -> list[Word]:
    if place and clauses[place - 1].mood == "condition":
        return [word for word in clauses[place - 1].words if word.has_content or word.lemma == "있다"]
    return [word for word in clauses[place].words if word.role == "topic" and not word.is_vague]


def _is_in(rival: Case, case: Case, setting: Sequence[Word]) -> bool:
    """Whether the setting has all that tells `rival` from `case`, and nothing that tells `case` from `rival`."""
    theirs, mine = _apart(rival, case), _apart(case, rival)
    if len(theirs) != len(mine):  # "두 직선이 평행하면 …, 일치하면 …" names its subject once
        theirs, mine = ([term for term in terms if term.verb] for terms in (theirs, mine))
    is_said = [[any(map(term.fits, setting)) for term in terms] for terms in (theirs, mine)]
    return len(theirs) == len(mine) == 1 and all(is_said[0]) and not any(is_said[1])


def _apart(case: Case, other: Case) -> list[Term]:
    shared = [(term.senses, term.negated) for term in other.setting]
    return [term for term in case.setting if (term.senses, term.negated) not in shared]
