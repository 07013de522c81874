"""Each weapon's pattern on the map, and where it may fall."""

from collections.abc import Iterable
from fractions import Fraction

from airsim import Odds, Pose, Referee, words
from airsim.geometry import Shape
from airsim.indochina import bombing, napalm, rockets, strafing
from airsim.indochina.aircraft import AttackStyle
from airsim.indochina.flight import AttackRun, seen_from
from airsim.indochina.ground import Ground, Harm
from airsim.indochina.patterns import Box
from airsim.indochina.weapons import Impact
from rulebook.kit import wording
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box, circle, tint
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.indochina.field import FieldMap
from rulebook.pictures.table import outline_of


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
            for n in range(fell):
                spot = square.pose(at).moved(turn=45 + n * 360 / max(fell, 4)).offset(0.36)
                table.pieces.line(circle(spot, 0.06, 4) * 2, INK, 4)
    if run.attack.uses_bombs:
        table.zone(circle(at.point, bombing.blast(referee, run.bomb).length("radius")), RED)
        table.pieces.disc(at.point, 0.16, INK, sides=8)
    if run.attack is AttackStyle.NAPALM:
        pattern = napalm.pattern(referee, run.tp_box)
        hottest = max(1, *(dice for _, dice in pattern))
        for square, dice in pattern:
            table.ground.area(square.shape(at).corners, tint(RED, 0.4 * dice / hottest), RED)
            table.tip(square.shape(at).corners, f"{dice}D6")


def attack_map(
    referee: Referee, ground: Ground, run: AttackRun, impact: Impact, before: Ground | None = None
) -> FieldMap:
    """The ground after an attack. Given it `before`, this shows where squads have run from."""
    table = FieldMap(ground, f"An attack by {run.attack}. {outcome(ground)}")
    draw_pattern(referee, table, run, impact)
    for squad in before.squads if before else ():
        if (now := ground.squad(squad.name).pose) != squad.pose:
            table.pieces.line([squad.pose.point, now.point], INK, 2, dashed=True)
    table.flight(referee, run.aim)
    return table.finish()


def run_in_map(referee: Referee, ground: Ground, aim: Pose) -> FieldMap:
    """The flight path, before anything is fired or measured."""
    table = FieldMap(ground, f"A flight path over {words.listed(ground.squads)}.")
    table.flight(referee, aim)
    return table.finish()


def strafing_map(referee: Referee, ground: Ground, run: AttackRun) -> FieldMap:
    """The strip, its shadow, and the dice against each squad."""
    table, aside = FieldMap(ground, "A strafing run, and the cover shadow in it."), referee.aside()
    draw_pattern(referee, table, run, Impact(run.aim))
    if (start := strafing.shadow_from(aside, ground, run.aim)) is not None:
        corners = [seen_from(run.aim, corner) for corner in strafing.strip(aside, run.aim).corners]
        right, end = max(c.x for c in corners), max(c.y for c in corners)
        middle, length = run.aim.moved((start + end) / 2), max(0, end - start)
        shadow = Shape.rectangle(middle, length, 2 * right + 0.4)
        table.ground.area(shadow.corners, tint(INK, 0.4))
        table.tip(shadow.corners, "The cover shadow")
        table.mention(middle.point, f"a shadow {words.amount(round(length, 1), 'base')} long")
    table.flight(referee, run.aim)
    volleys = {s.name: strafing.strafing_volley(aside, ground, run, s) for s in ground.standing}
    return table.finish({name: f"{v.dice}D6" for name, v in volleys.items() if v})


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
