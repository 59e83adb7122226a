"""Finds what a student asks of the tutor: a hint, the answer, a repeat, a term's meaning, a skip, or "I don't know".

The wordings are the rows of `rules/requests.yaml`, `request_terms.yaml` and `request_clauses.yaml`. They are matched
on the letters alone, so a request never waits for the morphological analyser.
"""

import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import lru_cache
from typing import Literal, cast, get_args

from tutor.korean.normalise.spelling import without_hesitation
from tutor.korean.rules import any_with
from tutor.korean.rules.text_rules import first_rule

RequestKind = Literal[
    "stop", "answer", "skip", "ahead", "alone", "unseen", "figure", "term", "repeat", "check", "hint", "unsure"
]
"""From the most specific to the least. `ahead` asks what comes next, `alone` declines help, `unseen` says that a
figure can't be made out, and `check` asks whether an attempt is right."""


@dataclass(frozen=True)
class Request:
    kind: RequestKind
    term: str = ""
    """For `term`: the words asked about, without their particle."""
    attempt: str = ""
    """The part of the message that may hold an attempt. Judge it first, and serve the request if it is unclear."""
    rule: str = ""
    """The id of the row that found it."""

    @property
    def alone(self) -> bool:
        """Whether the message is nothing but the request."""
        return not self.attempt


_LONG = 3
"""In words. A plea is seldom so long, and an answer that sounds like one seldom shorter."""


@lru_cache(maxsize=256)
def find_request(text: str) -> Request | None:
    """The request in a message, if it has one. Of several, the most specific wins."""
    text = without_hesitation(unicodedata.normalize("NFC", text).strip())
    if text and not text.strip("?？ "):
        return Request("repeat", rule="question-marks")
    found: list[Request] = []
    others: list[str] = []
    may_all_answer = False
    for clause, mark in _clauses(text):
        part = " ".join(clause.split())
        premise = others[-1].rstrip(" ,.") if others else ""
        is_retort = _is("premise", premise) and _is("retort", part)
        if part and not is_retort and (request := _request_in(part, asked="?" in mark)):
            if request.kind in ("answer", "skip", "term", "repeat", "hint") and _is("scene", premise):
                others.pop()
            found.append(request)
            may_all_answer |= request.attempt == part
            others += [request.attempt] if request.attempt else []
        elif not _is("filler", part):
            others.append(clause + mark)
    if not found:
        return None
    return replace(min(found, key=_specificity), attempt=text if may_all_answer else "".join(others).strip())


def _clauses(text: str) -> Iterator[tuple[str, str]]:
    """Each sentence or clause, with the marks and spaces that end it."""
    start = 0
    for mark in any_with("request_clauses", "break").finditer(text):
        yield text[start : mark.start()], mark[0]
        start = mark.end()
    yield text[start:], ""


def _is(effect: str, clause: str) -> bool:
    return bool(any_with("request_clauses", effect).search(clause))


def _specificity(request: Request) -> int:
    return get_args(RequestKind).index(request.kind)


def _request_in(part: str, asked: bool) -> Request | None:
    """The request in one clause, with as much of the clause for its `attempt` as could be an answer."""
    when = {"asked" if asked else "stated", *["long"] * (len(part.split()) >= _LONG)}
    plea = _plea_in(part, when)
    if plea and _specificity(plea) < _specificity(Request("term")):
        return plea
    return _term_in(part, when) or plea


def _plea_in(part: str, when: set[str]) -> Request | None:
    fired = first_rule("requests", part.lower().replace(" ", ""), when=when)
    if fired is None or fired[0].effect == "none":
        return None
    rule, match = fired
    kind, _, beside = rule.effect.partition(" ")
    attempt = part if beside == "or-answer" else ""
    if beside == "after-answer":
        letters = [place for place, letter in enumerate(part) if letter != " "]
        before = part[: letters[min(match.start(), len(letters) - 1)]]
        attempt = "" if _is("filler", before) else before
    return Request(cast(RequestKind, kind), attempt=attempt, rule=rule.id)


def _term_in(part: str, when: set[str]) -> Request | None:
    if (fired := first_rule("request_terms", part, "term", when)) is None:
        return None
    rule, match = fired
    term = any_with("request_terms", "context").sub("", match["term"], count=1).strip("'\"‘’“” ")
    if itself := first_rule("request_terms", term, "repeat"):
        return Request("repeat", rule=itself[0].id)
    return Request("term", term, rule=rule.id) if term else None
