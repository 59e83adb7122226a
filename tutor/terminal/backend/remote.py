"""The tutor on a server, through its JSON API."""

import hashlib
import time
from collections.abc import Callable, Mapping
from pathlib import Path
from tempfile import NamedTemporaryFile
from typing import Any, TypeVar, cast
from urllib.parse import quote

import httpx
from pydantic import TypeAdapter

from tutor.classroom import NotFound, Stale
from tutor.classroom.accounts.device_work import WorkChoice
from tutor.classroom.classes.coursework import AssignmentNotice, Enrolment
from tutor.classroom.conversations.practice import LessonCard, Overview
from tutor.classroom.conversations.records import Reply, Transcript
from tutor.lessons.figures.drawing import Drawing
from tutor.lessons.images.references import ADDRESS
from tutor.terminal.backend.image_files import saved_image
from tutor.terminal.backend.protocol import ChatError, Undelivered

T = TypeVar("T")

COOKIE = "mundap"
PAUSES = (0.5, 1.0, 2.0, 4.0)
"""Seconds to wait before each further try."""
_REFUSALS: dict[int, type[Exception]] = {404: NotFound, 409: Stale}


def server_origin(address: str) -> str:
    """The scheme, host and port, so that any page's address will do."""
    try:
        url = httpx.URL(address.strip())
    except httpx.InvalidURL:
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host:
        raise ChatError(f"서버 주소는 http:// 또는 https://로 시작하게 적어 주세요: {address}")
    return str(httpx.URL(scheme=url.scheme, host=url.host, port=url.port))


class TokenFile:
    """The learner's token for one server, in a file that only this user can read."""

    def __init__(self, folder: Path, origin: str) -> None:
        self.path = folder / "servers" / hashlib.sha256(origin.encode()).hexdigest()[:32]

    def read(self) -> str | None:
        return self.path.read_text("ascii", "ignore").strip() if self.path.exists() else None

    def write(self, token: str | None) -> None:
        if not token:
            self.path.unlink(missing_ok=True)
            return
        self.path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        with NamedTemporaryFile("w", dir=self.path.parent, delete=False) as file:
            file.write(token)
        Path(file.name).replace(self.path)


class RemoteBackend:
    """Calls the API, retrying failed requests. `waiting` is given a notice for the student when it retries."""

    def __init__(self, http: httpx.Client, tokens: TokenFile, waiting: Callable[[str], None]) -> None:
        self._http = http
        self._tokens = tokens
        self._token = tokens.read()
        self._waiting = waiting

    def lessons(self) -> list[LessonCard]:
        return self._call(list[LessonCard], "GET", "lessons")

    def overview(self) -> Overview:
        return self._call(Overview, "GET", "me")

    def begin(self, lesson: str, *, variant: bool = False, resume: bool = False) -> Transcript:
        wanted = {"lesson": lesson, "variant": variant, "resume": resume}
        return self._call(Transcript, "POST", "conversations", json=wanted, repeatable=resume)

    def transcript(self, conversation: str) -> Transcript:
        return self._call(Transcript, "GET", "conversations", conversation)

    def take_turn(self, conversation: str, text: str, request_id: str, step: str | None) -> Reply:
        said = {"text": text, "request_id": request_id, "step": step}
        return self._call(Reply, "POST", "conversations", conversation, "turns", json=said)

    def figure(self, conversation: str, figure: str, values: Mapping[str, str]) -> Drawing:
        return self._call(Drawing, "GET", "conversations", conversation, "figures", figure, params=values)

    def locate_image(self, digest: str) -> str:
        return saved_image(digest, lambda: self._attempt("GET", ADDRESS + digest, {}).content)

    def dispute(self, conversation: str, turn: int) -> None:
        self._send("POST", "conversations", conversation, "turns", str(turn), "dispute")

    def classes(self) -> list[Enrolment]:
        return self._call(list[Enrolment], "GET", "me", "classes")

    def attempt(self, assignment: str) -> Transcript:
        return self._call(Transcript, "POST", "assignments", assignment, "attempts")

    def assignment_notice(self, conversation: str) -> AssignmentNotice | None:
        return self._call(
            cast("type[AssignmentNotice]", AssignmentNotice | None), "GET", "conversations", conversation, "assignment"
        )

    def issue_code(self) -> str:
        return self._call(dict[str, str], "POST", "me", "code")["code"]

    def login(self, code: str, work: WorkChoice) -> None:
        self._call(Overview, "POST", "me", "login", json={"code": code, "work": work}, repeatable=False)

    def logout(self) -> None:
        self._send("POST", "me", "logout")
        self._keep(None)

    def export(self) -> dict[str, Any]:
        return self._call(dict[str, Any], "GET", "me", "export")

    def delete(self) -> None:
        self._send("DELETE", "me", repeatable=False)
        self._keep(None)

    def _call(self, shape: type[T], method: str, *path: str, **request: Any) -> T:
        response = self._send(method, *path, **request)
        try:
            return TypeAdapter(shape).validate_python(_with_entries(response.json()))
        except (ValueError, TypeError, KeyError) as error:
            raise self._unreadable_reply() from error

    def _send(self, method: str, *path: str, repeatable: bool = True, **request: Any) -> httpx.Response:
        """A request that is not `repeatable` is sent again only if it can't have arrived."""
        url = "/api/" + "/".join(quote(part, safe="") for part in path)
        pauses = iter(PAUSES)
        while True:
            try:
                return self._attempt(method, url, request)
            except Undelivered as error:
                pause = next(pauses, None)
                if pause is None or not (repeatable or isinstance(error.__cause__, httpx.ConnectError)):
                    raise
                if pause == PAUSES[0]:
                    self._waiting("서버의 답이 없어서 다시 보내고 있어요…")
                time.sleep(pause)

    def _attempt(self, method: str, url: str, request: dict[str, Any]) -> httpx.Response:
        # As a cookie, a token that the server no longer knows just makes a new visitor.
        headers = {"Cookie": f"{COOKIE}={self._token}"} if self._token else {}
        self._http.cookies.clear()
        try:
            response = self._http.request(method, url, headers=headers, **request)
        except httpx.RequestError as error:
            if "CERTIFICATE_VERIFY_FAILED" in str(error):
                raise ChatError(f"서버의 인증서를 믿을 수 없어요: {self._http.base_url}") from error
            raise Undelivered(
                f"서버에 연결할 수 없어요. 주소와 네트워크를 확인해 주세요: {self._http.base_url}"
            ) from error
        if not response.is_success:
            raise self._refusal(response)
        if token := response.cookies.get(COOKIE):
            self._keep(token)
        return response

    def _refusal(self, response: httpx.Response) -> Exception:
        if response.has_redirect_location:
            return ChatError(
                f"서버가 다른 주소로 안내해요. --server에 이 주소를 써 보세요: {response.headers['location']}"
            )
        try:
            body = response.json()
            detail, retry = str(body["detail"]), body["retry"]
        except (ValueError, TypeError, KeyError):
            return Undelivered("서버가 지금은 답하지 못해요.") if response.is_server_error else self._unreadable_reply()
        return Undelivered(detail) if retry else _REFUSALS.get(response.status_code, ChatError)(detail)

    def _unreadable_reply(self) -> ChatError:
        return ChatError(f"문답 서버의 답으로 읽을 수 없어요. 주소가 맞는지 확인해 주세요: {self._http.base_url}")

    def _keep(self, token: str | None) -> None:
        self._token = token
        self._tokens.write(token)


def _with_entries(body: Any) -> Any:
    """The API's flat messages as the classroom's entries. It does not tell when each was said."""
    if not isinstance(body, dict) or "messages" not in body:
        return body
    entries = [{"created": 0, **message, "message": {**message, **_labels(message)}} for message in body["messages"]]
    return {**body, "entries": entries}


def _labels(message: Any) -> dict[str, list[str]]:
    return {key: [button["text"] for button in message.get(key, ())] for key in ("choices", "suggestions")}
