"""Keeps all of LTI unimported, and its addresses missing, until a platform is registered or invited."""

import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

from fastapi import Request
from fastapi.concurrency import run_in_threadpool
from starlette.exceptions import HTTPException
from starlette.types import Receive, Scope, Send

from tutor.classroom import Classroom
from tutor.runtime.background import Background
from tutor.store import StoreError
from tutor.store.lti import platforms
from tutor.web.teacher.dependencies import signed_in

if TYPE_CHECKING:
    from tutor.web.lti.service import Service

WATCH_SECONDS = 60
"""How soon a server learns of a platform that was registered through another, if no request tells it."""


class Gate:
    def __init__(self, context: Classroom) -> None:
        self._context = context
        self._service: Service | None = None
        self._lock = threading.Lock()

    async def launches(self, scope: Scope, receive: Receive, send: Send) -> None:
        service = await run_in_threadpool(self._open)
        await self._found(service, scope).launches(scope, receive, send)

    async def teachers(self, scope: Scope, receive: Receive, send: Send) -> None:
        """The keeper passes while it is off, to register the first platform."""
        teacher = await run_in_threadpool(signed_in, Request(scope), self._context)
        service = await run_in_threadpool(self._open, bool(teacher.keeper))
        await self._found(service, scope).teachers(scope, receive, send)

    def _found(self, service: "Service | None", scope: Scope) -> "Service":
        if service is None:
            raise HTTPException(404)
        scope["lti"] = service.tool
        return service

    def _open(self, forced: bool = False) -> "Service | None":
        with self._context.db.read() as session:
            if not (forced or platforms.in_use(session)):
                return None
        from tutor.web.lti.service import Service

        with self._lock:
            self._service = self._service or Service(self._context)
            return self._service

    @contextmanager
    def watching(self) -> Iterator[None]:
        """Start the background work as soon as there is a platform, and stop it at the end."""
        watcher = Background(self._watch)
        try:
            yield
        finally:
            watcher.close()
            if self._service:
                self._service.close()

    def _watch(self, stopping: threading.Event) -> None:
        while not (self._service or stopping.is_set()):
            with suppress(StoreError):
                if self._open():
                    return
            stopping.wait(WATCH_SECONDS)
