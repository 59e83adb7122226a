"""Cuts piped input into lines as they arrive."""

import codecs
from collections.abc import Iterator
from itertools import chain
from typing import IO


def byte_lines(stream: IO[bytes]) -> Iterator[bytes]:
    """Lines without their endings. UTF-16 can't be cut as bytes, so it is read whole and given as UTF-8."""
    first = stream.readline()
    if first.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        yield from (first + stream.read()).decode("utf-16", "replace").encode().splitlines()
    else:
        yield from (line for chunk in chain([first], stream) for line in chunk.splitlines())
