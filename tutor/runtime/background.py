"""A thread that works beside the server until it is told to stop."""

from collections.abc import Callable
from threading import Event, Thread


class Background:
    """Runs `job` from now until `close`. The job is given an event, and must return soon after it is set."""

    def __init__(self, job: Callable[[Event], None]) -> None:
        self._stopping = Event()
        self._thread = Thread(target=job, args=(self._stopping,), daemon=True)
        self._thread.start()

    def close(self, seconds: float | None = None) -> None:
        """Stop the job and wait for it, at most this long."""
        self._stopping.set()
        self._thread.join(seconds)
