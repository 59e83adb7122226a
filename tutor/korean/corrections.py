"""Separates what a student has taken back from what they said last."""

import re
from typing import NamedTuple

_NO_AFTER_ALL = r"(?:아니(?:다|네요?|지|구나|군요?|었네요?|아니)|아닌가|아님)(?![가-힣])"
_REJECTION = re.compile(
    rf"(?:(?<![가-힣])(?:아+|앗|어|엇|헉|엥)[\s,.!]*|(?<=[.?!])\s*|(?<=요)\s+|^)(?!아님|아닌가){_NO_AFTER_ALL}"
    rf"|(?<![가-힣])(?:아+|앗)[\s,.!]+(?:{_NO_AFTER_ALL}|아니(?![가-힣]))|(?:(?<=[.?!요,])\s*|(?<=[아어라져다나])\s+(?=아니\s))(?:아니|아냐|아니야|아니고)(?![가-힣])"
    rf"|(?:(?:줄|[다라]고|거라)\s*(?:알았|생각했|봤|착각했)|[것거]\s*같았|[가나까지려]\s*(?:했|싶었)|려고\s*했)(?:는데|지만|더니|으나|다가)"
    rf"(?:[\s,.]*{_NO_AFTER_ALL})?"
    r"|(?<=처음엔 ).*?[았었였했](?:는데|지만)|(?<=처음에는 ).*?[았었였했](?:는데|지만)"
    r"|(?<![가-힣])(?:취소|정정)[가-힣]*|(?<![가-힣])(?:반대|거꾸로)(?:다|네|네요|구나|였네|였다)(?![가-힣])"
    r"|(?:[.요다임]|\.\s)\s*[이가]\s아니라|잘못\s*(?:봤|말했|생각했|썼|읽었|쳤)[가-힣]*|(?:착각했|헷갈렸)[가-힣]*"
)
_SECOND_THOUGHT = re.compile(
    r"잠깐만?|잠시만|잠만|(?:다시\s*)?생각(?:해\s*보니|하니)까?|다시\s*보니까?|(?<![가-힣])아\s맞다"
)
_ADDITION = re.compile(r"\W*[^가-힣]*[가-힣]{0,4}도\s")


class Correction(NamedTuple):
    withdrawn: str
    """What the student has called mistaken."""
    kept: str


def last_word(text: str) -> Correction:
    """Split normalised text at its last self-correction. "(1,3,6)도" after a pause adds to the answer instead."""
    withdrawn = ""
    for rejection in list(_REJECTION.finditer(text))[-1:]:
        if rejection.start() or len(rejection[0]) > len("아니었네요"):
            withdrawn, text = text[: rejection.start()] or rejection[0], text[rejection.end() :]
    for pause in list(_SECOND_THOUGHT.finditer(text))[-1:]:
        if text[pause.end() :].strip(" .,!요") and not _ADDITION.match(text, pause.end()):
            text = text[pause.end() :]
    return Correction(withdrawn, text)
