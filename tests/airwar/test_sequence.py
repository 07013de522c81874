from fractions import Fraction
from itertools import permutations, product

import pytest

from airsim import Illegal, Pose, Referee, odds
from airsim.airwar import initiative, manoeuvres, tailing, turns
from airsim.airwar.aircraft import Agility
from airsim.airwar.planes import Card
from airsim.airwar.turns import TurnStage
from tests.airwar.scenes import camel, switched, triplane


def order(referee, *planes):
    return [plane.name for plane in initiative.order_of_movement(referee, planes)]


def test_only_the_first_phase_has_a_throttle():
    first, second = (turns.open_phase(Referee(), 1, phase) for phase in (1, 2))
    assert first == (TurnStage.THROTTLE, *second)
    assert list(dict.fromkeys(stage.segment for stage in second)) == [
        "Prep",
        "Move",
        "Fire",
        "Speed",
    ]


@pytest.mark.parametrize(("speed", "number"), [(5, 0), (6, 1), (12, 1), (13, 0)])
def test_the_speed_penalty(speed, number):
    assert initiative.roll_initiative(Referee(dice="1"), camel(speed=speed)) == number


@pytest.mark.parametrize(
    ("his", "ours", "chance"), [(10, 11, "7/12"), (5, 11, "13/18"), (10, 13, "5/12"), (9, 9, "1/2")]
)
def test_the_chance_that_the_triplane_moves_first(his, ours, chance):
    chances = odds(Referee(), order_of, camel(speed=ours), triplane(speed=his))
    assert chances["the Dr.1"] == Fraction(chance)


def order_of(referee, *planes):
    return order(referee, *planes)[0]


@pytest.mark.parametrize(
    ("ours", "his"),
    [
        ({"agility": Agility.LOW, "damage": 2, "speed": 10}, {"speed": 9}),
        ({"damage": 2, "speed": 10}, {"agility": Agility.HIGH}),
        ({"speed": 10, "damage": 1}, {"damage": 2}),
    ],
)
def test_ties_go_by_speed_then_agility_then_damage(ours, his):
    referee = Referee(dice="3 3")
    assert order_of(referee, camel(**ours), triplane(**his)) == "the Dr.1"
    assert len(referee.dice.throws) == 2


def test_a_roll_off_is_repeated_only_among_those_still_level():
    planes = [camel(name=name) for name in "ABC"]
    referee = Referee(dice="3 3 3  5 2 5  4 4  6 1")
    assert order(referee, *planes) == ["B", "C", "A"]
    assert len(referee.dice.throws) == 10


@pytest.mark.parametrize(
    ("bearing", "distance", "heading", "may"),
    [
        (0, 12, 0, True),
        (0, 12.1, 0, False),
        (15, 8, 0, True),
        (-16, 8, 0, False),
        (0, 8, 89, True),
        (0, 8, 90, False),
        (0, 8, 180, False),
    ],
)
def test_the_tailing_position(bearing, distance, heading, may):
    quarry = triplane(*Pose(0, 0, bearing).offset(distance), heading)
    assert tailing.may_tail(Referee(), camel(), quarry) is may


def test_the_other_reading_doubles_the_wedge():
    referee = switched("sequence.tailing-position.each_side")
    quarries = (triplane(*Pose(0, 0, bearing).offset(8)) for bearing in (30, 31))
    assert [tailing.may_tail(referee, camel(), quarry) for quarry in quarries] == [True, False]


def test_a_stalled_plane_tails_nobody():
    assert not tailing.may_tail(Referee(), camel(is_stalled=True), triplane(0, 5))


@pytest.mark.parametrize(
    ("tails", "expected"),
    [
        ({"A": "C"}, "BCAD"),
        ({"D": "A"}, "ADBC"),
        ({"A": "B", "B": "D"}, "CDBA"),
        ({"D": "B", "A": "B"}, "BADC"),
        ({"C": "stalled"}, "CABD"),
        ({"A": "B", "B": "C", "C": "D", "D": "A"}, "ADCB"),
    ],
)
def test_tailers_move_straight_after_their_quarry(tails, expected):
    assert "".join(tailing.order_with_tailers(Referee(), "ABCD", tails)) == expected


def test_any_tangle_of_tails_moves_everybody_once():
    everybody = set(permutations("ABCD"))
    for quarries in product(["", *"ABCD"], repeat=4):
        tails = {a: b for a, b in zip("ABCD", quarries, strict=True) if b and a != b}
        assert tailing.order_with_tailers(Referee(), "ABCD", tails) in everybody


def test_a_tailer_copies_and_then_flies_a_break_6_times_in_25():
    def follows(referee):
        card = tailing.copy_card(referee, camel(), Card.NONE, Card.BREAK_LEFT)
        return card.is_break and manoeuvres.try_card(referee, camel(), card).passed

    assert odds(Referee(), follows).chance() == Fraction(6, 25)


@pytest.mark.parametrize(
    ("face", "skill", "theirs", "flies"),
    [
        (7, 0, Card.SIDESLIP, Card.SIDESLIP),
        (6, 0, Card.SIDESLIP, Card.JINK),
        (6, 1, Card.SIDESLIP, Card.SIDESLIP),
        (0, 0, Card.DUMMY, Card.NONE),
    ],
)
def test_copying_a_card(face, skill, theirs, flies):
    assert tailing.copy_card(Referee(dice=[face]), camel(skill=skill), Card.JINK, theirs) is flies


def test_a_tailer_cannot_copy_what_he_may_not_fly():
    frail = camel(is_normal_only=True)
    assert not tailing.may_copy(Referee(), frail, Card.NONE, Card.BARREL_ROLL)
    with pytest.raises(Illegal, match="frail"):
        tailing.copy_card(Referee(), frail, Card.NONE, Card.BARREL_ROLL)
