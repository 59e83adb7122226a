"""Work that does not end by itself. The pool's processes import the jobs from here."""

import os
from pathlib import Path

from tutor.runtime.child import time_limit
from tutor.runtime.errors import Overrun

RUNAWAY_LINE = 6
RUNAWAY_LESSON = """\
format: 1
id: heavy
title: 무거운 수업
problem:
  quantities:
    big: expand((x+y+z+w+1)^200)
steps:
  - id: one
    ask: 1 + 1은 얼마일까요?
    answer: 1 + 1
    hints: [하나에 하나를 더해 보세요.]
    explain: 하나에 하나를 더하면 둘이에요.
"""


def spin(started: Path | None = None, until: Path | None = None):
    if started:
        started.touch()
    while not (until and until.exists()):
        pass
    return os.getpid()


def stick(started: Path | None = None, until: Path | None = None):
    """Stays in one call of C code, which no interrupt reaches."""
    if until and until.exists():
        return os.getpid()
    if started:
        started.touch()
    return sum(range(10**15))


def hoard():
    kept = []
    while True:
        kept.append(b"x" * 100_000)
        sum(range(10_000))


def spin_within(seconds):
    try:
        with time_limit(seconds):
            spin()
    except Overrun:
        return "gave up"
