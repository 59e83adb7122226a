"""Picking choices by number. A pick always has a mark (`#2`, `2번`, `②`), since a bare number may be an answer."""

import re
from collections.abc import Sequence

from tutor.dialogue import CHOICE_SEPARATOR
from tutor.render.text import inline_text

_BARE = re.compile(r"\d{1,2}(?:[ ,]+\d{1,2})*")


def unmarked_numbers(text: str, labels: Sequence[str]) -> list[int]:
    """The choices that bare numbers might have been meant to pick."""
    numbers = list(dict.fromkeys(map(int, re.findall(r"\d+", text)))) if _BARE.fullmatch(text) else []
    return numbers if all(1 <= number <= len(labels) for number in numbers) else []


def suggestion_number(text: str) -> int | None:
    """The number of the suggested question that `?2` picks."""
    picked = re.fullmatch(r"[?？] ?(\d{1,2})", text)
    return int(picked[1]) if picked else None


def label_typed(text: str, labels: Sequence[str]) -> str | None:
    """The label, as its button would send it, that reads on the screen as `text`."""
    return next((label for label in labels if inline_text(label) == text), None)


def as_read(text: str, labels: Sequence[str]) -> str:
    """A student's message as they saw it: picked labels are Markdown, and all else is literal."""
    parts = [text] if text in labels else text.split(CHOICE_SEPARATOR)
    return CHOICE_SEPARATOR.join(map(inline_text, parts)) if all(part in labels for part in parts) else text
