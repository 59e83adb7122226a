"""What a student can look up without attempting the question: a term's meaning, and their own arithmetic."""

import re

from tutor.lessons.schema.vocabulary import Glossary
from tutor.notation import NotationError, Num, evaluate, is_number, latex, parse, to_float

_CALCULATION = re.compile(r"(?:[=＝]|계산기?[\s:])\s*(.+)", re.DOTALL)
_TERMS_AT_ONCE = 2


def calculate(text: str) -> str | None:
    """The calculator's reply, or None if the message is not meant for it ("= 3", "계산 결과는 3이에요")."""
    asked = _CALCULATION.fullmatch(text.strip())
    if not asked:
        return None
    try:
        node = parse(asked[1])
        value = evaluate(node)
        if isinstance(node, Num) or not is_number(value):
            return None
        forms = dict.fromkeys([latex(node), latex(value, 6)])
        decimal = latex(to_float(value), 6)
    except NotationError as error:
        is_for_calculator = error.kind != "syntax" or (asked[1].count("(") > asked[1].count(")") and text.isascii())
        return f"계산할 수 없어요. {error.message}" if is_for_calculator else None
    result = " = ".join(forms) + ("" if decimal in forms else rf" \approx {decimal}")
    return f"계산하면 ${result}$\n\n답으로 내려면 값만 보내 주세요."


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
