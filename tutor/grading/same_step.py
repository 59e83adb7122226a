"""A cache key for a step, which is not hashable."""

from dataclasses import dataclass

from tutor.lessons.schema.lesson import Step


@dataclass(frozen=True, slots=True, eq=False)
class SameStep:
    """The cache keeps the step alive, so its id stays its own."""

    step: Step

    def __hash__(self) -> int:
        return id(self.step)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, SameStep) and other.step is self.step
