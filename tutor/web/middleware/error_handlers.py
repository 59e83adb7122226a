"""Every failure as a Korean sentence: JSON for the API, and a page for people."""

import logging
import math
from collections.abc import Mapping

from fastapi import FastAPI, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException
from starlette.requests import ClientDisconnect

from tutor.classroom import Forbidden, Invalid, NotFound, Refusal, Stale, Throttled, Unauthorised
from tutor.lessons.quantities.scope import QuantityError
from tutor.store import Conflict, StoreError, Unavailable
from tutor.web.templating import error_page

log = logging.getLogger("mundap")

_STATUS = {Unauthorised: 401, Forbidden: 403, NotFound: 404, Stale: 409, Invalid: 422, Throttled: 429}
_UNREADABLE = "요청을 읽을 수 없어요. 본문은 UTF-8로 쓴 JSON 객체로, Content-Type: application/json과 함께 보내 주세요."
_STOCK = {400: _UNREADABLE, 404: "그런 주소를 찾을 수 없어요.", 405: "이 주소에는 그 방식으로 요청할 수 없어요."}
_FIELD_FAULTS = {"missing": "빠졌어요", "string_too_long": "너무 길어요", "string_too_short": "비어 있어요"}


def failure(request: Request, status: int, detail: str, headers: Mapping[str, str] | None = None) -> Response:
    if request.scope["path"].startswith(("/api/", "/healthz", "/metrics")):
        response: Response = JSONResponse({"detail": detail, "retry": status in (408, 429, 503)}, status)
    else:
        response = error_page(request, status, detail)
    response.headers.update(headers or {})
    if status == 401:
        response.headers["WWW-Authenticate"] = "Bearer"
    return response


def handle_errors(app: FastAPI) -> None:
    @app.exception_handler(Refusal)
    async def refused(request: Request, error: Refusal) -> Response:
        status = next(status for kind, status in _STATUS.items() if isinstance(error, kind))
        headers = {"Retry-After": str(math.ceil(error.seconds))} if isinstance(error, Throttled) else {}
        return failure(request, status, error.detail, headers)

    @app.exception_handler(Conflict)
    async def conflict(request: Request, error: Conflict) -> Response:
        return failure(request, 409, str(error))

    @app.exception_handler(StoreError)
    async def unavailable(request: Request, error: StoreError) -> Response:
        cause = error.cause if isinstance(error, Unavailable) else str(error)
        log.error("database_unavailable", extra={"fields": {"cause": cause}})
        return failure(request, 503, str(Unavailable(cause)), {"Retry-After": "1"})

    @app.exception_handler(QuantityError)
    async def lesson_failed(request: Request, error: QuantityError) -> Response:
        log.error("lesson_failed", exc_info=error)
        return failure(request, 422, "수업에 필요한 값을 계산하지 못했어요. 수업을 만든 선생님께 알려 주세요.")

    @app.exception_handler(RequestValidationError)
    async def malformed(request: Request, error: RequestValidationError) -> Response:
        faults = [
            f"{fault['loc'][-1]} 값이 {_FIELD_FAULTS.get(fault['type'], '알맞은 꼴이 아니에요')}."
            for fault in error.errors()
            if fault["loc"] not in ((), ("body",)) and fault["type"] != "json_invalid"
        ]
        return failure(request, 422, " ".join(faults[:5]) or _UNREADABLE)

    @app.exception_handler(ClientDisconnect)
    async def disconnected(request: Request, error: ClientDisconnect) -> Response:
        return Response(status_code=400)

    @app.exception_handler(HTTPException)
    async def http_error(request: Request, error: HTTPException) -> Response:
        stock = _STOCK.get(error.status_code, "요청을 처리할 수 없어요.")
        return failure(request, error.status_code, stock if error.detail.isascii() else error.detail, error.headers)
