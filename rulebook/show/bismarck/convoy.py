"""The convoy's guns."""

from collections.abc import Mapping, Sequence

from airsim import Odds, Referee, words
from airsim.bismarck.aircraft import Altitude
from airsim.bismarck.convoy import Hull, Ship, damage_ship, sail, ship_card
from airsim.bismarck.flak import Barrage
from rulebook.kit.controls import Choice, Control, RuleSwitch, Switch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.views.charts import Bars
from rulebook.pictures.bismarck import sea

TARGET_FLAK_CONTROLS: dict[str, Control] = {
    "hull": Choice(Hull, Hull.DESTROYER, label="Ship"),
    "altitude": Choice({level: level.value for level in (Altitude.LOW, Altitude.VERY_LOW)}),
    "strafed": Switch(True, label="Your strafing hit it"),
    "damaged": Switch(label="It is Damaged"),
    "cloudy": Switch(label="It is under cloud"),
    "on_top": RuleSwitch(
        rule="bismarck.convoy.flak-reduction-cap",
        figure="cloud_on_top",
        label="Cloud lowers flak further",
        more=True,
    ),
}


def target_flak(ship: Ship, cards: int, barrages: Odds[Barrage]) -> Result:
    """The cards that a ship draws, and the odds of their hits."""
    hits = barrages.map(lambda fired: "4+" if fired.hits >= 4 else str(fired.hits))
    return Result(
        Bars("Hits on the attacker", dict(sorted(hits.items()))),
        ruling=f"The {ship.hull} draws {words.amount(cards, 'card')} against you.",
        facts={"cards": cards},
    )


def convoy_with(referee: Referee, *, sunk: int, damaged: int) -> list[Ship]:
    """The convoy, with so many of its Destroyers sunk and so many Damaged."""
    card = ship_card(referee, Hull.DESTROYER)
    blows = iter([card.sunk] * sunk + [card.damaged] * damaged)
    return [
        damage_ship(referee.aside(), ship, next(blows, 0)) if ship.hull is Hull.DESTROYER else ship
        for ship in sail(referee)
    ]


def screen(
    referee: Referee, ships: Sequence[Ship], is_broken: bool, cards: Mapping[Hull, int], own: int
) -> Result:
    """The convoy, and its Area Flak against an attack on each kind of ship and its `own` side."""
    rows = [(f"Attacking a {hull}", count) for hull, count in cards.items()]
    return Result(
        sea.convoy_map(referee, ships),
        Rows("", ("Aircraft", "Area Flak"), [*rows, ("Japanese", own)]),
        ruling="The screen is broken." if is_broken else "The screen holds.",
        allowed=is_broken,
        facts={"broken": is_broken},
    )


def ask_target_flak(referee: Referee, ship: Ship, level: Altitude, cards: int) -> Question:
    """How many cards does a Damaged ship draw, once it has been strafed?"""
    too_few = "flak-reduction-cap" if cards > 1 or level is Altitude.LOW else "very-low-minimum"
    rating = ship_card(referee, ship.hull).target_flak
    return Question(
        f"A {ship.hull} with Target Flak {rating} is Damaged, and your strafing hits it. "
        f"How many cards does it draw against you at {level}?",
        answer=cards,
        mistakes=[
            (max(0, cards - 1), f"bismarck.convoy.{too_few}"),
            (cards + 1, "bismarck.convoy.damaged-flak"),
        ],
        unit="card",
    )


def ask_if_broken(hurt: Sequence[Ship], is_broken: bool) -> Question:
    """Is the screen broken, when these Destroyers are hurt alike?"""
    return Question.yes_or_no(
        f"{len(hurt)} Destroyers are {hurt[0].fate}, and the rest are unhurt. "
        "Is the screen broken?",
        answer=is_broken,
        rule="bismarck.convoy.area-flak-threshold",
    )
