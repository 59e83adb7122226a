"""A question, a what-if and ten lines of working, in process. Each message is timed the first time that it is seen."""

import gc
import json
import statistics
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import product
from pathlib import Path
from typing import Any

from benchmarks.features import scope_of
from benchmarks.students import skipping
from benchmarks.table import Row, cpu_timed, ms, percentile
from tutor import korean
from tutor.classroom.warming import first_uses, warm_notes
from tutor.dialogue import respond, start
from tutor.korean.rules import compile_tables
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import scope_for

_SETS = Path(__file__).parent.parent / "tests" / "course"


def rows() -> Iterator[Row]:
    """Lessons are warmed as a server warms them."""
    korean.warm()
    compile_tables()
    scopes = {bundle.lesson.id: scope_for(bundle) for bundle in Content().bundles()}
    firsts = [cpu_timed(partial(warm_notes, scope)) for scope in scopes.values()]
    yield Row(
        "reading a lesson's notes, which the server and the terminal do ahead of its first question",
        "median ≤ 0.5 s",
        f"median {ms(statistics.median(firsts))}, slowest {ms(max(firsts))}",
        statistics.median(firsts) <= 0.5,
    )
    asked_in = {row["lesson"] for row in (*_read("questions"), *_read("what_ifs"))}
    for job in (job for lesson in sorted(asked_in) for job in first_uses(scopes[lesson].bundle)):
        job()
    gc.freeze()
    questions = [
        partial(
            respond,
            scope,
            next((s for s in skipping(scope) if s.step == row["step"]), skipping(scope)[-1]),
            row["text"],
        )
        for row in _read("questions")
        for scope in [scopes[row["lesson"]]]
    ]
    yield _row("a question", list(map(cpu_timed, questions)))
    what_ifs = [
        partial(respond, scope, next(s for s in skipping(scope) if s.done or row["after"] in s.results), row["text"])
        for row in _read("what_ifs")
        for scope in [scopes[row["lesson"]]]
    ]
    yield _row("a what-if with its figure", list(map(cpu_timed, what_ifs)))
    yield _row("ten lines of working", list(_workings())[2:])


def _read(folder: str) -> list[Any]:
    texts = (path.read_text(encoding="utf-8") for path in sorted((_SETS / folder).glob("*.jsonl")))
    rows = (json.loads(line) for text in texts for line in text.splitlines())
    return list({(row["lesson"], row["text"]): row for row in rows}.values())


def _workings() -> Iterator[float]:
    """An equation solved and a formula expanded, in turn. Every third has a slip in its sixth line."""
    scope = scope_of("""
        steps:
          - {id: solve, ask: 방정식의 해는 얼마일까요?, answer: 4}
          - {id: expand, ask: 식을 간단히 하면요?, answer: 2x, variables: {x: 실수}}
        """)
    for number, (a, b) in enumerate(product(range(3, 13), range(2, 12))):
        slip, c = number % 3 == 2, 4 * a + a * b - 10
        equation = (
            f"{a}(x+{b})-2(x+1)={c}\n{a}x+{a * b}-2(x+1)={c}\n{a}x+{a * b}-2x-2={c}\n{a}x-2x+{a * b}-2={c}\n"
            f"{a - 2}x+{a * b}-2={c}\n{a - 2}x+{a * b - 2 + slip}={c}\n{a - 2}x={c}-{a * b - 2}\n"
            f"{a - 2}x={4 * a - 8}\nx={4 * a - 8}/{a - 2}\nx=4"
        )
        rest = f"-{a + b - 2}x-{a * b}"
        formula = (
            f"(x+{a})(x+{b})-x^2{rest}\n=x(x+{b})+{a}(x+{b})-x^2{rest}\n=x^2+{b}x+{a}(x+{b})-x^2{rest}\n"
            f"=x^2+{b}x+{a}x+{a * b}-x^2{rest}\n={b}x+{a}x+{a * b}{rest}\n={a + b + slip}x+{a * b}{rest}\n"
            f"={a + b}x-{a + b - 2}x+{a * b}-{a * b}\n={a + b}x-{a + b - 2}x\n=({a + b}-{a + b - 2})x\n=2x"
        )
        for step, text in (("solve", equation), ("expand", formula)):
            turn = partial(respond, scope, start(scope, at=step).state, text)
            yield cpu_timed(turn)
            assert (turn().verdict == "correct") != slip, text


def _row(work: str, times: Sequence[float]) -> Row:
    median, tail = statistics.median(times), percentile(times, 99)
    return Row(
        f"{work}, CPU in process, {len(times):,} messages",
        "median ≤ 3 ms, p99 ≤ 50 ms",
        f"median {ms(median)}, p99 {ms(tail)}",
        median <= 0.003 and tail <= 0.05,
    )
