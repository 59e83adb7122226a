"""Finds and explains the glossary's terms that a student names."""

import re

from tutor.dialogue.flow import Flow
from tutor.dialogue.phrases import escape
from tutor.lessons.schema.vocabulary import Glossary

_TERMS_AT_ONCE = 2


def define(flow: Flow, words: str) -> list[str]:
    """Explain the glossary's terms that the words name, and return them."""
    glossary = flow.scope.bundle.glossary
    terms = find_terms(glossary, words)
    for term in terms:
        flow.voice.say(f"**{escape(term)}**:", flow.scope.fill(glossary.terms[term].means))
    return terms


def find_terms(glossary: Glossary, words: str) -> list[str]:
    """The glossary's terms named in `words`. A longer name hides the shorter ones inside it."""
    rest = _packed(words)
    names = [(_packed(name), term) for term, entry in glossary.terms.items() for name in (term, *entry.also)]
    found: dict[str, None] = {}
    for name, term in sorted((pair for pair in names if pair[0] and pair[0] in rest), key=lambda pair: -len(pair[0])):
        # One letter is too little to find inside other words.
        if name in rest and (len(name) > 1 or name in re.findall(r"[a-zα-ω]+|[가-힣]+|\S", words.lower())):
            found[term] = None
            rest = rest.replace(name, "\0")
    return list(found)[:_TERMS_AT_ONCE]


def _packed(text: str) -> str:
    return "".join(text.lower().replace("-", "").split())
