"""Whether a clause affirms or denies a statement: the same words, in the same roles, the same way round."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from typing import NamedTuple

from tutor.korean.analyse import roles
from tutor.korean.analyse.clauses import Clause
from tutor.korean.analyse.words import SUBJECTS, Role, Word
from tutor.korean.match.statements import Statement, Term

Placed = list[tuple[Term, int]]
"""Terms with their index in the clause, or `_BORROWED`."""
_BORROWED = -1


class Match(NamedTuple):
    affirmed: bool
    head: int
    """Where in the clause the statement's last word is."""
    used: frozenset[int]
    borrowed: bool = False
    """Some word came from an earlier clause."""
    aside: bool = False
    """The clause is mainly about something else."""
    foreign: bool = False
    """It is said of another subject."""
    mentioned: Role = ""
    """The role of a name that the clause talks about, as against one that the clause asserts."""
    has_subject: bool = False
    """It accounts for the very word that the predicate is said of."""
    implied: bool = False
    """The denial is not spoken, but follows from the opposite being said."""


def matches(statement: Statement, clause: Clause) -> Iterator[Match]:
    """Each place where the clause affirms or denies the statement's last clause."""
    if statement.mood not in (None, clause.mood) or (statement.past and not clause.past):
        return
    if clause.possible and any("항상" in term.senses for term in statement.terms) and not clause.words[-1].denied:
        return
    head = statement.head
    for index, word in enumerate(clause.words):
        found = None
        if head.is_met_by_opposite(word):
            found = _statement_at(statement, clause, index, statement.head.negated)
        elif (flip := head.flip(word)) is not None:
            read = _name_at if statement.is_name else _statement_at
            found = read(statement, clause, index, flip != word.denied)
        elif statement.is_name:
            continue
        elif contrary := head.contraries.intersection(word.senses):
            found = _statement_at(statement, clause, index, word.senses[min(contrary)] != word.denied, contrary=True)
        elif head.is_change and word.denies_change:
            found = _statement_at(statement, clause, index, denied=True)
        elif head.number and word.is_amount:
            found = _rival_number_at(statement, clause, index)
        if found and (clause.possible or not (statement.possible if found.affirmed else statement.impossible)):
            yield found


def _name_at(statement: Statement, clause: Clause, index: int, denied: bool) -> Match | None:
    words, terms = clause.words, statement.terms
    places = [place for place in range(index) if not words[place].is_light][-len(terms) :] if terms else []
    if len(places) < len(terms) or not all(term.fits(words[at]) for term, at in zip(terms, places, strict=True)):
        return None
    if any(words[place].in_negation for place in places) and not words[index].denied:
        return None
    # `큰 쪽` is met by "큰 거", and by neither "커요" nor "큰 이불".
    if statement.head.verb and not (words[index].modifies and all(noun.is_vague for noun in words[index + 1 :][:1])):
        return None
    used = frozenset((*places, index))
    return Match(denied == statement.head.negated, index, used, mentioned=roles.mentioned_as(words, index))


def _statement_at(
    statement: Statement, clause: Clause, index: int, denied: bool, contrary: bool = False
) -> Match | None:
    words, word = clause.words, clause.words[index]
    placed = _place_terms(statement, clause, index)
    if placed is None and not (contrary or denied or statement.head.negated):
        return _rival_term_at(statement, clause, index)
    sides = len({place for _, place in placed or ()} - {_BORROWED})
    if placed and word.lemma == "=" and sides < 2 and not _is_pair(words, index, placed):
        return None  # an equation says that its own two sides are equal, and no more
    if placed is None or (word.hedge and not _has_sides(word, placed, words)):
        return None
    if _only_describes(statement, words, index):
        return None
    here = [(term, place) for term, place in placed if place != _BORROWED]
    if not word.dismissed and any(
        words[place].dismissed and term.role != "subject" and not term.negated for term, place in here
    ):
        return None
    used = frozenset((index, *(place for _, place in here)))
    has_own = any(
        other.role in SUBJECTS and not other.is_vague and at not in used for at, other in enumerate(words[:index])
    )
    if has_own and any(term.role in SUBJECTS and not term.optional for term, place in placed if place == _BORROWED):
        return None
    if any(term.role in SUBJECTS and _is_object_of_another(words, place, index) for term, place in here):
        return None
    if _is_otherwise_described(statement, words, here) or _becomes_backwards(statement, words, index, here):
        return None
    if _becomes_what_is_allowed(clause, index, here):
        return None
    subject = roles.subject_of(words, index, used)
    foreign = statement.has_subject and subject is not None and subject not in used
    if foreign and not any(term.role in SUBJECTS for term, _ in here):
        return None
    if (swapped := _is_swapped(statement, words, placed)) is None:
        return None
    if _has_exchanged_roles(words, index, here):
        return None if contrary or denied else Match(False, index, used, implied=True)
    if contrary != swapped:
        # "A가 더 작다" denies "A가 더 크다", but neither "더 작지 않다" nor "작을 수도 있다" says anything of it.
        compared = swapped or not statement.terms or any(term.role in (*SUBJECTS, "than") for term in statement.terms)
        if denied or clause.possible or not compared:
            return None
        denied = True
    in_compound = subject is not None and subject - 1 in used and not words[subject - 1].particles
    aside = (foreign and not in_compound) or _is_out_of_role(statement, words, index, here)
    mentioned = "" if statement.terms or statement.head.verb else roles.mentioned_as(words, index)
    return Match(
        denied == statement.head.negated,
        index,
        used,
        len(here) < len(placed),
        aside,
        foreign and not in_compound,
        mentioned,
        subject in used,
        contrary != swapped,
    )


def _is_pair(words: Sequence[Word], index: int, placed: Placed) -> bool:
    """Whether both sides of an equals sign are the statement's one thing: `p(0) = p(2)` for `확률이 같다`."""
    term = placed[0][0]
    return all(
        term.fits(word) or word.kind == "number" for word in (*words[index - 1 : index], *words[index + 1 : index + 2])
    )


def _only_describes(statement: Statement, words: Sequence[Word], index: int) -> bool:
    """The 큰 of "가장 큰 이익" compares nothing with a standard."""
    describes = words[index].modifies and any(not noun.is_vague for noun in words[index + 1 :][:1])
    compares = any(term.role == "than" for term in statement.terms)
    return describes and compares and all(word.role != "than" for word in words)


def _has_sides(equals: Word, placed: Placed, words: Sequence[Word]) -> bool:
    if equals.kind == "adverb":
        return any(term.role == "with" for term, _ in placed)  # "운송비만큼"
    return bool(placed) or len(words) == 1


def _is_out_of_role(statement: Statement, words: Sequence[Word], index: int, here: Placed) -> bool:
    """Whether the words are all there, but the predicate or the subject does some other job in the clause."""
    if any(term.role == "subject" and words[place].role == "oblique" for term, place in here):
        return words[index].role not in SUBJECTS  # "값에 차이가 없다" does say `값이 같다`
    first = min((place for term, place in here if term.role == "subject"), default=index)
    places = [place for _, place in here]
    if any(words[at].role == "with" and at not in places and not words[at].is_vague for at in range(first + 1, index)):
        return "같다" in statement.head.senses  # "가격이 거리와 같다" is not `가격이 같다`
    if any(word.kind == "verb" and word.ending == "어" for word in words[first + 1 : index]):
        return True  # the subject belongs to that verb
    if not statement.head.verb:
        modifies = roles.is_modifier(words, index, places)
        return bool(statement.terms) and (modifies or words[index].role == "than")
    return words[index].role in ("object", "topic") and not roles.is_predicated(words, index)


def _place_terms(statement: Statement, clause: Clause, head: int) -> Placed | None:
    """Find each term, nearest to the predicate first and on its own side of a comparison if possible."""
    words = clause.words
    free = [*reversed(range(head)), *range(head + 1, len(words)), *[head] * bool(words[head].parts)]
    placed: Placed = []
    missing = 0
    for term in reversed(statement.terms):
        if fitting := [place for place in free if term.fits(words[place])]:
            fitting = [at for at in fitting if (words[at].role == "than") == (term.role == "than")] or fitting
            place = next((at for at in fitting if roles.phrase_role(words, at) == term.phrase_role), fitting[0])
            if not words[place].parts:
                free.remove(place)
            placed.append((term, place))
        elif (
            term.role != "than" and not term.endings and any(term.flip(word) is False for word in clause.context)
        ) or (statement.reaches_back and _is_earlier(term, clause)):
            placed.append((term, _BORROWED))
        elif _rival_of(term, words) is not None and term.optional:
            return None
        elif not (term.optional or _is_understood(term, statement, words, head)):
            missing += 1
            if missing > statement.slack or term.number or term.contraries:
                return None
    return placed if placed or not any(not term.optional for term in statement.terms) or statement.slack else None


def _is_earlier(term: Term, clause: Clause) -> bool:
    if term.role == "than" or _rival_of(term, clause.words) is not None:
        return False
    return any(term.fits(word) and not word.dismissed for word in clause.earlier)


def _rival_of(term: Term, words: Sequence[Word]) -> int | None:
    """Where the opposite of a term stands."""
    return next((at for at, word in enumerate(words) if word.means(*term.contraries) and not word.negated), None)


def _rival_term_at(statement: Statement, clause: Clause, index: int) -> Match | None:
    """The same words with one changed for its opposite are a denial: "양수로 나눴어요" of `음수로 나눈다`."""
    senses = {sense for term in statement.terms for sense in term.senses}
    is_turned_round = any(word.means("반대") for word in clause.words)  # "양의 방향과 반대로"
    for term in statement.terms if statement.reaches_back and not is_turned_round else ():
        if not senses.isdisjoint(term.contraries):
            continue
        rival = None if any(map(term.fits, (*clause.words, *clause.earlier))) else _rival_of(term, clause.words)
        if (
            term.number
            and term is statement.terms[-1]
            and index
            and clause.words[index - 1].kind == "number"
            and len(statement.terms) > 1
        ):
            rival = None if any(map(term.fits, clause.words)) else index - 1  # "8배" for `4배`
        others = replace(statement, terms=tuple(other for other in statement.terms if other is not term), slack=0)
        if rival is not None and rival != index and (placed := _place_terms(others, clause, index)) is not None:
            places = {place for _, place in placed}
            return Match(
                False, index, frozenset({index, rival, *places} - {_BORROWED}), _BORROWED in places, implied=True
            )
    return None


def _is_object_of_another(words: Sequence[Word], place: int, head: int) -> bool:
    """The 평균 of "평균을 뺀 값이 그대로다" is not what stays the same."""
    between = words[place + 1 : head]
    return (
        words[place].role == "object"
        and any(word.modifies for word in between)
        and any(word.role in SUBJECTS for word in between)
    )


def _is_otherwise_described(statement: Statement, words: Sequence[Word], here: Placed) -> bool:
    """Whether a noun has a description of its own in place of the statement's: "검은 공" for `흰 공이 남는다`."""
    found = {id(term): place for term, place in here}
    for first, noun in pairwise(statement.terms):
        place = found.get(id(noun), 0)
        if first.verb and not noun.verb and id(first) not in found and place and words[place - 1].modifies:
            return True
        if (
            first.role == "of"
            and id(noun) in found
            and found.get(id(first), -1) > place
            and words[found[id(first)]].role in SUBJECTS
        ):
            return True  # "로그는 음수가 없다" is not `음수의 로그는 없다`
    return False


def _becomes_backwards(statement: Statement, words: Sequence[Word], head: int, here: Placed) -> bool:
    """Whether it is the result that turns into the subject: "합이 곱이 된다" for `곱이 합이 된다`."""
    results = [place for term, place in here if term.role in SUBJECTS and head < place < len(words) - 1]
    return statement.head.role == "subject" and any(words[place + 1].lemma == "되다" for place in results)


def _becomes_what_is_allowed(clause: Clause, head: int, here: Placed) -> bool:
    """Whether 되다 says "turns into" where the statement's says "will do": "음수가 돼요" for `음수도 된다`."""
    turns_into = clause.words[head].lemma == "되다" and not (clause.possible or clause.words[head].denied)
    return turns_into and any(term.also and clause.words[at].particles in (("이",), ("가",)) for term, at in here)


def _has_exchanged_roles(words: Sequence[Word], head: int, here: Placed) -> bool:
    """Whether what is done and what it is done with have changed places: "x를 y로 나눈다" for `y를 x로 나눈다`."""
    moves = {(term.phrase_role, roles.phrase_role(words, place)) for term, place in here}
    owners = {(term.phrase_role, words[place].role) for term, place in here}
    owned = {(term.role, roles.phrase_role(words, place)) for term, place in here if term.phrase_role != "subject"}
    owns_its_owner = ("subject", "of") in owners and ("of", "subject") in owned  # "B가 A의 두 배" for `A가 B의 두 배`
    is_owned_by_another = head > 0 and words[head - 1].role == "of" and all(place != head - 1 for _, place in here)
    has_other_owner = is_owned_by_another and ("of", "subject") in owned  # "A가 B의 절반" for `A의 절반이다`
    # The subject of `A가 B로 바뀐다` is the object of "A를 B로 바꾼다".
    acted_on = ("object", "subject")
    leaves = any((role, "oblique") in moves for role in acted_on)
    return owns_its_owner or has_other_owner or (leaves and any(("oblique", role) in moves for role in acted_on))


def _is_understood(term: Term, statement: Statement, words: Sequence[Word], head: int) -> bool:
    """With 더, one side of a comparison goes without saying: "운송비가 더 작아요"."""
    sides = [other for other in statement.terms if other.role in (*SUBJECTS, "than")]
    compares = len(sides) == 2 and any(other.role == "than" for other in sides)
    return compares and term in sides and not words[head].denied and any(word.lemma == "더" for word in words)


def _is_swapped(statement: Statement, words: Sequence[Word], placed: Placed) -> bool | None:
    """Whether the two sides of a comparison or an action have changed places. None when a side is something else."""
    compares = bool(statement.head.contraries)
    second = "than" if compares else "object"
    sides = sorted((place, term.role == second) for term, place in placed if term.role in (*SUBJECTS, second))
    as_second = [is_second for place, is_second in sides if place != _BORROWED and words[place].role == second]
    if as_second:
        return not as_second[-1] and (compares or any(is_second for _, is_second in sides))
    if not (compares and any(term.role == "than" for term in statement.terms)):
        return False
    standard = [word for word in words if word.role == "than"]
    if standard and (len(sides) > 1 or not any(word.is_vague or word.kind == "number" for word in standard)):
        return None
    as_subject = [is_second for place, is_second in sides if place == _BORROWED or words[place].role in SUBJECTS]
    return bool(as_subject) and as_subject[-1]


def _is_result(words: Sequence[Word], index: int) -> bool:
    return words[index].role in ("", "oblique") or any(
        word.lemma in ("되다", "나오다") for word in words[index + 1 :][:1]
    )


def _is_alone(words: Sequence[Word], index: int) -> bool:
    return not any(word.has_content and word.kind != "adverb" for word in (*words[:index], *words[index + 1 :]))


def _rival_number_at(statement: Statement, clause: Clause, index: int) -> Match | None:
    """Another number in the same place is a denial: "기울기는 1이에요" of `기울기가 0이다`."""
    words, word = clause.words, clause.words[index]
    if statement.head.negated or word.denied or not _is_result(words, index) or roles.is_modifier(words, index):
        return None
    if any(statement.head.flip(other) is not None for other in words):
        return None
    places = [place for _, place in _place_terms(statement, clause, index) or ()]
    subject = roles.subject_of(words, index, places)
    follows = statement.premises and not statement.terms and subject is None and _is_alone(words, index)
    if _BORROWED in places or not (follows or subject in places):
        return None
    return Match(False, index, frozenset((*places, index)))
