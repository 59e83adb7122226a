"""The tutor in this process, through the classroom's use cases."""

from collections.abc import Mapping
from threading import Thread
from typing import Any

from tutor.classroom import Classroom, images, warming
from tutor.classroom.accounts import learners
from tutor.classroom.accounts.device_work import WorkChoice
from tutor.classroom.classes import coursework
from tutor.classroom.classes.coursework import AssignmentNotice, Enrolment
from tutor.classroom.conversations import practice, previews, starting, transcripts, turns
from tutor.classroom.conversations.practice import LessonCard, Overview
from tutor.classroom.conversations.records import Reply, Transcript
from tutor.classroom.grades import corrections
from tutor.lessons.figures.drawing import Drawing
from tutor.terminal.backend.image_files import saved_image
from tutor.terminal.backend.protocol import ChatError


class LocalBackend:
    """Acts as the local learner of this machine's user."""

    def __init__(self, context: Classroom) -> None:
        self._context = context
        self._actor = learners.local(context)

    def lessons(self) -> list[LessonCard]:
        return practice.lessons(self._context, self._actor)

    def overview(self) -> Overview:
        return practice.overview(self._context, self._actor)

    def begin(self, lesson: str, *, variant: bool = False, resume: bool = False) -> Transcript:
        return starting.begin(self._context, self._actor, lesson, variant=variant, resume=resume)

    def transcript(self, conversation: str) -> Transcript:
        return transcripts.transcript(self._context, self._actor, conversation)

    def read_ahead(self, conversation: str) -> None:
        """Read the lesson's notes in the background, so that the student's first question does not wait for that."""
        with self._context.db.read() as session:
            status = transcripts.require_own(session, self._actor, conversation)
        Thread(target=warming.warm_notes, args=(transcripts.scope_of(self._context, status),)).start()

    def take_turn(self, conversation: str, text: str, request_id: str, step: str | None) -> Reply:
        return turns.take_turn(self._context, self._actor, conversation, text, request_id, step)

    def figure(self, conversation: str, figure: str, values: Mapping[str, str]) -> Drawing:
        return previews.figure(self._context, self._actor, conversation, figure, values)

    def locate_image(self, digest: str) -> str:
        return saved_image(digest, lambda: images.read(self._context, digest).data)

    def dispute(self, conversation: str, turn: int) -> None:
        corrections.dispute(self._context, self._actor, conversation, turn)

    def classes(self) -> list[Enrolment]:
        return coursework.enrolments(self._context, self._actor)

    def attempt(self, assignment: str) -> Transcript:
        return coursework.attempt(self._context, self._actor, assignment)

    def assignment_notice(self, conversation: str) -> AssignmentNotice | None:
        return coursework.assignment_notice(self._context, self._actor, conversation)

    def issue_code(self) -> str:
        return learners.issue_code(self._context, self._actor)

    def login(self, code: str, work: WorkChoice) -> None:
        self._actor = learners.login_local(self._context, code, work)

    def logout(self) -> None:
        raise ChatError("로그아웃은 --server로 접속했을 때만 할 수 있어요. 지금 기록은 이 컴퓨터 계정의 것이에요.")

    def export(self) -> dict[str, Any]:
        return learners.export(self._context, self._actor)

    def delete(self) -> None:
        learners.delete(self._context, self._actor)
        self._actor = learners.local(self._context)
