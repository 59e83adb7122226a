"""New lesson files."""

import json
from importlib.resources import files
from pathlib import Path

from tutor.authoring.editing import with_id
from tutor.authoring.json_schema import json_schema

SCHEMA_FILE = "lesson.schema.json"


def starter(lesson_id: str) -> str:
    """A small working lesson whose comments explain it."""
    return with_id(files(__package__).joinpath("starter.yaml").read_text(encoding="utf-8"), lesson_id)


def schema_text(kind: str = "lesson") -> str:
    return json.dumps(json_schema(kind), ensure_ascii=False, indent=2) + "\n"


def write_lesson(folder: Path, lesson_id: str, text: str) -> Path:
    """Writes a lesson, and the JSON Schema that it points editors to. An existing lesson raises `FileExistsError`."""
    path = folder / "dialogues" / f"{lesson_id}.yaml"
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("x", encoding="utf-8") as stream:
        stream.write(f"# yaml-language-server: $schema=../{SCHEMA_FILE}\n{text}")
    (folder / SCHEMA_FILE).write_text(schema_text(), encoding="utf-8")
    return path
