"""The scenarios that a device keeps."""

from pathlib import Path

import pytest

from airsim import BadInput
from airsim.wings.scenarios import loader
from rulebook.kit.keeping import backup
from rulebook.tools.club_scenarios import SHELF
from rulebook.tools.club_scenarios.shelf import MOST_SCENARIOS, KeptScenario, Shelf
from tests.club_scenarios.pages import SHEDS, SIMPLE, Page

SAMPLE = Path(__file__).parents[1] / "samples" / "club-scenarios-1.json"


def test_the_frozen_sample_opens():
    page = Page(device={SHELF: SAMPLE.read_text("utf-8")})
    assert page.result("list").facts["kept"] == ["quince-hill", "the-zeppelin-sheds"]
    assert page.result("story").facts["title"] == "The Zeppelin sheds"


def test_a_removal_can_be_taken_back():
    page = Page(SIMPLE, SHEDS)
    page.press("list", "Remove it")
    assert page.result("story").facts["title"] == "Quince Hill"
    page.press("list", "Take back “Remove it”")
    assert page.result("story").facts["title"] == "The Zeppelin sheds"


def test_a_file_of_the_same_title_replaces_one_and_that_can_be_taken_back():
    page = Page(SHEDS, SHEDS.replace("hydrogen", "helium"))
    assert len(page.result("list").facts["kept"]) == 1
    assert "helium" in page.shown("story").text
    page.press("list", "Take back opening a file")
    assert "hydrogen" in page.shown("story").text


def test_a_double_tap_removes_only_one():
    page = Page(SIMPLE, SHEDS)
    for _ in range(2):
        page.work("list", "action", "+remove the-zeppelin-sheds")
    assert page.result("list").facts["kept"] == ["quince-hill"]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_opens_however_it_was_saved(encoding):
    text = SHEDS.replace("Catch the", "Près du château, catch the").replace("\n", "\r\n")
    assert "Près du château" in Page(text.encode(encoding)).shown("story").text


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (SHEDS.replace("DH4", "Spitfire"), "ours.yaml: line 9"),
        (SHEDS + "options: {dice: {label: Loaded dice}}", "option called dice"),
        ("#" * 60_000, "too big"),
    ],
    ids=["a mistake", "an option's name", "size"],
)
def test_a_bad_file_changes_nothing(text, cause):
    page = Page(SIMPLE)
    before = dict(page.device)
    assert cause in page.open_file(text).error
    assert page.device == before


def test_a_full_shelf_refuses_another_but_takes_a_new_version():
    full = Shelf(tuple(KeptScenario(str(n), str(n), "") for n in range(MOST_SCENARIOS - 1)))
    full = full.adding(loader.from_text(SIMPLE))
    assert full.adding(loader.from_text(SIMPLE + "turns: 9")).chosen.text.endswith("9")
    with pytest.raises(BadInput, match="no room"):
        full.adding(loader.from_text(SHEDS))


@pytest.mark.parametrize("stored", ['{"format": 2}', '{"format": 1, "scenarios": [3]}', '{"for'])
def test_a_list_that_cannot_be_read_stays_until_it_is_discarded(stored):
    page = Page(device={SHELF: stored})
    assert "stays on this device" in page.result("list").ruling
    assert "Choose a scenario" in page.result("story").ruling
    assert page.device == {SHELF: stored}
    page.press("list", "Discard it and start afresh")
    assert "No scenario" in page.result("list").ruling


def test_a_backup_counts_them_as_work():
    ours, theirs = (backup.Backup({SHELF: Page(text).device[SHELF]}) for text in (SIMPLE, SHEDS))
    assert ours.clashes(theirs) == [SHELF]
