"""`python -m tests.store.release` keeps a small school's database, as this release writes it, in `released/`."""

import json
import tempfile
from importlib import metadata
from pathlib import Path

from tests.classes.school import Course
from tests.studio.school import publish, rewrite, write
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.teaching import add_teacher
from tutor.classroom import Classroom, conversations, corrections, learners
from tutor.store import transfer

RELEASED = Path(__file__).with_name("released")
LESSON = SAMPLE_CONTENT / "dialogues/sample.yaml"


def fill(room):
    """Returns what a test can't know in advance."""
    teacher = add_teacher(room, "kim")
    draft = publish(room, teacher, write(room, teacher, LESSON.read_text(encoding="utf-8")))
    rewrite(room, teacher, draft, "title: 두 배 하기", "title: 두 배 하기 연습")
    course = Course(room, teacher)

    halfway = course.enrol("학생 가", "1")
    conversation = course.attempt(halfway, "squared", "twice", "힌트")
    corrections.dispute(room, halfway, conversation, 1)
    corrections.correct(room, teacher, [(conversation, 1)], "correct")

    gone = course.enrol("학생 나", "2")
    course.attempt(gone, "twice", "square", "same")
    learners.delete(room, gone)

    said = [entry.message.text for entry in conversations.transcript(room, halfway, conversation).entries]
    return {"code": learners.issue_code(room, halfway), "said": said}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "mundap.db")
        with Classroom.open(database) as room:
            held = fill(room)
        name = metadata.version("mundap")
        held["rows"] = transfer.backup(database, RELEASED / f"{name}.sqlite")
    (RELEASED / f"{name}.json").write_text(json.dumps(held, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
