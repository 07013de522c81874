"""Heights, zoom cards, the mat and collisions."""

import pytest

from airsim import Edition, Illegal, Point, Pose, Referee, pbem, wings
from airsim.frozen import replace
from airsim.pbem import Ability, plots
from airsim.pbem.deployment import after_edge
from airsim.pbem.heights import collision, heights_along
from airsim.pbem.mail.messages import Mail
from airsim.pbem.orders.reading import orders_in
from airsim.pbem.plane_status import PlaneStatus
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card

CAMEL = aircraft(Referee(), "Camel")


def cards(text):
    return tuple(map(Card, text.split()))


def slip(flown="straight", level=6, **limits):
    return PlaneStatus(2, "Biggles", CAMEL, Height(level), cards(flown), **limits)


def refusal(slip, text):
    referee = Referee()
    (order,) = orders_in(referee, Mail(f"T2 Biggles {text}"))
    try:
        plots.check_plot(referee, slip.limits(referee), order.plot)
    except Illegal as error:
        return error.rule.rpartition(".")[2]
    return None


def plane(x, y, heading=0):
    return wings.plane(Referee(), wings.Side.ATTACKER, Pose(x, y, heading))


@pytest.mark.parametrize(
    ("flight", "end"),
    [
        ("dive", Height(2, 2)),
        ("straight Immelmann straight", Height(4)),
        ("stall Immelmann straight", Height(2, 2)),
        ("stall dive straight", Height(1, 2)),
        ("straight Immelmann Immelmann straight", Height(3, 2)),
    ],
)
def test_heights_from_three_and_two_counters(flight, end):
    assert heights_along(Referee(), CAMEL, Height(3, 2), cards(flight))[-1] == end


def test_a_loop_split_between_turns_gains_nothing():
    assert pbem.height_after(Referee(), CAMEL, Height(4), cards("Immelmann Immelmann")) == Height(
        3, 2
    )


@pytest.mark.parametrize(
    ("state", "text", "rule"),
    [
        (slip(), "dive, straight + left, right", None),
        (slip("dive"), "straight + right, left, left", None),
        (slip(), "dive, straight + stall, right", "zoom-dive"),
        (slip(), "dive, straight + left, Immelmann", "zoom-dive"),
        (slip(), "stall, dive, straight + left", "zoom-dive"),
        (slip(), "stall, dive, straight + straight", None),
        (slip("dive"), "straight + straight, straight, straight", "zoom-dive"),
        (slip(), "stall, dive, left", "overdive"),
        (slip(), "stall, Immelmann, left", "split-s"),
        (slip(level=1), "left, dive, left", "dive"),
        (slip(level=2), "left, dive, left", None),
        (slip(level=2), "left, stall, dive", "dive"),
        (slip(level=2, is_smoking=True), "left, dive, left", "dive"),
        (slip(reloading=2), "left, stall, left", "reload"),
        (slip(reloading=2), "left, left, stall", None),
        (slip(reloading=3, duties=(Duty.STALL,)), "left, left, stall", None),
        (slip("straight Immelmann", duties=(Duty.NO_STRAIGHT,)), "straight, left, left", None),
    ],
)
def test_what_may_be_ordered(state, text, rule):
    assert refusal(state, text) == rule


@pytest.mark.parametrize(
    ("height", "is_smoking", "last", "rule"),
    [
        (Height(2), True, "left", "dive"),
        (Height(2, 1), True, "left", None),
        (Height(2), False, "dive", "dive"),
        (Height(1, 2), False, "dive", "dive"),
        (Height(2, 1), False, "dive", None),
    ],
)
def test_the_end_of_a_loop_takes_a_counter_back_near_the_ground(height, is_smoking, last, rule):
    state = slip(
        "straight Immelmann", abilities=(Ability.EXCEPTIONAL_PILOT,), is_smoking=is_smoking
    )
    assert refusal(replace(state, height=height), f"Immelmann, straight, {last}") == rule


@pytest.mark.parametrize(
    ("ability", "text", "too_much"),
    [
        (Ability.DAREDEVIL, "climb, stall, left", "stall, climb, stall"),
        (Ability.ACROBATIC, "Immelmann, left, left", "left, Immelmann, left"),
        (Ability.EXCEPTIONAL_PILOT, "Immelmann, straight, Immelmann", "Imm, Imm, Imm"),
    ],
)
def test_a_flying_ability_and_its_limit(ability, text, too_much):
    ace = slip(abilities=(ability,))
    assert refusal(slip(), text)
    assert not refusal(ace, text)
    assert refusal(ace, too_much)


def test_default_orders_obey_damage_unless_played_as_printed():
    def flown(referee, *duties):
        return plots.plot_text(plots.default_plot(referee, slip(duties=duties).limits(referee)))

    printed = Referee(Edition().changed({"pbem.orders.missing": {"as_printed": "yes"}}))
    assert flown(Referee(), Duty.STALL) == "straight, straight, stall"
    assert flown(Referee(), Duty.NO_STRAIGHT, Duty.STALL) == "left, right, stall"
    assert flown(printed, Duty.NO_STRAIGHT) == "straight, straight, straight"


def test_a_slip_survives_being_mailed():
    limits = {"duties": (Duty.STALL,), "abilities": (Ability.DAREDEVIL,), "is_smoking": True}
    sent = replace(slip("stall dive", reloading=2, **limits), height=Height(3, 1))
    assert (
        PlaneStatus.from_text(Referee(), "> " + str(sent).replace("| after", "|\n> after")) == sent
    )


def test_deployment_rerolls_a_facing_that_points_off_the_mat():
    referee = Referee(dice=[3, 50, 3, 2, 3])
    placed = pbem.deploy(referee, pbem.mat(referee), plane(0, 0))
    assert (placed.pose, placed.altitude) == (Pose(91.45, 9.8, 90), 5)


def test_the_edge():
    table, start, off = wings.Table(100, 100), Point(50, 96), plane(58, 104, 45)
    assert after_edge(Referee(), table, start, off).pose == Pose(54, 100, 180)
    assert after_edge(Referee(), table, start, off, is_absent=True) is None
    assert after_edge(Referee(), table, start, off, is_leaving=True) is None


@pytest.mark.parametrize(
    ("x", "his", "decks"),
    [(2, Height(3, 4), ("C",)), (2, Height(3), ()), (2, Height(4, 1), ()), (3, Height(3, 1), ())],
)
def test_collisions(x, his, decks):
    assert collision(Referee(), plane(0, 0), plane(x, 0), (Height(3, 1), his)) == decks
