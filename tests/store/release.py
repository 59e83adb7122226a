"""`python -m tests.store.release` keeps a small school's database, as this release writes it, in `released/`."""

import json
import tempfile
from importlib import metadata
from pathlib import Path

from tests.support.classes import Course
from tests.support.fixtures import SAMPLE_CONTENT
from tests.support.studio import publish, rewrite, write
from tests.support.teaching import add_teacher
from tutor.classroom import Classroom
from tutor.classroom.accounts import learners
from tutor.classroom.conversations import transcripts
from tutor.classroom.grades import corrections
from tutor.store import transfer

RELEASED = Path(__file__).with_name("released")
LESSON = SAMPLE_CONTENT / "dialogues/sample.yaml"


def fill(context):
    """Returns what a test can't know in advance."""
    teacher = add_teacher(context, "kim")
    draft = publish(context, teacher, write(context, teacher, LESSON.read_text(encoding="utf-8")))
    rewrite(context, teacher, draft, "title: 두 배 하기", "title: 두 배 하기 연습")
    course = Course(context, teacher)

    halfway = course.enrol("학생 가", "1")
    conversation = course.attempt(halfway, "squared", "twice", "힌트")
    corrections.dispute(context, halfway, conversation, 1)
    corrections.correct(context, teacher, [(conversation, 1)], "correct")

    gone = course.enrol("학생 나", "2")
    course.attempt(gone, "twice", "square", "same")
    learners.delete(context, gone)

    said = [entry.message.text for entry in transcripts.transcript(context, halfway, conversation).entries]
    return {"code": learners.issue_code(context, halfway), "said": said}


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        database = Path(folder, "mundap.db")
        with Classroom.open(database) as context:
            held = fill(context)
        name = metadata.version("mundap")
        held["rows"] = transfer.backup(database, RELEASED / f"{name}.sqlite")
    (RELEASED / f"{name}.json").write_text(json.dumps(held, ensure_ascii=False, indent=2) + "\n", encoding="utf-8")
