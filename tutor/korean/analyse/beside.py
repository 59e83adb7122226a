"""Runs the analyser in a second process. Its load holds the GIL, so that only there can it overlap other work."""

import pickle
import sys
from collections.abc import Iterator, Sequence
from contextlib import contextmanager, suppress
from threading import Lock

from tutor.korean.analyse import morphemes
from tutor.korean.analyse.morphemes import Morpheme, Span
from tutor.runtime.launching import python_process


@contextmanager
def analyser_beside() -> Iterator[None]:
    """For a command that has other things to load first. If the process fails, the analyser is loaded here."""
    process = python_process(f"from {__name__} import serve; serve()")
    lock = Lock()

    def analyse(text: str, fixed: tuple[Span, ...]) -> Sequence[Morpheme]:
        assert process.stdin and process.stdout
        with lock, suppress(OSError, EOFError, pickle.UnpicklingError):
            pickle.dump((text, fixed), process.stdin)
            process.stdin.flush()
            return list(map(Morpheme._make, pickle.load(process.stdout)))
        return morphemes.analyse_here(text, fixed)

    morphemes.analysers.append(analyse)
    try:
        yield
    finally:
        morphemes.analysers.remove(analyse)
        process.kill()
        process.communicate()


def serve() -> None:
    """Answers until the pipe closes."""
    morphemes.warm()
    while True:
        pickle.dump(list(map(tuple, morphemes.analyse_here(*pickle.load(sys.stdin.buffer)))), sys.stdout.buffer)
        sys.stdout.buffer.flush()
