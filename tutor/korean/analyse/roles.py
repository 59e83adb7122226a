"""What part a word plays in its clause, where particles alone don't tell."""

from collections.abc import Collection, Sequence

from tutor.korean.analyse.words import SUBJECTS, Role, Word

_BOUNDS = {"이하", "이상", "미만", "초과", "아래", "위", "밑", "이내"}
_EXCEEDING = {
    "넘다",
    "넘기다",
    "넘어서다",
    "넘어가다",
    "뛰어넘다",
    "웃돌다",
    "밑돌다",
    "상회",
    "하회",
    "능가",
    "못미치다",
}
_POINTING = {"만", "맞다", "가다", "같다", "답", "정답", "바꾸다", "찍다", "고르다", "생각", "정정"}


def mark_standard(words: Sequence[Word], comparison: Word) -> None:
    """Give the role `than` to what `comparison` measures against, as in "운송비 이하" and "운송비를 넘는다"."""
    last = next((place for place in reversed(range(len(words))) if words[place].kind != "adverb"), None)
    if (
        last is not None
        and comparison.lemma in _BOUNDS | _EXCEEDING
        and words[last].role not in SUBJECTS
        and not words[last].is_result
        and "도" not in words[last].particles
    ):
        words[last].role = "than"


def spread_standard(words: Sequence[Word]) -> None:
    """The nouns that lead up to a word with 보다 are part of the standard too."""
    for word in reversed(words):
        if word.role not in ("", "of") or word.kind in ("sign", "adverb"):
            return
        word.role = "than"


def subject_of(words: Sequence[Word], index: int, wanted: Collection[int]) -> int | None:
    """What the predicate at `index` is said of, unless that is left out, or is vague and not `wanted`."""
    predicate = words[index]
    for described in words[index + 1 : index + 2]:
        if predicate.modifies and described.kind == "noun" and not described.is_light:
            return None if described.is_vague else index + 1
    adjacent, embedded = predicate.kind == "verb", False
    for place in reversed(range(index)):
        word = words[place]
        vague = place not in wanted and (word.is_vague or word.kind == "number")
        embedded |= word.modifies and predicate.kind == "noun"
        if embedded and word.role == "subject" and place not in wanted:
            embedded = False  # "접선은 기울기가 1인 직선"
        elif word.role in SUBJECTS:
            if not vague or (
                word.is_light and predicate.kind == "noun" and place - 1 not in wanted and wanted != {index}
            ):
                return place
            if place and _owns(words[place - 1]):
                return place - 1
            if not word.is_light and word.kind != "number":
                return next(
                    (earlier for earlier in range(place) if words[earlier].role == "topic" and earlier in wanted), None
                )
        elif word.kind not in ("adverb", "sign") and not (vague and word.kind != "number"):
            if adjacent and word.kind == "noun" and not (word.role or word.ending):
                return place
            if word.is_predicate and not word.modifies and word.ending != "게":
                return None
            adjacent = False
    return None


def _owns(word: Word) -> bool:
    """Whether a vague subject stands for this word before it: "함수 자체가", "함수의 값이"."""
    return (
        word.kind == "noun"
        and word.role in ("", "of")
        and not (word.ending or word.is_vague or len(word.lemma.encode()) == 1)
    )


def is_modifier(words: Sequence[Word], index: int, wanted: Collection[int] = ()) -> bool:
    """Whether a noun only describes a later one that is not `wanted`, as 분포 does in "분포를 재는 함수"."""
    word, later = words[index], words[index + 1 :]
    embedded = any(other.modifies for other in later)
    if (word.is_result and not embedded) or (word.is_predicate and not word.modifies):
        return False
    if index - 1 in wanted and not words[index - 1].particles and word.means("여럿"):
        return False  # "극소점 두 개의 순위" takes the two for granted
    counts = word.kind == "adverb" and word.lemma in ("하나", "둘", "셋")
    if counts and later and later[0].kind == "noun" and not later[0].bound:
        return index + 1 not in wanted
    return bool(word.role or embedded or (word.modifies and index + 1 not in wanted)) and any(
        other.kind == "noun" and not (other.is_vague or other.bound or other.means("되다") or place in wanted)
        for place, other in enumerate(later, index + 1)
    )


def mentioned_as(words: Sequence[Word], index: int) -> Role:
    """The role of a name that the clause goes on to say something about. Empty when the name is the point."""
    if words[index].is_predicate and not words[index].modifies:
        return ""
    for place in range(index, len(words)):
        word = words[place]
        if place > index and word.kind not in ("noun", "number") and not (word.modifies or word.role == "than"):
            break
        if word.role == "than" and any(_is_place(other) for other in words[place + 1 : place + 2]):
            continue  # "직선 위에 놓인다" compares nothing
        if word.role:
            rest = [other for other in words[place + 1 :] if other.has_content and other.lemma not in _POINTING]
            says_more = any(other.lemma not in ("되다", "있다", "하다") for other in rest)
            return (
                word.role
                if says_more
                and not word.is_result
                and word.role not in ("object", "with")
                and "만" not in word.particles
                else ""
            )
    return ""


def _is_place(word: Word) -> bool:
    return word.lemma in ("위", "아래", "밑") and word.role == "oblique"


def is_predicated(words: Sequence[Word], index: int, wanted: Collection[int] = ()) -> bool:
    """Whether the word is what its clause says: 연속 in "연속이에요", but not in "연속 조건이 깨져요"."""
    word = words[index]
    only_points = all(
        other.bound or other.is_vague or other.means("그렇다", "되다", "있다", "가다")
        for place, other in enumerate(words)
        if place > index and place not in wanted
    )
    return word.is_predicate or word.negated or word.kind != "noun" or only_points


def phrase_role(words: Sequence[Word], index: int) -> Role:
    """The role of the noun phrase that a word is in, a topic counting as a subject."""
    for word in words[index : index + 4]:
        if word.kind not in ("noun", "number") or word.ending:
            break
        if word.role not in ("", "of"):
            return "subject" if word.role == "topic" else word.role
    return ""
