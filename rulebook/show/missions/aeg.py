"""The AEG G.IV: its deck, its plans, its guns and its hits."""

from collections.abc import Mapping, Sequence

from airsim import Point, Pose, Referee, wings, words
from airsim.frozen import replace
from airsim.referee import Ruling
from airsim.wings import Layout, Side, Table
from airsim.wings.basics.aircraft import Aircraft, Gun
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.manoeuvres import Card, Deck
from airsim.wings.mechanisms.aeg.gunners import SEATS
from airsim.wings.mechanisms.aeg.playsheet import Playsheet
from airsim.wings.missions.planning import RestrictedPlan
from airsim.wings.setup.pieces import Piece
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Note, Result
from rulebook.kit.taps import Moves, Spot
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.cards import CardButtons, card_name
from rulebook.pictures.wings.faces import manoeuvre_faces
from rulebook.pictures.wings.flights import plan_map
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.missions.aeg import guns_map
from rulebook.pictures.wings.pieces import colour_of

_LAST = {Card.STRAIGHT: "Straight", Card.LEFT: "Left", Card.RIGHT: "Right"}
AEG_PLAN_CONTROLS: dict[str, Control] = {
    "last": Choice(_LAST, Card.LEFT, label="Last turn ended with"),
    "engines": Switch(label="Its engines call for a stall"),
    "altitude": Switch(label="With altitude", more=True),
    "laden": Switch(True, label="Bombs aboard", more=True),
    "cards": Moves(most=3, cleared_by=("last", "engines", "altitude", "laden")),
}
_SYMBOLS = {
    "3 engine": "Engine",
    "4 smoke": "Smoke",
    "2 fire": "Fire",
    "5 crew": "Crew 5",
    "3 crew": "Crew 3",
}
AEG_HIT_CONTROLS: dict[str, Control] = {
    "scout": Spot(15, 14),
    "card": Choice(_SYMBOLS, label="The card drawn"),
}
_PATCH = Table(52, 44)
_MIDDLE, _ALTITUDE = Pose(*_PATCH.centre), 3


def aeg_deck(referee: Referee, model: Aircraft, deck: Deck) -> Result:
    """The deck spread out, with the figures for the AEG's card."""
    guns = f"Its guns deal from damage deck {model.mounts[0].deck}."
    heights = f"With altitude, its climb is {model.climb} and its ceiling {model.ceiling}."
    return Result(
        manoeuvre_faces(referee, deck),
        Note(f"{guns} {heights}"),
        ruling=f"The AEG flies these {deck.size} cards, and is down at {model.damage} damage.",
        facts={"cards": deck.size, "damage": model.damage},
    )


def aeg_plan(referee: Referee, plan: RestrictedPlan) -> Result:
    """The plan so far, and the cards that may follow."""
    hand = CardButtons(referee, plan.situation, plan.cards, plan.bars)
    choices = words.listed((card_name(card).lower() for card in hand.open_cards), "or")
    return Result(
        plan_map(referee, plan.situation.deck, plan.cards),
        *hand.buttons(),
        hand.barred(),
        ruling=f"Next it may fly: {choices}." if hand.open_cards else "That plan is legal.",
        facts={"open": hand.open_cards},
    )


def aeg_and_scout(
    referee: Referee, at: Point, levels_above: int | None = None, bomber: Pose = _MIDDLE
) -> tuple[Piece, Piece]:
    """An AEG in the middle of a close-up, and a scout facing it. With no level, none is used."""
    aeg = replace(wings.plane(referee, Side.ATTACKER, bomber), name="AEG")
    scout = replace(
        wings.plane(referee, Side.DEFENDER, Pose(*at, at.bearing_to(aeg.peg))), name="Scout"
    )
    if levels_above is None:
        return aeg, scout
    return replace(aeg, altitude=_ALTITUDE), replace(scout, altitude=_ALTITUDE + levels_above)


def off_the_aeg(bearing: float) -> Point:
    """A spot for `aeg_and_scout`, close to the AEG on that bearing."""
    return Pose(*_PATCH.centre, bearing).offset(14)


def aeg_close_up(aeg: Piece, scout: Piece) -> TableMap:
    """The two planes, with nothing measured."""
    return table_map(Layout(_PATCH, (aeg, scout)), close_up=True)


def aeg_guns(aeg: Piece, scout: Piece, shots: Mapping[Gun, Shot]) -> Result:
    """Both arcs, and what each gunner deals."""
    firing = [
        f"the {SEATS[gun]} deals {words.amount(shot.cards, 'card')}"
        for gun, shot in shots.items()
        if shot.cards
    ]
    return Result(
        guns_map(_PATCH, aeg, scout, shots.values()),
        ruling=f"{words.listed(firing).capitalize()}." if firing else "Neither gunner has a shot.",
        allowed=bool(firing),
        facts={gun: shot.cards for gun, shot in shots.items()},
        posed=lambda: aeg_close_up(aeg, scout),
    )


def aeg_hit(aeg: Piece, scout: Piece, sheet: Playsheet, rulings: Sequence[Ruling]) -> Result:
    """Where the shot came from, and what it did."""
    table = aeg_close_up(aeg, scout)
    table.arrow([scout.peg, aeg.base.nearest_to(scout.peg)], colour_of(scout.side), dashed=True)
    return Result(
        table,
        ruling=" ".join(map(str, rulings)),
        facts={"wounds": [man.wounds for man in sheet.crew], "engine_hits": sheet.engine_hits},
    )
