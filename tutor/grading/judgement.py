"""What the grader concludes about one message."""

from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

if TYPE_CHECKING:
    from tutor.korean.requests import Request
    from tutor.notation import Value

Verdict = Literal["correct", "partial", "wrong", "help", "unclear"]
VERDICT_NAMES = {
    "correct": "정답",
    "partial": "부분 정답",
    "wrong": "오답",
    "help": "도움 요청",
    "unclear": "알 수 없는 답",
}


@dataclass(frozen=True, slots=True)
class Judgement:
    verdict: Verdict
    rule: str | None = None
    """The id of the step's `mistakes`, `partial` or `also` entry that fired."""
    reading: str | None = None
    """How the message was read, as plain text."""
    evidence: tuple[str, ...] = ()
    """The rules and computations behind the verdict, in Korean. For teachers only: it may hold the answer."""
    note: str | None = None
    """What the student should hear about the answer's form (a wrong unit, too few digits, where a formula
    broke off, several guesses), as Markdown in 해요체. It never holds the answer."""
    value: "Value | None" = None
    """The mathematical value that the student asserted."""
    rounded: bool = False
    """The value was accepted as a rounding of the exact answer."""
    covered: frozenset[str] = frozenset()
    """The ideas, choices or parts of the answer that the student has given so far, earlier messages included."""
    request: "Request | None" = None
    """What a `help` message asks for."""
    unread: bool = False
    """It is an attempt on the topic of an explanation, and holds words that could not be read."""
    ruled: bool = False
    """One of the step's `rulings` decided."""

    @property
    def misconception(self) -> str | None:
        return self.rule if self.verdict == "wrong" else None
