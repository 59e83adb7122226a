import io
import json
import subprocess
import sys

import pytest

from tests.support.servers import MUNDAP
from tutor.cli import main


def case(text, step="twice", lesson="sample", **more):
    return json.dumps({"lesson": lesson, "step": step, "text": text, **more}, ensure_ascii=False)


@pytest.fixture
def grade(sample_content, monkeypatch, capsys):
    def run(data, *arguments):
        monkeypatch.setenv("MUNDAP_CONTENT", str(sample_content))
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(data)))
        assert main(["grade", *arguments]) == 0
        return list(map(json.loads, capsys.readouterr().out.splitlines()))

    return run


def test_grade_gives_the_verdict_and_its_grounds(grade):
    right, wrong, hint = grade("\n".join([case("6이요", note="ignored"), case(9), case("힌트")]).encode())
    assert list(right) == ["verdict", "misconception", "reading", "evidence"]
    assert (right["verdict"], right["misconception"], right["reading"]) == ("correct", None, "6")
    assert right["evidence"]
    assert (wrong["verdict"], wrong["misconception"]) == ("wrong", "squared")
    assert hint["verdict"] == "help"


def test_grade_gives_one_line_for_each_line_however_bad(grade):
    bad = {
        "": "빈 줄",
        "{oops": "JSON",
        "[1]": "lesson, step, text",
        "[" * 100_000: "깊이",
        case(None): "text",
        case("6", lesson="sampel"): "sample",
        case("6", step="twise"): "twice",
        case("6", step="a\u2028\x85b"): "단계",
    }
    *rows, surrogate, last = grade("\n".join([*bad, case("X").replace("X", r"\ud800"), case("6")]).encode())
    for row, cause in zip(rows, bad.values(), strict=True):
        assert row["verdict"] is None
        assert cause in row["error"]
    assert (surrogate["verdict"], last["verdict"]) == ("unclear", "correct")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp949"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
def test_grade_reads_files_as_people_save_them(grade, tmp_path, encoding, ending):
    data = (case("답은 육이에요") + ending + case("아니요", step="same") + ending).encode(encoding)
    (tmp_path / "답.jsonl").write_bytes(data)
    rows = grade(data)
    assert [row["verdict"] for row in rows] == ["correct", "correct"]
    assert grade(b"", str(tmp_path / "답.jsonl")) == rows


def test_the_dialogues_folder_itself_may_be_named_as_content(sample_content):
    command = [*MUNDAP, "grade", "--content", str(sample_content / "dialogues")]
    graded = subprocess.run(command, input=case("6"), capture_output=True, encoding="utf-8", check=True)
    assert json.loads(graded.stdout)["verdict"] == "correct"


def test_grade_answers_each_line_before_the_next_arrives(sample_content):
    command = [*MUNDAP, "grade", "--content", str(sample_content)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        for text, verdict in [("6", "correct"), ("7", "wrong")]:
            print(case(text), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["verdict"] == verdict
