"""Runs the app under uvicorn, in one process or several."""

import gc
import json
import multiprocessing
import os
import signal
import socket
import sys
import tempfile
import threading
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import asdict
from multiprocessing.process import BaseProcess
from pathlib import Path

import uvicorn
from fastapi import FastAPI
from uvicorn.supervisors import Multiprocess

from tutor import korean
from tutor.classroom import Classroom
from tutor.web.app import Options, create_app
from tutor.web.middleware.telemetry import LOGGING, SHARED_METRICS

SHUTDOWN_SECONDS = 20
"""How long requests under way may take to finish after SIGTERM or Ctrl-C."""
_SETTINGS = "MUNDAP_WORKER_SETTINGS"


def worker_app() -> FastAPI:
    """Each worker builds its own app from the settings that `run` left in the environment."""
    settings = json.loads(os.environ[_SETTINGS])
    options = Options(**settings["options"])
    # A thread that is computing hands the interpreter back to the event loop this soon.
    sys.setswitchinterval(0.001)
    if parent := multiprocessing.parent_process():
        threading.Thread(target=_stop_with, args=(parent,), daemon=True).start()
    if options.warm:
        korean.warm()
    app = create_app(Classroom.open(settings["database"], settings["content"]), options)
    # Each student leaves a state and a connection in memory. Young collections stay short if they are frequent, but a
    # full one takes over 100 ms, and turns leave it almost nothing to find.
    gc.set_threshold(700, 1, 2000)
    gc.freeze()
    return app


def _stop_with(parent: BaseProcess) -> None:
    """A worker that outlived a killed supervisor would keep the port from the next server."""
    parent.join()
    signal.raise_signal(signal.SIGTERM)


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=4096)


def run(listener: socket.socket, database: str | None, content: Sequence[Path], workers: int, options: Options) -> None:
    """Serve until a signal says to stop. Connections that come during start-up wait for it."""
    settings = {"database": database, "content": list(map(str, content)), "options": asdict(options)}
    os.environ[_SETTINGS] = json.dumps(settings)
    config = uvicorn.Config(
        f"{__name__}:{worker_app.__name__}",
        factory=True,
        workers=workers,
        ws="none",
        lifespan="on",
        log_config=LOGGING,
        access_log=False,
        server_header=False,
        backlog=4096,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,
    )
    if workers == 1:
        # uvicorn raises the signal again once it has shut down. Neither signal is then a failure.
        signal.signal(signal.SIGTERM, signal.default_int_handler)
        with suppress(KeyboardInterrupt):
            uvicorn.Server(config).run([listener])
        return
    with tempfile.TemporaryDirectory(prefix="mundap-metrics-") as folder:
        os.environ[SHARED_METRICS] = folder
        Multiprocess(config, sockets=[listener]).run()
