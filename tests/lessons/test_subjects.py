"""The subject files: what they define, and that a lesson draws on them unasked."""

import pytest
import sympy
from sympy.parsing.sympy_parser import (
    convert_xor,
    implicit_multiplication_application,
    parse_expr,
    standard_transformations,
)

from tutor.grading import judge
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.subjects import all_subjects

FACTS = {f"{subject.path.stem}/{name}": fact for subject in all_subjects() for name, fact in subject.facts.items()}
LESSON = """
format: 1
id: coprime
title: 소인수분해와 최대공약수
steps:
  - id: why
    ask: 8과 9는 왜 서로소일까요?
    ideas: {one: {label: 공약수가 1뿐이에요.}}
"""


def relation(formula, where):
    """Its sign and the numerator of its left side less its right."""
    sign = next(sign for sign in "=<>" if sign in formula)
    rules = (*standard_transformations, implicit_multiplication_application, convert_xor)
    meanings = {name: parse_expr(text, transformations=rules) for name, text in where.items()}
    left, right = (parse_expr(side, meanings, rules) for side in formula.split(sign))
    return sign, sympy.numer(sympy.together(left - right))


@pytest.mark.parametrize("name", [name for name, fact in FACTS.items() if fact.formulas])
def test_the_symbolic_forms_of_a_fact_say_the_same(name):
    (sign, first), *others = (relation(formula, FACTS[name].where) for formula in FACTS[name].formulas)
    for other_sign, other in others:
        ratio = sympy.cancel(first / other)
        assert (other_sign, ratio.is_number) == (sign, True)
        assert sign == "=" or ratio > 0


def test_every_fact_can_be_found_and_said_in_several_ways():
    assert [name for name, fact in FACTS.items() if not fact.about or len(fact.forms) < 2] == []


@pytest.mark.parametrize(("term", "word"), [("진수", "log"), ("미분계수", "변화율")])
def test_school_terms_have_their_own_definitions(term, word):
    assert any(word in subject.words.terms[term].means for subject in all_subjects() if term in subject.words.terms)


@pytest.mark.parametrize("text", ["최대공약수가 1이라서요", "겹치는 소인수가 없어요"])
def test_a_bare_label_is_understood_in_the_other_forms_of_its_fact(text):
    scope = Scope(Content().draft(LESSON))
    assert judge(scope, scope.bundle.lesson.by_id["why"], text).verdict == "correct"
