import io
import json
import subprocess
import sys
from importlib import metadata

import pytest
import typer

from tests.support.servers import MUNDAP
from tutor.cli import app, main

COMMANDS = list(typer.main.get_command(app).commands)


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


@pytest.mark.parametrize("command", [[], *([name] for name in COMMANDS)], ids=str)
def test_help_is_korean(command, capsys):
    assert main([*command, "--help"]) == 0
    page = capsys.readouterr().out
    assert page.startswith(" ".join(["사용법: mundap", *command]))
    assert not any(word in page for word in ("Usage", "Options", "Show this", "default:"))


def test_help_loads_nothing_heavy():
    script = "import sys; from tutor.cli import main; main(['--help']); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", script], capture_output=True, encoding="utf-8", check=True).stdout
    assert not {"numpy", "pydantic", "fastapi", "rich", "lark", "httpx", "markdown_it"} & set(loaded.split())


def test_version(capsys):
    assert main(["--version"]) == 0
    assert capsys.readouterr().out == f"mundap {metadata.version('mundap')}\n"


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        (["chta"], "혹시 이 명령인가요? 'chat'"),
        (["xyzzy"], "없는 명령이에요"),
        (["chat", "--sever"], "혹시 이 옵션인가요? --server"),
        (["chat", "--server"], "뒤에 값을 적어 주세요"),
        (["chat", "a", "b"], "필요 없는 값"),
        (["--version=1"], "값을 적지 않아요"),
        (["grade", "no-such-file"], "찾을 수 없어요"),
        (["grade", "."], "파일이 와야 하는데 폴더예요"),
        (["grade", "--content", __file__], "폴더가 와야 하는데 파일이에요"),
        (["serve", "--port", "abc"], "정수여야 해요"),
        (["serve", "--workers", "0"], "1 이상"),
    ],
)
def test_usage_errors_are_korean(arguments, message, capsys):
    assert main(arguments) == 2
    assert message in capsys.readouterr().err


def test_a_file_that_is_no_database_is_one_message(tmp_path, capsys):
    (tmp_path / "notes.txt").write_text("these are only notes\n" * 20)
    assert main(["chat", "--database", str(tmp_path / "notes.txt")]) == 1
    assert "데이터베이스" in capsys.readouterr().err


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


def test_grade_answers_each_line_before_the_next_arrives(sample_content):
    command = [*MUNDAP, "grade", "--content", str(sample_content)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as process:
        for text, verdict in [("6", "correct"), ("7", "wrong")]:
            print(case(text), file=process.stdin, flush=True)
            assert json.loads(process.stdout.readline())["verdict"] == verdict
