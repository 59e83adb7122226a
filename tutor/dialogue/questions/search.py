"""Ranks a lesson's sources by how well each fits a question.

A source fits when it holds what the question is about, when the question holds what the source is about, and when both
ask the same kind of thing. Rare words count for more than common ones.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from heapq import heapify, heappop, heappush
from itertools import takewhile

from tutor.dialogue.questions.position import Position
from tutor.dialogue.questions.sources import Source, Wording, facts_about, library_for
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import Keywords, Rarity, Weights, keywords_asked
from tutor.korean.match.phrases import clauses_of
from tutor.korean.questions import QuestionKind
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step

GOOD = 0.58
"""The fit from which a source answers. A near miss is worse than no answer."""
LIKELY, _LEAD = 0.5, 0.05
"""The fit from which a note may answer when nothing else does, and by how much it must then lead its rivals."""
SURE = 0.66
"""The fit from which the tutor says that a note's question is coming, as no reply would show up a mistake there."""
NEAR = 0.3
"""The fit from which a note is worth offering."""

_OF_QUESTION, _OF_WORDING = 0.65, 0.35
"""The exponents of the share of the question that a wording holds, and of the reverse."""
_IN_OTHER_WORDING, _IN_REPLY = 0.9, 0.65
"""How far a word of the question counts when the source has it, but not in the wording at hand."""
_OTHER_SYMBOL = 0.88
"""The factor for a wording about a symbol or number that the question does not name."""
_NEW_NOUNS = 2
"""A question with more nouns that the lesson never uses is about something else, and only gets offers."""
_ONE_WORD = 0.85
"""The factor for a wording that holds only one of the question's words."""
_OFF_TITLE = 0.25
"""What a note loses if the question has none of its first wording, which says best what it answers."""
_OTHER_NAME = 0.7
"""The factor for a source that never mentions a name that the question has, such as JS."""
_FEW_NOUNS = 0.72
"""The factor for a source from elsewhere that shares no noun with the question, or one and not its kind."""
_AKIN: tuple[set[QuestionKind], ...] = (
    {"why", "purpose"},
    {"why", "how", "yes-no", "guess", "open"},
    {"meaning", "simpler", "open"},
    {"meaning", "who"},
    {"meaning", "difference"},
    {"what-if", "yes-no", "guess", "open"},
    {"purpose", "yes-no", "how", "open"},
    {"difference", "yes-no", "guess", "open"},
    {"earlier", "open", "meaning"},
    {"simpler", "why"},
)
_SAME_KIND, _AKIN_KIND, _OTHER_KIND = 1.0, 0.74, 0.5
_HERE, _AHEAD = 1.25, 0.9
"""The factors for a note of the step at hand, and for anything of a step that has not been reached."""
_CERTAINTY = {"note": 1.1, "step": 0.8, "fact": 0.8, "line": 0.66}
"""A note was written to answer, and the rest were not."""


@dataclass(frozen=True, slots=True)
class Hit:
    source: Source
    fit: float
    wording: Wording
    """The one that fits best."""

    def is_good(self, at: Position) -> bool:
        note = self.source.note
        return self.fit >= (SURE if note and not at.allows(note, self.source.step) else GOOD)


def search(scope: Scope, at: Position, question: str, kind: QuestionKind) -> Iterator[Hit]:
    """The sources that come near the question, the best first.

    Each waits in a queue under the most that it could score, and is weighed only when it comes to the front.
    """
    library = library_for(scope)
    words = keywords_asked(question, thesaurus_for(scope.bundle))
    weights = library.rarity.weights(words)
    facts = (fact for fact in facts_about(scope, question) if any(map(fact.words.holds, words)))
    is_foreign = sum(word.strength == 1 and not library.rarity.knows(word) for word in words.telling) > _NEW_NOUNS
    queue: list[tuple[float, int, Source | Hit]] = [
        (-most, place, source)
        for place, source in enumerate((*library.holding(words), *facts))
        if (most := _best_possible(words, weights, source) * _standing(at, source)) >= NEAR
    ]
    heapify(queue)
    while queue:
        _, place, source = heappop(queue)
        if isinstance(source, Hit):
            if _can_answer(scope, at, source.source, kind, words):
                yield source
            continue
        fits = _fits(library.rarity, words, weights, kind, source)
        wording, fit = max(zip(source.wordings, fits, strict=True), key=lambda pair: pair[1])
        if (fit := fit * (_standing(at, source) * _same_subject(at, source, words, kind == wording.kind))) >= NEAR:
            hit = Hit(source, min(fit, NEAR + fit / 10) if is_foreign else fit, wording)
            heappush(queue, (-hit.fit, place, hit))


def best_hit(at: Position, hits: Iterable[Hit]) -> Hit | None:
    """The first that is good enough to answer with."""
    return next((hit for hit in takewhile(lambda hit: hit.fit >= GOOD, hits) if hit.is_good(at)), None)


def likely_note(at: Position, found: Iterable[Hit], words: Keywords) -> Hit | None:
    """A note of the step at hand that has no near rival, or else one that the question asks in more words.

    Extra words lower a fit, though they seldom change the subject. A word of the note's that the question lacks does.
    """

    def is_asked(hit: Hit) -> bool:
        source, own = hit.source, hit.wording.words.telling
        if not (source.note and own and at.allows(source.note, source.step) and all(map(words.holds, own))):
            return False
        unknown = [word for word in words.telling if not (source.words.holds(word) or source.body.holds(word))]
        return len(unknown) <= len(own) - (not at.is_at(source.step))

    hits = list(takewhile(lambda hit: hit.fit >= LIKELY - 2 * _LEAD, found))
    for best in hits[:1]:
        is_here = best.source.note and _is_at_hand(at, best.source) and best.fit >= LIKELY
        if is_here and all(best.fit - rival.fit >= 2 * _LEAD for rival in hits[1:2]):
            return best
    asked = [hit for hit in hits if hit.fit >= LIKELY and is_asked(hit)]
    return asked[0] if asked and all(asked[0].fit - rival.fit >= _LEAD for rival in asked[1:]) else None


def recalled_step(scope: Scope, at: Position, question: str) -> Step | None:
    """The finished step whose result the question asks for."""
    library = library_for(scope)
    words = keywords_asked(question, thesaurus_for(scope.bundle))
    fits = [
        (library.rarity.share(words, (source.wordings[-1].words, 1), (source.body, _IN_REPLY)), source.step)
        for source in reversed(library.sources)
        if source.origin == "step" and source.step and source.step.id in at.finished
    ]
    fit, step = max(fits, key=lambda pair: pair[0], default=(0, None))
    return step if fit >= GOOD else None


def _best_possible(words: Keywords, weights: Weights, source: Source) -> float:
    """No wording of the source fits better than one that had all its words, and none but the question's."""
    in_wordings = words.held_by(source.words)
    if source.origin == "line":
        return weights.share(in_wordings)
    return float(weights.share(in_wordings, words.held_by(source.body, _IN_REPLY)) ** _OF_QUESTION)


def _fits(rarity: Rarity, words: Keywords, weights: Weights, kind: QuestionKind, source: Source) -> Iterator[float]:
    """How well each of the source's wordings fits the question, whose words have these weights."""
    if source.origin == "line":
        yield weights.share(words.held_by(source.words))
        return
    in_wordings, in_reply = words.held_by(source.words), words.held_by(source.body)
    factor = _IN_OTHER_WORDING if source.note else _IN_REPLY
    elsewhere = [max(factor * one, _IN_REPLY * other) for one, other in zip(in_wordings, in_reply, strict=True)]
    least = _IN_REPLY * weights.share(in_wordings, in_reply) ** 2 if source.note and len(words.telling) > 1 else 0
    title = source.wordings[0].words
    on_title = 1 - _OFF_TITLE * (1 - rarity.share(title, (words, 1))) if source.note and title.telling else 1
    for wording in source.wordings:
        own, fit = wording.words, 0.0
        if not own.telling and source.step and words.telling:
            yield 0
            continue
        if any(offered := own.held_by(words)):
            fit = (
                weights.share(words.held_by(own), elsewhere) ** _OF_QUESTION
                * rarity.weights(own).share(offered) ** _OF_WORDING
            )
            if fit > least and any(not words.holds(word) and word.is_symbol for word in own.telling):
                fit *= _OTHER_SYMBOL
        is_thin = source.note and len(words.telling) > 1 and sum(own.holds(word) > 0 for word in words.telling) < 2
        yield max(fit, least) * (_ONE_WORD if is_thin else 1) * on_title * _agreement(kind, wording.kind)


@cache
def _agreement(one: QuestionKind, other: QuestionKind | None) -> float:
    if other is None or one == other:
        return _SAME_KIND
    return _AKIN_KIND if any({one, other} <= group for group in _AKIN) else _OTHER_KIND


def _standing(at: Position, source: Source) -> float:
    return _CERTAINTY[source.origin] * _nearness(at, source)


def _nearness(at: Position, source: Source) -> float:
    if source.step and source.step.id not in at.reached:
        return _AHEAD
    return _HERE if source.note and _is_at_hand(at, source) else 1


def _is_at_hand(at: Position, source: Source) -> bool:
    """Whether it belongs to the step at hand or the one before, or has just been unlocked by it."""
    unlocked_by = source.note.after if source.note else None
    return at.is_at(source.step) or any(step and step.id == unlocked_by for step in (at.step, at.previous))


def _same_subject(at: Position, source: Source, words: Keywords, is_same_kind: bool) -> float:
    names = (word for word in words.telling if len(word.lemma) > 1 and word.lemma.isascii() and word.lemma.isalpha())
    told = (source.words, source.body) if source.note else (source.words,)
    if not all(any(text.holds(name) for text in told) for name in names):
        return _OTHER_NAME
    nouns = sum(word.strength == 1 and source.words.holds(word) > 0 for word in words)
    return 1 if _is_at_hand(at, source) or not words.telling or nouns > (not is_same_kind) else _FEW_NOUNS


def _can_answer(scope: Scope, at: Position, source: Source, kind: QuestionKind, words: Keywords) -> bool:
    """Whether a source that was not written as an answer suits this kind of question."""
    if source.origin == "note":
        return True
    if source.origin == "step":
        return kind in ("open", "how", "why", "yes-no")
    if len(words.telling) < 2 or kind in ("purpose", "example", "who", "what-if", "simpler"):
        return False
    if source.origin == "fact":
        return True
    if (kind not in ("yes-no", "open") and (source.step is at.step and not source.is_afterword)) or (
        kind == "meaning" and "**" not in source.text
    ):
        return False
    if source.step and source.step.id not in (at.finished if source.is_afterword else at.reached):
        return False
    return kind != "why" or any(
        clause.mood == "reason" for clause in clauses_of(source.text, thesaurus_for(scope.bundle))
    )
