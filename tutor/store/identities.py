"""Learners, and the secrets that prove who they are. A secret is stored only as its hash."""

import hashlib
import secrets
import time
from dataclasses import dataclass
from typing import Literal

from tutor.store.database import Session

Kind = Literal["cookie", "token", "code", "local"]
"""A browser's cookie, one conversation's token, a personal code, or a terminal's account on this machine."""

KEPT = 50
"""A learner's newest cookies, and a conversation's newest tokens, that stay valid."""


@dataclass(frozen=True, slots=True)
class Credential:
    hash: str
    kind: Kind
    learner: str
    conversation: str | None


def new_id() -> str:
    """An unguessable id that sorts by time, so that new rows lie close together in an index."""
    return f"{int(time.time()):08x}{secrets.token_hex(10)}"


def new_secret() -> str:
    return secrets.token_urlsafe(32)


def digest(secret: str) -> str:
    """A fast hash is enough, because every secret that gets here is random."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()


def add_learner(session: Session) -> str:
    learner = new_id()
    session.insert("learners", {"id": learner, "created": time.time()})
    return learner


def delete_learner(session: Session, learner: str) -> None:
    session.run("DELETE FROM learners WHERE id = ?", learner)


def grant(session: Session, secret: str, kind: Kind, learner: str, conversation: str | None = None) -> Credential:
    row = {"kind": kind, "learner": learner, "conversation": conversation, "created": time.time()}
    session.upsert("credentials", {"hash": digest(secret), **row}, key="hash")
    column, holder = ("conversation", conversation) if conversation else ("learner", learner)
    alike = f"FROM credentials WHERE {column} = ? AND kind = '{kind}'"
    session.run(
        f"DELETE {alike} AND hash NOT IN (SELECT hash {alike} ORDER BY created DESC LIMIT {KEPT})", *[holder] * 2
    )
    return Credential(digest(secret), kind, learner, conversation)


def find(session: Session, secret: str, *kinds: Kind) -> Credential | None:
    row = session.one("SELECT hash, kind, learner, conversation FROM credentials WHERE hash = ?", digest(secret))
    return Credential(**row) if row and row["kind"] in kinds else None


def has_credential(session: Session, learner: str, kind: Kind) -> bool:
    return bool(session.one("SELECT 1 FROM credentials WHERE learner = ? AND kind = ? LIMIT 1", learner, kind))


def revoke(session: Session, secret: str) -> None:
    session.run("DELETE FROM credentials WHERE hash = ?", digest(secret))


def move_credentials(session: Session, giver: str, taker: str) -> None:
    session.run("UPDATE credentials SET learner = ? WHERE learner = ?", taker, giver)


def delete_idle(session: Session, since: float, limit: int) -> int:
    """Delete learners who are in no class and have not written or signed in since then, and count them.

    The record of a terminal on this machine stays.
    """
    return session.run(
        """DELETE FROM learners WHERE id IN (
            SELECT l.id FROM learners l WHERE l.created < ?
            AND NOT EXISTS (SELECT 1 FROM members WHERE learner = l.id)
            AND NOT EXISTS (SELECT 1 FROM credentials WHERE learner = l.id AND (kind = 'local' OR created >= ?))
            AND NOT EXISTS (
                SELECT 1 FROM conversations c JOIN turns t ON t.conversation = c.id
                WHERE c.learner = l.id AND t.created >= ?
            ) LIMIT ?
        )""",
        *(since, since, since, limit),
    )
