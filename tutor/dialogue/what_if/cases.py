"""Works out what a what-if asks of this lesson: which values change, and which are to be computed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import Literal

from tutor.dialogue.flow import Flow
from tutor.dialogue.questions.position import Position, position_of
from tutor.dialogue.what_if.settings import Settings, present, settings_for
from tutor.dialogue.what_if.subjects import Phrase, Subject, fit, subjects_of
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.analyse.words import Word
from tutor.korean.suppositions import Supposition, read_supposition
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.quantities.supposing import uses
from tutor.runtime.effort import expect_slow

Standing = Literal["found", "open", "coming"]

_MOST_ASKED = 2
_MOST_CASES = 3


@dataclass(frozen=True, slots=True)
class Case:
    settings: Settings
    asked: list[Subject]


def cases_in(flow: Flow, question: str) -> list[Case]:
    """One case, or one for each value of "상한이 4랑 7이면"; none if the question is no what-if on this lesson."""
    scope = flow.scope
    if (supposition := read_supposition(question, thesaurus_for(scope.bundle))) is None:
        return []
    expect_slow()
    subjects = subjects_of(scope)
    named = _named_in(supposition.asked, subjects) or _named_in(_topics(supposition), [s for s in subjects if s.steps])
    if not named and (supposition.is_implied or not supposition.is_bare):
        return []
    likely = [subject for group in named for subject in group] or _by_recency(flow, subjects)[:1]
    relevant = {name for subject in likely for name in uses(scope, subject.expression)}
    found = [settings_for(scope, supposition, subjects, relevant)]
    if not found[0]:
        found = [settings_for(scope, each, subjects, relevant) for each in _one_by_one(supposition)]
    cases = [
        Case(settings, [_best(flow, group, settings) for group in named] or _affected(flow, subjects, settings))
        for settings in found
        if settings
    ]
    return cases if len(cases) == len(found) and all(case.asked for case in cases) else []


def standing(at: Position, subject: Subject) -> Standing:
    if not (at.reached - at.finished).isdisjoint(subject.steps):
        return "open"
    return "found" if not subject.steps or subject.steps[0] in at.finished else "coming"


def reach(scope: Scope, subject: Subject, settings: Settings) -> int:
    """How many of the supposed values a subject depends on."""
    return sum(setting.expression in uses(scope, subject.expression) for setting in settings)


def _one_by_one(supposition: Supposition) -> list[Supposition]:
    """A supposition for each value of its last list."""
    if not supposition.changes or not 1 < len((last := supposition.changes[-1]).trees) <= _MOST_CASES:
        return []
    trees = last.trees if len(set(last.trees)) == len(last.trees) else []
    return [replace(supposition, changes=[*supposition.changes[:-1], replace(last, trees=[t])]) for t in trees]


def _topics(supposition: Supposition) -> list[Word]:
    """What is asked for ahead of the supposing: the 운송비 of "운송비는 C가 8km면 얼마예요?"."""
    end = next((place for place, word in enumerate(supposition.before[:-1]) if word.role == "topic"), -1)
    return supposition.before[: end + 1] if supposition.is_bare else []


def _named_in(words: Sequence[Word], subjects: Sequence[Subject]) -> list[list[Subject]]:
    """For each thing that the words ask for, the subjects that go by that name."""
    is_list = any(word.role == "with" for word in words)
    groups: list[list[Subject]] = []
    while len(groups) < (_MOST_ASKED if is_list else 1):
        weights = {(s, phrase): _weight(s, phrase, words) for s in subjects for phrase in s.phrases}
        if not (best := max(weights.values(), default=0)):
            break
        winners = [pair for pair, weight in weights.items() if weight == best]
        phrase = winners[0][1]
        groups.append([subject for subject, other in winners if not is_list or fit(other, phrase)])
        words = [word for word in words if not any(fit((own,), [word]) for own in phrase)]
    return groups


def _weight(subject: Subject, phrase: Phrase, words: Sequence[Word]) -> float:
    """A value that is only ever set is not asked for, and a name beats the words of a step's question."""
    if not (score := fit(phrase, words)) or (subject.settable and not subject.steps):
        return 0
    return sum(fit(other, words) for other in subject.phrases) / 4 if subject.step else score


def _by_recency(flow: Flow, subjects: Sequence[Subject]) -> list[Subject]:
    """The computed subjects: those last found first, then the open question's, then those to come."""
    order, at = [*flow.lesson.by_id], position_of(flow)

    def distance(subject: Subject) -> tuple[int, int]:
        last = max((order.index(step) for step in subject.steps if step in at.finished), default=0)
        return ("found", "open", "coming").index(standing(at, subject)), -last

    return sorted((subject for subject in subjects if subject.steps), key=distance)


def _best(flow: Flow, group: Sequence[Subject], settings: Settings) -> Subject:
    """Of subjects with one name, the one that follows the most changes, and then one that has been reached."""
    scope, at = flow.scope, position_of(flow)
    differing = {subject: value for subject, value in settings.items() if value != present(scope, subject)}
    return max(
        group, key=lambda s: (reach(scope, s, differing), standing(at, s) != "coming", reach(scope, s, settings))
    )


def _affected(flow: Flow, subjects: Sequence[Subject], settings: Settings) -> list[Subject]:
    """For a what-if that names nothing to compute: the first thing found that it changes, and the latest."""
    counts = {s: reach(flow.scope, s, settings) for s in _by_recency(flow, subjects) if not s.settable}
    changed = [subject for subject, count in counts.items() if count and count == max(counts.values())]
    at = position_of(flow)
    found = [subject for subject in subjects if subject in changed and standing(at, subject) == "found"]
    return list({subject.label: subject for subject in (*found[:1], *changed[:1])}.values())
