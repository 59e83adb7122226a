"""Logs as JSON lines, and Prometheus metrics. Neither holds a student's text, a token or a raw URL."""

import json
import logging
import os
import sys
import time
import traceback
from datetime import UTC, datetime
from functools import cache
from typing import Any

from prometheus_client import CollectorRegistry, Counter, Histogram, ProcessCollector, generate_latest, multiprocess
from starlette.types import Scope

log = logging.getLogger("mundap")

SLOW_SECONDS = 1
SHARED_METRICS = "PROMETHEUS_MULTIPROC_DIR"
_BUCKETS = (0.002, 0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 1, 5)
_METHODS = frozenset(("GET", "HEAD", "POST", "PUT", "PATCH", "DELETE", "OPTIONS"))


class JsonFormatter(logging.Formatter):
    """An exception appears as its type and frames, because its message may quote a student."""

    def format(self, record: logging.LogRecord) -> str:
        line = {
            "time": datetime.fromtimestamp(record.created, UTC).isoformat(timespec="milliseconds"),
            "level": record.levelname.lower(),
            "event": record.getMessage().strip().partition("\n")[0],
            "pid": record.process,
            **getattr(record, "fields", {}),
        }
        if record.exc_info and record.exc_info[0]:
            kind, _, trace = record.exc_info
            line["error"] = kind.__name__ if kind else None
            line["frames"] = [f"{frame.filename}:{frame.lineno} {frame.name}" for frame in traceback.extract_tb(trace)]
        return self._write(line)

    def _write(self, line: dict[str, Any]) -> str:
        return json.dumps(line, ensure_ascii=False)


class PlainFormatter(JsonFormatter):
    """The same facts for a teacher at a terminal, with what is wrong with a lesson on lines of its own."""

    def _write(self, line: dict[str, Any]) -> str:
        facts = [
            f"{key}={value}" for key, value in line.items() if key not in ("time", "level", "event", "pid", "detail")
        ]
        detail = ["".join(filter(str.isprintable, part)) for part in line.get("detail", "").splitlines()]
        return "\n".join([" ".join([time.strftime("%H:%M:%S"), line["event"], *facts]), *detail])


LOGGING: dict[str, Any] = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"json": {"()": f"{__name__}.JsonFormatter"}, "plain": {"()": f"{__name__}.PlainFormatter"}},
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": "plain" if sys.stderr.isatty() else "json"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"mundap": {"level": "INFO"}},
}


class Telemetry:
    """Failed and slow requests are always logged, and all of them with `access_log`."""

    def __init__(self, access_log: bool = False) -> None:
        self._access_log = access_log
        self._registry = CollectorRegistry()
        ProcessCollector(registry=self._registry)
        seconds = Histogram(
            "mundap_request_seconds",
            "Time to answer a request",
            ("method", "route", "status"),
            buckets=_BUCKETS,
            registry=self._registry,
        )
        turns = Counter("mundap_turns", "Replies to students' messages", ("verdict",), registry=self._registry)
        self._seconds = cache(seconds.labels)
        self._turns = cache(turns.labels)

    def request(self, scope: Scope, status: int, seconds: float) -> None:
        method = scope["method"] if scope["method"] in _METHODS else "other"
        route = getattr(scope.get("route"), "path", "other")
        self._seconds(method, route, status).observe(seconds)
        if self._access_log or status >= 400 or seconds > SLOW_SECONDS:
            fields = {"method": method, "route": route, "status": status, "ms": round(seconds * 1000, 1)}
            log.info("request", extra={"fields": fields})

    def turn(self, verdict: str | None) -> None:
        self._turns(verdict or "none").inc()

    def exposition(self) -> bytes:
        """With several workers, the sum over all of them."""
        if SHARED_METRICS not in os.environ:
            return generate_latest(self._registry)
        registry = CollectorRegistry()
        multiprocess.MultiProcessCollector(registry)  # type: ignore[no-untyped-call]
        return generate_latest(registry)
