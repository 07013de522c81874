import pytest

from airsim import Edition, Illegal
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.indochina import Harm

FRENCH, VIET_MINH = "French", "Viet Minh"
# Northward over Rifles 3 in the open. Rifles 4 and the HMG have shots on the way in.
BOMB = "low bombing, 8 7, 0"


def armed(load="Bearcat, medium bombs", edition=None, **options):
    game = Session.start(Match("indochina.strike", options, edition))
    return game.act(VIET_MINH, "done").act(FRENCH, load)


def up_to(game, squad):
    while game.prompt(VIET_MINH).about != squad:
        game = game.act(VIET_MINH, "hold fire")
    return game


def unopposed(game, dice=()):
    game = up_to(game, "Rifles 3").act(VIET_MINH, "hold fire", dice)
    while game.deciding == (VIET_MINH,) and game.prompt(VIET_MINH).topic == "flak":
        game = game.act(VIET_MINH, "hold fire")
    return game


def test_flak_comes_in_path_order_and_a_kill_keeps_the_initiative():
    game = armed().act(FRENCH, BOMB, [6])
    assert game.prompt(VIET_MINH).about == "HMG"
    game = unopposed(game, [6, 6, 6, 1, 1])
    assert game.state.ground.squad("Rifles 3").harm is Harm.KILLED
    assert (game.state.sortie.left, game.deciding) == (1, (FRENCH,))
    outcome = game.act(FRENCH, "go home").state.outcome
    assert (outcome.winner, outcome.points(FRENCH)) == (FRENCH, 2)


def test_a_dry_pass_keeps_the_load_and_loses_the_initiative():
    game = unopposed(armed(spotter=False).act(FRENCH, BOMB, [1]))
    assert (game.state.sortie.left, game.prompt(VIET_MINH).topic) == (2, "orders")


def test_damage_ends_the_pass_with_nothing_released():
    game = up_to(armed().act(FRENCH, BOMB, [6]), "Rifles 3")
    stays = game.act(VIET_MINH, "Rifles 3", [5, 5, 3])
    assert (stays.state.sortie.left, stays.prompt(VIET_MINH).topic) == (2, "orders")
    assert game.act(VIET_MINH, "Rifles 3", [5, 5, 2]).state.outcome.winner == VIET_MINH


def test_a_kill_ends_the_mission():
    game = up_to(armed(gun=True).act(FRENCH, "strafing, 17 12, 90", [6]), "37 mm")
    assert game.act(VIET_MINH, "37 mm", [6, 6, 6, 1]).state.sortie.is_crippled


def test_a_pinned_squad_must_rally_before_it_moves():
    game = unopposed(armed().act(FRENCH, BOMB, [6]), [6, 1, 1, 1, 1])
    with pytest.raises(Illegal, match="cannot move"):
        game.act(VIET_MINH, "move Rifles 3, 3 3")
    assert game.act(VIET_MINH, "rally Rifles 3", [3]).deciding == (FRENCH,)
    game = game.act(VIET_MINH, "rally Rifles 3", [4]).act(VIET_MINH, "move Rifles 3, 3 3")
    assert game.state.ground.squad("Rifles 3").pose.point == (3, 3)


def test_a_club_can_add_its_own_aircraft():
    tables = {"aircraft": {"Spitfire": ["air force", "3", "no"]}}
    game = armed(
        "Spitfire, guns only", Edition().changed({"indochina.flight.weapons-load": tables})
    )
    assert game.prompt(FRENCH).choices.after([]).open == ("strafing", "go home")
