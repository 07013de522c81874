"""The end of a strike, and its score."""

from airsim.game.agenda import Item, Outcome
from airsim.indochina.game.state import FRENCH, VIET_MINH, Strike, Umpire
from airsim.indochina.ground import Harm

VICTORY = "indochina.strike.victory"


def finish(umpire: Umpire, strike: Strike, reason: str) -> Strike:
    rule, sortie = umpire.rule(VICTORY), strike.sortie
    earned = [
        (FRENCH, str(squad.harm), f"{squad} {squad.harm!s}")
        for squad in strike.ground.squads
        if squad.harm >= Harm.SUPPRESSED
    ]
    earned += [(VIET_MINH, "holding", "Holding the valley")] * bool(strike.ground.standing)
    earned += [(VIET_MINH, "damage", f"{sortie.plane} damaged")] * sortie.damage
    earned += [(VIET_MINH, "severe", f"{sortie.plane} badly damaged")] * sortie.is_crippled
    score = tuple(Item(side, rule.count(figure), why, VICTORY) for side, figure, why in earned)
    french, viet_minh = map(Outcome(None, reason, score).points, (FRENCH, VIET_MINH))
    rule.says("The French have {f:VP}, and the Viet Minh {v:VP}.", f=french, v=viet_minh)
    winner = None if french == viet_minh else FRENCH if french > viet_minh else VIET_MINH
    strike = strike.ended(Outcome(winner, reason, score, strike.scene.passes))
    umpire.show("The end", strike)
    return strike
