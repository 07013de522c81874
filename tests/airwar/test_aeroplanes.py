import pytest

from airsim import Illegal, Point, Pose, Referee, catalogue
from airsim.airwar import Side, aircraft, table
from airsim.airwar.aircraft import Agility, Power, Ratings
from airsim.airwar.movement import normal_move
from airsim.airwar.planes import Fate
from rulebook.pictures.airwar.template import turn_template
from tests.airwar.scenes import camel, triplane


@pytest.mark.parametrize(("side", "top"), [(Side.BRITISH, 11), (Side.GERMAN, 10)])
def test_the_printed_statistics(side, top):
    assert aircraft.ratings(Referee(), side) == Ratings(4, top, Agility.EXTREME, Power.HIGH, 6, 2)


def test_the_flights_face_each_other_across_the_table():
    ours, theirs = (table.deploy(Referee(), side, 2) for side in Side)
    assert [plane.pose for plane in ours] == [Pose(21, 0, 0), Pose(27, 0, 0)]
    assert [plane.pose for plane in theirs] == [Pose(27, 36, 180), Pose(21, 36, 180)]


@pytest.mark.parametrize("count", [0, 5])
def test_a_flight_is_from_one_to_four(count):
    with pytest.raises(Illegal, match="from 1 to 4 machines"):
        table.deploy(Referee(), Side.BRITISH, count)


@pytest.mark.parametrize(
    ("plane", "fate"),
    [
        (camel(20, 0), Fate.FLYING),
        (camel(20, 25), Fate.FLYING),
        (camel(20, 26), Fate.LEFT),
        (camel(20, 26, fuel=3), Fate.OUT_OF_FUEL),
        (camel(20, 5, 180, fuel=3), Fate.LEFT),
        (camel(2, 0, 280, fuel=3), Fate.OUT_OF_FUEL),
        (camel(1, 4, 225, fuel=3), Fate.OUT_OF_FUEL),
        (triplane(20, 30, fuel=0), Fate.LEFT),
        (triplane(20, 5, 180, fuel=0), Fate.OUT_OF_FUEL),
    ],
)
def test_leaving_is_a_loss_only_with_a_leak_and_the_wrong_edge(plane, fate):
    referee = Referee()
    assert (
        table.after_flight(referee, table.Table(48, 36), normal_move(referee, plane)).fate is fate
    )


def test_a_plane_cannot_dip_over_the_edge_and_come_back():
    flight = normal_move(Referee(), camel(1, 10, 340), 60)
    assert flight.plane.pose.x > 0 > flight.path[1].x
    assert table.after_flight(Referee(), table.Table(48, 36), flight).fate is Fate.LEFT


def test_a_crash_is_a_kill_but_running_away_is_not():
    planes = [camel(fate=Fate.CRASHED), camel(fate=Fate.LEFT), triplane()]
    assert [table.kills(planes, side) for side in Side] == [0, 1]


def test_the_template_is_in_true_inches_with_a_line_for_every_limit():
    template = turn_template(Referee())
    spokes = [Point(*line.points[1]) for line in template.ground.lines if line.points[0] == (0, 0)]
    angles = sorted(round(Pose(0, 0).off_the_nose(tip)) for tip in spokes)
    assert angles == [-90, -75, -60, -45, -30, -15, 15, 30, 45, 60, 75, 90]
    assert [label.x for label in template.labels if label.text.isdigit()] == list(range(-3, 4))


def test_the_notice_credits_the_author_and_the_publisher():
    notice = catalogue.system("airwar").notice
    assert "David Manley" in notice
    assert "Wessex Games" in notice
