"""Planning and flying. A Camel's straight is its 4.75 cm arrow and a 6.75 cm base: 11.5 cm."""

import pytest

from airsim import BadInput, Illegal
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Loss
from tests.wings.game.staging import STRAIGHTS, chase, condition_of, fly, flyer, heard, staged


def apart(**options):
    return staged(flyer("A1", 15, 10), flyer("D1", 75, 80, 180), **options)


def test_nobody_moves_until_all_have_planned_and_then_all_do():
    session = apart().act("A1", STRAIGHTS)
    assert session.deciding == ("D1",)
    assert session.state.plane("A1").piece.peg == (15, 10)
    session = session.act("D1", STRAIGHTS)
    pegs = [[plane.piece.pose.y for plane in session.frame(n).view.planes] for n in (1, 2, 3)]
    assert pegs == [[21.5, 68.5], [33, 57], [44.5, 45.5]]
    assert session.captions[1:] == tuple(f"Turn 1, phase {n}" for n in (1, 2, 3))


def test_a_plan_is_its_owners_secret():
    session = apart().act("A1", "left, right, stall")
    theirs = session.view("D1").plane("A1")
    assert (theirs.has_planned, theirs.own) == (True, None)
    assert session.view("A1").own("A1").plan == ("left", "right", "stall")
    assert "A1 plans left, right and stall." in heard(session, "A1")
    assert "plans" not in heard(session, "D1") + heard(session)


@pytest.mark.parametrize(
    "typed",
    ["Straight, HARD RIGHT, left", "straight hard-right left", " straight;hard_right;left,"],
)
def test_a_plan_may_be_typed_as_people_do(typed):
    assert [*apart().act("a1", typed).moves()][-1].action == "straight, hard-right, left"


@pytest.mark.parametrize(
    ("plan", "rule"),
    [
        ("stall, stall, left", "steep"),
        ("left, Immelmann, straight", "immelmann"),
        ("climb, left, left", "altitude"),
        ("hard-left, left, left", "decks"),
        ("left, left", "turn"),
    ],
)
def test_an_illegal_plan_is_refused_with_its_rule(plan, rule):
    with pytest.raises(Illegal) as refusal:
        apart().act("A1", plan)
    assert refusal.value.rule == f"wings.basics.{rule}"


def test_a_page_sees_why_a_card_is_barred_across_turns_and_where_the_others_lead():
    session = fly(apart(), A1="straight, straight, Immelmann")
    first = session.prompt("A1").choices.after([])
    assert first.open == ("straight",)
    by_card = {choice.text: choice for choice in first.choices}
    assert by_card["left"].barred.rule == "wings.basics.immelmann"
    assert by_card["straight"].pose.y == session.state.plane("A1").piece.pose.y - 11.5
    assert session.prompt("A1").choices.after(["straight"] * 3) is None


def test_a_plane_that_leaves_has_fled():
    outcome = fly(staged(flyer("A1", 15, 10), flyer("D1", 75, 80))).state.outcome
    assert (outcome.winner, outcome.reason) == ("attacker", "The defender has no planes left.")
    assert [(item.points, item.rule) for item in outcome.score] == [(1, "wings.victory.fled")]


def test_the_turn_limit_ends_the_game_and_is_marked():
    session = fly(apart(turns=1))
    outcome = session.state.outcome
    assert (outcome.winner, outcome.is_turn_limit, outcome.turns) == (None, True, 1)
    with pytest.raises(BadInput, match="over"):
        session.act("A1", STRAIGHTS)


def test_heights_change_and_the_ground_kills():
    planes = flyer("A1", 15, 10, level=2), flyer("D1", 75, 80, 180, level=1)
    session = fly(staged(*planes), A1="climb, straight, dive", D1="straight, straight, dive")
    heights = [session.frame(n).view.plane("A1").height for n in (1, 3)]
    assert heights == [Height(2, 1), Height(1)]
    assert condition_of(session, "D1").loss is Loss.CRASHED
    assert session.state.outcome.points("attacker") == 2


@pytest.mark.parametrize(("is_on", "points"), [(True, 2), (False, 0)])
def test_collisions_are_a_switch(is_on, points):
    planes = flyer("A1", 45, 10), flyer("A2", 10.5, 44.5, 90), flyer("D1", 80, 80, 180)
    session = fly(staged(*planes, collisions=is_on), "2, 0")
    assert condition_of(session, "A1").points == points


def test_a_tailer_sees_one_card_and_may_reorder_his_own():
    session = fly(chase(tailing=True), A1="straight, left, right", D1="left, stall, right")
    assert session.view("A1").own("A1").peek == ("left",)
    assert "stall" not in heard(session, "A1") + session.prompt("A1").text
    assert "will start" not in heard(session)
    assert not session.can_undo()
    with pytest.raises(BadInput):
        session.act("A1", "left, left, right")
    session = session.act("A1", "left, straight, right")
    assert session.frame(1).view.plane("A1").flown == ("left",)


def test_without_the_switch_nobody_tails():
    assert fly(chase(), "0, 0, 0").state.turn == 2
