"""Damage decks, the odds of going down, and what the enemy sees."""

from collections.abc import Mapping
from fractions import Fraction

from airsim import Odds, Referee, words
from airsim.errors import find
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.condition import Condition, Seen
from airsim.wings.basics.damage import DamageDeck, Explosions, explosions
from rulebook.kit.controls import Choice, Control, Number, Switch
from rulebook.kit.result import Note, Result, Rows
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import odds_of
from rulebook.pictures.wings.close_ups import damaged_plane
from rulebook.pictures.wings.decks import small_aircraft
from rulebook.pictures.wings.faces import damage_faces

DAMAGE_DECKS = {"A": "A: twin guns", "B": "B: one gun", "C": "C: Archie", "D": "D: rockets"}
DOWNING_CONTROLS: dict[str, Control] = {
    "target": Choice(small_aircraft, "Albatros D.III"),
    "deck": Choice(DAMAGE_DECKS, label="Damage deck"),
    "cards": Number(1, 16, default=6, label="Cards drawn"),
    "taken": Number(0, 16, label="Damage already taken", more=True),
    "aimed": Switch(label="Every shot is aimed", more=True),
}


def downing(cards: int, left: Odds[int]) -> Result:
    """The odds of the damage that a plane can still take, after so many cards."""
    down = left.map(lambda points: points == 0)
    return Result(
        Bars("Damage it can still take (0 is down)", left, came_up=0),
        Note("This counts explosions and fatal hits to the engine or pilot, but no later burning."),
        ruling=f"Down after {words.amount(cards, 'card')}: {odds_of(down.chance())}.",
        odds={"down": down},
    )


def damage_cards(pack: DamageDeck, packs: int) -> Result:
    """The face of each card in a pack, and how many packs a game needs."""
    size = sum(pack.values())
    return Result(
        damage_faces(pack.letter, pack),
        ruling=f"A pack is {size} cards. For this game, shuffle in {words.amount(packs, 'pack')}.",
        facts={"cards": size, "packs": packs},
    )


def deck_tapped(move: str) -> str:
    """The letter of the deck that a button of `hits_taken` stands for."""
    return find("damage deck", move, DAMAGE_DECKS)


def hits_taken(referee: Referee, model: Aircraft, condition: Condition, known: Seen) -> Result:
    """What the enemy knows of a plane, and what its pilot knows."""
    over = f"The plane is lost: {condition.loss}." if condition.is_down else ""
    return Result(
        damaged_plane(referee, known),
        Buttons(
            "Take another hit, from damage deck",
            *(Button(deck, deck, over) for deck in DAMAGE_DECKS),
        ),
        ruling=over or f"{condition.points} of {model.damage} damage, and still flying.",
        facts={"damage": condition.points, "down": condition.is_down},
    )


def explosion_rules(referee: Referee, chances: Mapping[str, Fraction]) -> Result:
    """A Camel's chance of going down, under each effect of the explosion card."""
    referee.rule("wings.basics.explosion").says("In force here: {it}.", it=explosions(referee))
    rows = [(Explosions(effect), odds_of(chance)) for effect, chance in chances.items()]
    headings = ("The explosion", "Chance of going down")
    return Result(
        Rows("A fresh Camel, against damage deck A", headings, rows),
        ruling=f"As boxed, the chance of going down is {odds_of(chances[Explosions.DESTROY])}.",
        facts={effect: str(chance) for effect, chance in chances.items()},
    )
