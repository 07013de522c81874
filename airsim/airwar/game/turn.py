"""One phase after another, until the fight is over."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim import words
from airsim.airwar import turns
from airsim.airwar.aircraft import Side
from airsim.airwar.game import moving, prep, shooting
from airsim.airwar.game.state import Fight, SeatedPlane, Step, Umpire
from airsim.airwar.planes import Plane
from airsim.airwar.speed import speed_segment
from airsim.airwar.table import FORCES, kills
from airsim.airwar.turns import PHASES, TurnStage
from airsim.frozen import replace
from airsim.game.agenda import Item, Outcome


@dataclass(frozen=True)
class Speeds(Step):
    saved_as = "Speeds"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        said = len(umpire.why)
        fight = fight.with_planes([speed_segment(umpire, flyer.plane) for flyer in fight.flying])
        if len(umpire.why) > said:
            umpire.show(f"Turn {fight.turn}, phase {fight.phase}: speeds", fight)
        return fight


@dataclass(frozen=True)
class NextPhase(Step):
    saved_as = "NextPhase"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        is_time_up = (fight.turn, fight.phase) == (umpire.rule(FORCES).count("turns"), PHASES)
        is_contested = len({flyer.plane.side for flyer in fight.flying}) > 1
        if is_time_up or not is_contested:
            fight = fight.ended(_outcome(umpire, fight, is_time_up=is_contested))
            umpire.show("The end", fight)
            return fight
        phase = fight.phase % PHASES + 1
        turn = fight.turn + (phase == 1)
        steps = [_STEPS[stage] for stage in turns.open_phase(umpire, turn, phase)]
        flyers = tuple(
            SeatedPlane(turns.new_turn(umpire, one.plane) if phase == 1 else one.plane, one.seat)
            for one in fight.flyers
        )
        fight = replace(fight, flyers=flyers, turn=turn, phase=phase, order=(), are_cards_up=False)
        return fight.next(*steps, self)


_STEPS: dict[TurnStage, Step] = {
    TurnStage.THROTTLE: prep.Throttles(),
    TurnStage.CARDS: prep.LayCards(),
    TurnStage.INITIATIVE: prep.Initiative(),
    TurnStage.TAILING: prep.Tails(),
    TurnStage.REVEAL: moving.Reveal(),
    TurnStage.DRIFT: moving.Drift(),
    TurnStage.MOVE: moving.MoveSegment(),
    TurnStage.FIRE: shooting.Targets(),
    TurnStage.SPEED: Speeds(),
}

SAVED = (
    Fight,
    NextPhase,
    *map(type, _STEPS.values()),
    prep.PickTail,
    moving.OfferCopy,
    moving.CopyCard,
    moving.MovePlane,
    moving.Steer,
    moving.PickSlide,
    moving.Dive,
    shooting.PickTarget,
    shooting.Bursts,
)


def losses(planes: Iterable[Plane]) -> tuple[Item, ...]:
    """The score: a point to the enemy for each plane that is lost."""
    return tuple(
        Item(plane.side.enemy.value, 1, f"{plane}: {plane.fate}", FORCES)
        for plane in planes
        if plane.is_lost
    )


def _outcome(umpire: Umpire, fight: Fight, *, is_time_up: bool) -> Outcome:
    best, other = sorted(Side, key=lambda side: -kills(fight.planes, side))
    won, lost = kills(fight.planes, best), kills(fight.planes, other)
    ending = "Time is up" if is_time_up else "One flight has nobody left"
    if won == lost:
        reason = f"{ending}, and it is a draw at {words.amount(won, 'kill')} each."
    else:
        reason = f"{ending}, and the {best} flight wins by {words.amount(won, 'kill')} to {lost}."
    umpire.rule(FORCES).says("{reason}", reason=reason)
    score = losses(fight.planes)
    return Outcome(None if won == lost else best.value, reason, score, fight.turn, is_time_up)
