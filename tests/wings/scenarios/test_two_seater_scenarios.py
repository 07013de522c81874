from itertools import product

import pytest

from airsim import BadInput, Illegal, Referee
from airsim.wings import scenario
from airsim.wings.setup.formation import Formation, Role
from airsim.wings.setup.pieces import PieceKind
from tests.wings.checks import (
    HAIR,
    RULER,
    assert_in_formation,
    assert_on_table_and_apart,
    house,
    vp,
)

ROLES = {"photo-recon": Role.CAMERA, "artillery-spotting": Role.RADIO, "long-recon": Role.OBSERVER}
OBSERVED = "A1: watch Target;" * 3
EXTRAS = [(0, 0), (1, 0), (2, 0), (0, 1), (1, 1), (0, 2)]
FORCES = [
    (name, *extra) for name in ROLES for extra in EXTRAS if name != "long-recon" or not extra[1]
]


@pytest.mark.parametrize(("name", "scouts", "two_seaters"), FORCES)
def test_every_force_sets_up_legally(name, scouts, two_seaters):
    extras = {"scouts": scouts} | ({"two_seaters": two_seaters} if two_seaters else {})
    for seed, formation in enumerate(Formation):
        formations = {"attacker_formation": formation, "defender_formation": formation}
        laid = scenario(name).set_up(Referee(seed=seed), clouds=True, **extras, **formations)
        planes = laid.layout.all(PieceKind.PLANE)
        assert_on_table_and_apart(planes, depth=135)
        for side, edge in (("attacker", 0), ("defender", 135)):
            flight = [plane for plane in planes if plane.side == side]
            assert len(flight) == 2 + scouts + two_seaters
            assert_in_formation(flight)
            assert all(abs(plane.pose.y - edge) <= RULER / 2 + HAIR for plane in flight)
        assert [piece.peg for piece in laid.layout.all(PieceKind.OBJECTIVE)] == [(45, 105)]
        assert [(f.name, f.role) for f in laid.flyers if f.role] == [("A1", ROLES[name])]


def test_only_two_planes_may_be_added_and_only_scouts_to_a_long_reconnaissance():
    with pytest.raises(Illegal, match="planes in all: the most is 2"):
        scenario("photo-recon").set_up(Referee(), scouts=2, two_seaters=1)
    with pytest.raises(BadInput, match="no option"):
        scenario("long-recon").set_up(Referee(), two_seaters=1)


@pytest.mark.parametrize("name", ["photo-recon", "long-recon"])
def test_as_printed_the_defender_gets_no_extra_planes(name):
    laid = scenario(name).set_up(house(f"{name}.forces", as_printed="yes"), scouts=2)
    assert [len(flight.models) for flight in laid.forces] == [4, 2]


@pytest.mark.parametrize(
    ("events", "dice", "score"),
    [
        ("", [], (0, 2)),
        ("A1: photograph Target; A1: home", [4], (2, 0)),
        ("A1: photograph Target;" * 3 + "A1: home", [6, 6, 6], (2, 0)),
        ("A1: photograph Target; A1: photograph Target; A1: home", [3, 1], (0, 2)),
        ("A1: photograph Target; A1: down", [], (0, 4)),
        ("A1: photograph Target; A1: away", [], (0, 1)),
        ("A1: home; A2: home", [], (0, 4)),
        ("A1: photograph Target; D1: home; A1: home; D2: away; A2: home", [5], (3, 0)),
    ],
)
def test_the_photographs_score(events, dice, score):
    assert vp("photo-recon", events, Referee(dice=dice)) == score


@pytest.mark.parametrize(
    ("run", "score"), [(0, (0, 2)), (2, (0, 2)), (3, (2, 0)), (4, (3, 0)), (5, (4, 0)), (9, (4, 0))]
)
def test_the_shoot_scores_by_its_longest_run(run, score):
    assert vp("artillery-spotting", "A1: watch Target;" * run) == score


def test_the_shoot_is_kept_when_the_radio_plane_is_lost():
    assert vp(
        "artillery-spotting", "A1: watch Target; A1: watch Target; A1: watch Target; A1: down"
    ) == (2, 2)


@pytest.mark.parametrize(
    ("events", "score"),
    [
        (OBSERVED + "A1: home", (2, 0)),
        ("A1: home", (0, 3)),
        (OBSERVED + "A1: observer-killed; A1: home", (0, 0)),
        (OBSERVED + "A1: away", (0, 1)),
        (OBSERVED + "A1: down", (0, 4)),
    ],
)
def test_the_report_scores_only_at_home(events, score):
    assert vp("long-recon", events) == score


@pytest.mark.parametrize(
    ("mission", "ending"),
    list(
        product(
            [("photo-recon", "A1: photograph Target"), ("long-recon", OBSERVED[:-1])],
            ["away", "down"],
        )
    ),
)
def test_a_club_may_pay_the_defender_for_the_wrong_edge(mission, ending):
    name, deed = mission
    score = vp(name, f"{deed}; A1: {ending}", house(f"{name}.vp", as_printed="no"))
    assert score == {"away": (0, 3), "down": (0, 4)}[ending]
