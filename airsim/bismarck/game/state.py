"""The state of a solitaire campaign. Every card is face up, so there are no secrets."""

from collections.abc import Collection
from dataclasses import dataclass

from airsim.bismarck.aircraft import Side
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.combat import Pass
from airsim.display import Displayable
from airsim.frozen import replace
from airsim.game import agenda, umpire

PLAYER = Side.ALLIES.value


@dataclass(frozen=True, kw_only=True)
class Battle(agenda.State):
    """`turn` is 0 before take-off. `strafed` holds the ships that strafing has hit this mission."""

    saved_as = "Battle"

    campaign: Campaign
    turn: int = 0
    attack: Pass | None = None
    strafed: tuple[str, ...] = ()

    @property
    def sides(self) -> tuple[str, ...]:
        """The Japanese have no seat, but they can win."""
        return tuple(side.value for side in Side)

    def having(self, campaign: Campaign, attack: Pass | None = None) -> "Battle":
        return replace(self, campaign=campaign, attack=attack)


Umpire = umpire.Umpire[None]
Step = agenda.Step[None, Battle]
Question = agenda.Question[None, Battle]


@dataclass(frozen=True)
class View(Displayable):
    campaign: Campaign
    turn: int
    attack: Pass | None

    def __repr__(self) -> str:
        return f"<View of {self.campaign.title}, turn {self.turn}>"


def view(umpire: Umpire, battle: Battle, seats: Collection[str]) -> View:
    return View(battle.campaign, battle.turn, battle.attack)


def show(umpire: Umpire, battle: Battle, what: str) -> Battle:
    """Keep this moment as a frame."""
    when = f", turn {battle.turn}" if battle.turn else ""
    umpire.show(f"Mission {battle.campaign.mission}{when}: {what}", battle)
    return battle
