"""The format of a figure: controls that a student moves, and plots of quantities that follow them."""

from typing import Literal, Self

from pydantic import Field, model_validator

from tutor.lessons.schema.base import Expression, Id, Model, Name, Plain, Several, Text

Tone = Literal["blue", "orange", "green", "red", "grey"]
SHAPES = ("curve", "line", "dots", "bars", "arrows", "shade", "vertical", "horizontal")


class Control(Model):
    """A slider, unless `points` or `formula` is given. Its key names the value that it sets."""

    label: Text = Field(description="조절기 이름")
    start: Expression | None = Field(None, description="처음 값. 없으면 같은 이름의 주어진 값")
    low: Expression | None = Field(None, alias="from", description="가장 작은 값")
    high: Expression | None = Field(None, alias="to", description="가장 큰 값")
    step: Expression | None = Field(None, description="한 칸의 크기")
    points: Expression | None = Field(None, description="높이를 끌어서 정할 점들의 가로 위치")
    names: tuple[Text, ...] = Field((), description="점마다 붙일 이름")
    formula: Name | None = Field(None, description="학생이 써 넣을 식의 변수")
    answers: Id | None = Field(None, description="이 값을 답으로 낼 수 있는 단계")

    @property
    def kind(self) -> Literal["slider", "points", "formula"]:
        return "formula" if self.formula else "points" if self.points else "slider"

    @model_validator(mode="after")
    def _has_range(self) -> Self:
        if self.kind != "formula" and (self.low is None or self.high is None):
            raise ValueError("조절기에는 from과 to로 범위를 적어 주세요.")
        return self


class Axis(Model):
    name: Name = Field("x", description="curve의 식에서 가로축을 가리키는 변수")
    label: Text | None = Field(None, description="축 이름")
    low: Expression | None = Field(None, alias="from", description="축의 시작. 없으면 그림에 맞춰요")
    high: Expression | None = Field(None, alias="to", description="축의 끝. 없으면 그림에 맞춰요")
    names: tuple[Plain, ...] = Field((), description="가로축의 1, 2, 3, … 자리에 눈금 대신 적을 이름")


class Layer(Model):
    curve: Expression | None = Field(None, description="가로축 변수의 식을 곡선으로")
    line: Expression | None = Field(None, description="점 (x, y)의 목록을 이은 선으로")
    dots: Expression | None = Field(None, description="점 (x, y)의 목록을 점으로")
    bars: Expression | None = Field(None, description="점 (x, y)의 목록을 막대로")
    arrows: Expression | None = Field(None, description="(출발, 도착, 양)의 목록을 가로축 위의 화살표로")
    shade: Expression | None = Field(None, description="가로축의 구간을 음영으로")
    vertical: Expression | None = Field(None, description="이 x에 세로선")
    horizontal: Expression | None = Field(None, description="이 y에 가로선")
    label: Text | None = Field(None, description="범례에 쓸 이름")
    color: Tone | None = Field(None, description="색")
    dashed: bool = Field(False, description="점선으로 그려요")
    after: Id | None = Field(None, description="이 단계를 마친 뒤에만 그려요")

    @property
    def shape(self) -> tuple[str, str]:
        """Which of `SHAPES` this layer draws, and its expression."""
        return next((shape, value) for shape in SHAPES if (value := getattr(self, shape)) is not None)

    @model_validator(mode="after")
    def _has_one_shape(self) -> Self:
        if sum(getattr(self, shape) is not None for shape in SHAPES) != 1:
            raise ValueError(f"{', '.join(SHAPES)} 가운데 하나만 적어 주세요.")
        return self


class Plot(Model):
    x: Axis = Field(default_factory=Axis, description="가로축")
    y: Axis = Field(default_factory=Axis, description="세로축")
    draw: Several[Layer] = Field(description="그릴 것")


class Note(Model):
    text: Text = Field(description="그림 아래에 보여 줄 글")
    when: Expression | None = Field(None, description="이 조건이 맞을 때만 보여요")
    after: Id | None = Field(None, description="이 단계를 마친 뒤에만 보여요")


class Figure(Model):
    title: Text = Field(description="그림 제목")
    alt: Text = Field(description="그림을 볼 수 없는 학생을 위한 설명")
    controls: dict[Name, Control] = Field({}, description="학생이 움직이는 값")
    quantities: dict[Name, Expression] = Field({}, description="이 그림에서만 쓰는 양")
    plots: Several[Plot] = Field(description="그래프")
    notes: Several[Text | Note] = Field((), description="그림 아래의 글")
