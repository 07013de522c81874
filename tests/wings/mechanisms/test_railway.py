import pytest

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.wings import Layout, Side, Table, plane
from airsim.wings.mechanisms.train.railway import TrainRun, run_phase, stragglers, turn_and_phase
from airsim.wings.mechanisms.train.train import Cargo, place_train
from airsim.wings.setup.clouds import cloud_at
from airsim.wings.setup.table import Edge
from tests.wings.checks import CARD_LENGTH, house, said

LONG = Table(90, 135)


def start(*pieces, bound=Edge.EAST):
    return TrainRun(place_train(Referee(), LONG, Cargo.TROOP, bound), Layout(LONG, pieces))


def fly(referee, run, phases):
    for _ in range(phases):
        run = run_phase(referee, run)
    return run


def halted(run):
    return replace(run, train=replace(run.train, is_halted=True))


def scout(x, number=1):
    return plane(Referee(), Side.ATTACKER, Pose(x, 50), number)


@pytest.mark.parametrize(("phases", "cards_out"), list(enumerate([0, 1, 2, 3, 1, 2, 3, 1])))
@pytest.mark.parametrize(("bound", "sign"), [(Edge.EAST, 1), (Edge.WEST, -1)])
def test_the_train_runs_a_card_a_phase_and_slides_back_each_turn(phases, cards_out, bound, sign):
    run = fly(Referee(), start(bound=bound), phases)
    assert (run.travelled, run.offset) == (phases * CARD_LENGTH, cards_out * CARD_LENGTH)
    assert run.train.piece.peg == (45 + sign * cards_out * CARD_LENGTH, 105)


def test_the_why_of_a_phase():
    referee = Referee()
    assert turn_and_phase(referee, fly(referee, start(), 4)) == (2, 1)
    assert said(referee, "train-busting.movement").endswith(
        "Phase 4: the train runs 1 card length."
    )
    assert said(referee, "basics.card").endswith("That is 6.75 cm.")
    assert said(referee, "basics.turn") == "That was phase 1 of turn 2."
    assert "slides back 20.25 cm" in said(referee, "train-busting.scrolling")


def test_before_the_first_phase_it_is_turn_one():
    assert turn_and_phase(Referee(), start()) == (1, 0)


def test_a_straggler_is_pushed_off_but_a_peg_on_the_line_stays():
    referee = Referee()
    run = fly(referee, start(scout(20.24), scout(20.25, 2)), 4)
    assert [str(piece) for piece in run.pushed_off] == ["A1"]
    assert [(piece.name, piece.peg) for piece in run.others.pieces] == [("A2", (0, 50))]
    assert "A1 is pushed off the table, and has fled" in said(referee, "train-busting.scrolling")


@pytest.mark.parametrize("phases", range(4))
def test_a_straggler_is_warned_all_through_the_turn(phases):
    run = fly(Referee(), start(scout(20.24), scout(20.25, 2)), phases)
    assert [piece.name for piece in stragglers(Referee(), run)] == ["A1"]


def test_the_table_slides_only_as_far_as_a_halted_train_ran():
    referee = Referee()
    run = halted(fly(referee, start(scout(10)), 1))
    assert stragglers(referee, run) == []
    run = fly(referee, run, 11)
    assert (run.travelled, run.offset, run.train.piece.peg) == (CARD_LENGTH, 0, (45, 105))
    assert run.others.pieces[0].peg.x == 10 - CARD_LENGTH
    assert "Phase 12: the train stays put" in said(referee, "train-busting.halt")


def test_as_printed_the_third_slide_drags_a_halted_train_off():
    referee = house("train-busting.scrolling", as_printed="yes")
    run = fly(referee, halted(start()), 9)
    assert "dragged off" not in said(referee, "train-busting.scrolling")
    assert fly(referee, run, 1).offset == -9 * CARD_LENGTH
    assert "dragged off" in said(referee, "train-busting.scrolling")


@pytest.mark.parametrize(("as_printed", "x"), [("no", 60 - 3 * CARD_LENGTH), ("yes", 60)])
def test_clouds_slide_too_unless_played_as_printed(as_printed, x):
    referee = house("train-busting.scrolling", as_printed=as_printed)
    run = fly(referee, start(cloud_at(referee, Pose(60, 20))), 4)
    assert run.others.pieces[0].peg == (x, 20)
