"""Answers a question from what the lesson and its subjects hold."""

from tutor.dialogue.flow import Flow
from tutor.dialogue.questions.at_hand import answer_about_mistake, answer_at_hand
from tutor.dialogue.questions.position import Position, position_of
from tutor.dialogue.questions.search import GOOD, NEAR, search
from tutor.dialogue.questions.suggestions import WHY_THAT_ANSWER
from tutor.dialogue.questions.telling import tell, tell_note
from tutor.dialogue.questions.terms import define, terms_asked_about
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import keywords_of
from tutor.korean.questions import QuestionKind, kind_of, read_sentences

_QUESTIONS_AT_ONCE = 3
_BETTER_THAN_GLOSSARY = 0.85
"""The fit from which a note is preferred to a definition."""


def answer_from_knowledge(flow: Flow, text: str) -> bool:
    """Answer each question in the text that can be answered. False if none can."""
    at = position_of(flow)
    if _answer_suggestion(flow, at, text):
        return True
    sentences = read_sentences(text)
    lead_up = "".join(sentence.text for sentence in sentences if sentence.has_mark("premise") and not sentence.kind)
    messages, start = flow.voice.messages, len(flow.voice.messages)
    for sentence in [sentence for sentence in sentences if sentence.kind][:_QUESTIONS_AT_ONCE]:
        kind = sentence.kind or "open"
        if not (lead_up and _answer(flow, at, lead_up + sentence.text, kind)):
            _answer(flow, at, sentence.text, kind)
    messages[start:] = dict.fromkeys(messages[start:])
    return len(messages) > start


def nearest_questions(flow: Flow, text: str) -> list[str]:
    """The questions nearest to the text that notes answer now."""
    at = position_of(flow)
    sources = [hit.source for hit in search(flow.scope, at, text, kind_of(text)) if hit.fit >= NEAR]
    return [
        flow.scope.fill(source.note.ask[0])
        for source in sources
        if source.note and source.note.offer and at.allows(source.note, source.step)
        if source.step in (None, at.step) or source.wordings[0].words.telling
    ]


def _answer_suggestion(flow: Flow, at: Position, text: str) -> bool:
    """Answer a note's own question, word for word. One that names no subject must be the open step's."""
    placed = [(owner, note) for owner, _, note in flow.lesson.placed_notes() if flow.scope.fill(note.ask[0]) == text]
    names_subject = bool(placed and keywords_of(text, thesaurus_for(flow.scope.bundle)).telling)
    for owner, note in sorted(placed, key=lambda pair: (pair[0] is not at.step, not at.allows(pair[1], pair[0]))):
        if names_subject or owner is None or owner is at.step:
            tell_note(flow, at, note, owner)
            return True
    return False


def _answer(flow: Flow, at: Position, question: str, kind: QuestionKind) -> bool:
    if kind == "mistake":
        return answer_about_mistake(flow)
    bundle = flow.scope.bundle
    words = keywords_of(question, thesaurus_for(bundle))
    terms = terms_asked_about(bundle, question) if kind in ("meaning", "difference", "simpler") else []
    if not words.telling and not terms and answer_at_hand(flow, at, kind, question == WHY_THAT_ANSWER):
        return True
    hits = search(flow.scope, at, question, kind) if words.telling else []
    best = hits[0] if hits and hits[0].fit >= GOOD else None
    is_noted = (
        best
        and best.fit >= _BETTER_THAN_GLOSSARY
        and best.source.note
        and at.allows(best.source.note, best.source.step)
    )
    if len(terms) >= (2 if kind == "difference" else 1) and not is_noted and define(flow, at, terms):
        return True
    if best:
        tell(flow, at, best.source)
        return True
    return (
        kind in ("how", "earlier", "difference")
        or (kind == "who" and not any(word.lemma.endswith("다") for word in words))
    ) and define(flow, at, terms_asked_about(bundle, question))
