"""Manoeuvre cards, and the decks that hold them."""

from __future__ import annotations

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property

from airsim import words
from airsim.display import Displayable
from airsim.edition import Edition
from airsim.errors import BadInput, find
from airsim.geometry import tidy
from airsim.referee import Referee, per_edition


class Card(StrEnum):
    """The manoeuvre cards. `Card.from_name("hard right")` reads one."""

    STRAIGHT = "straight"
    LEFT = "left"
    RIGHT = "right"
    HARD_LEFT = "hard-left"
    HARD_RIGHT = "hard-right"
    SLIP_LEFT = "slip-left"
    SLIP_RIGHT = "slip-right"
    STEEP_SLIP_LEFT = "steep-slip-left"
    STEEP_SLIP_RIGHT = "steep-slip-right"
    WIDE_SLIP_LEFT = "wide-slip-left"
    WIDE_SLIP_RIGHT = "wide-slip-right"
    STALL = "stall"
    GENTLE_STALL = "gentle-stall"
    STALL_LEFT = "stall-left"
    STALL_RIGHT = "stall-right"
    IMMELMANN = "Immelmann"
    CLIMB = "climb"
    DIVE = "dive"
    SHORT_DIVE = "short-dive"

    @classmethod
    def from_name(cls, name: str) -> Card:
        return cls(find("manoeuvre card", name, cls))

    @cached_property
    def is_left(self) -> bool:
        return self.endswith("left")

    @cached_property
    def is_right(self) -> bool:
        return self.endswith("right")

    @cached_property
    def is_stall(self) -> bool:
        return "stall" in self


DIVES = (Card.DIVE, Card.SHORT_DIVE)

# Which arrow each card bears, once its left or right is set aside.
_ARROWS = {
    "": "turn",
    "hard": "hard turn",
    "slip": "sideslip",
    "steep-slip": "sideslip",
    "wide-slip": "wide sideslip",
    "gentle-stall": "stall",
    "Immelmann": "straight",
    "climb": "stall",
    "dive": "straight",
    "short-dive": "stall",
}


@dataclass(frozen=True)
class Shift:
    """Centimetres ahead and to the right, and degrees turned to the right."""

    ahead: float
    right: float
    turn: float


@dataclass(frozen=True)
class Manoeuvre(Displayable):
    """A card as one deck prints it. `arrow` runs from the base's nose; `shift` moves the peg."""

    card: Card
    copies: int
    is_steep: bool
    arrow: Shift
    shift: Shift

    def __str__(self) -> str:
        return self.card

    def __repr__(self) -> str:
        return f"<Manoeuvre {self.card}{', steep' * self.is_steep}>"


@dataclass(frozen=True)
class Deck(Displayable):
    letter: str
    speed: str
    manoeuvres: tuple[Manoeuvre, ...]

    @cached_property
    def cards(self) -> dict[Card, Manoeuvre]:
        return {manoeuvre.card: manoeuvre for manoeuvre in self.manoeuvres}

    @property
    def size(self) -> int:
        return sum(manoeuvre.copies for manoeuvre in self.manoeuvres)

    def is_steep(self, card: Card | None) -> bool:
        return card in self.cards and self.cards[card].is_steep

    def __repr__(self) -> str:
        return f"<Deck {self.letter}: {self.size} manoeuvre cards, {self.speed}>"


def deck_letters(referee: Referee) -> tuple[str, ...]:
    return tuple(row.name for row in referee.rule("wings.basics.decks").table("decks").rows)


@per_edition
def manoeuvre_deck(referee: Referee, letter: str) -> Deck:
    """A manoeuvre deck by its letter, which is an aircraft's `deck`."""
    rule = referee.rule("wings.basics.decks")
    row = rule.look_up("decks", letter)
    try:
        listed = _read_cards(rule.word("common")) | _read_cards(row.word("cards"))
        manoeuvres = tuple(
            _manoeuvre(referee, row.name, row.word("speed"), card, *listed[card])
            for card in Card
            if card in listed and listed[card][0]
        )
    except BadInput as error:
        raise BadInput(f"wings.basics.decks, deck {row.name}: {error}") from None
    return Deck(row.name, row.word("speed"), manoeuvres)


def deck_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    """What is wrong with an edition's card lists, each with the text that was typed."""
    rule, referee = edition.rule("wings.basics.decks"), Referee(edition)
    try:
        _read_cards(rule.word("common"))
    except BadInput as error:
        yield rule.figure("common").value, BadInput(f"{rule.id}, common: {error}")
        return
    for row in rule.tables["decks"].rows:
        try:
            manoeuvre_deck(referee, row.name)
        except BadInput as error:
            typed = (row.figure("cards"), row.figure("speed"), rule.figure("common"))
            yield next((figure.value for figure in typed if figure.is_clubs), ""), error


def check_flyable(referee: Referee, letter: str) -> None:
    """Raise `BadInput` unless there is such a deck, and a sound plane can always plan from it."""
    deck, needed = (
        manoeuvre_deck(referee, letter),
        referee.rule("wings.basics.turn").count("phases"),
    )
    special = (Card.IMMELMANN, Card.CLIMB, *DIVES)
    plain = {m.card: m.copies for m in deck.manoeuvres if not (m.is_steep or m.card in special)}
    if Card.STRAIGHT not in plain or sum(plain.values()) < needed:
        raise BadInput(
            f"Manoeuvre deck {deck.letter} cannot fill a plan. It needs "
            f"{words.amount(needed, 'level card')} with no star, and a straight among them."
        )


def manoeuvre(referee: Referee, letter: str, card: Card) -> Manoeuvre:
    """One card of a deck, or a refusal if the deck has none."""
    cards = manoeuvre_deck(referee, letter).cards
    found = cards.get(card) or cards.get(Card.from_name(card))
    if found is None:
        raise referee.rule("wings.basics.decks").forbids(
            "Manoeuvre deck {letter} has no {card}.", letter=letter, card=card
        )
    return found


def _read_cards(text: str) -> dict[Card, tuple[int, bool]]:
    """Copies and steepness, from "3 left, 2 stall*"."""
    cards = {}
    entries = () if words.key(text) == "none" else re.split("[,;]", text)
    for entry in filter(None, map(str.strip, entries)):
        if not (parts := re.fullmatch(r"([0-9]{1,2})\s*(?:[x×]\s)?([^*]+)(\*?)", entry)):
            raise BadInput(f"Write {words.quoted(entry)} as a number and a card, like 2 stall*.")
        cards[Card.from_name(parts[2])] = (int(parts[1]), bool(parts[3]))
    return cards


def _manoeuvre(
    referee: Referee, letter: str, speed: str, card: Card, copies: int, is_steep: bool
) -> Manoeuvre:
    arrow = _arrow(referee, letter, speed, card)
    half = referee.rule("wings.basics.card").length("length") / 2
    angle = math.radians(arrow.turn)
    ahead, right = half + arrow.ahead + half * math.cos(angle), arrow.right + half * math.sin(angle)
    return Manoeuvre(card, copies, is_steep, arrow, Shift(tidy(ahead), tidy(right), arrow.turn))


def _arrow(referee: Referee, letter: str, speed: str, card: Card) -> Shift:
    rule = referee.rule("wings.basics.arrows")
    stem = re.sub("-?(left|right)$", "", card)
    shape = "stall turn" if stem == "stall" and stem != card else _ARROWS.get(stem, stem)
    rows = {words.key(row.name) for row in rule.table("arrows").rows}
    for name in (f"deck {letter} {shape}", f"{speed} {shape}", shape):
        if words.key(name) in rows:
            row = rule.look_up("arrows", name)
            hand = -1 if card.is_left else 1
            turn = 180 if card is Card.IMMELMANN else hand * row.number("turn")
            return Shift(row.length("ahead"), hand * row.length("aside"), turn)
    raise BadInput(f"Its {card} has no arrow. Add a row “{speed} {shape}” to wings.basics.arrows.")
