"""The sentence of an author's question that does the asking."""

import re


def last_sentence(text: str) -> str:
    return text.rstrip(".? ").rpartition(". ")[2]


def last_question(text: str) -> str:
    """The last sentence with a question mark, though an instruction may follow it."""
    sentences = re.split(r"(?<=[.?!])\s+", text.strip())
    return next((sentence for sentence in reversed(sentences) if sentence.endswith("?")), sentences[-1])
