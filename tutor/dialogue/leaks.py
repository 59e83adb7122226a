"""Whether an answer to a student's question would give away one of the lesson's own. `check` asks the same."""

import re
from collections.abc import Sequence
from contextlib import suppress
from functools import lru_cache

from tutor.dialogue.mentions import Mention, is_same, mentions_in
from tutor.grading import judge
from tutor.grading.step_givens import narrowed
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import Keywords, Rarity, joined, keywords_of
from tutor.lessons.notes import applicable
from tutor.lessons.quantities.keys import key_value
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Speech, Step
from tutor.notation import NotationError, Value, Word, is_number, to_float
from tutor.render.text import inline_text

_SENTENCE_END = re.compile(r"(?<=[가-힣][.?!])\s+")
_SMALL = 10
"""A half, or a whole number up to this, turns up by chance, so it gives nothing away by itself."""
_NEAR_TOPIC, _ON_TOPIC, _MOST = 0.2, 0.5, 0.8
"""Shares of a question's or an answer's words that a text holds."""


def spoken(scope: Scope, speech: Speech) -> list[str]:
    """The tutor's own lines among a speech, with their numbers filled in."""
    texts = (line if isinstance(line, str) else line.text if scope.allows(line.when) else None for line in speech)
    return [words for text in texts if text and (words := scope.fill(text))]


def sentences_of(text: str) -> list[str]:
    return _SENTENCE_END.split(text)


def leaked_step(scope: Scope, pending: Sequence[Step], text: str, topic: str = "") -> Step | None:
    """The last of these steps whose answer the text tells. The first of them is the open question.

    `topic` is what the text is about, where it does not say so itself.
    """
    return next((step for step in reversed(pending) if _tells(scope, step.id, text, topic, step is pending[0])), None)


def safe_sentences(scope: Scope, pending: Sequence[Step], text: str, topic: str = "") -> str:
    """The text without the sentences that tell an answer."""
    return " ".join(each for each in sentences_of(text) if not leaked_step(scope, pending, each, topic))


@lru_cache(maxsize=8192)
def _tells(scope: Scope, step_id: str, text: str, topic: str, is_open: bool) -> bool:
    step = scope.bundle.lesson.by_id[step_id]
    if step.ideas:
        return _tells_ideas(scope, step, text, topic, is_open)
    if step.predict or step.kind == "proof":
        return False
    statements = [sentence for sentence in sentences_of(text) if not sentence.endswith("?")]
    if step.kind == "maths":
        return any(_tells_value(scope, step, sentence, topic, is_open) for sentence in statements)
    is_near = (
        _closeness(scope, step, topic, text) >= _ON_TOPIC
    )  # The whole has been read already, unlike its sentences.
    return is_near and any(_tells_choice(scope, step, sentence, topic) for sentence in statements)


def _tells_value(scope: Scope, step: Step, sentence: str, topic: str, is_open: bool) -> bool:
    answer = key_value(scope, step)
    if isinstance(answer, Word):
        is_about = answer.name in sentence and _closeness(scope, step, topic, sentence) >= _ON_TOPIC
        return is_about and judge(scope, step, inline_text(sentence)).verdict == "correct"
    found = [mention for mention in mentions_in(sentence) if is_same(answer, mention)]
    if not found or any(mention.declared for mention in found):
        return bool(found)
    closeness = _closeness(scope, step, topic, sentence)
    if _is_small(answer) or any(is_same(answer, seen) for seen in _shown_before(scope, step.id)):
        return any(mention.stated for mention in found) and closeness >= _ON_TOPIC
    return is_open or closeness >= _NEAR_TOPIC


def _tells_choice(scope: Scope, step: Step, sentence: str, topic: str) -> bool:
    """Whether a sentence is about the question, and would pass as the right answer to it."""
    if step.kind == "yes-no":
        is_about = _closeness(scope, step, sentence) >= _ON_TOPIC
    else:
        labels = (_read(scope, step.choices[key].label) for key in step.right_choices)
        is_named = all(_rarity(scope).share(label, (_read(scope, sentence), 1)) >= _MOST for label in labels)
        is_about = is_named and _closeness(scope, step, topic, sentence) >= _ON_TOPIC
    return is_about and judge(scope, step, inline_text(sentence)).verdict == "correct"


def _tells_ideas(scope: Scope, step: Step, text: str, topic: str, is_open: bool) -> bool:
    """Whether a text holds most of the words of each idea that an explanation needs, and would pass as one."""
    from tutor.grading.prose.facts import knowledge_for  # A lesson's opening does without the graders.

    known = knowledge_for(narrowed(scope, step), step)
    if any(fact.says in text for facts in known.facts.values() for fact in facts):
        return True
    if not (is_open or _closeness(scope, step, topic, text) >= _ON_TOPIC):
        return False
    words = _read(scope, text)
    wordings = (
        [_read(scope, each) for each in (idea.label, *idea.means, *known.forms[key])]
        for key, idea in step.ideas.items()
    )
    held = (
        any(
            len(each.telling) > (1 if is_open else 2) and _rarity(scope).share(each, (words, 1)) >= _MOST
            for each in idea
        )
        for idea in wordings
    )
    return (all if step.need == "all" else any)(held) and judge(scope, step, inline_text(text)).verdict == "correct"


def _is_small(answer: Value) -> bool:
    with suppress(NotationError):
        return is_number(answer) and abs(value := to_float(answer)) <= _SMALL and (value.is_integer() or value == 0.5)
    return False


@lru_cache(maxsize=4096)
def _shown_before(scope: Scope, step_id: str) -> tuple[Mention, ...]:
    """The values that the lesson itself mentions before the step is answered."""
    lesson = scope.bundle.lesson
    lines = [lesson.statement or "", *lesson.intro]
    for step in applicable(scope, lesson.steps):
        if not step.side:
            lines += [*step.say, step.ask]
            if any(member.id == step_id for member in step.family()):
                break
            lines += [*step.explain, *step.then]
    return tuple(mention for line in spoken(scope, tuple(lines)) for mention in mentions_in(line))


def _closeness(scope: Scope, step: Step, *texts: str) -> float:
    """The share of the words of the step's question that the texts hold, or of its title if nearly all."""
    held, title = [(_read(scope, text), 1) for text in texts], _read(scope, step.title or "")
    of_title = _rarity(scope).share(title, *held) if len(title.telling) > 1 else 0
    return of_title if of_title >= _MOST else _rarity(scope).share(_subject_of(scope, step.id), *held)


@lru_cache(maxsize=1024)
def _subject_of(scope: Scope, step_id: str) -> Keywords:
    step = scope.bundle.lesson.by_id[step_id]
    return joined([_read(scope, sentences_of(scope.fill(step.ask))[-1]), _read(scope, step.title or "")])


def _read(scope: Scope, text: str) -> Keywords:
    return keywords_of(scope.fill(text), thesaurus_for(scope.bundle))


@lru_cache(maxsize=256)
def _rarity(scope: Scope) -> Rarity:
    return Rarity(_read(scope, step.ask) for step in applicable(scope, scope.bundle.lesson.steps))
