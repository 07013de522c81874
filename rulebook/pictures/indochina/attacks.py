"""Each weapon's pattern on the map, and where it may fall."""

import math
from collections import Counter
from collections.abc import Iterable
from fractions import Fraction

from airsim import Odds, Point, Pose, Referee, words
from airsim.geometry import Shape
from airsim.indochina import bombing, napalm, rockets, strafing
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.flight import AttackRun, reach, seen_from
from airsim.indochina.ground import Ground, Harm, Squad
from airsim.indochina.patterns import Box
from airsim.indochina.weapons import Impact
from rulebook.kit import wording
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box, circle, tint
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.indochina.field import FieldMap
from rulebook.pictures.table import outline_of

# In seconds, and how many bases short of the target the weapons are released.
_BEAT, _RELEASE = 0.8, 2.5


def draw_pattern(referee: Referee, table: FieldMap, run: AttackRun, impact: Impact) -> None:
    at = impact.at
    if run.attack.uses_guns:
        table.zone(strafing.strip(referee, at).corners, RED)
    if run.attack.uses_rockets:
        for square in rockets.boxes_under(referee, at):
            fell = impact.rockets.count(square)
            table.ground.area(square.shape(at).corners, tint(AMBER, 0.5 if fell else 0.12), AMBER)
            if fell:
                table.reserve(square.shape(at).corners)
    if run.attack.uses_bombs:
        table.zone(circle(at.point, bombing.blast(referee, run.bomb).length("radius")), RED)
    if run.attack is AttackStyle.NAPALM:
        pattern = napalm.pattern(referee, run.tp_box)
        hottest = max(1, *(dice for _, dice in pattern))
        for square, dice in pattern:
            table.ground.area(square.shape(at).corners, tint(RED, 0.4 * dice / hottest), RED)
            table.tip(square.shape(at).corners, f"{dice}D6")


def _play_attack(
    referee: Referee, table: FieldMap, run: AttackRun, impact: Impact, start: float
) -> None:
    """The aircraft comes on from `start`, its weapons fall, and it flies on as they burst."""
    aim, spots = run.aim, _spots_hit(run, impact)
    release, out = min(0, max(start, -_RELEASE)), table.way_out(aim)
    if start < release:
        with table.step(f"The {run.plane} runs in", seconds=_BEAT):
            table.fly(aim, start, release)
    with table.step(words.capitalised(run.attack), seconds=_BEAT, stays=True):
        table.fly(aim, release, 0)
        draw_pattern(referee, table, run, impact)
        for spot in spots:
            with table.piece("A round", spot) as name:
                table.pieces.disc(spot, 0.2 if len(spots) == 1 else 0.11, INK, "#ffffff", sides=8)
            table.enter(name, "fade")
            table.move(name, aim.offset(release), spot)
    with table.step("It strikes", seconds=_BEAT):
        table.fly(aim, 0, out)
        radius = bombing.blast(referee, run.bomb).length("radius") if run.attack.uses_bombs else 0.5
        for spot in spots:
            gunfire.burst(table, spot, radius)
        if run.attack.uses_guns:
            ends = [seen_from(aim, corner).y for corner in strafing.strip(referee, aim).corners]
            for ahead in range(math.ceil(min(ends)), math.floor(max(ends)) + 1):
                gunfire.burst(table, aim.offset(ahead, 0.15 * (-1) ** ahead), 0.3)
        for fire in table.fires[-1:] if run.attack is AttackStyle.NAPALM else ():
            table.enter(fire, "burst")


def _spots_hit(run: AttackRun, impact: Impact) -> list[Point]:
    """Where each bomb, canister or rocket lands. Rockets in one box are spread round it."""
    if not run.attack.uses_rockets:
        return [] if run.attack is AttackStyle.STRAFE else [impact.at.point]
    return [
        square.pose(impact.at).moved(turn=45 + n * 360 / max(fell, 4)).offset(0.36)
        for square, fell in Counter(impact.rockets).items()
        for n in range(fell)
    ]


def attack_map(
    referee: Referee,
    before: Ground,
    run: AttackRun,
    impact: Impact,
    after: Ground,
    start: float = -math.inf,
) -> FieldMap:
    """An attack flown out, from the table's edge or from `start` along the path.

    A strafing run shows its shadow, and the dice against each squad.
    """
    aside = referee.aside()
    table = FieldMap(after, f"An attack by {run.attack}. {outcome(after)}", before)
    table.flight(aside, run.aim, table.way_out(run.aim))
    notes = _draw_shadow(aside, table, before, run) if run.attack is AttackStyle.STRAFE else {}
    _play_attack(aside, table, run, impact, max(start, reach(before, run.aim)[0]))
    with table.step(outcome(after), stays=True, seconds=_BEAT):
        for squad in after.squads:
            _draw_fate(table, before.squad(squad.name), squad)
        table.finish(notes)
    return table


def _draw_fate(table: FieldMap, was: Squad, now: Squad) -> None:
    """One that has run leaves its place behind, which is what the reader drags."""
    if now.pose == was.pose:
        with table.piece(now.name):
            table.stand(now)
        return
    with table.piece(now.name):
        table.pieces.area(was.base.corners, "#f7c9a0", RED, dashed=True)
    table.pieces.line([was.pose.point, now.pose.point], INK, 2, dashed=True)
    with table.piece(f"{now} running", now.pose) as name:
        table.stand(now)
    table.move(name, was.pose, now.pose)


def run_in_map(referee: Referee, ground: Ground, aim: Pose) -> FieldMap:
    """The flight path, before anything is fired or measured."""
    table = FieldMap(ground, f"A flight path over {words.listed(ground.squads)}.")
    table.flight(referee, aim)
    return table.finish()


def pass_map(referee: Referee, ground: Ground, aim: Pose) -> FieldMap:
    """The flight path, flown from edge to edge."""
    table = FieldMap(ground, f"A flight path over {words.listed(ground.squads)}.")
    start, end = reach(ground, aim)
    table.flight(referee, aim, end := max(end / 2, end - 1))
    with table.step("One straight line, over the target", seconds=2 * _BEAT):
        table.fly(aim, start, end)
    return table.finish()


def strafing_map(referee: Referee, ground: Ground, run: AttackRun) -> FieldMap:
    """The strip, its shadow, and the dice against each squad."""
    table = FieldMap(ground, "A strafing run, and the cover shadow in it.")
    draw_pattern(referee, table, run, Impact(run.aim))
    table.flight(referee, run.aim)
    return table.finish(_draw_shadow(referee.aside(), table, ground, run))


def _draw_shadow(
    referee: Referee, table: FieldMap, ground: Ground, run: AttackRun
) -> dict[str, str]:
    """Gives the dice against each squad in the strip."""
    if (start := strafing.shadow_from(referee, ground, run.aim)) is not None:
        corners = [
            seen_from(run.aim, corner) for corner in strafing.strip(referee, run.aim).corners
        ]
        right, end = max(c.x for c in corners), max(c.y for c in corners)
        middle, length = run.aim.moved((start + end) / 2), max(0, end - start)
        shadow = Shape.rectangle(middle, length, 2 * right + 0.4)
        table.ground.area(shadow.corners, tint(INK, 0.4))
        table.tip(shadow.corners, "The cover shadow")
        table.mention(middle.point, f"a shadow {words.amount(round(length, 1), 'base')} long")
    volleys = {s.name: strafing.strafing_volley(referee, ground, run, s) for s in ground.standing}
    return {name: f"{volley.dice}D6" for name, volley in volleys.items() if volley}


def scatter_map(title: str, chances: Odds[Box], boxes: Iterable[Box] = ()) -> Drawing:
    """The chance of each box, as a heat map. The aircraft flies from left to right."""
    squares = list(dict.fromkeys([*boxes, *chances, Box()]))
    span = max(1, *(abs(square.right) for square in squares)) + 0.5
    half = max(4, span + 2.5, *(abs(square.ahead) + 2.5 for square in squares))
    said = ", ".join(f"{square}: {wording.percent(p)}" for square, p in chances.items())
    picture = Drawing(-half, -span - 0.2, half, span + half / 5, f"{title}. {said}.")
    picture.label((-half * 0.94, span + half / 10), title, align="left", bold=True, size=1.1)
    for square in squares:
        chance, x, y = chances.get(square, Fraction()), square.ahead, -square.right
        outline = box(x - 0.5, y - 0.5, x + 0.5, y + 0.5)
        picture.ground.area(outline, tint(RED, 0.8 * float(chance) ** 0.6), FAINT)
        ink = "#ffffff" if chance > 0.5 else INK
        picture.label((x, y), wording.percent(chance), ink, size=0.9, bold=square == Box())
        picture.tip(outline, f"{words.capitalised(str(square))}: {wording.fraction(chance)}")
    origin = Pose(0, 0, 90)
    picture.pieces.line(outline_of(Box().shape(origin)), BLUE, 3)
    aeroplane(picture.pieces, origin.moved(0.9 - half), 1.2, BLUE, is_solid=True)
    return picture


def outcome(ground: Ground) -> str:
    worst_first = (harm for harm in sorted(Harm, reverse=True) if harm)
    groups = {harm: [s for s in ground.squads if s.harm is harm] for harm in worst_first}
    told = [
        f"{words.listed(squads)} {'are' if squads[1:] else 'is'} {harm!s}."
        for harm, squads in groups.items()
        if squads
    ]
    return " ".join(told) or "Nobody is harmed."
