"""How long the commands take, from starting the process."""

import statistics
import subprocess
import sys
import time
from collections.abc import Iterator
from functools import partial
from pathlib import Path

from benchmarks.processes import MUNDAP, environment, listening, mundap, new_database
from benchmarks.table import Row, timed
from tutor.dialogue import start
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for
from tutor.render.text import to_lines

RUNS = 3


def help_rows() -> Iterator[Row]:
    yield _row("`mundap --help`", 0.3, _command("--help"))


def check_rows() -> Iterator[Row]:
    """A lesson that reads Korean needs the analyser, whose loading is timed beside it."""
    mundap("check", next(iter(Content().lessons.values())))
    times = {lesson: timed(partial(mundap, "check", file)) for lesson, file in Content().lessons.items()}
    slowest = max(times, key=times.__getitem__)
    loading = [sys.executable, "-c", "from tutor import korean; korean.warm()"]
    analyser = timed(partial(subprocess.run, loading, env=environment(), check=True))
    yield Row(
        f"`mundap check` on one lesson, each of {len(times)}",
        "≤ 1 s",
        f"median {statistics.median(times.values()):.2f} s, slowest {times[slowest]:.2f} s ({slowest}); "
        f"loading the analyser alone takes {analyser:.2f} s",
        times[slowest] <= 1,
    )


def start_rows() -> Iterator[Row]:
    """The second start finds the lessons already published."""
    for title, options in (("`mundap serve --lazy`", ["--lazy"]), ("`mundap serve`", [])):
        database = new_database()
        fresh, used = (_until_served(database, *options) for _ in range(2))
        measured = f"new database {fresh:.1f} s, used database {used:.1f} s"
        yield Row(f"first reply of {title}", "≤ 1 s", measured, max(fresh, used) <= 1)


def _until_served(database: Path, *options: str) -> float:
    began = time.perf_counter()
    with (
        listening([*MUNDAP, "serve", "--database", database, *options], '"lessons_read"') as server,
        server.client() as client,
    ):
        client.get("/api/lessons")
        return time.perf_counter() - began


def chat_rows() -> Iterator[Row]:
    """Each run has a new database, as a student's first run has."""
    mundap("chat", "1", "--database", new_database())
    times = {}
    for bundle in Content().bundles():
        question = to_lines(start(scope_for(bundle)).messages[-1].text)[-1].text
        times[bundle.lesson.id] = statistics.median(_until(question, bundle.lesson.id) for _ in range(RUNS))
    slowest = max(times, key=times.__getitem__)
    yield _row(f"first question of `mundap chat`, the slowest lesson ({slowest})", 1, times[slowest])
    yield _row("lesson list of `mundap chat`", 1, statistics.median(_until("수업 번호") for _ in range(RUNS)))


def _command(*arguments: str) -> float:
    """The first run, which writes the bytecode, is left out."""
    return statistics.median([timed(partial(mundap, *arguments)) for _ in range(RUNS + 1)][1:])


def _until(words: str, *arguments: str) -> float:
    command = [*MUNDAP, "chat", *arguments, "--database", str(new_database())]
    began = time.perf_counter()
    with subprocess.Popen(command, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, env=environment()) as chat:
        assert chat.stdout
        if not any(words in line.decode() for line in chat.stdout):
            raise RuntimeError(f"the chat never said {words!r}")
        return time.perf_counter() - began


def _row(work: str, limit: float, seconds: float) -> Row:
    return Row(work, f"≤ {limit} s", f"{seconds:.2f} s", seconds <= limit)
