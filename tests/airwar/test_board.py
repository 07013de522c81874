from airsim import Referee
from airsim.frozen import replace
from rulebook.pictures.airwar.board import BOARD
from tests.airwar.scenes import camel
from tests.airwar.test_dogfight import DR1, Duel


def states(duel, viewer):
    *_, table = BOARD.views(Referee(), duel.match.view(duel.state, viewer), None)
    return [row[-1] for row in table.rows]


def test_a_card_is_named_to_its_owner_and_to_all_once_it_is_up():
    duel = Duel().prep(theirs="Break left")
    assert states(duel, "German")[1].endswith("card: Break left")
    assert states(duel, "British") == states(Duel().prep(theirs="Dummy"), "British")
    assert states(duel, None)[1].endswith("card: face down")
    ours, theirs = states(duel.act("British", DR1), "British")
    assert "card" not in ours
    assert theirs.endswith("card: Break left")


def test_what_damage_has_cost_is_shown():
    ratings = replace(camel().ratings, max_speed=7, guns=1)
    duel = Duel({"ratings": ratings, "fuel": 0, "is_dry": True})
    assert states(duel, None) == [
        "6 boxes of ammunition, Max 7, 1 gun, 1 over Max, dry tanks",
        "6 boxes of ammunition",
    ]
