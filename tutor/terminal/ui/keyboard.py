"""Reads the student's lines, from a terminal or from a pipe."""

from collections.abc import Iterable, Mapping
from typing import IO, Protocol

from tutor.dialogue import Message
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.yaml.loading import decode
from tutor.terminal.ui.control_characters import printable
from tutor.terminal.ui.piped_lines import byte_lines
from tutor.terminal.ui.screen import Screen

Completions = Mapping[str, str]
"""Lines that can be completed, each with a word on what it does."""


class Keyboard(Protocol):
    interactive: bool

    def read(self, *, status: str = "", completions: Completions | None = None, draft: str = "") -> str:
        """The next line. Raises `EOFError` when there is no more."""

    def remember(self, lines: Iterable[str]) -> None:
        """Make these lines the history."""


class TerminalKeyboard:
    """Reads from a terminal. The line editor is loaded only once the first question is on the screen."""

    interactive = True

    def __init__(self, screen: Screen) -> None:
        self._screen = screen
        self._history: list[str] = []

    def read(self, *, status: str = "", completions: Completions | None = None, draft: str = "") -> str:
        from tutor.terminal.ui.line_editor import edit_line

        self._screen.gap()
        line = edit_line(self._history, status, completions or {}, draft)
        if line.strip() and self._history[-1:] != [line]:
            self._history.append(line)
        return line

    def remember(self, lines: Iterable[str]) -> None:
        self._history = list(map(printable, lines))


class PipedKeyboard:
    """Reads a pipe or a file, and repeats each line so that the output is a whole conversation."""

    interactive = False

    def __init__(self, stream: IO[bytes], screen: Screen) -> None:
        self._lines = byte_lines(stream)
        self._screen = screen

    def read(self, *, status: str = "", completions: Completions | None = None, draft: str = "") -> str:
        for data in self._lines:
            try:
                line = decode(data, "입력") if data else ""
            except LessonError as error:
                self._screen.notice(f"한 줄을 읽지 못하고 넘어가요. {error.diagnostics[0].message}")
                continue
            if line.strip():
                self._screen.message(Message("student", line))
            return line
        raise EOFError

    def remember(self, lines: Iterable[str]) -> None:
        """A pipe has no history."""
