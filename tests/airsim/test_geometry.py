import math

import pytest
import shapely
from hypothesis import assume, given, settings
from hypothesis import strategies as st
from shapely import affinity

from airsim.geometry import Arc, Point, Pose, Segment, Shape

quick = settings(derandomize=True, max_examples=120, deadline=None, database=None)

# On a coarse grid, shapes often touch at an edge or a corner, and shapely is exact.
grid = st.integers(0, 6)
grid_points = st.builds(Point, grid, grid)
grid_lines = st.builds(Segment, grid_points, grid_points)
boxes = st.builds(lambda p, w, h: Shape.box(*p, p.x + w + 1, p.y + h + 1), grid_points, grid, grid)
diamonds = st.builds(
    lambda p, r: Shape.oval(Pose(*p), 2 * r, 2 * r, sides=4), grid_points, st.integers(1, 3)
)
grid_shapes = boxes | diamonds

spans = st.integers(0, 2000).map(lambda n: n / 100)
sizes = spans.map(lambda n: n + 1)
poses = st.builds(Pose, spans, spans, st.integers(0, 359))
shapes = st.builds(Shape.rectangle, poses, sizes, sizes) | st.builds(
    Shape.oval, poses, sizes, sizes
)


def polygon(shape):
    return shapely.Polygon(shape.corners)


def line(segment):
    return shapely.LineString(segment) if segment.length else shapely.Point(segment.start)


@quick
@given(grid_shapes, grid_shapes)
def test_shapes_on_a_grid_agree_with_shapely_touching_included(one, other):
    a, b = polygon(one), polygon(other)
    assert one.meets(other) == a.intersects(b)
    assert one.overlaps(other) == (a.intersects(b) and not a.touches(b))
    assert one.encloses(other) == a.covers(b)


@quick
@given(grid_shapes, grid_lines)
def test_points_and_lines_on_a_grid_agree_with_shapely(shape, segment):
    assert shape.contains(segment.start) == polygon(shape).covers(shapely.Point(segment.start))
    assert shape.is_crossed_by(segment) == polygon(shape).intersects(line(segment))


@quick
@given(grid_lines, grid_lines)
def test_lines_cross_as_shapely_says(one, other):
    assert one.crosses(other) == line(one).intersects(line(other))


@quick
@given(shapes, shapes)
def test_turned_shapes_meet_as_shapely_says(one, other):
    gap = polygon(one).distance(polygon(other))
    assume(not 0 < gap < 1e-3)
    assert one.meets(other) == (gap == 0)


@quick
@given(shapes, poses)
def test_distance_is_to_the_nearest_part(shape, pose):
    expected = polygon(shape).distance(shapely.Point(pose.point))
    assert shape.distance_to(pose.point) == pytest.approx(expected, abs=1e-4)


@quick
@given(poses, sizes, sizes)
def test_a_rectangle_lies_along_its_heading(pose, length, width):
    upright = shapely.box(-width / 2, -length / 2, width / 2, length / 2)
    expected = affinity.translate(affinity.rotate(upright, -pose.heading), pose.x, pose.y)
    assert polygon(Shape.rectangle(pose, length, width)).hausdorff_distance(expected) < 1e-5


@quick
@given(poses, st.sampled_from([10, 67, 120, 180, 270, 359]), sizes, shapes)
def test_an_arc_reaches_what_shapelys_wedge_does(pose, spread, reach, shape):
    angles = (math.radians(pose.heading + spread * (step / 8 - 0.5)) for step in range(9))
    rim = [(pose.x + 200 * math.sin(a), pose.y + 200 * math.cos(a)) for a in angles]
    wedge, origin = shapely.Polygon([pose.point, *rim]), shapely.Point(pose.point)
    inside = wedge.intersection(polygon(shape))
    assume(inside.area > 1e-3 or wedge.distance(polygon(shape)) > 1e-3)
    arc = Arc(pose, spread, reach)
    if inside.is_empty:
        assert arc.nearest_in(shape) is None
        assert not arc.reaches(shape)
    else:
        distance = inside.distance(origin)
        assert pose.point.distance_to(arc.nearest_in(shape)) == pytest.approx(distance, abs=1e-3)
        assert arc.reaches(shape) == (distance <= reach + 1e-5)


@pytest.mark.parametrize("heading", range(0, 360, 17))
def test_bases_side_by_side_touch_at_any_heading(heading):
    pose = Pose(45, 45, heading)
    base, touching, apart, over = (
        Shape.rectangle(pose.moved(right=gap), 6.75, 4.4) for gap in (0, 4.4, 4.401, 4.399)
    )
    assert (base.meets(touching), base.overlaps(touching)) == (True, False)
    assert not base.meets(apart)
    assert base.overlaps(over)


def test_an_arc_includes_its_sides_and_its_rim():
    arc = Arc(Pose(0, 0), spread=90, reach=10)
    assert arc.reaches(Shape.box(5, 3, 7, 5))
    assert not arc.reaches(Shape.box(5.001, 3, 7, 5))
    assert arc.reaches(Shape.box(-1, 10, 1, 12))
    assert not arc.reaches(Shape.box(-1, 10.001, 1, 12))


def test_headings_are_compass_degrees():
    east = Pose(0, 0, 90)
    assert east.moved(3, right=1, turn=300) == Pose(3, -1, 30)
    assert east.shifted(0, 2) == Pose(0, 2, 90)
    assert Point(0, 0).bearing_to(Point(-1, 0)) == 270
    assert (east.off_the_nose(Point(1, -1)), east.off_the_nose(Point(0, 1))) == (45, -90)


def test_positions_are_rounded_so_that_platforms_agree():
    assert repr(Pose(0, 0, 180).offset(1)) == "Point(x=0.0, y=-1.0)"
    assert Pose(0, 0, 30).offset(1) == (0.5, 0.866025)
