"""The OpenAPI document, and a page made from it that needs no script."""

from typing import Any

from fastapi import APIRouter, FastAPI, Request, Response

from tutor.web.dependencies import COOKIE
from tutor.web.templating import render

DESCRIPTION = (
    "Start a conversation, then send it turns with the token that came back. "
    "Every error is a JSON object with a Korean `detail` and a `retry` flag."
)
_SCHEMES = {
    "bearer": {"type": "http", "scheme": "bearer", "description": "A conversation's token, or the cookie's value."},
    "cookie": {"type": "apiKey", "in": "cookie", "name": COOKIE},
}

router = APIRouter(include_in_schema=False)


def document(app: FastAPI) -> dict[str, Any]:
    generated = app.openapi()
    generated["components"]["securitySchemes"] = _SCHEMES
    return generated


@router.get("/openapi.json")
def read_document(request: Request) -> dict[str, Any]:
    return document(request.app)


@router.get("/docs")
def read_page(request: Request) -> Response:
    return render(request, "api_docs.html", api=document(request.app))
