"""Line editing on a terminal: Hangul-wide cursor moves, history, completion and a status line."""

from collections.abc import Iterator, Mapping, Sequence

from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import InMemoryHistory
from prompt_toolkit.styles import Style
from rich.cells import cell_len

from tutor.terminal.ui.control_characters import printable
from tutor.terminal.ui.screen import gutter

_PROMPT = gutter("student", "›")
_STYLE = Style.from_dict({"prompt": "bold ansigreen", "bottom-toolbar": "noreverse ansibrightblack"})


class LineCompleter(Completer):
    """Completes a line word by word. English aliases wait for their first letter."""

    def __init__(self, completions: Mapping[str, str]) -> None:
        self._completions = completions

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        typed = document.text_before_cursor
        if not (typed.startswith(("/", "#")) or complete_event.completion_requested):
            return
        for line, meaning in self._completions.items():
            alias = line.startswith("/") and line.isascii()
            next_word = line.startswith(typed) and " " not in line[len(typed) :].strip()
            if next_word and line != typed and not (alias and len(typed) < 2):
                yield Completion(printable(line), -len(typed), display_meta=printable(meaning))


def edit_line(history: Sequence[str], status: str, completions: Mapping[str, str], draft: str) -> str:
    session: PromptSession[str] = PromptSession(
        [("class:prompt", _PROMPT)],
        history=InMemoryHistory(history),
        completer=LineCompleter(completions),
        bottom_toolbar=printable(status) or None,
        prompt_continuation=" " * cell_len(_PROMPT),
        reserve_space_for_menu=6,
        style=_STYLE,
    )
    return session.prompt(default=draft)
