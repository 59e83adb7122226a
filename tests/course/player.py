"""Scripted exchanges, and how to play one through any client.

An exchange runs from a lesson's first question to its last. What the student should hear is plain Korean with no
formula or emphasis, so it reads the same as Markdown, as terminal text and in a page.
"""

from collections.abc import Callable
from dataclasses import dataclass, field
from pathlib import Path

import yaml

FOLDER = Path(__file__).parent / "exchanges"
EXCHANGES = sorted(path.stem for path in FOLDER.glob("*.yaml"))


@dataclass(frozen=True)
class Line:
    step: str
    student: str
    verdict: str | None = None
    """None for a prediction."""
    misconception: str | None = None
    hears: list[str] = field(default_factory=list)
    """Parts of the reply, in order."""


@dataclass(frozen=True)
class Reply:
    text: str
    """Everything said in answer to one line."""
    seen: dict = field(default_factory=dict)
    """Whichever of the line's `step`, `verdict` and `misconception` this client can observe."""


def load(lesson: str) -> list[Line]:
    lines = yaml.load((FOLDER / f"{lesson}.yaml").read_text(encoding="utf-8"), yaml.BaseLoader)
    return [Line(**line) for line in lines]


def play(lesson: str, send: Callable[[str], Reply]) -> None:
    """Send each line to a conversation that has just started, and check its reply."""
    for line in load(lesson):
        reply = send(line.student)
        expected = {key: getattr(line, key) for key in reply.seen}
        assert reply.seen == expected, f"{line.student!r}: {reply.seen} is not {expected}\n{reply.text}"
        _assert_in_order(line.hears, reply.text)


def assert_transcript(lesson: str, transcript: str) -> None:
    """Check the whole output of a client that was given all the lines at once."""
    _assert_in_order([part for line in load(lesson) for part in line.hears], transcript)


def _assert_in_order(parts: list[str], text: str) -> None:
    # Clients wrap lines where they like.
    rest = "".join(text.split())
    for part in parts:
        _, found, rest = rest.partition("".join(part.split()))
        assert found, f"{part!r} was not said, or not in its place:\n{text}"
