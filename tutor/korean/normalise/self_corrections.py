"""Separates a student's last word from what they took back, and from their remarks on their own answer."""

import re
from typing import NamedTuple

_END = "(?![가-힣])"
_NO_AFTER_ALL = rf"아니(?:다|네요?|지|구나|군요?|었네요?|아니){_END}"
_OH = r"(?<![가-힣])(?:아+|앗|어|엇|헉|엥)[\s,.!]{0,5}"
_REJECTION = re.compile(
    "|".join(
        [
            rf"(?:{_OH}|(?<=[.?!,]) ?|(?<=요) ){_NO_AFTER_ALL}",
            rf"(?<![가-힣])(?:아+|앗)[\s,.!]{{1,5}}(?:아닌가|아님|아니){_END}",
            rf"(?:(?<=[.?!요,]) ?|(?<=[아어라져다나]) (?=아니 ))(?:아니|아냐|아니야|아니고){_END}",
            # "뛸 줄 알았는데", "1인가 했는데"
            r"(?:(?:줄|[다라]고|거라) ?(?:알았|생각했|봤|착각했)|[것거] ?같았"
            r"|(?:[가나까지려]|거니) ?(?:했|싶었)|려고 ?했)"
            rf"(?:는데|지만|더니|으나|다가)(?:[\s,.]{{0,5}}{_NO_AFTER_ALL})?",
            r"(?:(?<=처음엔 )|(?<=처음에는 )).{0,40}?[았었였했](?:는데|지만)",
            rf"(?<![가-힣])(?:(?:취소|정정)[가-힣]*|(?:반대|거꾸로)(?:다|네요?|구나|였네|였다){_END})",
            r"[.요다임] ?[이가] 아니라|잘못 ?(?:봤|말했|생각했|썼|읽었|쳤)[가-힣]*|(?:착각했|헷갈렸)[가-힣]*",
        ]
    )
)
_SECOND_THOUGHT = re.compile(
    r"잠깐만?|잠시만|잠만|(?:다시 ?)?생각(?:해 ?보니|하니)까?|다시 ?보니까?|(?<![가-힣])아 맞다"
)
_ADDITION = re.compile(r"[^가-힣]*[가-힣]{0,4}도 ")
_REMARK = re.compile(
    "|".join(
        [
            r"(?:(?:네|넵|예|ㅇㅇ)[ ,]{0,2})?(?:알겠습니다|알겠어요|이해했[가-힣]+|감사[가-힣]*)(?=[.!,~]|$)",
            r"(?:이거|이건|저) ?(?:알아요|알아|앎|쉽네요|쉬워요)(?![가-힣])",
            r"(?:확실|자신)(?:하진|하지는?|치는?|[은이]) ?(?:않|없)[가-힣]*",
            r"(?:^|(?<=[.!?,] ))(?:틀릴 수도 있|틀렸을 수도 있|찍[어었는자])[가-힣]*",
            r"(?:아니면|아님) ?말[고구]요?|(?<=[요다.] )이상입니다|(?:제|내) ?생각[엔에은]는?",
        ]
    )
)


class Correction(NamedTuple):
    withdrawn: str
    """What the student has called mistaken."""
    kept: str


def last_word(text: str) -> Correction:
    """Split normalised text at its last self-correction. "(1,3,6)도" after a pause adds to the answer instead."""
    text, withdrawn = _REMARK.sub(" ", text).strip(), ""
    rejections = list(_REJECTION.finditer(text))
    if len(rejections) > 1 and not _says_something(text[rejections[-1].end() :]):
        rejections.pop()  # a closing "아니네요" only repeats the earlier rejection
    for rejection in rejections[-1:]:
        if rejection.start() > 0 or _says_something(text[rejection.end() :]):
            withdrawn, text = text[: rejection.start()], text[rejection.end() :]
    for pause in list(_SECOND_THOUGHT.finditer(text))[-1:]:
        if _says_something(text[pause.end() :]) and not _ADDITION.match(text, pause.end()):
            text = text[pause.end() :]
    return Correction(withdrawn, text)


def _says_something(text: str) -> bool:
    return bool(text.strip(" .,!?~요ㅋㅎㅠㅜ"))
