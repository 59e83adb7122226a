"""Maths steps whose answer is a word, such as 발산, or is a word for some givens and a number for others."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import lru_cache
from itertools import pairwise

from tutor.grading.judgement import Judgement
from tutor.grading.maths.mentions import Kind, Mention, mentions_in
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.rules import Case
from tutor.grading.maths.topic import About, senses_of
from tutor.grading.maths.values import Answer, answers_of
from tutor.grading.prose import judge_prose, match_rule
from tutor.grading.vocabulary import prose_of, thesaurus_for
from tutor.korean.reader import Message, read_message, read_words
from tutor.lessons.quantities.answer_words import CONVERGES, DIVERGES, LIMIT_WORDS, OSCILLATES, word_named
from tutor.lessons.schema.lesson import Step
from tutor.notation import Match, Node, NotationError, Op, Value, Word, compare, free_names, walk
from tutor.notation.tree import INFINITY, op

_ENDLESS = (INFINITY, op("neg", INFINITY), float("inf"), float("-inf"))
_ONLY_THE_WORD = "덧붙인 값은 제가 확인할 수 없어요. 값은 빼고 낱말로만 답해 줄래요?"
_NOBODY = "＿"
"""A choice that no message names or rules out, so that to deny a word is not to give another."""


@lru_cache(2048)
def words_of(question: Question) -> tuple[Word, ...]:
    """The words that the step takes for answers: its own, and those of limits if it speaks of or computes one."""
    step, scope = question.step, question.scope
    if question.shape is not Shape.SCALAR:
        return ()
    trees = list(_expressions(question))
    named = {name for tree in trees for name in free_names(tree) if not scope.defines(name)}
    is_limit = not named.isdisjoint(LIMIT_WORDS) or any(_is_limit(part) for tree in trees for part in walk(tree))
    return tuple(map(word_named, dict.fromkeys((*step.answer_words, *(LIMIT_WORDS if is_limit else ())))))


def _expressions(question: Question) -> Iterator[Node]:
    """The step's answers, and the quantities that they use."""
    step, scope = question.step, question.scope
    problem = scope.bundle.problem
    for text in (step.answer or "", *(text for rule in step.rules.values() for text in rule.answer)):
        yield (tree := scope.parse(text))
        used = free_names(tree).union(*map(scope.needed_by, free_names(tree)))
        yield from (scope.parse(problem.quantities[name]) for name in used & problem.quantities.keys())
        yield from (scope.parse(scope.givens[name]) for name in used & scope.givens.keys())


def _is_limit(node: Node) -> bool:
    return isinstance(node, Op) and (node.head == "limit" or (node.head == "sum" and node.args[-1] == INFINITY))


def with_words(by_value: Judgement, text: str, question: Question) -> Judgement:
    """Revises the judgement on a message's value by the words that it gives. Both must agree to earn praise."""
    scope, covered, expected = question.scope, by_value.covered, question.expected
    message = read_message(text, lambda: thesaurus_for(scope.bundle), question.expecting)
    word = None if message.bare else _asserted(text, message, question)
    if word is None and not any(each.name in text for each in words_of(question)):
        if _is_more_exact(by_value.value, expected) and not by_value.rule:
            return _ask_back(by_value, "낱말로 답하지 않음", "수렴하는지 발산하는지를 낱말로 답해 주세요.")
        return by_value
    if by_value.verdict != "correct" and (named := match_rule(scope, question.step, text)) and named.misconception:
        return replace(named, covered=covered)
    if any(clause.guess for clause in message.clauses):
        return _ask_back(by_value, "서로 다른 답을 여럿 냄", "답이 여러 개로 보여요. 하나만 골라 답해 주세요.")
    if word is None:
        if by_value.value is not None and not _denies(by_value.value, message):
            return by_value if not _is_more_exact(by_value.value, expected) else _which_word(by_value, message)
        return _which_word(by_value, message)
    offered = [by_value.value] if by_value.verdict == "correct" else _values_offered(by_value, message, question)
    if not all(_is_kind_of(value, word) for value in offered):
        return _ask_back(by_value, "값과 낱말이 어긋남", "서로 다른 답이 섞여 있는 것 같아요. 하나만 골라 답해 주세요.")
    if by_value.value is not None and word != expected and (offered or by_value.rule):
        return by_value
    judgement = _judge_word(word, question, covered)
    if judgement.verdict != "correct" or not (offered and _names_a_value(message, question)):
        return judgement
    outcomes = list(_authors_outcomes(word, question))
    if any(compare(outcome, by_value.value) is Match.SAME for outcome in outcomes):
        return judgement
    if by_value.value == INFINITY and not outcomes:  # what most series do that are only said to diverge
        return replace(judgement, note="덧붙인 값은 제가 확인하지 않았어요.")
    return _ask_back(by_value, "낱말은 맞지만 덧붙인 값을 확인할 수 없음", _ONLY_THE_WORD)


def _authors_outcomes(word: Word, question: Question) -> Iterator[Value]:
    """What the solution and the right examples say that it converges or diverges to."""
    scope, step = question.scope, question.step
    for line in map(scope.fill, (*prose_of(step.explain), *step.examples.get("correct", ()))):
        if OSCILLATES.name in line:
            yield OSCILLATES
        message = read_message(line, lambda: thesaurus_for(scope.bundle), question.expecting)
        for mention in mentions_in(message, question):
            if mention.kind is Kind.VALUE and _is_outcome(mention, word, message):
                with suppress(NotationError):
                    yield from (answer.value for answer in answers_of(mention.trees, question))


def _is_outcome(mention: Mention, word: Word, message: Message) -> bool:
    """The 2 of "2로 수렴해요" and of "합은 2예요", but not of "공비가 2라서" or "일반항이 0으로 가요"."""
    value, *following = message.words[mention.place : mention.place + 2]
    leads_to_it = value.is_result and any(other.lemma.startswith(word.name) for other in following)
    return mention.frame == "stated" and (leads_to_it or _is_of_the_limit(mention))


def _is_of_the_limit(mention: Mention) -> bool:
    """Whether it is said of 극한값 or 합, and not of some other thing's, such as 일반항의 극한."""
    return len(mention.subject) == 1 and mention.subject[0].means("극한", "더하다")


def _judge_word(word: Word, question: Question, covered: frozenset[str]) -> Judgement:
    expected = question.expected
    judgement = Case(question, Answer(word, word), covered).judge()
    if judgement.rule or judgement.verdict == "correct":
        return judgement
    if word == DIVERGES and _is_kind_of(expected, word):
        return replace(judgement, verdict="correct", note=None, evidence=(f"읽은 답: {word.name}", "정답이 발산함"))
    if word == CONVERGES and _is_kind_of(expected, word):
        note = "수렴하는 것은 맞아요. 어떤 값으로 수렴하는지도 구해 볼까요?"
        return replace(judgement, verdict="partial", note=note, evidence=("수렴한다고만 하고 값이 없음",))
    if _is_more_exact(word, expected):
        return _ask_back(judgement, "어떻게 발산하는지는 알 수 없음", "수렴하는지 발산하는지를 낱말로 답해 주세요.")
    return replace(judgement, verdict="wrong", note=None)


def _is_kind_of(value: Value, word: Word) -> bool:
    """∞, −∞ and 진동 are ways to diverge, and any other value is a way to converge."""
    if word == DIVERGES:
        return value in (word, OSCILLATES, *_ENDLESS)
    return value == word or (word == CONVERGES and not isinstance(value, Word) and value not in _ENDLESS)


def _is_more_exact(value: Value, expected: Value) -> bool:
    """Whether it says more than the key does, like ∞ for 발산, and so can be neither confirmed nor refuted."""
    return value is not None and isinstance(expected, Word) and value != expected and _is_kind_of(value, expected)


def _asserted(text: str, message: Message, question: Question) -> Word | None:
    """The word that the message stands behind, read as the name of a choice would be."""
    possible = tuple(word.name for word in words_of(question) if _may_name(word, text, message, question))
    if not possible or (len(text.split()) > 2 and text in question.ask):
        return None
    picked = judge_prose(question.scope, _as_choice_step(question, possible), text)
    picks = {Word(name) for name in picked.covered}
    if OSCILLATES.name in text and DIVERGES.name in text:  # "진동하면서 발산해요" gives one answer
        parts = [name for name in possible if name != DIVERGES.name], [n for n in possible if n != OSCILLATES.name]
        both = [judge_prose(question.scope, _as_choice_step(question, tuple(part)), text).covered for part in parts]
        if both == [{OSCILLATES.name}, {DIVERGES.name}]:
            return DIVERGES if question.expected == DIVERGES else OSCILLATES
    return picks.pop() if len(picks) == 1 else None


def _may_name(word: Word, text: str, message: Message, question: Question) -> bool:
    """By itself or by a synonym, but the lexicon's 무한 for 발산 and 다가가다 for 수렴 are too loose here."""
    if word.name in text or word.name in LIMIT_WORDS:
        return word.name in text and not _is_only_spoken_of(word, message)
    own = read_words(word.name, thesaurus_for(question.scope.bundle))
    return not senses_of(own).isdisjoint(senses_of(message.words))


def _is_only_spoken_of(word: Word, message: Message) -> bool:
    """Whether it is the topic of a remark, as in "발산은 틀린 답", or an everyday verb with an object."""
    uses = [(before, used) for before, used in pairwise([None, *message.words]) if used and used.lemma == word.name]
    return bool(uses) and all(used.role == "topic" or (before and before.role == "object") for before, used in uses)


@lru_cache(2048)
def _as_choice_step(question: Question, names: tuple[str, ...]) -> Step:
    choices = [*names, _NOBODY, _NOBODY * 2]
    return Step.model_validate({"id": question.step.id, "ask": "무엇인가요?", "predict": True, "choices": choices})


def _values_offered(by_value: Judgement, message: Message, question: Question) -> list[Value]:
    """The message's value, unless it is said of something else or given as a reason: "공비가 2라서 발산해요"."""
    if by_value.value is None:
        return []
    return [by_value.value] if by_value.value in _ENDLESS or _names_a_value(message, question) else []


def _names_a_value(message: Message, question: Question) -> bool:
    values = (mention for mention in mentions_in(message, question) if mention.kind is Kind.VALUE)
    return any(
        mention.frame not in ("reason", "denied", "condition", "topic") and _may_be_the_answer(mention, question)
        for mention in values
    )


def _may_be_the_answer(mention: Mention, question: Question) -> bool:
    if not (mention.subject or mention.working) or _is_of_the_limit(mention):
        return True
    is_about_it = mention.about is About.ASKED or (mention.about is About.NOTHING and not mention.working)
    return is_about_it and not question.repeats(mention.trees[0])


def _denies(value: Value, message: Message) -> bool:
    """Whether the message holds a word that is at odds with its value: "2인데 수렴은 안 해요"."""
    return any(
        _is_kind_of(value, Word(name)) == word.denied
        for word in message.words
        for name in LIMIT_WORDS
        if word.lemma in (name, f"{name}하다") and (name != OSCILLATES.name or not word.denied)
    )


def _which_word(by_value: Judgement, message: Message) -> Judgement:
    if any(word.denied for word in message.words):
        return _ask_back(by_value, "아닌 것만 말함", "그렇다면 답은 무엇인가요? 맞다고 생각하는 답을 적어 주세요.")
    return _ask_back(by_value, "답으로 내세운 낱말을 찾지 못함", None)


def _ask_back(judgement: Judgement, reason: str, note: str | None) -> Judgement:
    return Judgement("unclear", evidence=(reason,), note=note, covered=judgement.covered)
