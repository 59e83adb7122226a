"""The program of a worker's process. It runs one job at a time, and interrupts a job whose time is up.

Time is CPU time without imports, so a busy machine or a cold start changes no result. Each message to or from the
parent is a pickled pair: its kind, and a pickled payload.
"""

import _thread
import faulthandler
import os
import pickle
import signal
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from queue import Empty, SimpleQueue
from threading import Thread
from types import FrameType
from typing import IO, Any

from tutor.runtime.errors import Overrun
from tutor.runtime.tuning import tune_process

TICK_SECONDS = 0.02
SLICE_SECONDS = 0.1
"""How long a job may run in all once the parent has told it to hurry."""

Message = tuple[str, bytes]

current: "Child | None" = None
"""Set in a worker's process only."""


class _Interrupt(BaseException):
    """Passes through `except Exception`. Its argument is the depth of the limit that ran out, or None if hurried."""


def receive(pipe: IO[bytes]) -> Iterator[Message]:
    with suppress(EOFError, OSError, pickle.UnpicklingError):
        while True:
            yield pickle.load(pipe)


def outcome_of(job: Callable[[], object]) -> Message:
    try:
        return "returned", pickle.dumps(job())
    except Exception as error:
        error.add_note(traceback.format_exc())
        return "raised", pickle.dumps(error)


def result_of(outcome: Message) -> Any:
    if outcome[0] == "raised":
        raise pickle.loads(outcome[1])
    return pickle.loads(outcome[1])


@contextmanager
def time_limit(seconds: float) -> Iterator[None]:
    """Raises `Overrun` when this part of a job takes too long. Limits nest. Outside a job it has no clock."""
    deadlines, used = (current.deadlines, current.used) if current else ([], 0)
    depth = len(deadlines)
    try:
        deadlines.append(used + seconds)
        yield
    except (_Interrupt, RecursionError, MemoryError) as error:
        if isinstance(error, _Interrupt) and error.args != (depth,):
            raise
        raise Overrun from None
    finally:
        del deadlines[depth:]


class Child:
    def __init__(self, delegates: bool) -> None:
        self.delegates = delegates
        self.deadlines: list[float] = []
        self.used = self._ticked = 0.0
        self._running = self._hurried = False
        self._inbox, self._outbox = SimpleQueue[Message](), SimpleQueue[Message]()

    def serve(self, idle_seconds: float) -> None:
        signal.signal(signal.SIGINT, self._tick)
        Thread(target=self._listen, args=(os.fdopen(os.dup(0), "rb"),), daemon=True).start()
        Thread(target=self._speak, args=(os.fdopen(os.dup(1), "wb"),), daemon=True).start()
        for standard in (0, 1):  # No library may touch the pipes.
            os.dup2(os.open(os.devnull, os.O_RDWR), standard)
        self._outbox.put(("ready", pickle.dumps(os.getpid())))
        with suppress(Empty):
            while True:
                self._outbox.put(self._perform(self._inbox.get(timeout=idle_seconds or None)[1]))

    def delegate(self, order: bytes) -> Message:
        """Has the parent run a job in another process. The wait counts as this job's time."""
        self._tick(0, None)
        self._running, began = False, time.monotonic()
        self._outbox.put(("delegated", order))
        outcome = self._inbox.get()
        self.used += time.monotonic() - began
        self._running = True
        self._outbox.put(("alive", b""))
        return outcome

    def _perform(self, order: bytes) -> Message:
        seconds, job = pickle.loads(order)
        # The last resort for a job that sleeps, or that is stuck in C code after its parent has died.
        faulthandler.dump_traceback_later(30 + 10 * seconds, exit=True)
        self.deadlines, self.used, self._ticked = [seconds], 0.0, time.process_time()
        try:
            self._running = True
            self._outbox.put(("alive", b""))
            return outcome_of(lambda: pickle.loads(job)())
        except _Interrupt as interrupt:
            return "displaced" if interrupt.args == (None,) else "overran", b""
        finally:
            self._running = False
            faulthandler.cancel_dump_traceback_later()

    def _tick(self, _: int, frame: FrameType | None) -> None:
        before, self._ticked = self._ticked, time.process_time()
        files = (each.f_code.co_filename for each, _ in traceback.walk_stack(frame))
        if not self._running or any(file.startswith("<frozen importlib") for file in files):
            return
        self.used += self._ticked - before
        for depth, deadline in enumerate(self.deadlines):
            if self.used > deadline:
                raise _Interrupt(depth)
        if self._hurried and self.used > SLICE_SECONDS:
            raise _Interrupt(None)

    def _listen(self, pipe: IO[bytes]) -> None:
        for message in receive(pipe):
            self._hurried = message[0] == "hurry"
            if not self._hurried:
                self._inbox.put(message)
        os._exit(0)  # The parent has gone.

    def _speak(self, pipe: IO[bytes]) -> None:
        """Sends the outbox and, while a job runs, ticks its clock and shows the parent that it can be interrupted."""
        while True:
            try:
                message = self._outbox.get(timeout=TICK_SECONDS if self._running else None)
            except Empty:
                message = "alive", b""
                _thread.interrupt_main()
            pickle.dump(message, pipe)
            pipe.flush()


def main(idle_seconds: float, background: bool, delegates: bool) -> None:
    global current
    tune_process()
    if background and hasattr(os, "nice"):
        os.nice(5)
    current = Child(delegates)
    current.serve(idle_seconds)
    os._exit(0)
