"""The format of a problem: givens, their variants, and quantities computed from them."""

from typing import Annotated, Any, Literal

from pydantic import BeforeValidator, Field

from tutor.lessons.schema.base import Expression, Id, Model, Name, Several


class Given(Model):
    default: Expression = Field(description="기본값")
    variants: tuple[Expression, ...] = Field((), description="새 숫자로 풀 때 고를 수 있는 값")


def _as_given(value: Any) -> Any:
    return value if isinstance(value, dict | Given) else {"default": value}


class Problem(Model):
    format: Literal["1", 1] = Field(1, description="파일 형식의 판")
    id: Id | None = Field(None, description="problems/ 폴더에 따로 둔 문제의 이름")
    givens: dict[Name, Annotated[Given, BeforeValidator(_as_given, json_schema_input_type=Given | Expression)]] = Field(
        {}, description="주어진 값"
    )
    variants: tuple[dict[Name, Expression], ...] = Field((), description="함께 바뀌어야 하는 값의 묶음")
    require: Several[Expression] = Field((), description="새로 뽑은 숫자가 지켜야 하는 조건")
    quantities: dict[Name, Expression] = Field({}, description="주어진 값으로 계산하는 양")
