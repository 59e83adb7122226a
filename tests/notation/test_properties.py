from contextlib import suppress
from fractions import Fraction

from hypothesis import assume, given, settings
from hypothesis import strategies as st

from tutor import equivalent
from tutor.notation import (
    Const,
    Match,
    NotationError,
    Num,
    Op,
    Sym,
    compare,
    evaluate,
    latex,
    parse,
    plain,
    readings,
    vectorised,
    walk,
)
from tutor.notation.tree import parts_with, uses

seeded = settings(derandomize=True, max_examples=200, deadline=None, database=None)

leaves = st.one_of(
    st.integers(1, 30).map(lambda n: Num(Fraction(n))),
    st.integers(1, 999).map(lambda n: Num(Fraction(n, 100), 2)),
    st.sampled_from([*map(Sym, ["x", "y", "f", "k", "m", "n", "theta", "W1"]), Const("pi"), Const("e")]),
)


def grown(trees):
    return st.one_of(
        st.builds(Op, st.sampled_from("+-*/"), st.tuples(trees, trees)),
        st.builds(Op, st.just("^"), st.tuples(trees, leaves)),
        st.builds(Op, st.sampled_from(["neg", "abs", "sqrt", "sin", "log"]), st.tuples(trees)),
    )


trees = st.recursive(leaves, grown, max_leaves=7)


def value_if_defined(tree):
    try:
        value = evaluate(tree)
        names = ["x", "y", "f", "k", "m", "n", "theta", "W1"]
        assume(abs(vectorised(value, *names)(*(1.1 + 0.3 * i for i in range(8)))) < 1e30)
    except NotationError:
        assume(False)
    return value


@seeded
@given(trees, st.sampled_from([plain, latex]))
def test_a_printed_tree_reads_back(tree, printer):
    value = value_if_defined(tree)
    assert compare(value, evaluate(parse(printer(tree)))) is Match.SAME


@seeded
@given(trees, st.integers(0, 40), st.sampled_from("+-"))
def test_a_perturbed_value_is_never_accepted(tree, power, sign):
    value_if_defined(tree)
    text = plain(tree)
    assert not equivalent(text, f"({text}) {sign} 10^(-{power})")


@seeded
@given(trees, st.sets(st.sampled_from(["+", "/", "^", "abs", "sin"])))
def test_a_tree_knows_its_operators(tree, heads):
    walked = [part for part in walk(tree) if isinstance(part, Op) and part.head in heads]
    assert parts_with(tree, heads) == walked
    assert uses(tree, heads) == bool(walked)


def in_hangul(number):
    def group(n):
        places = zip(f"{n:04}", ["천", "백", "십", ""], strict=True)
        return "".join("영일이삼사오육칠팔구"[int(digit)] + place for digit, place in places if digit != "0")

    groups = [(number // 10**power % 10**4, name) for power, name in [(12, "조"), (8, "억"), (4, "만"), (0, "")]]
    return " ".join(group(n) + name for n, name in groups if n)


@seeded
@given(st.integers(1, 10**16 - 1))
def test_korean_numerals(number):
    assert evaluate(parse(in_hangul(number))) == number


PIECES = [
    *"0123456789xyeiπ+-*/^()[]{}|,.=<>!%_ √²½±∞∪$\\",
    *";\n~CPNT₂…",
    "...",
    r"\frac",
    "sin",
    "log",
    " or ",
    "루트",
    "분의",
    "이상",
    "만",
    "의",
]


@seeded
@given(
    st.lists(st.sampled_from(PIECES), max_size=12).map("".join), st.sampled_from(["x + 1", "x > 1", "{1, 2}", "(1, 2)"])
)
def test_any_text_gets_an_answer(text, expected):
    assert equivalent(expected, text) in (True, False)


@seeded
@given(st.lists(st.sampled_from(PIECES), max_size=12).map("".join))
def test_any_text_is_read_or_refused(text):
    with suppress(NotationError):
        assert all(map(plain, readings(text)))
