"""From a message to a judgement on a maths step."""

import re
from dataclasses import replace
from fractions import Fraction

from tutor.grading.judgement import Judgement
from tutor.grading.maths.assertion import MAX_RIVALS, Assertion, asserted
from tutor.grading.maths.context import confines_its_letter, in_context
from tutor.grading.maths.linear import size_wanted
from tutor.grading.maths.lists import from_vectors, gathered
from tutor.grading.maths.mentions import Kind, Mention, is_small_talk, mentions_in
from tutor.grading.maths.piecewise import by_cases
from tutor.grading.maths.question import Question, Shape, question_for
from tutor.grading.maths.rules import Case
from tutor.grading.maths.topic import About, topic_of
from tutor.grading.maths.values import answers_of
from tutor.grading.maths.word_answers import with_words, words_of
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.reader import Message, read_message
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step
from tutor.notation import Matrix, Node, NotationError, Num, Sym, evaluate, free_names, plain, to_node
from tutor.notation.parsing.words import REALS
from tutor.notation.tree import CONDITIONS, INFINITY, ZERO, head_of, op
from tutor.notation.units import units_in
from tutor.runtime.effort import expect_slow

QUICK_LENGTH = 160  # a longer message may take more than a few milliseconds
_EXCERPT = 20
_BETWEEN = re.compile(r"\d\S* 사이")
_IN_CASES = re.compile(r"[가-힣](?:면|때는?) [^가-힣]+(?:이?고,? )?[가-힣 ]+(?:면|때는?) [^가-힣]")
_HEARD = ("someone-else-says", "hearsay", "then-made-conditional")


def judge_maths(scope: Scope, step: Step, text: str, covered: frozenset[str] = frozenset()) -> Judgement:
    """Where the answer has several readings, the one that does the student most credit is taken, and shown."""
    if len(text) > QUICK_LENGTH:
        expect_slow()
    question = question_for(scope, step)
    judgement = _by_value(text, question, covered)
    if judgement.verdict == "correct" and question.period_letter and confines_its_letter(text):
        note = "식은 맞아요. 그런데 문자의 범위를 그렇게 잡으면 해가 빠짐없이, 해만 나올까요?"
        return replace(judgement, verdict="partial", rule=None, note=note, evidence=("문자가 모든 정수가 아님",))
    return with_words(judgement, text, question) if words_of(question) else judgement


def _by_value(text: str, question: Question, covered: frozenset[str]) -> Judgement:
    try:
        message = _message(text, question)
        mentions = mentions_in(message, question)
        found, places = _read(message, mentions, question)
        if not found.trees:
            is_between = _BETWEEN.search(text)
            mentioned = () if found.mention or is_between else _mentioned(mentions, question)
            unread = replace(_no_answer(found, question), covered=covered, mentioned=mentioned)
            is_range = question.shape is Shape.SCALAR and is_between
            return replace(unread, note="범위 말고, 질문이 묻는 값 하나를 구해서 보내 주세요.") if is_range else unread
        best, mention = _best_of(found.trees, question, covered, places), found.mention
        if best.verdict == "wrong" and mentions and all(each.ends_a_curve(question) for each in mentions):
            note = "식을 적어 주었네요. 그 식에서 질문이 묻는 값을 구해서 보내 주세요."
            return Judgement("unclear", evidence=("값이 아니라 곡선의 방정식을 적음",), note=note, covered=covered)
        if mention and not best.rule and question.shape is not Shape.LIST and mention.is_of_another_thing(question):
            values = (plain(found.trees[0]),)
            return Judgement("unclear", evidence=("묻지 않은 것의 값을 말함",), covered=covered, mentioned=values)
        if mention and best.verdict == "wrong" and not best.rule:
            is_in_passing = mention.about is About.OTHER or (mention.working and mention.rule == "then-a-remark")
            may_be_cases = question.shape is Shape.SCALAR and question.variables and mention.frame != "decided"
            if may_be_cases and _IN_CASES.search(text):
                note = "경우를 나눠서 봤군요. 두 경우를 한꺼번에 나타내는 식 하나로 적어 볼래요?"
                return Judgement("unclear", evidence=("말로 경우를 나눔",), note=note, covered=covered)
            is_other_quantity = (
                not mention.opens and mention.about is not About.ASKED and _measures_else(mention, question)
            )
            if mention.frame == "reason" or is_other_quantity or (mention.frame == "continued" and is_in_passing):
                return replace(_no_answer(Assertion(), question), covered=covered)
            if mention.is_unasked_multiple(question):
                note = "몇 배인지 말고, 그렇게 해서 나온 값을 적어 주세요."
                return Judgement("unclear", evidence=("값이 아니라 배수를 말함",), note=note, covered=covered)
        others = found.passed_over if best.verdict == "wrong" else found.rivals
        # Neither praise nor blame is safe when a value that was stated as firmly would earn the opposite.
        rivals = (_best_of([rival], question, covered, None).verdict for rival in others)
        if any({best.verdict, rival} == {"correct", "wrong"} for rival in rivals):
            return replace(_no_answer(Assertion(guesses=True), question), covered=covered)
        return replace(best, evidence=(*best.evidence, f"답으로 내세운 곳: {mention.text}")) if mention else best
    except NotationError as error:
        return Judgement("unclear", evidence=(f"계산하지 못함: {error.message}",), note=error.message, covered=covered)


def read_maths(scope: Scope, step: Step, text: str) -> Node | None:
    """The formula that a sentence offers, found without comparing it with the answer."""
    try:
        message = _message(text, question := question_for(scope, step))
        found, _ = _offered(message, mentions_in(message, question), question)
    except NotationError:
        return None
    return found.trees[0] if found.trees else None


def speaks_of_something_else(scope: Scope, step: Step, text: str) -> bool:
    """Whether the value that a sentence ends on is plainly not the one asked for: "분모가 0 아닌가요?"."""
    question = question_for(scope, step)
    values = [mention for mention in mentions_in(_message(text, question), question) if mention.kind is Kind.VALUE]
    return bool(values) and values[-1].is_of_another_thing(question)


def _mentioned(mentions: list[Mention], question: Question) -> tuple[str, ...]:
    """The few values that have the answer's shape, and are neither denied nor said of something else."""
    if question.shape is not Shape.SCALAR:
        mentions = [mention for mention in mentions if mention.is_whole_list(question)]
    is_row = any(mention.link in ("row", "and") and mention.frame != "tentative" for mention in mentions)
    if is_row and not any(mention.link == "or" for mention in mentions):
        return ()
    values = {
        plain(mention.trees[0]): None
        for mention in mentions
        if mention.kind is Kind.VALUE and not (mention.aside or mention.leads_on or question.repeats(mention.trees[0]))
        if mention.rule in _HEARD or _may_be_meant(mention)
        if any(map(str.isascii, mention.text.replace(" ", "")))
    }
    return tuple(values) if len(values) <= MAX_RIVALS else ()


def _measures_else(mention: Mention, question: Question) -> bool:
    """Whether it is a distance, say, where money is asked for."""
    dimensions = {unit.dimension for unit in units_in(mention.trees[0])}
    return bool(dimensions and question.unit and question.unit.dimension not in dimensions)


def _may_be_meant(mention: Mention) -> bool:
    is_about_it = mention.about in (About.NOTHING, About.ASKED) and not is_small_talk(mention)
    return is_about_it and mention.frame not in ("denied", "topic")


def _message(text: str, question: Question) -> Message:
    return read_message(in_context(text, question), lambda: thesaurus_for(question.scope.bundle), question.expecting)


def _offered(message: Message, mentions: list[Mention], question: Question) -> tuple[Assertion, list[int] | None]:
    """What the message asserts and, for some entries of a list, their places."""
    if question.shape is Shape.SCALAR and len(mentions) > 2 and (cases := by_cases(mentions, question)) is not None:
        return Assertion(cases), None
    found = asserted(mentions, question)
    if question.shape is not Shape.LIST:
        return found, None
    found, places = gathered(found, mentions, message, question)
    if isinstance(question.expected, Matrix) and (matrix := from_vectors(message, mentions, question)) is not None:
        return Assertion(matrix), None
    return found, places


def _read(message: Message, mentions: list[Mention], question: Question) -> tuple[Assertion, list[int] | None]:
    found, places = _offered(message, mentions, question)
    if not found.trees and question.step.tolerance and (middle := _between(mentions, question)):
        return Assertion([middle]), None
    is_open = not (found.trees or found.guesses) or (found.mention and found.mention.frame == "reason")
    if is_open and (words := _in_words(message, question)):
        return Assertion([words]), None
    return found, places


def _between(mentions: list[Mention], question: Question) -> Node | None:
    """A rough value may be given as "0.3과 0.4 사이", if both ends are near enough."""
    ends = [m.trees[0] for m in mentions if m.kind is Kind.VALUE and m.frame != "denied"]
    if len(ends) != 2 or any(_best_of([end], question, frozenset(), None).verdict != "correct" for end in ends):
        return None
    return to_node(evaluate(op("/", op("+", *ends), Num(Fraction(2)))))


def _best_of(trees: list[Node], question: Question, covered: frozenset[str], places: list[int] | None) -> Judgement:
    return max((Case(question, answer, covered, places).judge() for answer in answers_of(trees, question)), key=_credit)


def _credit(judgement: Judgement) -> tuple[int, bool]:
    rank = {"correct": 4, "partial": 3, "wrong": 2 if judgement.rule else 0}.get(judgement.verdict, 1)
    return rank, rank > 2 and not judgement.rounded


def _in_words(message: Message, question: Question) -> Node | None:
    """Saying that there is none, that it is unbounded, or that it holds everywhere is an answer too."""
    if message.bare or any(word.denied and word.formula for word in message.words):
        return None
    scalar, known = question.shape is Shape.SCALAR, topic_of(question).knows
    values = {
        "none": op("set"),
        "unbounded": INFINITY if scalar else None,
        "everywhere": REALS if question.shape is Shape.RANGE else None,
        "unchanged": ZERO if scalar and question.asks("change") else None,
    }
    for rule, place in message.tokens.find("worded_values"):
        clause = message.clause_at(place)
        if not clause.disclaimed and all(known(word) or word.is_vague for word in clause.words if word.kind == "noun"):
            return values[rule.effect]
    return None


def _no_answer(found: Assertion, question: Question) -> Judgement:
    mention = found.mention
    if found.guesses:
        return Judgement(
            "unclear",
            evidence=("서로 다른 답을 여럿 냄",),
            note="값이 여러 개 보여요. 풀이 도중의 값이라면 끝까지 계산해서, 답 하나만 보내 주세요.",
        )
    if mention is None:
        return Judgement("unclear", evidence=("답으로 내세운 값을 찾지 못함",))
    if mention.kind is Kind.BROKEN:
        return Judgement("unclear", evidence=(f"읽지 못한 식: {mention.text}",), note=_pointing(mention))
    tree = mention.trees[0]
    reading, names = plain(tree), free_names(tree) - question.variables
    if names and names <= question.lesson_variables and head_of(tree) not in CONDITIONS and not question.repeats(tree):
        return Judgement("wrong", reading=reading, evidence=(f"정답에 없는 문자가 들어 있음: {reading}",))
    note = size_wanted(None, question.expected) or f"{question.shape.value} 답해 주세요."
    if head_of(tree) in CONDITIONS and question.shape is Shape.SCALAR and not question.variables:
        note = "범위나 조건 말고 값 하나로 답해 주세요."
    elif names and question.shape is Shape.SCALAR:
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
