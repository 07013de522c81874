import time
from datetime import UTC, datetime

import pytest

from airsim.pbem.mail.dates import moment_of, span_of

NOW = datetime(2026, 3, 8, 21, tzinfo=UTC)  # A Sunday.


def span(text, now=NOW):
    found = span_of(text, now, UTC)
    return found and " to ".join(dict.fromkeys(f"{each:%y-%m-%d %H:%M}" for each in found))


@pytest.mark.parametrize(
    "text",
    [
        "Sat, 07 Mar 2026 20:05:00 +0100 (CET)",
        "Sat, 7 Mar 2026 11:05:00 -0800 (Pacific Standard Time)",
        "Saturday, March 7, 2026 7:05 PM",
        "7 March 2026 at 20:05:00 GMT+1",
        "07/03/2026 19:05",
        "3/7/26, 7:05\u202fPM",
        "07.03.2026, 19:05",
        "2026-03-07T19:05:00Z",
        "2026/03/07 19:05",
        "Sat 07/03/2026 19:05",
        "8 Mar 2026 08:05 NZDT",
        "March 7, 2026 2:05 PM Eastern Standard Time",
        "7 March 2026 20:05 (UTC+01:00)",
        "Samstag, 7. März 2026 um 19:05 Uhr",
        "samedi 7 mars 2026 à 19:05",
        "sábado, 7 de marzo de 2026 19:05",
        "Sat, Mar 7, 7:05 PM (1 day ago)",
        "Sat 7 Mar, 19:05 (26 hours ago)",
        "Yesterday at 19:05",
        "Sat 19:05",
    ],
)
def test_one_moment_in_many_hands(text):
    assert span(text) == "26-03-07 19:05"


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("2 hours ago", "26-03-08 18:00 to 26-03-08 20:00"),
        ("6:40 PM (2 hours ago)", "26-03-08 18:40"),
        ("7 March 2026", "26-03-07 00:00 to 26-03-07 23:59"),
        ("7 March 2026 12:00 IST", "26-03-07 06:30 to 26-03-07 11:00"),
        ("7 March 2026 12:00 XYZT", "26-03-06 22:00 to 26-03-08 00:00"),
        ("01/02/2025 12:00", "25-01-02 12:00 to 25-02-01 12:00"),
        ("Dec 30, 9:00 AM", "25-12-30 09:00"),
        ("Mon 9:00", "26-03-02 09:00"),
        ("", None),
        ("teatime", None),
        ("31 Feb 2026 10:00", None),
        ("9" * 90, None),
    ],
)
def test_a_vague_date_is_the_span_that_it_could_mean(text, meant):
    assert span(text) == meant


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its zone")
def test_a_time_with_no_zone_is_the_devices_and_gmt_is_gmt_in_summer_too():
    july = datetime(2026, 7, 5, 21, tzinfo=UTC)
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        hours = [span_of(f"5 July 2026 18:30 {zone}", july).latest.hour for zone in ("", "GMT")]
        typed = moment_of("2026-07-05 18:00")
    time.tzset()
    assert (hours, typed.hour) == ([17, 18], 18)


@pytest.mark.parametrize("text", ["8/3/2026 18:00", "2026-03-08", "Sunday 18:00", "soon"])
def test_a_deadline_must_be_one_moment(text):
    assert moment_of(text) is None
