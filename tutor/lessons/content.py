"""Finds lessons, problems, vocabulary and images in the shipped course and in teachers' folders."""

import json
import re
from collections.abc import Iterable, Mapping
from contextlib import suppress
from copy import copy
from functools import cached_property, lru_cache
from pathlib import Path

import yaml

from tutor.lessons.bundle import Bundle
from tutor.lessons.diagnostics import Diagnostic, LessonError, did_you_mean
from tutor.lessons.images import references
from tutor.lessons.images.files import MAX_IMAGES, among_uploads, locate, read_image, usable_name
from tutor.lessons.images.references import ImageError
from tutor.lessons.schema.fields import strings
from tutor.lessons.schema.lesson import Lesson
from tutor.lessons.subjects import SHIPPED
from tutor.lessons.yaml.document import normalise, parse
from tutor.lessons.yaml.loading import Source, load_partial, read

DRAFT = "lesson.yaml"
_ID_LINE = re.compile("^id:.*", re.MULTILINE)


def yaml_files(folder: Path) -> list[Path]:
    """Leaves out the hidden and lock files that editors put beside a file."""
    paths = sorted(folder.iterdir()) if folder.is_dir() else []
    return [path for path in paths if path.suffix.lower() in (".yaml", ".yml") and path.name[0] not in ".~#"]


def _stamp(path: Path) -> tuple[int, ...]:
    with suppress(OSError):
        status = path.stat()
        return status.st_mtime_ns, status.st_ctime_ns, status.st_size
    return ()


def _declared_id(text: str) -> str | None:
    """Reads only the line that holds the id where it can, so that it is quick and a broken file keeps its id."""
    line = _ID_LINE.search(text)
    with suppress(yaml.YAMLError, UnicodeError, LessonError):
        declared = parse(line[0] if line else text, "").root.children.get("id")
        if declared and isinstance(declared.value, str):
            return declared.value
    return None


def declared_id(path: Path) -> str:
    """The id that a file gives itself, or else its name."""
    with suppress(LessonError):
        if declared := _declared_id(read(path).text):
            return declared
    return normalise(path.stem)


@lru_cache(maxsize=4096)
def _digest(image: Path, stamp: tuple[int, ...]) -> str:
    return references.digest_of(read_image(image))


def image_names(lesson: Source) -> list[str]:
    """The names of the images that a lesson's text shows, as far as it loads. `check` reports those left out."""
    names: dict[str, None] = {}
    for _, role, text in strings(load_partial(lesson, Lesson)[1]) if "![" in lesson.text else ():
        for image in references.find(text) if role == "text" else ():
            with suppress(ImageError):
                names[usable_name(image)] = None
    return list(names)[:MAX_IMAGES]


def _located(lesson: Path, name: str) -> Path | None:
    with suppress(ImageError):
        return locate(lesson, name)
    return None


class Content:
    """The shipped course with teachers' folders over it: of two lessons or problems with one id, the later wins.

    Files are listed once, so make a new `Content` when `stamp()` has changed.
    """

    def __init__(self, folders: Iterable[Path | str] = ()) -> None:
        self.folders = (SHIPPED, *(Path(folder) for folder in folders if Path(folder).resolve() != SHIPPED))
        self.published: tuple[str, ...] = ()
        """Lessons that a draft may name as prerequisites, whether or not they are in a file."""
        self.uploads: Mapping[str, str] = {}
        """The images that a draft may show: digests by name."""

    def with_uploads(self, uploads: Mapping[str, str]) -> "Content":
        content = copy(self)
        content.uploads = uploads
        return content

    def beside(self, published: Iterable[str]) -> "Content":
        content = copy(self)
        content.published = tuple(published)
        return content

    def ids(self) -> list[str]:
        """Every lesson's id, broken lessons included, without loading them."""
        return list(self.lessons)

    def bundle(self, lesson_id: str) -> Bundle:
        """Raises `KeyError` for an unknown id."""
        return Bundle.assemble(self.files_for(read(self.lessons[normalise(lesson_id)])))

    def bundles(self) -> list[Bundle]:
        """Every lesson in course order. Raises `LessonError` if any is broken."""
        bundles, faults = self.load()
        if faults:
            raise LessonError(faults)
        return bundles

    def load(self) -> tuple[list[Bundle], list[Diagnostic]]:
        """The lessons that load, in course order, and what is wrong with the others."""
        bundles, faults = [], set[Diagnostic]()
        for lesson_id in self.lessons:
            try:
                bundles.append(self.bundle(lesson_id))
            except LessonError as error:
                faults.update(error.diagnostics)
        return sorted(bundles, key=lambda bundle: (bundle.lesson.order, bundle.lesson.id)), sorted(faults)

    def draft(self, text: str) -> Bundle:
        """A lesson that is in no file, with this content's problems and vocabulary."""
        return Bundle.assemble(self.files_for(Source(DRAFT, normalise(text))))

    def stamp(self) -> tuple[object, ...]:
        """Changes whenever a file is saved, added or removed."""
        parts = [folder / part for folder in self.folders for part in ("dialogues", "problems", "vocabulary")]
        texts = [path for part in parts for path in yaml_files(part)]
        images = [path or _located(*wanted) for wanted, path in self._image_files.items()]
        return tuple((path, _stamp(path)) for path in (*texts, *images) if path)

    def files_for(self, lesson: Source) -> dict[str, Source]:
        """The sources of a lesson's bundle, by role."""
        files = {"lesson": lesson, **self.vocabulary}
        document, model = load_partial(lesson, Lesson)
        if model and isinstance(name := model.problem, str):
            if name not in self.problems:
                otherwise = f"problems/{name}.yaml을 만들거나 문제를 여기에 바로 적어 주세요."
                at, fix = document.root.children["problem"].start, did_you_mean(name, self.problems, otherwise)
                fault = document.report(at, "unknown-id", f"'{name}' 문제를 찾을 수 없어요.", fix)
                raise LessonError([*document.faults, fault])
            files["problem"] = read(self.problems[name])
        digests = {}
        for image in image_names(lesson):
            with suppress(ImageError):
                digests[image] = self.image_digest(lesson.file, image)
        if digests:
            files["images"] = Source("images", json.dumps({"digests": digests}, ensure_ascii=False))
        return files

    def image_digest(self, lesson_file: str, name: str) -> str:
        """Raises `ImageError` if there is no such image."""
        if lesson_file == DRAFT:
            return among_uploads(self.uploads, name)
        return _digest(path := locate(Path(lesson_file), name), _stamp(path))

    def encoded_image(self, lesson_file: str, name: str, digest: str | None = None) -> bytes:
        """A lesson file's image as students get it. With `digest`, a file that has changed since is refused."""
        from tutor.lessons.images.encoding import encode_file

        path = locate(Path(lesson_file), name)
        try:
            return encode_file(path, digest or self.image_digest(lesson_file, name))
        except ImageError as error:
            raise ImageError(f"'{name}': {error.message}", error.fix) from error

    @cached_property
    def _image_files(self) -> dict[tuple[Path, str], Path | None]:
        """Where each image that a lesson names was found, by the lesson's file and the name."""
        found: dict[tuple[Path, str], Path | None] = {}
        for lesson in self.lessons.values():
            with suppress(LessonError):
                found |= {(lesson, name): _located(lesson, name) for name in image_names(read(lesson))}
        return found

    @cached_property
    def lessons(self) -> dict[str, Path]:
        return self._index("dialogues")

    @cached_property
    def problems(self) -> dict[str, Path]:
        return self._index("problems")

    @cached_property
    def vocabulary(self) -> dict[str, Source]:
        return {
            f"{path.stem}.{layer}": read(path)
            for layer, folder in enumerate(self.folders)
            for path in yaml_files(folder / "vocabulary")
            if path.stem in ("glossary", "lexicon")
        }

    def _index(self, part: str) -> dict[str, Path]:
        """Where two files of a folder claim one id, the one that is named after it wins."""
        index: dict[str, Path] = {}
        for folder in self.folders:
            claims = [(declared_id(path), path) for path in yaml_files(folder / part)]
            index.update(claims)
            index.update((name, path) for name, path in claims if name == normalise(path.stem))
        return index
