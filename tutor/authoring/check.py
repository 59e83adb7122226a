"""Everything that is wrong with a lesson, found before a student meets it.

A full check has two independent halves, the default givens and the variants, so that a folder can use two cores.
"""

from collections.abc import Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext
from functools import partial
from pathlib import Path
from typing import Literal

from tutor.authoring.checks.follow_through import check_follow_through
from tutor.authoring.checks.images import check_images
from tutor.authoring.checks.punctuation import check_punctuation
from tutor.authoring.checks.review import Review
from tutor.authoring.checks.structure import check_structure
from tutor.authoring.checks.trials import try_defaults, try_variants
from tutor.authoring.checks.wording import broken_formula, check_wording, without_placeholders
from tutor.authoring.offers import as_lines, lesson_offers
from tutor.authoring.reading_ahead import reading_ahead
from tutor.lessons.bundle import Bundle, model_of
from tutor.lessons.content import DRAFT, Content, declared_id, yaml_files
from tutor.lessons.diagnostics import Diagnostic, LessonError
from tutor.lessons.quantities.scope import scope_for
from tutor.lessons.schema.fields import strings
from tutor.lessons.subjects import is_shipped
from tutor.lessons.yaml.document import normalise
from tutor.lessons.yaml.loading import Source, load_partial, read
from tutor.runtime.pool import LESSONS

_LESSONS_FOR_TWO_CORES = 4
_HELPER_SECONDS = 45


def has_errors(diagnostics: Iterable[Diagnostic]) -> bool:
    return any(diagnostic.severity == "error" for diagnostic in diagnostics)


def check_text(text: str, content: Content | None = None, quick: bool = False) -> list[Diagnostic]:
    """Checks a draft. `quick`, for use while typing, tries only the default givens and draws no graph."""
    return check_source(Source(DRAFT, normalise(text)), content or Content(), quick)


def check_source(source: Source, content: Content, quick: bool = False) -> list[Diagnostic]:
    if quick:
        return _merge(_check([source], content, "quick"), [])
    return _merge(_check([source], content, "defaults"), _check([source], content, "variants"))


def check_file(path: Path, content: Content) -> list[Diagnostic]:
    """A full check for a process that has just started. The variants go first, since few need the analyser."""
    try:
        review = _open(source := read(path), content, [])
        with reading_ahead(review.bundle) if review else nullcontext():
            on_variants = _check([source], content, "variants")
        return _merge(_check([source], content, "defaults"), on_variants)
    except LessonError as error:
        return list(error.diagnostics)


def check_folder(folder: Path, content: Content, parallel: bool = False) -> list[Diagnostic]:
    """Every lesson, problem and vocabulary file of one of the content's folders. `parallel` may start a process."""
    found: list[Diagnostic] = []
    lessons = _read_part(folder / "dialogues", found)
    for source in _read_part(folder / "problems", found):
        found += _check_alone(source, "problem")
    for source in _read_part(folder / "vocabulary", found):
        if not is_shipped(Path(source.file)):
            found += _check_alone(source, Path(source.file).stem)
    if not parallel or len(lessons) < _LESSONS_FOR_TWO_CORES:
        return _merge(found + _check(lessons, content, "defaults"), _check(lessons, content, "variants"))
    with ThreadPoolExecutor(1) as helper:
        halves = [partial(_check, [lesson], Content(content.folders), "variants") for lesson in lessons]
        jobs = [(half, helper.submit(LESSONS.run, half, _HELPER_SECONDS)) for half in halves]
        found += _check(lessons, content, "defaults")
        on_variants: list[Diagnostic] = []
        for half, job in reversed(jobs):  # This process takes back what the other has not reached or not finished.
            on_variants += half() if job.cancel() or job.exception() else job.result()
    return _merge(found, on_variants)


def require_images(source: Source, content: Content) -> None:
    """Raises `LessonError` for the errors in a lesson's images, without the rest of the check."""
    if review := _open(source, content, []):
        check_images(review, content)
        if has_errors(review.findings.values()):
            raise LessonError(fault for fault in review.findings.values() if fault.severity == "error")


def offer_lines(path: Path, content: Content) -> list[str]:
    """What the subject files offer a lesson's explanation steps, as text to copy. Nothing if it does not load."""
    try:
        bundle = Bundle.assemble(content.files_for(read(path)))
    except LessonError:
        return []
    lines = [line for offers in lesson_offers(bundle) for line in as_lines(offers)]
    return [f"{path}에 더할 만한 것", *lines, ""] if lines else []


def _check(
    lessons: Sequence[Source], content: Content, half: Literal["quick", "defaults", "variants"]
) -> list[Diagnostic]:
    found: list[Diagnostic] = []
    for source in lessons:
        if review := _open(source, content, found):
            check_punctuation(review)
            check_structure(review, dict.fromkeys([*content.ids(), *content.published]))
            if half != "variants":
                check_images(review, content)
            check_wording(review, scope_for(review.bundle))
            check_follow_through(review, scope_for(review.bundle))
            if half == "variants":
                try_variants(review)
            else:
                try_defaults(review, half == "quick")
            found += review.findings.values()
    return found


def _open(source: Source, content: Content, found: list[Diagnostic]) -> Review | None:
    """As much of a lesson as loads. The loader's faults are added to `found`."""
    try:
        files = content.files_for(source)
    except LessonError as error:
        found += error.diagnostics
        return None
    parts = {role: load_partial(file, model_of(role)) for role, file in files.items()}
    found += (fault for document, _ in parts.values() for fault in document.faults)
    models = {role: model for role, (_, model) in parts.items() if model is not None}
    if models.keys() != files.keys():
        return None
    return Review(Bundle.from_models(files, models), {role: document for role, (document, _) in parts.items()})


def _merge(on_defaults: list[Diagnostic], on_variants: list[Diagnostic]) -> list[Diagnostic]:
    """A fault that shows with the default givens is not reported again for a variant."""
    seen = {
        (old.file, old.line, old.column, old.code, severity)
        for old in on_defaults
        for severity in (old.severity, "warning")
    }
    new = (new for new in on_variants if (new.file, new.line, new.column, new.code, new.severity) not in seen)
    return sorted({*on_defaults, *new})


def _read_part(folder: Path, found: list[Diagnostic]) -> list[Source]:
    """The readable files. Unreadable ones, and two that claim one id, are added to `found`."""
    sources: list[Source] = []
    claims: dict[str, Path] = {}
    for path in yaml_files(folder):
        try:
            sources.append(source := read(path))
        except LessonError as error:
            found += error.diagnostics
            continue
        if (other := claims.setdefault(name := declared_id(path), path)) != path:
            line = next((n for n, text in enumerate(source.text.split("\n"), 1) if text.startswith("id:")), 1)
            message = f"'{name}' 이름을 {other.name} 파일도 쓰고 있어요."
            found.append(Diagnostic(source.file, line, 1, "duplicate-id", message, "한쪽의 id를 바꿔 주세요."))
    return sources


def _check_alone(source: Source, role: str) -> Iterator[Diagnostic]:
    if role not in ("problem", "glossary", "lexicon"):
        fix = "vocabulary/에는 glossary.yaml과 lexicon.yaml만 둘 수 있어요."
        yield Diagnostic(source.file, 1, 1, "file", "이 파일은 읽지 않아요.", fix, "warning")
        return
    document, model = load_partial(source, model_of(role))
    yield from document.faults
    for path, kind, text in strings(model):
        if kind == "text" and (broken := broken_formula(without_placeholders(text))):
            yield document.report(document.find(path)[0].start, "latex", *broken[:2])
