"""The one reader of students' messages: text, then formulas as single tokens, then words, then clauses."""

import re
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache

from tutor.korean.analyse.claims import as_claim, typed_formulas
from tutor.korean.analyse.clauses import Clause, split_clauses
from tutor.korean.analyse.formulas import find_formulas
from tutor.korean.analyse.masking import Expecting
from tutor.korean.analyse.segmenting import FIRST_STAND_IN, STAND_IN
from tutor.korean.analyse.stance import mark_disclaimed
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.tokens import Tokens
from tutor.korean.analyse.words import SUBJECTS, Formula, Word
from tutor.korean.normalise.self_corrections import last_word
from tutor.korean.normalise.spelling import normalise, plain_symbols
from tutor.korean.normalise.spoken_maths import reworded
from tutor.runtime.effort import expect_slow

_QUICK_LENGTH = 300
_BARE = re.compile(rf"((?:{STAND_IN}|[\s,])*?)(?:(?<={STAND_IN})(?:이?요|입니다|이에요|예요))?[\s.!?~]*")


@dataclass(slots=True)
class Message:
    words: list[Word]
    clauses: list[Clause]
    tokens: Tokens
    withdrawn: "Message | None" = None
    """What the student said first and then called mistaken."""
    bare: bool = field(default=False, kw_only=True)
    """It holds formulas and no words."""

    def clause_at(self, place: int) -> Clause:
        """The clause that a word belongs to."""
        return next((clause for clause in reversed(self.clauses) if clause.start <= place), Clause())


def read_message(text: str, thesaurus: Callable[[], Thesaurus], expecting: Expecting | None = None) -> Message:
    """Read a message. Bare formulas need neither the analyser nor the thesaurus.

    Where a value is expected, spoken mathematics is cut out too, and a formula stays one word. Elsewhere only typed
    formulas are cut out, and each becomes the words of the sentence that says the same.
    """
    if len(text) > _QUICK_LENGTH:
        expect_slow()
    text, formulas = _cut(re.sub(STAND_IN, " ", text), expecting)
    if expecting and (bare := _BARE.fullmatch(text)):
        words = [_whole(formulas[mark]) for mark in bare[1] if mark in formulas]
        return Message(words, [Clause(words)], Tokens(words), bare=True)
    withdrawn, kept = last_word(normalise(text))
    earlier = _analyse(withdrawn, formulas, thesaurus(), ()) if withdrawn else None
    topics = earlier.clauses[-1].words if earlier and earlier.clauses else []
    message = _analyse(kept, formulas, thesaurus(), [replace(w, role="topic") for w in topics if w.role in SUBJECTS])
    message.withdrawn = earlier
    return message


def read_words(text: str, thesaurus: Thesaurus, expecting: Expecting | None = None) -> list[Word]:
    """The words of an author's text, read as a student's would be."""
    text, formulas = _cut(text, expecting)
    return _words(normalise(text), formulas, thesaurus)


@lru_cache(maxsize=16)
def words_to_look_at(text: str, thesaurus: Thesaurus) -> Sequence[Word]:
    """As `read_words`, for callers that change none of the words. One turn looks at its message several times."""
    return read_words(text, thesaurus)


def _cut(text: str, expecting: Expecting | None) -> tuple[str, dict[str, Formula]]:
    """The text with one character standing in for each formula, and the formulas by those characters."""
    text = reworded(text, expecting) if expecting else plain_symbols(text)
    found = find_formulas(text, expecting) if expecting else typed_formulas(text)
    formulas, pieces, position = {}, [], 0
    for number, formula in enumerate(found):
        formulas[mark := chr(FIRST_STAND_IN + number)] = formula
        pieces += [text[position : formula.start], mark]
        position = formula.end
    return "".join([*pieces, text[position:]]), formulas


def _analyse(text: str, formulas: dict[str, Formula], thesaurus: Thesaurus, topics: Iterable[Word]) -> Message:
    words = _words(text, formulas, thesaurus)
    tokens = Tokens(words)
    clauses = split_clauses(words, thesaurus, topics)
    mark_disclaimed(clauses, tokens, lambda index: thesaurus.is_in_story(words[index].lemma))
    return Message(words, clauses, tokens)


def _words(text: str, formulas: dict[str, Formula], thesaurus: Thesaurus) -> list[Word]:
    words = []
    for word in thesaurus.words(text):
        if (formula := formulas.get(word.lemma)) is None:
            words.append(word)
        elif formula.relations is None:
            word.lemma, word.kind, word.formula = formula.name, "number", formula
            word.senses = thesaurus.senses(word.lemma)
            words.append(word)
        else:
            words += as_claim(formula, word, thesaurus)
    return words


def _whole(formula: Formula) -> Word:
    return Word(formula.name, "number", formula=formula)
