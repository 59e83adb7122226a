"""From a file's bytes to a validated model."""

from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from typing import Generic, TypeVar

import yaml
from charset_normalizer import from_bytes
from pydantic import ValidationError

from tutor.lessons.diagnostics import Diagnostic, LessonError
from tutor.lessons.document import MAX_CHARACTERS, Document, normalise, parse, too_large
from tutor.lessons.schema_base import Model

M = TypeVar("M", bound=Model)
MAX_BYTES = 4 * MAX_CHARACTERS


@dataclass(frozen=True)
class Source:
    """A YAML text, and the name that diagnostics call it by."""

    file: str
    text: str


@dataclass(frozen=True)
class Loaded(Generic[M]):
    document: Document
    model: M


def decode(data: bytes, file: str) -> str:
    """The text of a file saved as UTF-8, UTF-16 or CP949."""
    if len(data) > MAX_BYTES:
        raise LessonError([too_large(file)])
    match = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp949"], threshold=10).best()
    if match is None:
        raise LessonError([Diagnostic(file, 1, 1, "encoding", "글자를 읽을 수 없어요.", "UTF-8로 다시 저장해 주세요.")])
    return normalise(str(match))


def read(path: Path) -> Source:
    try:
        with path.open("rb") as stream:
            return Source(str(path), decode(stream.read(MAX_BYTES + 1), str(path)))
    except OSError as error:
        fault = Diagnostic(
            str(path), 1, 1, "file", "파일을 열 수 없어요.", "파일이 있는지와 읽기 권한을 확인해 주세요."
        )
        raise LessonError([fault]) from error


def load(source: Source, model: type[M]) -> Loaded[M]:
    try:
        document = parse(source.text, source.file)
        return Loaded(document, model.model_validate(document.root.value))
    except (yaml.YAMLError, ValidationError) as error:
        raise LessonError([Diagnostic(source.file, 1, 1, "syntax", str(error), "")]) from error


load = lru_cache(maxsize=64)(load)
