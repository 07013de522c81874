import json

import pytest
from hypothesis import given

from rulebook.jupyter.device import Folder
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.drills.progress import Progress
from rulebook.kit.keeping import backup, wipes
from rulebook.kit.result import Download
from tests.input.readers import SAMPLES
from tests.input.trying import as_files, seeded, spoilt
from tests.kit.test_slips import Tab, tally

SAMPLE = (SAMPLES / "backup-1.json").read_text("utf-8")
PAGE, TALLY = "backup.everything", "kept.test.tally"


def restored(book, device, content=SAMPLE):
    file = Upload("backup.json", content.encode() if isinstance(content, str) else content)
    return Tab(book.demo(PAGE), device).send(("files", upload_event([file])))


def made(book, device):
    details = Tab(book.demo(PAGE), device).press("Make a backup").screen.run.result.details
    return next(view.content for view in details if isinstance(view, Download))


def work_on(device):
    return {name: text for name, text in device.items() if text and name != wipes.PREFIX + PAGE}


def test_the_frozen_backup_restores_whole(book):
    page = restored(book, device := {})
    assert page.screen.run.result.ruling == "The backup is restored."
    assert work_on(device) == json.loads(SAMPLE)["backup"]
    assert Tab(tally, device).inputs["moves"] == "hit;hit;miss"


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_everything_moves_from_a_browser_to_jupyter(book, tmp_path, encoding):
    Tab(tally, device := {}).press("Hit", "Start again", "Miss").send(("note", "Château ✈"))
    Tab(book.demo("wings.dawn-patrol.play"), device).press("Start the game")
    restored(
        book, folder := Folder(tmp_path), made(book, device | {"address": "x"}).encode(encoding)
    )
    assert work_on(folder) == device


def test_a_backup_holds_what_was_done_after_its_page_was_opened(book):
    Tab(tally, device := {}).press("Hit")
    page = Tab(book.demo(PAGE), device)
    Tab(tally, device).press("Miss")
    assert "hit;miss" in page.press("Make a backup").screen.run.result.details[0].content


@pytest.mark.parametrize(
    ("choice", "moves"), [("Use the backup’s", "hit;hit;miss"), ("Keep this device’s", "miss")]
)
def test_a_clash_is_put_to_the_reader_and_all_else_is_kept(book, choice, moves):
    device = {"kept.club.raid": "ours", "progress": str(Progress().after(["a.b"], is_right=False))}
    Tab(tally, device).press("Miss")
    before = dict(device)
    page = restored(book, device)
    assert (page.screen.run.result.facts["clashes"], device) == ([TALLY], before)
    page.press(choice)
    assert Tab(tally, device).inputs["moves"] == moves
    assert device["kept.club.raid"] == "ours"
    assert "house-rules" in device
    theirs = json.loads(json.loads(SAMPLE)["backup"]["progress"])["progress"]
    assert set(json.loads(device["progress"])["progress"]) == {"a.b", *theirs}
    page.reloaded().press("Take back")
    assert work_on(device) == before


@pytest.mark.parametrize(
    ("content", "message"),
    [
        (SAMPLE[:300], "cut short"),
        ('{"format": 2, "backup": {}}', "newer Rulebook"),
        ((SAMPLES / "progress-1.json").read_text(), "not a backup"),
        ('{"format": 1, "backup": {"../outside": "x"}}', "damaged, at “../outside”"),
        ('{"format": 1, "backup": {"progress": 3}}', "damaged, at “progress”"),
        (json.dumps({"format": 1, "backup": dict.fromkeys(range(2001), "x")}), "2,000 items"),
    ],
    ids=range(6),
)
def test_a_bad_backup_is_refused_and_changes_nothing(book, content, message):
    assert message in restored(book, device := {"progress": "ours"}, content).screen.error
    assert device == {"progress": "ours"}


def test_a_backup_may_be_larger_than_other_files_up_to_its_own_limit(book):
    page = restored(book, device := {}, made(book, {TALLY: "x" * 6_000_000}))
    assert len(device[TALLY]) == 6_000_000
    too_big = json.dumps([["backup.json", "", backup.MOST_BYTES + 1]])
    assert "the limit is 20 MB" in page.send(("files", too_big)).screen.error


@seeded(40)
@given(as_files(spoilt(SAMPLE, is_json=True)))
def test_no_file_replaces_work_unasked(book, content):
    restored(book, device := {TALLY: "ours"}, content)
    assert device[TALLY] == "ours"
