"""A rule that is passed over untried must be one that could not have matched."""

import re

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.korean.test_rules import MATCHES
from tutor.korean.rules import rewritten, table, worth_trying
from tutor.korean.rules.needed_letters import needed_pieces, pieces_of


@pytest.mark.parametrize(
    ("pattern", "pieces"),
    [
        ("힌트", {"힌트"}),
        ("힌트|답", {"힌트", "답"}),
        ("(?:좀 )?모[르를]", {"모르", "모를"}),
        (r"\d+(?=배)", {"배"}),
        ("(?!힌트).+", None),
        ("힌트|.", None),
        ("(?:힌트)*", None),
        ("[^가나]", None),
        ("(?i)hint", None),
        ("(?i:hint)", None),
    ],
)
def test_the_pieces_that_a_pattern_needs(pattern, pieces):
    assert needed_pieces(pattern) == pieces


PATTERNS = st.recursive(
    st.sampled_from(
        ["가", "나", "a", "[가다]", "[a-c]", "[^가]", ".", r"\w", "^", "$", "(?i:A)", "(?<=가나)", "(?<!다)"]
    ),
    lambda inner: st.builds(
        str.format,
        st.sampled_from(["{}{}", "(?:{}|{})", "({})?{}", "({})+{}", "(?:{})*?{}", "(?={}){}", "(?!{}){}"]),
        inner,
        inner,
    ),
    max_leaves=6,
)


@settings(derandomize=True, database=None, deadline=None, max_examples=300)
@given(PATTERNS, st.lists(st.text("가나다ab ", max_size=6), min_size=10, max_size=10))
def test_a_text_that_matches_holds_a_needed_piece(pattern, texts):
    needed = needed_pieces(pattern)
    for text in texts:
        assert needed is None or not re.search(pattern, text) or not needed.isdisjoint(pieces_of(text))


@pytest.mark.parametrize("name", [name for name in MATCHES if MATCHES[name] == "text"])
def test_every_row_that_matches_an_example_is_tried_in_order(name):
    for text in (text for rule in table(name) for text in rule.examples):
        tried = [rule for rule in worth_trying(name, text) if rule.pattern.search(text)]
        assert tried == [rule for rule in table(name) if rule.pattern.search(text)]


def test_a_later_row_sees_what_an_earlier_one_wrote():
    for text in (text for rule in table("spelling") for text in rule.examples):
        in_turn = text
        for rule in table("spelling"):
            in_turn = rule.rewrite(in_turn)
        assert rewritten("spelling", text) == in_turn
