"""A manoeuvre deck as buttons, with the reason on each card that is barred."""

from collections.abc import Mapping, Sequence
from functools import cache

from airsim import Point, Pose, Referee, words
from airsim.frozen import replace
from airsim.wings.basics.flying import arrow_path
from airsim.wings.basics.manoeuvres import DIVES, Card, Deck, Manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Bar, Draft, Situation, no_altitude
from airsim.wings.basics.planning import plan_length, why_barred
from airsim.wings.setup import pieces
from airsim.wings.setup.table import Side
from rulebook.kit.drawing import BLUE, RED, Drawing
from rulebook.kit.result import Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.faces import face_of

STEEP = "◆"
# Across a card's face, in centimetres. Every deck has the one scale, so a slow plane looks slow.
_FACE = 8
_EMPTY = "Tap a card above to lay it here."
# From the hardest turn to the gentlest.
_TURNS = ("hard-", "", "slip-")


def card_name(card: Card, deck: Deck | None = None) -> str:
    """Such as "Hard right". Given the deck, a steep card is marked."""
    name = words.capitalised(card.replace("-", " "))
    return f"{name} {STEEP}" if deck and deck.is_steep(card) else name


@cache
def card_face(card: Manoeuvre) -> str:
    """Its arrow to scale, in red if it is steep, for a button."""
    plane = pieces.plane(Referee(), Side.ATTACKER, Pose(0, 0))
    half = max(_FACE, card.arrow.ahead + 1.5, abs(card.arrow.right) + 2) / 2
    face, colour = Drawing(-half, 0, half, 2 * half, ""), RED if card.is_steep else BLUE
    west, south = -card.arrow.right / 2, 0.6 - plane.length / 2
    path = [Point(west + x, south + y) for x, y in arrow_path(plane, card)]
    if card.card is Card.IMMELMANN:
        path += [Pose(0.9, path[-1].y, turn).offset(0.9) for turn in range(-60, 91, 30)]
        path.append(Point(1.8, path[-1].y - 0.8))
    tip = Pose(*path[-1], card.arrow.turn)
    face.pieces.line([(west - 1.1, 0.5), (west + 1.1, 0.5)], colour, 1.5)
    face.pieces.line(path, colour, 2.5)
    face.pieces.area([tip.offset(1.2), tip.offset(-0.3, 0.9), tip.offset(-0.3, -0.9)], colour)
    if rise := (card.card is Card.CLIMB) - (card.card in DIVES):
        for y in (3.6, 4.8):
            face.pieces.line([(1.4, y), (2.4, y + rise), (3.4, y)], colour, 1.5)
    return face_of(face)


def card_button(deck: Deck, card: Card, move: str, barred: str = "") -> Button:
    return Button(card_name(card, deck), move, barred, face=card_face(deck.cards[card]))


def plan_row(deck: Deck, planned: Sequence[Card], length: int, back: str) -> list[Button]:
    """A plan's places, filled or empty. A card's move is `back` and how many come before it."""
    laid = [
        Button(f"{n + 1}. {card_name(card, deck)}", f"{back}{n}", face=card_face(deck.cards[card]))
        for n, card in enumerate(planned)
    ]
    empty = range(len(planned), length)
    return laid + [Button(f"Card {n + 1}", f"{back}{n}", _EMPTY, face="none") for n in empty]


def in_rows(buttons: Mapping[Card, Button]) -> list[Buttons]:
    """The level cards fanned out from left to right, and then the rest in the same way.

    Each card keeps its place from one tap to the next, barred or not.
    """
    left, right = [f"{turn}left" for turn in _TURNS], [f"{turn}right" for turn in _TURNS[::-1]]
    level = [Card(name) for name in (*left, "straight", *right)]
    rest = sorted((c for c in buttons if c not in level), key=lambda c: c.is_right - c.is_left)
    return [Buttons("", *(buttons[c] for c in row if c in buttons)) for row in (level, rest)]


def _is_ahead(card: Card) -> bool:
    return not (card.is_left or card.is_right)


class CardButtons:
    """The cards that a pilot holds, with `planned` already laid face down this turn.

    A button's move is `prefix` and then its card's name, which `Card.from_name` reads back.
    """

    def __init__(
        self,
        referee: Referee,
        situation: Situation,
        planned: Sequence[Card] = (),
        bars: tuple[Bar, ...] = BARS,
        prefix: str = "",
    ) -> None:
        self._deck = manoeuvre_deck(referee, situation.deck)
        self._planned, self._prefix = tuple(planned), prefix
        draft = Draft(situation, self._deck, self._planned, plan_length(referee))
        aside = referee.aside()
        self.reasons = {
            card: str(why_barred(aside, situation, planned, card, bars) or "")
            for card in self._deck.cards
            if not no_altitude(draft, card) or (card is Card.CLIMB and no_altitude not in bars)
        }

    @property
    def open_cards(self) -> list[Card]:
        return [card for card, reason in self.reasons.items() if not reason]

    def button(self, card: Card) -> Button:
        """Labelled with the copies still in hand."""
        left = self._deck.cards[card].copies - self._planned.count(card)
        button = card_button(self._deck, card, self._prefix + card, self.reasons[card])
        return replace(button, label=f"{button.label} ×{left}")

    def ahead(self, label: str = "Ahead") -> Buttons:
        return Buttons(label, *(self.button(card) for card in self.reasons if _is_ahead(card)))

    def buttons(self) -> list[Buttons]:
        return in_rows({card: self.button(card) for card in self.reasons})

    def barred(self) -> Rows:
        """The reasons written out, since a phone has no pointer to hover."""
        grouped: dict[str, list[str]] = {}
        for card, reason in self.reasons.items():
            if reason:
                grouped.setdefault(reason, []).append(card_name(card))
        rows = (
            ("Any other" if len(names) > len(self.reasons) / 2 else ", ".join(names), reason)
            for reason, names in sorted(grouped.items(), key=lambda group: len(group[1]))
        )
        return Rows("Barred just now", ("Card", "Why not"), rows)
