"""What moves in the scenario chapters, and what a drag does."""

import pytest

from airsim import Edition
from rulebook.kit.screen import Screen


def opened(book, name, **inputs):
    return Screen(book.demo(name).run(Edition(), inputs))


def scene(screen):
    return screen.run.result.drawings[0].scene


def dragged(screen, piece, to):
    (grip,) = (grip for grip in scene(screen).grips.values() if grip.piece == piece)
    return screen.after("tap", f"{grip.address}@{to}")


def test_each_cloud_drifts_in_as_its_die_is_read(book):
    steps = scene(screen := opened(book, "wings.clouds")).steps
    throws = screen.run.referee.dice.throws
    faces = [throw.value for throw in throws if "quadrant" in throw.label]
    density = screen.run.result.facts["density"]
    assert [f"rolls {face} " in step.caption for face, step in zip(faces, steps, strict=True)] == [
        True
    ] * 4
    assert [bool(step.entering) for step in steps] == [int(face) <= density for face in faces]


def test_a_dragged_cloud_keeps_to_its_quadrant_and_leaves_the_others_alone(book):
    screen = dragged(opened(book, "wings.clouds"), "South-west cloud", "20,20")
    other = scene(screen).poses["North-east cloud"]
    for spot in ("20,60", "22,70"):
        screen = dragged(screen, "North-west cloud", spot)
    assert screen.run.inputs["taps"] == "20,20;22,70"
    assert scene(screen).poses["North-west cloud"].point == (22, 70)
    screen = dragged(screen, "North-west cloud", "70,70")
    assert "stick out of the north-west" in screen.run.result.ruling
    assert scene(screen).poses["North-east cloud"] == other


def test_the_ground_slides_back_with_the_train_and_then_it_steams_on(book):
    slide, run = scene(opened(book, "wings.train", phase="4")).steps
    card = Edition().rule("wings.basics.card").length("length")
    moves = {name: path[-1].x - path[0].x for name, path in slide.paths.items()}
    assert {"Train", "A1", "A2"} < moves.keys()
    assert list(moves.values()) == pytest.approx([-3 * card] * len(moves))
    assert "A1" in slide.leaving
    start, end = run.paths["Train"]
    assert (start.x, end.x) == pytest.approx((45, 45 + card))


def test_each_bomb_falls_on_its_row(book):
    screen = opened(book, "wings.conference", dice="8,1")
    assert [scene(screen).poses[f"Burst {n}"].x for n in (1, 2)] == [75, 5]
    assert "Silver Ghost" in scene(screen).steps[1].caption


def test_a_bomb_falls_only_on_a_run_that_counts_and_not_before_a_lesson_reveals_it(book):
    screen = opened(book, "wings.bombing-raid.run")
    assert "Burst" in scene(screen).poses
    assert "Burst" not in screen.run.result.posed().scene.poses
    assert "Burst" not in scene(dragged(screen, "Breguet 14 B2", "23,6,90")).poses


def test_an_old_link_keeps_its_heading(book):
    screen = opened(book, "wings.bombing-raid.run", plane="10,8", heading="-45")
    assert scene(screen).poses["Breguet 14 B2"].heading == 315


def test_a_target_dragged_too_near_another_says_why(book):
    screen = dragged(opened(book, "wings.strafing.placing"), "T1", "40,66")
    assert "5 cm from T1" in screen.run.result.ruling


@pytest.mark.parametrize(("card", "has_fled"), [("left", False), ("straight", True)])
def test_a_scout_near_the_edge_must_turn(book, card, has_fled):
    assert opened(book, "wings.dawn-patrol.edge", card=card).run.result.facts["fled"] is has_fled
