"""Ways of answering that mean something only in the light of the question."""

import re

from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.word_answers import words_of
from tutor.korean.ordinals import ORDINALS
from tutor.korean.rules import any_with, rewritten
from tutor.korean.sentences import last_question
from tutor.notation import Direction, plain

_TABLE = "in_context"
_ROW = r"[-0-9./√]+(?:[ ,]+[-0-9./√]+)+"
_ROWS = re.compile(rf"(?<![^\s=]){_ROW}(?: *\r?\n *{_ROW})+")
_NUMBERED = re.compile(r"(?<![가-힣])제 ?([0-9]+) ?[가-힣]+?(?=[은는이가을를과와]?(?![가-힣]))")
_PAIR = re.compile(r"\((-?[0-9.]+), ?(-?[0-9.]+)\)|(?<![-0-9.])([0-9.]+)-([0-9.]+)(?![-0-9.])")


def in_context(message: str, question: Question) -> str:
    """The message with such phrases spelt out as mathematics."""
    if question.shape is Shape.LIST:
        if isinstance(question.expected, Direction):
            return rewritten(_TABLE, message, ["direction"])
        if any(isinstance(entry, tuple) for entry in question.expected):
            message = rewritten(_TABLE, message, ["matrix"])
            return _ROWS.sub(lambda rows: f"[{'; '.join(rows[0].splitlines())}]", message)
        return _pairs_as_arrows(rewritten(_TABLE, _numbered_names_as_places(message, question), ["list"]), question)
    if question.period_letter:
        return rewritten(_TABLE, message, ["general solution"])
    if question.shape is not Shape.SCALAR:
        return message
    if "수렴" in message or words_of(question):
        message = rewritten(_TABLE, message, ["limit"])
    if question.asks("factor"):
        message = rewritten(_TABLE, message, ["factor"])
    return _nouns_as_variables(message, question)


def confines_its_letter(message: str) -> bool:
    """Whether the n of a general solution is said to be something other than any integer: "(n은 자연수)"."""
    return bool(any_with(_TABLE, "not any integer").search(message))


def _nouns_as_variables(message: str, question: Question) -> str:
    """Where the lesson's words make 거리 another name for W1, "거리의 K배" is a formula."""
    for noun, variable in question.nouns.items():
        if noun in message:
            word = re.escape(noun)
            before, after = (any_with(_TABLE, f"{side} a variable").pattern for side in ("before", "after"))
            message = re.sub(rf"{word}(?={after})", variable, message)
            message = re.sub(rf"({before}){word}", rf"\g<1>{variable}", message)
    return message


def _numbered_names_as_places(message: str, question: Question) -> str:
    """Asked for 제2항 and 제5항, a student's "제5항은" names the second entry and offers no 5."""
    numbers = _NUMBERED.findall(last_question(question.ask)) if "제" in message else []
    places = dict(zip(numbers, ORDINALS, strict=False)) if len(numbers) == len(question.expected) else {}
    return _NUMBERED.sub(lambda name: places.get(name[1], name[0]), message) if places else message


def _pairs_as_arrows(message: str, question: Question) -> str:
    """Reads "0-1, 3-2" and "(0,1), (3,2)" as "0→1, 3→2" if the pairs start with just what the question lists."""
    starts = sorted(pair[1] or pair[3] for pair in _PAIR.finditer(message))
    if len(starts) < 2 or starts != sorted(map(plain, question.keys)):
        return message
    return _PAIR.sub(lambda pair: f"{pair[1] or pair[3]}→{pair[2] or pair[4]}", message)
