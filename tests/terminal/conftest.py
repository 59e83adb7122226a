import io
import sys
from pathlib import Path

import pytest

from tutor.cli import main

CONTENT = Path(__file__).with_name("content")


@pytest.fixture
def chat(tmp_path, monkeypatch, capsys):
    """Runs `mundap chat` on piped lines, with one data folder for the whole test, and gives what it printed."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("MUNDAP_DATABASE", str(tmp_path / "chat.db"))
    monkeypatch.setattr("tutor.terminal.launch.data_folder", lambda: tmp_path / "data")

    def run(*lines, lesson="tour", server=None, content=CONTENT, status=0, encoding="utf-8"):
        typed = "".join(f"{line}\n" for line in lines).encode(encoding)
        monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(typed)))
        where = ["--server", server] if server else ["--content", str(content)]
        assert main(["chat", *filter(None, [lesson]), *where]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    return run
