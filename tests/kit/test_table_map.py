from airsim import Point, Pose
from airsim.geometry import Segment
from rulebook.pictures.table import TableMap


def test_a_map_tells_where_its_pieces_are_and_what_its_ruler_reads():
    table = TableMap(90, 90, "cm", "A patrol.")
    table.name(Pose(10, 20.4, 130), "A1")
    table.name(Point(13, 24.4), "Target")
    table.ruler(Segment(Point(10, 20.4), Point(13, 24.4)))
    assert table.description == (
        "A patrol. Across and up from the bottom left: A1 at 10, 20, facing south-east; "
        "Target at 13, 24. The ruler reads 5 cm."
    )
