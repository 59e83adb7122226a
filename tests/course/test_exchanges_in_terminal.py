import subprocess

import pytest

from tests.course.player import EXCHANGES, assert_transcript, load
from tests.support.servers import MUNDAP


@pytest.mark.parametrize("lesson", EXCHANGES)
def test_an_exchange_plays_through_a_piped_chat(lesson, tmp_path):
    command = [*MUNDAP, "chat", lesson, "--database", str(tmp_path / "chat.db")]
    typed = "".join(f"{line.student}\n" for line in load(lesson))
    chat = subprocess.run(command, input=typed, capture_output=True, encoding="utf-8", check=True, timeout=120)
    assert_transcript(lesson, chat.stdout)
