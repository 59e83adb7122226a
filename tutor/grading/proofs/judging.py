"""From a message to a judgement on a proof step.

`covered` holds the ids of the parts that are done, and the student's last messages, since a chain of algebra may run
over several.
"""

import re
from collections.abc import Callable
from dataclasses import replace
from functools import lru_cache, partial

from tutor.grading.judgement import Judgement, Verdict
from tutor.grading.proofs.claim import claim_for
from tutor.grading.proofs.induction import InductionReader
from tutor.grading.proofs.links import Findings
from tutor.grading.proofs.listed_parts import PartsReader, read_statements, setting_for
from tutor.grading.proofs.outline import outline_for
from tutor.grading.proofs.reading import other_meanings, respelt
from tutor.grading.prose import match_rule
from tutor.grading.working.findings import Working
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.lessons.schema.proof import STANDARD_RULES
from tutor.runtime.effort import expect_slow

_WRITTEN = "(written "
_REMEMBERED = 2000
"""Characters of earlier messages."""
_MOST_LINKS = 40
_Reader = InductionReader | PartsReader


def judge_proof(scope: Scope, step: Step, text: str, covered: frozenset[str]) -> Judgement:
    if _links_in(text) > _MOST_LINKS:
        note = f"한 번에 읽기에는 식이 너무 많아요. 등호와 부등호가 {_MOST_LINKS}개를 넘지 않게 나눠서 보내 주세요."
        return Judgement("unclear", evidence=("식이 너무 많음",), note=note, covered=covered)
    expect_slow()
    earlier = [entry.partition(") ")[2] for entry in sorted(covered) if entry.startswith(_WRITTEN)]
    done = frozenset(entry for entry in covered if not entry.startswith(_WRITTEN))
    reader: Callable[[], _Reader]
    if step.induction:
        claim = claim_for(scope, step.id)
        reader, meant = partial(InductionReader, claim, done), respelt(text, claim.names)
    else:
        reader, meant = partial(PartsReader, setting_for(scope, step.id), done), respelt(text)
    found = _read(reader(), earlier, meant)
    for other in other_meanings(meant) if found.slip else ():
        if not (kinder := _read(reader(), earlier, other)).slip and (kinder.gained > found.gained or kinder.reached):
            found, meant = kinder, other
            break
    if not found.has_fault and (asked := _own_mistakes(scope, step.id)) and (fired := match_rule(scope, asked, text)):
        found = Findings(rule=fired.rule)
    if not step.induction:
        read_statements(setting_for(scope, step.id), done, text, found)
    written = [*earlier, meant] if re.search("[a-zA-Z]", meant) else earlier
    while sum(map(len, written)) > _REMEMBERED or sum(map(_links_in, written)) > _MOST_LINKS:
        written.pop(0)
    kept = {f"{_WRITTEN}{place:04}) {message}" for place, message in enumerate(written)}
    return replace(_judgement(scope, step, found, done), covered=done | found.gained | kept)


@lru_cache(maxsize=512)
def _own_mistakes(scope: Scope, step_id: str) -> Step | None:
    """A step that knows only the misconceptions that the author has added, if there are any."""
    step = scope.bundle.lesson.by_id[step_id]
    standard = STANDARD_RULES["induction" if step.induction else "proof"]["mistakes"]
    own = {name: rule for name, rule in step.mistakes.items() if name not in standard}
    return Step(id=step.id, ask=step.ask, answer="0", mistakes=own) if own else None


def _links_in(text: str) -> int:
    return len(re.findall("[=<>≤≥]+", text))


def _read(reader: _Reader, earlier: list[str], text: str) -> Findings:
    for message in earlier:
        reader.read(message)
    return reader.read(text)


def _judgement(scope: Scope, step: Step, found: Findings, done: frozenset[str]) -> Judgement:
    outline = outline_for(scope, step.id)
    new = [part.title or part.id for part in outline.parts if part.id in found.gained - done]
    evidence = [f"마친 부분: {', '.join(new)}"] if new else []
    if found.slip:
        slip = replace(found.slip, text=_as_typed(found.slip.text))
        return Judgement(
            "wrong", evidence=(*evidence, f"성립하지 않는 줄: {slip.text}"), note=found.note, working=Working((slip,))
        )
    if found.rule:
        verdict: Verdict = "wrong" if found.rule in step.mistakes else "partial"
        return Judgement(verdict, found.rule, evidence=(*evidence, f"증명의 흐름: {found.rule}"))
    if not (waiting := outline.next_part(done | found.gained)):
        return Judgement("correct", evidence=(*evidence, "증명의 모든 부분을 마침"))
    evidence.append(f"남은 첫 부분: {waiting.title or waiting.id}")
    if new or found.reached:
        reached = found.reached and _as_typed(found.reached)
        return Judgement("partial", evidence=tuple(evidence), note=found.note, reached=reached)
    is_repeated = bool(found.gained) and not found.note
    return Judgement(
        "unclear", evidence=tuple(evidence), note="그 부분은 이미 마쳤어요." if is_repeated else found.note
    )


def _as_typed(link: str) -> str:
    link = re.sub(r"\((\w+!|\([^()]+\)!)\)", r"\1", link)
    return link.replace(" DOTS ", "…").replace("DOTS", "…").replace("LHS", "(좌변)").replace("RHS", "(우변)").strip()
