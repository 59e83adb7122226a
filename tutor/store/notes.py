"""Short-lived notes. Their contents are encrypted before they get here."""

import time

from tutor.store.database import Session


def reserve(session: Session, note: str, seconds: float) -> bool:
    """Add an empty note. False if there already is one with this id."""
    delete_expired(session)
    row = {"id": note, "sealed": "", "expires": time.time() + seconds}
    return bool(session.insert("notes", row, on_conflict="DO NOTHING"))


def fill(session: Session, note: str, sealed: str) -> None:
    session.run("UPDATE notes SET sealed = ? WHERE id = ?", sealed, note)


def find(session: Session, note: str) -> str | None:
    sealed: str | None = session.value("SELECT sealed FROM notes WHERE id = ? AND expires > ?", note, time.time())
    return sealed


def delete(session: Session, note: str) -> None:
    session.run("DELETE FROM notes WHERE id = ?", note)


def delete_expired(session: Session) -> None:
    session.run("DELETE FROM notes WHERE expires <= ?", time.time())
