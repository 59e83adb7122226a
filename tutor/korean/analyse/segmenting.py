"""Cuts text into words, and mends what the analyser gets wrong around numbers, symbols and unknown terms."""

import re
from collections.abc import Iterable
from fractions import Fraction

from tutor.korean.analyse.morphemes import Morpheme, Span, morphemes
from tutor.korean.analyse.words import Role, Word
from tutor.korean.particles import particle

YES = r"네+|넵+|넹+|네엡|넴|옙|예스|응+|웅+|ㅇㅇ+|ㅇㅋ|ㅔ|yes|yeah|yep|yup|그럼요|그쵸"
NO = r"아[니뉘닝]+[요오여용욤유]|아[뇨녀뇽]+|아니아니|ㄴㄴ+|노+|노우|놉|no+|nope|nah|아입니더|아이다"
_OPENING_NO = r"아님|아니[다야]|아냐"

FIRST_STAND_IN = 0xE000
STAND_IN = "[\ue000-\uf8ff]"
"""The private-use characters, each of which stands in for one formula."""

_NUMBER = r"\d{1,30}(?:\.\d{1,30})?"
_ATOM = re.compile(
    # Three or more numbers in a row, or two in brackets, are one tuple.
    rf"(?P<SN>(?<![\w.])-?{_NUMBER}(?P<between>, ?| |-)-?{_NUMBER}(?:(?P=between)-?{_NUMBER}(?![\d.]\d))+"
    rf"|(?<=\()-?{_NUMBER}, ?-?{_NUMBER}(?=\))|(?:(?<![\w)|])-)?{_NUMBER}(?:/[1-9]\d{{0,8}}(?!\.\d))?)"
    rf"|(?P<IC>(?<![가-힣a-z])(?:(?:{NO}|{YES})(?![가-힣a-z]| ?(?:번|개|배|가지))"
    rf"|^(?:예|{_OPENING_NO})(?![가-힣?])|ㄴㄴ+|ㅇㅇ+|^아니요|^아뇨))"
    rf"|(?P<SL>{STAND_IN}|[a-z]+\d?(?![\d.]\d)|[a-z]+|[α-ω∞∑∇∂√]|ㄱㅊ+|ㄱㄴ|ㅂㄱㄴ)"
    # Mathematical nouns of one syllable, which the analyser takes for other things.
    r"|(?P<NNG>(?<![가-힣\d])[원현근변항축몫밑호](?=(?:[이가은는을를의에와과]|보다|에서)(?![가-힣])))"
    r"|(?P<SW>[<>≤≥=≠→]|[ㄱ-ㅣ]+)",
    re.ASCII,
)
_SIGNS = set("<>≤≥=≠→")
_UNSPOKEN = re.compile(r"(?:[^\w\s.,?!;:~<>≤≥=≠→∞∑∇∂√]|_)+(?P<syllable>(?=[가-힣]))?")
_ARGUMENTS = re.compile(r"\([^()가-힣\d-][^()가-힣]*\)")

_ENDINGS = {"EC", "EF", "ETM", "ETN"}
_MEANINGFUL_AUXILIARIES = {"않", "못하", "말", "보", "없"}
_COPULA_ENDINGS = frozenset("고 라 라서 니까 면 죠 지 임 다 야 네 든 라고 거든 니 이니".split())
# What these are straight after a noun, whatever the analyser took them for.
_AFTER_NOUN = {
    "가": ("가", "JKS"), "은": ("은", "JX"), "는": ("는", "JX"), "를": ("를", "JKO"), "을": ("을", "JKO"),
    "도": ("도", "JX"), "로": ("로", "JKB"), "별로": ("별", "XSN"),
    "일": ("ㄹ", "ETM"), "인": ("ㄴ", "ETM"), "여": ("어", "EC"),
}  # fmt: skip
_ROLES: dict[str, Role] = {
    "JKS": "subject", "JKC": "subject", "JKO": "object", "JKG": "of", "JC": "with", "JKB": "oblique",
    "보다": "than", "보단": "than", "와": "with", "과": "with", "랑": "with", "이랑": "with", "하고": "with",
    "만큼": "with", "은": "topic", "는": "topic", "ㄴ": "topic", "도": "subject", "만": "subject",
    "마다": "oblique", "까지": "oblique",
}  # fmt: skip
_MEANINGFUL_PARTICLES = {"당": "마다", "별": "마다", "뿐": "만"} | {
    same: same for same in ("마다", "만", "밖에", "만큼")
}
_ADVERBS_WITH_TOPIC = {"실제로", "사실", "결국", "원래", "일단", "가끔", "보통", "대개", "때로"}
_EMPTY_SUFFIXES = {"적", "들", "쯤", "짜리", "상", "씩", "끼리"}
_BECOMING = (
    {"깊다": "깊어지다"}
    | dict.fromkeys(("크다", "많다", "높다"), "커지다")
    | dict.fromkeys(("작다", "적다", "낮다"), "작아지다")
)
_NATIVE_NUMBERS = {"한": "하나", "두": "둘", "세": "셋", "네": "넷"}


def split_words(text: str, names: Iterable[Span] = ()) -> list[Word]:
    """The words of normalised text. `names` are spans known to be one word each."""
    spans = list(names)
    taken = {index for start, end, _ in spans for index in range(start, end)}
    for atom in _ATOM.finditer(text):
        if taken.isdisjoint(range(*atom.span())):
            spans.append((*atom.span(), str(atom.lastgroup)))
    words: list[Word] = []
    for whole in morphemes(*_without_unspoken(text, sorted(spans))):
        for morpheme in _in_parts(whole):
            if not (words and _extend(words[-1], _mended(morpheme, words[-1]))) and (word := _begin(morpheme)):
                words.append(word)
    return words


def _without_unspoken(text: str, spans: list[Span]) -> tuple[str, list[Span]]:
    """Brackets, quotes and bars go, so that a particle after one still follows its word."""
    text = _ARGUMENTS.sub(lambda inside: inside[0].replace(",", " "), text).replace("\n", ".")
    plain, moved, position = "", [], 0
    for start, end, tag in [*spans, (len(text), len(text), "")]:
        plain += _UNSPOKEN.sub(lambda marks: " " if marks["syllable"] is None else "", text[position:start])
        if tag:
            moved.append((len(plain), len(plain) + end - start, tag))
        plain, position = plain + text[start:end], end
    return plain, moved


def _in_parts(morpheme: Morpheme) -> list[Morpheme]:
    """The analyser gives 아니고, 안되다 and 상관없이 now whole and now in parts, and takes 현이 for a name."""
    form, tag, attached, final = morpheme
    if form == "다" and final and not attached:
        return [Morpheme(form, "MAG", False)]
    if form in ("아니고", "아니라"):
        return [Morpheme("아니", "VCN", attached, False), Morpheme(form[2], "EC", True, final)]
    if (
        tag == "NNP"
        and final
        and 1 < len(form) < 4
        and form[-1] in "이가은는"
        and particle(form[:-1], form[-1]) == form[-1]
    ):
        return [
            Morpheme(form[:-1], "NNG", attached, False),
            Morpheme(form[-1], "JKS" if form[-1] in "이가" else "JX", True),
        ]
    if form == "안되":
        return [Morpheme("안", "MAG", attached, False), Morpheme("되", "VV", True, final)]
    if form.startswith(("상관없", "관계없", "필요없", "문제없", "소용없", "변함없", "끊김없")):
        return [Morpheme(form[:2], "NNG", attached, False), Morpheme(form[2:], tag, True, final)]
    return [morpheme]


def _mended(morpheme: Morpheme, last: Word) -> Morpheme:
    """What a morpheme is, given the word that it is written against."""
    form, tag, attached, final = morpheme
    nominal = not last.is_predicate
    if form == "이요" or (attached and form in ("요", "이에요", "예요")):
        form, tag = ("요", "EF") if nominal or not last.ending else ("요", "polite")
    elif not attached or tag in _ENDINGS:
        pass
    elif form == "이어서" and nominal and not last.particles:
        form, tag = "어서", "EC"
    elif form == "데" and last.ending in ("는", "ㄴ", "은", "라는", "다는", "ㄴ다는"):
        form, tag = last.ending + "데", "EC"
    elif form in ("도", "서", "야") and last.ending == "어":
        form, tag = "어" + form, "EC"
    elif nominal and form in _COPULA_ENDINGS and (final or form == "고") and last.particles in ((), ("이",)):
        tag = "EC"
    elif nominal and not last.particles and tag[0] != "J":
        if form in ("하", "되") or (form, tag) == ("이", "VV"):
            tag = "VCP" if form == "이" else "XSV"
        elif form == "이" and final and tag != "VCP":
            tag = "JKS"
        form, tag = _AFTER_NOUN.get(form, (form, tag))
    return Morpheme(form, tag, attached, final)


def _begin(morpheme: Morpheme) -> Word | None:
    form, tag, attached, final = morpheme
    if tag == "SN":
        return Word(_number(form), "number", attached)
    if tag in ("VV", "VA", "VX", "VCN", "XSV", "XSA"):
        # The analyser gives 충분하다 now as one morpheme and now as two.
        stem = form[:-1] if len(form) > 2 and form.endswith(("하", "되")) else form + "다"
        return Word("해보다" if (form, tag) == ("보", "VX") else stem, "verb", attached, bound=tag == "VX")
    if (tag == "IC" and form not in ("그", "저")) or form == "아니":
        return _interjection(form, attached or not final)
    if tag in ("MAG", "MAJ", "MM"):
        return Word(_NATIVE_NUMBERS.get(form, form.replace(" ", "")), "adverb", attached)
    if tag[0] in "NX" or tag in ("SL", "UN"):
        return Word(form.replace(" ", ""), "noun", attached, bound=tag == "NNB")
    if form in _SIGNS:
        return Word(form, "sign")
    return Word(form, "break") if tag[0] == "S" else None


def _interjection(form: str, inside_word: bool) -> Word:
    if form == "아니":
        return Word("아니다", "verb" if inside_word else "break")
    if re.fullmatch(f"{YES}|예", form):
        return Word("네", "answer")
    if re.fullmatch(f"{NO}|{_OPENING_NO}", form):
        return Word("아니요", "answer")
    return Word("아" if form[0] in "아앗어엇헉엥" else ",", "break")


def _extend(word: Word, morpheme: Morpheme) -> bool:
    """Add a particle, an ending or a suffix to a word. False when `morpheme` begins a word of its own."""
    form, tag, _, _ = morpheme
    if word.kind in ("break", "answer", "sign") or (word.lemma in ("안", "못") and word.kind == "adverb"):
        return False
    if tag in _ENDINGS:
        if (word.lemma, form) == ("말", "고"):
            word.lemma, word.kind = "말다", "verb"
        word.ending, word.ending_tag, word.role = form, tag, ""
        word.particles = tuple(particle for particle in word.particles if particle in ("만", "마다", "만큼"))
    elif tag == "EP":
        word.past |= form in ("었", "였", "았")
        word.conjectured |= form == "겠"
    elif tag in ("XSV", "XSA"):
        if word.kind != "number":
            word.lemma += "하다" if len(word.lemma) == 1 and form == "하" else ""
            word.kind, word.bound = "verb", False
    elif form in _MEANINGFUL_PARTICLES and tag in ("JX", "JKB", "XSN", "NNB") and not word.modifies:
        word.particles += (_MEANINGFUL_PARTICLES[form],)
        word.role = word.role or _ROLES.get(word.particles[-1], "")
    elif tag[0] == "J" or tag == "Z_CODA":
        word.particles += (form,)
        if (
            word.role in ("", "subject")
            and word.lemma not in _ADVERBS_WITH_TOPIC
            and (tag == "JKB" or word.ending not in ("지", "기", "게", "어서", "면"))
        ):
            word.role = _ROLES.get(form) or _ROLES.get(tag, word.role)
    elif tag == "VX" or form == "보이":
        return _absorb_auxiliary(word, form)
    else:
        money = word.kind == "number" and form in ("원", "천", "천원") and not (word.particles or word.ending)
        return money or tag in ("VCP", "polite") or (tag == "XSN" and form in _EMPTY_SUFFIXES)
    return True


def _absorb_auxiliary(verb: Word, auxiliary: str) -> bool:
    """Most auxiliaries add aspect or courtesy, and nothing that a verdict depends on."""
    if auxiliary in _MEANINGFUL_AUXILIARIES or verb.ending not in (
        ("어",) if auxiliary == "보이" else ("어", "고", "아")
    ):
        return False
    verb.ending = verb.ending_tag = ""
    if auxiliary == "지":
        verb.lemma = _BECOMING.get(verb.lemma, verb.lemma)
    return True


def _number(form: str) -> str:
    """One spelling for each number or tuple. Digits run together after a zero, as in 025, stay as they are."""
    parts = re.findall(rf"(?:(?<!\d)-)?{_NUMBER}(?:/[1-9]\d{{0,8}})?", form, re.ASCII)
    if len(parts) > 1:
        return f"({','.join(map(_number, parts))})"
    if not parts or re.fullmatch(r"0\d+", form):
        return form
    top, _, bottom = parts[0].partition("/")
    return str(Fraction(top) / int(bottom or 1))
