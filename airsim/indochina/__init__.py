"""Air support for Crossfire in French Indochina. Lengths are in bases: the width of a squad.

>>> harm = odds(Referee(), indochina.roll_volley, indochina.Volley(3))
>>> harm[indochina.Harm.KILLED]
Fraction(1, 27)
"""

from airsim.display import offer_only_all
from airsim.indochina.crossfire import Volley, roll_volley
from airsim.indochina.ground import Harm
from airsim.indochina.rockets import rocket_score

__all__ = ["Harm", "Volley", "rocket_score", "roll_volley"]
offer_only_all(globals())
