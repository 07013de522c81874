"""A stale page never writes over newer work, and whatever wipes work can be taken back."""

import json

import pytest

from airsim import Edition
from rulebook.jupyter.device import Folder
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Look, Zone
from rulebook.kit.keeping import storage, wipes
from rulebook.notebook import Button, Buttons, Moves, Result, Text, demo
from tests.input.readers import SAMPLES

BOOK = Edition()
TRACKERS = [file for file in sorted(SAMPLES.glob("kept/*.json")) if "desk" not in file.name]


@demo("test.tally", kept=True, note=Text(), moves=Moves(rolls_afresh=True))
def tally(referee, note, moves):
    buttons = Buttons("", Button("Hit", "hit"), Button("Miss", "miss"))
    return Result(buttons, ruling=" ".join(moves), facts={"die": referee.pick(range(99), "luck")})


class Tab:
    def __init__(self, demo, device):
        self.device, self.screen = device, storage.opened(demo, BOOK, device)

    def buttons(self, *zones):
        rows = [f for zone in zones or Zone for f in self.screen.fields(zone)]
        return {
            o.label: (f.name, o.value) for f in rows if f.look is Look.BUTTONS for o in f.options
        }

    def send(self, *events):
        self.screen = storage.answered(self.screen, BOOK, self.device, events)
        return self

    def press(self, *labels):
        for label in labels:
            self.send(next(e for name, e in self.buttons().items() if name.startswith(label)))
        return self

    def reloaded(self):
        return Tab(self.screen.run.demo, self.device)

    @property
    def inputs(self):
        return self.screen.run.inputs


@pytest.fixture(params=["storage", "folder"])
def device(request, tmp_path):
    return {} if request.param == "storage" else Folder(tmp_path)


@pytest.mark.parametrize("label", ["Miss", "Undo", "Start again", "Roll again"])
def test_a_stale_tab_catches_up_and_writes_nothing(device, label):
    first = Tab(tally, device).press("Hit")
    first.reloaded().press("Hit", "Hit")
    newer = dict(device)
    assert first.press(label).screen.error == storage.OVERTAKEN
    assert dict(device) == newer
    assert first.press("Miss").screen.run.result.ruling == "hit hit hit miss"


def test_taps_that_were_queued_behind_a_stale_one_are_not_used_either():
    first = Tab(tally, {})
    first.reloaded().press("Hit")
    assert first.send(("moves", "+miss"), ("moves", "+miss")).inputs["moves"] == "hit"


def test_what_is_typed_in_a_stale_tab_joins_the_newer_work_but_does_not_replace_it():
    first, second = (Tab(tally, device) for device in [{}] * 2)
    second.press("Hit")
    assert first.send(("note", "Algy")).screen.run.result.ruling == "hit"
    assert second.send(("note", "Ginger")).inputs["note"] == "Algy"


@pytest.mark.parametrize("label", ["Start again", "Roll again"])
def test_a_wipe_can_be_taken_back_after_a_reload(device, label):
    tab = Tab(tally, device).press("Hit", "Miss")
    before = tab.inputs
    assert tab.press(label).inputs != before
    tab = tab.reloaded().press(f"Take back “{label}”")
    assert tab.inputs == tab.reloaded().inputs == before
    assert not wipes.of(device, tally.name)


def test_going_back_sets_aside_the_work_done_since():
    tab = Tab(tally, {}).press("Hit", "Hit", "Start again", "Miss")
    assert list(tab.buttons(Zone.BELOW)) == ["Hit", "Miss", "Undo", "Start again", "Roll again"]
    assert tab.press("Before “Start again”").inputs["moves"] == "hit;hit"
    assert tab.press("Take back going back").inputs["moves"] == "miss"


def test_ordinary_work_and_idle_rolls_set_nothing_aside():
    tab = Tab(tally, {}).press("Roll again", "Hit", "Miss", "Undo").send(("note", "Algy"))
    assert list(tab.device) == ["kept.test.tally"]


def test_only_the_last_few_wipes_are_kept():
    tab = Tab(tally, {}).press("Hit", *["Roll again"] * 9)
    assert len(wipes.of(tab.device, tally.name)) == wipes.MOST_WIPES


@pytest.mark.parametrize("sample", TRACKERS, ids=lambda file: file.stem)
def test_start_again_can_be_taken_back_in_every_tracker(book, sample):
    name = json.loads(text := sample.read_text("utf-8"))["demo"]
    tab = Tab(book.demo(name), {f"kept.{name}": text})
    before = tab.inputs
    assert tab.press("Start again").reloaded().press("Take back").inputs == before


def test_a_game_given_up_with_a_double_tap_comes_back(book):
    tab = Tab(book.demo("wings.dawn-patrol.play"), {}).press("Start the game", "Save or restart")
    game, give_up = tab.inputs["save"], tab.buttons()["Give up this game"]
    assert not tab.send(give_up, give_up).inputs["save"]
    assert next(iter(tab.buttons(Zone.TOP))).startswith("Take back")  # Not under the map.
    assert tab.reloaded().press("Take back “Give up").inputs["save"] == game


@pytest.mark.parametrize(
    ("name", "control", "file", "held"),
    [
        ("pbem.desk.umpire", "campaign_file", "campaign-1.json", "save"),
        ("bismarck.log.campaign", "file", "bismarck-log-1.json", "entries"),
    ],
)
def test_opening_a_file_over_other_work_can_be_taken_back(book, name, control, file, held):
    tab = Tab(book.demo(name), {f"kept.{name}": (SAMPLES / f"kept/{name}.json").read_text("utf-8")})
    before = tab.press(*["Undo"] * (held == "entries")).inputs[held]
    tab.send((control, upload_event([Upload(file, (SAMPLES / file).read_bytes())])))
    assert tab.inputs[held] != before
    assert tab.reloaded().press("Take back opening a file").inputs[held] == before


@pytest.mark.parametrize(
    ("name", "shelf"), [("house-rules.sheet", "house-rules"), ("progress.record", "progress")]
)
def test_starting_afresh_on_a_shelf_can_be_taken_back(book, name, shelf):
    text = (SAMPLES / f"{shelf}-1.json").read_text("utf-8")
    tab = Tab(book.demo(name), {shelf: text}).press("Start afresh")
    assert not tab.device[shelf]
    assert tab.reloaded().press("Take back").device[shelf] == text


@pytest.mark.parametrize("in_one_row", [False, True])
def test_a_button_that_is_used_up_keeps_its_place_and_is_barred(in_one_row):
    @demo("test.exits", kept=True, moves=Moves())
    def exits(referee, moves):
        flying = [Button(plane, plane) for plane in ("A1", "A2", "A3") if plane not in moves]
        return Result(*([Buttons("", *flying)] if in_one_row else (Buttons("", b) for b in flying)))

    tab = Tab(exits, {}).press("A2", "A2")
    assert (list(tab.buttons())[:3], tab.inputs["moves"]) == (["A1", "A2", "A3"], "A2")
    assert "Undo takes it back" in tab.screen.error
    assert list(tab.press("A3").buttons())[:3] == ["A1", "A3", "Undo"]


def test_the_frozen_record_of_wipes_opens():
    device = {"wiped.test.tally": (SAMPLES / "wiped-1.json").read_text("utf-8")}
    assert Tab(tally, device).press("Before “Start again”").inputs["moves"] == "hit;hit;miss"


@pytest.mark.parametrize("texts", [3, {"../outside": "x"}, {"progress": 3}])
def test_a_damaged_record_of_wipes_offers_nothing(texts):
    wipe = {"cause": "it", "when": "then", "texts": texts, "left": ""}
    device = {"wiped.test.tally": json.dumps({"format": 1, "wipes": [wipe]})}
    assert not Tab(tally, device).screen.added
