"""`mundap schema`: the JSON Schema of a kind of file."""

from typing import Annotated, Literal

import typer


def schema(
    kind: Annotated[
        Literal["lesson", "problem", "glossary", "lexicon"],
        typer.Argument(
            metavar="[KIND]", help="파일의 종류예요. lesson(기본), problem, glossary, lexicon 가운데 하나예요."
        ),
    ] = "lesson",
) -> None:
    """편집기의 자동 완성에 쓰는 JSON Schema를 내보내요."""
    from tutor.authoring.scaffold import schema_text

    print(schema_text(kind), end="")
