"""One turn in process: `respond`, which judges the message and composes the reply."""

import statistics
from collections.abc import Iterator
from functools import partial

from benchmarks.students import Voices, labelled
from benchmarks.table import Row, ms, percentile, side_by_side, timed
from tutor.dialogue import State, respond, start
from tutor.lessons.content import Content
from tutor.lessons.quantities.scope import Scope, scope_for


def rows() -> Iterator[Row]:
    scopes = {bundle.lesson.id: scope_for(bundle) for bundle in Content().bundles()}
    yield _every_message(scopes)
    yield _long_conversations(scopes)


def _every_message(scopes: dict[str, Scope]) -> Row:
    """Each message is timed the first time that it is seen. Only a step's first message is left out, as a warm-up."""
    times: dict[bool, list[float]] = {True: [], False: []}
    for (lesson, step), (first, *texts) in labelled().items():
        scope = scopes[lesson]
        turn = partial(respond, scope, start(scope, at=step).state)
        turn(first)
        times[scope.bundle.lesson.by_id[step].kind == "maths"] += (timed(partial(turn, text)) for text in texts)
    maths, prose = times[True], times[False]
    median, tail = statistics.median(maths + prose), percentile(maths + prose, 99)
    return Row(
        f"one turn in process, {len(maths + prose):,} distinct messages",
        "median ≤ 1 ms, p99 ≤ 10 ms",
        f"median {ms(median)} (maths {ms(statistics.median(maths))}, prose {ms(statistics.median(prose))}), "
        f"p99 {ms(tail)}",
        median <= 0.001 and tail <= 0.010,
    )


def _long_conversations(scopes: dict[str, Scope]) -> Row:
    """The same messages at the same step, after 10 turns and after 1,000."""
    voices = Voices()
    cases = []
    for lesson, scope in scopes.items():
        early, late = (_after(scope, turns) for turns in (10, 1000))
        assert early.step and early.step == late.step
        cases += [(scope, early, late, voices.say(lesson, early.step)) for _ in range(40)]
    at_ten, at_thousand = side_by_side(
        lambda: [respond(scope, early, text) for scope, early, _, text in cases],
        lambda: [respond(scope, late, text) for scope, _, late, text in cases],
        rounds=9,
    )
    ratio = at_thousand / at_ten
    return Row("a turn at turn 1,000 against turn 10", "the same (within 10%)", f"{ratio:.2f}x", ratio <= 1.1)


def _after(scope: Scope, turns: int) -> State:
    """The tutor moves a stuck student on, so only asides such as the calculator can make a lesson this long."""
    state = start(scope).state
    for number in range(turns):
        state = respond(scope, state, "건너뛰기" if number < 2 else f"= {number} + 1").state
    return state
