"""Scouts with bombs: clumsy until they have dropped or dumped the last."""

from dataclasses import dataclass

from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.events import Event
from airsim.referee import Referee
from airsim.wings.basics import flying
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.firing import gun_range
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.plan_restrictions import Plan, Situation
from airsim.wings.game.events import record
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import HasParts, Plane
from airsim.wings.game.view import View
from airsim.wings.mechanisms.bombing import bombs
from airsim.wings.mechanisms.bombing.bombs import Rack

JETTISON, KEEP, DUMP = "jettison", "keep", "dump"
# An enemy this many gun ranges away could be on it next turn.
_THREAT = 2


def rack_of(plane: HasParts) -> Rack:
    return plane.part(Rack) or Rack()


def is_laden(plane: HasParts) -> bool:
    return rack_of(plane).is_laden


def is_laden_scout(plane: Plane) -> bool:
    return plane.model.is_scout and is_laden(plane)


def is_too_agile(referee: Referee, plane: Plane, before: Plan, card: Card) -> bool:
    return as_flown(referee.aside(), plane, before, card) is not card


@dataclass(frozen=True)
class OfferJettison(Step):
    """Any straight will do, but a pilot is asked only when he could have a reason."""

    saved_as = "OfferJettison"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        able = (p for p in sky.flying if is_laden_scout(p) and p.flown[-1] is Card.STRAIGHT)
        asked = (p for p in able if _might_dump(umpire, sky, p))
        return sky.next(*(Jettison(plane.seat, plane.name) for plane in asked))


@dataclass(frozen=True)
class Jettison(Question):
    saved_as = "Jettison"

    plane: str

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        card = _card_at_risk(umpire, sky, sky.plane(self.plane))
        gain = f"or its {card} becomes a straight" if card else "to be nimble again"
        text = f"{self.plane} may dump its bombs now, for no score, {gain}."
        choices = (Choice(KEEP, "Keep the bombs"), Choice(DUMP, "Dump them"))
        return Prompt(text, OneOf(choices), JETTISON, self.plane, is_secret=card is not None)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        umpire.reveal()
        return record(umpire, sky, Event(DUMP, self.plane)) if action == DUMP else sky


def as_flown(referee: Referee, plane: Plane, before: Plan, card: Card) -> Card:
    situation = Situation(plane.model.deck, duties=plane.duties)
    return bombs.as_flown_laden(referee, situation, before, card)


def _might_dump(umpire: Umpire, sky: Sky, plane: Plane) -> bool:
    if umpire.options.is_on("ask_to_fire") or must_dump(umpire, sky, plane):
        return True
    if Card.STRAIGHT in plane.plan[sky.phase :]:
        return False
    enemies = (other.piece.peg for other in sky.flying if other.side is not plane.side)
    return any(plane.piece.peg.distance_to(peg) < _THREAT * gun_range(umpire) for peg in enemies)


def must_dump(umpire: Umpire, game: Sky | View, plane: Plane) -> bool:
    """Will the bombs spoil the rest of its plan, or is it going home?"""
    if Duty.GO_HOME in plane.duties or _card_at_risk(umpire, game, plane):
        return True
    rest = (manoeuvre(umpire, plane.model.deck, card) for card in plane.plan[game.phase :])
    return any(game.table.edge_crossed(at.point) for at in flying.ghosts(plane.piece.pose, rest))


def _card_at_risk(umpire: Umpire, game: Sky | View, plane: Plane) -> Card | None:
    """A planned card that it is too laden to fly, with no other straight before it."""
    for place, card in enumerate(plane.plan[game.phase :], game.phase):
        if card is Card.STRAIGHT:
            break
        if is_too_agile(umpire, plane, plane.plan[:place], card):
            return card
    return None
