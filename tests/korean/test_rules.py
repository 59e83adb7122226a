"""Runs the examples of every row of every table in tutor/korean/rules/."""

from collections import Counter
from collections.abc import Mapping
from importlib.resources import files

import pytest
import yaml

from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.analyse.masking import Expecting
from tutor.korean.normalise import spelling, spoken_maths
from tutor.korean.reader import read_message
from tutor.korean.rules import any_with, rewritten, table
from tutor.lessons.content import Content
from tutor.notation.parsing.tokens import Dialect

MATCHES = {
    path.name.removesuffix(".yaml"): yaml.load(path.read_text(encoding="utf-8"), yaml.CBaseLoader)["matches"]
    for path in sorted(files("tutor.korean.rules").iterdir(), key=str)
    if path.name.endswith(".yaml")
}
COMPUTED = {"symbols": spelling.COMPUTED, "spoken_maths": spoken_maths.COMPUTED}
TRIED_AFTER_A_VALUE = {"frames", "links", "qualifiers", "supposed_values"}
"""In these tables only the first row that matches fires. The others are searched for anywhere in a message."""
MATCHED_WHOLE = {"formula_names"}


def examples(matches, rewriting=False):
    return [
        pytest.param(name, rule, text, id=f"{name}-{rule.id}-{number}")
        for name in MATCHES
        for rule in table(name)
        for number, text in enumerate(rule.examples)
        if MATCHES[name] == matches and isinstance(rule.examples, Mapping) == rewriting
    ]


@pytest.fixture(scope="module")
def thesaurus():
    return thesaurus_for(Content().bundle("slope-cap"))


def fired(name, message):
    if name not in TRIED_AFTER_A_VALUE:
        return {rule.id for rule, _ in message.tokens.find(name)}
    rules = (message.tokens.after(name, place) for place, word in enumerate(message.words) if word.formula)
    return {rule.id for rule in rules if rule}


@pytest.mark.parametrize("name", MATCHES)
def test_every_row_has_its_own_id_and_an_example(name):
    assert MATCHES[name] in ("text", "tokens")
    assert [key for key, count in Counter(rule.id for rule in table(name)).items() if count > 1] == []
    assert [rule.id for rule in table(name) if not rule.examples or isinstance(rule.examples, str)] == []
    assert MATCHES[name] == "text" or not any(isinstance(rule.examples, Mapping) for rule in table(name))


@pytest.mark.parametrize(("name", "rule", "text"), examples("tokens"))
def test_a_token_rule_fires_on_its_example(name, rule, text, thesaurus):
    ways = [Expecting(Dialect(frozenset("x"), lenient=True))] + [None] * (name not in TRIED_AFTER_A_VALUE)
    messages = [read_message(text, lambda: thesaurus, expecting) for expecting in ways]
    assert any(rule.id in fired(name, message) for message in messages), [
        (message.tokens.text, fired(name, message)) for message in messages
    ]


@pytest.mark.parametrize(("name", "rule", "text"), examples("text"))
def test_a_text_rule_matches_its_example(name, rule, text):
    assert rule.pattern.fullmatch(text) if name in MATCHED_WHOLE else rule.pattern.search(text)


@pytest.mark.parametrize(("name", "rule", "text"), examples("text", rewriting=True))
def test_a_rewriting_gives_the_stated_text(name, rule, text):
    assert rule.pattern.search(text)
    assert rule.rewrite(text, COMPUTED.get(name)) == rule.examples[text]


def test_a_confined_row_applies_only_to_its_kind_of_question():
    assert rewritten("spoken_maths", "2:3", ["one"]) == "2/3"
    assert rewritten("spoken_maths", "2:3", ["several"]) == "2:3"
    assert rewritten("spoken_maths", "2를 제외한 실수", ["range"], variable="t") == "t != 2 "


def test_an_effect_that_no_row_has_matches_nothing():
    assert not any_with("question_kinds", "riddle").search("몇 개일까요")


def test_an_equation_that_is_to_be_solved_is_not_one_that_is_asked_for():
    assert not any_with("question_kinds", "equation").search("이 방정식을 풀어 보세요")
