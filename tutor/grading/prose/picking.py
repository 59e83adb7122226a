"""Judges a yes/no or choice step: the side that is taken, then whatever else is claimed."""

import re
from dataclasses import replace

from tutor.grading.choices import judge_picks, too_many_picks
from tutor.grading.judgement import Judgement
from tutor.grading.prose.findings import Finding, Weight
from tutor.grading.prose.grounds import false_grounds, has_true_grounds, has_unchecked_remark, has_unknown_grounds
from tutor.grading.prose.reading import Reading, evidence_of
from tutor.grading.prose.rubric import Rubric
from tutor.grading.prose.rules import conflicting, fired_rule, several_guesses
from tutor.grading.prose.small_talk import is_off_topic
from tutor.grading.prose.votes import Vote, count, votes_in
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step

_EITHER_WAY = re.compile("수도 ?있.*수도 ?있|면 .*[었았였]겠")
"""Both sides at once, or what would have been."""


def judge_choice(
    scope: Scope,
    step: Step,
    rubric: Rubric,
    reading: Reading,
    withdrawn: Reading | None,
    covered: frozenset[str],
    text: str,
) -> Judgement:
    """`withdrawn` is what the student took back. With nothing after it, it speaks for the other of two choices."""
    if is_off_topic(rubric, reading):
        return Judgement("unclear", evidence=("질문과 상관없는 말로 보임",), covered=covered)
    votes = votes_in(step, rubric, reading)
    if withdrawn and not reading.clauses and len(step.choices) == 2 and not is_off_topic(rubric, withdrawn):
        votes = [vote._replace(favours=not vote.favours) for vote in votes_in(step, rubric, withdrawn)]
    either_way = step.kind == "yes-no" and bool(_EITHER_WAY.search(text))
    if _hedges_bets(step, rubric, votes) or (either_way and not rubric.asks_always and not _says_yes_or_no(reading)):
        return replace(several_guesses(reading, covered), note=too_many_picks(step))
    # What is only granted with "-지만" is about to be overturned, by words that were not understood.
    granted = all(
        vote.clause.words[-1:] and vote.clause.words[-1].ending == "지만" and vote.clause is not reading.clauses[-1]
        for vote in votes
    )
    is_supposed = step.kind == "yes-no" and all(
        vote.weight == Weight.MENTIONED and vote.clause.mood == "condition" for vote in votes
    )  # "음수를 넣으면 …" to "음수일까요?"
    picks = set() if granted or is_supposed or _offers_something_else(step, reading, votes) else count(step, votes)
    evidence = evidence_of(reading.findings) or ("네/아니요로 답함" if picks else "어느 쪽인지 보이지 않음",)
    picked = judge_picks(scope, step, picks, covered, evidence) if picks else None
    unclear = Judgement("unclear", evidence=evidence, covered=covered)
    if step.predict:
        return picked or unclear
    if mistake := fired_rule(reading, ["mistake"], covered):
        return picked if picked and picked.misconception and step.kind == "choice" else mistake
    if picked and picked.verdict == "wrong":
        return picked
    false = false_grounds(step, reading)
    if false and picked and _stands_apart(step, reading, false):
        return conflicting(reading, covered)
    if false or (not picks and _rejects_answer(step, reading, votes)):
        return Judgement("wrong", evidence=evidence, covered=covered)
    if picked is None:
        return fired_rule(reading, ["also", "partial"], covered) or unclear
    if picked.verdict == "unclear":
        return picked
    if has_unknown_grounds(step, rubric, reading):
        note = (
            f"‘{picked.reading}’ 쪽이군요. 그런데 덧붙인 까닭으로 그렇게 되는지는 제가 확인하지 못했어요. "
            "까닭을 문제의 내용으로 다시 말해 보거나, 답만 보내 줄래요?"
        )
        return replace(
            unclear, evidence=(*evidence, "확인할 수 없는 근거"), note=note, reading=picked.reading, unchecked=True
        )
    if step.kind == "yes-no" and has_unchecked_remark(step, rubric, reading):
        return replace(picked, unchecked=True)
    return picked


def _says_yes_or_no(reading: Reading) -> bool:
    return any(clause.answer is not None for clause in reading.clauses)


def _offers_something_else(step: Step, reading: Reading, votes: list[Vote]) -> bool:
    """Whether a choice is rejected for a thing that is no choice, as in "확률 말고 거리요". That eliminates nothing."""
    if step.kind != "choice" or not votes or any(vote.favours for vote in votes):
        return False
    matched = [found.clause.words[place] for found in reading.findings for place in found.match.used]
    words = [word for clause in reading.clauses if clause.mood != "reason" for word in clause.words]
    rejected = max((place for place, word in enumerate(words) if word.dismissed and word in matched), default=None)
    return rejected is not None and any(
        word.kind in ("noun", "number") and not (word.is_vague or word.bound or word.negated or word in matched)
        for word in words[rejected + 1 :]
    )


def _stands_apart(step: Step, reading: Reading, false: list[Finding]) -> bool:
    """Whether a true ground is given in a clause of its own, so that the false one may be a misreading."""
    spoilt = {finding.place for finding in false}
    return has_true_grounds(
        step, replace(reading, findings=[found for found in reading.findings if found.place not in spoilt])
    )


def _hedges_bets(step: Step, rubric: Rubric, votes: list[Vote]) -> bool:
    """Whether different answers are offered as alternatives. "May be either" does answer whether it always is."""
    offered = {(vote.choice, vote.favours) for vote in votes}
    return (
        len(offered) > 1
        and not offered <= {(choice, True) for choice in step.right_choices}
        and all(vote.clause.guess and not (rubric.asks_always and vote.clause.possible) for vote in votes)
    )


def _rejects_answer(step: Step, reading: Reading, votes: list[Vote]) -> bool:
    """Whether a right choice is firmly denied, by name or with "둘 다 아니에요"."""
    if any(vote.choice in step.right_choices and not vote.favours and vote.weight >= Weight.STATED for vote in votes):
        return True
    lone_words = [clause.words[0] for _, clause in reading.unmatched() if len(clause.words) == 1]
    return any(word.means("둘다") and word.negated for word in lone_words)
