import pytest

from airsim import Illegal, Pose, saves
from airsim.frozen import replace
from airsim.wings import Side
from airsim.wings.basics import ground
from airsim.wings.basics.archie import Archie
from airsim.wings.game.units import Post
from airsim.wings.setup import pieces
from tests.wings.game.staging import condition_of, fly, flyer, heard, staged


def over(post, y=30, level=None, **options):
    """A1 flies north from (45, 10) toward a defender's post, with D1 far away."""

    def begin(umpire, sky):
        piece = pieces.card(umpire, pieces.PieceKind.GUN, "Gun", Pose(45, y), Side.DEFENDER, "nest")
        return replace(sky, posts=(Post(piece, Side.DEFENDER, **post(umpire, piece)),))

    planes = flyer("A1", 45, 10, level=level), flyer("D1", 5, 85, 180, level=level)
    return staged(*planes, begin=begin, **options)


def machine_gun(umpire, piece):
    return {"weapon": ground.aa_machine_gun(umpire)}


def hidden_gun(umpire, piece):
    return machine_gun(umpire, piece) | {"is_hidden": True}


def archie(umpire, piece):
    return {"archie": Archie(piece)}


def test_a_gun_and_a_plane_trade_shots_until_the_gun_is_neutralised():
    session = fly(over(machine_gun), "4, 1, 2, 3")
    assert session.state.post("Gun").is_neutralised
    assert condition_of(session, "A1").points == 5
    assert [len(session.frame(n).view.attacks) for n in (1, 2, 3)] == [2, 0, 0]
    assert "gives “4”" in heard(session)
    assert "gives “3”" not in heard(session, "D1")


def test_a_ground_gun_jams():
    session = fly(over(machine_gun), "0, 0, 0 red jam, 0")
    assert len(condition_of(session, "A1").hits) == 2
    assert session.state.post("Gun").gunner.jam == 1


def test_a_hidden_gun_shows_only_its_back_until_it_fires():
    session = fly(over(hidden_gun, y=80))
    back = session.view("A1").posts[0]
    assert (back.weapon, back.piece.model) == (None, "")
    assert session.view("D1").posts[0].weapon
    assert fly(session, "0,0,0,0,0,0,0,0,0").view("A1").posts[0].weapon


def test_archie_bursts_after_the_last_card_and_then_reloads():
    session = fly(over(archie, y=70))
    with pytest.raises(Illegal, match="reaches"):
        session.act("D1", "45 5")
    session = saves.from_text(saves.to_text(session), session.match.game)
    session = session.act("D1", "45 44.5", "10")
    assert [session.frame(n).view.plane("A1").damage.cards for n in (1, 2, 3)] == [0, 0, 1]
    assert condition_of(session, "A1").points == 10
    session = fly(session, A1="left, left, left", D1="left, straight, straight")
    assert session.state.turn == 3
    assert session.state.post("Gun").archie.is_loaded


@pytest.mark.parametrize(("action", "cards"), [("45 44.5, 4", 1), ("45 44.5, 3", 0), ("hold", 0)])
def test_with_altitude_archie_names_a_level(action, cards):
    session = fly(over(archie, y=70, level=4)).act("D1", action, "0")
    assert len(condition_of(session, "A1").hits) == cards


@pytest.mark.parametrize("level", [None, 4])
def test_the_bot_aims_archie_at_where_a_plane_may_be(level):
    session = fly(over(archie, y=60, level=level))
    spot, *height = session.match.bot_action(session.state, "D1", "bot").split(", ")
    x, y = map(float, spot.split())
    assert 10 < Pose(45, 10).point.distance_to(Pose(x, y).point) <= 3 * 11.5 + 1
    assert height == ([str(level)] if level else [])
