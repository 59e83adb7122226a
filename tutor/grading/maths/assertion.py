"""Picks, among all that a message mentions, the answer that it asserts."""

import re
from dataclasses import dataclass, field, replace

from tutor.grading.maths import cues
from tutor.grading.maths.mentions import Kind, Mention, readings_for
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.roles import Role
from tutor.grading.maths.salience import CONVINCING, salience
from tutor.grading.maths.values import Fit, answers_of, fit
from tutor.notation import Node, NotationError, Num, Op, Sym, free_names
from tutor.notation.tree import SEQUENCES, ZERO, head_of, op
from tutor.notation.units import units_in, without_units

MAX_RIVALS = 3


@dataclass(slots=True)
class Assertion:
    """The readings of the answer, or the mention that was meant as one and can't be used, or several guesses."""

    trees: list[Node] = field(default_factory=list)
    mention: Mention | None = None
    guesses: bool = False
    in_passing: bool = False
    """It was only the likeliest value, so it may not have been meant as the answer."""
    runners_up: list[Node] = field(default_factory=list)
    """Other values that were offered almost as strongly, with nothing to show that the answer replaces them."""
    afterthoughts: list[Node] = field(default_factory=list)
    """Those of them that were concluded later."""


def asserted(mentions: list[Mention], question: Question) -> Assertion:
    """The most salient mention that still stands; of equals, the last."""
    if question.shape is not Shape.SCALAR:
        mentions = joined(mentions, question)
    candidates = standing(mentions)
    if not candidates:
        return Assertion()
    scores = {index: salience(mentions, index, question) for index in candidates}
    best = max(reversed(candidates), key=scores.__getitem__)
    chosen = mentions[best]
    if scores[best] < 0 and question.shape is Shape.RANGE:
        return Assertion()
    if scores[best] < CONVINCING and not _is_alone(chosen, [mentions[index] for index in candidates], question):
        return Assertion()
    if scores[best] < CONVINCING and any(mention.role is Role.DENIED for mention in mentions[best:]):
        return Assertion()
    if chosen.aside and chosen.trees and _is_small_talk(chosen.trees[0], question):
        return Assertion()
    if chosen.kind is not Kind.VALUE:
        return Assertion(mention=chosen)
    if _is_one_of_several(mentions, best, candidates, question):
        return Assertion(guesses=True)
    if question.shape is Shape.SET and any(cues.BOTH_SIGNS.search(mention.after) for mention in mentions[best:]):
        return Assertion([tree if head_of(tree) in SEQUENCES else op("±", ZERO, tree) for tree in chosen.trees], chosen)
    in_passing = chosen.role < Role.PREMISE and scores[best] < CONVINCING
    found = Assertion(_most_exact(mentions, best, question), chosen, in_passing=in_passing)
    if not (chosen.role is Role.STATED and cues.INFERENCE.search(chosen.before)):
        for index in candidates:
            rival = mentions[index]
            is_close = index != best and scores[index] >= max(scores[best] - 1, CONVINCING)
            if is_close and rival.kind is Kind.VALUE and not rival.working and len(found.runners_up) < MAX_RIVALS:
                found.runners_up.append(rival.trees[0])
                if index > best and rival.role is Role.STATED and cues.INFERENCE.search(rival.before):
                    found.afterthoughts.append(rival.trees[0])
    return found


def standing(mentions: list[Mention]) -> list[int]:
    """The places of the mentions that are neither denied nor replaced by a self-correction."""
    places = [
        i for i, mention in enumerate(mentions) if mention.role is not Role.DENIED and mention.kind is not Kind.NAME
    ]
    for index in reversed(range(1, len(mentions))):
        if cues.CORRECTION.search(mentions[index].before):
            later = [place for place in places if place >= index]
            if any(mentions[place].role >= Role.PAUSED and not mentions[place].aside for place in later):
                return later
    if mentions and cues.WITHDRAWAL.search(mentions[-1].after):
        return []
    return places


def joined(mentions: list[Mention], question: Question) -> list[Mention]:
    """Values in a row become one mention, which has the role of the last."""
    link = cues.LISTING if question.shape is Shape.LIST else cues.EITHER
    rows: list[list[Mention]] = []
    for mention in mentions:
        previous = rows[-1][-1] if rows else None
        if previous and link.fullmatch(mention.before) and _continues(previous, mention, question):
            rows[-1].append(mention)
        else:
            rows.append([mention])
    return [row[0] if len(row) == 1 else _as_one(row, question) for row in rows]


def _continues(previous: Mention, mention: Mention, question: Question) -> bool:
    """Whether a neighbour is one more member, and not a list of its own or the start of a new clause."""
    if not previous.kind is mention.kind is Kind.VALUE:
        return False
    if previous.aside != mention.aside or (mention.text.endswith("배") and mention.role < Role.JOINED):
        return False
    if question.shape is Shape.LIST:
        return SEQUENCES.isdisjoint(head_of(member.trees[0]) for member in (previous, mention))
    return not ("," in mention.before and mention.after.startswith(("은", "는")))


def _as_one(row: list[Mention], question: Question) -> Mention:
    first, last = row[0], row[-1]
    labels = [mention.working[0] for mention in row if mention.working and re.fullmatch("[a-zA-Z]", mention.working[0])]
    if question.shape is Shape.LIST and len(set(labels)) == len(row):  # "y=1, x=2"
        order = list(question.domains) if set(labels) <= set(question.domains) else sorted(labels)
        row = sorted(row, key=lambda mention: order.index(mention.working[0]))
    count = max(len(mention.trees) for mention in row)
    trees: list[Node] = [Op("items", tuple(m.trees[min(i, len(m.trees) - 1)] for m in row)) for i in range(count)]
    text = ", ".join(mention.text for mention in row)
    return replace(last, text=text, before=first.before, trees=trees, working=[], aside=all(m.aside for m in row))


def _is_small_talk(tree: Node, question: Question) -> bool:
    """Whether it counts things or minutes, as "꼭짓점이 두 개" does, when nothing was to be counted."""
    counts = any(unit.dimension in ("time", "개", "번", "명", "가지") for unit in units_in(tree))
    return counts and not re.search(r"몇|[개횟]수|의수", question.topic)


def _is_alone(chosen: Mention, candidates: list[Mention], question: Question) -> bool:
    """A value that is only in passing is still the answer when the message has no other."""
    if chosen.kind is not Kind.VALUE:
        return chosen.role >= Role.PAUSED
    if isinstance(chosen.trees[0], Sym) or (chosen.spelt_out and chosen.role < Role.PAUSED):
        return False
    if chosen.role is Role.CONDITION:
        is_offered = bool(free_names(chosen.trees[0])) or chosen.after.startswith("에서")  # "-|x|/2면 규칙은 지켜요"
        return len(candidates) == 1 and is_offered and not question.repeats(chosen.trees[0])
    if chosen.role <= Role.PREMISE and cues.OPERATION.match(chosen.after):
        return False  # only a part of something that was said in words
    if chosen.aside and chosen.role < Role.PAUSED:
        return False
    others = [
        m for m in candidates if m.kind is Kind.VALUE and m.role is not Role.CONDITION and not (m.aside or m.spelt_out)
    ]
    if chosen.role is Role.ARGUMENT and question.repeats(without_units(chosen.trees[0])):
        return False
    return all(other.trees[0] == chosen.trees[0] for other in others) or (
        chosen.role is Role.JOINED and chosen is others[-1]
    )


def _is_one_of_several(mentions: list[Mention], best: int, candidates: list[int], question: Question) -> bool:
    """Whether the mention is offered beside another value, with nothing to choose between them."""
    chosen = mentions[best]
    is_decided = cues.DECISION.match(chosen.after) or (cues.INFERENCE.search(chosen.before) and chosen is mentions[-1])
    if is_decided and not cues.ONE_OF.search(chosen.after):
        return False
    others = [mentions[index] for index in candidates if index != best]
    if any(cues.ONE_OF.search(mention.after) for mention in mentions[best:]):
        rivals = [mention for mention in mentions if mention is not chosen and mention.kind is not Kind.NAME]
    else:
        rivals = _offered_beside(mentions, best, candidates)
        if cues.WONDERING.match(chosen.after):
            rivals += [mention for mention in others if cues.WONDERING.match(mention.after)]
    return any(not _alike(chosen.trees, rival.trees, question) for rival in rivals if rival.trees and not rival.aside)


def _offered_beside(mentions: list[Mention], best: int, candidates: list[int]) -> list[Mention]:
    """The neighbours that are joined to a mention by "or", or by nothing at all if they are not working."""
    rivals = []
    for direction in (-1, 1):
        index = best + direction
        while index in candidates and cues.ALTERNATIVES.fullmatch(link := mentions[index + (direction < 0)].before):
            rival = mentions[index]
            is_parallel = rival.kind is Kind.VALUE and rival.working == mentions[best].working[: len(rival.working)]
            is_parallel = is_parallel and rival.text.endswith("배") <= mentions[best].text.endswith("배")
            if cues.OR.search(link) or (is_parallel and rival.role >= Role.JOINED):
                rivals.append(rival)
            index += direction
    return rivals


def _alike(first: list[Node], second: list[Node], question: Question) -> bool:
    return _rounds_to(first, second, question) or _rounds_to(second, first, question)


def _rounds_to(exact: list[Node], typed: list[Node], question: Question) -> bool:
    try:
        truths, answers = (answers_of(trees, question) for trees in (exact, typed))
    except NotationError:
        return False
    return any(fit(truth.value, answer, question) >= Fit.COARSE for truth in truths for answer in answers)


def _most_exact(mentions: list[Mention], best: int, question: Question) -> list[Node]:
    """In "log 2 ≈ 0.69" the answer is log 2, since the decimal only rounds it."""
    chosen = mentions[best]
    if question.shape is not Shape.SCALAR or not re.search(r"[0-9]\.[0-9]", chosen.text):
        return chosen.trees
    earlier = [m.trees for m in mentions[max(best - 1, 0) : best] if m.kind is Kind.VALUE and m.role >= Role.PREMISE]
    try:
        earlier = [readings_for(side, question) for side in chosen.working[-1:]] + earlier
    except NotationError:
        return chosen.trees
    for trees in earlier:
        exact = [tree for tree in trees if not free_names(tree) and _rounds_to([tree], chosen.trees, question)]
        if exact and not isinstance(exact[0], Num):
            return chosen.trees + exact
    return chosen.trees
