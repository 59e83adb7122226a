"""What the chat needs of the tutor, whether it runs in this process or on a server."""

from collections.abc import Mapping
from typing import Any, Protocol

from tutor.classroom import Classroom, Refusal, conversations, corrections, coursework, experiments, learners, practice
from tutor.classroom.coursework import Bearing, Enrolment
from tutor.classroom.practice import LessonCard, Overview
from tutor.classroom.records import Reply, Transcript
from tutor.lessons.figures import Drawing
from tutor.lessons.scope import QuantityError
from tutor.store import StoreError


class ChatError(Exception):
    """Something that the student asked for can't be done. The message is Korean."""


class Undelivered(ChatError):
    """The server could not be reached, or could not answer for now."""


FAILURES = (ChatError, Refusal, StoreError, QuantityError)
"""The errors whose message is meant for the student."""


class School(Protocol):
    def lessons(self) -> list[LessonCard]: ...
    def overview(self) -> Overview: ...
    def begin(self, lesson: str, *, variant: bool = False, resume: bool = False) -> Transcript: ...
    def transcript(self, conversation: str) -> Transcript: ...
    def take_turn(self, conversation: str, text: str, request_id: str, step: str | None) -> Reply: ...
    def figure(self, conversation: str, figure: str, values: Mapping[str, str]) -> Drawing: ...
    def dispute(self, conversation: str, turn: int) -> None: ...
    def classes(self) -> list[Enrolment]: ...
    def attempt(self, assignment: str) -> Transcript: ...
    def bearing(self, conversation: str) -> Bearing | None: ...
    def issue_code(self) -> str: ...
    def login(self, code: str) -> None: ...
    def logout(self) -> None: ...
    def export(self) -> dict[str, Any]: ...
    def delete(self) -> None: ...


class LocalSchool:
    """The classroom in this process, for the one learner who owns the database's terminal."""

    def __init__(self, room: Classroom) -> None:
        self._room = room
        self._actor = learners.local(room)

    def lessons(self) -> list[LessonCard]:
        return practice.lessons(self._room, self._actor)

    def overview(self) -> Overview:
        return practice.overview(self._room, self._actor)

    def begin(self, lesson: str, *, variant: bool = False, resume: bool = False) -> Transcript:
        return conversations.begin(self._room, self._actor, lesson, variant=variant, resume=resume)

    def transcript(self, conversation: str) -> Transcript:
        return conversations.transcript(self._room, self._actor, conversation)

    def take_turn(self, conversation: str, text: str, request_id: str, step: str | None) -> Reply:
        return conversations.take_turn(self._room, self._actor, conversation, text, request_id, step)

    def figure(self, conversation: str, figure: str, values: Mapping[str, str]) -> Drawing:
        return experiments.figure(self._room, self._actor, conversation, figure, values)

    def dispute(self, conversation: str, turn: int) -> None:
        corrections.dispute(self._room, self._actor, conversation, turn)

    def classes(self) -> list[Enrolment]:
        return coursework.enrolments(self._room, self._actor)

    def attempt(self, assignment: str) -> Transcript:
        return coursework.attempt(self._room, self._actor, assignment)

    def bearing(self, conversation: str) -> Bearing | None:
        return coursework.bearing(self._room, self._actor, conversation)

    def issue_code(self) -> str:
        return learners.issue_code(self._room, self._actor)

    def login(self, code: str) -> None:
        self._actor = learners.login_local(self._room, code)

    def logout(self) -> None:
        raise ChatError("로그아웃은 --server로 접속했을 때만 할 수 있어요. 지금 기록은 이 컴퓨터 계정의 것이에요.")

    def export(self) -> dict[str, Any]:
        return learners.export(self._room, self._actor)

    def delete(self) -> None:
        learners.delete(self._room, self._actor)
        self._actor = learners.local(self._room)
