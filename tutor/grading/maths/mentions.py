"""Each formula in a message: its readings, what it is said of, and what the words around it do with it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.grading.maths.question import Question, Shape
from tutor.grading.maths.readings import fits_shape, readings_for
from tutor.grading.maths.topic import About, topic_of
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS, Formula, Word
from tutor.korean.reader import Message
from tutor.notation import Direction, Node, NotationError, Num, Op, Sym, free_names, to_node
from tutor.notation.tree import CONDITIONS, SEQUENCES, head_of, op
from tutor.notation.units import units_in

_UNSOLVED = re.compile(r"(?<![a-z])[a-z] ?[-+²³^(]|[0-9)][a-z](?![a-z])")
_SUM_WITH_LETTER = re.compile(r"[a-zA-Zα-ω].*[-+−]|[-+−].*[a-zA-Zα-ω]")
_POWER_OF_UNKNOWN = re.compile(r"^[0-9]*[a-z](?:[²³]|\^[0-9])$")
_BARE_MULTIPLE = re.compile(r"(?:[0-9.]+|[a-zA-Z]|[가-힣]{1,2}) ?배")
_HEDGES = ("answer-is", "settles-on", "asks-if-not", "cannot-be-otherwise", "plain-statement", "would-do")
"""Frames that have accounted for any negation after the value."""
_DANGLING = re.compile(r"(?:[+*/×÷·^]|곱하기|나누기|더하기)$")
_CONTINUES = re.compile(r"\+|- ")
_CURVE = re.compile(r"(?=.*x)(?=.*y)(?=.*[-+−]).*(?:²|\^2)")
_OTHER_LETTER = re.compile("[a-wz]")
_OUTCOMES = ("해", "극한", "더하다")
"""What students call an answer that the question only writes as a formula."""
_COUNTED = ("time", "살", "개", "번", "명", "가지")


class Kind(Enum):
    VALUE = auto()  # could be the answer
    NAME = auto()  # a bare name, such as W1
    FOREIGN = auto()  # has names that the answer can't have, or is not of the shape asked for
    BROKEN = auto()


@dataclass(slots=True, eq=False)
class Mention:
    text: str
    place: int
    """The index of its word."""
    kind: Kind = Kind.VALUE
    trees: list[Node] = field(default_factory=list)
    working: list[str] = field(default_factory=list)
    """The earlier sides of its chain of equals signs, a label such as `m` included."""
    error: NotationError | None = None
    aside: bool = False
    """In brackets, or counting something that was not asked for."""
    frame: str = ""
    """An effect of `frames.yaml`, `denied`, or nothing if the words around it are not known."""
    rule: str = ""
    """The rule that gave it its frame."""
    link: str = ""
    """An effect of `links.yaml`: what joins it to the next formula."""
    qualifier: str = ""
    subject: list[Word] = field(default_factory=list)
    about: About = About.NOTHING
    opens: bool = False
    """It is the first word of the message."""
    concluded: bool = False
    """A reason, a condition or an arrow leads to it."""
    thought: int = 0
    """How many changes of mind come before it."""
    leads_on: bool = False
    """The words after it say that something is still to be done with it."""
    wonders: bool = False

    def is_whole_list(self, question: Question) -> bool:
        tree = self.trees[0] if self.trees and question.shape is Shape.LIST else None
        is_list = isinstance(tree, Op) and tree.head in SEQUENCES and len(tree.args) == len(question.expected)
        return is_list and not question.repeats(self.trees[0])

    def ends_a_curve(self, question: Question) -> bool:
        """Whether it is only the right side of an equation such as (x - 2)² + y² = 16, whose left is not asked for."""
        if len(self.working) != 1 or not _CURVE.match(self.working[0]):
            return False
        try:
            return not any(map(question.repeats, readings_for(self.working[0], question)))
        except NotationError:
            return False

    def is_of_another_thing(self, question: Question) -> bool:
        """Whether its subject is a term or a letter that the question lacks, or one to which it gives this value."""
        if not self.subject or (name := self.subject[-1]).role not in SUBJECTS:
            return False
        if re.search(rf"{re.escape(name.lemma)}[이가은는] {re.escape(self.text)}(?![\d.])", question.text):
            return True
        is_named = name.lemma in topic_of(question).thesaurus.terms or bool(_OTHER_LETTER.fullmatch(name.lemma))
        is_absent = not any(word.lemma in question.ask.lower() for word in self.subject)
        return self.about is About.OTHER and is_named and is_absent and not name.means(*_OUTCOMES)

    def is_unasked_multiple(self, question: Question) -> bool:
        """Whether it is a bare "두 배" where an amount was asked for."""
        return bool(_BARE_MULTIPLE.fullmatch(self.text)) and not question.asks("multiple", "factor")


def mentions_in(message: Message, question: Question) -> list[Mention]:
    mentions: list[Mention] = []
    for place, word in enumerate(message.words):
        if word.formula:
            mention = _read(word.formula, place, question)
            _frame(mention, message, question)
            _relate(mention, mentions[-1] if mentions else None, message, question)
            if _is_fragment(mention, message.words):
                mention.kind = Kind.BROKEN
            if mentions and mention.kind is Kind.NAME:
                mentions[-1].link = ""
            mentions.append(mention)
    _keep_nearest_subject(mentions, question)
    return mentions


def _is_fragment(mention: Mention, words: list[Word]) -> bool:
    """Whether an operator joins it to a word that is no mathematics: the 1 of "넓이 + 1" and of "3 × 질량 1"."""
    *_, earlier, before = [None, None, *words[max(0, mention.place - 2) : mention.place]]
    if mention.working or not before or before.kind != "noun" or before.particles or before.ending or before.is_vague:
        return False
    dangles = earlier and earlier.formula and _DANGLING.search(earlier.formula.text)
    return bool(dangles or _CONTINUES.match(mention.text))


def _keep_nearest_subject(mentions: list[Mention], question: Question) -> None:
    """Of several things that the question names, it asks for the last: the p of "q 말고 p의 지수는?"."""
    asked = [mention for mention in mentions if mention.about is About.ASKED]
    if len({mention.subject[-1].lemma for mention in asked}) > 1 and question.shape is not Shape.LIST:
        places = [question.topic.lower().rfind(mention.subject[-1].lemma) for mention in asked]
        for mention, place in zip(asked, places, strict=True):
            mention.about = About.ASKED if place == max(places) else About.OTHER


def _read(formula: Formula, place: int, question: Question) -> Mention:
    """Takes the last side of a chain that can be an answer: the 3 of both "W1 = 3" and "3 = W1"."""
    is_condition = question.shape in (Shape.RANGE, Shape.RELATION) or re.search(
        "이상|이하|초과|미만", formula.sides[-1]
    )
    *working, text = [" = ".join(formula.sides)] if is_condition else formula.sides
    mention = Mention(text, place, working=working, aside=formula.bracketed)
    try:
        trees = _readings(text, formula, question)
        while working and (_kind(trees, question) is Kind.NAME or _is_set_to_zero(text, working[-1], question)):
            *working, text = working
            if _kind(earlier := readings_for(text, question), question) is Kind.VALUE:
                mention.text, mention.working, trees = text, working, earlier
    except NotationError as error:
        mention.text, mention.kind, mention.error = text, Kind.BROKEN, error
        return mention
    mention.kind = _kind(trees, question)
    unsolved = _POWER_OF_UNKNOWN if free_names(trees[0]) else _UNSOLVED
    if question.shape is Shape.SET and working and unsolved.search(working[-1]):
        mention.kind = Kind.FOREIGN  # "(x+2)(x-3) = 0" does not say 0, nor "x² = c/2" c/2
    is_of_solutions = question.shape is Shape.SET or isinstance(question.expected, Direction)
    if is_of_solutions and working and text == "0" and _SUM_WITH_LETTER.search(working[-1]):
        mention.kind = Kind.FOREIGN  # nor does "det(A - λI) = 0", or "2x + y = 0" where a vector is asked for
    if (
        working
        and free_names(trees[0])
        and re.fullmatch(r"[a-z] ?[-+].*|[0-9]+[a-z].*", working[0])
        and mention.kind is Kind.VALUE
        and _has_other_letter(working[0], question)
    ):
        mention.kind = Kind.FOREIGN  # "y - 1 = x²" does not say x²
    if question.labels and working and re.search("[a-zA-Z]", working[0]) and working[0].lower() not in question.labels:
        mention.kind = Kind.FOREIGN  # where x is asked for, neither "y = 4" nor "2x = 8" gives it
    mention.trees = [tree for tree in trees if fits_shape(tree, question)] or trees
    mention.aside |= mention.text in ("절댓값", "절대값") or _counts_something_else(mention.trees[0], question)
    return mention


def _readings(text: str, formula: Formula, question: Question) -> list[Node]:
    """A final 이 may be a copula. A final ! that may be an exclamation is one, except where things are counted."""
    trees = readings_for(text, question)
    with suppress(NotationError):
        if formula.doubtful:
            trees += readings_for(text[:-1], question)
        if formula.exclaimed and not free_names(trees[0]):
            marked = readings_for(f"{text}!", question)
            trees = marked if question.counts or trees[0] not in marked else trees
    return trees


def _frame(mention: Mention, message: Message, question: Question) -> None:
    tokens, place = message.tokens, mention.place
    if message.bare:
        is_last = place + 1 == len(message.words)
        mention.frame, mention.link, mention.rule = ("stated", "", "bare") if is_last else ("continued", "row", "bare")
        return
    word, clause = message.words[place], message.clause_at(place)
    if link := tokens.after("links", place):
        mention.link = link.effect
    if qualifier := tokens.after("qualifiers", place):
        mention.qualifier = qualifier.effect
    if rule := tokens.after("frames", place):
        mention.frame, mention.rule = rule.effect, rule.id
    if clause.disclaimed or (word.denied and mention.rule not in _HEDGES):
        mention.frame, mention.rule = "denied", clause.disclaimed or "negation"
    elif mention.qualifier == "outside" and question.shape is Shape.RANGE and mention.kind is Kind.VALUE:
        mention.trees = [op("not", tree) if head_of(tree) in CONDITIONS else tree for tree in mention.trees]
        mention.frame = "stated"
    rest = _rest_of_sentence(message, place)
    affirms = not any(other.denied for other in rest)
    if (mention.frame == "bound" and question.asks("most", "least")) or (
        mention.frame == "condition" and affirms and _is_located(mention, word, question)
    ):
        mention.frame = "stated"
    elif mention.frame == "remarked":
        is_known = affirms and all(topic_of(question).knows(other) or other.kind == "adverb" for other in rest)
        is_known &= not (rest and rest[0].attached and rest[0].bound)  # "3쪽"
        mention.frame = "continued" if is_known and not any(other.means("크다", "작다") for other in rest) else ""
    mention.leads_on = any(rule.effect == "unfinished" and at >= place for rule, at in tokens.find("working"))
    mention.wonders = clause.tentative or clause.guess


def _relate(mention: Mention, previous: Mention | None, message: Message, question: Question) -> None:
    """What the value is said of, and how it follows from what came before."""
    place, words = mention.place, message.words
    mention.opens = place == 0 and not mention.working and mention.frame == "stated"
    if not message.bare:
        since = previous.place if previous else -1
        marks = [(rule.effect, at) for rule, at in message.tokens.find("working") if at < place]
        is_alternative = previous is not None and previous.link == "or"
        mention.concluded = any(effect == "so" and at >= since for effect, at in marks) and not is_alternative
        adds = previous is not None and previous.link == "and"
        mention.thought = previous.thought if previous and adds else sum(effect == "correction" for effect, _ in marks)
        mention.subject = _subject(message.clause_at(place), words[place], previous, words)
    if mention.frame == "named":
        mention.subject = [word for word in words[place + 1 : place + 3] if word.kind == "noun"]
    if mention.working and len(label := mention.working[0]) < 9 and not label[0].isdigit() and not mention.subject:
        name = Formula(0, 0, [label])
        mention.subject = [Word(name.name, "noun", senses={name.name: False}, formula=name)]
    if mention.subject and not message.bare:
        mention.about = topic_of(question).about(mention.subject)
    elif mention.subject:
        mention.about = About.ASKED if mention.subject[0].lemma in question.topic.lower() else About.NOTHING
    is_working = mention.working or mention.concluded or previous or not (_is_whole(mention) or mention.aside)
    if mention.about is About.FOREIGN and (is_working or (not mention.subject[-1].role and len(mention.subject) < 2)):
        mention.about = About.OTHER  # only a lone whole number can be small talk
    if question.shape is Shape.RANGE and not re.search(r"[a-zα-ω]|절댓값", mention.text) and mention.kind is Kind.VALUE:
        is_bound = mention.subject and not mention.subject[-1].is_vague and not mention.subject[-1].means("범위")
        if is_bound or (previous and previous.rule == "supposed"):
            mention.kind = Kind.FOREIGN  # "기울기가 1을 넘어요" bounds something else
    if mention.frame == "named":
        mention.frame = "stated" if mention.about is About.ASKED else ""
    if mention.subject and mention.subject[-1].role in ("of", "object") and mention.is_unasked_multiple(question):
        mention.kind = Kind.BROKEN  # "거리의 K배"


def _subject(clause: Clause, value: Word, previous: Mention | None, words: list[Word]) -> list[Word]:
    """The noun that the value is said of, with the nouns that lead up to it."""
    before = clause.words[: clause.words.index(value)] if value in clause.words else []
    while before and before[-1].kind in ("adverb", "sign"):
        before.pop()
    found: list[Word] = []
    for word in reversed(before):
        is_name = word.kind == "noun" or (previous and previous.kind is Kind.NAME and word is words[previous.place])
        if not is_name or word.ending or word.role not in (("", "of") if found else ("", "of", "object", *SUBJECTS)):
            break
        found.insert(0, word)
    return found


def _is_whole(mention: Mention) -> bool:
    return any(isinstance(tree, Num) and not tree.places for tree in mention.trees[:1])


def _rest_of_sentence(message: Message, place: int) -> list[Word]:
    rest = message.words[place + 1 : place + 40]
    end = next((at for at, word in enumerate(rest) if word.kind == "break" and word.lemma != ","), len(rest))
    return [word for word in rest[:end] if word.kind != "break"]


def _is_located(mention: Mention, word: Word, question: Question) -> bool:
    """Where the question asks where, a condition is an answer: "x > 2일 때 그래요", "0.35에서 바뀌어요"."""
    if mention.kind is not Kind.VALUE or question.repeats(mention.trees[0]):
        return False
    if question.shape in (Shape.RANGE, Shape.SET):
        return bool(free_names(mention.trees[0]) or mention.working or "에서" in word.particles)
    return question.asks("where")


def _has_other_letter(side: str, question: Question) -> bool:
    return not set(re.findall("[a-z]", side)) <= question.variables


def _is_set_to_zero(text: str, earlier: str, question: Question) -> bool:
    """Asked for a derivative, a student may already write the next step, "2x - 4 = 0"."""
    wants_formula = question.shape is Shape.SCALAR and bool(free_names(to_node(question.expected)))
    return text == "0" and wants_formula and bool(re.search(r"[0-9a-z²³)] ?[-+] ?[0-9a-z(]", earlier))


def _kind(trees: list[Node], question: Question) -> Kind:
    if any(fits_shape(tree, question) for tree in trees):
        return Kind.VALUE
    return Kind.NAME if isinstance(trees[0], Sym) or head_of(trees[0]) == "call" else Kind.FOREIGN


def _counts_something_else(tree: Node, question: Question) -> bool:
    units = units_in(tree)
    if question.angular and all(unit.dimension in ("degree", "radian") for unit in units):
        return False
    if question.expecting.unit == "도" and all(unit.dimension == "degree" for unit in units):
        return False
    if not units or (question.unit and any(unit.dimension == question.unit.dimension for unit in units)):
        return False
    if question.asks("count") and all(unit.dimension in _COUNTED[1:] for unit in units):
        return False
    return not any(unit.name in question.topic for unit in units)


def is_small_talk(mention: Mention) -> bool:
    """Whether it counts things or minutes, as "꼭짓점이 두 개" does, when nothing was to be counted."""
    counted = {unit.dimension for tree in mention.trees[:1] for unit in units_in(tree)}.intersection(_COUNTED)
    is_outcome = counted <= {"개", "가지"} and not mention.subject and (mention.opens or mention.concluded)
    return mention.aside and bool(counted) and not is_outcome
