"""Damage cards and their decks."""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from functools import cache

from airsim.referee import Referee


class Special(StrEnum):
    RED_JAM = "red jam"
    GREEN_JAM = "green jam"
    LEFT_RUDDER = "left rudder"
    RIGHT_RUDDER = "right rudder"
    FIRE = "fire"
    SMOKE = "smoke"
    ENGINE = "engine"
    CREW = "crew"
    EXPLOSION = "explosion"


@dataclass(frozen=True)
class DamageCard:
    points: int
    special: Special | None = None
    deck: str = field(default="", compare=False)

    @staticmethod
    @cache
    def from_name(name: str) -> DamageCard:
        """From "3", "2 fire" or "explosion"."""
        if name == Special.EXPLOSION:
            return DamageCard(0, Special.EXPLOSION)
        points, _, special = name.partition(" ")
        return DamageCard(int(points), Special(special) if special else None)

    @property
    def is_jam(self) -> bool:
        return self.special in (Special.RED_JAM, Special.GREEN_JAM)

    def __str__(self) -> str:
        if self.special is Special.EXPLOSION:
            return self.special.value
        return f"{self.points} {self.special or ''}".rstrip()


def damage_deck(
    referee: Referee, letter: str, without: Iterable[DamageCard] = ()
) -> dict[str, int]:
    """A deck as copies by name, less the cards already drawn from it."""
    rule = referee.rule("wings.basics.damage-decks")
    names = (row.name for row in rule.table(letter).rows)
    deck = {name: rule.look_up(letter, name).count("copies") for name in names}
    for card in without:
        if card.deck in ("", letter) and deck.get(str(card)):
            deck[str(card)] -= 1
    return deck


def draw_damage(
    referee: Referee,
    letter: str,
    purpose: str,
    without: Iterable[DamageCard] = (),
    meaning: Callable[[DamageCard], Hashable] = str,
) -> DamageCard:
    """Draw a card. Give its `meaning` where the odds need not tell some cards apart."""
    rule = referee.rule("wings.basics.damage-decks")
    deck = damage_deck(referee, letter, without)
    name = rule.draw(deck, purpose, lambda name: meaning(DamageCard.from_name(name)))
    rule.says(
        "Deck {letter} gives “{card}” for {purpose}.", letter=letter, card=name, purpose=purpose
    )
    return replace(DamageCard.from_name(name), deck=letter)
