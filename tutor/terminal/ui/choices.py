"""Picking choices by number. A pick always has a mark (`#2`, `2번`, `②`), since a bare number may be an answer."""

import re
import unicodedata
from collections.abc import Sequence

from tutor.dialogue import CHOICE_SEPARATOR
from tutor.render.text import inline_text

_PICKS = re.compile(r"(?=.*[#번])(?:#? ?\d{1,3}(?!\d)(?: ?번)?[ ,]*)+")
_BARE = re.compile(r"\d{1,2}(?:[ ,]+\d{1,2})*")
_CIRCLED = {ord("①") + index: f"#{index + 1} " for index in range(20)}


def picked_numbers(text: str) -> list[int]:
    """The numbers in a message that is nothing but marked picks."""
    text = " ".join(unicodedata.normalize("NFKC", text.translate(_CIRCLED)).split())
    return _numbers(text) if len(text) < 100 and _PICKS.fullmatch(text) else []


def unmarked_numbers(text: str, labels: Sequence[str]) -> list[int]:
    """The choices that bare numbers might have been meant to pick."""
    numbers = _numbers(text) if _BARE.fullmatch(text) else []
    return numbers if all(1 <= number <= len(labels) for number in numbers) else []


def label_typed(text: str, labels: Sequence[str]) -> str | None:
    """The label, as its button would send it, that reads on the screen as `text`."""
    return next((label for label in labels if inline_text(label) == text), None)


def as_message(numbers: Sequence[int], labels: Sequence[str]) -> str:
    return CHOICE_SEPARATOR.join(labels[number - 1] for number in numbers)


def as_read(text: str, labels: Sequence[str]) -> str:
    """A student's message as they saw it: picked labels are Markdown, and all else is literal."""
    parts = [text] if text in labels else text.split(CHOICE_SEPARATOR)
    return CHOICE_SEPARATOR.join(map(inline_text, parts)) if all(part in labels for part in parts) else text


def _numbers(text: str) -> list[int]:
    return list(dict.fromkeys(map(int, re.findall(r"\d+", text))))
