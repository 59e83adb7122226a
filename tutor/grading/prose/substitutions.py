"""Notices a right sentence with one thing changed, which is what most wrong answers in the right words are."""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from string import ascii_letters

from tutor.grading.prose.findings import Finding
from tutor.grading.prose.reading import Reading
from tutor.grading.prose.rubric import Rubric
from tutor.grading.prose.slots import misfits, replaced_number, rival_among, slots_in
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS, Word
from tutor.korean.match.statements import Statement

_ANY_TOPIC = ("그래프", "함수", "식", "분포")
"""What nearly anything in a lesson can be said of."""


def substitute_in(rubric: Rubric, finding: Finding) -> Word | None:
    """The word of a finding's clause that stands where the author's right answers have another."""
    return (
        _other_subject(rubric, finding)
        or _other_object(rubric, finding)
        or _opposite_after(finding)
        or _only_one(finding)
    )


def unconfirmed_in(rubric: Rubric, reading: Reading) -> Word | None:
    """Beside a yes or no: another number than the solution's, or the opposite of a word of the step's."""
    for clause in reading.clauses:
        for word in clause.words:
            opposites = (other for sense in word.senses for other in rubric.thesaurus.opposites.get(sense, ()))
            is_own = word.denied or clause.possible or word.means(*rubric.authored)
            is_opposite = not (is_own or (rubric.answered - rubric.asked).isdisjoint(opposites))
            if is_opposite or (word.means("커지다", "작아지다") and not word.denied and "변하다" in rubric.answered):
                return word
    pairs = misfits(slots_in(reading.clauses), rubric.slots)
    is_own_example = rubric.asks_always and any(map(_sets_a_letter, reading.clauses))
    return (
        rival_among(pairs, (), rubric.thesaurus)
        or (None if is_own_example else replaced_number(pairs, reading.clauses) or _other_outcome(rubric, reading))
        or _unsaid_sameness(rubric, reading)
        or other_number(rubric, reading)
        or converse_in(rubric, reading)
    )


def _unsaid_sameness(rubric: Rubric, reading: Reading) -> Word | None:
    """A closing "똑같아요", where the solution finds nothing to be the same."""
    is_asked = any(cue.echo and "같다" in cue.statement.head.senses for cue in rubric.cues)
    words = reading.clauses[-1].words if reading.clauses and not (is_asked or "같다" in rubric.answered) else []
    if any(word.role == "with" for word in words):
        return None  # it says what the thing equals
    return next(
        (word for word in words[-1:] if word.lemma in ("같다", "똑같다") and not (word.denied or word.hedge)), None
    )


def _sets_a_letter(clause: Clause) -> bool:
    """As a counterexample does: "a가 -5면"."""
    return any(name.lemma in ascii_letters and value.is_amount for name, value in pairwise(clause.words))


def _other_outcome(rubric: Rubric, reading: Reading) -> Word | None:
    """The number that a message ends on, if the solution ends on another: "아니요 1/3이에요" for `1/4이에요`."""
    last = reading.clauses[-1].words[-1:] if reading.clauses and rubric.concludes_a_number else []
    return next((word for word in last if word.is_amount and not (word.denied or word.means(*rubric.authored))), None)


def converse_in(rubric: Rubric, reading: Reading) -> Word | None:
    """The subject of "짝수는 모두 4의 배수예요", where the author says only that `4의 배수는 모두 짝수다`."""
    for clause in reading.clauses:
        if not any(word.means("모두", "항상") and not word.denied for word in clause.words):
            continue
        words = [word for word in clause.words if word.has_content]
        claims = [cue.statement for cue in rubric.cues if cue.true and not (cue.shipped or cue.statement.head.verb)]
        for subject in [word for word in words if word.role in SUBJECTS][-1:]:
            if _says_is(claims, words[-1], subject) and not _says_is(claims, subject, words[-1]):
                return subject
    return None


def _says_is(claims: Sequence[Statement], subject: Word, kind: Word) -> bool:
    told = (claim for claim in claims if claim.head.fits(kind) and not (claim.head.negated or claim.head.number))
    return any(term.role in SUBJECTS and term.fits(subject) for claim in told for term in claim.terms)


def _other_subject(rubric: Rubric, finding: Finding) -> Word | None:
    """A term or a formula that the idea is said of, though no right answer of the author's has it."""
    words, head = finding.clause.words, finding.match.head
    last = next((at for at in reversed(range(head)) if words[at].role in SUBJECTS), None)
    if last is None:
        return None
    has_symbols = any(_is_symbol(sense) for sense in rubric.answered)
    fitting = {*rubric.answered, *finding.word.parts, *_ANY_TOPIC, *(() if finding.cue.shipped else rubric.asked)}
    for word in (words[at] for at in _phrase_ending_at(words, last) if at not in finding.match.used):
        is_rival_symbol = has_symbols and bool(word.particles) and _is_symbol(word.lemma)
        is_named = word.lemma in rubric.thesaurus.terms or (is_rival_symbol and word.kind == "noun")
        if is_named and not (word.is_vague or word.means(*fitting) or word.parts & rubric.answered):
            return word
    return None


def _other_object(rubric: Rubric, finding: Finding) -> Word | None:
    """Another thing from the question in place of the object: "높이를 제곱해요" for `반지름을 제곱한다`."""
    clause = finding.clause
    objects = [term for term in finding.cue.statement.terms if term.role in ("object", "topic")][-1:]
    if not objects or any(term.fits(word) for term in objects for word in (*clause.words, *clause.earlier)):
        return None
    before = (word for at, word in enumerate(clause.words[: finding.match.head]) if at not in finding.match.used)
    return next(
        (word for word in before if word.role == "object" and not word.is_vague and word.means(*rubric.asked)), None
    )


def other_number(rubric: Rubric, reading: Reading) -> Word | None:
    """A number said of a thing that the author's right answers give another: "차가 3" for `차가 4로 일정하다`."""
    said = [pair for clause in reading.clauses for pair in pairwise(filter(_is_weighty, clause.words))]
    said = [(thing, number) for thing, number in said if number.lemma.lstrip("-").isdigit()]
    if not said:
        return None
    statements = (cue.statement for cue in rubric.cues if cue.true and not cue.shipped)
    rows = ([term for term in statement.all_terms if not term.adverb] for statement in statements)
    stated = [(thing, number) for row in rows for thing, number in pairwise(row) if number.number and thing.role]
    if any(term.senses.keys() & {"n", "k"} for term, _ in stated):
        return None  # an index runs through many values
    own = (found for found in reading.findings if found.cue.true and found.affirmed and not found.cue.shipped)
    matched = {found.clause.words[place] for found in own for place in found.match.used}
    for thing, number in (pair for pair in said if pair[1] not in matched):
        wanted = [right for about, right in stated if about.fits(thing) and not right.negated]
        if wanted and not any(
            right.fits(other) for right in wanted for same, other in said if same.means(*thing.senses)
        ):
            return number
    return None


def _opposite_after(finding: Finding) -> Word | None:
    """The clause's own predicate, if it is the opposite of the word that matched: "커질 때 작아져요"."""
    head, later = finding.cue.statement.head, finding.clause.words[finding.match.head + 1 :]
    is_expected = any(not head.contraries.isdisjoint(term.senses) for term in finding.cue.statement.all_terms)
    opposites = (word for word in later if word.kind == "verb" and word.means(*head.contraries) and not word.denied)
    return None if is_expected or not finding.word.modifies else next(opposites, None)


def _only_one(finding: Finding) -> Word | None:
    """The 만 of "하나만 만족해요", where the phrase is about all of them."""
    terms, words = finding.cue.statement.all_terms, finding.clause.words
    is_about_all = any(term.senses.keys() & {"모두", "둘", "동시에"} for term in terms)
    limits = (word for before, word in pairwise(words) if word.lemma == "만" and before.means("하나"))
    return next(limits, None) if is_about_all and not any("만" in term.senses for term in terms) else None


def _is_weighty(word: Word) -> bool:
    return word.kind not in ("adverb", "sign")


def _phrase_ending_at(words: Sequence[Word], last: int) -> Iterator[int]:
    """The places of the noun at `last` and of the nouns that lead up to it."""
    yield last
    for at in reversed(range(last)):
        if words[at].kind not in ("noun", "number") or words[at].role not in ("", "of", "with") or words[at].ending:
            return
        yield at


def _is_symbol(lemma: str) -> bool:
    return lemma.isascii() and len(lemma) > 1 and any(letter.isalpha() for letter in lemma) and len(lemma) < 4
