from itertools import product

import pytest

from airsim import Illegal, Point, Referee, odds
from airsim.wings import (
    Formation,
    Layout,
    Side,
    Table,
    scenario,
    scouts,
    set_up_patrol,
    spotting_roll,
)
from tests.airsim.counting import shares
from tests.wings.checks import (
    HAIR,
    RULER,
    assert_in_formation,
    assert_on_table_and_apart,
    house,
    said,
    vp,
)

D6 = range(1, 7)
CENTRE = Point(45, 45)
ATTACKER_SPOTS, DEFENDER_SPOTS, TIE = (6, 1), (1, 6), (3, 3)
RULERS = {1: 0.5, 2: 0.75, 3: 1, 4: 1, 5: 1.25, 6: 1.5}
PAIR = (2, Formation.VIC)
FLIGHTS = [(1, Formation.VIC), *product((2, 3, 4), Formation)]


def meet(referee, attacker=PAIR, defender=PAIR, table=None, **options):
    """The attacker's planes and the defender's, as set up."""
    flights = scouts(referee, Side.ATTACKER, *attacker), scouts(referee, Side.DEFENDER, *defender)
    layout = set_up_patrol(referee, Layout(table or Table(90, 90)), *flights, **options).layout
    return [[plane for plane in layout.pieces if plane.side is side] for side in Side]


def nearest(planes):
    return min(plane.peg.distance_to(CENTRE) for plane in planes)


@pytest.mark.parametrize("aces", [(0, 0), (1, 0), (1, 3), (6, 0)])
def test_the_odds_of_spotting(aces):
    leads = (a + aces[0] - d - aces[1] for a, d in product(D6, D6))
    expected = shares("attacker" if n > 0 else "defender" if n < 0 else None for n in leads)
    assert odds(Referee(), spotting_roll, *aces) == expected


def test_aces_add_to_the_roll():
    referee = Referee(dice="3 4")
    assert spotting_roll(referee, attacker_aces=2) is Side.ATTACKER
    assert "rolls 3, or 5 with 2 aces" in said(referee, "dawn-patrol.spotting-roll")


def test_head_on_the_leaders_are_half_a_ruler_in_from_their_edges():
    referee = Referee(dice=TIE)
    attackers, defenders = meet(referee)
    assert (*attackers[0].peg, attackers[0].pose.heading) == (45, 9.8, 0)
    assert (*defenders[0].peg, defenders[0].pose.heading) == (45, 80.2, 180)
    assert "head-on" in said(referee, "dawn-patrol.head-on")
    assert len(referee.dice.throws) == 2


@pytest.mark.parametrize(("face", "position"), list(product(D6, D6)))
def test_each_flights_nearest_plane_is_at_the_rolled_distance(face, position):
    referee = Referee(dice=(*ATTACKER_SPOTS, position, face))
    distances = [nearest(flight) for flight in meet(referee)]
    assert distances == pytest.approx([RULERS[face] * RULER] * 2, abs=HAIR)
    assert f"({RULERS[face] * RULER:.1f} cm)" in said(referee, "dawn-patrol.distance")


@pytest.mark.parametrize(("face", "hour"), {1: 12, 2: 2, 3: 10, 4: 3, 5: 9, 6: 6}.items())
def test_the_six_stand_in_positions(face, hour):
    referee = Referee(dice=(*DEFENDER_SPOTS, face, 3))
    (spotted, _), (spotter, _) = meet(referee)
    assert CENTRE.bearing_to(spotter.peg) == pytest.approx(hour * 30 % 360, abs=HAIR)
    assert spotter.pose.off_the_nose(CENTRE) == pytest.approx(0, abs=HAIR)
    assert (spotted.peg.x, spotted.peg.y > 45, spotted.pose.heading) == (45, face == 6, 0)
    assert f"defender at {hour} o'clock" in said(referee, "dawn-patrol.relative-position")
    assert "wings.dawn-patrol.relative-position" in referee.stand_ins


@pytest.mark.parametrize("flight", FLIGHTS, ids=lambda flight: "{}-{}".format(*flight))
def test_every_set_up_is_legal(flight):
    # Both sides fly as many planes, and a 4 for the distance is the same row as a 3.
    enemies = [enemy for enemy in FLIGHTS if enemy[0] == flight[0]]
    bounces = product((ATTACKER_SPOTS, DEFENDER_SPOTS), D6, (1, 2, 3, 5, 6))
    throws = [TIE, *((*spotting, position, far) for spotting, position, far in bounces)]
    for enemy, dice in product(enemies, throws):
        attackers, defenders = meet(Referee(dice=dice), flight, enemy)
        assert_on_table_and_apart(attackers + defenders)
        for planes in (attackers, defenders):
            assert len(planes) == flight[0]
            assert_in_formation(planes)


def test_a_deep_vic_closes_its_ranks_to_keep_its_distance():
    referee = Referee(dice=(*ATTACKER_SPOTS, 1, 6))
    attackers, _ = meet(referee, (4, Formation.VIC))
    assert nearest(attackers) == pytest.approx(1.5 * RULER)
    assert "close up their ranks" in said(referee, "dawn-patrol.placement")


def test_a_long_line_slides_in_no_further_than_it_must():
    referee = Referee(dice=(*ATTACKER_SPOTS, 1, 6))
    attackers, _ = meet(referee, (4, Formation.LINE_ASTERN))
    assert 89.9 <= attackers[-1].peg.y + 6.75 / 2 <= 90
    assert "inward to fit" in said(referee, "dawn-patrol.placement")


def test_the_spotter_backs_off_from_an_overlap():
    referee = house("dawn-patrol.distance", (*ATTACKER_SPOTS, 4, 1), table={"1-6": "¼"})
    attackers, defenders = meet(referee)
    assert_on_table_and_apart(attackers + defenders)
    assert nearest(attackers) > nearest(defenders) == pytest.approx(RULER / 4)
    assert "backs off" in said(referee, "dawn-patrol.placement")


def test_the_spotter_never_backs_off_the_table():
    line = (4, Formation.LINE_ASTERN)
    with pytest.raises(Illegal, match="cannot be kept apart"):
        meet(Referee(dice=(*ATTACKER_SPOTS, 1, 1)), line, line, Table(50, 50))


@pytest.mark.parametrize("face", D6)
def test_the_spotter_has_the_edge_in_altitude(face):
    referee = Referee(dice=(*DEFENDER_SPOTS, 1, 1, face, face))
    spotted, spotter = meet(referee, altitude=True)
    level = (0, 1, 2, 2, 3, 3)[face - 1]
    assert {plane.altitude for plane in spotter} == {1 + level}
    assert {plane.altitude for plane in spotted} == {1 + (0, 1, 1, 2, 2, 3)[face - 1]}
    assert f"defender at level {level}, on {level + 1} peg" in said(referee, "dawn-patrol.altitude")


def test_head_on_both_roll_as_spotted_and_count_up_from_the_floor():
    referee = Referee(dice=(*TIE, 3, 5, 4))
    attackers, defenders = meet(referee, altitude=True, floor=True)
    assert (attackers[0].altitude, defenders[0].altitude) == (4 + 1, 4 + 2)
    assert said(referee, "dawn-patrol.floor") == "Level 0 is altitude 4."


def test_altitude_is_optional_and_moves_nobody():
    for seed in range(10):
        flat, high = (meet(Referee(seed=seed), altitude=on)[0][0] for on in (False, True))
        assert (flat.pose, flat.altitude) == (high.pose, None)


def test_nobody_goes_home_free_from_a_patrol():
    assert vp("dawn-patrol", "A1: home; D1: down") == (2, 1)
    scenario("dawn-patrol").set_up(referee := Referee())
    assert "no objective" in said(referee, "dawn-patrol.victory")
