"""The state of a strike. Nothing in it is secret."""

from collections.abc import Callable, Collection
from dataclasses import dataclass
from typing import Any, Self

from airsim import words
from airsim.display import Displayable
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game import agenda, umpire
from airsim.indochina.aircraft import Aircraft, Load
from airsim.indochina.flak import Pilot
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Ground
from airsim.indochina.weapons import Impact
from airsim.referee import Referee, Ruling

FRENCH, VIET_MINH = "French", "Viet Minh"
SCENARIO = "indochina.strike.scenario"


@dataclass(frozen=True)
class Sortie:
    """`left` counts the rockets, canisters or bombs, and `damage` the suppressions taken."""

    plane: Aircraft
    load: Load
    left: int
    damage: int = 0
    is_crippled: bool = False

    def after_flak(self, result: Pilot) -> "Sortie":
        is_damaged = result in (Pilot.BREAKS_OFF, Pilot.GOES_HOME)
        return replace(
            self, damage=self.damage + is_damaged, is_crippled=result is Pilot.LIMPS_HOME
        )


@dataclass(frozen=True)
class Scene(Displayable):
    """What both sides see. `run` is the latest pass, flown to `ahead` of its target point."""

    ground: Ground
    sortie: Sortie | None = None
    passes: int = 0
    run: AttackRun | None = None
    ahead: float = 0
    has_target: bool = False
    impact: Impact | None = None
    firer: str = ""

    def __repr__(self) -> str:
        return f"<Scene after {words.amount(self.passes, 'pass')}>"


@dataclass(frozen=True, kw_only=True)
class Strike(agenda.State):
    saved_as = "Strike"

    scene: Scene

    @property
    def ground(self) -> Ground:
        return self.scene.ground

    @property
    def sortie(self) -> Sortie:
        assert self.scene.sortie
        return self.scene.sortie

    @property
    def run(self) -> AttackRun:
        assert self.scene.run
        return self.scene.run

    def having(self, **changes: Any) -> Self:
        return replace(self, scene=replace(self.scene, **changes))


Umpire = umpire.Umpire[None]
Step = agenda.Step[None, Strike]
Question = agenda.Question[None, Strike]


def view(umpire: Umpire, strike: Strike, seats: Collection[str]) -> Scene:
    return strike.scene


def barring(referee: Referee, check: Callable[..., object], *args: object) -> Ruling | None:
    """The ruling with which a check refuses, if it does."""
    aside = referee.aside()
    try:
        check(aside, *args)
    except Illegal:
        return aside.why[-1]
    return None
