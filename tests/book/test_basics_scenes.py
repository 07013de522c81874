"""The basics and the email chapters, worked by dragging, and what flies in them."""

import pytest

from airsim import Edition, Referee
from airsim.wings import Card
from rulebook.kit.demo import TAP
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from rulebook.pictures.wings.flights import flight_map


def opened(book, name, **inputs):
    return Screen(book.demo(name).run(Edition(), inputs))


def scene_of(screen):
    return screen.run.result.drawings[0].scene


def dragged(screen, piece, place):
    (grip,) = (grip for grip in scene_of(screen).grips.values() if grip.piece == piece)
    return screen.after(TAP, f"{grip.address}@{place}")


@pytest.mark.parametrize(
    ("name", "piece", "place", "fact", "before", "after"),
    [
        ("wings.basics-firing.tailing", "A1", "24,9,120", "tailing", True, False),
        ("wings.basics-firing.tailing", "D1", "28,24,180", "tailing", True, False),
        ("wings.basics-firing.rear-gun", "A1", "28,39,180", "cards", 1, 0),
        ("wings.basics-flying.move", "A1", "14,22,0", "left", False, True),
        ("wings.basics-altitude.collision", "D1", "26,11,240", "collide", True, False),
        ("wings.basics-ground.strafe", "A1", "20,21,90", "dealt", 1, 2),
        ("wings.formation.check", "A3", "19,33", "strays", [], ["A3"]),
        ("pbem.collisions.mid-air", "Biggles", "28,9,0", "collide", True, False),
        ("pbem.shooting.target", "Uhu", "50,5,0", "target", "Uhu", "Falke"),
    ],
)
def test_the_ruling_follows_a_dragged_piece(book, name, piece, place, fact, before, after):
    screen = opened(book, name)
    assert screen.run.result.facts[fact] == before
    assert dragged(screen, piece, place).run.result.facts[fact] == after


def test_a_plane_dragged_in_the_side_view_takes_that_level_and_range(book):
    screen = opened(book, "wings.basics-altitude.shot")
    there = scene_of(opened(book, "wings.basics-altitude.shot", level="3", distance="8")).poses
    moved = dragged(screen, "D1", f"{there['D1'].x + 0.5},{there['D1'].y - 2}")
    assert moved.run.changed == {"level": "3", "distance": "8"}
    assert moved.run.result.facts == {"cards": 2}
    assert dragged(screen, "D1", "500,500").run.changed == {"level": "5", "distance": "24"}


def test_a_turn_shows_moves_and_fires_in_each_phase(book):
    steps = scene_of(opened(book, "wings.basics-kit.turn")).steps
    assert [sorted(step.paths) for step in steps] == [[], ["A1", "D1"], []] * 3
    assert steps[1].paths["A1"][-1] == steps[4].paths["A1"][0]
    assert "D1 draws 2 damage cards" in steps[-1].caption


def test_a_plane_over_the_edge_is_put_back_unless_nothing_was_sent(book):
    old_link = opened(book, "pbem.deployment.edge", heading="0")
    assert scene_of(old_link).poses["Biggles's ghost"].point == (25, 30)
    assert "Biggles's ghost" in scene_of(old_link.after("sent", "nothing")).steps[-1].leaving
    assert dragged(old_link, "Biggles", "25,5,0").run.result.ruling == "Biggles stays on the mat."
    assert dragged(old_link, "Biggles", "25,33,0").error == "Start him on the mat."


def test_the_enemy_sees_smoke_but_not_a_rudder_hit(book):
    def seen(card):
        screen = opened(book, "wings.basics-damage.draw", hits="A", dice=card)
        return screen.run.result.drawings[0].pieces.areas

    assert seen("1 left rudder") == seen("0") != seen("4 smoke")


@pytest.mark.parametrize("plan", ["straight " * 4, "Immelmann straight straight", "left " * 3])
def test_a_flight_stays_inside_its_picture(plan):
    table = flight_map(Referee(), "A", [Card(card) for card in plan.split()])
    points = [point for mark in table.pieces.areas for point in mark.points]
    assert all(0 <= x <= table.width and 0 <= y <= table.depth for x, y in points)


@pytest.mark.parametrize(
    ("name", "cards", "label", "left"),
    [
        (
            "wings.basics-flying.plan",
            "left;left;left;stall;right",
            "2. Right",
            "left;left;left;stall",
        ),
        (
            "pbem.orders.builder",
            "dive;straight;zoom left;right",
            "3. Right",
            "dive;straight;zoom left",
        ),
        ("pbem.orders.builder", "dive;straight;zoom left;right", "2. Straight", "dive"),
    ],
)
def test_a_tap_on_a_planned_card_takes_it_back(book, name, cards, label, left):
    screen = opened(book, name, cards=cards)
    (card,) = (o for row in screen.fields(Zone.BELOW) for o in row.options if o.label == label)
    assert screen.after("cards", card.value).run.inputs["cards"] == left


def test_taking_another_hit_comes_before_drawing_them_all_again(book):
    screen = Screen.open(book.demo("wings.basics-damage.draw"), Edition())
    offered = [option for field in screen.fields(Zone.BELOW) for option in field.options]
    assert [option.label for option in offered[:7]] == [
        *"ABCD",
        "Undo",
        "Start again",
        "Draw again",
    ]
    assert not offered[6].is_main
