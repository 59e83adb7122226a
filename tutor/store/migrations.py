"""Applies the migrations that a database lacks, once, however many servers start together."""

import time

from tutor.store import schema
from tutor.store.database import Database, Session, StoreError

LEDGER = "mundap_migrations"


def schema_version(session: Session) -> int:
    """How many migrations have been applied. Refuses a database of a newer release."""
    if LEDGER not in session.tables():
        return 0
    version: int = session.value(f"SELECT MAX(number) FROM {LEDGER}") or 0
    if version > len(schema.MIGRATIONS):
        raise StoreError(
            f"더 새로운 문답이 만든 데이터베이스예요(형식 {version}, 이 문답은 {len(schema.MIGRATIONS)}까지). "
            "아무것도 바꾸지 않았어요. 문답을 업데이트해 주세요."
        )
    return version


def checked_version(db: Database) -> int:
    """The `schema_version`. Also refuses an SQLite file that belongs to another program."""
    with db.snapshot() as session:
        version = schema_version(session)
        if not version and not db.shared and session.tables():
            raise StoreError(f"문답의 데이터베이스가 아니에요. 아무것도 바꾸지 않았어요: {db.name}")
    return version


def apply_migrations(session: Session, last: int | None = None) -> None:
    """Inside a write transaction, apply what is missing up to number `last`, or to the end."""
    session.lock("migrations")
    applied = schema_version(session)
    session.run(f"CREATE TABLE IF NOT EXISTS {LEDGER} (number INTEGER PRIMARY KEY, applied DOUBLE PRECISION NOT NULL)")
    for number, script in enumerate(schema.MIGRATIONS[applied:last], start=applied + 1):
        for statement in filter(str.strip, script.split(";")):
            session.run(statement)
        session.insert(LEDGER, {"number": number, "applied": time.time()})


def migrate(db: Database) -> None:
    version = checked_version(db)
    db.apply_settings()
    if version < len(schema.MIGRATIONS):
        with db.write() as session:
            apply_migrations(session)
