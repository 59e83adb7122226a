"""Tells a student's own question from their answer. A message may hold both."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from functools import lru_cache

from tutor.grading.judgement import Judgement
from tutor.grading.numeric_choices import as_number_step
from tutor.korean.questions import MAY_BE_ANSWERS, Sentence, read_sentences
from tutor.korean.requests import find_request
from tutor.lessons.notes import notes_in
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step

Judge = Callable[[str], Judgement]
"""Judges a text as an attempt or a request."""

_MOST_SENTENCES = 10
"""In a longer message no yes-or-no sentence is weighed, as each costs a judgement of all before it."""
_TRUSTED = {"maths": ("correct", "partial"), "explanation": ("correct",)}
"""The verdicts that a yes-or-no question seldom earns by chance, by the kind of step."""
_FEW_WORDS = 6
_TAKES_A_SIDE = ("correct", "wrong")
_PLAIN_PLEAS = ("hint", "help-me")
"""The rows of `requests.yaml` that ask for a hint in so many words."""


def judge_beside_question(
    scope: Scope, step: Step, text: str, covered: frozenset[str], judge: Judge
) -> Judgement | None:
    """The judgement on what a message says beside its question, or None if it asks nothing."""
    if text in noted_questions(scope):
        return Judgement("help", evidence=("수업에 적힌 질문",), covered=covered, question=text)
    step = (as_number_step(scope, step.id) if step.kind == "choice" else None) or step
    sentences = read_sentences(text)
    if guesses := _rival_guesses(sentences, judge):
        note = "답이 여러 개로 읽혀요. 맞다고 생각하는 것 하나만 골라 줄래요?"
        return Judgement("unclear", evidence=("서로 다른 답을 물음",), note=note, covered=covered, mentioned=guesses)
    asking = [place for place in range(len(sentences)) if _asks(scope, step, sentences, place, judge)]
    if not asking:
        return None
    rest = [sentence for place, sentence in enumerate(sentences) if place not in asking]
    attempt = "".join(sentence.text for sentence in rest if not sentence.has_mark("premise")).strip()
    evidence = f"학생의 질문: {sentences[asking[0]].rule}"
    if attempt and _counts(attempt, judgement := judge(attempt), covered):
        # The verdict on the attempt is the reply to "왜 틀렸어요?".
        question = "".join(sentences[place].text for place in asking if sentences[place].kind != "mistake").strip()
        if not question:
            return judgement
        return replace(judgement, question=question, attempt=attempt, evidence=(*judgement.evidence, evidence))
    if all(sentences[place].kind == "mistake" for place in asking):
        insisted = judge("".join(sentence.text for sentence in rest)) if rest else None  # "32잖아요. 왜 틀려요?"
        if insisted and insisted.verdict == "correct":
            return insisted
    return Judgement("help", evidence=(evidence,), covered=covered, question=text)


def asks_something(scope: Scope, text: str) -> bool:
    """Whether a message holds a question, when there is nothing that it could be an answer to."""
    return text in noted_questions(scope) or any(sentence.kind for sentence in read_sentences(text))


def asks_for_a_hint(text: str) -> bool:
    return (request := find_request(text)) is not None and request.rule in _PLAIN_PLEAS


@lru_cache(maxsize=1024)
def noted_questions(scope: Scope) -> frozenset[str]:
    """The questions that the lesson's notes offer, as their buttons send them."""
    return frozenset(scope.fill(note.ask[0]) for _, note in notes_in(scope))


def _rival_guesses(sentences: list[Sentence], judge: Judge) -> tuple[str, ...]:
    """The answers of "3인가요? 4인가요?". Weighed one by one, the right one would pass and the other be a question."""
    asked = [sentence for sentence in sentences[:_MOST_SENTENCES] if sentence.kind in MAY_BE_ANSWERS]
    judged = (judge(sentence.text) for sentence in asked) if len(asked) > 1 and asked[-1] is sentences[-1] else ()
    readings = tuple(dict.fromkeys(each.reading for each in judged if each.reading and each.verdict in _TAKES_A_SIDE))
    return readings if len(readings) > 1 else ()


def _counts(attempt: str, judgement: Judgement, covered: frozenset[str]) -> bool:
    """Whether words beside a question call for a reply of their own. "모르겠어요" or "궁금해요" only leads up to it."""
    if request := judgement.request:
        return request.rule in _PLAIN_PLEAS or request.kind not in ("hint", "unsure", "term", "repeat")
    is_a_try = judgement.value is not None or (judgement.unread and len(attempt.split()) > _FEW_WORDS)
    return judgement.verdict != "unclear" or is_a_try or judgement.covered > covered


def _asks(scope: Scope, step: Step, sentences: list[Sentence], place: int, judge: Judge) -> bool:
    """Whether a sentence is the student's own question, and no hedged answer."""
    sentence, before, after = sentences[place], sentences[:place], sentences[place + 1 :]
    if sentence.kind not in MAY_BE_ANSWERS:
        return sentence.kind is not None
    if len(sentences) > _MOST_SENTENCES:
        return False
    if any(later.kind is None for later in after) and (sentence.kind == "guess" or sentence.has_mark("musing")):
        return False
    about, foreign = _subject_matter(scope, step, sentence.text)
    if not about:
        return False
    alone = judge(sentence.text)
    if any(earlier.kind and earlier.kind not in (*MAY_BE_ANSWERS, "mistake") for earlier in before):
        return True
    has_value = alone.mentioned or alone.verdict not in ("unclear", "help")
    if step.kind == "maths" and has_value and _is_aside(scope, step, sentence.text):
        return True
    if len(alone.mentioned) > (sentence.kind != "guess") and not (foreign and before):
        return False
    # An explanation or a prediction often ends in "~거죠". Elsewhere it asks as "~거죠?" does.
    is_check = sentence.has_mark("checking") and not (step.ideas or step.predict or alone.rule)
    is_guess = sentence.kind == "guess" and not is_check
    is_new_matter = foreign or sentence.has_mark("turns") or (not is_guess and len(sentence.text.split()) > 3)
    if before and is_new_matter and not step.ideas:
        first = judge("".join(earlier.text for earlier in before)).verdict
        if first == "correct" or (first in ("wrong", "partial") and alone.verdict in ("unclear", "help")):
            return True
    if before and step.ideas and alone.verdict == "wrong" and "?" in sentence.text and not is_guess:
        return True
    if alone.verdict in ("unclear", "help"):
        if is_guess or (step.predict and (alone.value is not None or alone.covered)):
            return foreign and not (step.ideas or step.predict or alone.note)
        return True
    _, but, query = sentence.text.rpartition("데 ")
    if step.choices and but and not is_guess and judge(query).verdict in ("unclear", "help"):
        return True  # A choice that only leads up to a question is not picked.
    if alone.verdict == "wrong" and alone.note and not alone.rule:
        return True  # A value in another unit is about something else.
    if is_guess or alone.verdict in _TRUSTED.get(step.kind, ()):
        return False
    return foreign and not (step.kind == "maths" and alone.rule and any(map(str.isascii, _letters(sentence))))


def _is_aside(scope: Scope, step: Step, text: str) -> bool:
    from tutor.grading.maths import speaks_of_something_else  # A lesson's opening does without the graders.

    return speaks_of_something_else(scope, step, text)


def _letters(sentence: Sentence) -> str:
    return "".join(filter(str.isalnum, sentence.text))


def _subject_matter(scope: Scope, step: Step, text: str) -> tuple[bool, bool]:
    """Whether the text is about anything but a value, and whether about anything that the step does not speak of."""
    # The analyser takes a while to load, and a lesson's opening does without it.
    from tutor.grading.vocabulary import thesaurus_for
    from tutor.korean.match.keywords import joined, keywords_asked, keywords_of

    thesaurus = thesaurus_for(scope.bundle)
    own = joined(keywords_of(scope.fill(wording), thesaurus) for wording in _own_wordings(step))
    words = [word for word in keywords_asked(text, thesaurus) if any(map(str.isalpha, word.lemma))]
    return bool(words), any(not own.holds(word) for word in words if not word.is_weak)


def _own_wordings(step: Step) -> Iterator[str]:
    from tutor.grading.vocabulary import wordings_of

    yield step.ask
    yield from wordings_of(step)
