"""Groups morphemes into words: one content morpheme with the particles and endings that follow it."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from fractions import Fraction
from typing import Literal

from tutor.korean.morphemes import Morpheme, Span, morphemes

Kind = Literal["noun", "number", "verb", "adverb", "sign", "answer", "break"]
Role = Literal["", "subject", "topic", "object", "than", "with", "of", "oblique"]

YES = r"네+|넵+|넹+|네엡|넴|옙|예스|응+|웅+|ㅇㅇ+|ㅇㅋ|ㅔ|yes|yeah|yep|yup|그럼요|그래요|그쵸|그렇죠"
NO = r"아[니뉘닝]+[요오여용욤]|아[뇨녀뇽]+|아니아니|ㄴㄴ+|노+|노우|놉|no+|nope|nah"

_NUMBER = r"\d{1,30}(?:\.\d{1,30})?"
_ATOM = re.compile(
    rf"(?P<SN>(?<![\w.])-?{_NUMBER}(?P<between>, ?| |-)-?{_NUMBER}(?:(?P=between)-?{_NUMBER}(?![\d.]\d))+"
    rf"|(?<=\()-?{_NUMBER}, ?-?{_NUMBER}(?=\))|(?:(?<![\w)|])-)?{_NUMBER}(?:/[1-9]\d{{0,8}}(?!\.\d))?)"
    rf"|(?P<IC>(?<![가-힣a-z])(?:(?:{NO}|{YES})(?![가-힣a-z]| ?[번개배가])|^(?:예|아님|아니[다야]|아냐)(?![가-힣?])|ㄴㄴ+|ㅇㅇ+|^아니요|^아뇨))"
    r"|(?P<SL>[a-z]+\d?(?![\d.]\d)|[a-z]+|[α-ω∞∑∇∂√]|ㄱㅊ+)"
    r"|(?P<SW>[<>≤≥=≠→]|[ㄱ-ㅣ]+)"
)
_UNSPOKEN = re.compile(r"[^\w\s.,?!;~<>≤≥=≠→∞∑∇∂√]|_")
_INNER_COMMA = re.compile(r"\([^()가-힣]*,[^()가-힣]*\)")

_ENDINGS = {"EC", "EF", "ETM", "ETN"}
# Auxiliaries that add aspect or politeness and nothing that a verdict depends on.
_MEANINGFUL_AUXILIARIES = {"않", "못하", "말", "보", "없"}
_COPULA_ENDINGS = {"고", "라", "라서", "니까", "면", "죠", "지", "임", "다", "야", "네", "든", "라고", "잖아", "니", "이니"}
# What these are straight after a noun, whatever the analyser took them for.
_MISREAD = {"가": "JKS", "은": "JX", "는": "JX", "를": "JKO", "을": "JKO", "로": "JKB", "일": "ETM", "인": "ETM", "별로": "JX"}
_ROLES: dict[str, Role] = {
    "JKS": "subject", "JKC": "subject", "JKO": "object", "JKG": "of", "JC": "with", "보다": "than", "보단": "than",
    "와": "with", "과": "with", "랑": "with", "이랑": "with", "하고": "with", "만큼": "with", "JKB": "oblique",
    "은": "topic", "는": "topic", "ㄴ": "topic", "도": "subject", "만": "subject", "마다": "oblique", "까지": "oblique",
}  # fmt: skip
_SPOKEN_PARTICLES = {"마다": "마다", "당": "마다", "별": "마다", "별로": "마다", "만": "만", "뿐": "만", "밖에": "밖에", "만큼": "만큼"}
_BECOMING = dict.fromkeys(("크다", "많다", "높다"), "커지다") | dict.fromkeys(("작다", "적다", "낮다"), "작아지다")
_NATIVE_NUMBERS = {"한": "하나", "두": "둘", "세": "셋", "네": "넷"}


@dataclass(slots=True)
class Word:
    lemma: str
    """A noun as written, a verb in its -다 form, or a number as a fraction in lowest terms."""
    kind: Kind
    attached: bool = False
    bound: bool = False
    """A bound noun or an auxiliary verb."""
    particles: tuple[str, ...] = ()
    role: Role = ""
    ending: str = ""
    """The last ending, when the word is a predicate."""
    ending_tag: str = ""
    past: bool = False
    supposed: bool = False
    """It has 겠."""
    senses: Mapping[str, bool] = field(default_factory=dict)
    """The head words that it means, each with whether it means their negation."""
    negated: bool = False
    """By a negation of this very word."""
    in_negation: bool = False
    """By a negation of a later word of its clause."""
    dismissed: bool = False
    """The negation sets the word aside (아니다, 없다) and does not just say something about it."""
    hedge: bool = False
    """It may only soften the noun before it, as 같다 does in "오차 같아요"."""

    @property
    def is_predicate(self) -> bool:
        return self.kind == "verb" or bool(self.ending)

    @property
    def modifies(self) -> bool:
        return self.ending_tag == "ETM"


def split_words(text: str, names: Iterable[Span] = ()) -> list[Word]:
    """The words of normalised text. `names` are spans known to be one word each."""
    spans = list(names)
    taken = {index for start, end, _ in spans for index in range(start, end)}
    for atom in _ATOM.finditer(text):
        tag = next(tag for tag in ("SN", "IC", "SL", "SW") if atom[tag])
        if atom.start() not in taken and atom.end() - 1 not in taken:
            spans.append((atom.start(), atom.end(), tag))
    text, spans = _without_unspoken(text, sorted(spans))
    words: list[Word] = []
    for morpheme in (part for whole in morphemes(text, spans) for part in _negation_apart(whole)):
        if not (words and _extend(words, morpheme)) and (word := _begin(morpheme)):
            words.append(word)
    return words


def _without_unspoken(text: str, spans: list[Span]) -> tuple[str, list[Span]]:
    """Brackets, quotes and bars go, so that a particle after one still follows its word."""
    text = _INNER_COMMA.sub(lambda inner: inner[0] if inner[0][1] in "-0123456789" else inner[0].replace(",", " "), text)
    plain, moved, position = "", [], 0
    for start, end, tag in [*spans, (len(text), len(text), "")]:
        between = text[position:start].replace("\n", ".")
        plain += re.sub(r"\0+", " ", re.sub(r"\0+(?=[가-힣])(?<!\s\0)", "", _UNSPOKEN.sub("\0", between)))
        if tag:
            moved.append((len(plain), len(plain) + end - start, tag))
        plain, position = plain + text[start:end], end
    return plain, moved


def _negation_apart(morpheme: Morpheme) -> list[Morpheme]:
    """The analyser gives 안되다, 상관없다 and 상관없이 now whole and now in parts."""
    form, tag, attached, _ = morpheme
    if form == "안되":
        return [Morpheme("안", "MAG", attached), Morpheme("되", "VV", True)]
    if form.startswith(("상관없", "관계없", "필요없", "문제없", "소용없", "변함없", "끊김없")):
        return [Morpheme(form[:2], "NNG", attached), Morpheme(form[2:], tag, True)]
    return [morpheme]


def _begin(morpheme: Morpheme) -> Word | None:
    form, tag, attached, _ = morpheme
    if tag == "SN":
        return Word(_number(form), "number", attached)
    if tag in ("VV", "VA", "VX", "VCN"):
        # The analyser gives 충분하다 now as one morpheme and now as two.
        stem = form[:-1] if len(form) > 2 and form.endswith(("하", "되")) else form + "다"
        return Word("해보다" if (form, tag) == ("보", "VX") else stem, "verb", attached, bound=tag == "VX")
    if tag == "IC" and form == "아니" and (attached or not morpheme.final):
        return Word("아니다", "verb", attached)
    if tag == "IC":
        if re.fullmatch(f"{YES}|예", form):
            return Word("네", "answer")
        return Word("아니요", "answer") if re.fullmatch(f"{NO}|아님|아니[다야]|아냐", form) else Word("아니다" if form == "아니" else "!", "break")
    if tag in ("MAG", "MAJ", "MM"):
        return Word(_NATIVE_NUMBERS.get(form, form.replace(" ", "")), "adverb", attached)
    if tag[0] in "NX" or tag in ("SL", "UN"):
        return Word(form.replace(" ", ""), "noun", attached, bound=tag == "NNB")
    if form in "<>≤≥=≠→":
        return Word(form, "sign")
    return Word(form, "break") if tag[0] == "S" else None


def _extend(words: list[Word], morpheme: Morpheme) -> bool:
    """Add a particle, an ending or a suffix to the last word. False when `morpheme` begins a word of its own."""
    form, tag, attached, _ = morpheme
    last = words[-1]
    if last.kind in ("break", "answer", "sign"):
        return False
    nominal = last.kind != "verb" and not last.ending
    if form == "데" and last.ending in ("는", "ㄴ", "은") and attached:
        form, tag = last.ending + "데", "EC"
    if form == "여" and attached and nominal and not last.particles:
        form, tag = "어", "EC"
    if form == "이요":
        attached = True
    if attached and nominal and not last.particles and tag[0] not in "EJ":
        tag = _MISREAD.get(form, tag)
    if attached and form in ("요", "이요"):
        if last.lemma == "아니다" or nominal:
            last.ending, last.ending_tag, last.role = "요", "EF", ""
    elif attached and nominal and tag[0] != "E" and (morpheme.final or form == "고") and form in _COPULA_ENDINGS and last.particles in ((), ("이",)):
        last.ending, last.ending_tag, last.particles, last.role = form, "EC", (), ""
    elif tag in _ENDINGS:
        last.ending, last.ending_tag, last.role = form, tag, ""
        last.particles = tuple(particle for particle in last.particles if particle in ("만", "마다", "만큼"))
    elif tag == "EP":
        last.past |= form in ("었", "였", "았")
        last.supposed |= form == "겠"
    elif tag in ("XSV", "XSA") or (nominal and attached and not last.particles and form in ("하", "되")):
        if len(last.lemma) == 1 and form == "하" and last.kind != "number":
            if last.lemma in ("안", "못"):
                words.append(Word("하다", "verb"))
                return True
            last.lemma += "하다"
        elif last.lemma == "안":
            return False
        last.kind, last.bound = ("number" if last.kind == "number" else "verb"), False
    elif form in _SPOKEN_PARTICLES and tag in ("JX", "JKB", "XSN", "NNB") and not last.modifies:
        last.particles += (_SPOKEN_PARTICLES[form],)
        last.role = last.role or _ROLES.get(_SPOKEN_PARTICLES[form], "")
    elif last.ending == "어" and form in ("도", "서", "야") and attached:
        last.ending += form
    elif tag[0] == "J" or tag == "Z_CODA":
        if form in ("이요", "이에요", "예요") and nominal:
            last.ending, last.ending_tag, last.role = "요", "EF", ""
            return True
        last.particles += (form,)
        if last.role in ("", "subject") and not (last.ending in ("지", "기", "게", "어서", "면") and tag != "JKB"):
            last.role = _ROLES.get(form) or _ROLES.get(tag, last.role)
    elif last.kind == "number" and nominal and not last.particles and form in ("원", "천", "천원"):
        pass
    elif tag == "XSN":
        return form in ("적", "들", "쯤", "짜리", "상", "씩", "끼리")
    elif form == "보이" and last.ending == "어":
        return _absorb(last, form)
    elif tag == "VX":
        return last.ending in ("어", "고", "아") and form not in _MEANINGFUL_AUXILIARIES and _absorb(last, form)
    else:
        return tag == "VCP" or (form == "이" and attached and nominal and tag == "VV")
    return True


def _absorb(verb: Word, auxiliary: str) -> bool:
    verb.ending = verb.ending_tag = ""
    if auxiliary == "지":
        verb.lemma = _BECOMING.get(verb.lemma, verb.lemma)
    return True


def _number(form: str) -> str:
    parts = re.findall(rf"(?:(?<!\d)-)?{_NUMBER}(?:/\d+)?", form)
    if len(parts) > 1:
        return f"({','.join(map(_number, parts))})"
    if not parts or re.fullmatch(r"0\d+", form):
        return form
    top, _, bottom = parts[0].partition("/")
    return str(Fraction(top) / int(bottom or 1))
