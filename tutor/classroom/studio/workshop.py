"""A child process for work on drafts, so that no draft, however heavy, takes the interpreter from students' turns.

It starts at the first job, runs at a low priority, and ends when it has been idle or a job overruns.
"""

import multiprocessing
import os
import signal
import threading
import traceback
from collections.abc import Callable
from contextlib import suppress
from multiprocessing.connection import Connection
from multiprocessing.process import BaseProcess
from typing import ParamSpec, TypeVar, cast

from tutor.classroom.errors import Invalid, Throttled
from tutor.lessons.diagnostics import LessonError
from tutor.lessons.figures.drawing import FigureError
from tutor.lessons.quantities.scope import QuantityError

P = ParamSpec("P")
T = TypeVar("T")

JOB_SECONDS = 45
IDLE_SECONDS = 300
MAX_WAITING = 12
"""Each waiting job holds one of the server's threads."""


class Workshop:
    def __init__(self, seconds: float = JOB_SECONDS) -> None:
        self._seconds = seconds
        self._places = threading.BoundedSemaphore(MAX_WAITING)
        self._turn = threading.Lock()
        self._child: tuple[BaseProcess, Connection] | None = None

    def run(self, job: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        """The result of a pure, importable function. A fault of the lesson's, or an overrun, raises `Invalid`."""
        if not self._places.acquire(blocking=False):
            raise Throttled("다른 초안을 검사하고 있어요. 잠시 뒤에 다시 시도해 주세요.")
        try:
            with self._turn:
                outcome, value = self._exchange((job, args, kwargs))
        finally:
            self._places.release()
        if outcome == "refused":
            raise Invalid(str(value))
        if outcome == "failed":
            raise RuntimeError(value)
        return cast(T, value)

    def _exchange(self, order: object) -> tuple[str, object]:
        for _ in range(2):  # The child may have left, being idle, since the last job.
            with suppress(EOFError, OSError):
                pipe = self._start()
                pipe.send(order)
                if not pipe.poll(self._seconds):
                    break
                return cast("tuple[str, object]", pipe.recv())
            self.close()
        self.close()
        return "refused", "계산이 너무 무거워서 멈췄어요. 단계나 변형을 줄이거나 수업을 둘로 나눠 주세요."

    def _start(self) -> Connection:
        if self._child is None:
            context = multiprocessing.get_context("spawn")
            ours, theirs = context.Pipe()
            process = context.Process(target=_serve, args=(theirs,), name="mundap-workshop", daemon=True)
            process.start()
            theirs.close()
            self._child = process, ours
        return self._child[1]

    def close(self) -> None:
        if self._child:
            (process, pipe), self._child = self._child, None
            pipe.close()
            process.kill()
            process.join()


def _serve(pipe: Connection) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    with suppress(EOFError, OSError):
        while pipe.poll(IDLE_SECONDS):
            job, args, kwargs = pipe.recv()
            try:
                reply = "done", job(*args, **kwargs)
            except LessonError as error:
                first = error.diagnostics[0]
                reply = "refused", f"초안 {first.line}번 줄: {first.message} {first.fix}"
            except (QuantityError, FigureError) as error:
                reply = "refused", str(error)
            except Exception:
                reply = "failed", traceback.format_exc()
            pipe.send(reply)


workshop = Workshop()
"""Shared by every classroom of this process."""
