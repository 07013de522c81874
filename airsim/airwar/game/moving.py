"""The Move segment: the cards turn up, stalled planes drift, and the rest fly in order."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.airwar import manoeuvres, stalls, tailing
from airsim.airwar.game.state import Fight, PlaneQuestion, Step, Umpire
from airsim.airwar.manoeuvres import Helm
from airsim.airwar.movement import FlownMove, half_moves, pivot_in_words
from airsim.airwar.planes import LEFT, RIGHT, Attempt, Card, Plane
from airsim.airwar.table import after_flight
from airsim.airwar.turns import TurnStage, announce
from airsim.frozen import replace
from airsim.game.choices import Between, Choice, OneOf, Prompt, Series
from airsim.geometry import Pose

COPY, PIVOTS, SLIDE, DIVE = "copy", "pivots", "slide", "dive"
YES, NO = "yes", "no"
SIDES = {"left": LEFT, "right": RIGHT}


@dataclass(frozen=True)
class Reveal(Step):
    """This settles the order too, since every tail has now been declared."""

    saved_as = "Reveal"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        declared = {flyer.name: flyer.quarry for flyer in fight.flying if flyer.quarry}
        tails = tailing.unringed(umpire, fight.order, declared)
        order = tailing.order_with_tailers(umpire, fight.order, tails)
        for flyer in fight.flying:
            manoeuvres.reveal_card(umpire, flyer.plane, card_of(fight, flyer.name))
            fight = fight.marking(flyer.name, quarry=tails.get(flyer.name, ""), is_face_down=False)
        umpire.reveal()
        fight = replace(fight, order=order, are_cards_up=True)
        return fight.next(*(OfferCopy(name) for name in order if name in tails))


@dataclass(frozen=True)
class OfferCopy(Step):
    """Asked from the front of a chain, so each tailer sees what the one ahead will really fly."""

    saved_as = "OfferCopy"

    name: str

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        flyer = fight.flyer(self.name)
        cards = card_of(fight, self.name), card_of(fight, flyer.quarry)
        may = tailing.may_copy(umpire, flyer.plane, *cards)
        return fight.next(CopyCard(flyer.seat, self.name)) if may else fight


@dataclass(frozen=True)
class CopyCard(PlaneQuestion):
    saved_as = "Copy"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        quarry = fight.flyer(self.name).quarry
        card = card_of(fight, quarry)
        move = card if card.is_manoeuvre else "ordinary move"
        text = f"Does {self.name} try to copy {quarry}'s {move}?"
        return Prompt(text, OneOf.from_texts(YES, NO), COPY, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        if action == NO:
            return fight
        flyer = fight.flyer(self.name)
        cards = card_of(fight, self.name), card_of(fight, flyer.quarry)
        return fight.marking(self.name, card=tailing.copy_card(umpire, flyer.plane, *cards))


@dataclass(frozen=True)
class Drift(Step):
    saved_as = "Drift"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        for flyer in fight.flying:
            if flyer.plane.is_stalled:
                drifted = stalls.drift(umpire, flyer.plane)
                path = (flyer.plane.pose.point, drifted.pose.point)
                fight = _moved(umpire, fight, FlownMove(drifted, path), "drifts")
        return fight


@dataclass(frozen=True)
class MoveSegment(Step):
    saved_as = "Moves"

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        announce(umpire, TurnStage.MOVE)
        return fight.next(*map(MovePlane, fight.order))


@dataclass(frozen=True)
class MovePlane(Step):
    """A slide's side and a dive's gain are chosen before the roll, and pivots after it."""

    saved_as = "Move"

    name: str

    def run(self, umpire: Umpire, fight: Fight) -> Fight:
        flyer, card = fight.flyer(self.name), card_of(fight, self.name)
        if card.is_slide:
            return fight.next(PickSlide(flyer.seat, self.name))
        if card is Card.POWER_DIVE:
            return fight.next(Dive(flyer.seat, self.name))
        if not card.has_pivots:
            return _rolled_and_flown(umpire, fight, self.name, Helm())
        plane = replace(flyer.plane, attempt=manoeuvres.try_card(umpire, flyer.plane, card))
        return fight.marking(self.name, plane=plane).next(Steer(flyer.seat, self.name))


@dataclass(frozen=True)
class Pivots(Series):
    """Two angles, such as "-45, 20". Left is negative, and any angle in the limits will do."""

    plane: Plane
    left: float
    right: float

    def after(self, pieces: Sequence[str]) -> Between | None:
        def preview(angle: float) -> Pose:
            """Where the plane is once it has made this pivot."""
            first, second, *_ = (*map(float, pieces), angle, 0)
            return half_moves(self.plane.pose, self.plane.speed, first, second)[len(pieces)]

        if len(pieces) > 1:
            return None
        card = self.plane.attempt.card
        rule = manoeuvres.rule_of(card) if card.is_break else "airwar.movement.turn-limits"
        label = f"The {'second' if pieces else 'first'} pivot"
        return Between(
            self.left, self.right, label, rule, "degree", preview=preview, wording=pivot_in_words
        )


@dataclass(frozen=True)
class Steer(PlaneQuestion):
    saved_as = "Steer"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = fight.flyer(self.name).plane
        choices = Pivots(plane, *manoeuvres.pivots(umpire, plane, plane.attempt))
        return Prompt(f"How does {plane} pivot after each half-move?", choices, PIVOTS, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        plane = fight.flyer(self.name).plane
        first, second = map(float, Series.pieces_in(action))
        flight = manoeuvres.fly(umpire, plane, plane.attempt, Helm(first, second))
        return _moved(umpire, fight, flight)


@dataclass(frozen=True)
class PickSlide(PlaneQuestion):
    saved_as = "Slide"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane, card = fight.flyer(self.name).plane, card_of(fight, self.name)

        def choice(side: str) -> Choice:
            flight = manoeuvres.fly(umpire.aside(), plane, Attempt(card), Helm(side=SIDES[side]))
            return Choice(side, pose=flight.plane.pose)

        choices = OneOf(tuple(map(choice, SIDES)))
        return Prompt(f"Which way does {plane}'s {card} go?", choices, SLIDE, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        return _rolled_and_flown(umpire, fight, self.name, Helm(side=SIDES[action]))


@dataclass(frozen=True)
class Dive(PlaneQuestion):
    saved_as = "Dive"

    def prompt(self, umpire: Umpire, fight: Fight, seat: str) -> Prompt:
        plane = fight.flyer(self.name).plane

        def choice(gain: int) -> Choice:
            excess = replace(plane, speed=plane.speed + gain).excess
            label = f"+{gain}, {excess} over Max" if excess else f"+{gain}"
            return Choice(str(gain), label, pose=plane.pose.moved(plane.speed))

        choices = OneOf(tuple(map(choice, manoeuvres.dive_gains(umpire))))
        return Prompt(f"How much speed does {plane} gain in its dive?", choices, DIVE, self.name)

    def settle(self, umpire: Umpire, fight: Fight, action: str) -> Fight:
        return _rolled_and_flown(umpire, fight, self.name, Helm(gain=int(action)))


def card_of(fight: Fight, name: str) -> Card:
    return fight.flyer(name).card or Card.NONE


def _rolled_and_flown(umpire: Umpire, fight: Fight, name: str, helm: Helm) -> Fight:
    plane = fight.flyer(name).plane
    attempt = manoeuvres.try_card(umpire, plane, card_of(fight, name))
    return _moved(umpire, fight, manoeuvres.fly(umpire, plane, attempt, helm))


def _moved(umpire: Umpire, fight: Fight, flight: FlownMove, verb: str = "moves") -> Fight:
    plane = after_flight(umpire, fight.table, flight)
    fight = fight.marking(plane.name, plane=plane, path=flight.path)
    umpire.show(f"Turn {fight.turn}, phase {fight.phase}: {plane} {verb}", fight)
    return fight
