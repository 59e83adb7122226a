import json

import pytest
import yaml
from jsonschema import validate

from tutor.lessons.content import Content


def test_a_new_lesson_passes_its_check_and_its_schema(run, tmp_path):
    assert run("new")[0] == 0
    assert run("check") == (0, "수업 1개를 검사했어요. 문제가 없어요.\n")
    path = tmp_path / "dialogues" / "my-lesson.yaml"
    text = path.read_text(encoding="utf-8")
    schema = (path.parent / text.split("\n")[0].partition("$schema=")[2]).read_text(encoding="utf-8")
    assert run("schema") == (0, schema)
    validate(yaml.safe_load(text), json.loads(schema))


def test_new_overwrites_nothing(run, tmp_path):
    run("new", "넓이", "--content", "내 수업")
    path = tmp_path / "내 수업" / "dialogues" / "넓이.yaml"
    path.write_text("id: other", encoding="utf-8")
    for name in ("넓이", "other", Content().ids()[0]):
        status, said = run("new", name, "--content", "내 수업")
        assert (status, "이미 있어요" in said) == (1, True)
    assert path.read_text(encoding="utf-8") == "id: other"


@pytest.mark.parametrize(
    ("arguments", "words"), [(["../up"], "이름은 쓸 수 없어요"), (["--from", "x"], "찾을 수 없어요")]
)
def test_new_refuses_bad_names(run, tmp_path, arguments, words):
    status, said = run("new", *arguments)
    assert (status, words in said, list(tmp_path.iterdir())) == (1, True, [])


def test_a_copy_of_a_shipped_lesson_brings_its_problem(run, tmp_path):
    original = Content().bundles()[0]
    assert run("new", "mine", "--from", original.lesson.id)[0] == 0
    copy = Content([tmp_path]).bundle("mine")
    assert copy.lesson.problem.givens == original.problem.givens
