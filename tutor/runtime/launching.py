"""Two ways to start a worker's process. Neither is `multiprocessing`, which would run a library user's script again."""

import os
import signal
import subprocess
import sys
from collections.abc import Callable
from functools import partial
from typing import IO, NamedTuple

from tutor.runtime import child

Settings = tuple[float, bool, bool]
"""The arguments of `child.main`."""


class Launched(NamedTuple):
    orders: IO[bytes]
    replies: IO[bytes]
    wait: Callable[[], object]


def python_process(code: str) -> "subprocess.Popen[bytes]":
    """Runs the code with this process's import path, and with pipes for its input and output."""
    return subprocess.Popen(
        [sys.executable, "-P", "-c", code],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.DEVNULL,
        env={**os.environ, "PYTHONPATH": os.pathsep.join(map(os.path.abspath, sys.path))},
    )


def spawn(settings: Settings) -> Launched:
    popen = python_process(f"from {child.__name__} import main; main{settings}")
    assert popen.stdin and popen.stdout
    return Launched(popen.stdin, popen.stdout, popen.wait)


def fork(settings: Settings) -> Launched:
    """The child shares the libraries that are loaded. Safe only on Linux, in a process that has no other thread."""
    (its_input, orders), (replies, its_output) = os.pipe(), os.pipe()
    if not (pid := os.fork()):
        try:
            for standard, source in enumerate((its_input, its_output, os.open(os.devnull, os.O_WRONLY))):
                os.dup2(source, standard)
            os.closerange(3, os.sysconf("SC_OPEN_MAX"))
            signal.signal(signal.SIGTERM, signal.SIG_DFL)
            child.main(*settings)
        finally:
            os._exit(1)
    os.close(its_input)
    os.close(its_output)
    return Launched(os.fdopen(orders, "wb"), os.fdopen(replies, "rb"), partial(os.waitpid, pid, 0))
