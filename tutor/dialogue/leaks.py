"""Whether an answer to a student's question would give away one of the lesson's own. `check` asks the same."""

import re
from collections.abc import Iterable
from contextlib import suppress
from functools import lru_cache

from tutor.dialogue.mentions import Mention, is_same, mentions_in
from tutor.grading import judge
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import Rarity, joined, keywords_of
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Speech, Step
from tutor.notation import NotationError, Value, is_number, to_float
from tutor.render.text import inline_text

_SENTENCE_END = re.compile(r"(?<=[가-힣][.?!])\s+")
_SMALL = 10
"""A half, or a whole number up to this, turns up by chance, so it gives nothing away by itself."""
_ON_TOPIC = 0.5
"""The share of a question's words from which a sentence is about that question."""


def spoken(scope: Scope, speech: Speech) -> list[str]:
    """The tutor's own lines among a speech, with their numbers filled in."""
    texts = (
        line if isinstance(line, str) else line.text if not line.when or scope.holds(line.when) else None
        for line in speech
    )
    return [scope.fill(text) for text in texts if text]


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def leaked_step(scope: Scope, pending: Iterable[Step], text: str, topic: str = "") -> Step | None:
    """The first of these steps whose answer the text tells. `topic` is what the text is about, if it does not say."""
    sentences = sentences_of(text)
    return next((step for step in pending if any(_tells(scope, step.id, each, topic) for each in sentences)), None)


def safe_sentences(scope: Scope, pending: Iterable[Step], text: str, topic: str = "") -> str:
    """The text without the sentences that tell an answer."""
    return " ".join(each for each in sentences_of(text) if not leaked_step(scope, pending, each, topic))


@lru_cache(maxsize=30_000)
def _tells(scope: Scope, step_id: str, sentence: str, topic: str) -> bool:
    step = scope.bundle.lesson.by_id[step_id]
    if step.predict or sentence.endswith("?"):
        return False
    if step.kind != "maths":
        is_relevant = _is_about(scope, step, f"{topic} {sentence}") or (
            step.ideas and step.need == "all" and len(step.ideas) > 1
        )
        return bool(is_relevant) and judge(scope, step, inline_text(sentence)).verdict == "correct"
    answer = key_value(scope, step)
    found = [mention for mention in mentions_in(sentence) if is_same(answer, mention)]
    if not found:
        return False
    if any(mention.declared for mention in found):
        return True
    if not _is_small(answer) and not any(is_same(answer, seen) for seen in _shown_before(scope, step_id)):
        return True
    return any(mention.stated for mention in found) and _is_about(scope, step, f"{topic} {sentence}")


def _is_small(answer: Value) -> bool:
    with suppress(NotationError):
        return is_number(answer) and abs(value := to_float(answer)) <= _SMALL and (value.is_integer() or value == 0.5)
    return False


@lru_cache(maxsize=4096)
def _shown_before(scope: Scope, step_id: str) -> tuple[Mention, ...]:
    """The values that the lesson itself mentions before the step is answered."""
    lesson = scope.bundle.lesson
    lines = [lesson.statement or "", *lesson.intro]
    for step in lesson.steps:
        if not step.side and (step.when is None or scope.holds(step.when)):
            lines += [*step.say, step.ask]
            if any(member.id == step_id for member in step.family()):
                break
            lines += [*step.explain, *step.then]
    return tuple(mention for line in spoken(scope, tuple(lines)) for mention in mentions_in(line))


def _is_about(scope: Scope, step: Step, text: str) -> bool:
    """Whether the text holds most of the words of the step's last sentence, or of that and its title."""
    thesaurus = thesaurus_for(scope.bundle)
    words = keywords_of(text, thesaurus)
    question = keywords_of(sentences_of(scope.fill(step.ask))[-1], thesaurus)
    title = keywords_of(scope.fill(step.title or ""), thesaurus)
    rarity = _rarity(scope)
    return rarity.share(joined([question, title]), (words, 1)) >= _ON_TOPIC or (
        len(title.telling) > 1 and rarity.share(title, (words, 1)) > 0.8
    )


@lru_cache(maxsize=256)
def _rarity(scope: Scope) -> Rarity:
    thesaurus = thesaurus_for(scope.bundle)
    return Rarity(keywords_of(scope.fill(step.ask), thesaurus) for step in scope.bundle.lesson.steps)
