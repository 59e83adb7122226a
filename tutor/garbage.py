"""How much time a process spends looking for garbage."""

import atexit
import gc


def collect_rarely() -> None:
    """Imports and lessons make many lasting objects and few cycles. Looking for those took a tenth of a command."""
    gc.set_threshold(20_000)
    atexit.register(gc.freeze)
