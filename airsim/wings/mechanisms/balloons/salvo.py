"""Rockets in play. A plane that is on its task has launched them in this very phase."""

from dataclasses import dataclass

from airsim import words
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.referee import Referee
from airsim.wings.game.shooting import HOLD
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.game.wounding import deal_to
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.balloons.rockets import Rockets, launch, strike
from airsim.wings.mechanisms.balloons.steps import balloon_in, deal_to_balloon
from airsim.wings.mechanisms.jobs.readiness import is_pilot_fit
from airsim.wings.setup.pieces import Piece

ROCKETS = "rockets"


def rockets_of(plane: Plane) -> Rockets:
    return plane.part(Rockets) or Rockets(0)


def marks_for(game: Sky | View, plane: Plane) -> list[Piece]:
    """The enemy's balloons that are still up, nearest first."""
    aloft = (b.piece for b in game.all(Balloon) if b.is_aloft and b.piece.side is not plane.side)
    return sorted(aloft, key=lambda piece: piece.peg.distance_to(plane.piece.peg))


def _launched(referee: Referee, sky: Sky, plane: Plane, count: int) -> Plane:
    card, target = plane.flown[-1], marks_for(sky, plane)[0]
    fired = launch(referee, rockets_of(plane), count, plane.piece, card, target, clouds=sky.clouds)
    return replace(plane.with_part(fired), is_on_task=True)


@dataclass(frozen=True)
class OfferRockets(Step):
    saved_as = "OfferRockets"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            is_armed = rockets_of(plane).left and marks_for(sky, plane)
            if is_armed and is_pilot_fit(umpire.aside(), plane.condition.pilot.wounds):
                try:
                    _launched(umpire.aside(), sky, plane, 1)
                except Illegal:
                    continue
                sky = sky.next(Launch(plane.seat, plane.name))
        return sky


@dataclass(frozen=True)
class Launch(Question):
    saved_as = "Launch"

    plane: str

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        counts = range(rockets_of(sky.plane(self.plane)).left, 0, -1)
        salvoes = (Choice(str(n), f"Fire {words.amount(n, 'rocket')}") for n in counts)
        text = (
            f"Will {self.plane} fire rockets in place of its guns, "
            "given that its next card must be a straight or a stall?"
        )
        return Prompt(text, OneOf((*salvoes, Choice(HOLD, "Keep them"))), ROCKETS, self.plane)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        if action == HOLD:
            return sky
        umpire.reveal()
        with umpire.about(self.plane):
            return sky.with_plane(_launched(umpire, sky, sky.plane(self.plane), int(action)))


@dataclass(frozen=True)
class RocketsArrive(Step):
    """After the enemy has fired, in the phase after the launch."""

    saved_as = "RocketsArrive"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for plane in sky.flying:
            if (rockets := rockets_of(plane)).fired and not plane.is_on_task:
                with umpire.about(plane.name):
                    sky = self._arrive(umpire, sky, sky.plane(plane.name), rockets)
        return sky

    def _arrive(self, umpire: Umpire, sky: Sky, plane: Plane, rockets: Rockets) -> Sky:
        if not (balloon := balloon_in(sky, rockets.target or "")).is_aloft:
            umpire.rule("wings.balloons.rocket-hit").says("The rockets find the balloon gone.")
            return sky.with_plane(plane.with_part(Rockets(rockets.left)))
        card, others = plane.flown[-1], [other.piece for other in sky.flying]
        hit = strike(
            umpire, rockets, plane.piece, card, balloon.piece, others=others, clouds=sky.clouds
        )
        sky, cause = sky.with_plane(plane.with_part(hit.rockets)), f"{plane}'s rocket"
        if hit.victim and hit.victim != balloon.piece:
            return deal_to(umpire, sky, hit.victim.name, hit.draws, cause)
        return deal_to_balloon(umpire, sky, balloon.name, hit.draws, cause)
