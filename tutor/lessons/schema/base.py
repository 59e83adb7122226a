"""What every part of the lesson format shares: the base model and the kinds of text.

The loader hands over every YAML scalar as the text that was typed, so `1.10` and `no` arrive unchanged.
Field descriptions are Korean because editors show them to teachers.
"""

from dataclasses import dataclass
from typing import Annotated, Any, Literal, TypeVar

from pydantic import BaseModel, BeforeValidator, ConfigDict, StringConstraints, WithJsonSchema

T = TypeVar("T")


class Model(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid", coerce_numbers_to_str=True, defer_build=True)


@dataclass(frozen=True)
class Role:
    """Marks what a string holds, so that `check` can walk a lesson without listing its fields again."""

    name: Literal["expression", "text", "phrase"]


def _list_as_text(value: Any) -> Any:
    return f"[{', '.join(str(_list_as_text(item)) for item in value)}]" if isinstance(value, list) else value


def _as_list(value: Any) -> Any:
    return value if isinstance(value, list | tuple) else [value]


_SCALAR = WithJsonSchema({"type": ["string", "number", "boolean"]})

Id = Annotated[str, StringConstraints(pattern=r"^[0-9A-Za-z가-힣][0-9A-Za-z가-힣_-]*$", max_length=64)]
Name = Annotated[str, StringConstraints(pattern=r"^[^\W\d]\w*$", max_length=64)]
"""A name that expressions can use."""
Plain = Annotated[str, _SCALAR]
Expression = Annotated[
    str,
    Role("expression"),
    BeforeValidator(_list_as_text),
    WithJsonSchema({"type": ["string", "number", "boolean", "array"]}),
]
"""Maths in the authors' grammar. A YAML list is read as a list of values."""
Text = Annotated[str, StringConstraints(min_length=1), Role("text"), _SCALAR]
"""Markdown with `$LaTeX$` and `<<placeholders>>`."""
Phrase = Annotated[str, StringConstraints(min_length=1), Role("phrase"), _SCALAR]
"""A short statement that a student's prose is matched against."""


class _OneOrMore:
    """Lets an author leave out the list around a single item."""

    def __get_pydantic_core_schema__(self, source: Any, handler: Any) -> Any:
        return BeforeValidator(_as_list).__get_pydantic_core_schema__(source, handler)

    def __get_pydantic_json_schema__(self, schema: Any, handler: Any) -> Any:
        several = handler(schema)
        return {"anyOf": [several, several["items"]]}


Several = Annotated[tuple[T, ...], _OneOrMore()]
