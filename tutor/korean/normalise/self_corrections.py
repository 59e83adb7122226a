"""Separates a student's last word from what they took back, and from their remarks on their own answer."""

from typing import NamedTuple

from tutor.korean.rules import any_with

_TABLE = "self_corrections"


class Correction(NamedTuple):
    withdrawn: str
    """What the student has called mistaken."""
    kept: str


def last_word(text: str) -> Correction:
    """Split normalised text at its last self-correction. "(1,3,6)도" after a pause adds to the answer instead."""
    text, withdrawn = any_with(_TABLE, "remark").sub(" ", text).strip(), ""
    rejections = list(any_with(_TABLE, "rejection").finditer(text))
    if len(rejections) > 1 and not _says_something(text[rejections[-1].end() :]):
        rejections.pop()  # a closing "아니네요" only repeats the earlier rejection
    for rejection in rejections[-1:]:
        if rejection.start() > 0 or _says_something(text[rejection.end() :]):
            withdrawn, text = text[: rejection.start()], text[rejection.end() :]
    for pause in list(any_with(_TABLE, "second thought").finditer(text))[-1:]:
        if _says_something(text[pause.end() :]) and not any_with(_TABLE, "addition").match(text, pause.end()):
            text = text[pause.end() :]
    return Correction(withdrawn, text)


def _says_something(text: str) -> bool:
    return bool(text.strip(" .,!?~요ㅋㅎㅠㅜ"))
