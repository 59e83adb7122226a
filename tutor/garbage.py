"""How much time a process spends looking for garbage."""

import atexit
import gc


def collect_rarely() -> None:
    """Imports and lessons make many lasting objects and few cycles. By default a tenth of a command goes on those."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
