"""From a message to a judgement on a maths step."""

import re
from dataclasses import replace

from tutor.effort import expect_slow
from tutor.grading.judgement import Judgement
from tutor.grading.maths import cues
from tutor.grading.maths.assertion import Assertion, asserted
from tutor.grading.maths.lists import entries_in
from tutor.grading.maths.mentions import Kind, Mention, mentions_in
from tutor.grading.maths.piecewise import by_cases
from tutor.grading.maths.question import Question, Shape, question_for
from tutor.grading.maths.rules import Case
from tutor.grading.maths.values import answers_of
from tutor.lessons.schema import Step
from tutor.lessons.scope import Scope
from tutor.notation import Node, NotationError, Op, Sym, free_names, parse, plain
from tutor.notation.tree import CONDITIONS, INFINITY, SEQUENCES, head_of, op
from tutor.notation.words import REALS

QUICK_LENGTH = 160  # a longer message may take more than a few milliseconds
_EXCERPT = 20


def judge_maths(scope: Scope, step: Step, text: str, covered: frozenset[str] = frozenset()) -> Judgement:
    """Where the answer has several readings, the one that does the student most credit is taken, and shown."""
    if len(text) > QUICK_LENGTH:
        expect_slow()
    question = question_for(scope, step)
    try:
        mentions = mentions_in(text, question)
        found = asserted(mentions, question)
        places = None
        if question.shape is Shape.LIST:
            found, places = _gathered(found, mentions, question)
        elif (
            question.shape is Shape.SCALAR and len(mentions) > 3 and (cases := by_cases(mentions, question)) is not None
        ):
            found = Assertion(cases)
        if not found.trees and not found.guesses and (words := _in_words(text, question)):
            found = Assertion([words])
        if not found.trees:
            return replace(_no_answer(found, question), covered=covered)
        judgements = [Case(question, answer, covered, places).judge() for answer in answers_of(found.trees, question)]
    except NotationError as error:
        return Judgement("unclear", evidence=(f"계산하지 못함: {error.message}",), note=error.message, covered=covered)
    best = max(judgements, key=_credit)
    if found.in_passing and best.verdict == "wrong" and not best.rule:
        return replace(_no_answer(Assertion(), question), covered=covered)
    return best


def _credit(judgement: Judgement) -> tuple[int, bool]:
    rank = {"correct": 4, "partial": 3, "wrong": 2 if judgement.rule else 0}.get(judgement.verdict, 1)
    return rank, rank > 2 and not judgement.rounded


def _gathered(found: Assertion, mentions: list[Mention], question: Question) -> tuple[Assertion, list[int] | None]:
    """A list given whole, with any entry corrected afterwards, or else the entries that are scattered in the text."""
    count = len(question.expected)
    entries = entries_in(mentions, question)
    whole = found.trees[0] if found.trees else None
    if isinstance(whole, Op) and whole.head in SEQUENCES and len(whole.args) == count and len(entries.placed) < count:
        if found.mention and found.mention.after is mentions[-1].after or not entries.placed:
            return found, None
        return Assertion([Op("items", tuple(entries.placed.get(i, arg) for i, arg in enumerate(whole.args)))]), None
    if whole and len(mentions) == 1 and (split := _run_together(mentions[0], count)):
        return Assertion([split, whole]), None
    if found.guesses and not entries.placed:
        return found, None
    placed, loose = entries.placed, entries.loose
    if placed and len(loose) >= count:
        placed = dict(enumerate(loose[-count:])) | placed
    elif placed and len(placed) + len(loose) == count:
        placed = dict(zip((i for i in range(count) if i not in placed), loose, strict=True)) | placed
    alike = any(cues.ALL_ALIKE.search(mention.before) for mention in mentions[-1:])
    if alike and found.trees and head_of(whole) not in SEQUENCES and len(placed) < 2:
        return Assertion([Op("items", (tree,) * count) for tree in found.trees]), None
    if placed:
        places = sorted(placed)
        return Assertion([Op("items", tuple(placed[place] for place in places))]), places if len(
            places
        ) < count else None
    return (Assertion([Op("items", tuple(loose))]), None) if len(loose) == count else (found, None)


def _run_together(mention: Mention, count: int) -> Node | None:
    """A list of whole numbers typed as 32/18/32, 0-1-2 or 01234."""
    pieces = list(mention.text) if mention.text.isdigit() and count > 3 else re.split(r"[-/]", mention.text)
    is_list = len(pieces) == count and all(re.fullmatch(r"[0-9]+", piece) for piece in pieces)
    return Op("items", tuple(map(parse, pieces))) if is_list else None


def _in_words(text: str, question: Question) -> Node | None:
    """ "There is none" and "everywhere" are answers too."""
    if cues.NONE_EXISTS.search(text) and question.shape is not Shape.LIST:
        return op("set")
    if question.shape is Shape.SCALAR and cues.UNBOUNDED.search(text):
        return INFINITY
    return REALS if question.shape is Shape.RANGE and cues.EVERYWHERE.search(text) else None


def _no_answer(found: Assertion, question: Question) -> Judgement:
    mention = found.mention
    if found.guesses:
        return Judgement(
            "unclear", evidence=("서로 다른 답을 여럿 냄",), note="답이 여러 개로 보여요. 하나만 골라 답해 주세요."
        )
    if mention is None:
        return Judgement("unclear", evidence=("답으로 내세운 값을 찾지 못함",))
    if mention.kind is Kind.BROKEN:
        return Judgement("unclear", evidence=(f"읽지 못한 식: {mention.text}",), note=_pointing(mention))
    tree = mention.trees[0]
    reading, names = plain(tree), free_names(tree) - question.variables
    if names and names <= question.lesson_variables and head_of(tree) not in CONDITIONS and not question.repeats(tree):
        return Judgement("wrong", reading=reading, evidence=(f"정답에 없는 문자가 들어 있음: {reading}",))
    note = f"{question.shape.value} 답해 주세요."
    if names and question.shape is Shape.SCALAR:
        allowed = ", ".join(plain(name) for name in map(Sym, sorted(question.variables)))
        note = f"문자는 {allowed}만 써서 답해 주세요." if allowed else "문자 없이 값으로 답해 주세요."
    return Judgement("unclear", reading=reading, evidence=(f"묻는 꼴이 아님: {reading}",), note=note)


def _pointing(mention: Mention) -> str:
    """The complaint, with the formula as code and a mark where reading stopped."""
    error = mention.error
    if error is None:
        return "식을 끝까지 읽지 못했어요. 말을 섞지 말고 식만 적어 주세요."
    if error.position is None or error.kind == "limit":
        return error.message
    text = mention.text.replace("`", "'")
    marked = f"{text[: error.position][-_EXCERPT:]}▶{text[error.position :][:_EXCERPT]}"
    message = "읽을 수 없는 기호가 있어요." if "‘" in error.message else error.message
    return f"`{marked}`에서 ▶ 자리를 봐 주세요. {message}"
