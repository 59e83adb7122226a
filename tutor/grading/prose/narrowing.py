"""A narrower question for each missing idea, whose answer is a word or two, and the verdict on that answer."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from functools import lru_cache

from tutor.grading.judgement import Judgement
from tutor.grading.prose.doubts import contradictions, is_all_keywords
from tutor.grading.prose.reading import Reading, read
from tutor.grading.prose.rubric import Rubric, rubric_for
from tutor.grading.same_step import SameStep
from tutor.korean.analyse.negation import NEGATORS
from tutor.korean.analyse.thesaurus import Thesaurus
from tutor.korean.analyse.words import LIGHT_VERB, Word
from tutor.korean.match.phrases import clauses_of
from tutor.korean.match.statements import Term
from tutor.korean.reader import read_message, read_words
from tutor.lessons.quantities.scope import Scope
from tutor.lessons.schema.lesson import Step

BLANK = "( ? )"
_MOST_BLANKS = 2
_BETWEEN_BLANKS = r"(?:이?랑|[와과,/]|하고)?\s*"
_AFTER_BLANKS = r"(?:이?[요여]|입니다|[이]?[에예]요|임)?[\s.?!~]*"
_CHUNK = re.compile(r"(?:\$[^$]*\$|[^\s$])+")
_TAIL = re.compile(
    r"(?:[은는이가을를의에와과로도만]|으로|에서|까지|부터|보다|끼리|뿐|[인일]|예요|에요|라서?|고)*[.,]?$"
)
_GRAMMAR = frozenset({"필요", "만", "마다", "있다", "되다", "같이", "항상", "모두"})


@dataclass(frozen=True, slots=True)
class Narrowing:
    text: str
    """The author's `ask`, or the idea's label with its key words blanked."""
    blanks: tuple[Term, ...] = ()
    stems: tuple[str, ...] = ()
    """What each blank hides, as it is written."""


def narrow(scope: Scope, step: Step, key: str) -> Narrowing:
    return _narrowing(scope, SameStep(step), key)


@lru_cache(maxsize=2048)
def _narrowing(scope: Scope, same: SameStep, key: str) -> Narrowing:
    step = same.step
    idea, rubric = step.ideas[key], rubric_for(scope, step)
    if idea.ask:
        return Narrowing(scope.fill(idea.ask))
    thesaurus, label = rubric.thesaurus, scope.fill(idea.label)
    given = _senses(read_words(scope.fill(step.ask), thesaurus))
    chunks = _CHUNK.findall(label)
    words = [word for clause in clauses_of(label, thesaurus) for word in clause.words if _is_content(word)]
    placed = [(word, places) for word in words if (places := _chunks_of(word, chunks, thesaurus))]
    phrases = [cue.statement for cue in rubric.cues if (cue.target, cue.key, cue.shipped) == ("idea", key, False)]

    def importance(pair: tuple[Word, list[int]]) -> tuple[int, bool, int]:
        word, places = pair
        uses = sum(any(term.flip(word) is not None for term in phrase.all_terms) for phrase in phrases)
        return uses, word.lemma in thesaurus.terms, places[-1]

    once = [pair for pair in placed if sum(word.lemma == pair[0].lemma for word in words) == 1]
    new = [pair for pair in once if not given.issuperset(thesaurus.intended(pair[0].lemma))] or once
    # The last word is what the label claims. It can often be guessed, so the most telling other word goes too,
    # or goes instead where too little would be left to ask by.
    others = [pair for pair in new[:-1] if pair[0].kind != "verb" and not pair[0].bound and pair[1][-1] < new[-1][1][0]]
    telling = sorted(others, key=importance)[-1:]
    leaves_enough = len(chunks) > 3 and len(words) > len(telling) + 1
    hidden = telling + new[-1:] if leaves_enough else (telling if len(chunks) > 2 else []) or new[-1:]
    if not hidden or len(chunks) == 1:
        return Narrowing("가장 중요한 낱말 한두 개로 말하면 무엇일까요?")
    stems = []
    for word, places in hidden:
        span, tail = slice(places[0], places[-1] + 1), _tail(word, chunks[places[-1]])
        stems.append(" ".join(chunks[span]).removesuffix(tail).rstrip("."))
        chunks[span] = [BLANK + tail, *[""] * (len(places) - 1)]
    blanks = tuple(Term.of(word, thesaurus) for word, _ in hidden)
    return Narrowing(" ".join(filter(None, chunks)), blanks, tuple(stems))


def _tail(word: Word, chunk: str) -> str:
    """The particle or copula after a noun, which stays beside its blank."""
    if word.kind == "verb":
        return ""
    tail = _TAIL.search(chunk, min(len(word.lemma), len(chunk) - 1))
    return tail[0] if tail else ""


def judge_narrowed(scope: Scope, step: Step, text: str, first: Judgement) -> Judgement:
    """Credit the ideas that a short reply to their narrower questions gives. `first` is its verdict as it stands."""
    rubric, missing = rubric_for(scope, step), [key for key in step.ideas if key not in first.covered]
    reading = read(rubric, read_message(text, lambda: rubric.thesaurus))
    given = _filled(scope, step, missing, text)
    if not given and first.verdict != "wrong" and _is_plain_reply(scope, step, rubric, reading, missing):
        words = [word for clause in reading.clauses for word in clause.words]
        given = [key for key in missing if _gives(scope, step, rubric, key, words)]
    if not given:
        return first
    covered = first.covered.union(given)
    complete = step.need == "any" or covered >= step.ideas.keys()
    evidence = (*(f"좁혀 물은 질문에 답함: {key}" for key in given), *first.evidence)
    labels = " ".join(scope.fill(step.ideas[key].label) for key in given)
    return Judgement("correct" if complete else "partial", None, labels, evidence, covered=covered)


def _filled(scope: Scope, step: Step, missing: Sequence[str], text: str) -> list[str]:
    """The ideas whose blanks the reply fills letter for letter and in order. Alone, such words may be misanalysed."""
    stems = {key: asked.stems for key in missing if (asked := narrow(scope, step, key)).stems}
    row = _BETWEEN_BLANKS.join(re.escape(stem) for each in stems.values() for stem in each)
    return list(stems) if re.fullmatch(row + _AFTER_BLANKS, text.strip()) else []


def _is_plain_reply(scope: Scope, step: Step, rubric: Rubric, reading: Reading, missing: Sequence[str]) -> bool:
    """Whether it adds no claim to the missing words, which might undo them: "기울기가 0이라 안 다른데"."""
    words = [word for clause in reading.clauses for word in clause.words]
    if any(reading.asserted(target) for target in ("mistake", "untrue")) or reading.contradicted("idea"):
        return False
    if any(contradictions(rubric, reading)) or is_all_keywords(reading, _MOST_BLANKS * len(missing)):
        return False
    shown = read_words(
        " ".join(scope.fill(f"{idea.label} {idea.ask or ''}") for idea in step.ideas.values()), rubric.thesaurus
    )
    known = rubric.answered | _senses(shown)
    added = (word for word in words if _is_content(word) and not word.means(*known) and len(word.lemma.encode()) > 1)
    denies = any(idea.ask for idea in step.ideas.values()) or any(word.means(*NEGATORS) for word in shown)
    is_denial = any(word.negated for word in words) and not denies
    return not (any(added) or is_denial or any(clause.guess for clause in reading.clauses))


def _gives(scope: Scope, step: Step, rubric: Rubric, key: str, words: Sequence[Word]) -> bool:
    """Whether the words are the blanked ones, or all that some phrase has beyond the words of the questions."""
    asked = narrow(scope, step, key)
    shown = _senses(read_words(f"{scope.fill(step.ask)} {asked.text}", rubric.thesaurus))
    wanted = [asked.blanks] if asked.blanks else []
    for cue in rubric.cues:
        if (cue.target, cue.key, cue.shipped) == ("idea", key, False):
            rest = tuple(term for term in cue.statement.all_terms if not _is_shown(term, shown, rubric.thesaurus))
            # What is left of a phrase beside a blank must be enough to tell the idea by.
            is_telling = len(rest) > 1 or not asked.blanks or _is_technical(rest, rubric.thesaurus)
            wanted += [rest] if rest and is_telling else []
            if step.ideas[key].ask and cue.statement.head in rest:
                wanted.append((cue.statement.head,))  # the author's question supplies the subject
    return any(all(_is_said(term, words, asked.blanks) for term in terms) for terms in wanted)


def _is_said(term: Term, words: Sequence[Word], blanks: Sequence[Term]) -> bool:
    """Whether a word says the term, with no rival beside it. The sentence around a blank supplies its negation."""
    wanted = replace(term, negated=False) if term in blanks else term
    flips = [(flip, word) for word in words if (flip := term.flip(word)) is not None]
    is_said = any(flip ^ word.negated in (wanted.negated, term.negated) for flip, word in flips)
    return is_said and not any(word.means(*term.contraries) and not word.negated for word in words if len(blanks) > 0)


def _is_shown(term: Term, shown: frozenset[str], thesaurus: Thesaurus) -> bool:
    senses = term.senses.keys()
    is_empty = any(sense in _GRAMMAR or LIGHT_VERB in thesaurus.senses(sense) for sense in senses)
    return not term.negated and (is_empty or shown.issuperset(senses))


def _is_technical(terms: Iterable[Term], thesaurus: Thesaurus) -> bool:
    return any(sense in thesaurus.terms for term in terms for sense in term.senses)


def _senses(words: Iterable[Word]) -> frozenset[str]:
    return frozenset(sense for word in words for sense in word.senses)


def _is_content(word: Word) -> bool:
    is_empty = word.is_vague or word.means(LIGHT_VERB) or word.lemma in _GRAMMAR
    return word.has_content and word.kind in ("noun", "number", "verb") and not is_empty


def _chunks_of(word: Word, chunks: Sequence[str], thesaurus: Thesaurus) -> list[int]:
    """The places of the fewest space-parted chunks of the label that hold the word."""
    for size in (1, 2, 3):
        for start in range(len(chunks) - size + 1):
            if any(
                found.lemma == word.lemma for found in read_words(" ".join(chunks[start : start + size]), thesaurus)
            ):
                return list(range(start, start + size))
    return []
