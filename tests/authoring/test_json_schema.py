import pytest
import yaml
from jsonschema import Draft202012Validator

from tutor.authoring.json_schema import json_schema
from tutor.lessons.content import Content
from tutor.lessons.subjects import SHIPPED

LESSON = Draft202012Validator(json_schema())
HEAD = "format: 1\nid: 1\ntitle: 2024\nproblem: {givens: {n: 2, 목록: [1, 2], m: {default: 1.10}}}\nsteps:\n"


def complaints(validator, text):
    return [error.message for error in validator.iter_errors(yaml.load(text, yaml.CSafeLoader))]


VOCABULARY = {
    "glossary": {"terms: {공차: {means: 이웃한 두 항의 차예요., also: [common difference]}}"},
    "lexicon": {(SHIPPED / "vocabulary" / "korean.yaml").read_text(encoding="utf-8")},
}


@pytest.mark.parametrize("kind", ["lesson", "problem", "glossary", "lexicon"])
def test_the_schema_is_valid_and_accepts_the_course(kind):
    Draft202012Validator.check_schema(json_schema(kind))
    validator = Draft202012Validator(json_schema(kind))
    texts = {text for bundle in Content().bundles() for role, text in bundle.sources.items() if role.startswith(kind)}
    texts |= VOCABULARY.get(kind, set())
    assert texts
    assert [message for text in texts for message in complaints(validator, text)] == []


@pytest.mark.parametrize(
    "step",
    [
        "{id: 2, ask: 1, answer: no, side: 'yes', buttons: 0, examples: {correct: no, wrong: [1, 2.5, yes]}}",
        "{id: a, ask: 가, answer: [1, [2, 3]], digits: '3', title: , mistakes: {1: {answer: [0, 1], branch: 2}}}",
        "{id: a, ask: 가, choices: [1, 2, 셋], answers: [1, 2], hints: {id: b, ask: 나, answer: 1, hints: 3}}",
        "{id: a, ask: 가, choices: {1: 하나, b: {means: 둘}}, answer: b, say: [1, {peer: 2}], variables: {넓이: 실수}}",
    ],
)
def test_what_the_loader_accepts_an_editor_accepts(step):
    text = f"{HEAD}  - {step}"
    assert Content().draft(text).lesson.steps
    assert complaints(LESSON, text) == []


@pytest.mark.parametrize(
    "step", ["{id: a, ask: 가, anwser: 1}", "{id: a b, ask: 가}", "{id: a}", "{id: a, ask: 가, form: 1}"]
)
def test_an_editor_sees_mistakes(step):
    assert complaints(LESSON, f"{HEAD}  - {step}")


def test_every_key_has_a_description_for_completion():
    schema = json_schema()
    models = [schema, *schema["$defs"].values()]
    assert [key for model in models for key, field in model["properties"].items() if "description" not in field] == []
