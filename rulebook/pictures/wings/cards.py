"""A manoeuvre deck as buttons, with the reason on each card that is barred."""

from collections.abc import Mapping, Sequence

from airsim import Referee, words
from airsim.wings.basics.manoeuvres import Card, Deck, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Bar, Draft, Situation, no_altitude
from airsim.wings.basics.planning import plan_length, why_barred
from rulebook.kit.result import Rows
from rulebook.kit.taps import Button, Buttons

STEEP = "◆"


def card_name(card: Card, deck: Deck | None = None) -> str:
    """Such as "Hard right". Given the deck, a steep card is marked."""
    name = words.capitalised(card.replace("-", " "))
    return f"{name} {STEEP}" if deck and deck.is_steep(card) else name


def in_rows(buttons: Mapping[Card, Button], *, is_labelled: bool = True) -> list[Buttons]:
    """Each card keeps its place from one tap to the next, barred or not."""
    rows = {
        "Ahead": [button for card, button in buttons.items() if _is_ahead(card)],
        "To the left": [button for card, button in buttons.items() if card.is_left],
        "To the right": [button for card, button in buttons.items() if card.is_right],
    }
    return [Buttons(label if is_labelled else "", *row) for label, row in rows.items()]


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
        label = f"{card_name(card, self._deck)} ×{left}"
        return Button(label, self._prefix + card, self.reasons[card])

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
