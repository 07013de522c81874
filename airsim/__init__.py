"""The rules of tabletop air combat, and nothing about screens.

A rule is a function that takes a `Referee`. Run it to get a ruling and its why, or hand it to
`odds` to get the exact chance of every result.
"""

from airsim.edition import Edition
from airsim.errors import BadInput, Illegal
from airsim.geometry import Point, Pose
from airsim.odds import Odds, odds
from airsim.referee import Referee

__all__ = ["BadInput", "Edition", "Illegal", "Odds", "Point", "Pose", "Referee", "odds"]
