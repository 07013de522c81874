"""The winch against the flames: how long a burning balloon lasts if it is left alone."""

import math
from collections import Counter

from airsim.chance import Streak
from airsim.referee import Referee
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.mechanisms.balloons.balloon import Balloon, flame_draws, strength


def fatal_turn(referee: Referee, balloon: Balloon, turns: int) -> int | None:
    """In which of the next so many turns it blows up, from 1. None if it outlasts them all."""
    if not (draws := flame_draws(referee, balloon)):
        return None
    held, left = list(balloon.cards), strength(referee) - balloon.points
    wanted, survived = len(draws) * turns, 0

    def harm(name: str) -> int:
        card = DamageCard.from_name(name)
        return left if card.special is Special.EXPLOSION else card.points

    # A second time round only if the balloon outlasts a whole deck, and a fresh one is opened.
    while survived < wanted and (deck := +Counter(damage_deck(referee, draws[0], held))):
        cards = min(wanted - survived, deck.total())
        streak = referee.settle(Streak(deck, "the flames", cards, harm, left))
        survived += streak
        if streak < cards:
            turn = math.ceil((survived + 1) / len(draws))
            referee.rule("wings.balloons.explosion").says(
                "The flames blow it up with {n:turn} drawn for.", n=turn
            )
            return turn
        held += map(DamageCard.from_name, deck.elements())
        left -= sum(map(harm, deck.elements()))
    referee.rule("wings.balloons.burning").says("It is still burning after {n:turn}.", n=turns)
    return None
