"""Answers a question from what the lesson and its subjects hold."""

from collections.abc import Iterable
from itertools import tee

from tutor.dialogue.flow import Flow
from tutor.dialogue.questions.at_hand import answer_about_mistake, answer_at_hand
from tutor.dialogue.questions.noted import notes_asked_by
from tutor.dialogue.questions.position import Position, position_of
from tutor.dialogue.questions.search import Hit, best_hit, likely_note, recalled_step, search
from tutor.dialogue.questions.suggestions import WHY_THAT_ANSWER
from tutor.dialogue.questions.telling import tell, tell_note, tell_result
from tutor.dialogue.questions.terms import define, terms_asked_about
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import Keywords, keywords_asked, keywords_of
from tutor.korean.questions import QuestionKind, kind_of, read_sentences, with_subscripts
from tutor.lessons.schema.lesson import Cue

_QUESTIONS_AT_ONCE = 3
_HAVE_A_STEP_NOTE = ("meaning", "purpose", "simpler", "example")
_SURE_NOTE = 0.85
"""The fit from which a note is preferred to a definition or a stock reply."""


def answer_from_knowledge(flow: Flow, text: str) -> bool:
    """Answer each question in the text that can be answered. False if none can."""
    at = position_of(flow)
    if _answer_suggestion(flow, at, text):
        return True
    sentences = read_sentences(text)
    lead_up = "".join(sentence.text for sentence in sentences if sentence.has_mark("premise") and not sentence.kind)
    messages, start = flow.voice.messages, len(flow.voice.messages)
    for sentence in ([sentence for sentence in sentences if sentence.kind] or sentences)[:_QUESTIONS_AT_ONCE]:
        kind = sentence.kind or "open"
        if not (lead_up and _answer(flow, at, lead_up + sentence.text, kind)):
            _answer(flow, at, sentence.text, kind)
    messages[start:] = dict.fromkeys(messages[start:])
    return len(messages) > start


def nearest_questions(flow: Flow, text: str) -> list[str]:
    """The questions nearest to the text that notes answer now."""
    at = position_of(flow)
    sources = [hit.source for hit in search(flow.scope, at, text, kind_of(text))]
    return [
        flow.scope.fill(source.note.ask[0])
        for source in sources
        if source.note and source.note.offer and at.allows(source.note, source.step)
        if source.step in (None, at.step) or source.wordings[0].words.telling
    ]


def _answer_suggestion(flow: Flow, at: Position, text: str) -> bool:
    """Answer a note's own question, word for word. One that names no subject must be the open step's."""
    placed = [(owner, note) for owner, note in notes_asked_by(flow.scope, text) if flow.scope.fill(note.ask[0]) == text]
    names_subject = bool(placed and keywords_asked(text, thesaurus_for(flow.scope.bundle)).telling)
    for owner, note in sorted(placed, key=lambda pair: (pair[0] is not at.step, not at.allows(pair[1], pair[0]))):
        if names_subject or owner is None or owner is at.step:
            tell_note(flow, at, note, owner)
            return True
    return False


def _answer(flow: Flow, at: Position, question: str, kind: QuestionKind) -> bool:
    if kind == "mistake":
        return answer_about_mistake(flow)
    if "짝꿍" in question and at.previous and any(isinstance(line, Cue) and line.peer for line in at.previous.say):
        tell_result(flow, at, at.previous)
        return True
    question = with_subscripts(question)
    words = keywords_asked(question, thesaurus_for(flow.scope.bundle))
    if kind == "earlier" and words.telling and (step := recalled_step(flow.scope, at, question)):
        tell_result(flow, at, step)
        return True
    terms = terms_asked_about(flow.scope.bundle, question)
    first_hits, hits = tee(search(flow.scope, at, question, kind))
    best = best_hit(at, first_hits)
    is_noted_here = _is_sure_note(at, best, words) and best and best.source.step is at.step
    if not (words.telling or is_noted_here or (terms and kind == "meaning")):
        return answer_at_hand(flow, at, kind, question == WHY_THAT_ANSWER)
    wants_definition = kind in ("meaning", "simpler") or (kind == "difference" and len(terms) > 1)
    is_compared = kind == "difference" and best and best.wording.kind == kind
    if wants_definition and not (is_compared or _is_sure_note(at, best, words)) and define(flow, at, terms):
        return True
    if best:
        tell(flow, at, best.source)
        return True
    return _answer_loosely(flow, at, kind, words, terms, hits)


def _answer_loosely(
    flow: Flow, at: Position, kind: QuestionKind, words: Keywords, terms: list[str], hits: Iterable[Hit]
) -> bool:
    """Answer a question that no source fits well: from the step, the glossary, the results or a likely note."""
    if kind != "earlier" and (likely := likely_note(at, hits, words)):
        tell(flow, at, likely.source)
        return True
    if kind in _HAVE_A_STEP_NOTE and _is_about_step(flow, at, words) and answer_at_hand(flow, at, kind, False):
        return True
    names_only = not any(word.lemma.endswith("다") for word in (words.telling if kind == "how" else words))
    if kind in ("how", "who", "earlier") and names_only and define(flow, at, terms):
        return True
    return kind == "earlier" and bool(flow.state.results) and answer_at_hand(flow, at, kind, asks_about_result=False)


def _is_sure_note(at: Position, hit: Hit | None, words: Keywords) -> bool:
    """Whether the hit is an open note with a wording that is about nothing more than the question is."""
    if hit is None or hit.fit < _SURE_NOTE or hit.source.note is None:
        return False
    is_no_narrower = any(all(map(words.holds, wording.words.telling)) for wording in hit.source.wordings)
    return is_no_narrower and at.allows(hit.source.note, hit.source.step)


def _is_about_step(flow: Flow, at: Position, words: Keywords) -> bool:
    """Whether the step's own question holds every noun, so that "X가 무슨 말이에요?" asks to have it explained."""
    asked = keywords_of(flow.scope.fill(at.step.ask) if at.step else "", thesaurus_for(flow.scope.bundle))
    nouns = [word for word in words.telling if word.strength == 1]
    return all(map(asked.holds, nouns or words.telling))
