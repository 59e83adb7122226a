"""The first course's functions are never suggested for a misspelt name, by `check` or at run time."""

import re

import pytest

from tutor.authoring.check import check_text
from tutor.lessons.content import Content
from tutor.lessons.quantities.library import FIRST_COURSE
from tutor.lessons.quantities.scope import QuantityError, Scope

LESSON = """\
format: 1
id: t
title: 제목
problem: {quantities: {%s: 1}}
steps: [{id: s, ask: 얼마죠?, explain: 풀이, answer: '%s'}]
"""


def suggestions(expression, quantity="cost"):
    """What `check` suggests, and what evaluating does."""
    text = LESSON % (quantity, expression)
    (fault,) = check_text(text, quick=True)
    assert fault.code == "unknown-name"
    with pytest.raises(QuantityError, match="모르는 이름") as failure:
        Scope(Content().draft(text)).value(expression)
    return [name for said in (fault.fix, str(failure.value)) for name in re.findall(r"혹시 ['‘](\w+)", said)]


def test_the_first_courses_functions_are_told_from_the_general_ones():
    assert {"goods", "w1", "steep", "wide_values", "wgan_run"} <= FIRST_COURSE
    assert FIRST_COURSE.isdisjoint({"sum", "points", "normal", "derivative"})


@pytest.mark.parametrize("name", sorted(FIRST_COURSE))
def test_none_of_them_is_suggested(name):
    assert FIRST_COURSE.isdisjoint(suggestions(f"{name}_zz(1)"))


def test_a_general_function_is_suggested():
    assert suggestions("varience([1, 2])") == ["variance", "variance"]


def test_a_lessons_own_quantity_is_suggested_even_under_one_of_their_names():
    assert suggestions("potentail + 1", quantity="potential") == ["potential", "potential"]
