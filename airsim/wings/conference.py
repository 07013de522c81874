"""Secret Conference: bombing the generals' lunch, and who may boast afterwards."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim.errors import BadInput
from airsim.referee import Referee
from airsim.wings.formation import Flight, Role
from airsim.wings.table import Side
from airsim.wings.victory import Ending, Fate, Score, Scoresheet

GERMANS, BRITISH = Side.ATTACKER, Side.DEFENDER
_NAMES = ("Germans", "British")
_GERMAN_SCOUT = "Fokker D.VII"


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


def conference_forces(
    referee: Referee, two_seaters: int = 0, scouts: int = 0
) -> tuple[Flight, Flight]:
    """The German and British flights, given the planes that the Germans add."""
    rule = referee.rule("wings.secret-conference.forces")
    if min(two_seaters, scouts) < 0:
        raise rule.forbids("The Germans may add planes, but not take them away.")
    if two_seaters + scouts > rule.count("extra"):
        raise rule.forbids("The Germans may add {most:plane} at most.", most=rule.count("extra"))
    two_seaters += rule.count("two_seaters")
    scouts += rule.count("scouts")
    if two_seaters > scouts:
        raise rule.forbids("Two-seaters may not outnumber scouts: add a scout first.")
    germans = ("UFAG C.I",) * two_seaters + (_GERMAN_SCOUT,) * scouts
    rule.says(
        "{two_seaters:UFAG} and {scouts:D.VII} face {snipes:Snipe}.",
        two_seaters=two_seaters,
        scouts=scouts,
        snipes=len(germans),
    )
    runs = referee.rule("wings.secret-conference.runs")
    runs.says("The Germans carry {bombs:bomb} in all.", bombs=two_seaters * runs.count("bombs"))
    raiders = Flight(GERMANS, germans, roles=(Role.BOMBER,) * two_seaters)
    return raiders, Flight(BRITISH, ("Sopwith Snipe",) * len(germans))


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
    """The VP for the bombs alone."""
    sheet = Scoresheet(referee, _NAMES)
    _score_bombs(sheet, bombs)
    return sheet.score


def bomb_chateau(referee: Referee, bombs: int) -> Score:
    """Roll that many bombs and score them."""
    return bombing_score(referee, roll_bombs(referee, bombs))


def conference_score(referee: Referee, bombs: Sequence[Bomb], fates: Iterable[Fate]) -> Score:
    """The whole game's VP."""
    sheet = Scoresheet(referee, _NAMES)
    _score_bombs(sheet, bombs)
    shotguns = referee.rule("wings.secret-conference.shotguns").count("face")
    for fate in fates:
        if fate.side is GERMANS:
            _score_german(sheet, fate, any(bomb.face == shotguns for bomb in bombs))
        else:
            vp = "kill" if fate.ending is Ending.DESTROYED else "fled"
            reason = f"{fate.name or 'a Snipe'} {fate.ending}"
            sheet.award("wings.secret-conference.german-vp", GERMANS, reason, vp)
    return sheet.close()


def may_boast(referee: Referee, score: Score) -> Side | None:
    rule = referee.rule("wings.secret-conference.boast")
    for side in Side:
        if score.of(side) > rule.count("times") * score.of(side.enemy):
            rule.says("The {side} may boast.", side=score.name_of(side))
            return side
    rule.says("Nobody may boast.")
    return None


def _score_bombs(sheet: Scoresheet, bombs: Sequence[Bomb]) -> None:
    if not bombs:
        sheet.award("wings.secret-conference.no-bomb-vp", BRITISH, "no bomb falls on the château")
    for bomb in bombs:
        for side, vp in ((GERMANS, bomb.german_vp), (BRITISH, bomb.british_vp)):
            if vp:
                sheet.award(
                    "wings.secret-conference.bomb-results", side, f"a bomb roll of {bomb.face}", vp
                )


def _score_german(sheet: Scoresheet, fate: Fate, are_shotguns_out: bool) -> None:
    plane = fate.name or f"a German {fate.model}"
    if fate.ending is Ending.DESTROYED or fate.is_burning_or_smoking:
        how = fate.ending if fate.ending is Ending.DESTROYED else "leaves burning or smoking"
        sheet.award("wings.secret-conference.british-kill-vp", BRITISH, f"{plane} {how}")
        if are_shotguns_out:
            times = sheet.referee.rule("wings.secret-conference.shotguns").count("times")
            extra = sheet.score.awards[-1].vp * (times - 1)
            sheet.award(
                "wings.secret-conference.shotguns", BRITISH, "a general claims it too", extra
            )
    elif fault := _fault(fate):
        sheet.award("wings.secret-conference.british-exit-vp", BRITISH, f"{plane} {fault}")
    else:
        sheet.award("wings.secret-conference.free-exit", BRITISH, f"{plane} goes home", 0)


def _fault(fate: Fate) -> str | None:
    if fate.ending is Ending.OTHER_EDGE:
        return fate.ending
    if fate.has_bombs:
        return "leaves with a bomb aboard"
    is_scout = fate.model in ("scout", _GERMAN_SCOUT)
    return "deserts a two-seater" if is_scout and fate.is_two_seater_on_table else None
