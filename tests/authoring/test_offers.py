"""Thin explanation steps, what the subject files offer them, and accepting an offer."""

import pytest
import yaml
from typer.testing import CliRunner

from tutor.authoring.check import check_text
from tutor.authoring.editing import add_mistake, add_phrases
from tutor.authoring.offers import lesson_offers
from tutor.cli import app
from tutor.grading import judge
from tutor.lessons.content import Content
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.quantities.scope import scope_for

LESSON = """\
format: 1
id: a
title: 소수와 서로소  # 둘째 시간
steps:
  - id: why
    ask: 8과 9는 왜 서로소일까요?
    ideas:
      only-one:
        label: 두 수의 공약수가 몇 개뿐인지 살펴봐요.
    explain: 약수를 적어 보세요.  # 풀이
"""
STANDARD = LESSON.replace("두 수의 공약수가 몇 개뿐인지 살펴봐요.", "공약수가 1뿐이에요.")


def offers(text):
    (found,) = lesson_offers(Content().draft(text))
    return found


def judged(text, message):
    bundle = Content().draft(text)
    return judge(scope_for(bundle), bundle.lesson.by_id["why"], message)


def thin(text):
    return [found for found in check_text(text, quick=True) if found.code == "thin"]


def test_an_idea_with_few_phrases_and_no_fact_is_thin():
    (found,) = thin(LESSON + "    untrue: [둘 다 소수이다]\n")
    assert (found.line, found.severity) == (8, "warning")
    assert offers(LESSON).ideas[0].offers[0].phrases[0] in found.fix


@pytest.mark.parametrize(
    "text",
    [
        STANDARD,
        LESSON.replace("    explain", "        means: [겹치지 않는다, 따로 논다, 약분이 안 된다]\n    explain"),
        LESSON.replace("    explain", "        means: [따로 논다]\n        ask: 둘은 어떤가요?\n    explain"),
    ],
    ids=["a fact", "three phrases", "a narrower question"],
)
def test_an_idea_with_enough_is_not(text):
    assert thin(text + "    untrue: [짝수이다]\n") == []


def test_a_step_that_expects_no_wrong_answer_is_told_of_a_common_one():
    (found,) = thin(STANDARD)
    assert "둘 다 소수여야 서로소라고 생각함" in found.fix


def test_accepted_phrases_are_understood_and_bring_the_rest_of_their_fact():
    offer = next(offer for offer in offers(LESSON).ideas[0].offers if "공약수가 1뿐" in offer.fact)
    edited = add_phrases(LESSON, "why", "only-one", offer.phrases)
    assert [judged(text, offer.phrases[0]).verdict for text in (LESSON, edited)] == ["unclear", "correct"]
    assert offer.fact in offers(edited).ideas[0].draws_on
    assert offer not in offers(edited).ideas[0].offers


def test_no_fact_is_offered_twice():
    for offer in offers(LESSON).ideas[0].offers:
        edited = add_phrases(LESSON, "why", "only-one", offer.phrases)
        assert offer.fact not in [each.fact for each in offers(edited).ideas[0].offers]


def test_an_accepted_misconception_is_named_and_not_offered_again():
    offer = offers(STANDARD).mistakes[0]
    edited = add_mistake(STANDARD, "why", offer.id, offer.title, offer.means, offer.say)
    assert [judged(text, offer.means[0]).misconception for text in (STANDARD, edited)] == [None, offer.id]
    assert offer.title not in [each.title for each in offers(edited).mistakes]
    assert check_text(edited) == []
    assert [line for line in edited.splitlines() if line in STANDARD.splitlines()] == STANDARD.splitlines()


def test_an_offered_misconception_never_takes_the_id_of_a_rule():
    name = offers(STANDARD).mistakes[0].id
    assert offers(f"{STANDARD}    partial: {{{name}: {{means: [짝수이다]}}}}\n").mistakes[0].id == f"{name}-2"


def test_a_fact_that_the_step_calls_wrong_is_not_offered():
    facts = [offer.fact for offer in offers(LESSON + "    untrue: [최대공약수가 1이다]\n").ideas[0].offers]
    assert not any("공약수가 1뿐" in fact for fact in facts)


NEW = ["새 말", "a, b: 'c' #d", "[x]"]
HEAD = "steps:  # 처음\n- id: s\n  ideas:\n"


@pytest.mark.parametrize(
    ("idea", "old"),
    [
        ("    i:\n      label: 가  # 메모\n", []),
        ("    i: {label: 가}  # 메모\n", []),
        ("    i:\n      means:  # 메모\n      label: 가\n", []),
        ("    i:\n      means: []  # 메모\n", []),
        ("    i:\n      means: 하나, 둘  # 메모\n", ["하나, 둘"]),
        ("    i:\n      means: [하나,  # 메모\n        둘,]\n", ["하나", "둘"]),
        ("    i:\n      means:\n      - 하나  # 메모\n      label: 가\n", ["하나"]),
        ("    i:\n      means:\n          - 새 말  # 메모", ["새 말"]),
    ],
)
def test_phrases_are_added_however_the_idea_is_written(idea, old):
    edited = add_phrases(HEAD + idea, "s", "i", NEW)
    assert yaml.safe_load(edited)["steps"][0]["ideas"]["i"]["means"] == list(dict.fromkeys(old + NEW))
    assert "# 메모" in edited
    assert add_phrases(edited, "s", "i", NEW) == edited


@pytest.mark.parametrize(
    "steps",
    [
        "steps:\n  - id: s  # 메모\n    explain: |\n      긴 글\n\n  - id: t\n",
        "steps: [{id: s}]  # 메모",
        "steps:\n- id: s\n  mistakes:  # 메모\n  ask: 왜?\n",
        "steps:\n- id: s\n  mistakes: {old: {means: 가}}  # 메모\n",
        "steps:\n- id: s\n  mistakes:\n      old:\n          means:\n          - 가  # 메모\n  ask: 왜?\n",
    ],
)
def test_a_mistake_is_added_however_the_step_is_written(steps):
    edited = add_mistake(steps, "s", "new", "이름", NEW, r"$\frac12$: 왜, 그럴까요?")
    wanted = yaml.safe_load(steps)
    entry = {"title": "이름", "means": NEW, "say": r"$\frac12$: 왜, 그럴까요?"}
    wanted["steps"][0]["mistakes"] = {**(wanted["steps"][0].get("mistakes") or {}), "new": entry}
    assert yaml.safe_load(edited) == wanted
    assert "# 메모" in edited


@pytest.mark.parametrize(
    ("step", "idea", "words"), [("s", "i", "별칭"), ("s", "j", "별칭"), ("s", "k", "'k' 생각"), ("t", "i", "'t' 단계")]
)
def test_an_edit_that_would_miss_or_change_another_place_is_refused(step, idea, words):
    with pytest.raises(LessonError, match=words):
        add_phrases(HEAD + "    i: {means: &both [가]}\n    j: {means: *both}\n", step, idea, NEW)


def test_a_mistake_never_replaces_one_of_its_name():
    with pytest.raises(LessonError, match="이미 있는 이름"):
        add_mistake("steps: [{id: s, mistakes: {m: {means: 가}}}]", "s", "m", "이름", NEW, "왜요?")


def test_check_prints_the_offers_as_yaml_when_asked(tmp_path):
    (path := tmp_path / "a.yaml").write_text(STANDARD, encoding="utf-8")
    offer = offers(STANDARD).mistakes[0]
    plain, offered = (CliRunner().invoke(app, ["check", str(path), *flag]) for flag in ([], ["--offers"]))
    assert (plain.exit_code, offered.exit_code) == (0, 0)
    assert offer.say not in plain.output
    assert (
        yaml.safe_load(offered.output.partition("mistakes에\n")[2].partition("\n\n")[0])[offer.id]["say"] == offer.say
    )
