"""Student numbers, as typed or as put together from a year, a homeroom and a number within it."""

import re

from tutor.classroom.errors import Invalid
from tutor.classroom.form_text import compact

_IN_PARTS = re.compile(r"(\d)(?:학년|-)(\d\d?)(?:반|-)(\d\d?)번?|(\d)(\d)(\d\d)")


def read(typed: str) -> str:
    number = compact(typed).upper()
    if not re.fullmatch(r"[0-9A-Z][0-9A-Z-]{0,19}", number):
        raise Invalid("학번은 숫자와 영문, 붙임표(-)로 20자까지 적어 주세요.")
    return number


def compose(*parts: int) -> str:
    """Year 2, homeroom 3, number 1 is 20301. Leading parts may be left out."""
    return str(parts[0]) + "".join(f"{part:02}" for part in parts[1:])


def five_digit_form(typed: str) -> str | None:
    """20301 for 2301, 2-3-1 or 2학년 3반 1번."""
    parts = _IN_PARTS.fullmatch(compact(typed))
    return compose(*map(int, filter(None, parts.groups()))) if parts else None


def homeroom(number: str) -> str | None:
    """2학년 3반 for 20301."""
    parts = re.fullmatch(r"([1-6])(0[1-9]|[12]\d)\d\d", number)
    return f"{parts[1]}학년 {int(parts[2])}반" if parts else None
