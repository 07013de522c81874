"""A lone plane near its target, and the cards that the reader taps for it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import Point, Pose, Referee, wings
from airsim.wings import Side
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.basics.plan_restrictions import BARS, Bar, Situation
from airsim.wings.practice.plan_builder import PlanSoFar, after_cards, awaiting_card
from airsim.wings.setup.pieces import Piece, PieceKind, card
from rulebook.kit.controls import Choice, Control
from rulebook.kit.taps import Buttons, Moves, Spot
from rulebook.kit.views.scene import as_pose
from rulebook.pictures.wings.cards import CardButtons
from rulebook.pictures.wings.decks import two_seaters
from rulebook.pictures.wings.missions.watching import PATCH

ON_CARD = {0: "Never"} | {n: f"Card {n}" for n in range(1, 10)}


@dataclass(frozen=True)
class TappedFlight:
    """The plane before its `cards`, and the turn in which the next would be planned."""

    plane: Piece
    cards: tuple[Manoeuvre, ...]
    target: Piece
    next_turn: PlanSoFar

    def buttons(self, referee: Referee, bars: tuple[Bar, ...] = BARS) -> list[Buttons]:
        turn = self.next_turn
        return CardButtons(referee.aside(), turn.situation, turn.planned, bars).buttons()


def flight_controls(start: Spot, cards: str) -> dict[str, Control]:
    """A two-seater's `start`, `firing_on`, `model` and `cards`."""
    return {
        "start": start,
        "firing_on": Choice(ON_CARD, label="When a gun fires", more=True),
        "model": Choice(two_seaters, "Breguet 14 B2", label="Two-seater", more=True),
        "cards": Moves(cards, most=18, cleared_by=("model",)),
    }


def target_card(referee: Referee, name: str = "Target") -> Piece:
    """An objective in the middle of a close-up."""
    return card(referee, PieceKind.OBJECTIVE, name, Pose(*PATCH.centre, 90))


def flight(
    referee: Referee,
    model: str,
    start: Point | Pose,
    cards: Iterable[str],
    target: str = "Target",
    bars: tuple[Bar, ...] = BARS,
) -> TappedFlight:
    """A `plane`, its `cards` and its `target`. Raises `Illegal` for a card that it cannot plan."""
    aside = referee.aside()
    deck, names = wings.aircraft(aside, model).deck, list(map(Card.from_name, cards))
    planned = after_cards(aside, PlanSoFar(Situation(deck)), names, bars)
    flown = tuple(wings.manoeuvre(referee, deck, name) for name in names)
    plane = wings.plane(referee, Side.ATTACKER, as_pose(start))
    return TappedFlight(plane, flown, target_card(referee, target), awaiting_card(aside, planned))


def scout_facing(referee: Referee, at: Point, target: Piece) -> Piece:
    """An attacker with its nose toward a piece."""
    return wings.plane(referee, Side.ATTACKER, Pose(*at, at.bearing_to(target.peg)))


def scout_along(referee: Referee, path: Sequence[Point]) -> tuple[Piece, ...]:
    """An attacker at each spot, facing the way that it came there."""
    headings = (0, *map(Point.bearing_to, path, path[1:]))
    poses = (Pose(*spot, heading) for spot, heading in zip(path, headings, strict=False))
    return tuple(wings.plane(referee, Side.ATTACKER, pose) for pose in poses)
