"""Answers a question about what words mean, or how two things differ, from the glossary."""

import re
from collections import defaultdict
from collections.abc import Sequence
from functools import lru_cache
from sys import intern

from tutor.dialogue.flow import Flow
from tutor.dialogue.leaks import safe_sentences
from tutor.dialogue.phrases import escape
from tutor.dialogue.questions.position import Position
from tutor.grading.vocabulary import thesaurus_for
from tutor.korean.match.keywords import Keyword, keywords_asked, keywords_of
from tutor.lessons.bundle import Bundle
from tutor.lessons.subjects import packed

_TERMS_AT_ONCE = 3


def find_terms(bundle: Bundle, words: str) -> dict[str, str]:
    """The glossary's terms that are named in `words`, each with the name used. A longer name hides those inside it."""
    rest = packed(words)
    whole_words = re.findall(r"[a-zα-ω]+|[가-힣]+|\S", words.lower())
    starts = [packed(words[place.start() :]) for place in re.finditer("(?<![가-힣])\\S|[^가-힣\\s]", words)]
    found: dict[str, str] = {}
    names = _names(bundle)
    for _, key, name, term in sorted(row for letter in set(rest) for row in names.get(letter, ()) if row[1] in rest):
        # A short name is too little to find inside other words.
        is_word = key in whole_words or (len(key) == 2 and any(start.startswith(key) for start in starts))
        if key in rest and (len(key) > 2 or is_word):
            found[term] = f"{found.get(term, '')} {name}".strip()
            rest = rest.replace(key, "\0")
    return dict(list(found.items())[:_TERMS_AT_ONCE])


@lru_cache(maxsize=64)
def _names(bundle: Bundle) -> dict[str, list[tuple[int, str, str, str]]]:
    """By its first letter, every name of a term: its rank by length, the name packed and as written, and the term."""
    rows = [(packed(name), name, term) for term, entry in bundle.glossary.terms.items() for name in (term, *entry.also)]
    by_letter = defaultdict(list)
    for rank, (key, name, term) in enumerate(sorted(rows, key=lambda row: -len(row[0]))):
        by_letter[key[:1]].append((rank, intern(key), name, term))
    return by_letter


def terms_asked_about(bundle: Bundle, question: str) -> list[str]:
    """The terms in a question, if their names and definitions account for all that it is about."""
    thesaurus = thesaurus_for(bundle)
    about = keywords_asked(question, thesaurus).telling
    terms = find_terms(bundle, question) or _shortened_term(bundle, about)
    texts = [*terms.values(), *(bundle.glossary.terms[term].means for term in terms)]
    names = packed(" ".join(terms.values()))
    others = (word for word in about if word.lemma not in names)
    return (
        list(terms) if all(any(keywords_of(text, thesaurus).holds(word) for text in texts) for word in others) else []
    )


def _shortened_term(bundle: Bundle, about: Sequence[Keyword]) -> dict[str, str]:
    """The only term whose name begins with these words, as "흙 무더기" does with "흙"."""
    words = [] if any(word.is_symbol for word in about) else [word.lemma for word in about]
    terms = [term for term in bundle.glossary.terms if words and term.lower().split()[: len(words)] == words]
    return {terms[0]: terms[0]} if len(terms) == 1 else {}


def define(flow: Flow, at: Position, terms: list[str]) -> bool:
    """Say what each term means, less any sentence that gives an answer away. False if there are no terms."""
    for term in terms:
        means = flow.scope.fill(flow.scope.bundle.glossary.terms[term].means)
        if safe := safe_sentences(flow.scope, at.pending, means, topic=term):
            flow.voice.say(f"**{escape(term)}**:", safe, kind="answer")
        else:
            flow.voice.say(
                f"**{escape(term)}**:", "뜻을 말하면 답이 드러나서, 직접 알아본 뒤에 이야기할게요.", kind="answer"
            )
    return bool(terms)
