"""An evening outlasts its server."""

from pathlib import Path

import pytest

from airsim import BadInput, Edition
from rulebook.club import needs
from rulebook.club.room import FILE, Room, lesson_named
from rulebook.club.viewers import HallScreen
from rulebook.survey import shipped_guide

SAMPLES = Path(__file__).parents[1] / "samples"
FROZEN = (SAMPLES / "evening-1.json").read_text("utf-8")
GUIDE = shipped_guide()


@pytest.fixture
def folder(tmp_path):
    (tmp_path / FILE).write_text(FROZEN, "utf-8")
    return tmp_path


def test_the_frozen_evening_resumes(folder):
    evening = Room.open(folder, GUIDE).evening
    assert (evening.code, evening.place, evening.seats["b"]) == ("CDFH34", 3, "Bertie")
    assert evening.rounds[0].data["inputs"] == {"card": "stall"}
    assert needs.by_rule(evening) == {"wings.common.no-fire-or-smoke": ["Algy"]}


def test_a_removal_can_be_taken_back_after_a_restart(folder):
    room = Room.open(folder, GUIDE)
    room.change(room.evening.without("Algy"))
    evening = Room.open(folder, GUIDE).evening.with_back("Algy")
    assert (evening.seats["a"], evening.round.guesses["Algy"]) == ("Algy", "Yes")


def test_each_change_is_on_disk_before_anyone_is_told(folder):
    room, seen = Room.open(folder, GUIDE), []
    room.watchers.append(lambda: seen.append(Room.open(folder, GUIDE).evening.round.data))
    room.change(
        room.evening.at(1).after(HallScreen.TEACHER, "card", "left").after("Algy", "", "No")
    )
    assert seen == [
        {"inputs": {"card": "left"}, "revealed": False, "guesses": {"Algy": "No"}, "set_aside": {}}
    ]


@pytest.mark.parametrize(
    "asked",
    [
        {"is_new": True},
        {"lesson": lesson_named("who-wins", GUIDE)},
        {"edition": Edition.from_file(SAMPLES / "edition-1.yaml")},
    ],
)
def test_a_new_evening_keeps_the_old_one(folder, asked):
    assert Room.open(folder, GUIDE, **asked).evening.seats == {}
    assert [file.read_text("utf-8") for file in folder.glob("evening-*")] == [FROZEN]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        (FROZEN[:200], "cut short"),
        ("[]", "not a saved evening"),
        ('{"format": 2}', "newer Rulebook"),
    ],
    ids=["cut short", "a list", "newer"],
)
def test_a_file_that_cannot_be_resumed_is_left_alone(folder, text, message):
    (folder / FILE).write_text(text, "utf-8")
    with pytest.raises(BadInput, match=f"{message}.*--new"):
        Room.open(folder, GUIDE)
    assert (folder / FILE).read_text("utf-8") == text


def test_the_evening_goes_on_if_it_cannot_be_written(folder, evening):
    room = Room(evening, folder / FILE / FILE)
    room.change(evening.at(2))
    assert room.evening.place == 2
    assert "cannot be written" in room.trouble
