"""Everything that is wrong with a lesson, found before a student meets it."""

from collections.abc import Iterable, Iterator
from pathlib import Path

from tutor.authoring.checks.answers import check_answer, check_clashes, check_examples
from tutor.authoring.checks.leaks import check_leaks
from tutor.authoring.checks.punctuation import check_punctuation
from tutor.authoring.checks.rehearsal import rehearse
from tutor.authoring.checks.review import Review
from tutor.authoring.checks.structure import check_structure
from tutor.authoring.checks.values import (
    asked_steps,
    check_figures,
    check_passages,
    check_problem,
    check_unused_quantities,
    computing,
)
from tutor.authoring.checks.wording import check_wording, without_placeholders
from tutor.lessons.bundle import Bundle, model_of
from tutor.lessons.content import DRAFT, Content, declared_id, yaml_files
from tutor.lessons.diagnostics import Diagnostic, LessonError
from tutor.lessons.document import KeyPath, normalise
from tutor.lessons.fields import strings
from tutor.lessons.loading import Source, read, salvage
from tutor.lessons.scope import Scope, scope_for
from tutor.lessons.variants import has_variants, variants
from tutor.render import formula_errors

VARIANTS = 60
"""A lesson with more is checked on a seeded sample of this many."""
REHEARSALS = 2


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def check_text(text: str, content: Content | None = None, quick: bool = False) -> list[Diagnostic]:
    """Checks a draft. `quick`, for use while typing, tries only the default givens and draws no figure."""
    return check_source(Source(DRAFT, normalise(text)), content or Content(), quick)


def check_source(source: Source, content: Content, quick: bool = False) -> list[Diagnostic]:
    try:
        files = content.files_for(source)
    except LessonError as error:
        return list(error.diagnostics)
    parts = {role: salvage(file, model_of(role)) for role, file in files.items()}
    found = [fault for document, _ in parts.values() for fault in document.faults]
    models = {role: model for role, (_, model) in parts.items() if model is not None}
    if models.keys() == files.keys():
        review = Review(Bundle.from_models(files, models), {role: document for role, (document, _) in parts.items()})
        check_punctuation(review)
        check_structure(review, content.ids())
        check_wording(review, scope_for(review.bundle))
        _try_variants(review, quick)
        found += review.findings.values()
    return sorted(set(found))


def _try_variants(review: Review, quick: bool) -> None:
    bundle, tried, admitted = review.bundle, 0, 0
    ever_asked: set[KeyPath] = set()
    for tried, givens in enumerate(variants(bundle, 1 if quick else VARIANTS), 1):
        scope, is_default = scope_for(bundle, givens), tried == 1
        changed = [
            f"{name} = {value}" for name, value in givens.items() if value != bundle.problem.givens[name].default
        ]
        review.circumstance = f"[{', '.join(changed)}일 때] " if changed else ""
        if not check_problem(review, scope) and is_default:
            fix = "기본값(default)이나 조건을 고쳐 주세요."
            review.warn(("problem", "require"), "variants", "기본값이 require의 조건을 채우지 못해요.", fix)
        asked = asked_steps(review, scope)
        ever_asked.update(asked)
        check_passages(review, scope, asked)
        if review.is_exhausted:
            return
        if not check_clashes(review, scope, asked, is_default) and not is_default:
            continue
        admitted += 1
        if is_default:
            check_unused_quantities(review, scope)
        for path, step in asked.items():
            with computing(review, path):
                check_answer(review, scope, path, step, is_default)
                if is_default:
                    check_examples(review, scope, path, step)
                check_leaks(review, scope, path, step, is_default)
        if not quick:
            check_figures(review, scope, asked)
            _rehearse(review, scope, admitted <= REHEARSALS, any(not step.side for step in asked.values()))
    review.circumstance = ""
    if not quick:
        _check_coverage(review, ever_asked, tried, admitted)


def _rehearse(review: Review, scope: Scope, is_due: bool, has_questions: bool) -> None:
    if review.broken:
        return
    if not has_questions:
        review.error(("steps",), "dead-end", "물을 단계가 하나도 없어요.", "단계의 when을 확인해 주세요.")
    elif is_due:
        rehearse(review, scope)


def _check_coverage(review: Review, ever_asked: set[KeyPath], tried: int, admitted: int) -> None:
    if has_variants(review.bundle) and admitted == 1:
        message = "기본값 말고는 낼 수 있는 숫자가 없어요."
        review.warn(("problem", "givens"), "variants", message, "variants를 늘리거나 require를 느슨하게 해 주세요.")
    for path, step in review.steps.items():
        if step.when and path not in ever_asked and (*path, "when") not in review.broken:
            report = review.error if tried < VARIANTS else review.warn
            message = f"시험한 숫자 {tried}벌 어디에서도 이 조건이 맞지 않아서 '{step.id}' 단계를 묻지 않아요."
            report((*path, "when"), "unreachable", message, "조건을 고치거나 조건에 맞는 variants를 더해 주세요.")


def check_folder(folder: Path, content: Content) -> Iterator[Diagnostic]:
    """Every lesson, problem and vocabulary file of one of the content's folders. A diagnostic may come twice."""
    for part, index in (("dialogues", "lessons"), ("problems", "problems"), ("vocabulary", None)):
        claims: dict[str, Path] = {}
        for path in yaml_files(folder / part):
            try:
                source = read(path)
                if part == "dialogues":
                    yield from check_source(source, content)
                else:
                    yield from _check_alone(source, "problem" if index else path.stem)
            except LessonError as error:
                yield from error.diagnostics
                continue
            name = declared_id(path) if index else path.stem
            if (other := claims.setdefault(name, path)) != path:
                line = next((n for n, text in enumerate(source.text.split("\n"), 1) if text.startswith("id:")), 1)
                message = f"'{name}' 이름을 {other.name} 파일도 쓰고 있어요."
                yield Diagnostic(source.file, line, 1, "duplicate-id", message, "한쪽의 id를 바꿔 주세요.")


def _check_alone(source: Source, role: str) -> Iterator[Diagnostic]:
    if role not in ("problem", "glossary", "lexicon"):
        fix = "vocabulary/에는 glossary.yaml과 lexicon.yaml만 둘 수 있어요."
        yield Diagnostic(source.file, 1, 1, "file", "이 파일은 읽지 않아요.", fix, "warning")
        return
    document, model = salvage(source, model_of(role))
    yield from document.faults
    for path, kind, text in strings(model):
        for broken in formula_errors(without_placeholders(text)) if kind == "text" else ():
            at = document.find(path)[0].start
            yield document.report(
                at, "latex", f"수식을 그릴 수 없어요. {broken.message}", "철자와 { }, $의 짝을 봐 주세요."
            )
