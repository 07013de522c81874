"""The tracker for a real plane."""

from pathlib import Path

import pytest

from airsim import BadInput, Edition, Illegal
from airsim.wings import Side
from airsim.wings.basics.condition import Duty, Loss
from airsim.wings.game.real_table import TableGame
from airsim.wings.setup.formation import Flyer
from rulebook.kit.keeping import storage
from rulebook.kit.screen import Screen

TRACKER = "wings.basics-special.tracker"
SAMPLE = Path(__file__).parents[2] / "samples" / "kept" / f"{TRACKER}.json"


@pytest.fixture
def camel(referee):
    def after(entries, **pilot):
        game = TableGame.from_planes(
            referee, [Flyer("A1", Side.ATTACKER, "Sopwith Camel", **pilot)]
        )
        events = (e if e in ("turn", "phase") else f"A1: {e}" for e in entries.split(";"))
        return game.after(*events).sky.plane("A1")

    return after


def shown(book, events):
    return book.demo(TRACKER).run(Edition(), {"events": events}).result


def test_a_fire_costs_a_card_and_the_straights_for_three_turns(book):
    events = ("Plane 1: hit 2 fire;turn" + ";Plane 1: burn 1;turn" * turns for turns in range(4))
    logs = [shown(book, each).facts for each in events]
    assert [log["draws"] for log in logs] == [["A"], ["A"], ["A"], []]
    assert [Duty.NO_STRAIGHT in log["duties"] for log in logs] == [True, True, True, False]
    assert logs[-1]["damage"] == 5


def test_the_fires_card_cannot_be_forgotten_or_drawn_twice(camel):
    for entries in ("turn", "phase", "burn 0;burn 0"):
        with pytest.raises(Illegal, match=r"fire|flames"):
            camel(f"hit 2 fire;turn;{entries}")


def test_smoke_stops_tailing_for_three_turns(book):
    logs = [shown(book, "Plane 1: hit 4 smoke" + ";turn" * turns) for turns in range(1, 5)]
    assert ["no tailing" in log.ruling for log in logs] == [True, True, True, False]


def test_a_rudder_hit_binds_one_turn_and_an_engine_hit_them_all(camel):
    hits = "hit 1 left rudder;hit 3 engine"
    assert camel(f"{hits};turn").duties == (Duty.NO_LEFT, Duty.STALL)
    assert camel(f"{hits};turn;turn").duties == (Duty.STALL,)
    assert camel(f"{hits};hit 2 engine").condition.loss is Loss.ENGINE


@pytest.mark.parametrize("passing", ["turn", "phase;turn", "phase;phase;turn"])
def test_a_jam_runs_its_course_whether_or_not_each_phase_is_logged(camel, passing):
    assert camel(f"jam front;{passing}").condition.pilot.jam == 1
    assert camel(f"jam front;{passing};phase;phase").condition.pilot.jam == 0
    assert camel(f"jam front;{passing};phase;phase", is_novice=True).condition.pilot.jam == 1


def test_a_jam_on_my_own_card_is_only_points(camel):
    condition = camel("hit 2 red jam").condition
    assert (condition.points, condition.pilot.jam) == (2, 0)


@pytest.mark.parametrize(
    ("entry", "cause"),
    [
        ("loop", "“loop” is not something that A1 can do"),
        ("hit", "not a damage card"),
        ("hit fire", "not a damage card"),
        ("jam rear", "no rear gun"),
        ("jam front;jam front", "already jammed"),
        ("phase;phase;phase;phase", "last phase"),
    ],
)
def test_a_bad_entry_is_refused_with_its_cause(camel, entry, cause):
    with pytest.raises(BadInput, match=cause):
        camel(entry)


def test_a_kept_record_reopens(book):
    screen = storage.opened(book.demo(TRACKER), Edition(), {f"kept.{TRACKER}": SAMPLE.read_text()})
    assert not screen.error
    assert screen.run.result.facts == {
        "turn": 2,
        "phase": 2,
        "damage": 2 + (1 + 1) + 5 + 3,
        # The wounded observer's jam is four cards long, and one has been flown since.
        "counters": {"flames": 2, "no left": 1, "rear jam": 3, "observer hit": 1},
        "duties": [Duty.NO_LEFT, Duty.NO_STRAIGHT],
        "draws": [],
        "lost": False,
    }


@pytest.mark.parametrize(
    ("entries", "ruling"),
    [
        ("hit 3 engine", "This turn: fly as usual. Next turn: at least one stall."),
        ("hit 2 fire;turn", "no tailing. Once you have planned, draw from damage deck A."),
        ("jam front;phase", "The front gun cannot fire."),
    ],
)
def test_the_tracker_says_what_is_owed(book, entries, ruling):
    assert book.demo(TRACKER).run(Edition(), {"entries": entries}).result.ruling.endswith(ruling)


def test_a_kept_flight_reopens_with_each_planes_own_damage_and_one_clock(book):
    device = {f"kept.{TRACKER}": SAMPLE.with_suffix(".flight.json").read_text()}
    screen = storage.opened(book.demo(TRACKER), Edition(), device)
    logs = [screen.after("number", number).run.result.facts for number in "1234"]
    assert [(log["turn"], log["damage"]) for log in logs] == [(2, 4), (2, 5), (2, 3), (2, 0)]
    # The novice's jam is four cards long, and two have been flown since.
    assert screen.run.result.facts["counters"] == {"engine": 1, "front jam": 2}


def test_one_planes_fire_holds_up_the_flight_but_its_loss_does_not(book):
    def after_a_turn(entries):
        screen = Screen.open(book.demo(TRACKER), Edition(), {"events": entries})
        return screen.after("events", "+turn")

    assert after_a_turn("Plane 2: hit 2 fire;turn").error.startswith(
        "First log the card that Plane 2"
    )
    assert after_a_turn("Plane 1: hit explosion").run.result.facts["turn"] == 2
