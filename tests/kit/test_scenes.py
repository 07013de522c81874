"""Pieces, steps and grips, as a chapter's author uses them."""

import pytest

from airsim import Edition, Point, Pose
from rulebook.kit.actions import Change, Held, Tap
from rulebook.kit.demo import TAP, demo
from rulebook.kit.drawing import RED, Drawing
from rulebook.kit.result import Result
from rulebook.kit.screen import Screen
from rulebook.kit.taps import Position, Spot, Spots
from rulebook.pictures.png import png
from rulebook.pictures.table import TableMap
from rulebook.plots.svg import svg


def table_with(**places):
    table = TableMap(60, 40, "cm", "A table.")
    for name, place in places.items():
        with table.piece(name, place):
            table.pieces.disc((place.x, place.y), 2, RED)
    return table


@demo("test.drag", plane=Position(10, 10, 90, heading_was="facing"), aim=Spot(5, 5), bombs=Spots())
def dragging(referee, plane, aim, bombs):
    return Result(table_with(A1=plane), facts={"plane": plane, "aim": aim, "bombs": bombs})


def dragged(screen, piece, place):
    grips = screen.run.result.drawings[0].as_data()["grips"]
    (address,) = (grip["address"] for grip in grips if grip["piece"] == piece)
    return screen.after(TAP, f"{address}@{place}")


def test_a_still_has_only_what_is_left_when_the_steps_are_over():
    plain, scene = table_with(A1=Pose(9, 9)), table_with(A1=Pose(9, 9), D1=Pose(30, 30))
    with scene.step("A1 flies, and fires"):
        scene.move("A1", Pose(1, 1), Pose(9, 9))
        scene.name(Point(20, 20), "Bang")
    with scene.step("D1 goes down", stays=True):
        scene.leave("D1", "fall")
        scene.name(Point(20, 20), "Wreck")
    plain.name(Point(20, 20), "Wreck")
    assert (svg(scene), scene.description) == (svg(plain), plain.description)
    assert png(scene, 60) == png(plain, 60)
    assert "Bang" in scene.as_data()["sources"]["labels"]["text"]


def test_a_piece_turns_evenly_and_the_short_way_between_poses():
    table = table_with(A1=Pose(0, 40, 30))
    table.move("A1", Pose(0, 0, 350), (0, 10), Pose(0, 40, 30))
    ((_, path),) = table.as_data()["steps"][0]["paths"]
    assert path == [[0, 0, 350], [0, 10, 0], [0, 40, 30]]


def test_a_label_goes_with_the_piece_that_it_names():
    table = table_with(A1=Pose(9, 9))
    table.name(Point(9, 9), "Ours")
    assert table.labels[-1].role.piece == "A1"


def test_each_input_is_dragged_by_its_own_grip():
    screen = Screen(dragging.run(Edition(), {"bombs": "1,1;2,2"}))
    for piece, place in ("Aim", "7,8"), ("Bombs 2", "3,4"), ("A1", "20,21,45"):
        screen = dragged(screen, piece, place)
    expected = {"plane": Pose(20, 21, 45), "aim": (7, 8), "bombs": ((1, 1), (3, 4))}
    assert screen.run.result.facts == expected
    assert screen.after(TAP, "30,30").run.result.facts["plane"] == Pose(30, 30, 45)


@pytest.mark.parametrize(
    ("given", "pose"),
    [
        ({"plane": "3,4"}, Pose(3, 4, 90)),
        ({"facing": "-30"}, Pose(10, 10, 330)),
        ({"plane": "(3, 4)", "facing": "15"}, Pose(3, 4, 15)),
        ({"plane": "3 4 180°"}, Pose(3, 4, 180)),
    ],
)
def test_a_position_reads_what_a_spot_and_a_slider_stored(given, pose):
    assert dragging.run(Edition(), given).result.facts["plane"] == pose


@pytest.mark.parametrize("text", ["", "3", "3,4,north", "1,2,3,4", "1e9,0", "1,2,nan"])
def test_a_bad_position_is_refused(text):
    assert "is not a position" in Screen(dragging.run(Edition())).after("plane", text).error


def test_a_tool_is_told_which_piece_was_dropped():
    @demo("test.drop", told=Held(), spot=Tap())
    def tool(referee, told, spot):
        if spot:
            return Change(told=(spot.piece, spot.pose.heading, *spot))
        picture = Drawing(0, 0, 9, 9, "A gun.")
        with picture.piece("Gun: 2", (1, 1)) as name:
            picture.grip(name, turns=True)
        return Result(picture)

    after = dragged(Screen(tool.run(Edition())), "Gun: 2", "3,4,90")
    assert after.run.inputs["told"] == "('Gun: 2', 90.0, 3.0, 4.0)"
