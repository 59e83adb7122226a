"""SQLite: one writing connection behind a lock, and readers that the write-ahead log never holds up."""

import sqlite3
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import AbstractContextManager, closing, contextmanager, suppress
from pathlib import Path
from typing import Any

from tutor.store.database import Conflict, Database, Row, Session, StoreError, Unavailable

WAIT_SECONDS = 10
CHECKPOINT_WAIT_SECONDS = 0.02
"""Writers wait while a checkpoint waits for readers, so it soon gives up."""
_STATEMENTS = 24
"""Prepared ones that a connection keeps. Each size of group commit is a statement, and a large one holds a megabyte."""
_PRAGMAS = (
    "foreign_keys = ON",
    "synchronous = FULL",
    "secure_delete = ON",
    "journal_size_limit = 67108864",
    "wal_autocheckpoint = 8000",
)
_PASSING = {
    sqlite3.SQLITE_BUSY,
    sqlite3.SQLITE_CANTOPEN,
    sqlite3.SQLITE_FULL,
    sqlite3.SQLITE_IOERR,
    sqlite3.SQLITE_LOCKED,
    sqlite3.SQLITE_NOMEM,
    sqlite3.SQLITE_PROTOCOL,
    sqlite3.SQLITE_READONLY,
}


class SqliteSession(Session):
    def __init__(self, path: Path, wait: float = WAIT_SECONDS) -> None:
        self.connection = sqlite3.connect(
            path, timeout=wait, isolation_level=None, check_same_thread=False, cached_statements=_STATEMENTS
        )
        for pragma in _PRAGMAS:
            self.connection.execute(f"PRAGMA {pragma}")

    def all(self, sql: str, *values: Any) -> list[Row]:
        return list(self.stream(sql, *values))

    def stream(self, sql: str, *values: Any) -> Iterator[Row]:
        cursor = self.connection.execute(sql, values)
        columns = [column[0] for column in cursor.description]
        return (dict(zip(columns, row, strict=True)) for row in cursor)

    def run(self, sql: str, *values: Any) -> int:
        return self.connection.execute(sql, values).rowcount

    def load(self, table: str, columns: Sequence[str], rows: Iterable[Sequence[Any]]) -> None:
        places = ", ".join("?" * len(columns))
        self.connection.executemany(f"INSERT INTO {table} ({', '.join(columns)}) VALUES ({places})", rows)

    def tables(self) -> list[str]:
        return [row["name"] for row in self.all("SELECT name FROM sqlite_master WHERE type = 'table'")]

    def lock(self, name: str) -> None:
        """A write transaction already excludes every other."""


class Sqlite(Database):
    shared = False

    def __init__(self, path: Path) -> None:
        self.name = str(path)
        self._path = path
        self._readers: list[SqliteSession] = []
        self._writers: list[SqliteSession] = []
        self._writing = threading.Lock()
        try:
            path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
            if not path.exists():
                path.touch(mode=0o600)
        except OSError as error:
            raise StoreError(f"데이터베이스 파일을 만들 수 없어요: {path} ({error.strerror})") from error

    def read(self) -> AbstractContextManager[Session]:
        return self._session(self._readers)

    def snapshot(self) -> AbstractContextManager[Session]:
        return self._session(self._readers, "BEGIN")

    @contextmanager
    def write(self) -> Iterator[Session]:
        with self._writing, self._session(self._writers, "BEGIN IMMEDIATE") as session:
            yield session

    @contextmanager
    def autocommit(self) -> Iterator[Session]:
        with self._writing, self._session(self._writers) as session:
            yield session

    def apply_settings(self) -> None:
        # SQLite does not wait for a lock while it changes the journal mode, and workers start together.
        deadline = time.monotonic() + WAIT_SECONDS
        while True:
            try:
                with self._session(self._readers) as session:
                    session.value("PRAGMA journal_mode = WAL")
                return
            except Unavailable as error:
                if not error.cause.startswith("SQLITE_BUSY") or time.monotonic() > deadline:
                    raise
                time.sleep(0.02)

    def log_stamp(self) -> object:
        with suppress(OSError):
            log = Path(f"{self._path.resolve()}-wal").stat()
            return (log.st_size, log.st_mtime_ns) if log.st_size else None
        return None

    def checkpoint(self) -> bool:
        with self._translating_errors(), closing(SqliteSession(self._path, CHECKPOINT_WAIT_SECONDS).connection) as db:
            db.execute("PRAGMA wal_checkpoint(PASSIVE)").fetchall()  # Most of the work, without holding up any writer.
            return not db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]

    def close(self) -> None:
        with self._writing:
            for idle in (self._readers, self._writers):
                while idle:
                    idle.pop().connection.close()

    def _take(self, idle: list[SqliteSession]) -> SqliteSession:
        try:
            return idle.pop()
        except IndexError:
            return SqliteSession(self._path)

    @contextmanager
    def _session(self, idle: list[SqliteSession], begin: str | None = None) -> Iterator[SqliteSession]:
        with self._translating_errors():
            session = self._take(idle)
            try:
                if begin:
                    session.run(begin)
                yield session
                session.connection.commit()
            finally:
                session.connection.rollback()
                idle.append(session)

    @contextmanager
    def _translating_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.IntegrityError as error:
            raise Conflict from error
        except sqlite3.DatabaseError as error:
            code = getattr(error, "sqlite_errorcode", 0) & 0xFF
            if code in _PASSING:
                raise Unavailable(error.sqlite_errorname) from error
            if code in (sqlite3.SQLITE_NOTADB, sqlite3.SQLITE_CORRUPT):
                raise StoreError(f"SQLite 데이터베이스가 아니거나 손상된 파일이에요: {self.name}") from error
            raise
