import pytest

from airsim import Illegal, Point, Pose, Referee
from airsim.wings import Formation, Side, Table, long_table, scouts, square_table
from airsim.wings.setup.formation import deploy, form_up, strays
from airsim.wings.setup.pieces import objective, plane
from tests.wings.checks import RULER, assert_in_formation, assert_on_table_and_apart, said


def test_the_two_tables():
    referee = Referee()
    assert (square_table(referee), long_table(referee)) == (Table(90, 90), Table(90, 135))
    assert "90 × 90 cm" in said(referee, "dawn-patrol.table")
    assert "90 × 135 cm" in said(referee, "common.long-table")


def test_a_peg_on_the_line_is_still_on_the_table():
    pegs = [(0, 135), (-0.01, 5), (90.01, 5), (5, -0.01), (5, 135.01)]
    edges = [Table(90, 135).edge_crossed(Point(*peg)) for peg in pegs]
    assert edges == [None, "west", "east", "south", "north"]


def test_the_target_is_30_cm_from_the_middle_of_the_defenders_edge():
    referee = Referee()
    assert objective(referee, Table(90, 135)).peg == (45, 105)
    assert "30 cm from the defender's edge" in said(referee, "common.target-position")


def test_a_side_flies_two_scouts_in_a_vic_unless_told_otherwise():
    referee = Referee()
    flight = scouts(referee, Side.ATTACKER)
    assert (flight.models, flight.formation) == (("scout", "scout"), Formation.VIC)
    assert said(referee, "common.scout-forces") == "The attacker has 2 scouts."


@pytest.mark.parametrize("planes", [0, 5])
def test_a_side_flies_one_to_four(planes):
    with pytest.raises(Illegal, match=f"1 to 4 scouts, not {planes}"):
        scouts(Referee(), Side.ATTACKER, planes)


@pytest.mark.parametrize(
    ("formation", "sides"),
    [("vic", "RLR"), ("echelon-right", "RRR"), ("echelon-left", "LLL"), ("line-astern", "---")],
)
def test_which_side_of_the_leader_each_wingman_flies(formation, sides):
    referee = Referee()
    _, *wingmen = form_up(referee, scouts(referee, Side.ATTACKER, 4, formation), Pose(0, 0))
    assert "".join("R" if p.peg.x > 0 else "L" if p.peg.x < 0 else "-" for p in wingmen) == sides


@pytest.mark.parametrize(("planes", "spare"), [(2, "A2"), (3, ""), (4, "A4")])
def test_an_even_vic_has_its_spare_plane_on_the_right(planes, spare):
    referee = Referee()
    deploy(referee, Table(90, 135), scouts(referee, Side.ATTACKER, planes))
    assert said(referee, "formation.default-vic")[:2] == spare
    assert said(referee, "formation.start-in-formation") == "A1 leads the attackers in a Vic."


@pytest.mark.parametrize("formation", Formation)
@pytest.mark.parametrize(("side", "edge", "heading"), [("attacker", 0, 0), ("defender", 135, 180)])
def test_any_flight_deploys_within_half_a_ruler_of_its_edge(formation, side, edge, heading):
    for count in range(1, 5):
        referee = Referee()
        planes = deploy(referee, Table(90, 135), scouts(referee, Side(side), count, formation))
        assert (len(planes), planes[0].pose.heading) == (count, heading)
        assert all(round(abs(plane.peg.y - edge), 4) <= RULER / 2 for plane in planes)
        assert_on_table_and_apart(planes, depth=135)
        assert_in_formation(planes)
        assert "within 9.8 cm" in said(referee, "common.deployment")


@pytest.mark.parametrize(
    ("pose", "fault"),
    [
        (Pose(6, -0.1), ""),
        (Pose(0, -9.8), ""),
        (Pose(6, 0), "not behind"),
        (Pose(0, -9.9), "9.9 cm from"),
        (Pose(4, -3), "overlaps A1"),
        (Pose(7, -6, 90), "heading"),
    ],
)
def test_a_wingman_is_in_formation_or_told_why_not(pose, fault):
    referee = Referee()
    planes = [plane(referee, Side.ATTACKER, at, n) for n, at in enumerate((Pose(0, 0), pose), 1)]
    assert strays(referee, planes) == (planes[1:] if fault else [])
    assert fault in said(referee, "formation.start-in-formation")
