"""The JSON API for lessons and conversations."""

from collections.abc import Callable, Coroutine
from functools import partial
from typing import Any

from fastapi import APIRouter, Request, Response
from fastapi.exceptions import RequestValidationError
from fastapi.routing import APIRoute
from pydantic import ValidationError

from tutor.classroom import conversations, experiments, practice
from tutor.classroom.practice import LessonCard
from tutor.web import shapes, views
from tutor.web.access import Caller, Room, caller, desk, ensure_learner
from tutor.web.views import JsonResponse

FAILURES: dict[int | str, dict[str, Any]] = {
    "4XX": {"model": shapes.Error, "description": "Refused."},
    503: {"model": shapes.Error, "description": "The database is out of reach or full. Send the same request again."},
}
SECURED: dict[str, Any] = {"security": [{"bearer": []}, {"cookie": []}]}

router = APIRouter(prefix="/api", tags=["Conversations"], responses=FAILURES)


class _BareRoute(APIRoute):
    """For the busiest route, which reads its own path, body and caller: injection would take a tenth of the turn."""

    def get_route_handler(self) -> Callable[[Request], Coroutine[Any, Any, Response]]:
        return self.endpoint


_TURN_INPUT = {
    "parameters": [{"name": "id", "in": "path", "required": True, "schema": {"type": "string"}}],
    "requestBody": {"required": True, "content": {"application/json": {"schema": shapes.Say.model_json_schema()}}},
}


async def take_turn(request: Request) -> Response:
    """Send the student's message. The turn is stored durably before the reply leaves."""
    body, actor = await request.body(), await caller(request)
    try:
        said = shapes.Say.model_validate_json(body)
    except ValidationError as error:
        raise RequestValidationError(error.errors()) from None
    reply = await desk(request).take_turn(actor, request.path_params["id"], said.text, said.request_id, said.step)
    request.app.state.telemetry.turn(reply.verdict)
    return JsonResponse(views.reply(reply))


router.add_api_route(
    "/conversations/{id}/turns",
    take_turn,
    methods=["POST"],
    response_model=shapes.Reply,
    openapi_extra=SECURED | _TURN_INPUT,
    route_class_override=_BareRoute,
)


@router.get("/lessons")
def list_lessons(room: Room, actor: Caller) -> list[LessonCard]:
    """The lessons in course order, with the caller's progress."""
    return practice.lessons(room, actor)


@router.post("/conversations", response_model=shapes.NewConversation)
def begin_conversation(wanted: shapes.Begin, request: Request, response: Response, room: Room, actor: Caller) -> Any:
    """Start or resume a lesson. A caller without a cookie becomes a new anonymous learner and is given one."""
    if actor.learner is None:
        room.catalogue.listing(wanted.lesson)  # An unknown lesson leaves no learner behind.
    learner = ensure_learner(request, response, actor)
    transcript = conversations.begin(room, learner, wanted.lesson, wanted.variant, wanted.resume)
    return {**views.conversation(transcript), "token": conversations.issue_token(room, learner, transcript.id)}


@router.get("/conversations/{id}", response_model=shapes.Conversation, openapi_extra=SECURED)
def read_conversation(id: str, room: Room, actor: Caller) -> Response:
    """The whole transcript."""
    return JsonResponse(views.conversation(conversations.transcript(room, actor, id)))


@router.get("/conversations/{id}/figures/{figure}", response_model=shapes.Figure, openapi_extra=SECURED)
async def draw_figure(id: str, figure: str, request: Request, room: Room, actor: Caller) -> Response:
    """A figure that a message has shown. Each query parameter sets the control of that name."""

    def draw() -> Response:
        return JsonResponse(views.figure(experiments.figure(room, actor, id, figure, dict(request.query_params))))

    return await desk(request).compute(actor, draw)


@router.post("/conversations/{id}/preview", response_model=shapes.Preview, openapi_extra=SECURED)
async def preview_formula(id: str, draft: shapes.Draft, request: Request, room: Room, actor: Caller) -> Response:
    """How a formula is being read. It gives no verdict and takes no turn."""
    read = await desk(request).compute(actor, partial(experiments.preview, room, actor, id, draft.text))
    return JsonResponse(views.preview(read))
