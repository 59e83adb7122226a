"""Makes a form safe to send twice: the second copy gets the first one's redirect and cookies, and does nothing.

Each rendered form carries a random `form_key`. The redirect is kept in the database, so any replica can repeat it.
"""

import asyncio
import hashlib
import re
import secrets
import time

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from markupsafe import Markup
from starlette.exceptions import HTTPException
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from tutor.classroom import Classroom, notes
from tutor.store import StoreError

WAIT_SECONDS = 20
"""How long a second copy waits for the first to finish."""
_KEYED = re.compile(rb"(?:^|&)form_key=[\w-]{22}(?:&|$)")


def form_key() -> Markup:
    """The hidden field that every posted form holds."""
    return Markup('<input type="hidden" name="form_key" value="{}">').format(secrets.token_urlsafe(16))


class RepeatedForms:
    def __init__(self, app: ASGIApp, context: Classroom) -> None:
        self._app = app
        self._context = context

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not _is_form(scope):
            return await self._app(scope, receive, send)
        body = await Request(scope, receive).body()
        unread: list[Message] = [{"type": "http.request", "body": body}]

        async def receive_again() -> Message:
            return unread.pop() if unread else await receive()

        if not _KEYED.search(body):
            return await self._app(scope, receive_again, send)
        key = f"{scope['path']} {hashlib.sha256(body).hexdigest()}"
        try:
            if headers := await self._earlier_redirect(key):
                await send({"type": "http.response.start", "status": 303, "headers": headers})
                return await send({"type": "http.response.body"})
            return await self._run_and_remember(key, scope, receive_again, send)
        except StoreError as error:
            raise HTTPException(503, str(error)) from error

    async def _earlier_redirect(self, key: str) -> list[tuple[bytes, bytes]] | None:
        """The headers that answered an earlier copy, or None once this copy has the right to run."""
        deadline = time.monotonic() + WAIT_SECONDS
        while not await run_in_threadpool(notes.reserve, self._context, key):
            if kept := await run_in_threadpool(notes.read, self._context, key):
                return [(name.encode("latin-1"), value.encode("latin-1")) for name, value in kept]
            if time.monotonic() > deadline:
                raise HTTPException(409, "먼저 보낸 요청이 아직 끝나지 않았어요. 화면을 다시 열어 확인해 주세요.")
            await asyncio.sleep(0.1)
        return None

    async def _run_and_remember(self, key: str, scope: Scope, receive: Receive, send: Send) -> None:
        """Only a redirect is remembered. A refused form changed nothing, so it may be sent again."""
        remembered = False

        async def remember(message: Message) -> None:
            nonlocal remembered
            if message["type"] == "http.response.start" and message["status"] == 303:
                headers = [(name.decode("latin-1"), value.decode("latin-1")) for name, value in message["headers"]]
                await run_in_threadpool(notes.fill, self._context, key, headers)
                remembered = True
            await send(message)

        try:
            await self._app(scope, receive, remember)
        finally:
            if not remembered:
                await run_in_threadpool(notes.discard, self._context, key)


def _is_form(scope: Scope) -> bool:
    if scope.get("method") != "POST" or scope["path"].startswith("/api/"):
        return False
    return Request(scope).headers.get("content-type", "").startswith("application/x-www-form-urlencoded")
