"""Victory points, and the grades that they earn."""

from __future__ import annotations

from dataclasses import dataclass
from typing import TYPE_CHECKING

from airsim.bismarck.aircraft import Aircraft, Airworthiness, Side, Tasking
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.convoy import VALUES, ShipFate, worth
from airsim.display import Displayable, Suggesting
from airsim.game.agenda import Item, score_frame
from airsim.referee import Referee

if TYPE_CHECKING:
    from pandas import DataFrame

_VICTORY = "bismarck.victory."
_BOMBERS = f"{_VICTORY}bomber-values"
PAR = "Historical"


@dataclass(frozen=True)
class Grades:
    allied: str
    japanese: str


@dataclass(frozen=True)
class Score(Displayable, Suggesting):
    """Itemised victory points."""

    items: tuple[Item, ...]

    def of(self, side: Side) -> int:
        return sum(item.points for item in self.items if item.side == side)

    @property
    def net(self) -> int:
        return self.of(Side.ALLIES) - self.of(Side.JAPANESE)

    def to_frame(self) -> DataFrame:
        """A pandas table of each item's `side`, `points`, `reason` and `rule`."""
        return score_frame(self.items)

    def __repr__(self) -> str:
        return f"<Score: Allies {self.of(Side.ALLIES)} VP, Japanese {self.of(Side.JAPANESE)} VP>"


def bands(referee: Referee) -> dict[str, int | None]:
    """The least net VP for each of the Allies' grades, best first. The worst has no floor."""
    rule = referee.rule(f"{_VICTORY}allied-grade")
    *better, worst = rule.table("grades").rows
    floors: dict[str, int | None] = {}
    for place, row in enumerate(better):
        least, overlap = row.figure("least").value, place == 0 and rule.is_on("top_band_first")
        floors[row.name] = least - overlap if isinstance(least, int) else None
    return floors | {worst.name: None}


def grade(referee: Referee, net: int) -> Grades:
    """Each side's grade, for the Allies' VP less the Japanese."""
    allied = next(name for name, least in bands(referee).items() if least is None or net >= least)
    referee.rule(f"{_VICTORY}allied-grade").says(
        "A net {net:VP} is {allied} for the Allies.", net=net, allied=allied
    )
    mirror = referee.rule(f"{_VICTORY}japanese-grade")
    japanese = mirror.look_up("grades", allied).word("japanese")
    mirror.says("That is {japanese} for the Japanese.", japanese=japanese)
    return Grades(allied, japanese)


def aircraft_vp(referee: Referee, plane: Aircraft) -> int:
    """What the other side scores for an aircraft, in its present condition."""
    if plane.duty is Tasking.PATROL:
        referee.rule(f"{_VICTORY}no-fighter-vp").says("{plane} is worth nothing.", plane=plane)
        return 0
    if plane.duty is Tasking.ESCORT or plane.condition is not Airworthiness.DESTROYED:
        referee.rule(f"{_VICTORY}japanese-destroyed-only").says(
            "{plane} is not a Destroyed bomber, and is worth nothing.", plane=plane
        )
        return 0
    rule = referee.rule(_BOMBERS)
    if plane.duty is Tasking.BOMBER:
        vp = rule.count(rule.look_up("classes", plane.model).word("class"))
    else:
        vp = rule.count("light") if rule.is_on("beaufighter_counts") else 0
    rule.says("{plane} is worth {vp:VP} to the Japanese.", plane=plane, vp=vp)
    return vp


def score(referee: Referee, campaign: Campaign) -> Score:
    """Both sides' VP so far, ship by ship and bomber by bomber."""
    ships = [
        Item(Side.ALLIES.value, worth(referee, s.hull, s.fate), f"{s}, {s.fate}", VALUES)
        for s in campaign.convoy
        if s.fate is not ShipFate.SOUND
    ]
    bombers = [
        Item(Side.JAPANESE.value, vp, f"{plane}, Destroyed", _BOMBERS)
        for plane in campaign.destroyed
        if (vp := aircraft_vp(referee, plane))
    ]
    total = Score((*ships, *bombers))
    ours, theirs = total.of(Side.ALLIES), total.of(Side.JAPANESE)
    referee.rule(VALUES).says("The Allies have {vp:VP} from {n:ship}.", vp=ours, n=len(ships))
    referee.rule(f"{_VICTORY}net-vp").says(
        "{ours} less {theirs} is a net {net:VP}.", ours=ours, theirs=theirs, net=total.net
    )
    return total
