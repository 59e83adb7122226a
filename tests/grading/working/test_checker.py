"""The checker against model-written, model-labelled working. It was tuned on these sets, so they guard against
regressions and say nothing of unseen working."""

import json
import random
import re
from pathlib import Path

import pytest

import tutor
from tutor.grading.working import Why, check_working, reading
from tutor.grading.working.calculus import derivative
from tutor.grading.working.joining import cues_in
from tutor.grading.working.lines import split_lines
from tutor.korean.rules import table
from tutor.notation import Match, NotationError, compare, evaluate, parse
from tutor.notation.evaluation.symbolic import from_sympy, to_sympy

SETS = sorted(Path(__file__).with_name("sets").glob("*.jsonl"))
MISSED = {"round-2": 2, "round-4": 6}
"""Slips of kinds that are left undecided, such as a formula that is true in itself but wrong for the problem."""


def cases_of(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


@pytest.mark.parametrize("path", SETS, ids=lambda path: path.stem)
def test_no_sound_line_is_blamed_and_nearly_every_slip_is_found(path):
    found = [(case, tutor.first_slip(case["text"])) for case in cases_of(path)]
    assert [case["text"] for case, slip in found if slip not in (None, case["slip"])] == []
    missed = [case["text"] for case, slip in found if slip != case["slip"]]
    assert len(missed) <= MISSED.get(path.stem, 0), missed


@pytest.mark.parametrize(
    ("text", "reasons"),
    [
        ("6*2=12 / 4*5=25 / 12+25=37", "COMPUTED MISCALCULATED COMPUTED"),
        ("음, 그러니까\n2/3 ≈ 0.67", "NO_CLAIM ROUNDED"),
        ("3+4=7×2=14", "RUN_ON"),
        ("(x+1)²\n= x²+1\n= 1+x²", "NO_CLAIM OTHER_FORMULA SAME_FORMULA"),
        ("2x+1=5 → 2x=6 → x=3", "GIVEN DOES_NOT_FOLLOW FOLLOWS"),
        ("x²=3x\nx=3", "GIVEN LOST_ROOT"),
        ("√(x+2)=x\nx+2=x²\nx=2, -1", "GIVEN FOLLOWS EXTRA_ROOT"),
        ("-2x<6\nx<-3", "GIVEN DIRECTION"),
        ("f(x)=x³\nf'(x)=3x", "GIVEN CALCULUS"),
        ("넓이 + 1 = 5\n∫_0^∞ sin x dx = 1", "UNKNOWN UNKNOWN"),
    ],
)
def test_each_line_has_its_reason(text, reasons):
    assert [line.why for line in check_working(text).lines] == [Why[name] for name in reasons.split()]


@pytest.mark.parametrize(
    ("text", "count"),
    [("6 / 3 = 2", 1), ("x = 12 / 4 = 3", 1), ("2x=4 / x=2", 2), ("lim(x→0) x = 0", 1), ("a=1 → b=2\nc=3", 2), ("", 0)],
)
def test_lines_are_parted_only_where_a_statement_ends(text, count):
    assert len(split_lines(text)) == count


@pytest.mark.parametrize("text", ["x^x", "tan(2x)/x", "sqrt(1-x^2)*asin(x)", "log(x, 2)-2^x", "sec(x)+cot(x)*tanh(x)"])
def test_derivatives_agree_with_sympy(text):
    expected = from_sympy(to_sympy(parse(text)).diff(to_sympy(parse("x"))))
    assert compare(evaluate(expected), evaluate(derivative(parse(text), "x"))) is Match.SAME


def test_a_linear_equation_is_blamed_just_where_it_was_spoilt():
    draw = random.Random(11)
    for _ in range(60):
        a, b, root = draw.randint(2, 9), draw.randint(1, 20), draw.randint(-9, 9)
        spoilt = draw.choice([None, 2, 3])
        rest = a * (root + (spoilt == 2))
        text = f"{a}x + {b} = {a * root + b}\n{a}x = {rest}\nx = {rest // a + (spoilt == 3)}"
        assert tutor.first_slip(text) == spoilt, text


def test_mangled_working_never_raises():
    draw, texts = random.Random(3), [case["text"] for path in SETS for case in cases_of(path)]
    for _ in range(400):
        first, second = draw.sample(texts, 2)
        text = first[: draw.randrange(len(first))] + draw.choice("=\n(±<0") + second[draw.randrange(len(second)) :]
        assert len(check_working(text).lines) == len(split_lines(text))


def test_plain_algebra_is_read_as_the_whole_reader_would_read_it(monkeypatch):
    pieces = [*"0123xxxyab+-*×÷/^(())=<>≤≥²³√π" * 3, *"cdefghijklmnopqrstuvwz", "0.5", "101", " = ", " + ", " - ", " "]
    draw = random.Random(5)
    drawn = ("".join(draw.choices(pieces, k=draw.randint(1, 9))) for _ in range(20_000))
    lines = [*drawn, *(line for path in SETS for case in cases_of(path) for line in case["text"].splitlines())]
    workings = [[[draw.choice(["", "3+", "h(t)=2"])], [line]] for line in lines if reading._BARE.fullmatch(line)]
    quickly = [reading.cut_formulas(working, frozenset()) for working in workings]
    monkeypatch.setattr(reading, "_BARE", re.compile("(?!)"))
    assert len(workings) > 2000
    assert [reading.cut_formulas(working, frozenset()) for working in workings] == quickly


@pytest.mark.parametrize("piece", ["2x", "xy2", "12", "(x)", "x+", "x = ", "0.5x²"])
def test_a_long_line_that_is_nearly_plain_algebra_is_not_tried_in_every_way(piece):
    assert not reading._BARE.fullmatch(piece * 500 + "?")


def test_overlong_working_is_refused():
    with pytest.raises(NotationError, match="너무 길어요"):
        tutor.first_slip("1+1=2\n" * 1000)


@pytest.mark.parametrize("rule", table("working_cues"), ids=lambda rule: rule.id)
def test_a_cue_fires_on_its_examples(rule):
    assert all(rule.pattern.search(text) and rule.effect in cues_in(text, rule.when) for text in rule.examples)


@pytest.mark.parametrize("rule", table("working_spellings"), ids=lambda rule: rule.id)
def test_a_spelling_rewrites_its_examples(rule):
    assert {text: rule.pattern.sub(rule.effect, text) for text in rule.examples} == rule.examples
