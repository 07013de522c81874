"""The scorers and the train's tracker, as a reader works them and as a device keeps them."""

import pytest

from airsim import BadInput, Edition
from tests.wings.checks import reopened

TRACKER = "wings.train-busting.tracker"


def played(book, name, moves, **inputs):
    return book.demo(name).run(Edition(), {"moves": moves, **inputs}).result


@pytest.mark.parametrize(
    ("name", "attacker", "defender"),
    [
        ("secret-conference", 3 + 2 + 1, 1 + 4 + 1 + 0 + 1),
        ("dawn-patrol", 2 + 1 + 1, 2 + 1),
        ("cloudy-patrol", 2, 1),
        ("photo-recon", 2 + 1 + 0, 2),
        ("artillery-spotting", 3 + 2, 2),
        ("long-recon", 2, 2 + 1),
        ("pick-up", 2, 2),
        ("train-busting", 2 + 2, 0 + 1),
    ],
)
def test_a_kept_scoresheet_reopens(book, name, attacker, defender):
    facts = reopened(book, f"wings.{name}.scorer").run.result.facts
    assert facts == {"attacker_vp": attacker, "defender_vp": defender}


def test_leaving_a_train_that_is_only_delayed_is_not_free(book):
    facts = played(book, "wings.train-busting.scorer", "halted;A1 done").facts
    assert facts == {"attacker_vp": 1, "defender_vp": 1}


@pytest.mark.parametrize(
    ("name", "moves", "message"),
    [
        ("wings.secret-conference.scorer", "bomb;bomb;bomb", "too often"),
        ("wings.secret-conference.scorer", "A1 down;A1 home", "“A1 home” does not fit"),
        ("wings.secret-conference.scorer", "A3 down", "“A3 down” does not fit"),
        ("wings.secret-conference.scorer", "D1 laden", "no fate for D1"),
        (TRACKER, "phase;phase;phase;phase", "does not fit"),
        (TRACKER, "tender 3", "“tender 3” does not fit"),
    ],
)
def test_a_move_that_cannot_be_is_refused(book, name, moves, message):
    with pytest.raises(BadInput, match=message):
        played(book, name, moves)


def test_a_kept_train_reopens_and_slides_by_what_it_ran(book):
    result = reopened(book, TRACKER).run.result
    assert "back 13.5 cm" in result.ruling
    assert result.facts == {
        "turn": 3,
        "phase": 0,
        "damage": 7,
        "state": "halted",
        "travelled": 5 * 6.75,
        "offset": 0,
    }


@pytest.mark.parametrize(
    ("moves", "as_printed", "order"),
    [
        ("phase", "no", "Move the train 6.75 cm. Its troops may fire."),
        ("turn", "no", "back 20.25 cm"),
        ("locomotive 0 engine;turn", "no", "back 6.75 cm"),
        ("locomotive 0 engine;turn;turn", "no", "Nothing slides"),
        ("locomotive 0 engine;turn;turn", "yes", "back 20.25 cm"),
    ],
)
def test_the_tracker_says_what_to_move(book, moves, as_printed, order):
    assert order in played(book, TRACKER, moves, as_printed=as_printed).ruling
