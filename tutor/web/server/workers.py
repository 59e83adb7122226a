"""The server's processes: how they start and stop. uvicorn's supervisor replaces one that dies or hangs."""

import multiprocessing
import signal
import sys
import threading
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from multiprocessing.process import BaseProcess
from socket import socket

from uvicorn import Config
from uvicorn.supervisors import multiprocess

from tutor.runtime import pool
from tutor.web.server import logs, windows

FORKS = sys.platform == "linux"
"""Windows has no fork, and macOS's system libraries, NumPy's linear algebra among them, may crash after one."""
CLOSING_SECONDS = 5
"""How long a worker may take to close, after the time that its requests have to finish."""


def stop_when_terminal_closes() -> None:
    """Closing it acts as SIGTERM does, unless `nohup` said to ignore that."""
    if sys.platform == "win32":
        windows.stop_when_console_closes()
    elif signal.getsignal(signal.SIGHUP) != signal.SIG_IGN:
        signal.signal(signal.SIGHUP, lambda *_: signal.raise_signal(signal.SIGTERM))


@contextmanager
def serving() -> Iterator[None]:
    """Surrounds a process's server, and ignores the signals that uvicorn and a supervisor repeat once it stops."""
    earlier = {number: signal.signal(number, lambda *_: None) for number in (signal.SIGINT, signal.SIGTERM)}
    with logs.written_in_background():
        yield
        pool.stop()
    for number, handler in earlier.items():
        signal.signal(number, handler)


class Worker(multiprocess.Process):
    """Forked where that is safe, so that it shares what the supervisor has loaded."""

    def __init__(self, config: Config, sockets: list[socket]) -> None:
        super().__init__(config, sockets)
        if FORKS:
            self.process = multiprocessing.get_context("fork").Process(target=self.target, args=(sockets,))  # type: ignore[assignment]

    def start(self) -> None:
        super().start()
        self.child_conn.close()  # A health check then ends as soon as the worker dies.

    def target(self, sockets: list[socket] | None = None) -> None:
        if FORKS:
            pool.FRONT.start_by_forking()  # First, while this process has no thread.
        stop_when_terminal_closes()
        threading.Thread(target=_stop_with, args=(multiprocessing.parent_process(),), daemon=True).start()
        with serving():
            super().target(sockets)

    def always_pong(self) -> None:
        with suppress(EOFError, OSError):
            super().always_pong()
        signal.raise_signal(signal.SIGTERM)

    def terminate(self) -> None:
        """A spawned worker stops when its pipe closes. On Windows, uvicorn's signal would need a console."""
        if FORKS:
            super().terminate()
        self.parent_conn.close()


@contextmanager
def standing_in(config: Config, listener: socket) -> Iterator[None]:
    """One worker serves for the length of the block, so that nobody waits while the supervisor loads."""
    worker = Worker(config, [listener])
    worker.start()
    try:
        yield
    finally:
        worker.terminate()
        _await_end([worker], config)


def _await_end(stopping: Sequence[multiprocess.Process], config: Config) -> None:
    deadline = time.monotonic() + (config.timeout_graceful_shutdown or 0) + CLOSING_SECONDS
    for worker in stopping:
        worker.process.join(max(0, deadline - time.monotonic()))
        worker.kill()


def _stop_with(supervisor: BaseProcess) -> None:
    """A worker that outlived a killed supervisor would keep the port from the next server."""
    supervisor.join()
    signal.raise_signal(signal.SIGTERM)


class Supervisor(multiprocess.Multiprocess):
    def __init__(self, config: Config, sockets: list[socket]) -> None:
        # uvicorn has no option for the class of its workers, and would restart them when the terminal closes.
        multiprocess.Process = Worker  # type: ignore[misc]
        hang_ups = {number: signal.getsignal(number) for number, name in multiprocess.SIGNALS.items() if name == "HUP"}
        super().__init__(config, sockets)
        for number, handler in hang_ups.items():
            signal.signal(number, handler)

    def join_all(self) -> None:
        for listener in self.sockets:
            listener.close()
        _await_end(self.processes, self.config)
        super().join_all()
