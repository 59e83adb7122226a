"""Reads and shows times in a class's time zone."""

from datetime import UTC, date, datetime
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from tutor.classroom.errors import Invalid

DEFAULT_ZONE = "Asia/Seoul"


@cache
def zones() -> list[str]:
    return sorted(zone for zone in available_timezones() if "/" in zone or zone == "UTC")


def parse_due(typed: str, zone: str) -> float:
    """The last instant of the minute that a form's date and time name, so that 23:59 lasts until midnight."""
    return parse(typed, zone, "마감은") + 59.999


def parse(typed: str, zone: str, subject: str) -> float:
    """A form's date and time. `subject` begins the refusal."""
    try:
        moment = datetime.strptime(typed.strip()[:16].replace("T", " "), "%Y-%m-%d %H:%M").replace(
            tzinfo=ZoneInfo(zone)
        )
    except ValueError:
        moment = None
    if moment is None or not 2000 <= moment.year <= 2200:
        raise Invalid(f"{subject} 2027-03-15 23:59처럼 날짜와 시각으로 적어 주세요.")
    return moment.timestamp()


def parse_day(typed: str, subject: str) -> date:
    return local(parse(f"{typed.strip()} 00:00", "UTC", subject), "UTC").date()


def for_form(seconds: float, zone: str) -> str:
    return f"{local(seconds, zone):%Y-%m-%dT%H:%M}"


def iso(seconds: float) -> str:
    return datetime.fromtimestamp(seconds, UTC).isoformat(timespec="seconds")


def local(seconds: float, zone: str) -> datetime:
    return datetime.fromtimestamp(seconds, ZoneInfo(zone))


def in_words(seconds: float, zone: str) -> str:
    """A time in Korean, with its zone named unless that is the default."""
    moment = local(seconds, zone)
    year = "" if moment.year == datetime.now(moment.tzinfo).year else f"{moment.year}년 "
    text = f"{year}{moment.month}월 {moment.day}일({'월화수목금토일'[moment.weekday()]}) {moment:%H:%M}"
    return text if zone == DEFAULT_ZONE else f"{text} ({zone})"
