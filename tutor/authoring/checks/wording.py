"""Checks on each expression and sentence as it was typed, before anything is computed."""

import re
from collections.abc import Iterator
from functools import lru_cache

from tutor.authoring.checks.review import Passage, Review
from tutor.lessons.images.references import without_images
from tutor.lessons.quantities import placeholders
from tutor.lessons.quantities.library import FIRST_COURSE, LIBRARY
from tutor.lessons.quantities.scope import QuantityError, Scope
from tutor.lessons.schema.figure import GEOMETRY
from tutor.notation import Node, NotationError, Op, Sym, called_names, domain_of, free_names, walk
from tutor.render.markdown import formula_errors

_MATHS = re.compile(r"\$\$?[^$]*\$\$?|`[^`]*`")
_WORDED = "말로 하는 답이라면 choices나 ideas를 쓰거나, 낱말을 answer_words에 적어 주세요."
_STRAY = re.compile(r"<<|\{\{[^{}]+\}\}")
_COMMAND = re.compile(r"\\[A-Za-z]{2,}")


def check_wording(review: Review, scope: Scope) -> None:
    scopes = {
        name: scope.derived({}, dict.fromkeys([*figure.controls, *figure.definitions], "0"))
        for name, figure in review.lesson.figures.items()
    }
    for passage in review.passages:
        if passage.path in review.broken or passage.place[:1] == ("rulings",):
            continue
        here = scopes[str(passage.path[1])] if passage.path[0] == "figures" else scope
        for expression in expressions(passage):
            _check_expression(review, here, passage, expression)
        if passage.role == "text":
            _check_sentence(review, passage)
        elif passage.role == "plain" and any(placeholders.find(passage.text)):
            review.error(
                passage.path, "placeholder", "여기서는 << >>가 값으로 바뀌지 않아요.", "값을 직접 적어 주세요.", "<<"
            )
        elif passage.place[:1] == ("variables",):
            _check_domain(review, passage)


def expressions(passage: Passage) -> Iterator[str]:
    if passage.role in ("text", "phrase"):
        yield from (spot.expression for spot in placeholders.find(passage.text))
    elif passage.role == "expression" and not names_a_choice(passage):
        yield passage.text


def names_a_choice(passage: Passage) -> bool:
    is_answer = passage.place[:1] == ("answer",) or passage.place[2:3] == ("answer",)
    return is_answer and passage.step is not None and passage.step.kind != "maths"


def knows_student(passage: Passage) -> bool:
    """Whether the student's value is at hand where this passage is used."""
    step, place = passage.step, passage.place
    if step is None or step.kind != "maths":
        return False
    if place[0] in ("also", "partial", "mistakes") and place[2] in ("when", "say"):
        rule = step.rules[str(place[1])]
        return bool(rule.answer or rule.when)
    return place[0] in ("accept", "wrong", "if_decimal")


def without_placeholders(text: str, filler: str = " ") -> str:
    pieces, position = [], 0
    for spot in placeholders.find(text):
        pieces += [text[position : spot.start], "{1}" if spot.in_maths else filler]
        position = spot.end
    return "".join(pieces) + text[position:]


@lru_cache(maxsize=1024)
def broken_formula(markdown: str) -> tuple[str, str, str] | None:
    """The message, the fix and the opening of the first formula that can't be drawn. Variants repeat many texts."""
    for latex, cause in formula_errors(markdown):
        fix = "명령의 철자와 { }, $의 짝을 확인해 주세요. 달러 기호 자체는 \\$로 적어요."
        return f"수식을 그릴 수 없어요. {cause}", fix, latex[:8]
    return None


def check_formulas(review: Review, passage: Passage, markdown: str) -> None:
    if broken := broken_formula(markdown):
        review.error(passage.path, "latex", *broken)


def prose_in(markdown: str) -> str:
    """What is left without formulas, code and images."""
    return _MATHS.sub(" ", without_images(markdown))


def _check_sentence(review: Review, passage: Passage) -> None:
    bare = without_placeholders(passage.text, "1")
    check_formulas(review, passage, bare)
    prose = prose_in(bare)
    if passage.path in review.broken:
        return
    if stray := _STRAY.search(prose) or re.search(r"<<\w+>(?!>)", bare):
        fix = "값을 넣을 자리는 <<이름>>처럼 << 와 >> 로 감싸 주세요."
        review.error(passage.path, "placeholder", f"'{stray[0]}' 부분이 값으로 바뀌지 않아요.", fix, stray[0])
    elif command := _COMMAND.search(prose):
        message = f"{command[0]} 명령이 수식 밖에 있어서 글자 그대로 보여요."
        review.warn(passage.path, "latex", message, "수식을 $와 $ 사이에 넣어 주세요.", command[0])


def _check_expression(review: Review, scope: Scope, passage: Passage, expression: str) -> None:
    try:
        tree = scope.parse(expression)
    except QuantityError as error:
        fix = "곱은 *, 거듭제곱은 ^로 적고 괄호의 짝을 맞춰 주세요."
        if passage.place == ("answer",) and re.search("[가-힣]", expression):
            fix = _WORDED
        elif re.search(r"\[.*;.*\]|matrix\}", expression):
            fix = "수업 글에서 행렬은 [[1, 2], [3, 4]]처럼 행마다 대괄호로 묶어 적어 주세요."
        elif ratio := re.fullmatch(r"(\w+) ?: ?(\w+)", expression):
            fix = f"비는 {ratio[1]}/{ratio[2]}처럼 비의 값으로 적어 주세요. 학생은 {expression} 꼴로 답해도 돼요."
        near = expression[error.position :][:8] if error.position is not None else expression
        review.error(passage.path, "expression", f"'{expression[:60]}' 식을 읽을 수 없어요. {error.message}", fix, near)
        return
    for name in sorted(free_names(tree) - _bound_names(tree) - LIBRARY.keys()):
        if scope.defines(name):
            continue
        if name == "student":
            if not knows_student(passage):
                fix = "student는 수나 식으로 답하는 단계의 accept, wrong과 규칙의 when, say에서 써 주세요."
                review.error(passage.path, "unknown-name", "여기서는 학생이 낸 값을 알 수 없어요.", fix, name)
        elif not _is_variable(scope, name) or (tree == Sym(name) and _should_be_a_value(passage, name)):
            problem = review.bundle.problem
            is_called = name in called_names(tree)
            known = LIBRARY.keys() - FIRST_COURSE if is_called else [*problem.givens, *problem.quantities, "student"]
            otherwise = (
                "참고서의 함수 표에서 찾아보세요." if is_called else "problem의 givens나 quantities에 만들어 주세요."
            )
            if passage.place == ("answer",) and re.search("[가-힣]", name):
                otherwise = _WORDED
            elif passage.path[0] == "figures" and passage.path[-1] in GEOMETRY and name.isalpha() and not is_called:
                otherwise = "점이라면 그림의 points에 A, B처럼 대문자 이름으로 만들어 주세요."
            review.unknown(passage.path, name, "이름", known, otherwise)


def _should_be_a_value(passage: Passage, name: str) -> bool:
    return passage.role != "expression" and not (passage.step and name in passage.step.variables)


def _is_variable(scope: Scope, name: str) -> bool:
    try:
        scope.value(name)
    except QuantityError:
        return False
    return True


def _bound_names(tree: Node) -> set[str]:
    """The k of `each(k^2, k, xs)`, and likewise."""
    calls = (node.args for node in walk(tree) if isinstance(node, Op) and node.head in LIBRARY)
    return {args[1].name for args in calls if len(args) > 2 and isinstance(args[1], Sym) and args[1] in walk(args[0])}


def _check_domain(review: Review, passage: Passage) -> None:
    try:
        domain_of(passage.text)
    except NotationError:
        fix = "c > 0, 0 < m < 1, x != 0, 실수, 양수, 정수, 자연수처럼 적어 주세요."
        review.error(passage.path, "expression", f"'{passage.text}' 범위를 읽을 수 없어요.", fix)
