"""The train's whole run, and what busting it earns."""

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.mechanisms.train import railway
from airsim.wings.mechanisms.train.railway import TrainRun
from airsim.wings.mechanisms.train.train import Train, may_leave_free
from airsim.wings.scoring import Score
from airsim.wings.setup.pieces import Layout


def run_train(
    referee: Referee, train: Train, others: Layout, phases: int, halted_after: int = 0
) -> TrainRun:
    """Where everything stands after so many phases, with the table scrolled for each new turn.

    `halted_after` numbers a phase, from 1, in which the train is stopped. The referee ends by
    warning of any plane that the next slide will push off.
    """
    run = railway.start_run(referee, train, others)
    for phase in range(1, phases + 1):
        run = railway.run_phase(referee, run)
        if phase == halted_after:
            run = replace(run, train=replace(run.train, is_halted=True))
    railway.turn_and_phase(referee, run)
    railway.stragglers(referee, run)
    return run


def is_train_busted(referee: Referee, score: Score) -> bool:
    """Is this `train_score` enough for the attackers to leave free?"""
    return may_leave_free(referee, score.attacker)
