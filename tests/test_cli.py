import subprocess
import sys
from importlib import metadata

import pytest
import typer

from tutor.cli import app, main

COMMANDS = list(typer.main.get_command(app).commands)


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
