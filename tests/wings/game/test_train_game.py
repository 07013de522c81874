import pytest

from airsim.frozen import replace
from airsim.wings.mechanisms.train.steps import SlideWarning, line_in
from airsim.wings.setup.pieces import PieceKind
from tests.wings.game.sorties import Sortie, points

# The train starts at (45, 105), bound east, and runs a 6.75 cm card in each phase.
TURNS_RUN = 20.25
FAR_OFF = (80, 20)


def with_train(game, **fields):
    line = line_in(game.sky)
    game.sky = game.sky.with_part(replace(line, train=replace(line.train, **fields)))
    return game


def test_the_table_slides_back_as_far_as_the_train_ran():
    game = Sortie("train-busting").only(A1=(60, 20), D1=FAR_OFF)
    assert game.view().part(SlideWarning) == SlideWarning(TURNS_RUN, "west")
    game.plan()
    assert game.view().layout.all(PieceKind.TRAIN)[0].peg == (45, 105)
    assert game.sky.plane("A1").piece.pose.x == 60 - TURNS_RUN


def test_a_halted_train_slides_nothing():
    game = with_train(Sortie("train-busting").only(A1=(60, 20), D1=FAR_OFF), is_halted=True).plan()
    assert game.sky.plane("A1").piece.pose.x == 60
    assert game.view().part(SlideWarning) is None


def test_a_straggler_is_warned_and_then_has_fled():
    game = Sortie("train-busting").only(A1=(30, 10), D1=FAR_OFF).plan()
    assert "will push A1 off" in game.heard()
    assert points(game.plan().sky.outcome, "victory.fled") == 1


def test_a_gunner_names_his_part_and_an_engine_hit_halts_the_train():
    game = Sortie("train-busting", load="supply").only(A1=(65, 55), D1=FAR_OFF).plan()
    assert game.prompt.choices.open == ("the locomotive", "the wagons", "hold")
    game.act("the locomotive", "3 engine")
    assert str(line_in(game.view())) == "Supply train halted, 3 damage"
    assert game.sky.plane("A1").piece.pose.x == 65 - TURNS_RUN


@pytest.mark.parametrize(("load", "cards"), [("troop", 1), ("supply", 0)])
def test_only_troops_fire_back(load, cards):
    game = Sortie("train-busting", load=load).only(A1=(65, 55), D1=FAR_OFF).plan().act("hold")
    assert len(game.sky.plane("A1").condition.hits) == cards


def test_any_edge_is_free_once_the_train_is_busted():
    game = Sortie("train-busting").only(A1=(85, 60, 90), D1=FAR_OFF)
    outcome = with_train(game, has_exploded=True).plan().sky.outcome
    assert (outcome.points("attacker"), outcome.points("defender")) == (2, 0)


@pytest.mark.parametrize("options", [{}, {"bound": "west", "altitude": True}])
def test_the_bot_busts_the_train(options):
    assert points(Sortie("train-busting", **options).unopposed(), "train-busting.vp-major") == 2


def test_a_cadet_allows_for_the_slide():
    for seed in range(10):
        game = Sortie("train-busting", seed=seed).only(A1=(25, 60), D1=FAR_OFF)
        plan = game.match.bot_action(game.sky, "attacker", "cadet")
        assert game.plan(A1=plan).until().sky.plane("A1").ending is None
