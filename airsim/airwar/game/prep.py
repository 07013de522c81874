"""The Prep segment: secret throttles and cards, initiative, and tails."""

from abc import ABC, abstractmethod
from dataclasses import dataclass

from airsim.airwar import initiative, manoeuvres, movement, tailing
from airsim.airwar.game.state import Fight, PlaneQuestion, SeatedPlane, Step, Umpire, barring
from airsim.airwar.planes import Card, Plane
from airsim.airwar.stalls import at_speed, lost_if_dry
from airsim.airwar.table import FORCES
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt

THROTTLE, CARD, TAIL = "throttle", "card", "tail"
NOBODY = "nobody"


class _Secret(Step, ABC):
    """Every seat chooses at once, one plane to an action."""

    @abstractmethod
    def is_due(self, flyer: SeatedPlane) -> bool: ...

    def waiting(self, fight: Fight) -> tuple[str, ...]:
        return tuple({flyer.seat: None for flyer in fight.flying if self.is_due(flyer)})

    def next_of(self, fight: Fight, seat: str) -> Plane:
        return next(one.plane for one in fight.flying if one.seat == seat and self.is_due(one))


@dataclass(frozen=True)
class Throttles(_Secret):
    """In the first turn, this is the choice of an opening speed."""

    saved_as = "Throttles"

    def is_due(self, flyer: SeatedPlane) -> bool:
        return flyer.throttle is None and not flyer.plane.is_stalled

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = self.next_of(fight, seat)

        def choice(speed: int) -> Choice:
            label = f"{speed}, a stall" if speed < plane.ratings.min_speed else str(speed)
            bar = _speed_bar(umpire, fight, plane, speed)
            return Choice(str(speed), label, barring(bar), plane.pose.moved(speed))

        speeds = range(max(plane.speed, plane.ratings.max_speed) + 2)
        text = f"How fast will {plane} fly this turn?"
        return Prompt(text, OneOf(tuple(map(choice, speeds))), THROTTLE, plane.name, is_secret=True)

    def answer(self, umpire: Umpire, fight: Fight, seat: str, action: str) -> Fight:
        return fight.marking(self.next_of(fight, seat).name, throttle=int(action))

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        for flyer in fight.flying:
            if (speed := flyer.throttle) is not None:
                plane = at_speed(umpire, flyer.plane, speed) if fight.turn == 1 else flyer.plane
                plane = movement.throttle(umpire, plane, speed)
                fight = fight.marking(flyer.name, plane=plane, throttle=None)
        fight = fight.with_planes([lost_if_dry(umpire, flyer.plane) for flyer in fight.flying])
        umpire.reveal()
        return fight


def _speed_bar(umpire: Umpire, fight: Fight, plane: Plane, speed: int) -> Illegal | None:
    if fight.turn > 1:
        return movement.throttle_bar(umpire.aside(), plane, speed)
    low, high = plane.ratings.min_speed, plane.ratings.max_speed
    if low <= speed <= high:
        return None
    fault = "{plane} comes on at a speed from {low} to {high}."
    return umpire.aside().rule(FORCES).forbids(fault, plane=plane, low=low, high=high)


@dataclass(frozen=True)
class LayCards(_Secret):
    saved_as = "Cards"

    def is_due(self, flyer: SeatedPlane) -> bool:
        return flyer.card is None and not (flyer.plane.is_stalled or flyer.plane.is_dry)

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = self.next_of(fight, seat)
        choices = (
            Choice(card.value, barred=barring(manoeuvres.card_bar(umpire, plane, card)))
            for card in Card
        )
        text = f"Which card does {plane} lay?"
        return Prompt(text, OneOf(tuple(choices)), CARD, plane.name, is_secret=True)

    def answer(self, umpire: Umpire, fight: Fight, seat: str, action: str) -> Fight:
        return fight.marking(self.next_of(fight, seat).name, card=Card(action))

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        for flyer in fight.flying:
            card = flyer.card or Card.NONE
            fight = fight.marking(flyer.name, card=card, is_face_down=card is not Card.NONE)
        umpire.reveal()
        return fight


@dataclass(frozen=True)
class Initiative(Step):
    saved_as = "Initiative"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        planes = [flyer.plane for flyer in fight.flying if not flyer.plane.is_stalled]
        order = initiative.order_of_movement(umpire, planes)
        return replace(fight, order=tuple(plane.name for plane in order))


@dataclass(frozen=True)
class Tails(Step):
    """Only those who could tail somebody are asked."""

    saved_as = "Tails"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        def could_tail(flyer: SeatedPlane) -> bool:
            enemies = fight.enemies_of(flyer.plane)
            return any(tailing.may_tail(umpire.aside(), flyer.plane, e.plane) for e in enemies)

        tailers = filter(could_tail, map(fight.flyer, fight.order))
        return fight.next(*(PickTail(flyer.seat, flyer.name) for flyer in tailers))


@dataclass(frozen=True)
class PickTail(PlaneQuestion):
    saved_as = "Tail"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = fight.flyer(self.name).plane

        def choice(enemy: SeatedPlane) -> Choice:
            may = tailing.may_tail(aside := umpire.aside(), plane, enemy.plane)
            return Choice(enemy.name, barred=None if may else aside.why[-1])

        choices = (*map(choice, fight.enemies_of(plane)), Choice(NOBODY))
        return Prompt(f"Whom does {plane} tail?", OneOf(choices), TAIL, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        if action == NOBODY:
            return fight
        tailing.may_tail(umpire, fight.flyer(self.name).plane, fight.flyer(action).plane)
        return fight.marking(self.name, quarry=action)
