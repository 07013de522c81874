"""Shooting and damage, with the cards typed in."""

from collections import Counter

import pytest

from airsim import BadInput, Illegal
from airsim.game.match import Match
from airsim.simulate import played_out
from airsim.wings.basics.condition import Loss
from airsim.wings.basics.crew import Crewman
from tests.wings.game.staging import STRAIGHTS, chase, condition_of, fly, flyer, heard, staged


def test_long_range_deals_one_card_a_phase_and_short_range_two():
    assert len(condition_of(fly(chase(), "0, 0, 0"), "D1").hits) == 3
    assert len(condition_of(fly(chase(gap=10), "0,0,0,0,0,0"), "D1").hits) == 6


def test_points_and_hidden_damage_are_the_owners_secret():
    session = fly(chase(), "3 engine, 1 left rudder, 3 crew")
    quiet = fly(chase(), "0, 0, 0")
    assert condition_of(session, "D1").points == 7
    assert session.view("A1") == quiet.view("A1")
    assert session.lines("A1") == quiet.lines("A1")
    assert (session.dice("A1"), len(session.dice("D1"))) == ((), 3)
    assert [bool(session.dice(viewer)[0].options) for viewer in ("D1", "umpire")] == [False, True]
    assert "making 7 of 15" in heard(session, "D1")


def test_damage_binds_the_next_plan():
    session = fly(chase(), "3 engine, 1 left rudder, 2 fire")
    for plan, rule in (
        ("right, right, right", "engine"),
        ("left, stall, right", "rudder"),
        ("straight, stall, right", "fire"),
    ):
        with pytest.raises(Illegal) as refusal:
            session.act("D1", plan)
        assert refusal.value.rule == f"wings.basics.{rule}"
    assert "at least one stall" in session.prompt("D1").text
    assert session.view("A1").plane("D1").damage.fire == 3


def test_flames_draw_a_card_before_the_first_move():
    burning = staged(flyer("A1", 10, 10), flyer("D1", 60, 40, fire=1, points=11))
    session = fly(burning, "4", D1="left, right, left")
    assert condition_of(session, "D1").loss is Loss.SHOT_DOWN
    assert session.state.plane("D1").piece.peg == (60, 40)


def test_a_jam_silences_the_shooter_for_three_cards():
    session = fly(fly(chase(), "0 red jam"), "0, 0")
    fired = [bool(session.frame(n).view.attacks) for n in range(1, 7)]
    assert fired == [True, False, False, False, True, True]


def test_fire_is_simultaneous():
    duel = staged(flyer("A1", 45, 20, points=14), flyer("D1", 45, 60, 180, points=14))
    outcome = fly(duel, "1, 1").state.outcome
    assert (outcome.winner, outcome.points("attacker"), outcome.points("defender")) == (None, 2, 2)


@pytest.mark.parametrize(("aim", "points"), [(False, 1 + 1 + 0), (True, 1 + 2 + 0)])
def test_aim_is_a_switch(aim, points):
    assert condition_of(fly(chase(aim=aim), "1, 1, 0"), "D1").points == points


def test_the_explosion_card_is_a_switch():
    assert condition_of(fly(chase(), "explosion"), "D1").loss is Loss.EXPLODED
    halved = fly(chase(explosions="half damage"), "explosion, 0, 0")
    assert condition_of(halved, "D1").points == 8
    with pytest.raises(BadInput, match="no card left"):
        fly(chase(explosions="removed"), "explosion")


def test_a_card_that_a_plane_holds_cannot_be_drawn_again():
    with pytest.raises(BadInput, match="no card left"):
        fly(chase(), "2 fire, 2 fire")


def test_a_deck_never_deals_more_copies_than_it_has(referee):
    rows = referee.edition.rule("wings.basics.damage-decks").tables["A"].rows
    copies = Counter({row.name: row.count("copies") for row in rows})
    for seed in range(5):
        match = Match("wings.dawn-patrol", {"explosions": "removed"}, seed=seed)
        for step in played_out(match, {"attacker": "bot", "defender": "bot"}):
            held = Counter(str(hit.card) for p in step.state.flying for hit in p.condition.hits)
            assert held <= copies


@pytest.mark.parametrize(("blind_spot", "cards"), [(False, 2), (True, 0)])
def test_a_two_seater_fires_astern_unless_its_tail_is_in_the_way(blind_spot, cards):
    session = fly(chase("DH4", gap=10, blind_spot=blind_spot), "0,0,0,0")
    assert session.frame(1).view.plane("A1").damage.cards == cards


def test_a_disabled_gunner_holds_his_fire_and_nobody_is_told_why():
    session = fly(chase("DH4", condition={"observer": Crewman(wounds=2)}), "0, 0, 0")
    assert not condition_of(session, "A1").hits
    assert "cannot fire" in heard(session, "D1")
    assert "wound" not in heard(session, "A1")


def test_a_gun_with_two_targets_is_asked_and_may_hold():
    session = fly(staged(flyer("A1", 45, 5), flyer("D1", 40, 20), flyer("D2", 50, 20)))
    assert session.prompt("A1").choices.open == ("D1", "D2", "hold")
    assert (len(session.view("A1").offers), session.view("D1").offers) == (2, ())
    assert not session.can_undo()
    session = session.act("A1", "d2", "4").act("A1", "hold")
    assert [condition_of(session, name).points for name in ("D1", "D2")] == [0, 4]


def test_players_may_ask_to_be_asked_about_every_shot():
    session = chase(ask_to_fire=True).act("A1", STRAIGHTS).act("D1", STRAIGHTS)
    assert session.prompt("A1").choices.open == ("D1", "hold")
