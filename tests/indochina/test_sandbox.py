import pytest

from airsim import Edition
from rulebook.kit.result import Note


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
