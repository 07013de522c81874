"""Damage cards and their decks."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Iterator
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cache

from airsim import words
from airsim.display import Displayable
from airsim.edition import Edition
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.referee import Referee, per_edition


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


class Explosions(StrEnum):
    """What a club does with the explosion card."""

    DESTROY = "destroys"
    HALF_DAMAGE = "half damage"
    REMOVED = "removed"


@dataclass(frozen=True)
class DamageCard(Displayable):
    """A card's points, and any symbol. `DamageCard.from_name("2 fire")` reads one."""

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
        if not (points.isdecimal() and len(points) < 4):
            raise BadInput(
                f"{words.quoted(name)} is not a damage card: try 3, 2 fire or explosion."
            )
        return DamageCard(
            int(points), Special(find("symbol", special, Special)) if special else None
        )

    @property
    def is_jam(self) -> bool:
        return self.special in (Special.RED_JAM, Special.GREEN_JAM)

    def __str__(self) -> str:
        if self.special is Special.EXPLOSION:
            return self.special.value
        return f"{self.points} {self.special or ''}".rstrip()

    def __repr__(self) -> str:
        return f"<DamageCard {self}>"


class DamageDeck(Displayable, dict[str, int]):
    """How many copies there are of each card, by its name."""

    def __init__(self, letter: str, copies: dict[str, int]) -> None:
        super().__init__(copies)
        self.letter = letter

    def __repr__(self) -> str:
        return f"<DamageDeck {self.letter}: {words.amount(sum(self.values()), 'card')}>"


def explosions(referee: Referee) -> Explosions:
    return Explosions(referee.rule("wings.basics.explosion").word("effect"))


def packs_needed(referee: Referee, planes: int) -> int:
    """How many copies of each damage deck to shuffle together, for a game of so many planes."""
    rule = referee.rule("wings.basics.enough-decks")
    packs = max(1, math.ceil(planes / rule.count("planes")))
    rule.says("For {planes:plane}, use {packs:pack} of each deck.", planes=planes, packs=packs)
    return packs


def damage_deck(
    referee: Referee, letter: str, without: Iterable[DamageCard] = (), packs: int = 1
) -> DamageDeck:
    """A deck as copies by name, less the cards drawn from it. An empty one gains a fresh pack."""
    pack = _pack(referee, letter)
    drawn = Counter(str(card) for card in without if card.deck in ("", letter))
    size = sum(copies for _, copies in pack) or 1
    packs = max(packs, drawn.total() // size + 1)
    return DamageDeck(letter, {name: max(0, n * packs - drawn[name]) for name, n in pack})


@per_edition
def _pack(referee: Referee, letter: str) -> tuple[tuple[str, int], ...]:
    rule = referee.rule("wings.basics.damage-decks")
    letter = find("damage deck", letter, referee.edition.rule("wings.basics.damage-decks").tables)
    names = [row.name for row in rule.table(letter).rows]
    if explosions(referee) is Explosions.REMOVED:
        names = [name for name in names if name != Special.EXPLOSION]
    return tuple((name, rule.look_up(letter, name).count("copies")) for name in names)


def damage_deck_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    """Some draws, and some games, do without the explosion, so every deck needs another card."""
    rule = edition.rule("wings.basics.damage-decks")
    for letter, table in rule.tables.items():
        if not any(row.count("copies") for row in table.rows if row.name != Special.EXPLOSION):
            yield (
                "",
                BadInput(f"{rule.id}, {letter}: this deck needs a card besides the explosion."),
            )


def draw_damage(
    referee: Referee,
    letter: str,
    purpose: str,
    without: Iterable[DamageCard] = (),
    meaning: Callable[[DamageCard], Hashable] = str,
    packs: int = 1,
) -> DamageCard:
    """A card from the deck of that letter, `without` those already drawn.

    Give its `meaning` where the odds need not tell some cards apart.
    """
    rule = referee.rule("wings.basics.damage-decks")
    deck = damage_deck(referee, letter, without, packs)
    name = rule.draw(deck, purpose, lambda name: meaning(DamageCard.from_name(name)))
    rule.says(
        "Damage deck {letter} gives “{card}” for {purpose}.",
        letter=letter,
        card=name,
        purpose=purpose,
    )
    return replace(DamageCard.from_name(name), deck=letter)
