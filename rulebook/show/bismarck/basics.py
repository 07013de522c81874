"""Bombs, flak and hits: the cards as they are turned."""

from airsim import Odds, Referee, words
from airsim.bismarck.aircraft import Aircraft
from airsim.bismarck.bombing import BombResult, Salvo
from airsim.bismarck.campaign import open_campaign
from airsim.bismarck.cards import deck
from airsim.bismarck.convoy import Ship, ShipFate
from airsim.bismarck.flak import Barrage
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Note, Result
from rulebook.kit.wording import odds_of
from rulebook.pictures.bismarck import hands, runs, sky


def bombs(dropped: Salvo, ship: Ship, fates: Odds[ShipFate]) -> Result:
    """The bombing marks, and the ship that they leave."""
    return Result(
        runs.bomb_run(ship, dropped.marks),
        ruling=f"That is {dropped.damage} damage, and the {ship.hull} is {ship.fate}.",
        facts={"damage": dropped.damage, "ship": ship.fate},
        odds={"ship": fates},
    )


def flak(referee: Referee, barrage: Barrage, hits: Odds[int]) -> Result:
    """The flak's cards, and the chance of any hit."""
    spoiled = " As Target Flak, it would spoil the attack." * barrage.is_spoiling
    return Result(
        runs.flak_run(referee, barrage.cards),
        Note(f"The chance of being hit at all is {odds_of(hits.chance())}."),
        ruling=f"The bomber takes {words.amount(barrage.hits, 'hit')}.{spoiled}",
        facts={"hits": barrage.hits},
    )


def strike_types(referee: Referee) -> dict[str, str]:
    """For a `Choice`: one aircraft of each model in mission 3, by name."""
    strike = open_campaign(referee, 3).strike
    return {plane.name: plane.model for plane in reversed(strike) if plane.name.endswith(" 1")}


def damage(plane: Aircraft, rating: int) -> Result:
    """An aircraft's condition, and the Bomb Rating that it has left."""
    return Result(
        sky.sky_map([plane]),
        ruling=f"The {plane.model} is {plane.condition}, with a Bomb Rating of {rating}.",
        facts={"condition": plane.condition, "bomb_rating": rating},
    )


def ask_flak_hits(referee: Referee, barrage: Barrage) -> Question:
    """How many hits do these cards deal?"""
    red = sum(deck(referee)[name].is_fire for name in barrage.cards)
    return Question(
        "These are turned for flak. How many hits do they deal?",
        hands.laid_out({"The flak": hands.action_cards(referee, barrage.cards)}),
        answer=barrage.hits,
        mistakes={red: "bismarck.basics.deck", len(barrage.cards): "bismarck.basics.flak"},
        unit="hit",
    )


def ask_bomb_damage(dropped: Salvo) -> Question:
    """How much damage do these marks do?"""
    struck = sum(mark is not BombResult.MISS for mark in dropped.marks)
    return Question(
        "A bomber turns these. How much damage does the ship take?",
        hands.laid_out({"The bombs": hands.bomb_cards(dropped.marks)}),
        answer=dropped.damage,
        mistakes=dict.fromkeys((struck, len(dropped.marks)), "bismarck.basics.bombing"),
        unit="damage",
    )
