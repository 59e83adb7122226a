"""Works out which choice, or which side of a yes/no question, a message takes, and whether its reasons hold."""

from collections.abc import Iterator
from dataclasses import replace
from typing import NamedTuple

from tutor.grading.choices import judge_picks
from tutor.grading.judgement import Judgement
from tutor.grading.prose.findings import Finding, Reading, Weight
from tutor.grading.prose.rubric import Rubric
from tutor.grading.prose.rules import evidence_of, fired_rule, several_guesses
from tutor.korean.clauses import Clause, is_light
from tutor.korean.statements import content_words
from tutor.lessons.schema import NO, YES, Step
from tutor.lessons.scope import Scope

_ANSWERING = frozenset(("그것", "되다", "그렇다", "있다", "상관"))


class Vote(NamedTuple):
    choice: str
    favours: bool
    weight: float
    place: int
    clause: Clause


def judge_choice(
    scope: Scope, step: Step, rubric: Rubric, reading: Reading, withdrawn: Reading | None, covered: frozenset[str]
) -> Judgement:
    """`withdrawn` is what the student took back; alone, it speaks for the other of two choices."""
    votes = list(_votes(step, rubric, reading))
    if not votes and withdrawn and len(step.choices) == 2:
        votes = [vote._replace(favours=not vote.favours) for vote in _votes(step, rubric, withdrawn)]
    picks = _picks(step, _after_last_pause(step, reading, votes))
    evidence = evidence_of(reading.findings) or ("네/아니요로 답함" if picks else "어느 쪽인지 보이지 않음",)
    if _hedges_bets(votes):
        return several_guesses(reading, covered)
    picked = judge_picks(scope, step, picks, covered, evidence) if picks else None
    if step.predict:
        return picked or Judgement("unclear", evidence=evidence, covered=covered)
    if mistake := fired_rule(reading, ["mistake"], covered):
        return picked if picked and picked.misconception and step.kind == "choice" else mistake
    if picked and picked.verdict == "wrong":
        return picked
    if reading.falsehoods() or _denies_own_side(step, reading) or _rejects_right(step, votes, picks) or _rejects_all(reading):
        return Judgement("wrong", evidence=evidence, covered=covered)
    if picked is None:
        return fired_rule(reading, ["also", "partial"], covered) or Judgement("unclear", evidence=evidence, covered=covered)
    if picked.verdict == "unclear":
        return several_guesses(reading, covered)
    if _has_unknown_reason(step, rubric, reading):
        note = "덧붙인 까닭을 제가 잘 알아듣지 못했어요. 답과 까닭을 다른 말로 짧게 말해 줄래요?"
        return replace(picked, verdict="unclear", evidence=(*evidence, "확인할 수 없는 근거"), note=note, covered=covered)
    return picked


def _votes(step: Step, rubric: Rubric, reading: Reading) -> Iterator[Vote]:
    for finding in reading.findings:
        if finding.cue.target == "choice":
            yield _vote(rubric, finding, reading)
    if step.kind != "yes-no":
        return
    taken = {finding.place for finding in reading.findings}
    for place, clause in enumerate(reading.clauses):
        if clause.answer is not None:
            yield Vote(YES, clause.answer, Weight.STATED, place, clause)
        elif place not in taken and (agrees := _bare_agreement(clause)) is not None:
            main = (clause.mood == "statement" and not clause.tentative) or place == len(reading.clauses) - 1
            yield Vote(YES, agrees, Weight.STATED if main else Weight.MENTIONED, place, clause)


def _bare_agreement(clause: Clause) -> bool | None:
    """ "그럴 것 같아요" and "그것만으로는 안 돼요" answer any yes/no question."""
    empty = all(word.kind == "adverb" or is_light(word) or not word.senses.keys().isdisjoint(("그것", "항상")) for word in clause.words)
    if empty and any(word.negated and word.dismissed for word in clause.words):
        return False
    if any(word.role in ("subject", "topic") and "그것" not in word.senses and not word.bound and "만" not in word.particles for word in clause.words):
        return None
    for word in [word for word in clause.words if word.kind != "adverb" and not word.bound and word.lemma not in ("있다", "하다")][-1:] or clause.words[-1:]:
        for sense in ("되다", "그렇다"):
            if sense in word.senses and not (sense == "되다" and _becomes(clause)):
                return word.senses[sense] == (word.negated != word.in_negation)
    return None


def _becomes(clause: Clause) -> bool:
    """되다 after a noun ("두 배 돼요") is "becomes", not "will do"."""
    return any(
        word.lemma == "되다" and before.kind in ("noun", "number") and not before.particles and not before.ending
        and not word.negated
        for before, word in zip(clause.words, clause.words[1:], strict=False)
    )  # fmt: skip


def _vote(rubric: Rubric, finding: Finding, reading: Reading) -> Vote:
    """A named choice is judged by what is said of it: to "어느 쪽이 작나요?", "A가 더 커요" is against A."""
    clause, favours, weight = reading.clauses[finding.place], finding.affirmed, float(finding.weight)
    if not finding.cue.statement.head.verb and not any(term.role for term in finding.cue.statement.terms):
        opposite = {other for sense in rubric.sought for other in rubric.thesaurus.opposites[sense]}
        scalars = [word for word in clause.words if not word.senses.keys().isdisjoint(rubric.sought | opposite)]
        if scalars:
            favours ^= rubric.sought.isdisjoint(scalars[-1].senses) ^ (clause.words[finding.match.head].role == "than")
            main = clause.mood == "statement" or finding.place == len(reading.clauses) - 1
            weight = Weight.STATED if main else Weight.SUPPORTING
        elif finding.match.mentioned and any(clause.words[-1].senses.get(sense) for sense in ("되다", "지키다")):
            favours = not favours
    if clause.after_condition and finding.cue.statement.is_name:
        weight -= 0.25
    return Vote(finding.cue.key, favours, weight, finding.place, clause)


def _after_last_pause(step: Step, reading: Reading, votes: list[Vote]) -> list[Vote]:
    """What is said firmly after an "아" replaces what came before, unless the step has several answers."""
    pause = max((place for place, clause in enumerate(reading.clauses) if clause.after_pause or (place and reading.clauses[place - 1].tentative and not clause.tentative)), default=0)
    later = [vote for vote in votes if vote.place >= pause]
    return later if len(step.right_choices) < 2 and any(vote.weight > Weight.SUPPORTING for vote in later) else votes


def _picks(step: Step, votes: list[Vote]) -> set[str]:
    """The choices with the firmest support. Of two choices, to reject one is to take the other."""
    support = dict.fromkeys(step.choices, 0.0)
    against = dict.fromkeys(step.choices, 0.0)
    for vote in votes:
        tally = support if vote.favours else against
        tally[vote.choice] = max(tally[vote.choice], vote.weight)
    for choice in step.choices:
        by_elimination = min(weight for other, weight in against.items() if other != choice) if len(against) > 1 else 0
        if by_elimination <= Weight.MENTIONED:
            continue
        if step.kind != "yes-no":
            by_elimination -= 0.5
        support[choice] = max(support[choice], by_elimination)
    standing = {choice: weight for choice, weight in support.items() if weight > 0 and weight >= against[choice]}
    firmest = max(standing.values(), default=0)
    picks = {choice for choice, weight in standing.items() if weight == firmest}
    if len(step.right_choices) > 1:
        if firmest <= Weight.MENTIONED and len(picks) > len(step.right_choices):
            return set()
        picks |= standing.keys() & set(step.right_choices) if picks <= set(step.right_choices) else set()
    return picks


def _hedges_bets(votes: list[Vote]) -> bool:
    """Whether different answers are offered as alternatives."""
    offered = {(vote.choice, vote.favours) for vote in votes if vote.clause.guess}
    return len(offered) > 1 and all(vote.clause.guess for vote in votes) and not any(vote.clause.possible and vote.choice == NO for vote in votes)


def _rejects_right(step: Step, votes: list[Vote], picks: set[str]) -> bool:
    rejected = {vote.choice for vote in votes if not vote.favours and vote.weight >= Weight.STATED}
    return not picks and not rejected.isdisjoint(step.right_choices)


def _denies_own_side(step: Step, reading: Reading) -> bool:
    """The right 네 or 아니요, backed by a denial of what makes it right: "아니요, 보상과는 상관없으니까요"."""
    said = {YES if clause.answer else NO for clause in reading.clauses if clause.answer is not None}
    dismissed = [
        finding
        for finding in reading.asserted("choice", affirmed=False)
        if not finding.match.borrowed and reading.clauses[finding.place].words[finding.match.head].dismissed
    ]
    argued = [finding for finding in reading.contradicted("choice") if reading.clauses[finding.place].mood == "reason"]
    return said == {step.answer} and any(finding.cue.key == step.answer for finding in dismissed + argued)


def _rejects_all(reading: Reading) -> bool:
    """ "둘 다 아니에요", where no choice is called 둘 다."""
    taken = {finding.place for finding in reading.findings}
    return any(
        place not in taken and len(clause.words) == 1 and "둘다" in clause.words[0].senses and clause.words[0].negated
        for place, clause in enumerate(reading.clauses)
    )


def _has_unknown_reason(step: Step, rubric: Rubric, reading: Reading) -> bool:
    """Whether the right side comes with grounds of which none can be confirmed. They may well be false.

    A step that lists its `reasons` is strict. Without them, only a reason in words foreign to the step counts.
    """
    if step.kind != "yes-no" and not step.reasons:
        return False
    if any(_is_support(step, finding, reading) for finding in reading.findings):
        return False
    for place, clause in enumerate(reading.clauses):
        used = {id(clause.words[at]) for found in reading.findings if found.place == place for at in found.match.used}
        words = [word for word in content_words(clause) if word.kind != "adverb" and not word.bound]
        unknown = [word for word in words if id(word) not in used and word.senses.keys().isdisjoint(rubric.vocabulary | _ANSWERING)]
        if not step.reasons:
            doubtful = clause.mood == "reason" and len(unknown) > 1 and len(unknown) * 2 > len(words)
        else:
            doubtful = len(unknown) >= {"reason": 1, "statement": 2}.get(clause.mood, len(unknown) + 1)
        if doubtful:
            return True
    return False


def _is_support(step: Step, finding: Finding, reading: Reading) -> bool:
    if not finding.affirmed or finding.cue.echo:
        return False
    if finding.cue.target == "choice" and finding.cue.key in step.right_choices:
        return step.kind == "yes-no" or reading.clauses[finding.place].mood == "reason"
    conceded = reading.clauses[finding.place].mood == "contrast" and not finding.cue.statement.is_name
    return finding.cue.target == "reason" and not conceded
