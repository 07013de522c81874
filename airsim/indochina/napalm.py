"""Napalm: the drop, the flames, the flight from them, and the fire that is left."""

from airsim.frozen import replace
from airsim.geometry import Pose, tidy
from airsim.indochina.crossfire import D6, Shelter, Volley, in_cover, rallies, sheltering
from airsim.indochina.flight import seen_from
from airsim.indochina.ground import Blaze, Feature, Ground, Harm, Squad, Terrain
from airsim.indochina.patterns import Box, lies_in
from airsim.referee import Referee, per_edition

PATTERN = "indochina.napalm.pattern"
_WET = (Terrain.WATER, Terrain.WET_JUNGLE)


@per_edition
def tp_boxes(referee: Referee) -> tuple[tuple[str, Box], ...]:
    """The boxes that may go on the target point, by name. With none marked, it is the first."""
    rows = referee.rule(PATTERN).table("table").rows
    marked = [row for row in rows if row.is_on("tp")] or rows[:1]
    return tuple((row.name, Box.from_row(row)) for row in marked)


@per_edition
def pattern(referee: Referee, tp_box: int) -> tuple[tuple[Box, int], ...]:
    """Each box, counted from the one that is on the target point, with its dice."""
    rule, marked = referee.rule(PATTERN), tp_boxes(referee)
    _, origin = marked[min(tp_box, len(marked) - 1)]
    rows = (rule.look_up("table", row.name) for row in rule.table("table").rows)
    return tuple(
        (
            Box(row.count("ahead") - origin.ahead, row.count("right") - origin.right),
            row.count("dice"),
        )
        for row in rows
    )


def delivery_error(referee: Referee, pins: int) -> Box:
    chart = referee.rule("indochina.napalm.delivery-error")
    rattled = referee.rule("indochina.napalm.pinned-reroll")
    face = chart.roll(D6, "the delivery error")
    for _ in range(pins if rattled.is_on("per_pin") else min(pins, 1)):
        if face >= rattled.count("from"):
            rattled.says("A pinned pilot rolls his {face} again.", face=face)
            face = chart.roll(D6, "the delivery error, rolled again")
    error = Box.from_row(chart.look_up("table", face))
    chart.says("On a {face}, it falls {error!s}.", face=face, error=error)
    return error


def napalm_volley(
    referee: Referee, ground: Ground, at: Pose, tp_box: int, squad: Squad
) -> Volley | None:
    """The flames' dice against a squad, or None if it is clear of them."""
    strengths = {dice for box, dice in pattern(referee, tp_box) if lies_in(squad.pose, box, at)}
    if not strengths:
        return None
    if len(strengths) > 1:
        referee.rule("indochina.napalm.straddling").says("The strongest of its boxes counts.")
    referee.rule("indochina.napalm.fire-dice").says(
        "{squad} is in the flames: {dice:die}.", squad=squad, dice=max(strengths)
    )
    features = [f for f in ground.features_at(squad.pose.point) if not _enfiladed(referee, f, at)]
    if features:
        referee.rule("indochina.napalm.modifiers").says("Its cover counts as against rifles.")
    volley = in_cover(referee, Volley(max(strengths)), features, Shelter.LEVEL)
    if any(feature.terrain is Terrain.WET_JUNGLE for feature in features):
        wet = referee.rule("indochina.napalm.wet-jungle")
        wet.says("Wet jungle takes off {dice:die} more.", dice=wet.count("dice"))
        return volley.less(wet.count("dice"))
    return volley


def must_flee(referee: Referee, ground: Ground, squad: Squad) -> bool:
    has_roof = sheltering(referee, ground.features_at(squad.pose.point), Shelter.ROOF)
    return squad.harm is not Harm.KILLED and not has_roof


def napalm_aftermath(referee: Referee, squad: Squad) -> Harm:
    """The state of a squad once it has run from the flames."""
    if squad.harm is Harm.UNHARMED:
        rule = referee.rule("indochina.napalm.aftermath-unharmed")
        rule.says("{squad} was unharmed, and is now pinned.", squad=squad)
        return Harm.PINNED
    if squad.harm is Harm.PINNED:
        holds = rallies(referee, Harm.SUPPRESSED, squad.quality)
        referee.rule("indochina.napalm.aftermath-pinned").says(
            "{squad} stays pinned." if holds else "{squad} is now suppressed.", squad=squad
        )
        return Harm.PINNED if holds else Harm.SUPPRESSED
    rule = referee.rule("indochina.napalm.aftermath-suppressed")
    rule.says("{squad} stays suppressed.", squad=squad)
    return squad.harm


def set_alight(referee: Referee, ground: Ground, at: Pose, tp_box: int) -> Ground:
    """Lay the fire, and drive out those who have no roof."""
    fire = Blaze(tuple(box.pose(at) for box, _ in pattern(referee, tp_box)))
    ground = replace(ground, fires=(*ground.fires, fire))
    for squad in ground.standing:
        if not fire.touches(squad.base):
            continue
        if must_flee(referee, ground, squad):
            ground = ground.with_squad(_fled(referee, ground, fire, squad))
        else:
            referee.rule("indochina.napalm.trapped").says("{squad} is trapped.", squad=squad)
    referee.rule("indochina.napalm.smoke").says("Smoke covers the burning ground.")
    return ground


def check_not_trapped(referee: Referee, ground: Ground, squad: Squad) -> None:
    if ground.is_burning(squad):
        raise referee.rule("indochina.napalm.trapped").forbids(
            "{squad} is trapped until the fire is out.", squad=squad
        )


def is_wet(ground: Ground, fire: Blaze) -> bool:
    return any(f.terrain in _WET and fire.touches(f.shape) for f in ground.features)


def burns_out(referee: Referee, wet: bool) -> bool:
    """Roll for one fire as an initiative ends: does it go out? `wet` ground helps."""
    rule = referee.rule("indochina.napalm.burn-out")
    needs = rule.count("out")
    if wet:
        damp = referee.rule("indochina.napalm.burn-out-wet")
        needs -= damp.count("bonus")
        damp.says("Wet ground adds {bonus} to the roll.", bonus=damp.count("bonus"))
    face = rule.roll(D6, "the fire burning out", lambda face: face >= needs)
    rule.says(
        "On a {face}, the fire {does}.", face=face, does="dies" if face >= needs else "burns on"
    )
    return face >= needs


def end_initiative(referee: Referee, ground: Ground) -> Ground:
    fires = (fire for fire in ground.fires if not burns_out(referee, is_wet(ground, fire)))
    return replace(ground, fires=tuple(fires))


def _enfiladed(referee: Referee, feature: Feature, at: Pose) -> bool:
    if feature.terrain is not Terrain.TRENCH:
        return False
    rule = referee.rule("indochina.napalm.enfiladed-trench")
    if is_along := abs((at.heading - feature.pose.heading + 90) % 180 - 90) <= rule.number("angle"):
        rule.says("The flames run along the trench, so it is no cover.")
    return is_along


def _fled(referee: Referee, ground: Ground, fire: Blaze, squad: Squad) -> Squad:
    """The shortest way out runs square to the pattern, and ends just clear of one of its boxes."""
    ways = []
    for turn in (90, 270, 180, 0):
        way = Pose(*squad.pose.point, (fire.boxes[0].heading + turn) % 360)
        behind = min(seen_from(way, corner).y for corner in squad.base.corners)
        edges = {seen_from(way, box.point).y + 0.5 for each in ground.fires for box in each.boxes}
        ways += [(tidy(edge - behind), way.heading) for edge in sorted(edges) if edge > behind]

    def moved(way: tuple[float, float]) -> Squad:
        return replace(squad, pose=squad.pose.shifted(way[1], way[0]))

    def length(way: tuple[float, float]) -> tuple[float, bool]:
        features = ground.features_at(moved(way).pose.point)
        return round(way[0], 3), not sheltering(referee, features, Shelter.LEVEL)

    spots = map(moved, sorted(ways, key=length))
    clear = (
        spot for spot in spots if ground.holds(spot.pose.point) and not ground.is_burning(spot)
    )
    nearest = next(clear, squad)
    # It runs past another stand rather than end on top of it, if it can.
    fled = next((spot for spot in (nearest, *clear) if not ground.is_taken(spot)), nearest)
    referee.rule("indochina.napalm.evacuation").says(
        "{squad} runs {gap:base} to get out.",
        squad=squad,
        gap=round(squad.pose.point.distance_to(fled.pose.point), 1),
    )
    return fled
