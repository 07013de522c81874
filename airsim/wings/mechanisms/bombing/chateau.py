"""Secret Conference: bombing the generals' lunch, and who may boast afterwards."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.errors import BadInput
from airsim.referee import Referee
from airsim.wings.scoring import Score, Scoresheet
from airsim.wings.setup.table import Side

GERMANS, BRITISH = Side.ATTACKER, Side.DEFENDER
_NAMES = ("Germans", "British")


@dataclass(frozen=True)
class Bomb:
    """One bomb's roll on the table, and what came of it."""

    face: int
    story: str
    german_vp: int
    british_vp: int

    @property
    def award(self) -> str:
        shares = zip(_NAMES, (self.german_vp, self.british_vp), strict=True)
        return ", ".join(f"{name} {vp}" for name, vp in shares if vp)


def roll_bombs(referee: Referee, bombs: int) -> tuple[Bomb, ...]:
    """Roll for each bomb that was dropped on the château."""
    rule = referee.rule("wings.secret-conference.bomb-roll")
    results = referee.rule("wings.secret-conference.bomb-results")
    most = len(results.table("table").rows)
    if not 0 <= bombs <= most:
        raise BadInput(f"The table has results for 0 to {most} bombs, not {bombs}.")
    rolls = results.roll_different("table", (f"bomb {n}" for n in range(1, bombs + 1)))
    dropped = []
    for number, (*repeats, face) in enumerate(rolls, start=1):
        for repeat in repeats:
            rule.says("Bomb {n} rolls {face}, a repeat, so it rolls again.", n=number, face=repeat)
        rule.says("Bomb {n} rolls {face}.", n=number, face=face)
        row = results.look_up("table", face)
        dropped.append(Bomb(face, row.word("story"), row.count("german"), row.count("british")))
    return tuple(dropped)


def bombing_score(referee: Referee, bombs: Sequence[Bomb]) -> Score:
    """The VP for these bombs alone, as `roll_bombs` gave them."""
    sheet = Scoresheet(referee, _NAMES)
    score_bombs(sheet, bombs)
    return sheet.score


def bomb_chateau(referee: Referee, bombs: int) -> Score:
    """Roll that many bombs and score them."""
    return bombing_score(referee, roll_bombs(referee, bombs))


def may_boast(referee: Referee, score: Score) -> Side | None:
    rule = referee.rule("wings.secret-conference.boast")
    for side in Side:
        if score.of(side) > rule.count("times") * score.of(side.enemy):
            rule.says("The {side} may boast.", side=score.name_of(side))
            return side
    rule.says("Nobody may boast.")
    return None


def score_bombs(sheet: Scoresheet, bombs: Sequence[Bomb]) -> None:
    if not bombs:
        sheet.award("wings.secret-conference.no-bomb-vp", BRITISH, "no bomb falls on the château")
    for bomb in bombs:
        for side, vp in ((GERMANS, bomb.german_vp), (BRITISH, bomb.british_vp)):
            if vp:
                sheet.award(
                    "wings.secret-conference.bomb-results", side, f"a bomb roll of {bomb.face}", vp
                )
