from pathlib import Path

import pytest

from airsim import BadInput, Edition, Referee
from airsim.airwar.planes import Fate
from airsim.airwar.roster import read_roster
from rulebook.kit.keeping import storage

NAME = "airwar.aeroplanes.roster"
SAMPLE = Path(__file__).parents[1] / "samples" / "kept" / f"{NAME}.json"


def after(entries):
    return read_roster(Referee(), entries.split(";")).planes["camel-1"]


def test_a_stored_roster_reopens(book):
    screen = storage.opened(book.demo(NAME), Edition(), {f"kept.{NAME}": SAMPLE.read_text()})
    assert not screen.error
    assert screen.run.result.facts == {
        "turn": 2,
        "kills": {"British": 1, "German": 1},
        "planes": [
            "Camel A: speed 4, 6 DP left.",
            "Camel B: crashed.",
            "Camel C: left the table.",
            "Dr.1 A: speed 10, 3 DP left, 3 over Max, crippled, wounded, last turn of fuel.",
            "Dr.1 B: engine failed.",
            "Dr.1 C: left the table.",
        ],
    }


def test_a_box_of_ammunition_covers_a_whole_turn():
    assert after("camel-1 fire;camel-1 fire;turn;Camel-1  FIRE").ammunition == 4


def test_a_plane_that_is_down_can_still_mark_its_last_burst():
    assert after("camel-1 damage 6;camel-1 fire").ammunition == 5


def test_a_stall_with_dry_tanks_is_the_end():
    assert after("camel-1 fuel-leak 1;turn;turn;camel-1 speed 3").fate is Fate.OUT_OF_FUEL


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ("turn;banana", "Entry 2.*Give a plane"),
        ("camel-9 fire", "no plane called"),
        ("camel-1 fier", "Did you mean fire"),
        ("camel-1 damage", "from 1 to 99"),
        ("camel-1 fuel-leak 7", "from 1 to 6"),
        ("camel-1 gun 2", "Nothing should follow"),
        ("camel-1 recover", "not stalled"),
        ("camel-1 home;camel-1 speed 5", "out of the game"),
    ],
)
def test_a_bad_entry_is_named(entries, message):
    with pytest.raises(BadInput, match=message):
        after(entries)
