"""Teachers' drafts, the saved copies of their overwritten texts, and their publication history."""

import time
from dataclasses import dataclass

from tutor.store.database import Session
from tutor.store.identities import new_id

KEPT_COPIES = 50


@dataclass(frozen=True)
class Draft:
    id: str
    owner: str
    lesson: str | None
    """The lesson that it has been published as."""
    source: str | None
    """The lesson that it began as a copy of."""
    title: str
    text: str
    revision: int
    """Counts the saves. A save names the revision that it was made from."""
    published: str | None
    """The digest of the text that students get now, or got last."""
    updated: float


@dataclass(frozen=True)
class Copy:
    """An earlier text of a draft, kept when it was overwritten."""

    id: str
    reason: str
    created: float


@dataclass(frozen=True)
class Publication:
    number: int
    version: str
    created: float


def find(session: Session, draft: str) -> Draft | None:
    row = session.one("SELECT * FROM drafts WHERE id = ?", draft)
    return Draft(**row) if row else None


def of_teacher(session: Session, teacher: str) -> list[Draft]:
    """Last changed first."""
    return [Draft(**row) for row in session.all("SELECT * FROM drafts WHERE owner = ? ORDER BY updated DESC", teacher)]


def count(session: Session, teacher: str) -> int:
    return int(session.value("SELECT COUNT(*) FROM drafts WHERE owner = ?", teacher))


def for_lesson(session: Session, teacher: str, lesson: str) -> Draft | None:
    """The teacher's draft of this lesson, or else their last changed copy of it."""
    row = session.one(
        "SELECT * FROM drafts WHERE owner = ? AND (lesson = ? OR source = ?) "
        "ORDER BY CASE WHEN lesson = ? THEN 0 ELSE 1 END, updated DESC LIMIT 1",
        teacher,
        *[lesson] * 3,
    )
    return Draft(**row) if row else None


def published_from(session: Session, lesson: str) -> str | None:
    """The draft that this lesson is published from."""
    draft: str | None = session.value("SELECT id FROM drafts WHERE lesson = ?", lesson)
    return draft


def mention(session: Session, lesson: str) -> bool:
    """Whether any draft's text holds this lesson id. Until a draft is published, its id is nowhere else."""
    return bool(session.one("SELECT 1 FROM drafts WHERE text LIKE ? LIMIT 1", f"%{lesson}%"))


def put(session: Session, draft: Draft) -> None:
    session.upsert("drafts", vars(draft), key="id")


def delete(session: Session, draft: str) -> None:
    session.run("DELETE FROM drafts WHERE id = ?", draft)


def set_aside(session: Session, draft: str, text: str, reason: str) -> None:
    """Keep a text, once, among the draft's latest `KEPT_COPIES`."""
    session.run("DELETE FROM draft_copies WHERE draft = ? AND text = ?", draft, text)
    session.insert(
        "draft_copies", {"id": new_id(), "draft": draft, "text": text, "reason": reason, "created": time.time()}
    )
    for old in copies(session, draft)[KEPT_COPIES:]:
        session.run("DELETE FROM draft_copies WHERE id = ?", old.id)


def copies(session: Session, draft: str) -> list[Copy]:
    """Newest first."""
    rows = session.all("SELECT id, reason, created FROM draft_copies WHERE draft = ? ORDER BY created DESC", draft)
    return [Copy(**row) for row in rows]


def copy_text(session: Session, draft: str, copy: str) -> str | None:
    text: str | None = session.value("SELECT text FROM draft_copies WHERE draft = ? AND id = ?", draft, copy)
    return text


def publications(session: Session, lesson: str) -> list[Publication]:
    """Newest first."""
    rows = session.all(
        "SELECT number, version, created FROM publications WHERE lesson = ? ORDER BY number DESC", lesson
    )
    return [Publication(**row) for row in rows]
