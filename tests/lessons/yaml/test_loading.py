import unicodedata

import pytest

from tutor.lessons.bundle import Bundle
from tutor.lessons.content import Content
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.yaml.loading import decode

LESSON = """\
format: 1
id: 덧셈
title: 더하기
steps:
  - id: sum
    ask: |
      하나에 둘을
      더하면요?
    answer: 3
"""


def write(folder, name, text):
    path = folder / name
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text if isinstance(text, bytes) else text.encode())
    return path


def faults(text):
    with pytest.raises(LessonError) as caught:
        Content().draft(text)
    return caught.value.diagnostics


@pytest.mark.parametrize("typed", ["1.10", "010", "1e3", "0x1F", "1_000", "12:30", "2024-01-02", "null", "~", ".5"])
def test_a_scalar_arrives_as_typed(typed):
    assert Content().draft(LESSON.replace("answer: 3", f"answer: {typed}")).lesson.steps[0].answer == typed


@pytest.mark.parametrize(
    ("name", "data"),
    [
        ("a.yaml", LESSON.replace("\n", "\r\n").encode()),
        ("a.yaml", LESSON.replace("\n", "\r").encode()),
        ("a.yaml", LESSON.encode("utf-8-sig")),
        ("a.yaml", LESSON.replace("\n", "\r\n").encode("utf-16")),
        ("a.yaml", ("\ufeff" + LESSON).encode("utf-16-be")),
        ("a.yaml", LESSON.encode("cp949")),
        (unicodedata.normalize("NFD", "덧셈.yaml"), unicodedata.normalize("NFD", LESSON).encode()),
        ("a.yml", LESSON.encode()),
        ("A.YAML", LESSON.encode()),
    ],
)
def test_a_file_loads_the_same_however_it_was_saved(tmp_path, name, data):
    write(tmp_path, f"dialogues/{name}", data)
    assert Content([tmp_path]).bundle("덧셈") == Content().draft(LESSON)


@pytest.mark.parametrize("space", ["\xa0\xa0", "\u3000"])
def test_indentation_pasted_from_a_page_is_indentation(space):
    assert Content().draft(LESSON.replace("  ", space)).lesson == Content().draft(LESSON).lesson


@pytest.mark.parametrize("text", ["dJS/dθ = 0", "²", "π", "네", ""])
def test_utf8_is_never_taken_for_another_encoding(text):
    assert decode(text.encode(), "a") == text


def test_bytes_that_are_no_text_are_refused():
    with pytest.raises(LessonError, match="UTF-8로 다시 저장"):
        decode(b"\x89PNG\xff\xff\xff\x80", "a")


BOMB = "a0: &a0 [x, x, x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}, *a{n}, *a{n}]\n" for n in range(30))
CHAIN = "a0: &a0 [x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}]\n" for n in range(100))
LONG_ALIAS = f"a: &a {'가' * 100_000}\nb: [{'*a, ' * 1000}]"


@pytest.mark.parametrize(
    "text",
    ["#" * 500_001, "a: " + "[" * 100_000, "a: " + "[" * 50 + "]" * 50, "- " * 5000, BOMB, CHAIN, LONG_ALIAS],
    ids=["size", "open", "nested", "dashes", "bomb", "chain", "long"],
)
def test_a_file_past_a_limit_is_refused(text):
    assert [fault.code for fault in faults(text)] == ["limit"]


def test_an_alias_of_itself_is_refused():
    assert faults(LESSON + "    hints: &again [*again]\n")[0].line == 10


def test_a_modest_alias_works():
    lesson = Content().draft(LESSON + "    hints: &both [하나예요., 둘이에요.]\nclosing: *both\n").lesson
    assert lesson.closing == ("하나예요.", "둘이에요.")


def test_a_tag_builds_no_object():
    assert faults(LESSON + "    say: !!python/object/apply:os.getcwd []\n")[0].code == "yaml-trap"


def test_a_bundle_is_rebuilt_from_its_sources_alone(tmp_path):
    write(tmp_path, "dialogues/a.yaml", LESSON + "problem: mine\nterms: {합: {means: 더한 값}}\nwords: {합: [총합]}\n")
    problem = write(tmp_path, "problems/p.yml", "id: mine\ngivens: {n: 2}\n")
    write(tmp_path, "vocabulary/glossary.yaml", "terms: {차: {means: 뺀 값}, 합: {means: 가려질 뜻}}")
    write(tmp_path, "vocabulary/lexicon.yaml", "words: {합: [더한 것]}")
    bundle = Content([tmp_path]).bundle("덧셈")
    problem.write_text("id: mine\ngivens: {n: 5}\n")

    rebuilt = Bundle.from_sources(dict(bundle.sources))
    assert rebuilt == bundle != Content([tmp_path]).bundle("덧셈")
    assert rebuilt.problem.givens["n"].default == "2"
    assert (rebuilt.glossary.terms["합"].means, rebuilt.glossary.terms["차"].means) == ("더한 값", "뺀 값")
    assert {"더한 것", "총합"} <= set(rebuilt.lexicon.words["합"])


def test_a_broken_lesson_keeps_its_id_and_spoils_no_other(tmp_path):
    write(tmp_path, "dialogues/a.yaml", LESSON + "order: -1\n")
    broken = write(tmp_path, "dialogues/b.yaml", LESSON.replace("덧셈", "뺄셈") + "    say: [\n")
    write(tmp_path, "dialogues/.#a.yaml", "[")
    content = Content([tmp_path])
    bundles, problems = content.load()
    assert bundles[0].lesson.id == "덧셈"
    assert {"덧셈", "뺄셈"} <= set(content.ids())
    assert {fault.file for fault in problems if fault.file.startswith(str(tmp_path))} == {str(broken)}


def test_the_stamp_follows_saves(tmp_path):
    content = Content([tmp_path])
    stamps = [content.stamp(), content.stamp()]
    write(tmp_path, "dialogues/a.yaml", LESSON)
    stamps.append(content.stamp())
    write(tmp_path, "dialogues/a.yaml", LESSON + "order: 1\n")
    assert len({*stamps, content.stamp()}) == 3
