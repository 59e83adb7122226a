import os
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.store import rows
from tests.support.servers import free_port
from tutor.store import StoreError, connect, locate, open_database, schema
from tutor.store.migrations import LEDGER, checked_version


def test_servers_that_start_together_migrate_once(database):
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(lambda _: open_database(database).close(), range(6)))
    with connect(database) as db, db.read() as session:
        assert session.value(f"SELECT COUNT(*) FROM {LEDGER}") == len(schema.MIGRATIONS)


def test_a_later_migration_keeps_the_rows(db, database, monkeypatch):
    made = rows.conversation(db)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "ALTER TABLE learners ADD COLUMN extra TEXT"])
    with open_database(database) as later, later.read() as session:
        assert session.one("SELECT id, extra FROM learners") == {"id": made.learner, "extra": None}


def test_a_migration_that_fails_changes_nothing(db, database, monkeypatch):
    version = checked_version(db)
    monkeypatch.setattr(schema, "MIGRATIONS", [*schema.MIGRATIONS, "CREATE TABLE half (a TEXT); NOT SQL"])
    with pytest.raises(Exception, match="syntax"):
        open_database(database)
    with db.read() as session:
        assert "half" not in session.tables()
    assert checked_version(db) == version


def test_a_newer_database_is_refused_untouched(db, database):
    rows.conversation(db)
    before = rows.dump(db)
    with db.write() as session:
        session.insert(LEDGER, {"number": 999, "applied": 0})
    with pytest.raises(StoreError, match="더 새로운"):
        open_database(database)
    with db.write() as session:
        assert session.run(f"DELETE FROM {LEDGER} WHERE number = 999") == 1
    assert rows.dump(db) == before


@pytest.mark.parametrize(
    "script", ["CREATE TABLE recipes (name)", f"CREATE TABLE {LEDGER} (number); INSERT INTO {LEDGER} VALUES (999)"]
)
def test_a_refused_file_keeps_every_byte(tmp_path, script):
    path = tmp_path / "other.db"
    with closing(sqlite3.connect(path)) as connection:
        connection.executescript(script)
    before = path.read_bytes()
    with pytest.raises(StoreError, match="아무것도 바꾸지 않았어요"):
        open_database(path)
    assert path.read_bytes() == before


def test_a_file_that_is_no_database_is_named(tmp_path):
    path = tmp_path / "notes.txt"
    path.write_text("not a database, but long enough to have a header " * 20)
    with pytest.raises(StoreError, match=r"notes\.txt"):
        open_database(path)


@pytest.mark.parametrize("location", ["mysql://127.0.0.1/db", ":memory:", "postgresql:/typo", "."])
def test_a_location_that_would_lose_data_is_refused(location):
    with pytest.raises(StoreError):
        locate(location)


def test_an_unreachable_server_is_reported_without_the_password():
    with pytest.raises(StoreError, match="연결할 수 없어요") as caught:
        open_database(f"postgresql://user:hunter2@127.0.0.1:{free_port()}/db")
    assert "hunter2" not in str(caught.value)


def test_a_new_file_is_private_and_durable(tmp_path):
    path = tmp_path / "new" / "mundap.db"
    with open_database(path) as db, db.write() as session:
        assert (session.value("PRAGMA journal_mode"), session.value("PRAGMA synchronous")) == ("wal", 2)
    assert os.name == "nt" or path.stat().st_mode & 0o077 == 0
