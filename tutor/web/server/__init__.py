"""Runs the app under uvicorn, in one process or several."""

import gc
import os
import signal
import socket
import sys
from collections.abc import Sequence
from contextlib import ExitStack, nullcontext, suppress
from dataclasses import replace
from functools import partial
from pathlib import Path

import uvicorn
from fastapi import FastAPI

from tutor import korean
from tutor.classroom import Classroom, warming
from tutor.runtime import pool
from tutor.store import StoreError, connect
from tutor.web.app import Options, create_app
from tutor.web.middleware.telemetry import metrics_of_all_workers
from tutor.web.server import logs, memory, windows, workers

BACKLOG = 4096
OPEN_FILES = 10_240
"""For each worker. It is the most that every version of macOS grants."""
SHUTDOWN_SECONDS = 20
"""How long requests under way may take to finish once the server is told to stop."""
WARM_SECONDS = 45
"""How long start-up may compute the lessons' numbers before it forks. Each worker does what is left, while serving."""
MAX_DEFAULT_WORKERS = 4
"""SQLite has one writer, and two replicas of this size stay within PostgreSQL's default of 100 connections."""


def default_workers(warm: bool) -> int:
    """One for each core where they can share the analyser's memory. Otherwise each would cost 450 MB."""
    if sys.platform == "linux" and warm:
        return min(len(os.sched_getaffinity(0)), MAX_DEFAULT_WORKERS)
    return 1


def listen(host: str, port: int) -> socket.socket:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    return socket.create_server((host, port), family=family, backlog=BACKLOG)


def run(listener: socket.socket, database: str | None, content: Sequence[Path], count: int, options: Options) -> None:
    """Serve with `count` workers until a signal says to stop. Connections that come before one is ready wait."""
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    workers.stop_when_terminal_closes()
    _allow_many_sockets()
    config = _config(database, content, count, options)
    with suppress(KeyboardInterrupt), ExitStack() as stack:
        if count == 1:
            with workers.serving():
                uvicorn.Server(config).run([listener])
            return
        stack.callback(_close_last, database)
        if options.metrics_token:
            stack.enter_context(metrics_of_all_workers())
        if workers.FORKS:
            lazy = _config(database, content, 1, replace(options, warm=False))
            with workers.standing_in(lazy, listener) if options.warm else nullcontext():
                app = _load_to_share(database, content, options)
            config.app = lambda: app
        workers.Supervisor(config, [listener]).run()


def _config(database: str | None, content: Sequence[Path], count: int, options: Options) -> uvicorn.Config:
    return uvicorn.Config(
        partial(_load, database, tuple(content), options),
        factory=True,
        workers=count,
        loop=windows.LOOP if sys.platform == "win32" else "auto",
        ws="none",
        lifespan="on",
        log_config=logs.CONFIG,
        access_log=False,
        server_header=False,
        backlog=BACKLOG,
        timeout_keep_alive=75,
        timeout_graceful_shutdown=SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=60,
    )


def _load(database: str | None, content: Sequence[Path], options: Options) -> FastAPI:
    # A thread that is computing hands the interpreter back to the event loop this soon.
    sys.setswitchinterval(0.0003)
    if options.warm:
        korean.warm()
    app = create_app(Classroom.open(database, content), options)
    # Each student leaves a state and a connection in memory. Young collections stay short if they are frequent, but a
    # full one takes over 100 ms, and turns leave it almost nothing to find.
    gc.set_threshold(4000, 1, 400)
    gc.freeze()
    return app


def _load_to_share(database: str | None, content: Sequence[Path], options: Options) -> FastAPI:
    """The app with its lessons read, and no thread, connection or child process left for a fork to copy."""
    app = _load(database, content, options)
    with app.state.context as context:
        context.catalogue.publish_saved_files()
        context.catalogue.content.stamp()  # Finds the lessons' images, for which each worker would read the files.
        if options.warm:
            warming.warm_for(context, WARM_SECONDS)
            memory.import_for_children()
    pool.stop()
    memory.prepare_to_fork()
    return app


def _close_last(database: str | None) -> None:
    """SQLite's last connection folds the log into the file. Workers that close together may all skip that."""
    with suppress(StoreError), connect(database) as db, db.read() as session:
        session.tables()


def _allow_many_sockets() -> None:
    """Each student holds a connection, and a terminal's default is 1,024 open files on Linux and 256 on macOS."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < OPEN_FILES:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (hard if 0 <= hard < OPEN_FILES else OPEN_FILES, hard))
