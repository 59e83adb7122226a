"""Units by their Korean, English and symbolic names. Two convert into each other when they share a dimension."""

from dataclasses import dataclass
from fractions import Fraction
from functools import lru_cache

from tutor.notation.parsing.numerals import read_numeral
from tutor.notation.tree import Node, Op, Sym, parts_with, rewrite, uses


@dataclass(frozen=True, slots=True)
class Unit:
    """`scale` is its size in the dimension's base unit."""

    name: str
    dimension: str
    scale: Fraction


# dimension: {scale: spellings}; the first spelling is the unit's name. One scale, written two ways, has two names.
_TABLE = {
    "ratio": {
        "1/100": "% 퍼센트 프로 퍼 percent pct percentage",
        "0.01": "%p 퍼센트포인트",
        "1/1000": "‰ 퍼밀",
        "1": "배",
    },
    "won": {"1": "원 ₩ won KRW"},
    "dollar": {"1": "달러 불 dollar dollars USD", "1/100": "센트 cent cents ¢"},
    "euro": {"1": "유로 € euro euros EUR"},
    "yen": {"1": "엔 ¥ yen JPY"},
    "pound": {"1": "파운드 £ pound pounds GBP"},
    "length": {
        "1": "m 미터 meter meters metre metres",
        "1000": "km 킬로미터 키로미터 ㎞ kilometer kilometers",
        "1/100": "cm 센티미터 센치미터 센티 센치 ㎝ centimeter centimeters",
        "1/1000": "mm 밀리미터 ㎜ millimeter millimeters",
        "1e-6": "㎛ 마이크로미터",
        "1e-9": "nm 나노미터",
        "0.0254": "인치 inch inches",
        "0.3048": "피트 ft foot feet",
        "0.9144": "야드 yard yards",
        "1609.344": "마일 mile miles",
    },
    "area": {
        "1": "m² m^2 m2 ㎡ 제곱미터 평방미터",
        "1e6": "km² km^2 km2 ㎢ 제곱킬로미터 평방킬로미터",
        "1e-4": "cm² cm^2 cm2 ㎠ 제곱센티미터 제곱센치미터 제곱센티 제곱센치",
        "1e-6": "mm² mm^2 mm2 ㎟ 제곱밀리미터",
        "1e4": "헥타르",
        "400/121": "평",
    },
    "volume": {
        "1": "L 리터 ℓ liter liters litre litres",
        "1/1000": "mL ml 밀리리터 ㎖ cc 시시",
        "1e-3": "cm³ cm^3 cm3 ㎤ 세제곱센티미터 세제곱센치미터 세제곱센티 세제곱센치",
        "1/10": "dL 데시리터",
        "1000": "m³ m^3 m3 ㎥ 세제곱미터 입방미터 킬로리터",
    },
    "mass": {
        "1": "g 그램 그람 gram grams",
        "1000": "kg 킬로그램 키로그램 ㎏ kilogram kilograms",
        "1/1000": "mg 밀리그램 ㎎",
        "1e-6": "㎍ 마이크로그램",
        "1e6": "톤 ton tons",
    },
    "time": {
        "1": "초 s second seconds",
        "1/1000": "밀리초",
        "60": "분 minute minutes",
        "3600": "시간 h hr hour hours",
        "86400": "day days",
        "604800": "주 week weeks",
    },
    "calendar": {"1": "개월 month months", "12": "년 year years"},
    "speed": {"1": "m/s 미터퍼초 미터매초", "5/18": "km/h 킬로미터퍼시간 킬로미터퍼시 킬로미터매시"},
    "degree": {"1": "° 도 ℃ deg degree degrees"},
    "radian": {"1": "rad 라디안 radian radians"},
    "nat": {"1": "nat nats 내트 나트 냇"},
    "bit": {"1": "bit bits 비트", "8": "바이트 byte bytes"},
    "frequency": {"1": "Hz 헤르츠", "1e3": "kHz 킬로헤르츠", "1e6": "MHz 메가헤르츠", "1e9": "GHz 기가헤르츠"},
    "power": {"1": "와트", "1e3": "kW 킬로와트"},
    "energy": {"1": "cal 칼로리", "1e3": "kcal 킬로칼로리"},
}
_COUNTERS = (
    "개 명 마리 포대 가마 칸 점 번 회 권 장 살 가지 자루 병 킬로 키로 밀리 위안 루피 볼트 암페어 뉴턴 unit units"
)

UNITS = {
    spelling: Unit(spellings.split()[0], dimension, Fraction(scale))
    for dimension, scales in _TABLE.items()
    for scale, spellings in scales.items()
    for spelling in spellings.split()
} | {counter: Unit(counter, counter, Fraction(1)) for counter in _COUNTERS.split()}


_SHORT_FOR = {"킬로": "km kg km/h", "키로": "km kg km/h", "밀리": "mm mL mg", "km": "km/h", "m": "m/s"}
"""The units that people shorten to each of these."""


def spelt_out(node: Node, asked: Unit) -> Node:
    """6킬로 as 6 km where a length is asked for, and as 6 kg where a mass is."""

    def in_full(part: Node) -> Node:
        names = _SHORT_FOR.get(unit.name, "").split() if (unit := unit_at(part)) else []
        full = next((name for name in names if UNITS[name].dimension == asked.dimension), None)
        return Op("unit", (part.args[0], Sym(full))) if full and isinstance(part, Op) else part

    return rewrite(node, in_full) if uses(node, ["unit"]) else node


@lru_cache(256)
def unit_of(text: str) -> Unit | None:
    """The unit of this name, which may start with a multiplier: "천 원"."""
    text = text.strip()
    if text in UNITS:
        return UNITS[text]
    if (numeral := read_numeral(text, 0)) and (base := UNITS.get(text[numeral[1] :].strip())):
        return Unit(text, base.dimension, base.scale * Fraction(numeral[0].value))
    return None


def unit_at(node: Node) -> Unit | None:
    """The unit that this very node attaches to its operand."""
    if isinstance(node, Op) and node.head == "unit" and isinstance(name := node.args[1], Sym):
        return UNITS[name.name]
    return None


def units_in(node: Node) -> list[Unit]:
    """The units anywhere in a tree, but for plain ratios such as %."""
    return [unit for part in parts_with(node, ["unit"]) if (unit := unit_at(part)) and unit.dimension != "ratio"]


def without_units(node: Node) -> Node:
    """The bare numbers: 5 for 5 km. A percentage keeps its meaning."""

    def strip(part: Node) -> Node:
        unit = unit_at(part)
        return part.args[0] if isinstance(part, Op) and unit and unit.dimension != "ratio" else part

    return rewrite(node, strip) if uses(node, ["unit"]) else node
