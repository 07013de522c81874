from dataclasses import astuple

import pytest

from airsim import Illegal, Pose
from airsim.frozen import replace
from airsim.wings import Side
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.crew import Crewman
from airsim.wings.game.units import Post, Presence
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.balloons.incendiaries import flaming_onion
from airsim.wings.mechanisms.balloons.rockets import Rockets
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import PieceKind
from tests.wings.game.sorties import Sortie, points

# The balloon is at (45, 90). Three straights from here end in long range of it.
RUN_IN = (45, 35)


def balloon_in(sky):
    return sky.named(Balloon, "Balloon")


def busting(start=RUN_IN, **options):
    return Sortie("balloon-busting", **options).only(A1=start, D1=(0, 0))


def with_balloon(game, **fields):
    game.sky = game.sky.with_part(replace(balloon_in(game.sky), **fields))
    return game


def with_gun(game, model, x, y, **arms):
    piece = pieces.Piece(PieceKind.GUN, "G1", Pose(x, y), 6, 4, Side.DEFENDER, model)
    arms = arms or {"archie": Archie(piece)}
    game.sky = replace(game.sky, posts=(Post(piece, Side.DEFENDER, **arms),))
    return game


def test_the_defenders_come_on_at_their_secret_corners_for_turn_three():
    game = Sortie("balloon-busting").act("left and right").plan()
    assert "corner" not in game.heard("attacker") + repr(astuple(game.view("attacker")))
    assert game.sky.plane("D1").status is Presence.WAITING
    left, right = game.plan().until().sky.flying[-2:]
    assert game.sky.turn == 3
    assert (left.piece.pose.x > 80, right.piece.pose.x < 10) == (True, True)


def test_the_guns_are_seen_only_as_backs_until_they_fire():
    game = Sortie("balloon-busting", guns=True, attacker="German").until("lay").act("45 20")
    assert [post.piece.model for post in game.view("attacker").posts] == [""] * 4
    game.sky = game.sky.with_post(
        replace(game.sky.posts[0], archie=Archie(game.sky.posts[0].piece))
    )
    game.plan().act("45 44").until()
    assert game.view("attacker").posts[0].piece.model
    assert "G1 fires, and is turned up" in game.heard()


@pytest.mark.parametrize(("period", "flames"), [("late", 1), ("early", 0)])
def test_only_incendiaries_turn_a_rudder_symbol_into_fire(period, flames):
    assert balloon_in(busting(period=period).plan("2 left rudder").sky).flames == flames


def test_a_burning_balloon_blows_up_and_catches_a_plane_close_by():
    game = with_balloon(busting((45, 84, 90)), flames=1, points=27).plan("1")
    assert balloon_in(game.sky).state == "blown up"
    assert len(game.sky.plane("A1").condition.hits) == 1
    assert not game.view().layout.all(PieceKind.BALLOON)
    assert not game.sky.outcome


def test_a_crew_symbol_kills_and_the_survivor_may_jump():
    game = busting().plan("5 crew").act("jump")
    assert (balloon_in(game.sky).observers, balloon_in(game.sky).jumped) == (0, 1)


def test_aim_counts_against_a_balloon():
    assert balloon_in(busting((45, 46), aim=True).plan("1, 1, 1").sky).points == 1 + 2 + 2


@pytest.mark.parametrize(("fields", "vp"), [({}, 0), ({"points": 15}, 1), ({"flames": 1}, 2)])
def test_the_winch_ends_the_game(fields, vp):
    game = with_balloon(busting((20, 20)), winch=1, **fields).plan("0")
    assert game.sky.outcome.points("attacker") == vp


def test_a_held_winch_takes_its_twelve_turns_from_when_it_starts():
    game = (
        Sortie("balloon-busting", hold_winch=True).until("winch").act("wait").plan().until("winch")
    )
    assert "turn 13" in game.prompt.text
    assert balloon_in(game.act("start").sky).winch == 12


@pytest.mark.parametrize(("last", "cards"), [("straight", 2), ("right", 0)])
def test_rockets_replace_the_guns_and_need_a_steady_card(last, cards):
    game = busting((45, 50), period="rockets", attacker="Allied")
    game.plan(A1=f"straight, straight, {last}").act("2")
    dealt = [card.deck for card in balloon_in(game.sky).cards]
    assert dealt.count("D") == cards
    assert game.sky.plane("A1").part(Rockets) == Rockets(0)
    assert "fires at" not in game.heard().split("fires 2 rockets")[1].split("flies")[0]


def test_a_pilot_with_two_wounds_fires_no_rockets():
    game = busting((45, 50), period="rockets", attacker="Allied").hurt("A1", pilot=Crewman(2))
    assert "rockets" not in game.plan().until().asked
    assert game.sky.plane("A1").part(Rockets) == Rockets(2)


def test_an_onion_sets_a_plane_alight_with_a_smoke_symbol(referee):
    game = with_gun(busting((20, 5)), "flaming onion", 20, 70, weapon=flaming_onion(referee))
    assert game.plan("4 smoke").sky.plane("A1").condition.fire == 3


def test_archie_may_not_fire_through_his_balloon_and_may_hit_it():
    game = with_gun(busting((20, 30)), "Archie", 45, 75).plan()
    with pytest.raises(Illegal, match="crosses a balloon"):
        game.act("45 105")
    assert [card.deck for card in balloon_in(game.act("45 80").sky).cards] == ["C"]


@pytest.mark.parametrize("options", [{}, {"period": "rockets"}, {"altitude": True}])
def test_the_bot_bursts_the_balloon(options):
    outcome = Sortie("balloon-busting", **options).unopposed()
    assert points(outcome, "balloon-busting.attacker-vp") == 3
