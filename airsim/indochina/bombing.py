"""Bombing: the error from each height, and the blast."""

from collections.abc import Iterator

from airsim.chance import Roll
from airsim.edition import Edition
from airsim.errors import BadInput
from airsim.figures import Row
from airsim.geometry import Point
from airsim.indochina import napalm
from airsim.indochina.aircraft import AttackStyle, Load
from airsim.indochina.crossfire import D6, Shelter, Volley, in_cover, sheltering
from airsim.indochina.ground import Feature, Ground, Squad, Terrain
from airsim.indochina.patterns import Box, Until
from airsim.referee import Referee

_CHART, _BLAST = "indochina.bombing.high-error", "indochina.bombing.blast"


def bomb_error(referee: Referee, attack: AttackStyle, pins: int) -> Box:
    """How far the bomb falls from the target point. `pins` are those that the pilot feels."""
    if attack.is_high:
        return _high_error(referee, attack is AttackStyle.BOMB_DIVE, pins)
    if not pins:
        referee.rule("indochina.bombing.low-accurate").says("A steady low drop cannot miss.")
        return Box()
    rule = referee.rule("indochina.bombing.low-pinned")
    rule.says("A pinned pilot rolls on the napalm's chart.")
    return napalm.delivery_error(referee, pins * rule.is_on("rerolls"))


def blast(referee: Referee, bomb: Load) -> Row:
    """The bomb's dice and radius."""
    return referee.rule(_BLAST).look_up("table", bomb.name.title())


def bomb_volley(
    referee: Referee, ground: Ground, at: Point, bomb: Load, squad: Squad
) -> Volley | None:
    """The dice against a squad from a bomb that falls `at` a point: None, if it is clear."""
    row = blast(referee, bomb)
    if squad.base.distance_to(at) >= row.length("radius"):
        return None
    volley, features = Volley(row.count("dice")), ground.features_at(squad.pose.point)
    referee.rule(_BLAST).says("{squad} is in the blast: {dice:die}.", squad=squad, dice=volley.dice)
    if bomb is Load.FLECHETTE:
        return _flechettes(referee, volley, features)
    volley = in_cover(referee, volley, features, Shelter.OVERHEAD)
    is_struck = any(f.terrain is Terrain.BUNKER and f.shape.contains(at) for f in features)
    if bomb is Load.HEAVY and is_struck:
        referee.rule("indochina.bombing.heavy-direct-hit").says("A direct hit cracks the bunker.")
        return Volley(volley.dice)
    return volley


def _high_error(referee: Referee, is_diving: bool, pins: int) -> Box:
    chart = referee.rule(_CHART)
    total = face = chart.roll(D6, "the bomb's error")
    if is_diving:
        dive = referee.rule("indochina.bombing.dive-bonus")
        total += dive.count("bonus")
        dive.says("Diving adds {bonus} to the roll.", bonus=dive.count("bonus"))
    if pins:
        rattled = referee.rule("indochina.bombing.pin-penalty")
        total -= (lost := pins * rattled.count("each"))
        rattled.says("Pins take {lost} off the roll.", lost=lost)
    error = _charted(referee, min(total, D6)) if total > 0 else _wild_miss(referee)
    roll = "On a {face}," if total == face else "A {face} counts as {total}, so"
    chart.says(roll + " it falls {error!s}.", face=face, total=total, error=error)
    return error


def chart_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    """A wild miss takes its direction from the chart, so some row must have one."""
    if all(Box.from_row(row) == Box() for row in edition.rule(_CHART).tables["table"].rows):
        yield "", BadInput(f"{_CHART}: at least one row must miss the target point.")


def _charted(referee: Referee, face: int) -> Box:
    return Box.from_row(referee.rule(_CHART).look_up("table", face))


def _wild_miss(referee: Referee) -> Box:
    rule = referee.rule("indochina.bombing.wild-miss")
    direction = Roll(D6, "the direction of a wild miss", int)
    face = referee.settle(Until(direction, lambda face: _charted(referee, face) != Box()))
    (ahead, right), further = _charted(referee, face), rule.count("further")
    rule.says(
        "A wild miss: {face} gives the way, and it goes {n:base} further.", face=face, n=further
    )
    if abs(ahead) >= abs(right):
        return Box(ahead + (further if ahead > 0 else -further), right)
    return Box(ahead, right + (further if right > 0 else -further))


def _flechettes(referee: Referee, volley: Volley, features: tuple[Feature, ...]) -> Volley:
    cover = [kind for shelter in Shelter for kind in sheltering(referee, features, shelter)]
    if not (cover or any(feature.terrain is Terrain.HILL for feature in features)):
        return volley
    rule = referee.rule("indochina.bombing.flechette-cover")
    rule.says("Cover takes {dice:die} off flechettes.", dice=rule.count("dice"))
    if is_hard := any(kind is not Terrain.HILL for kind in cover):
        referee.rule("indochina.bombing.flechette-hardpoint").says("It counts as a hardpoint too.")
    return Volley(volley.less(rule.count("dice")).dice, is_hard)
