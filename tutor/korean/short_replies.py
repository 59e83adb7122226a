"""Recognises a reply that leans on the last turn ("반대쪽이요", "그거요"), by `rules/short_replies.yaml`."""

from dataclasses import dataclass

from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.tokens import Tokens
from tutor.korean.reader import words_to_look_at
from tutor.korean.rules import Rule

_LONGEST = 40


@dataclass(frozen=True, slots=True)
class ShortReply:
    rule: Rule
    noun: str
    """The first noun, which names what the reply compares with."""
    number: str


def find_short_reply(text: str, thesaurus: Thesaurus) -> ShortReply | None:
    words = words_to_look_at(text, thesaurus) if len(text) <= _LONGEST else []
    for rule, _ in Tokens(words).find("short_replies")[:1]:
        firsts = {word.kind: word.lemma for word in reversed(words)}
        return ShortReply(rule, firsts.get("noun", ""), firsts.get("number", ""))
    return None
