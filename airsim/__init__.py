"""The rules of tabletop air combat, and nothing about screens.

A rule is a function that takes a `Referee`. Run it to get a ruling, and read `referee.why` for the
reasons. Hand it to `odds` to get the exact chance of every result. Where a rule wants one of a
list, such as an `Altitude` or a `Card`, its name will do: "very low".

>>> from airsim import Match, Referee, Session, odds, wings
>>> wings.scenario("train-busting").set_up(Referee(seed=3))
<SetUp: 2 against 2, on 90 × 135 cm>
>>> odds(Referee(), wings.spotting_roll)["attacker"]
Fraction(5, 12)
>>> game = Session.start(Match("wings.dawn-patrol", seed=7), bots={"defender": "bot"})
>>> game.act("attacker", "left, right, stall").prompt("attacker")
<Prompt: Plan turn 1 for A2, your Sopwith Camel.>

In a notebook, these things draw themselves, and `.to_frame()` gives a pandas table. The rules are
in `wings`, `pbem`, `airwar`, `indochina` and `bismarck`: ask for `help(wings)`. To have bots play
many games, use `from airsim.simulate import simulate`.
"""

from importlib import import_module
from typing import TYPE_CHECKING

from airsim.display import no_attribute, offer_only_all
from airsim.edition import Edition
from airsim.errors import BadInput, Illegal
from airsim.geometry import Point, Pose
from airsim.odds import Odds, odds
from airsim.referee import Referee

__all__ = [
    "BadInput",
    "Edition",
    "Illegal",
    "Match",
    "Odds",
    "Point",
    "Pose",
    "Referee",
    "Session",
    "airwar",
    "bismarck",
    "game_names",
    "indochina",
    "odds",
    "pbem",
    "wings",
]

# The games and the systems are slow to load, so each waits until it is asked for.
_LATER = {"Match": "game.match", "Session": "game.session", "game_names": "game.registry"}

if TYPE_CHECKING:
    from airsim import airwar, bismarck, indochina, pbem, wings
    from airsim.game.match import Match
    from airsim.game.registry import game_names
    from airsim.game.session import Session
else:

    def __getattr__(name):
        if name in _LATER:
            return getattr(import_module(f"airsim.{_LATER[name]}"), name)
        if name in __all__:
            return import_module(f"airsim.{name}")
        raise no_attribute(__name__, name, __all__)


offer_only_all(globals())
