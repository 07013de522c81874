"""Victory points, and the end of the game."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from typing import TYPE_CHECKING

from airsim import words
from airsim.by_name import read_names
from airsim.display import Displayable, Suggesting
from airsim.game.agenda import Item, score_frame
from airsim.referee import Referee
from airsim.wings.setup.formation import Role
from airsim.wings.setup.table import Side

if TYPE_CHECKING:
    from pandas import DataFrame


class Ending(StrEnum):
    """The ways in which a plane's game can end."""

    DESTROYED = "is destroyed"
    HOME_EDGE = "leaves by its own edge"
    OTHER_EDGE = "leaves by another edge"


@dataclass(frozen=True)
class Fate:
    """How a plane's game ended, and how things stood at that moment."""

    side: Side
    ending: Ending
    model: str = "scout"
    is_mission_done: bool = False
    is_burning_or_smoking: bool = False
    has_bombs: bool = False
    is_two_seater_on_table: bool = False
    name: str = ""
    role: Role | None = None

    def __post_init__(self) -> None:
        read_names(self)

    def __str__(self) -> str:
        if self.name:
            return f"{self.name} ({self.model}) {self.ending}"
        whose = "an attacking" if self.side is Side.ATTACKER else "a defending"
        return f"{whose} {self.model} {self.ending}"


@dataclass(frozen=True)
class Award:
    side: Side
    vp: int
    reason: str
    rule: str


@dataclass(frozen=True)
class Score(Displayable, Suggesting):
    """Itemised victory points, with the totals `attacker` and `defender`, and the `winner`."""

    awards: tuple[Award, ...]
    names: tuple[str, str] = ("attacker", "defender")  # What to call each side.
    remark: str = ""

    def of(self, side: Side) -> int:
        return sum(award.vp for award in self.awards if award.side == side)

    @property
    def attacker(self) -> int:
        return self.of(Side.ATTACKER)

    @property
    def defender(self) -> int:
        return self.of(Side.DEFENDER)

    @property
    def winner(self) -> Side | None:
        return None if self.attacker == self.defender else max(Side, key=self.of)

    @property
    def verdict(self) -> str:
        outcome = f"victory to the {self.name_of(self.winner)}" if self.winner else "a draw"
        return f"{self}: {outcome}. {self.remark}".strip()

    def name_of(self, side: Side) -> str:
        return self.names[side is Side.DEFENDER]

    def __str__(self) -> str:
        totals = (f"{self.name_of(side)} {self.of(side)} VP" for side in Side)
        return words.capitalised(", ".join(totals))

    def to_frame(self) -> DataFrame:
        """A pandas table of each award's `side`, `points`, `reason` and `rule`."""
        return score_frame(Item(self.name_of(a.side), a.vp, a.reason, a.rule) for a in self.awards)

    def __repr__(self) -> str:
        return f"<Score: {self}>"


class Scoresheet:
    """Collects awards, giving the why of each."""

    def __init__(self, referee: Referee, names: tuple[str, str] = Score.names) -> None:
        self.referee = referee
        self.score = Score((), names)

    def award(self, rule_id: str, side: Side, reason: object, vp: int | str = "vp") -> None:
        """`vp` is a number, or the name of one of the rule's figures."""
        rule = self.referee.rule(rule_id)
        points = rule.count(vp) if isinstance(vp, str) else vp
        template = "{reason}: {vp:VP} to the {side}." if points else "{reason}: no VP."
        rule.says(template, reason=reason, vp=points, side=self.score.name_of(side))
        award = Award(side, points, words.capitalised(str(reason)), rule_id)
        self.score = Score((*self.score.awards, award), self.score.names)

    def plane(self, fate: Fate) -> None:
        """Score a plane by the general rules."""
        if fate.ending is Ending.DESTROYED:
            self.award("wings.victory.kill", fate.side.enemy, fate)
        elif fate.ending is Ending.HOME_EDGE and fate.is_mission_done:
            self.award("wings.victory.free-exit", fate.side.enemy, f"{fate}, its job done", 0)
        else:
            self.award("wings.victory.fled", fate.side.enemy, fate)

    def close(self) -> Score:
        self.referee.rule("wings.victory.winner").says("{verdict}", verdict=self.score.verdict)
        return self.score


def score_planes(referee: Referee, fates: Iterable[Fate], *, is_final: bool = True) -> Score:
    """What these planes concede under the general rules. A final score also rules on the winner."""
    sheet = Scoresheet(referee)
    for fate in fates:
        sheet.plane(fate)
    return sheet.close() if is_final else sheet.score


def is_game_over(
    referee: Referee, attackers: int, defenders: int, *, has_mission_left: bool
) -> bool:
    """Has the game ended, with so many planes on the table or waiting to enter?"""
    rule = referee.rule("wings.common.game-end")
    if attackers and defenders:
        rule.says("Both sides are still flying, so play goes on.")
        return False
    if attackers and has_mission_left and not rule.is_on("as_printed"):
        rule.says("The defenders are gone, but the attacker may fly on to finish the mission.")
        return False
    rule.says(
        "The {side} has no planes left, so the game ends.",
        side=Side.DEFENDER if attackers else Side.ATTACKER,
    )
    return True
