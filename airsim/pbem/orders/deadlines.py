"""When orders are due, and times as mail programs write them."""

import calendar
import re
from datetime import UTC, datetime, time, timedelta, timezone

from airsim.referee import Referee

_RULE = "pbem.orders.deadline"
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")
_MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")
_MONTH = rf"(?P<month>{'|'.join(_MONTHS)})[a-z]*\.?"
_DAY, _YEAR = r"(?P<day>\d\d?)(?:st|nd|rd|th)?", r"(?P<year>(?:19|2\d)\d\d)"
_DATES = (
    rf"{_YEAR}-(?P<month>\d\d)-(?P<day>\d\d)",
    rf"\b{_DAY}[ -]{_MONTH},?[ -]{_YEAR}",
    rf"\b{_MONTH} {_DAY},? (?:[\d:]+ )?{_YEAR}",
)
_CLOCK = r"(?<![\d+-])(\d\d?):(\d\d)(?::(\d\d))? ?(?:([ap])\.?m\b\.?)?(.*)"
_ZONES = {
    **dict.fromkeys(("z", "ut", "utc", "gmt"), 0),
    "bst": 1,
    "cet": 1,
    "cest": 2,
    "aest": 10,
    "aedt": 11,
    "est": -5,
    "edt": -4,
    "cst": -6,
    "cdt": -5,
    "mst": -7,
    "mdt": -6,
    "pst": -8,
    "pdt": -7,
}


def next_deadline(referee: Referee, after: datetime) -> datetime:
    rule = referee.rule(_RULE)
    days = (rule.word("first_day"), rule.word("second_day"))
    due = datetime.combine(after.astimezone(UTC), time(rule.count("hour")), UTC)
    while due <= after or _DAYS[due.weekday()] not in days:
        due += timedelta(days=1)
    return due


def lateness(referee: Referee, received: datetime, due: datetime) -> str:
    """How late an order is, in a sentence: nothing if it is in time."""
    rule = referee.rule(_RULE)
    if received <= due:
        rule.says("It came at {at}, in time.", at=in_gmt(received))
        return ""
    minutes = -((due - received) // timedelta(minutes=1))
    rule.says("It came at {at}, {n:minute} late.", at=in_gmt(received), n=minutes)
    return referee.why[-1].text


def in_gmt(moment: datetime) -> str:
    return _spoken(moment.astimezone(UTC), "GMT")


def in_local_time(moment: datetime) -> str:
    """By this device's clock. A browser has no table of zones, but knows its offset at any time."""
    local = moment.astimezone()
    return _spoken(local, f"(GMT{local.isoformat()[-6:]})")


def moment_in(text: str) -> datetime | None:
    """A date and time, if it is plainly one: 8/3/2026 is not. With no zone, it is this device's."""
    text = " ".join(text.lower().split())
    date = next(filter(None, (re.search(pattern, text) for pattern in _DATES)), None)
    if not (date and (clock := re.search(_CLOCK, text))):
        return None
    month = int(date["month"]) if date["month"].isdigit() else _MONTHS.index(date["month"]) + 1
    hour = int(clock[1]) % 12 + 12 * (clock[4] == "p") if clock[4] else int(clock[1])
    try:
        day = datetime(int(date["year"]), month, int(date["day"]), tzinfo=_zone(clock[5]))
        moment = day.replace(hour=hour, minute=int(clock[2]), second=int(clock[3] or 0))
        return moment.astimezone(UTC)
    except (ValueError, OverflowError, OSError):
        return None


def _zone(text: str) -> timezone | None:
    if found := re.search(r"([+-])(\d\d?):?(\d\d)?\b", text):
        offset = timedelta(hours=int(found[2]), minutes=int(found[3] or 0))
        return timezone(offset if found[1] == "+" else -offset)
    named = [_ZONES[word] for word in re.findall("[a-z]+", text) if word in _ZONES]
    return timezone(timedelta(hours=named[0])) if named else None


def _spoken(moment: datetime, zone: str) -> str:
    day, month = _DAYS[moment.weekday()], calendar.month_name[moment.month]
    return f"{moment:%H:%M} {zone} on {day} {moment.day} {month}"
