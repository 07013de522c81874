"""The scorers and the train's tracker, as a reader works them and as a device keeps them."""

import pytest

from airsim import BadInput, Edition
from rulebook.kit import rolling
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from tests.wings.checks import reopened

BOMB = "A1: bomb Château"
TRACKER = "wings.train-busting.tracker"


def played(book, name, moves, **inputs):
    return book.demo(name).run(Edition(), {"events": moves, **inputs}).result


@pytest.mark.parametrize(
    ("name", "attacker", "defender"),
    [
        ("secret-conference", 3 + 2 + 1, 1 + 4 + 1 + 0 + 1),
        ("dawn-patrol", 2 + 1 + 1, 2 + 1),
        ("cloudy-patrol", 2, 1),
        ("photo-recon", 2 + 1 + 0, 2),
        ("artillery-spotting", 3 + 2, 2),
        ("long-recon", 2, 1),
        ("pick-up", 2, 2),
        ("train-busting", 2 + 2, 0),  # Once it is busted, every edge is free.
    ],
)
def test_a_kept_scoresheet_reopens(book, name, attacker, defender):
    facts = reopened(book, f"wings.{name}.scorer").run.result.facts
    assert facts == {"attacker_vp": attacker, "defender_vp": defender}


def test_leaving_a_train_that_is_only_delayed_is_not_free(book):
    facts = played(
        book, "wings.train-busting.scorer", "Train: hit 0 engine (locomotive);A1: home"
    ).facts
    assert facts == {"attacker_vp": 1, "defender_vp": 1}


@pytest.mark.parametrize(
    ("name", "moves", "message"),
    [
        ("wings.secret-conference.scorer", ";".join([BOMB] * 3), "no bombs"),
        ("wings.secret-conference.scorer", "A1: down;A1: home", "already gone"),
        ("wings.secret-conference.scorer", "A3: down", "no piece called “A3”"),
        ("wings.secret-conference.scorer", "D1: bomb Château", "D1 is not here to bomb"),
        (TRACKER, "phase;phase;phase;phase", "last phase"),
        (TRACKER, "Tender: hit 3", "no piece called “Tender”"),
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
        ("Train: hit 0 engine (locomotive);turn", "no", "back 6.75 cm"),
        ("Train: hit 0 engine (locomotive);turn;turn", "no", "Nothing slides"),
        ("Train: hit 0 engine (locomotive);turn;turn", "yes", "back 20.25 cm"),
    ],
)
def test_the_tracker_says_what_to_move(book, moves, as_printed, order):
    assert order in played(book, TRACKER, moves, as_printed=as_printed).ruling


def test_each_game_gets_dice_of_its_own_and_keeps_them(book, monkeypatch):
    seeds = iter([101, 202, 303])
    monkeypatch.setattr(rolling.secrets, "randbelow", lambda _: next(seeds))
    screen = Screen.open(book.demo("wings.secret-conference.scorer"), Edition())
    screen = screen.after("events", f"+{BOMB}").after("dice", "10").after("events", f"+{BOMB}")
    assert screen.run.changed == {"events": f"{BOMB};{BOMB}", "seed": "101", "dice": "10"}
    screen = screen.after("events", "<<").after("events", f"+{BOMB}")
    assert screen.run.changed == {"events": BOMB, "seed": "303"}


@pytest.mark.parametrize(("moves", "defender"), [("A1: home", 1), ("T1: attacked;A1: home", 0)])
def test_a_strafer_goes_home_free_only_after_an_attack(book, moves, defender):
    assert played(book, "wings.strafing.scorer", moves).facts["defender_vp"] == defender


@pytest.mark.parametrize(("as_printed", "defenders"), [("no", 4), ("yes", 2)])
@pytest.mark.parametrize("name", ["bombing-raid", "photo-recon", "long-recon", "pick-up"])
def test_extra_planes_go_unmatched_as_printed(book, name, as_printed, defenders):
    run = book.demo(f"wings.{name}.setup").run(Edition(), {"scouts": "2", "as_printed": as_printed})
    planes = [piece for piece in run.result.facts["pieces"] if piece["kind"] == "plane"]
    assert sum(plane["y"] > 135 / 2 for plane in planes) == defenders


def test_the_balloons_tracker_confirms_each_tap(book):
    ruling = played(book, "wings.balloons.tracker", "Balloon: hit 3;Balloon: hit 2 fire").ruling
    assert ruling == "Turn 1: 5 damage of 28, and 1 flame counter."


def test_smoke_is_marked_once_and_only_for_a_plane_that_is_leaving(book):
    screen = Screen.open(book.demo("wings.secret-conference.scorer"), Edition())
    row = next(f for f in screen.fields(Zone.BELOW) if f.label.startswith("Leaving with smoke"))
    marked = screen.after("events", smoke := row.options[0].value)
    assert (marked.error, marked.barred("events", smoke)) == ("", "A1 is marked already.")
