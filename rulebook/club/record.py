"""An evening as a versioned file, so that it outlasts the server."""

import json
from datetime import datetime
from pathlib import Path

from airsim import BadInput, Edition
from airsim.formats.envelope import Format
from rulebook.club.evening import Evening
from rulebook.club.rounds import round_of
from rulebook.files import write_whole
from rulebook.kit.guide import Guide
from rulebook.tools.lessons import stored

MOST_BYTES = 5_000_000

_START_AGAIN = "Add --new to set it aside and start a new evening."
FORMAT = Format("saved evening", MOST_BYTES)


def write(file: Path, evening: Evening) -> None:
    record = {
        "format": FORMAT.version,
        "lesson": stored.to_data(evening.lesson),
        "edition": evening.edition.data,
        "code": evening.code,
        "secret": evening.secret,
        "seats": dict(evening.seats),
        "removed": dict(evening.removed),
        "host": evening.host,
        "place": evening.place,
        "rounds": [each.data for each in evening.rounds],
    }
    file.parent.mkdir(mode=0o700, parents=True, exist_ok=True)  # It holds the teacher's secret.
    write_whole(file, json.dumps(record, indent=1) + "\n")


def read(file: Path, guide: Guide) -> Evening:
    try:
        return _evening(file, guide)
    except BadInput as error:
        raise BadInput(f"{file} cannot be resumed. {error} {_START_AGAIN}") from None
    except (ValueError, LookupError, TypeError, AttributeError, OverflowError):
        raise BadInput(f"{file} is damaged. {_START_AGAIN}") from None


def set_aside(file: Path) -> Path:
    """Keep an old evening under the time at which it was last written."""
    stamp = f"{datetime.fromtimestamp(file.stat().st_mtime):%Y-%m-%d-%H%M%S-%f}"
    return file.replace(file.with_stem(f"{file.stem}-{stamp}"))


def _evening(file: Path, guide: Guide) -> Evening:
    with file.open("rb") as opened:
        record = FORMAT.read(opened.read(MOST_BYTES + 1))
    lesson = stored.from_data(record["lesson"])
    edition = Edition.from_data(record["edition"]) if record["edition"] else Edition()
    steps = zip(lesson.steps, record["rounds"], strict=True)
    rounds = tuple(round_of(step, guide, edition, data) for step, data in steps)
    code, secret = str(record["code"]), str(record["secret"])
    if not (code and secret):
        raise BadInput("It has lost its code or its secret.")
    seats = {token: str(nickname) for token, nickname in record["seats"].items()}
    removed = {nickname: str(token) for nickname, token in record.get("removed", {}).items()}
    evening = Evening(lesson, edition, rounds, code, secret, seats, removed=removed)
    return evening.on_network(str(record.get("host", ""))).at(int(record["place"]))
