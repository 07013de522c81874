"""Lining up a shot, choosing the target, and counting the rounds."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from enum import StrEnum

from airsim.frozen import replace
from airsim.geometry import TOUCHING, Pose, Segment
from airsim.pbem.airmen import Ability, Airman
from airsim.referee import Referee
from airsim.wings.basics import firing
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.sight import levels_apart
from airsim.wings.setup.pieces import Piece

Sighting = tuple[Piece, Shot]


class StandingOrder(StrEnum):
    """When a player wants his guns fired."""

    AT_WILL = "fire at will"
    SHORT = "short range only"
    HOLD = "hold fire"


@dataclass(frozen=True)
class Ammunition:
    """The `shots` left in a gun. `reloading` counts the cards until a fresh magazine is on."""

    shots: int
    reloading: int = 0


def line_up(
    referee: Referee,
    shooter: Piece,
    mount: Mount,
    target: Piece,
    others: Sequence[Piece] = (),
    abilities: Sequence[Ability] = (),
) -> Shot:
    """Measure a shot from a gun's `mount`, past any `others`."""
    if _are_overlapping(referee, shooter, target) or (
        mount.gun is Gun.REAR and _is_in_blind_spot(referee, shooter, target)
    ):
        return replace(firing.line_up(referee.aside(), shooter, target, mount=mount), cards=0)
    referee.rule("pbem.shooting.measure").says(
        "The ruler runs from {shooter}'s pole to {target}'s base.", shooter=shooter, target=target
    )
    shot = firing.line_up(referee, shooter, target, others=others, mount=mount)
    if shot.cards and Ability.LONG_SHOT in abilities and not levels_apart(shooter, target):
        rule, poles = referee.rule(Ability.LONG_SHOT.rule), shooter.peg.distance_to(target.peg)
        if poles <= rule.length("reach") + TOUCHING and not is_short(referee, shot):
            rule.says("The poles are {poles:cm} apart: short range, for a Long Shot.", poles=poles)
            return replace(shot, cards=referee.rule("wings.basics.range").count("short_cards"))
    return shot


def is_short(referee: Referee, shot: Shot) -> bool:
    return shot.cards >= referee.rule("wings.basics.range").count("short_cards")


def pick_target(
    referee: Referee,
    gunner: str,
    sightings: Sequence[Sighting],
    last_target: str | None = None,
    order: StandingOrder = StandingOrder.AT_WILL,
) -> Sighting | None:
    """Which of these open shots is taken, if any. Each is a pair of the target and the shot."""
    allowed = [
        (target, shot)
        for target, shot in sightings
        if order is StandingOrder.AT_WILL
        or (order is StandingOrder.SHORT and is_short(referee, shot))
    ]
    if not allowed:
        if sightings:
            referee.rule("pbem.shooting.standing-order").says(
                "{gunner} lets the shot go: his order is “{order}”.", gunner=gunner, order=order
            )
        return None
    rule = referee.rule("pbem.shooting.target-priority")
    for target, shot in allowed:
        if target.name == last_target:
            rule.says("{gunner} stays on {target}, for the bonus.", gunner=gunner, target=target)
            return target, shot
    nearest = min(shot.ruler.length for _, shot in allowed)
    tied = [each for each in allowed if each[1].ruler.length <= nearest + TOUCHING]
    chosen = tied[rule.roll(len(tied), f"{gunner}'s target") - 1 if tied[1:] else 0]
    rule.says("{gunner} takes the nearest enemy, {target}.", gunner=gunner, target=chosen[0])
    return chosen


def deck_of(referee: Referee, man: Airman, mount: Mount) -> str:
    rule = referee.rule(Ability.UPGRADED_GUNS.rule)
    if Ability.UPGRADED_GUNS not in man.abilities or mount.deck != rule.word("worse"):
        return mount.deck
    rule.says(
        "{man}'s upgraded gun deals from damage deck {deck}.", man=man, deck=rule.word("better")
    )
    return rule.word("better")


def has_perfect_aim(referee: Referee, man: Airman, *, is_spent: bool = False) -> bool:
    if is_spent or Ability.PERFECT_AIM not in man.abilities:
        return False
    referee.rule(Ability.PERFECT_AIM.rule).says("{man} uses his Perfect Aim.", man=man)
    return True


def is_jammed_by(referee: Referee, man: Airman, cards: Iterable[DamageCard]) -> bool:
    jams = {card.special for card in cards if card.is_jam}
    if jams == {Special.GREEN_JAM} and Ability.BULLET_CHECKER in man.abilities:
        referee.rule(Ability.BULLET_CHECKER.rule).says("{man} ignores the green jam.", man=man)
        return False
    return bool(jams)


def full_load(referee: Referee, gun: Gun) -> Ammunition:
    """The `Ammunition` with which a gun starts."""
    return Ammunition(referee.rule(_rule_of(gun)).count("shots"))


def has_shot(referee: Referee, gun: Gun, ammunition: Ammunition) -> bool:
    """Has the gun anything left to fire?"""
    if not ammunition.shots:
        referee.rule(_rule_of(gun)).says("The {gun} gun is empty.", gun=gun)
    return bool(ammunition.shots)


def after_burst(referee: Referee, gun: Gun, ammunition: Ammunition) -> Ammunition:
    """The `Ammunition` after one shot. A rear gun that runs dry starts to reload."""
    left = ammunition.shots - 1
    referee.rule("pbem.ammunition.one-per-shot").says(
        "The {gun} gun has {left:shot} left.", gun=gun, left=left
    )
    if left or gun is Gun.FRONT:
        return Ammunition(left)
    cards = referee.rule("pbem.ammunition.reload").count("cards")
    referee.rule(_rule_of(gun)).says("A new magazine will take {cards:card}.", cards=cards)
    return Ammunition(0, cards)


def after_reloading(referee: Referee, ammunition: Ammunition, *, is_violent: bool) -> Ammunition:
    """The `Ammunition` after one card with no firing. A violent one is steep, or an Immelmann."""
    if not ammunition.reloading:
        return ammunition
    rule = referee.rule("pbem.ammunition.reload")
    if is_violent:
        rule.says("The gunner can only hang on, so that card does not count.")
        return ammunition
    if left := ammunition.reloading - 1:
        rule.says("Reloading needs {left:card} more.", left=left)
        return Ammunition(0, left)
    rule.says("The new magazine is on.")
    return full_load(referee, Gun.REAR)


def _rule_of(gun: Gun) -> str:
    return "pbem.ammunition.fixed-guns" if gun is Gun.FRONT else "pbem.ammunition.magazine"


def _are_overlapping(referee: Referee, shooter: Piece, target: Piece) -> bool:
    rule = referee.rule("pbem.shooting.overlap")
    if levels_apart(shooter, target) and rule.is_on("same_level_only"):
        return False
    if is_overlap := shooter.base.overlaps(target.base):
        rule.says("{target}'s stand overlaps {shooter}'s.", target=target, shooter=shooter)
    return is_overlap


def _is_in_blind_spot(referee: Referee, shooter: Piece, target: Piece) -> bool:
    rule = referee.rule("pbem.shooting.blind-spot")
    if not (rule.is_on("as_printed") or firing.is_astern(shooter, target)):
        return False
    end = Pose(*shooter.peg, shooter.peg.bearing_to(target.peg)).offset(rule.length("reach"))
    if is_hidden := target.base.is_crossed_by(Segment(shooter.peg, end)):
        rule.says("{target} is in the rear gunner's blind spot.", target=target)
    return is_hidden
