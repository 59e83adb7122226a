"""Asks SymPy whether two closed forms are equal, in a process that is ended when it takes too long."""

import atexit
import os
import pickle
import subprocess
import sys
import threading
from collections import OrderedDict
from contextlib import suppress
from pathlib import Path

from tutor.notation import Domain, Match, Node
from tutor.runtime.effort import expect_slow

SECONDS = 2.0
REMEMBERED = 4096

Claim = tuple[Node, Node, tuple[tuple[str, Domain], ...]]

_PROGRAM = Path(__file__).with_name("prover.py")


class Prover:
    """One helper process, started on first use and again after a time-out. Its verdicts are remembered."""

    def __init__(self, seconds: float = SECONDS) -> None:
        self._seconds = seconds
        self._process: subprocess.Popen[bytes] | None = None
        self._lock = threading.Lock()
        self._verdicts: OrderedDict[Claim, Match] = OrderedDict()

    def prove(self, expected: Node, answer: Node, domains: dict[str, Domain]) -> Match:
        """UNDECIDED when SymPy can't tell or runs out of time."""
        claim = (expected, answer, tuple(domains.items()))
        if (known := self._verdicts.get(claim)) is not None:
            return known
        expect_slow()
        with self._lock:
            verdict = self._verdicts[claim] = self._ask(claim)
            if len(self._verdicts) > REMEMBERED:
                self._verdicts.popitem(last=False)
        return verdict

    def _ask(self, claim: Claim) -> Match:
        try:
            if self._process is None:
                self._process = subprocess.Popen(
                    [sys.executable, "-P", str(_PROGRAM), str(self._seconds)],
                    stdin=subprocess.PIPE,
                    stdout=subprocess.PIPE,
                    stderr=subprocess.DEVNULL,
                    env={**os.environ, "PYTHONPATH": os.pathsep.join(sys.path)},
                )
            assert self._process.stdin and self._process.stdout
            pickle.dump(claim, self._process.stdin)
            self._process.stdin.flush()
            return Match(self._process.stdout.readline().decode().strip())
        except (OSError, ValueError):
            self.close()
            return Match.UNDECIDED

    def close(self) -> None:
        if process := self._process:
            self._process = None
            process.kill()
            with suppress(OSError, ValueError):
                process.communicate()


PROVER = Prover()
atexit.register(PROVER.close)
