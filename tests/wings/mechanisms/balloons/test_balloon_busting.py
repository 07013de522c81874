"""Scenario 8: the booklet's pages 23 and 24."""

import math
from itertools import product

import pytest

from airsim import Edition, Point, Referee
from airsim.frozen import replace
from airsim.wings import Table, scenario
from airsim.wings.basics.aircraft import Power
from airsim.wings.game.real_table import TableGame
from airsim.wings.mechanisms.balloons import defence
from airsim.wings.mechanisms.balloons.balloon import BalloonState
from airsim.wings.mechanisms.balloons.defence import Corner, GunType
from airsim.wings.setup.pieces import PieceKind
from rulebook.kit.views import plain
from rulebook.tools.wings.table_code import from_code
from tests.wings.checks import RULER, assert_in_formation, assert_on_table_and_apart, house, vp

SCENARIO = scenario("balloon-busting")
TABLE = Table(90, 135)


@pytest.mark.parametrize(
    ("period", "guns", "attacker"),
    list(product(["late", "early", "rockets"], [False, True], Power)),
)
def test_every_set_up_is_legal(period, guns, attacker):
    for seed in range(5):
        laid = SCENARIO.set_up(Referee(seed=seed), period=period, guns=guns, attacker=attacker)
        (balloon,), planes = laid.layout.all(PieceKind.BALLOON), laid.layout.all(PieceKind.PLANE)
        cards = laid.layout.all(PieceKind.GUN)
        assert (*balloon.peg, balloon.pose.heading) == (45, 90, 180)
        assert [plane.peg.y <= RULER / 2 for plane in planes] == [True, True]
        assert (len(cards), [late.turn for late in laid.waiting]) == (
            (4, [3]) if guns else (0, [3, 3])
        )
        assert_in_formation(planes)
        assert_on_table_and_apart([*planes, *cards, balloon], depth=135)


@pytest.mark.parametrize(
    ("period", "attacker", "leader", "wingman"),
    [
        ("late", "German", "Albatros D.Va (incendiaries)", "Albatros D.Va (incendiaries)"),
        ("early", "Allied", "Sopwith Camel", "Sopwith Camel"),
        ("rockets", "Allied", "Nieuport 16 (rockets)", "Sopwith Camel"),
        ("rockets", "German", "Albatros D.Va", "Albatros D.Va"),
    ],
)
def test_the_period_gives_the_weapons(referee, period, attacker, leader, wingman):
    flyers = SCENARIO.set_up(referee, period=period, attacker=attacker).forces[0].flyers
    assert [flyer.described for flyer in flyers] == [leader, wingman]


@pytest.mark.parametrize("corners", list(product(Corner, repeat=2)))
def test_defenders_enter_within_half_a_ruler_of_their_corner(referee, corners):
    planes = defence.enter(referee, TABLE, corners)
    for plane, corner in zip(planes, corners, strict=True):
        # He faces south, so his left hand is to the east.
        assert math.dist(plane.peg, (90 if corner == "left" else 0, 135)) <= RULER / 2
    assert_on_table_and_apart(planes, depth=135)


def test_the_guns_follow_the_table_and_the_allies_have_no_onions():
    archie, onion, machine_gun = GunType
    german, allied = (
        defence.roll_guns(Referee(dice="2 3 5"), power) for power in (Power.GERMAN, Power.ALLIED)
    )
    assert german == (onion, archie, onion, machine_gun)
    assert allied == (archie, archie, archie, machine_gun)


def test_a_gun_is_turned_up_only_by_firing(referee, scout):
    guns = [defence.hide_gun(referee, TABLE, gun, Point(45, 60), 1) for gun in GunType]
    guns, shots = defence.fire_at(referee, guns, scout(45, 32))
    assert [gun.seen.model for gun in guns] == ["face down", "flaming onion", "face down"]
    assert [shot.cards for shot in shots] == [1]
    assert not any("machine" in line.rule for line in referee.why)


def test_no_card_is_always_the_onion():
    layouts = [SCENARIO.set_up(Referee(seed=seed), guns=True).layout for seed in range(20)]
    for n in range(4):
        assert len({layout.all(PieceKind.GUN)[n].model for layout in layouts}) == 3


def test_the_players_view_and_link_are_the_same_whatever_the_secrets(book):
    def players(**secrets):
        inputs = {"guns": "true", "view": "players", **secrets}
        return book.demo("wings.balloon-busting.setup").run(Edition(), inputs)

    one, other = players(corners="left", dice="1 1 1"), players(corners="right", dice="5 3 6")
    assert plain.run_data(one) == plain.run_data(other)
    assert one.result.share == other.result.share
    assert one.result.drawings[0].as_data() == other.result.drawings[0].as_data()
    shown = from_code(one.result.share["code"]).layout.pieces
    assert [piece.name for piece in shown] == ["Balloon", "A1", "A2"]


@pytest.mark.parametrize(
    ("state", "points", "flames", "usual", "as_printed"),
    [
        (BalloonState.EXPLODED, 3, 1, (3, 0), (3, 2)),
        (BalloonState.DEFLATED, 28, 0, (3, 0), (3, 2)),
        (BalloonState.LANDED, 20, 1, (2, 0), (2, 0)),
        (BalloonState.LANDED, 15, 0, (1, 0), (1, 0)),
        (BalloonState.LANDED, 14, 0, (0, 0), (0, 0)),
        (BalloonState.ALOFT, 27, 2, (0, 2), (0, 2)),
    ],
)
def test_vp_for_the_balloon(referee, balloon, state, points, flames, usual, as_printed):
    ended = replace(balloon, state=state, points=points, flames=flames)
    printed = house("balloon-busting.defender-vp", as_printed="yes")
    games = (SCENARIO.at_table(each).after("A1: home", "A2: home") for each in (referee, printed))
    scores = (TableGame(game.umpire, game.sky.with_part(ended)).score() for game in games)
    assert [(score.attacker, score.defender) for score in scores] == [usual, as_printed]


def test_only_an_attacker_by_his_own_edge_leaves_free():
    exits = "A1: home; A2: away; D1: home; D2: away"
    assert vp("balloon-busting", f"Balloon: ends landed safely; {exits}") == (2, 1)


def test_the_game_runs_its_twelve_turns_even_after_the_kill(referee):
    def is_over(game):
        return bool(SCENARIO.rules.ending(game.umpire, game.sky))

    start, undefended = SCENARIO.at_table(referee), ("D1: down", "D2: down")
    wreck = start.after("Balloon: hit explosion")
    assert is_over(wreck.after(*undefended))
    assert not is_over(start.after(*undefended))
    assert [is_over(wreck.after(*["turn"] * turns)) for turns in (0, 11, 12)] == [
        False,
        False,
        True,
    ]
