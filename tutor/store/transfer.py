"""Copies a whole database: the one operation behind backup, restore and the move to PostgreSQL."""

import tempfile
from graphlib import TopologicalSorter
from pathlib import Path

import sqlite_utils

from tutor.store import schema
from tutor.store.database import Database, Session, StoreError
from tutor.store.locations import Location, connect, locate
from tutor.store.migrations import LEDGER, apply_migrations, checked_version, schema_version


def layout(version: int) -> dict[str, list[str]]:
    """The columns of each table at a schema version. A table comes after those that it refers to."""
    with sqlite_utils.Database(memory=True, execute_plugins=False) as model:
        for script in schema.MIGRATIONS[:version]:
            model.executescript(script)
        parents = {table.name: {key.other_table for key in table.foreign_keys} - {table.name} for table in model.tables}
        return {name: list(model[name].columns_dict) for name in TopologicalSorter(parents).static_order()}


def copy(source: Location | None, target: Location | None, replace: bool = False) -> dict[str, int]:
    """Copy one moment of the source, which may be in use, and count the rows by table. All or nothing."""
    origin, destination = locate(source), locate(target)
    if isinstance(origin, Path) and not origin.is_file():
        raise StoreError(f"데이터베이스 파일이 없어요: {origin}")
    with connect(origin) as reader:
        if not checked_version(reader):
            raise StoreError(f"문답의 기록이 없는 데이터베이스예요: {reader.name}")
        with connect(destination) as writer:
            if _same(origin, destination) or reader.name == writer.name:
                raise StoreError("옮길 곳과 원본이 같은 데이터베이스예요.")
            checked_version(writer)
            return _copy(reader, writer, replace)


def backup(source: Location | None, file: Path) -> dict[str, int]:
    """Write a new SQLite file, which appears only when it is complete."""
    if file.exists():
        raise StoreError(f"이미 있는 파일은 덮어쓰지 않아요. 다른 이름을 적어 주세요: {file}")
    try:
        with tempfile.TemporaryDirectory(dir=file.parent, prefix=".mundap-") as folder:
            draft = Path(folder, "backup.db")
            counts = copy(source, draft)
            draft.rename(file)
    except OSError as error:
        raise StoreError(f"백업 파일을 쓸 수 없어요: {file} ({error.strerror})") from error
    return counts


def _same(first: Location, second: Location) -> bool:
    return isinstance(first, Path) and isinstance(second, Path) and first.samefile(second)


def _copy(source: Database, target: Database, replace: bool) -> dict[str, int]:
    with target.write() as writing:
        writing.lock("migrations")
        _clear(writing, target.name, replace)
        with source.snapshot() as reading:
            version = schema_version(reading)
            apply_migrations(writing, version)
            tables = layout(version)
            for table, columns in tables.items():
                rows = reading.stream(f"SELECT {', '.join(columns)} FROM {table}")
                writing.load(table, columns, (tuple(row.values()) for row in rows))
        return {table: writing.value(f"SELECT COUNT(*) FROM {table}") for table in tables}


def _clear(session: Session, name: str, replace: bool) -> None:
    tables = list(layout(schema_version(session)))
    if not replace and any(session.one(f"SELECT 1 FROM {table} LIMIT 1") for table in tables):
        raise StoreError(f"이미 기록이 있는 데이터베이스예요. 지우고 덮어쓰려면 --replace를 붙여 주세요: {name}")
    for table in [*reversed(tables), LEDGER]:
        session.run(f"DROP TABLE IF EXISTS {table}")
