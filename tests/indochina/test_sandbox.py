import pytest

from airsim import Edition, Pose
from rulebook.kit.demo import TAP
from rulebook.kit.result import Note
from rulebook.kit.screen import Screen


def result(book, name, **inputs):
    return book.demo(f"indochina.{name}").run(Edition(), inputs).result


@pytest.mark.parametrize(("plane", "told"), [("Bearcat", "is rattled"), ("Hellcat", "shrugs it")])
def test_only_a_navy_pilot_ignores_his_first_pin(book, plane, told):
    assert told in result(book, "flak.shot", plane=plane, dice="5,1,1").ruling


@pytest.mark.parametrize(
    ("name", "inputs", "told"),
    [
        ("bombing.drop", {"attack": "Diving"}, ["In a game, the Bearcat may not dive-bomb."]),
        ("bombing.drop", {"attack": "Diving", "plane": "Helldiver"}, []),
        ("rockets.salvo", {"salvo": "6"}, ["In a game, the Bearcat carries 4 rockets."]),
        ("rockets.salvo", {"salvo": "4"}, []),
        ("napalm.drop", {"plane": "Helldiver"}, ["In a game, the Helldiver carries no napalm."]),
    ],
)
def test_a_demo_says_when_the_aircraft_could_not_make_that_attack(book, name, inputs, told):
    details = result(book, name, **inputs).details
    assert [view.text for view in details if isinstance(view, Note)] == told


def test_each_piece_keeps_its_own_grip_wherever_a_finger_leaves_it(book):
    screen = Screen(book.demo("indochina.strafing.run").run(Edition()))
    for event in ("squads:1@6.2,6.9", "aim:0@5.9,4.1,268", "piece:0@-3,4,0"):
        screen = screen.after(TAP, event)
    scene = screen.run.result.drawings[0].scene
    assert {grip.piece: scene.poses[grip.piece] for grip in scene.grips.values()} == {
        "The target": Pose(6, 4, 270),
        "Squad A": Pose(4, 4),
        "Squad B": Pose(6, 7),
        "Squad C": Pose(8, 4.5),
        "The terrain": Pose(0.5, 4),
    }


def test_the_aircraft_flies_on_from_its_edge_and_every_rocket_leaves_it(book):
    run_in, release, *_ = result(book, "rockets.salvo", salvo="4").drawings[0].scene.steps
    assert run_in.paths["The aircraft"] == [Pose(0, 4, 90), Pose(3.5, 4, 90)]
    assert [release.paths[rocket][0].point for rocket in release.entering] == [(3.5, 4)] * 4


def test_an_old_link_keeps_the_first_squads_facing(book):
    scene = result(book, "flak.gauntlet", facing="135", squads="2,2;9,3").drawings[0].scene
    assert (scene.poses["Squad A"], scene.poses["Squad B"]) == (Pose(2, 2, 135), Pose(9, 3))
