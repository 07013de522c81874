from pathlib import Path

import pytest

from airsim import Edition
from rulebook.kit.actions import LARGEST_UPLOAD, Change, Files, Held, Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.notebook import Button, Buttons, Moves, Note, Result, Rows, Text, demo
from rulebook.site import form

EDITION = Edition()
SAMPLE = Path(__file__).parents[1] / "samples" / "kept-1.json"


@demo("test.tally", kept=True, moves=Moves(most=4))
def tally(referee, moves):
    buttons = Buttons("", Button("Hit", "hit"), Button("Jam", "jam", barred="It is jammed."))
    return Result(buttons, ruling=f"{moves.count('hit')} of {len(moves)}")


@demo("test.echo", name=Text(), held=Held(), files=Files())
def echo(referee, name, held, files):
    if files:
        return Change(held=files[0].content.decode())
    return Result(Note(name), Rows(name, [name], [[name]]), ruling=name or held)


def worked(device, *events):
    screen = storage.opened(tally, EDITION, device)
    for event in events:
        screen = storage.worked(screen, device, "moves", event)
    return screen


def test_a_tracker_is_kept_and_can_undo():
    device = {}
    worked(device, "+hit", "+miss", "+hit", "<")
    assert worked(device).run.result.ruling == "1 of 2"


def test_the_frozen_record_opens():
    assert worked({"kept.test.tally": SAMPLE.read_text()}).run.result.ruling == "2 of 3"


@pytest.mark.parametrize(
    ("stored", "message"), [('{"format": 1, "inp', "cut short"), ('{"format": 9}', "newer")]
)
def test_a_record_that_cannot_be_opened_is_named_and_left_as_it_is(stored, message):
    device = {"kept.test.tally": stored}
    assert message in worked(device).error
    assert device == {"kept.test.tally": stored}


def test_a_refused_move_says_why_and_changes_nothing():
    for events, message in [(["+jam"], "It is jammed."), (["+hit"] * 4, "room for 4")]:
        screen = worked({}, "+miss", *events)
        assert message in screen.error
        assert screen.run.result.ruling == f"{len(events) - 1} of {len(events)}"


def test_a_readers_text_stays_text():
    screen = Screen(echo.run(EDITION)).after("name", '"><b>Biggles & Co')
    page = report.ruling(screen) + report.details(screen) + form.fields(screen.fields(Zone.TOP))
    assert "<b>" not in page
    assert 'value="&quot;&gt;&lt;b&gt;Biggles &amp; Co"' in page


def test_an_upload_is_used_once_and_has_a_limit():
    screen = Screen(echo.run(EDITION)).after("files", upload_event([Upload("a.txt", b"Algy")]))
    assert screen.run.changed == {"held": "Algy"}
    assert "too big" in screen.after("files", f'[["a", "", {LARGEST_UPLOAD + 1}]]').error
