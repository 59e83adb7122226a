"""Picks, among all the values that a message mentions, the one that it offers as the answer."""

from collections.abc import Callable
from dataclasses import dataclass, field, replace

from tutor.grading.maths.mentions import Kind, Mention, is_small_talk
from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.readings import readings_for
from tutor.grading.maths.topic import About
from tutor.grading.maths.values import Fit, answers_of, fit
from tutor.notation import Node, NotationError, Num, Op, free_names
from tutor.notation.comparison.modular import identical
from tutor.notation.tree import CONDITIONS, SEQUENCES, ZERO, head_of, op
from tutor.notation.units import without_units

MAX_RIVALS = 3
_FIRM = ("decided", "stated")


@dataclass(slots=True)
class Assertion:
    """The readings of the answer, or the mention that was meant as one and can't be used, or several guesses."""

    trees: list[Node] = field(default_factory=list)
    mention: Mention | None = None
    guesses: bool = False
    rivals: list[Node] = field(default_factory=list)
    """Other values that were stated as firmly, with nothing to show that the answer replaces them."""
    passed_over: list[Node] = field(default_factory=list)
    """Other values that were offered. If one of them is right, the student is not to be blamed."""


def asserted(mentions: list[Mention], question: Question) -> Assertion:
    """Of the values whose frames offer them, the one that the preferences leave. Of several, the last."""
    if question.shape is not Shape.SCALAR:
        mentions = joined(mentions, question)
    offered = [mention for mention in mentions if _is_offered(mention, mentions, question)]
    if thoughts := [mention.thought for mention in offered if not mention.aside or mention.about is About.ASKED]:
        offered = [mention for mention in offered if mention.thought >= thoughts[-1]]
    left = [mention for mention in offered if mention.kind is not Kind.BROKEN or mention is offered[-1]]
    for preference in _preferences(question):
        left = list(filter(preference, left)) or left
    if not left:
        return Assertion()
    chosen = left[0] if left[0] is mentions[0] and left[0].opens and not left[-1].concluded else left[-1]
    if chosen.kind is not Kind.VALUE:
        return Assertion(mention=chosen)
    if chosen.frame != "decided" and _has_alternative(chosen, mentions, offered, question):
        return Assertion(guesses=True)
    if question.shape is Shape.SET and any(mention.qualifier == "both signs" for mention in mentions):
        return Assertion([tree if head_of(tree) in SEQUENCES else op("±", ZERO, tree) for tree in chosen.trees], chosen)
    rivals = [
        rival.trees[0]
        for rival in offered
        if rival is not chosen and rival.kind is Kind.VALUE and rival.frame in _FIRM
        if not (rival.aside or rival.working or rival.about is About.OTHER)
        if rival.place > chosen.place or not (chosen.concluded or chosen.frame == "decided")
    ]
    standing = (m for m in mentions if m.thought == chosen.thought and m.frame in (*_FIRM, "continued"))
    others = [
        m.trees[0]
        for m in standing
        if m is not chosen and m.kind is Kind.VALUE and (m in offered or any(w.formula for w in m.subject))
    ]
    passed_over = [] if chosen.frame == "decided" else others[-MAX_RIVALS:]
    return Assertion(_most_exact(chosen, mentions, question), chosen, False, rivals[:MAX_RIVALS], passed_over)


def _is_offered(mention: Mention, mentions: list[Mention], question: Question) -> bool:
    if mention.kind is Kind.NAME or mention.about in (About.FOREIGN, About.CONTRARY) or is_small_talk(mention):
        return False
    later = [other for other in mentions if other.place > mention.place and other.kind is not Kind.NAME]
    if any(other.frame == "denied" and other.trees == mention.trees for other in later):
        return False
    if mention.frame in _FIRM or mention.frame == "tentative":
        return mention.frame == "decided" or not mention.leads_on or bool(later)
    # A value that the sentence goes on from is a step on the way, unless nothing comes of it.
    leads_on = mention.leads_on or any(not (other.aside or other.about is About.OTHER) for other in later)
    leads_on |= bool(mention.working) and mention.rule == "then-a-remark" and any(other.concluded for other in later)
    if (
        mention.frame == "continued"
        and mention.is_whole_list(question)
        and not any(m.is_whole_list(question) for m in later)
    ):
        return True
    if mention.frame == "continued":
        return (mention.about is About.ASKED and not mention.leads_on) or not (
            leads_on or (mention.about is About.OTHER and not all(other.aside for other in later))
        )
    return mention.frame == "reason" and not leads_on and not later


def _preferences(question: Question) -> list[Callable[[Mention], bool]]:
    """In order. Each sets aside the values that fail it, unless none passes."""

    def is_new(mention: Mention) -> bool:
        return not (mention.trees and question.repeats(without_units(mention.trees[0])))

    return [
        lambda mention: not mention.aside,
        lambda mention: mention.is_whole_list(question),
        lambda mention: mention.frame == "decided",
        lambda mention: mention.kind is not Kind.FOREIGN,
        lambda mention: mention.frame in _FIRM or (mention.frame == "continued" and not mention.link),
        lambda mention: mention.about is not About.OTHER,
        lambda mention: mention.frame in _FIRM or mention.about is About.ASKED,
        lambda mention: not mention.is_unasked_multiple(question),
        lambda mention: mention.about is About.ASKED or mention.concluded or mention.opens,
        lambda mention: is_new(mention) or mention.concluded,
    ]


def joined(mentions: list[Mention], question: Question) -> list[Mention]:
    """Values in a row become one mention, which has the frame of the last."""
    links = ("and", "row") if question.shape is Shape.LIST else ("and", "row", "or")
    rows: list[list[Mention]] = []
    for mention in mentions:
        previous = rows[-1][-1] if rows else None
        if (
            previous
            and previous.link in links
            and previous.thought == mention.thought
            and _continues(previous, mention, question)
        ):
            rows[-1].append(mention)
        else:
            rows.append([mention])
    return [row[0] if len(row) == 1 else _as_one(row, question) for row in rows]


def _continues(previous: Mention, mention: Mention, question: Question) -> bool:
    """Whether a neighbour is one more member, and not a list of its own or the start of a new clause."""
    if not previous.kind is mention.kind is Kind.VALUE or previous.aside != mention.aside:
        return False
    if mention.text.endswith("배") and mention.frame not in _FIRM:
        return False
    if question.shape is Shape.LIST:
        return SEQUENCES.isdisjoint(head_of(member.trees[0]) for member in (previous, mention))
    return not (previous.link == "row" and mention.frame == "topic")


def _as_one(row: list[Mention], question: Question) -> Mention:
    count = max(len(mention.trees) for mention in row)
    is_union = question.shape is Shape.RANGE and all(mention.link == "or" for mention in row[:-1])
    head = "or" if is_union and all(head_of(tree) in CONDITIONS for m in row for tree in m.trees) else "items"
    trees: list[Node] = [Op(head, tuple(m.trees[min(i, len(m.trees) - 1)] for m in row)) for i in range(count)]
    first, last, text = row[0], row[-1], ", ".join(mention.text for mention in row)
    return replace(
        first,
        text=text,
        trees=trees,
        working=[],
        frame=last.frame,
        rule=last.rule,
        link=last.link,
        qualifier=last.qualifier,
        leads_on=last.leads_on,
    )


def _has_alternative(chosen: Mention, mentions: list[Mention], offered: list[Mention], question: Question) -> bool:
    """Whether the value is offered beside another, with nothing to choose between them."""
    at = mentions.index(chosen)
    if any(mention.qualifier == "one of" for mention in mentions[at:]):
        rivals = [mention for mention in mentions if mention.kind is not Kind.NAME]
    elif chosen.concluded and chosen is mentions[-1]:
        return False
    else:
        rivals = [mention for mention in offered if mention.frame == "tentative" and chosen.wonders]
        for direction in (-1, 1):
            index = at + direction
            while 0 <= index < len(mentions) and (link := mentions[index - (direction > 0)].link):
                rival = mentions[index]
                is_parallel = (
                    rival.frame in (*_FIRM, "continued")
                    and rival.thought == chosen.thought
                    and rival.working == chosen.working[: len(rival.working)]
                )
                if link == "or" or (is_parallel and not rival.is_unasked_multiple(question)):
                    rivals.append(rival)
                index += direction
    values = (rival for rival in rivals if rival.kind is Kind.VALUE and not rival.aside)
    return any(not _alike(chosen.trees, rival.trees, question) for rival in values)


def _alike(first: list[Node], second: list[Node], question: Question) -> bool:
    if free_names(first[0]) and identical(first[0], second[0], only_rational=True):
        return True  # As the lines of a working are, and residues show it without evaluating either.
    return _rounds_to(first, second, question) or _rounds_to(second, first, question)


def _rounds_to(exact: list[Node], typed: list[Node], question: Question) -> bool:
    try:
        truths, answers = (answers_of(trees, question) for trees in (exact, typed))
    except NotationError:
        return False
    return any(fit(truth.value, answer, question) >= Fit.COARSE for truth in truths for answer in answers)


def _most_exact(chosen: Mention, mentions: list[Mention], question: Question) -> list[Node]:
    """In "log 2 ≈ 0.69" the answer is log 2, since the decimal only rounds it."""
    if question.shape is not Shape.SCALAR or "." not in chosen.text:
        return chosen.trees
    before = mentions[: mentions.index(chosen)][-1:]
    earlier = [m.trees for m in before if m.kind is Kind.VALUE and m.frame in (*_FIRM, "continued", "reason")]
    try:
        earlier = [readings_for(side, question) for side in chosen.working[-1:]] + earlier
    except NotationError:
        return chosen.trees
    for trees in earlier:
        exact = [tree for tree in trees if not free_names(tree) and _rounds_to([tree], chosen.trees, question)]
        if exact and not isinstance(exact[0], Num):
            return chosen.trees + exact
    return chosen.trees
