"""SQL lives only in `tutor/store`."""

import ast
import re
from pathlib import Path

import pytest

import tutor

SOURCE = Path(tutor.__file__).parent
SQL = re.compile(
    r"\b(?:SELECT|INSERT INTO|DELETE FROM|UPDATE \w+ SET|WHERE|(?:ORDER|GROUP) BY|IS (?:NOT )?NULL)\b"
    r"|\w (?:=|<>|[<>]=?|LIKE) \?|\bIN \("
)
RUNS_SQL = {"all", "one", "value", "run", "stream", "load", "insert", "upsert"}
GIVES_SQL = re.compile(r"sqlite3|sqlite_utils|psycopg|tutor\.store\.(?:visibility|schema|database\.among)")


def is_sql(node):
    match node:
        case ast.Constant(str(text)):
            return bool(SQL.search(text))
        case ast.Call(ast.Attribute(ast.Name("session"), method)):
            return method in RUNS_SQL
        case ast.Import(names):
            return any(GIVES_SQL.match(each.name) for each in names)
        case ast.ImportFrom(module, names):
            return any(GIVES_SQL.match(f"{module}.{each.name}") for each in names)
    return False


def sql_lines(code):
    return [node.lineno for node in ast.walk(ast.parse(code)) if is_sql(node)]


def test_no_module_outside_the_store_holds_or_runs_sql():
    outside = [path for path in SOURCE.rglob("*.py") if not path.is_relative_to(SOURCE / "store")]
    assert outside
    assert [f"{path}:{line}" for path in outside for line in sql_lines(path.read_text(encoding="utf-8"))] == []


@pytest.mark.parametrize(
    "code",
    [
        'find(session, "c.learner = ?", learner)',
        'find(session, f"c.assignment IS NULL AND {more}")',
        'query = "SELECT 1 FROM lessons"',
        "session.one(query)",
        "from tutor.store import visibility",
        "import sqlite3",
    ],
)
def test_each_way_of_writing_sql_is_noticed(code):
    assert sql_lines(code) == [1]
