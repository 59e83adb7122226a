"""The morphological analyser, loaded on first use."""

import threading
import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from tutor.korean.normalise.hangul import is_syllable
from tutor.runtime.effort import expect_slow

Span = tuple[int, int, str]
"""A stretch of text that is one morpheme, and its tag."""

_BEAM = 5.0
"""Narrower than the analyser's default, which is quicker and changes almost no chat sentence."""

_lock = threading.Lock()
_loaded: list[Any] = []


class Morpheme(NamedTuple):
    form: str
    tag: str
    """A Sejong part-of-speech tag, such as NNG, VV or EC."""
    attached: bool
    """Whether it is written straight after the morpheme before it."""
    final: bool = True
    """Whether nothing but a 요 is written straight after it."""


def warm() -> None:
    """Load the analyser now (about a second), so that no student waits for it."""
    _analyser()


def morphemes(text: str, fixed: Sequence[Span] = ()) -> list[Morpheme]:
    """The morphemes of `text`. The spans in `fixed`, which must not overlap, are taken as given."""
    return list(_analysed(text, tuple(fixed)))


@lru_cache(maxsize=16)
def _analysed(text: str, fixed: tuple[Span, ...]) -> Sequence[Morpheme]:
    """The last few are kept, since one turn reads its message in several ways."""
    return analysers[-1](text, fixed)


def analyse_here(text: str, fixed: tuple[Span, ...]) -> Sequence[Morpheme]:
    tokens = _analyser().tokenize(text, match_options=0, compatible_jamo=True, pretokenized=list(fixed) or None)
    return [
        Morpheme(
            token.form,
            token.tag.partition("-")[0],
            attached=(start := token.start) > 0 and text[start - 1] != " ",
            final=not is_syllable(following := text[token.end : token.end + 1]) or following == "요",
        )
        for token in tokens
    ]


analysers: list[Callable[[str, tuple[Span, ...]], Sequence[Morpheme]]] = [analyse_here]
"""The last one is in use. `beside.py` adds one that runs in another process."""


def _analyser() -> Any:
    if not _loaded:
        expect_slow()
        with _lock:
            if not _loaded:
                from kiwipiepy import Kiwi

                # These two dictionaries hold encyclopaedias' proper nouns, and would double the time to load.
                # Its threads serve only batches, and would not survive a fork. It warns that 0 once meant "all cores".
                warnings.filterwarnings("ignore", "behavior of `num_workers=0`", DeprecationWarning)
                kiwi = Kiwi(num_workers=0, load_default_dict=False, load_multi_dict=False)
                kiwi.global_config.cutoff_threshold = _BEAM
                kiwi.tokenize("준비")
                _loaded.append(kiwi)
    return _loaded[0]
