"""The `mundap` command and its server, as processes of their own."""

import os
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from functools import cache
from pathlib import Path

import httpx
import psutil

HOST = "127.0.0.1"
MUNDAP = (sys.executable, "-c", "import sys; from tutor.cli import main; sys.exit(main())")
START_SECONDS = 120


@cache
def _scratch() -> tempfile.TemporaryDirectory[str]:
    return tempfile.TemporaryDirectory(prefix="mundap-benchmarks-")


def new_folder() -> Path:
    """It lasts until the run ends. TMPDIR must be on a disk, or commits are not durable."""
    return Path(tempfile.mkdtemp(dir=_scratch().name))


def new_database() -> Path:
    return new_folder() / "mundap.db"


def environment() -> dict[str, str]:
    """None of the user's settings or records. Bytecode is kept, as it is in an installed package."""
    kept = {name: value for name, value in os.environ.items() if not name.startswith(("MUNDAP_", "PYTHONDONTWRITE"))}
    scratch = _scratch().name
    return kept | {"PYTHONPYCACHEPREFIX": f"{scratch}/bytecode", "XDG_DATA_HOME": f"{scratch}/data"}


def mundap(*arguments: str | Path, lines: Sequence[str] = ()) -> None:
    typed = "".join(f"{line}\n" for line in lines).encode()
    subprocess.run([*MUNDAP, *arguments], input=typed, env=environment(), capture_output=True, check=True, timeout=300)


@dataclass(frozen=True)
class Server:
    port: int
    pid: int
    workers: int

    @property
    def url(self) -> str:
        return f"http://{HOST}:{self.port}"

    def client(self) -> httpx.Client:
        """It keeps cookies as a browser does, and raises on an error status."""
        hooks = {"response": [lambda response: response.is_redirect or response.raise_for_status()]}
        return httpx.Client(base_url=self.url, timeout=120, trust_env=False, event_hooks=hooks)

    def cpu_seconds(self) -> float:
        """What the server and its children have used so far, in the kernel too."""
        server, seconds = psutil.Process(self.pid), 0.0
        for process in (server, *server.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                used = process.cpu_times()
                seconds += used.user + used.system + used.children_user + used.children_system
        return seconds

    def megabytes(self) -> list[float]:
        """The memory of each of the server's processes (PSS): a page that several share is divided among them."""
        server, sizes = psutil.Process(self.pid), []
        for process in (server, *server.children(recursive=True)):
            with suppress(psutil.NoSuchProcess):
                memory = process.memory_full_info()
                sizes.append(getattr(memory, "pss", memory.rss) / 1e6)
        return sizes


@contextmanager
def listening(command: Sequence[str | Path], ready: str, workers: int = 1) -> Iterator[Server]:
    """The server, once this many workers have logged that they are ready."""
    with socket.create_server((HOST, 0)) as probe:
        port = probe.getsockname()[1]
    log = new_folder() / "log"
    with log.open("wb") as output:
        process = subprocess.Popen([*command, "--port", str(port)], env=environment(), stdout=output, stderr=output)
    with process:
        try:
            deadline = time.monotonic() + START_SECONDS
            while (logged := log.read_text(encoding="utf-8", errors="replace")).count(ready) < workers:
                if process.poll() is not None or time.monotonic() > deadline:
                    raise RuntimeError(f"the server did not start:\n{logged}")
                time.sleep(0.1)
            yield Server(port, process.pid, workers)
        finally:
            process.terminate()


@contextmanager
def tutor_server(database: Path | None = None, *options: str | Path, workers: int = 1) -> Iterator[Server]:
    """A server, once it has warmed up unless an option says not to."""
    command = [*MUNDAP, "serve", "--database", database or new_database(), "--workers", str(workers), *options]
    with listening(command, '"lessons_read"' if "--lazy" in options else '"warm"', workers) as server:
        yield server


@contextmanager
def empty_server() -> Iterator[Server]:
    options = ["--no-access-log", "--no-server-header", "--timeout-keep-alive", "75"]
    with listening([sys.executable, "-m", "uvicorn", "benchmarks.empty:app", *options], "Uvicorn running") as server:
        yield server
