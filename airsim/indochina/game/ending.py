"""The end of a strike, and its score."""

from airsim.game.agenda import Item, Outcome
from airsim.indochina.game.state import FRENCH, VIET_MINH, Sortie, Strike, Umpire
from airsim.indochina.ground import Ground, Harm
from airsim.referee import Referee

VICTORY = "indochina.strike.victory"


def score(referee: Referee, ground: Ground, sortie: Sortie) -> tuple[Item, ...]:
    rule = referee.rule(VICTORY)
    earned = [
        (FRENCH, str(squad.harm), f"{squad} {squad.harm!s}")
        for squad in ground.squads
        if squad.harm >= Harm.SUPPRESSED
    ]
    earned += [(VIET_MINH, "holding", "Holding the valley")] * bool(ground.standing)
    earned += [(VIET_MINH, "damage", f"{sortie.plane} damaged")] * sortie.damage
    earned += [(VIET_MINH, "severe", f"{sortie.plane} badly damaged")] * sortie.is_crippled
    return tuple(Item(side, rule.count(figure), why, VICTORY) for side, figure, why in earned)


def finish(umpire: Umpire, strike: Strike, reason: str) -> Strike:
    rule, items = umpire.rule(VICTORY), score(umpire, strike.ground, strike.sortie)
    french, viet_minh = map(Outcome(None, reason, items).points, (FRENCH, VIET_MINH))
    rule.says("The French have {f:VP}, and the Viet Minh {v:VP}.", f=french, v=viet_minh)
    winner = None if french == viet_minh else FRENCH if french > viet_minh else VIET_MINH
    strike = strike.ended(Outcome(winner, reason, items, strike.scene.passes))
    umpire.show("The end", strike)
    return strike
