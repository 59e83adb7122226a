"""Finds what a student asks of the tutor: a hint, the answer, a repeat, a term's meaning, a skip, or "I don't know".

It works on the letters alone, spaces removed, so it never waits for the morphological analyser.
"""

import re
import unicodedata
from dataclasses import dataclass
from typing import Literal, get_args

from tutor.korean import pleas
from tutor.korean.normalise.spelling import without_hesitation

RequestKind = Literal["answer", "skip", "term", "repeat", "hint", "unsure"]
"""From the most specific to the least."""


@dataclass(frozen=True)
class Request:
    kind: RequestKind
    term: str = ""
    """For `term`: the words asked about, without their particle."""
    attempt: str = ""
    """The part of the message that may hold an attempt. Judge it first, and serve the request if it is unclear."""

    @property
    def alone(self) -> bool:
        """Whether the message is nothing but the request."""
        return not self.attempt


_BREAK = re.compile(
    r"(?:[?!~;…\n]|\.(?!\d)|,(?!\s?[-−\d])|[ㅠㅜㅋ]|ㅎㅎ)+\s*"
    r"|(?:(?<=[요죠데듯])|(?<=지만|니다|인가|몰라|모름|몰루|글쎄|겠음|겠다|겠네|겠어))\s+"
)
_FILLER = re.compile(
    r"(?:[아어음흠으엥엇앗헐하휴에오와ㅎㅇㄷ좀요쌤\W]|그러게|그게|근데|그냥|진짜|정말|솔직히|선생님|저기|죄송(?:해|합니다|한데)?|미안|제발|잠깐|잠시만|혹시)*+"
)
_TENTATIVE = re.compile(r"(?:같긴하|나[오왔]|겠)는데$")
_LEADING_CONTEXT = re.compile(
    r"^(?:.*(?:에서|인데) )?(?:(?:근데|그런데|그|저|혹시|쌤|선생님|아|음|여기서|잠깐|그럼) )*"
)
_ABOUT_THE_QUESTION = ("문제", "질문", "이게", "그게", "이거", "그거", "이", "그", "이건")
_SHORT = 3
"""In words. A plea is seldom longer, and an answer that sounds like one seldom shorter."""


def find_request(text: str) -> Request | None:
    """The request in a message, if it has one. Of several, the most specific wins."""
    text = without_hesitation(unicodedata.normalize("NFC", text).strip())
    if text and not text.strip("?？ "):
        return Request("repeat")
    found: list[Request] = []
    others: list[str] = []
    start = 0
    for end, after in [*(mark.span() for mark in _BREAK.finditer(text)), (len(text), len(text))]:
        part = " ".join(text[start:end].split())
        packed = part.lower().replace(" ", "")
        premise = others[-1].rstrip(" ,.") if others else ""
        is_retort = premise.endswith("데") and pleas.RETORT.match(packed)
        if packed and not is_retort and (request := _request_in(part, packed, asked="?" in text[end:after])):
            # "분모가 0이 되는데" only sets the scene for "어떻게 해요?".
            if request.kind != "unsure" and premise.endswith("는데") and not _TENTATIVE.search(premise):
                others.pop()
            found.append(request)
        elif not _FILLER.fullmatch(packed):
            others.append(text[start:after])
        start = after
    if not found:
        return None
    best = min(found, key=lambda request: get_args(RequestKind).index(request.kind))
    attempt = text if any(request.attempt for request in found) else "".join(others).strip()
    return Request(best.kind, best.term, attempt)


def _request_in(part: str, packed: str, asked: bool) -> Request | None:
    """The request in one sentence or clause. It has an `attempt` when the same words could be an answer."""
    if pleas.SKIP.search(packed):
        return Request("skip")
    if pleas.ANSWER.search(packed):
        return Request("answer")
    if term := _term_in(part, asked):
        return Request("repeat") if term in _ABOUT_THE_QUESTION else Request("term", term)
    if pleas.HINT.search(packed):
        return Request("hint")
    if pleas.REPEAT.search(packed):
        return Request("repeat")
    if pleas.UNSURE.search(packed):
        return Request("unsure", attempt=part if pleas.KNOWS_PART.search(packed) else "")
    long = part.count(" ") >= _SHORT - 1
    if pleas.UNSURE_OR_ANSWER.search(packed):
        return Request("unsure", attempt=part if long or any(mark in packed for mark in "지기울고") else "")
    if pleas.TELL_ME.search(packed):
        states = pleas.TELLS_AS_ANSWER.search(packed) or (long and not pleas.TELLS_AS_PLEA.search(packed))
        return Request("hint", attempt=part if states and pleas.TELLS.search(packed) else "")
    return _open_question(part, packed, asked)


def _term_in(part: str, asked: bool) -> str:
    asks = pleas.LOOK_UP.match(part) or pleas.TERM.match(part)
    if not asks and asked and pleas.GUESSED_MEANING.search(part):
        asks = pleas.GUESSED_TERM.match(part)
    return _LEADING_CONTEXT.sub("", asks["term"], count=1).strip("'\"‘’“” ") if asks else ""


def _open_question(part: str, packed: str, asked: bool) -> Request | None:
    """A how or what question that makes no attempt asks for a hint."""
    if pleas.GUESS.search(packed) or pleas.OFF_TOPIC.search(packed):
        return None
    has_question_word = pleas.QUESTION_WORD.search(packed)
    if pleas.HOW_TO.search(packed) or (has_question_word and pleas.QUESTION_ENDING.search(packed)):
        may_state = not asked and packed.endswith(("니까", "지", "거예요", "거임", "거야", "거죠"))
        return Request("hint", attempt=part if may_state else "")
    if asked and has_question_word:
        return Request("hint", attempt="" if packed.endswith(("요", "죠")) and "서요" not in packed else part)
    return Request("hint") if asked and pleas.WHICH_METHOD.search(packed) else None
