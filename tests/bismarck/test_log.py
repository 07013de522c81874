import json
from pathlib import Path

import pytest

from airsim import BadInput, Edition, Referee
from airsim.bismarck import log
from airsim.bismarck.aircraft import Side
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.result import Download, Printout

NAME = "bismarck.log.campaign"
SAMPLES = Path(__file__).parents[1] / "samples"


@pytest.fixture
def device():
    return {f"kept.{NAME}": (SAMPLES / "kept" / f"{NAME}.json").read_text()}


def upload(screen, device, content):
    return storage.worked(screen, device, "file", upload_event([Upload("log.json", content)]))


def test_a_kept_log_reopens(book, device):
    screen = storage.opened(book.demo(NAME), Edition(), device)
    facts = screen.run.result.facts
    # Two sunk and two Damaged, less a heavy and a medium.
    assert (facts["mission"], facts["net"], facts["sunk"]) == (4, 12 - 5, ["F1", "D2"])
    assert len(facts["flying"]) == 9
    assert storage.worked(screen, device, "entries", "<").run.result.facts["mission"] == 3


def test_it_downloads_prints_and_opens_elsewhere(book, device):
    screen = storage.worked(
        storage.opened(book.demo(NAME), Edition(), device), device, "page", "file"
    )
    views = {type(view): view for view in screen.run.result.details}
    assert "D3, D4" in views[Printout].document
    fresh = storage.opened(book.demo(NAME), Edition(), {})
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        content = views[Download].content.replace("\n", "\r\n").encode(encoding)
        assert upload(fresh, {}, content).run.result.facts == screen.run.result.facts


def test_the_first_file_format_still_opens(book):
    fresh = storage.opened(book.demo(NAME), Edition(), {})
    facts = upload(fresh, {}, (SAMPLES / "bismarck-log-1.json").read_bytes()).run.result.facts
    assert (facts["mission"], facts["net"]) == (2, 1)


@pytest.mark.parametrize(
    ("content", "why"),
    [
        (log.to_file(["end-mission"])[:30], "cut short"),
        ("[]", "not a Bismarck Sea"),
        (json.dumps({"kind": "bismarck.log", "format": 2}), "newer"),
        (log.to_file(["end-mission", "damage F9 1"]), "Entry 2"),
        (log.to_file(["end-mission"] * 501), "room for 500"),
        (" " * 100_001, "100 kB"),
    ],
    ids=range(6),
)
def test_a_bad_file_says_why_and_loses_nothing(book, device, content, why):
    before = dict(device)
    screen = upload(storage.opened(book.demo(NAME), Edition(), device), device, content.encode())
    assert screen.error.startswith("log.json: ")
    assert why in screen.error
    assert device == before


@pytest.mark.parametrize(
    ("entries", "why"),
    [
        ("torpedo F1", "not an entry"),
        ("damage F1 0", "whole number"),
        ("ship F1 sunk;damage F1 1", "sunk already"),
        ("target b-17f-1 F1;target b-17f-1 F2", "may not switch"),
        ("card clouds-over-target blue", "Mission 1 has no Clouds"),
        ("late a6m3;late a6m2", "A6M3 element is the late one already"),
        ("late p-38g", "no element"),
        ("end-mission;late ki-43", "Nobody is late in mission 2"),
        ("beaufighters low", "No Beaufighters"),
        ("card late-arrival red;card late-arrival blue", "already"),
        ("aircraft b-17e-1 damaged;end-mission;target b-17e-1 F1", "no aircraft in this mission"),
        (";".join(["end-mission"] * 5), "campaign is over"),
    ],
)
def test_a_wrong_entry_is_refused(entries, why):
    with pytest.raises(BadInput, match=why):
        log.read_log(Referee(), entries.split(";"))


@pytest.mark.parametrize(("border", "escorts"), [("red", 0), ("blue", 2), ("white", 2)])
def test_a_red_card_for_missed_escort_takes_the_pair_out(border, escorts):
    campaign = log.read_log(Referee(), [f"card missed-escort {border}"]).campaign
    assert len(campaign.fighters(Side.ALLIES)) == escorts


@pytest.mark.parametrize(("border", "delay"), [("red", 3), ("blue", 2), ("white", 1)])
@pytest.mark.parametrize("order", [1, -1])
def test_only_the_picked_element_is_late(border, delay, order):
    entries = ["late a6m3", f"card late-arrival {border}"][::order]
    fighters = log.read_log(Referee(), entries).campaign.fighters(Side.JAPANESE)
    assert {plane.name: plane.enters for plane in fighters} == {
        "A6M2 Leader": 1,
        "A6M3 Leader": delay + 1,
        "A6M3 Wingman": delay + 1,
    }


def test_the_late_element_and_the_beaufighters_altitude_are_printed(book):
    entries = "late a6m3;end-mission;end-mission;beaufighters medium;beaufighters very-low"
    result = book.demo(NAME).run(Edition(), {"page": "file", "entries": entries}).result
    (printed,) = (view.document for view in result.details if isinstance(view, Printout))
    assert "The late element. A6M3." in printed
    assert "The Beaufighters fly at Very Low." in printed


def test_a_tap_picks_the_ship_to_mark(book, device):
    screen = storage.opened(book.demo(NAME), Edition(), device)
    assert storage.worked(screen, device, "tap", "37,-26").run.inputs["ship"] == "F2"


@pytest.mark.parametrize("page", ["mission", "targets", "ships", "losses"])
@pytest.mark.parametrize("entries", ["damage F2 1", "end-mission;end-mission"])
def test_every_button_makes_an_entry(book, page, entries):
    given = {"page": page, "entries": entries}
    screen = storage.opened(book.demo(NAME), Edition(), {}, given)
    for field in screen.fields(Zone.BELOW):
        for option in (option for option in field.options if not option.barred):
            assert not screen.after(field.name, option.value).error, option.label
