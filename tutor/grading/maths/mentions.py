"""Each piece of mathematics in a message, read, with the words around it."""

import re
from contextlib import suppress
from dataclasses import dataclass, field
from enum import Enum, auto

from tutor.grading.maths.cues import OUTSIDE
from tutor.grading.maths.question import INTEGRATION_CONSTANT, Question, Shape
from tutor.grading.maths.roles import Role, role_of
from tutor.korean.analyse.formulas import Span, find_spans
from tutor.korean.analyse.parsed_formulas import trees_of
from tutor.korean.normalise.spoken_maths import reworded
from tutor.notation import Const, Node, NotationError, Num, Op, Sym, free_names, substitute, to_node
from tutor.notation.tree import BLANK, CONDITIONS, INTERVALS, ONE, SEQUENCES, TEN, head_of, op, operands, rewrite
from tutor.notation.units import units_in

_CONSTANTS = frozenset("CcKkab")
_ARGUMENTS = frozenset("txyz")
_OF_SOMETHING = re.compile(r"[가-힣][의를을] $")
_UNSOLVED = re.compile(r"(?<![a-z])[a-z] ?[-+²³^(]|[0-9)][a-z](?![a-z])")
_POWER_OF_UNKNOWN = re.compile(r"^[0-9]*[a-z](?:[²³]|\^[0-9])$")
_DANGLING = re.compile(r"(?:[+*/×÷·^]|곱하기|나누기|더하기)$")
_SUPERLATIVE = re.compile(r"가장(?:큰|크|커)|최[대댓]|얼마까지|많아야|커야")
_LEAST = re.compile(r"가장(?:작|적)|최[소솟]|적어도|얼마면")
_BARE_MULTIPLE = re.compile(r"(?:[0-9.]+|[a-zA-Z]|[가-힣]{1,2}) ?배")
_COUNTING = re.compile(r"factorial|permutations|choose|binomial|!")


class Kind(Enum):
    VALUE = auto()  # could be the answer
    NAME = auto()  # a bare name, such as W1
    FOREIGN = auto()  # has names that the answer can't have, or is not of the shape asked for
    BROKEN = auto()


@dataclass(slots=True)
class Mention:
    text: str
    before: str
    after: str
    role: Role
    kind: Kind = Kind.VALUE
    trees: list[Node] = field(default_factory=list)
    working: list[str] = field(default_factory=list)
    """The earlier sides of its chain of equals signs, a label such as `m` included."""
    error: NotationError | None = None
    aside: bool = False
    """In brackets, or counting something that was not asked for."""

    @property
    def spelt_out(self) -> bool:
        """A number in Hangul alone, which may as well be an ordinary word."""
        is_atom = bool(self.trees) and isinstance(self.trees[0], Num | Sym)
        return is_atom and len(self.text) < 3 and "가" <= self.text[0] <= "힣"

    def is_unasked_multiple(self, question: Question) -> bool:
        """Whether it is a bare "두 배" where an amount was asked for."""
        return bool(_BARE_MULTIPLE.fullmatch(self.text)) and not re.search("몇배|(?:얼마를|몇을)곱", question.topic)


def mentions_in(message: str, question: Question) -> list[Mention]:
    text = reworded(message, question.expecting)
    spans = list(find_spans(text, question.expecting))
    mentions: list[Mention] = []
    for index, span in enumerate(spans):
        last = index + 1 == len(spans)
        before = text[spans[index - 1].end if index else 0 : span.start]
        after = text[span.end : len(text) if last else spans[index + 1].start]
        mention = Mention(span.sides[-1], before, after, role_of(before, after, last), aside=span.bracketed)
        if mentions and _DANGLING.search(mentions[-1].text) and len(span.sides) == 1 and len(before.split()) == 1:
            mention.kind = Kind.BROKEN  # the tail of "3 × 질량 1"
        elif mention.text.endswith("배") and _OF_SOMETHING.search(before) and "몇배" not in question.topic:
            mention.kind = Kind.BROKEN  # "거리의 K배"
        else:
            _read(mention, span, question)
        mentions.append(mention)
    return mentions


def _read(mention: Mention, span: Span, question: Question) -> None:
    """Takes the last side of a chain that can be an answer: the 3 of both "W1 = 3" and "3 = W1"."""
    is_condition = question.shape in (Shape.RANGE, Shape.RELATION) or re.search("이상|이하|초과|미만", span.sides[-1])
    *working, text = [" = ".join(span.sides)] if is_condition else span.sides
    mention.text, mention.working = text, working
    try:
        first, *others = _spellings(mention, span, question)
        trees = readings_for(first, question)
        for other in others:
            with suppress(NotationError):  # "삼분의이요" is nothing without its 이
                trees += readings_for(other, question)
        while working and (_kind(trees, question) is Kind.NAME or _is_set_to_zero(text, working[-1], question)):
            *working, text = working
            if _kind(earlier := readings_for(text, question), question) is Kind.VALUE:
                mention.text, mention.working, trees = text, working, earlier
    except NotationError as error:
        mention.text, mention.kind, mention.error = text, Kind.BROKEN, error
        return
    mention.kind = _kind(trees, question)
    unsolved = _POWER_OF_UNKNOWN if free_names(trees[0]) else _UNSOLVED
    if question.shape is Shape.SET and working and unsolved.search(working[-1]):
        mention.kind = Kind.FOREIGN  # "(x+2)(x-3) = 0" does not say 0, nor "x² = c/2" c/2
    mention.trees = [tree for tree in trees if _fits(tree, question)] or trees
    if (
        question.shape is Shape.RANGE
        and head_of(mention.trees[0]) in CONDITIONS
        and OUTSIDE.match(mention.after.lstrip())
    ):
        mention.trees = [op("not", tree) for tree in mention.trees]
    mention.aside |= mention.text in ("절댓값", "절대값") or _counts_something_else(mention.trees[0], question)


def _is_set_to_zero(text: str, earlier: str, question: Question) -> bool:
    """Asked for a derivative, a student may already write the next step, "2x - 4 = 0"."""
    wants_formula = question.shape is Shape.SCALAR and bool(free_names(to_node(question.expected)))
    return text == "0" and wants_formula and bool(re.search(r"[0-9a-z²³)] ?[-+] ?[0-9a-z(]", earlier))


def _spellings(mention: Mention, span: Span, question: Question) -> list[str]:
    """A final 이 may be a copula. A final ! is punctuation, except after a bracket or where things are counted."""
    text, exclaims = mention.text, mention.after.startswith("!")
    if exclaims and re.fullmatch(r"\([^(),]+\)", text):
        return [f"{text}!"]
    factorial = [f"{text}!"] if exclaims and _COUNTING.search(question.step.answer or "") else []
    return [text, *([text[:-1]] if span.doubtful else []), *factorial]


def _kind(trees: list[Node], question: Question) -> Kind:
    if any(_fits(tree, question) for tree in trees):
        return Kind.VALUE
    return Kind.NAME if isinstance(trees[0], Sym) or head_of(trees[0]) == "call" else Kind.FOREIGN


def readings_for(text: str, question: Question) -> list[Node]:
    trees = trees_of(text, question.variables, question.expecting.dialect.letter_units)
    if re.search("log|로그", text) and not re.search("ln|자연", text) and question.common_logarithms:
        trees = [rewrite(tree, _to_base_ten) for tree in trees]
    return [_in_the_steps_terms(tree, question) for tree in trees]


def _to_base_ten(node: Node) -> Node:
    return op("log", *node.args, TEN) if isinstance(node, Op) and node.head == "log" and len(node.args) == 1 else node


def _in_the_steps_terms(tree: Node, question: Question) -> Node:
    if question.shape is Shape.SCALAR and isinstance(tree, Op) and tree.head in ("<=", ">="):
        asks_for_bound = (_SUPERLATIVE if tree.head == "<=" else _LEAST).search(question.topic)
        tree = tree.args[1] if asks_for_bound else tree  # "3 이하" answers "how large at most?"
    if question.shape is Shape.LIST and isinstance(tree, Op) and tree.head == "set":
        tree = Op("tuple", tree.args)
    if {"e", "i"} & question.variables:
        tree = rewrite(tree, lambda n: Sym(n.name) if isinstance(n, Const) and n.name in question.variables else n)
    if not (foreign := free_names(tree) - question.variables):
        return tree
    by_letter = {name.lower(): Sym(name) for name in question.variables}
    if len(question.variables) == 1:
        # A function's argument may go unnamed ("마이너스 절댓값") or by another letter.
        renamed = foreign & _ARGUMENTS if question.step.accept and free_names(tree) == foreign else ()
        by_letter |= dict.fromkeys([BLANK.name, *renamed], Sym(min(question.variables)))
    tree = substitute(tree, {name: by_letter[name.lower()] for name in foreign if name.lower() in by_letter})
    if "몇배" in question.topic and not isinstance(tree, Sym):
        return _multiple(tree, question)
    if question.antiderivative:
        return substitute(tree, dict.fromkeys(foreign & _CONSTANTS, Sym(INTEGRATION_CONSTANT)))
    if question.step.accept and isinstance(tree, Op) and tree.head in ("+", "-"):
        return _without_constant(tree, foreign & _CONSTANTS)
    return tree


def _multiple(tree: Node, question: Question) -> Node:
    """To "how many times H² is D?", both 4H² and "H²의 4배" say 4, and "H² = 4D" says 1/4."""
    if isinstance(tree, Op) and tree.head == "unit":
        return op("unit", _multiple(tree.args[0], question), tree.args[1])
    factors = operands(tree, "*")
    numbers = [factor for factor in factors if not free_names(factor)]
    if len(numbers) != 1 or len(factors) != 2:
        return tree
    compared = [free_names(node) for _, _, node in question.quoted[-2:]]
    is_reversed = len(compared) == 2 and compared[1] != compared[0] == free_names(tree)
    return op("/", ONE, numbers[0]) if is_reversed else numbers[0]


def _without_constant(tree: Op, constants: frozenset[str]) -> Node:
    """Where any function with a property is right, "+ C" stands for some constant, and 1 is one."""
    terms = [term.name for term in operands(tree, "+", "-") if isinstance(term, Sym) and term.name in constants]
    return substitute(tree, dict.fromkeys(terms, ONE)) if len(terms) == 1 else tree


def _fits(tree: Node, question: Question) -> bool:
    head = head_of(tree)
    if question.shape is Shape.RELATION:
        return head in CONDITIONS
    if not free_names(tree) <= question.variables:
        return False
    if question.shape is Shape.RANGE:
        is_set = head in INTERVALS or head in ("tuple", "list", "set", "union", "intersection", "without")
        return is_set or (head in CONDITIONS and bool(free_names(tree)))
    if question.shape is Shape.SCALAR:
        return head not in CONDITIONS | INTERVALS | SEQUENCES
    return head not in CONDITIONS


def _counts_something_else(tree: Node, question: Question) -> bool:
    units = units_in(tree)
    if question.angular and all(unit.dimension in ("degree", "radian") for unit in units):
        return False
    if not units or (question.unit and any(unit.dimension == question.unit.dimension for unit in units)):
        return False
    return not any(unit.name in question.topic for unit in units)
