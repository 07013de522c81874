"""A pilot's record, and what a medal is worth."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from airsim import BadInput, Referee, words
from airsim.pbem.airmen import Airman, kills_text
from airsim.pbem.damage import Luck
from airsim.wings.basics.condition import Condition
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons

FLIGHT = ("Biggles", "Ginger", "Algy")

_HIT = "hit"
_DEEDS = {"1": "A kill alone", "2": "Shared by two", "3": "Shared by three", _HIT: "Deal 5 damage"}


def deeds_tapped(moves: Iterable[str]) -> Iterator[tuple[str, ...]]:
    """For each button of `record` that was tapped, who shared the kill: nobody, if it was a hit."""
    for move in moves:
        if move not in _DEEDS:
            raise BadInput(f"A deed is {words.listed(_DEEDS, 'or')}, not {words.quoted(move)}.")
        yield () if move == _HIT else FLIGHT[: int(move)]


def record(referee: Referee, man: Airman) -> Result:
    """A man's kills, damage and medals, with buttons that add to them."""
    said = f"Kills: {kills_text(man.kills)}. Damage: {man.dealt}. Medals: {man.medals}."
    if man.is_ace:
        said += f" He is an ace: {words.listed(a.named(referee) for a in man.abilities)}."
    return Result(
        Buttons("Add", *(Button(label, deed) for deed, label in _DEEDS.items())),
        ruling=said,
        facts={"kills": man.kills, "medals": man.medals, "ace": man.is_ace},
    )


def spare_life(plane: Condition, luck: Luck) -> Result:
    """How a plane stands after a 2, the explosion and a 1."""
    fate = "goes down" if plane.is_down else f"flies on, with {plane.points} damage"
    return Result(
        ruling=f"He draws a 2, the explosion and a 1, and {fate}.",
        allowed=not plane.is_down,
        facts={"used": luck.medals_used},
    )


def ask_medals(games: Iterable[int], medals: int, game_by_game: int) -> Question:
    """How many medals does this damage earn? The usual slip is to count each game alone."""
    return Question(
        f"In three games you deal {words.listed(games)} damage. How many medals have you?",
        answer=medals,
        mistakes=dict.fromkeys((game_by_game, 0, 1), "pbem.campaign.medal-award"),
    )


def ask_if_ace(kills: Fraction, firers: int, abilities: int) -> Question:
    """Does a shared kill make him an ace?"""
    return Question.yes_or_no(
        f"Biggles has {kills_text(kills)} kills, and is one of {firers} who down a plane. "
        "Is he an ace?",
        answer=abilities,
        rule="pbem.campaign.shared-kills",
    )
