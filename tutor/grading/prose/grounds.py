"""Whether the grounds that come with a right choice hold up."""

from tutor.grading.prose.echoes import side_of
from tutor.grading.prose.findings import Finding
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.grading.prose.slots import other_limit
from tutor.grading.prose.substitutions import unconfirmed_in
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS
from tutor.lessons.schema.lesson import NO, YES, Step

_ANSWERING = ("되다", "그렇다", "있다", "상관")


def false_grounds(step: Step, reading: Reading) -> list[Finding]:
    """Untrue statements, and denials of what makes the answer right: "아니요, 보상과는 상관없으니까요"."""
    said = {YES if clause.answer else NO for clause in reading.clauses if clause.answer is not None}
    if said != {step.answer}:
        return reading.falsehoods()
    denials = reading.asserted("choice", affirmed=False)
    dismissed = [finding for finding in denials if finding.word.dismissed and not finding.match.borrowed]
    argued = [finding for finding in reading.contradicted("choice") if finding.clause.mood in ("reason", "condition")]
    return reading.falsehoods() + [finding for finding in dismissed + argued if finding.cue.key == step.answer]


def has_true_grounds(step: Step, reading: Reading) -> bool:
    return any(_supports(step, finding) for finding in reading.findings)


def has_unknown_grounds(step: Step, rubric: Rubric, reading: Reading) -> bool:
    """Whether grounds are given and none can be confirmed. They may well be false.

    A step that lists its `reasons` is strict. Without them, only a reason in words foreign to the step counts.
    """
    if (
        step.kind == "yes-no"
        and not step.reasons
        and (unconfirmed_in(rubric, reading) or any(_is_sweeping(rubric, clause, step) for clause in reading.clauses))
    ):
        return True
    if other_limit(reading.clauses, rubric.slots):
        return True
    if (step.kind != "yes-no" and not step.reasons) or has_true_grounds(step, reading):
        return False
    if any(side_of(step, rubric, finding) is None for finding in reading.asserted("choice")):
        return True
    matched = {
        found.clause.words[place]
        for found in reading.findings
        if found.cue.target in ("choice", "reason")
        for place in found.match.used
    }

    def is_doubtful(clause: Clause) -> bool:
        words = [word for word in clause.words if word.has_content and word.kind != "adverb" and not word.bound]
        unknown = sum(
            not (word in matched or word.is_vague or word.means(*_ANSWERING, *rubric.vocabulary)) for word in words
        )
        if all(word.kind in ("number", "sign") for word in words):
            return False
        if step.reasons:
            if any(word.ending == "어야" for word in words):
                return unknown > 0
            claims = clause.mood == "reason" or any(word.role in SUBJECTS and not word.is_vague for word in words)
            return clause.mood in ("reason", "statement") and unknown > (0 if claims else 1)
        return clause.mood == "reason" and unknown > max(1, len(words) / 2)

    return any(map(is_doubtful, reading.clauses))


def has_unchecked_remark(step: Step, rubric: Rubric, reading: Reading) -> bool:
    """Whether a right side comes with a claim that nothing confirms, which the praise must not be taken to cover."""
    words = (word for clause in reading.clauses for word in clause.words if word.has_content and word.kind != "adverb")
    added = sum(not (word.is_vague or word.bound or word.means(*_ANSWERING, *rubric.asked)) for word in words)
    return added > 1 and bool(step.explain) and not has_true_grounds(step, reading)


def _is_sweeping(rubric: Rubric, clause: Clause, step: Step) -> bool:
    """Whether a clause says that something always holds, where the step's own lines say no such thing."""
    always = [word for word in clause.words if word.means("항상", "모두", "아무") and not word.denied]
    if any(word.lemma in ("절대", "절대로") for word in clause.words) and rubric.asks_always and len(clause.words) > 2:
        return True  # not always is not never
    is_unsaid = any(
        word.has_content and not (word.is_vague or word.means(*rubric.vocabulary) or word in always)
        for word in clause.words
    )
    contradicts = rubric.asks_always and step.answer == NO and any(word.means("항상") for word in always)
    return bool(always) and clause.mood != "condition" and (contradicts or (is_unsaid and not rubric.asks_always))


def _supports(step: Step, finding: Finding) -> bool:
    if not finding.affirmed or finding.cue.echo:
        return False
    if finding.cue.target == "choice" and finding.cue.key in step.right_choices:
        return step.kind == "yes-no" or finding.clause.mood == "reason"
    conceded = finding.clause.mood == "contrast" and not finding.cue.statement.is_name
    return finding.cue.target == "reason" and not conceded
