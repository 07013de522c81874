"""When a mail came, from its date as a mail program shows it.

A date often fixes no single moment: 3/4/2026 has two readings, and “2 hours ago” is rounded. So
each is read as the span that it could mean, and the desk asks only if the difference matters.
"""

import re
from datetime import UTC, datetime, timedelta, tzinfo
from typing import Any, NamedTuple

from dateutil import parser

# Hours east of Greenwich. A name that several zones share has the least and the greatest.
_ZONES: dict[str, tuple[float, ...]] = {
    name: hours
    for names, hours in {
        "Z UT UTC GMT WET": (0,),
        "BST CET MEZ WEST WAT": (1,),
        "CEST MESZ EET SAST": (2,),
        "EEST MSK": (3,),
        "IST": (1, 5.5),
        "AWST HKT SGT": (8,),
        "JST KST": (9,),
        "ACST": (9.5,),
        "AEST": (10,),
        "ACDT": (10.5,),
        "AEDT": (11,),
        "NZST": (12,),
        "NZDT": (13,),
        "ADT BRT": (-3,),
        "AST EDT": (-4,),
        "EST CDT": (-5,),
        "CST MDT": (-6,),
        "MST PDT": (-7,),
        "PST AKDT": (-8,),
        "AKST": (-9,),
        "HST": (-10,),
        "ET": (-5, -4),
        "CT": (-6, -5),
        "MT": (-7, -6),
        "PT": (-8, -7),
    }.items()
    for name in names.split()
}
_ANY_ZONE = (-12, 14)
# In English, German, French, Italian, Spanish and Dutch.
_MONTHS: list[Any] = [
    tuple(names.split())
    for names in (
        "jan january januar janv janvier gen gennaio ene enero januari",
        "feb february februar févr février febbraio febrero februari",
        "mar march mär märz mars marzo mrt maart",
        "apr april avr avril aprile abr abril",
        "may mai mag maggio mayo mei",
        "jun june juni juin giu giugno junio",
        "jul july juli juil juillet lug luglio julio",
        "aug august août ago agosto augustus",
        "sep sept september septembre set settembre septiembre",
        "oct october okt oktober octobre ott ottobre octubre",
        "nov november novembre noviembre",
        "dec december dez dezember déc décembre dic dicembre diciembre",
    )
]
_FILLERS = ("(", ")", "um", "uhr", "à", "de", "om", "alle", "ore")
_UNITS = {"min": timedelta(minutes=1), "h": timedelta(hours=1), "day": timedelta(days=1)}
_AGO = re.compile(r"(?i)\(?\b(\d{1,3}|an?) ?(min|h|day)[a-z]* ago\)?")
_TODAY = re.compile(r"(?i)\b(?:(yesterday)|today|just now)\b")
_WEEKDAY = re.compile(r"^[^\W\d][\w-]*[., ]+(?=\d\d?(?:\.? (?:de )?[^\W\d]{3}|[./-]\d))")
_SPELT_OUT = re.compile(r"\(?((?:[A-Z][a-z]+ ){1,3})Time\)?$")
# dateutil takes GMT+1 for an hour behind Greenwich, as POSIX does. No mail program means that.
_OFFSET = re.compile(r"\(?(?:GMT|UTC) ?([+-][\d:]+)\)?")
_NAMED_OFFSET = re.compile(r"( [+-]\d{4}) \([^()]*\)$")
_LATELY = timedelta(weeks=3)


class Span(NamedTuple):
    earliest: datetime
    latest: datetime


class _Words(parser.parserinfo):
    JUMP, MONTHS = [*parser.parserinfo.JUMP, *_FILLERS], _MONTHS


_PARSER = parser.parser(_Words())


def span_of(text: str, now: datetime, zone: tzinfo | None = None) -> Span | None:
    """What a date could mean, read `now`: None if it is no date. It is in `zone`, or this device's.

    Of two readings, one in the last three weeks is taken: the other is a month or more away.
    """
    ago, readings = _time_ago(text, now), _readings(_AGO.sub("", text), now, zone)
    if ago and not re.search(r"\d{4}", text):
        fitting = [s for s in readings if s.earliest <= ago.latest and ago.earliest <= s.latest]
        return _hull(fitting or [ago, *readings])
    recent = [span for span in readings if now - _LATELY <= span.earliest <= now + _UNITS["day"]]
    past = [span for span in readings if span.earliest <= now]
    return _hull(recent or past or readings)


def moment_of(text: str) -> datetime | None:
    """The one moment that a typed date and time can mean, in GMT unless it names a zone."""
    readings = _readings(text, datetime.now(UTC), UTC) if re.search(r"\d{4}", text) else []
    span = _hull(readings)
    return span.latest if span and span.earliest == span.latest else None


def _hull(spans: list[Span]) -> Span | None:
    return Span(min(s.earliest for s in spans), max(s.latest for s in spans)) if spans else None


def _time_ago(text: str, now: datetime) -> Span | None:
    if not (found := _AGO.search(text)):
        return None
    unit, count = _UNITS[found[2].lower()], int(found[1]) if found[1].isdigit() else 1
    return Span(now - (count + 1) * unit, min(now, now - (count - 1) * unit))


def _readings(text: str, now: datetime, zone: tzinfo | None) -> list[Span]:
    """With the day first and with the month first, unless its layout settles which."""
    today = now.astimezone(zone).replace(tzinfo=None, hour=0, minute=0, second=0, microsecond=0)
    if named := _TODAY.search(text):
        text = f"{today - timedelta(days=bool(named[1])):%d %b %Y} {_TODAY.sub('', text)}"
    text = _OFFSET.sub(r" \1", _WEEKDAY.sub("", " ".join(text.split())))
    text = _NAMED_OFFSET.sub(r"\1", text)
    text = _SPELT_OUT.sub(lambda name: "".join(w[0] for w in name[1].split()) + "T", text)
    orders = [bool(re.match(r"\d\d?\.\d", text))]
    if re.search(r"(?<![\d/-])\d\d?[/-]\d\d?(?![\d:])", text) and not orders[0]:
        orders.append(True)
    try:
        return [_span(text, today, zone, is_day_first) for is_day_first in orders]
    except (ValueError, ArithmeticError, OSError):
        return []


def _span(text: str, today: datetime, zone: tzinfo | None, is_day_first: bool) -> Span:
    def bound(default: datetime, side: int) -> datetime:
        def offset(name: str | None, seconds: int | None) -> int | tzinfo | None:
            if seconds is None and name:
                return int(3600 * _ZONES.get(name, _ANY_ZONE)[side])
            return zone if seconds is None else seconds

        return _PARSER.parse(text, default=default, dayfirst=is_day_first, tzinfos=offset)

    first = bound(today, -1)
    has_clock = re.search(r"(?i)\d:\d\d|\d ?[ap]\.?m\b", text)
    last = bound(today if has_clock else today.replace(hour=23, minute=59), 0)
    # A day with no year, or a weekday alone, is the last one that has been.
    if first.date() > today.date():
        other = bound(today - timedelta(weeks=52), -1)
        is_weekday = first - other == timedelta(weeks=52)
        back = timedelta(weeks=1) if is_weekday else first - other
        first, last = first - back, last - back
    return Span(first.astimezone(UTC), last.astimezone(UTC))
