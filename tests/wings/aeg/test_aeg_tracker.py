import pytest

from airsim import BadInput, Referee
from rulebook.tools.wings.aeg_tracker import tracker_result
from tests.wings.checks import reopened


def tracked(moves):
    return tracker_result(Referee(), moves.split(";"))


def test_a_kept_playsheet_reopens_with_the_turns_orders(book):
    result = reopened(book, "wings.aeg.playsheet").run.result
    assert result.facts == {
        "turn": 2,
        "damage": 14,
        "engine_hits": [1, 1],
        "smoke": [0, 2],
        "fire": [2, 0],
        "wounds": [1, 1, 1],
        "bombs": 2,
        "draws": ["A"],
        "duties": ["no card to the left", "at least one stall"],
        "down": False,
    }
    assert "Plan a stall" in result.ruling
    assert "Draw 1 card from damage deck A" in result.ruling


def test_a_wounded_pilot_calls_for_the_tank_card():
    assert "fuel tank" in tracked("wound pilot").ruling
    assert tracked("wound pilot;tank burns").facts["down"]


@pytest.mark.parametrize(
    ("moves", "message"),
    [
        ("engine middle", "not on the playsheet"),
        ("wound pilot;turn", "fuel tank first"),
        ("tank burns", "only when the pilot is wounded"),
        ("explosion;turn", "already down"),
        ("engine left;engine left;bomb", "no bombs"),
        ("wound nose;wound nose;bomb", "out of action"),
    ],
)
def test_a_move_that_cannot_be_is_refused(moves, message):
    with pytest.raises(BadInput, match=message):
        tracked(moves)
