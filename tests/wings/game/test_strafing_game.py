import pytest

from airsim import Illegal, Pose
from airsim.frozen import replace
from airsim.wings.game.units import Presence
from airsim.wings.mechanisms.ground_fire.strafing import Havoc
from tests.wings.game.sorties import Sortie, points


def one_target_ahead():
    game = Sortie("strafing", answers={"entry": "wait"}).until()
    post = game.sky.posts[0]
    game.only(A1=(45, 5), D1=(0, 0))
    game.sky = replace(game.sky, posts=(replace(post, piece=post.piece.at(Pose(45, 57))),))
    return game


def test_the_defender_may_move_a_target_only_to_a_legal_spot():
    game = Sortie("strafing")
    with pytest.raises(Illegal, match="west edge"):
        game.act("10 45")
    with pytest.raises(Illegal, match="T2"):
        game.act("{} {}".format(*game.sky.post("T2").piece.peg))
    game.sky = replace(game.sky, posts=game.sky.posts[:2])
    assert game.act("70 20").sky.post("T1").piece.peg == (70, 20)


def test_a_target_is_unknown_until_an_attacker_comes_near():
    game = one_target_ahead()
    assert game.view("defender").posts[0].piece.model == ""
    game.plan("1, 3")
    assert game.view().posts[0].piece.model == "supply column"
    assert not game.sky.plane("A1").condition.hits
    assert str(game.view().part(Havoc)) == "1 target attacked, 0 neutralised"


def test_a_trench_fires_in_the_phase_that_turns_it_up():
    assert one_target_ahead().plan("3, 0, 3").sky.plane("A1").condition.points == 3


def test_the_defenders_come_on_when_and_where_they_like():
    game = Sortie("strafing", extra=1).until("entry").act("wait").plan().until("entry")
    assert game.sky.plane("D1").status is Presence.WAITING
    assert game.prompt.choices.open == ("north", "east", "west", "wait")
    game.act("east")
    assert [plane.piece.pose.heading for plane in game.sky.flying[-2:]] == [270, 270]
    assert game.sky.plane("D1").piece.pose.y == 45


def test_going_home_is_free_only_after_an_attack():
    early = one_target_ahead().put("A1", 9, 5, 180)
    assert early.plan().sky.outcome.points("defender") == 1
    late = one_target_ahead().plan("1, 3").until()
    late.put("A1", 9, 5, 180).plan()
    assert (late.sky.outcome.points("attacker"), late.sky.outcome.points("defender")) == (1, 0)


@pytest.mark.parametrize("altitude", [False, True])
def test_the_bot_shoots_up_the_targets(altitude):
    sorties = [Sortie("strafing", seed, altitude=altitude) for seed in range(5)]
    assert sum(points(sortie.unopposed(), "strafing.vp") for sortie in sorties) >= 5 * len(sorties)
