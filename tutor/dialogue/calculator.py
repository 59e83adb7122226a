"""The calculator: a student's own arithmetic, which is never graded."""

import re

from tutor.notation import NotationError, Num, evaluate, is_number, latex, parse, to_float

_CALCULATION = re.compile(r"(?:[=＝]|계산기?[\s:])\s*(.+)", re.DOTALL)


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
