"""Keeping a target in the observer's view, card after card."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.geometry import TOUCHING, Arc, Segment
from airsim.referee import Referee
from airsim.wings.basics.sight import clear_aim
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_ready
from airsim.wings.scenarios.schema import the
from airsim.wings.setup.pieces import Piece

_ARC = "wings.long-recon.observation-arc"


class Task(StrEnum):
    """What the observer is looking for, as the rule that says how long and how near."""

    DIRECTING = "wings.artillery-spotting.directing"
    OBSERVING = "wings.long-recon.observing"


class Visibility(StrEnum):
    """Whether the observer can see his target and, if not, why."""

    IN_VIEW = "in view"
    AHEAD = "ahead of the wing"
    ASTERN = "behind the tail"
    TOO_FAR = "too far away"
    CLOUDED = "hidden by cloud"


@dataclass(frozen=True)
class Sighting:
    """A look as measured, with the port and starboard arcs and the best line there was."""

    arcs: tuple[Arc, ...]
    ruler: Segment
    view: Visibility


@dataclass(frozen=True)
class Watch:
    """`run` is how many cards in a row have counted, and `best` the longest run yet."""

    saved_as = "Watch"

    task: Task
    run: int = 0
    best: int = 0

    def __str__(self) -> str:
        if not self.best:
            return "target not yet in view"
        if self.run == self.best:
            return f"target watched for {words.amount(self.run, 'card')}"
        now = f"target watched for {words.amount(self.run, 'card')}" if self.run else "target lost"
        return f"{now}, best run {self.best}"


def observation_arcs(referee: Referee, task: Task, plane: Piece) -> tuple[Arc, ...]:
    rule = referee.rule(_ARC)
    wing, tail = rule.number("wing"), rule.number("tail")
    reach = referee.rule(task).length("reach")
    middles = (plane.pose.moved(turn=hand * (wing + tail) / 2) for hand in (-1, 1))
    return tuple(Arc(middle, tail - wing, reach) for middle in middles)


def look_at(
    referee: Referee, task: Task, plane: Piece, target: Piece, clouds: Sequence[Piece] = ()
) -> Sighting:
    """The observer's `view` of the target, from a plane that has just flown its card."""
    arcs = observation_arcs(referee, task, plane)
    looks = [(arc, Segment(plane.peg, at)) for arc in arcs if (at := arc.nearest_in(target.base))]
    in_reach = [arc for arc, line in looks if line.length <= arc.reach + TOUCHING]
    nearest = Segment(plane.peg, target.base.nearest_to(plane.peg))
    ruler = min((line for _, line in looks), key=lambda line: line.length, default=nearest)
    rule = referee.rule(_ARC)
    if not looks:
        is_ahead = abs(plane.pose.off_the_nose(target.peg)) < rule.number("wing")
        view = Visibility.AHEAD if is_ahead else Visibility.ASTERN
    elif not in_reach:
        view = Visibility.TOO_FAR
    elif clouds and not any(
        clear_aim(referee.aside(), arc, target, (), clouds) for arc in in_reach
    ):
        view = Visibility.CLOUDED
    else:
        view = Visibility.IN_VIEW
    rule.says(
        "At {distance:cm}, {target} is {view}.",
        distance=ruler.length,
        target=the(target.name),
        view=view,
    )
    return Sighting(arcs, ruler, view)


def keep_watch(referee: Referee, watch: Watch, view: Visibility, crew: Readiness) -> Watch:
    """The count after one more phase. Call it after every card, so a bad one breaks the run."""
    rule = referee.rule(watch.task)
    if is_ready(referee, crew) and view is Visibility.IN_VIEW:
        run = watch.run + 1
        rule.says(
            "That is {run:card} in a row, of {needed} needed.", run=run, needed=rule.count("cards")
        )
        return Watch(watch.task, run, max(run, watch.best))
    if watch.run:
        rule.says("The run of {run:card} is broken.", run=watch.run)
    return Watch(watch.task, 0, watch.best)


def is_done(referee: Referee, watch: Watch) -> bool:
    """Has any run been long enough?"""
    return watch.best >= referee.rule(watch.task).count("cards")
