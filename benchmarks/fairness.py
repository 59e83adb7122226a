"""How long a student's answer takes while four others ask for work that runs to its limit."""

import itertools
import statistics
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from typing import Any
from uuid import uuid4

from benchmarks.processes import Server, tutor_server
from benchmarks.table import Row, ms

ABUSERS = 4
ROUNDS = 5
DEPTH = 22

_numbers = itertools.count(2)
"""Makes every formula a new one, so that no result is remembered."""


class _Student:
    """A new cookie, at the step of two-gaussians that asks for a critic."""

    def __init__(self, server: Server) -> None:
        self.client = server.client()
        reply = self.client.post("/api/conversations", json={"lesson": "two-gaussians"}).json()
        self.path = f"/api/conversations/{reply['id']}"
        while reply["step"] != "best-critic":
            reply = self.submit("건너뛰기")

    def submit(self, text: str) -> Any:
        return self.client.post(f"{self.path}/turns", json={"text": text, "request_id": uuid4().hex}).json()

    def draw(self, critic: str) -> Any:
        return self.client.get(f"{self.path}/figures/critic-pad", params={"critic": critic}).json()


def _wait(server: Server, abuse: Callable[[_Student, str], object]) -> float:
    classmate, *abusers = (_Student(server) for _ in range(ABUSERS + 1))
    with ThreadPoolExecutor(ABUSERS) as pool:
        jobs = [pool.submit(abuse, each, "|x-" * DEPTH + f"{next(_numbers)}" + "|" * DEPTH) for each in abusers]
        time.sleep(0.1)
        began = time.perf_counter()
        verdict = classmate.submit(f"{next(_numbers)} - |x|")["verdict"]
        waited = time.perf_counter() - began
    assert verdict == "correct" and all(job.result() for job in jobs)
    return waited


def rows() -> Iterator[Row]:
    with tutor_server() as server:
        for where, abuse in (("draw", _Student.draw), ("submit", _Student.submit)):
            waits = [_wait(server, abuse) for _ in range(ROUNDS)]
            yield Row(
                f"a submitted critic, while {ABUSERS} new cookies {where} |x-|x-…| nested {DEPTH} deep",
                "< 1 s",
                f"median {ms(statistics.median(waits))}, slowest of {ROUNDS} {ms(max(waits))}",
                max(waits) < 1,
            )
