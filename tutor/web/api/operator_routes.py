"""Routes for the operator."""

import secrets

from fastapi import APIRouter, HTTPException, Request, Response
from prometheus_client import CONTENT_TYPE_LATEST

from tutor.classroom import Unauthorised
from tutor.store import lessons
from tutor.web.api import schemas
from tutor.web.api.conversation_routes import FAILURES
from tutor.web.dependencies import Context, bearer

router = APIRouter(tags=["Operations"], responses=FAILURES)


@router.head("/healthz", include_in_schema=False)
@router.get("/healthz")
def check_health(context: Context) -> schemas.Health:
    """200 while this server can read its database."""
    with context.db.read() as session:
        lessons.exist(session)
    return {"status": "ok"}


@router.get("/metrics", include_in_schema=False)
def read_metrics(request: Request) -> Response:
    """Absent unless the operator has set a token."""
    token = request.app.state.options.metrics_token
    if not token:
        raise HTTPException(404)
    if not secrets.compare_digest((bearer(request) or "").encode(), token.encode()):
        raise Unauthorised("토큰이 맞지 않아요.")
    return Response(request.app.state.telemetry.exposition(), media_type=CONTENT_TYPE_LATEST)
