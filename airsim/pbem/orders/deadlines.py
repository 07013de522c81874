"""When orders are due, and how a time is put in words."""

import calendar
from datetime import UTC, datetime, time, timedelta

from airsim import words
from airsim.referee import Referee

_RULE = "pbem.orders.deadline"
_DAYS = ("Monday", "Tuesday", "Wednesday", "Thursday", "Friday", "Saturday", "Sunday")


def next_deadline(referee: Referee, after: datetime) -> datetime:
    """When orders are next due, `after` a time that has its zone."""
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
    hours, minutes = divmod(minutes, 60)
    spans = (words.amount(n, unit) for n, unit in ((hours, "hour"), (minutes, "minute")) if n)
    rule.says("It came at {at}, {span} late.", at=in_gmt(received), span=" ".join(spans))
    return referee.why[-1].text


def in_gmt(moment: datetime) -> str:
    return _spoken(moment.astimezone(UTC), "GMT")


def in_local_time(moment: datetime) -> str:
    """By this device's clock. A browser has no table of zones, but knows its offset at any time."""
    local = moment.astimezone()
    return _spoken(local, f"(GMT{local.isoformat()[-6:]})")


def _spoken(moment: datetime, zone: str) -> str:
    day, month = _DAYS[moment.weekday()], calendar.month_name[moment.month]
    return f"{moment:%H:%M} {zone} on {day} {moment.day} {month}"
