"""The morphological analyser, loaded on first use."""

import threading
from typing import Any

from tutor.effort import expect_slow

_lock = threading.Lock()
_loaded: list[Any] = []


def warm() -> None:
    """Load the analyser now (about two seconds), so that no student waits for it."""
    _analyser()


def _analyser() -> Any:
    if not _loaded:
        expect_slow()
        with _lock:
            if not _loaded:
                from kiwipiepy import Kiwi

                kiwi = Kiwi(load_multi_dict=False)
                kiwi.tokenize("준비")
                _loaded.append(kiwi)
    return _loaded[0]
