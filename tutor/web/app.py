"""Puts the service together."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing
from dataclasses import dataclass
from importlib import metadata
from pathlib import Path

from fastapi import FastAPI
from fastapi.staticfiles import StaticFiles
from starlette.middleware.gzip import GZipMiddleware
from starlette.types import Receive, Scope, Send

from tutor.classroom import Classroom
from tutor.classroom.desk import Desk
from tutor.classroom.upkeep import Upkeep
from tutor.web import (
    api,
    api_docs,
    api_me,
    coursework,
    operations,
    pages,
    teach_account,
    teach_assignments,
    teach_classes,
    teach_inbox,
    teach_studio,
    teach_transcripts,
)
from tutor.web.errors import handle_errors
from tutor.web.gate import Gate
from tutor.web.limits import Limits
from tutor.web.telemetry import Telemetry

ROUTERS = (
    api.router,
    api_me.router,
    operations.router,
    api_docs.router,
    pages.router,
    coursework.api,
    coursework.pages,
    teach_account.router,
    teach_classes.router,
    teach_assignments.router,
    teach_transcripts.router,
    teach_studio.router,
    teach_inbox.router,
)


@dataclass(frozen=True)
class Options:
    warm: bool = False
    """Compute the lessons' quantities in the background, before a student needs them."""
    access_log: bool = False
    metrics_token: str | None = None
    public_url: str | None = None
    """Where students find the server, when that is not where the teacher's browser does."""
    everywhere: bool = False
    """Whether the server listens on all of this machine's IPv4 addresses."""


class Compression(GZipMiddleware):
    """A turn's reply fits in a few packets as it is, and compressing it would cost a tenth of the turn."""

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        app = self.app if scope.get("path", "").endswith("/turns") else super().__call__
        await app(scope, receive, send)


def create_app(room: Classroom, options: Options | None = None) -> FastAPI:
    """The app closes the classroom's database when it shuts down."""
    options = options or Options()

    @asynccontextmanager
    async def lifespan(app: FastAPI) -> AsyncIterator[None]:
        with room, closing(Upkeep(room, options.warm)), closing(Desk(room)) as app.state.desk:
            yield

    app = FastAPI(
        title="mundap API",
        description=api_docs.DESCRIPTION,
        version=metadata.version("mundap"),
        openapi_url=None,
        generate_unique_id_function=lambda route: route.name,
        lifespan=lifespan,
        telemetry={"tracing": False, "metrics": False, "logs": False, "auto_configure": False},
    )
    app.state.room = room
    app.state.options = options
    app.state.limits = Limits()
    app.state.telemetry = Telemetry(options.access_log)
    for router in ROUTERS:
        app.include_router(router)
    app.mount("/static", StaticFiles(directory=Path(__file__).with_name("static")), name="static")
    handle_errors(app)
    app.add_middleware(Compression, minimum_size=1000, compresslevel=5)
    app.add_middleware(Gate, telemetry=app.state.telemetry)
    return app
