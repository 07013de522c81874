"""What a reader's device keeps, and the files that they choose."""

import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput, Edition, Referee
from airsim.bismarck import log
from rulebook.book import read_chapter
from rulebook.kit.actions import Files, Upload, upload_event
from rulebook.kit.drills.progress import Progress, Record
from rulebook.kit.keeping import storage, wipes
from rulebook.kit.result import Download
from rulebook.notebook import Moves, Result, demo
from tests.input.readers import SAMPLES
from tests.input.trying import TEXTS, as_files, or_refused, seeded, spoilt

BOOK = Edition()
KEPT = [file.read_text("utf-8") for file in sorted(SAMPLES.glob("kept/*"))]
NOTEBOOK = json.dumps(
    {
        "cells": [
            {"cell_type": "markdown", "metadata": {}, "source": ["# Raid\n", "By night."]},
            {
                "cell_type": "code",
                "metadata": {"tags": ["a"]},
                "source": "rule('wings.basics.arc')",
            },
        ]
    }
)
SCOUTS, KEY = "wings.common.scout-forces", "kept.test.flight"
SMALL, LARGE = (BOOK.changed({SCOUTS: {"most": most}}) for most in ("2", "6"))


@demo("test.flight", kept=True, scouts=Moves())
def flight(referee, scouts):
    if len(scouts) > referee.rule(SCOUTS).count("most"):
        raise BadInput("That is too many scouts.")
    return Result(ruling=" ".join(scouts))


def flown(edition, names):
    device = {}
    return storage.worked(storage.opened(flight, edition, device), device, "scouts", names), device


@pytest.mark.parametrize("is_reopened", [False, True])
@pytest.mark.parametrize(("before", "after"), [(BOOK, SMALL), (LARGE, BOOK)])
def test_a_tracker_that_new_rules_forbid_goes_on_under_its_own(before, after, is_reopened):
    names = "a;b;c;d;e" if before is LARGE else "a;b;c"
    screen, device = flown(before, names)
    screen = storage.opened(flight, after, device) if is_reopened else screen
    screen = storage.caught_up(screen, after, device)
    assert "keeps the rules that it had. That is too many scouts." in screen.error
    storage.worked(screen, device, "scouts", "+z")
    screen = storage.opened(flight, after, device)
    assert screen.run.inputs["scouts"] == f"{names};z"
    screen = storage.caught_up(storage.worked(screen, device, "scouts", "<<"), after, device)
    assert (screen.run.edition, screen.error) == (after, "")


def test_the_frozen_record_with_its_own_rules_opens():
    device = {KEY: (SAMPLES / "kept-rules-1.json").read_text()}
    assert storage.opened(flight, BOOK, device).run.result.ruling == "a b c d e"


@pytest.mark.parametrize(
    "record", ['{"format": 1, "inp', '{"format": 9}', '{"format": 1, "inputs": {"wind": "3"}}']
)
def test_a_record_that_cannot_be_opened_stays_until_it_is_discarded(record):
    screen = storage.opened(flight, BOOK, device := {KEY: record})
    screen = storage.worked(screen, device, "scouts", "+a")
    assert screen.error
    assert device == {KEY: record}
    assert [v.content for v in screen.run.result.details if isinstance(v, Download)] == [record]
    screen = storage.worked(screen, device, "action", "+discard")
    assert wipes.of(device, flight.name)[0].texts == {KEY: record}
    storage.worked(screen, device, "scouts", "+a")
    assert storage.opened(flight, BOOK, device).run.result.ruling == "a"


def test_a_record_that_would_not_open_does_once_the_rules_allow_it():
    device = {KEY: '{"format": 1, "inputs": {"scouts": "a;b;c;d;e"}}'}
    screen = storage.opened(flight, BOOK, device)
    assert storage.caught_up(screen, LARGE, device).run.result.ruling == "a b c d e"


@seeded(120)
@given(st.sampled_from(KEPT), st.data())
def test_any_kept_record_gives_a_screen_and_is_left_as_it_is(book, sample, data):
    name, text = (
        json.loads(sample)["demo"],
        data.draw(spoilt(sample) | spoilt(sample, is_json=True)),
    )
    screen = storage.opened(book.demo(name), BOOK, device := {f"kept.{name}": text})
    assert screen.run.result.ruling or screen.run.result.prompt
    assert device == {f"kept.{name}": text}


@seeded(30)
@given(st.dictionaries(st.text(), st.builds(Record, *[st.integers(0, 999)] * 2, st.booleans())))
def test_progress_comes_through_its_file_unchanged(rules):
    assert Progress.from_text(str(Progress(rules)).encode("utf-16")) == Progress(rules)


@seeded(60)
@given(as_files(spoilt((SAMPLES / "progress-1.json").read_text(), is_json=True)))
def test_any_progress_can_be_kept_or_is_refused(content):
    with or_refused():
        progress = Progress.from_text(content).after(["wings.basics.arc"], is_right=False)
        assert "wings.basics.arc" in Progress.from_text(str(progress)).due


@seeded(60)
@given(as_files(spoilt((SAMPLES / "bismarck-log-1.json").read_text(), is_json=True)))
def test_any_campaign_log_can_be_downloaded_again_or_is_refused(content):
    with or_refused():
        entries = log.from_file(Referee(), content)
        assert log.from_file(Referee(), log.to_file(entries).encode()) == entries


@seeded(60)
@given(spoilt(upload_event([Upload("a.txt", b"Algy")]), is_json=True) | TEXTS)
def test_any_upload_gives_files_or_is_refused(event):
    with or_refused():
        files = Files().read(event, BOOK)
        assert Files().read(upload_event(files), BOOK) == files


def test_an_upload_is_measured_whatever_size_it_claims():
    with pytest.raises(BadInput, match="the limit is 5 MB"):
        Files().read(json.dumps([["a.txt", "AAAA" * 1_700_000, 1]]), BOOK)


@seeded(80)
@given(as_files(spoilt(NOTEBOOK, is_json=True)))
def test_any_notebook_can_be_listed_or_is_refused(tmp_path, content):
    (file := tmp_path / "raid.ipynb").write_bytes(content)
    with or_refused():
        chapter = read_chapter(file.name, file)
        assert all(text.encode() for text in (chapter.title or "Raid", *chapter.rule_ids) if text)
