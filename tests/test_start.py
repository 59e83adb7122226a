"""What a command loads decides how soon it answers."""

import subprocess
import sys

PROGRAM = "import sys; from tutor.cli import main; main(sys.argv[1:]); print(*sys.modules, file=sys.stderr)"


def loaded_by(*arguments):
    run = subprocess.run([sys.executable, "-c", PROGRAM, *arguments], input=b"", capture_output=True, check=True)
    return set(run.stderr.decode().split())


def test_help_loads_no_lesson_machinery():
    assert not loaded_by("--help") & {"tutor.lessons", "numpy", "fastapi", "rich"}


def test_a_lessons_opening_loads_no_grader(tmp_path):
    loaded = loaded_by("chat", "alpha-dial", "--database", str(tmp_path / "mundap.db"))
    assert "tutor.dialogue" in loaded
    assert not loaded & {"tutor.grading.maths", "tutor.grading.prose", "kiwipiepy", "sympy", "scipy", "fastapi"}
