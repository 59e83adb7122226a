"""Token buckets, kept in this process's memory."""

import math
import threading
import time
from collections import OrderedDict
from collections.abc import Callable, Hashable

from tutor.runtime.errors import Throttled

MAX_KEYS = 20_000


class Throttle:
    """Each key may spend `burst` at once, and earns `per_second` back."""

    def __init__(self, burst: float, per_second: float, reason: str, clock: Callable[[], float] = time.monotonic):
        self._burst = burst
        self._per_second = per_second
        self._reason = reason
        self._clock = clock
        self._buckets: OrderedDict[Hashable, tuple[float, float]] = OrderedDict()
        self._lock = threading.Lock()

    def spend(self, key: Hashable) -> None:
        """Raises `Throttled` when the key has nothing left."""
        if wait := self._change(key, -1):
            raise Throttled(f"{self._reason} {math.ceil(wait)}초 뒤에 다시 시도해 주세요.", wait)

    def refund(self, key: Hashable) -> None:
        """Spend before an attempt and refund after a success, so that only failures count, however many run at once."""
        self._change(key, 1)

    def _change(self, key: Hashable, amount: int) -> float:
        with self._lock:
            now = self._clock()
            held, then = self._buckets.pop(key, (self._burst, now))
            held = min(self._burst, held + (now - then) * self._per_second)
            wait = max(0.0, -(held + amount) / self._per_second)
            self._buckets[key] = (held if wait else held + amount, now)
            if len(self._buckets) > MAX_KEYS:
                self._buckets.popitem(last=False)
            return wait


class GuessThrottle:
    """Limits failed guesses at a secret: tightly for one known caller, loosely for an address that a class shares."""

    def __init__(self, each: int = 10, together: int = 300) -> None:
        reason = "틀린 입력이 너무 많았어요."
        self._callers = Throttle(each, 1 / 30, reason)
        self._addresses = Throttle(together, 1 / 2, reason)

    def attempt(self, address: str, caller: str | None) -> None:
        if caller:
            self._callers.spend(caller)
        self._addresses.spend(address)

    def succeed(self, address: str, caller: str | None) -> None:
        if caller:
            self._callers.refund(caller)
        self._addresses.refund(address)
