"""Turns the classroom's results into the JSON that `schemas` describes, with Markdown rendered.

The HTML in a turn's reply is plain `str`, which is serialised several times faster than `Markup`.
"""

from dataclasses import asdict
from functools import lru_cache
from typing import Any

from fastapi import Response
from markupsafe import escape
from pydantic_core import to_json

from tutor.classroom.conversations.previews import Preview
from tutor.classroom.conversations.records import Entry, Reply, Transcript
from tutor.dialogue import Message, Progress, StepProgress
from tutor.lessons.figures.drawing import Drawing
from tutor.render.html import formula_html, inline_html, to_html
from tutor.render.text import inline_text

Json = dict[str, Any]


class JsonResponse(Response):
    """Goes out as it is, without FastAPI's second pass over the content."""

    media_type = "application/json"

    def render(self, content: Any) -> bytes:
        return to_json(content)


def message(entry: Entry) -> Json:
    said = entry.message
    if said.speaker != "student":
        submitted = {"submitted": entry.submitted} if entry.submitted else {}
        return {**_tutor_message(said), "turn": entry.turn, **submitted}
    correction = asdict(entry.correction) if entry.correction else None
    judged = {"verdict": entry.verdict, "correction": correction, "disputed": entry.disputed}
    replied = entry.teacher_reply and {**asdict(entry.teacher_reply), "html": str(to_html(entry.teacher_reply.text))}
    return {**_message(said, escape(said.text)), "turn": entry.turn, **judged, "teacher_reply": replied}


def _message(said: Message, html: str) -> Json:
    return {
        "speaker": said.speaker,
        "text": said.text,
        "html": str(html),
        "kind": said.kind,
        "choices": list(map(_button, said.choices)),
        "several": said.several,
        "figure": said.figure,
        "lesson": said.lesson,
        "suggestions": list(map(_button, said.suggestions)),
    }


def _button(label: str) -> Json:
    return {"text": label, "html": str(inline_html(label))}


@lru_cache(maxsize=4096)
def _tutor_message(said: Message) -> Json:
    return _message(said, to_html(said.text))


@lru_cache(maxsize=4096)
def _step(step: StepProgress) -> Json:
    answer_html = str(inline_html(step.answer)) if step.answer else None
    return {**asdict(step), "title_html": str(inline_html(step.title)), "answer_html": answer_html}


def _progress(progress: Progress) -> Json:
    return {"finished": progress.finished, "total": progress.total, "steps": list(map(_step, progress.steps))}


def _position(at: Reply | Transcript) -> Json:
    return {
        "turn": at.turn,
        "step": at.step,
        "done": at.done,
        "progress": _progress(at.progress),
        "messages": list(map(message, at.entries)),
    }


def reply(given: Reply) -> Json:
    return {"verdict": given.verdict, "reading": given.reading, **_position(given)}


def conversation(transcript: Transcript) -> Json:
    return {
        "id": transcript.id,
        "lesson": transcript.lesson,
        "title": transcript.title,
        "statement": transcript.statement,
        "statement_html": to_html(transcript.statement) if transcript.statement else None,
        "has_variants": transcript.has_variants,
        "variant": transcript.variant,
        "created": transcript.created,
        "corrected": transcript.corrected,
        **_position(transcript),
    }


def figure(drawing: Drawing) -> Json:
    """A drawing as JSON. Labels inside a plot are typeset; the others become plain text, which an SVG can show."""
    drawn = asdict(drawing)
    parts = [part for plot in drawn["plots"] for part in (plot["x"], plot["y"], *plot["series"])]
    for part in (*drawn["controls"], *parts):
        part["label"] = part["label"] and inline_text(part["label"])
    for plot in drawn["plots"]:
        plot["words"] = list(map(inline_text, plot["words"]))
        for label in plot["labels"]:
            label["html"] = inline_html(label["text"])
    return {
        **drawn,
        "alt": inline_text(drawing.alt),
        "title_html": inline_html(drawing.title),
        "notes_html": [inline_html(note) for note in drawing.notes],
    }


def preview(read: Preview) -> Json:
    return {"reading": read.reading, "html": formula_html(read.latex) if read.latex else None, "error": read.error}
