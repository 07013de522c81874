"""The Speed segment, and the strain of flying above Max."""

from airsim.airwar.damage import extra_damage, lose_dp
from airsim.airwar.planes import Attempt, Fate, Plane
from airsim.airwar.stalls import after_recovery, at_speed, lost_if_dry, roll_recovery
from airsim.frozen import replace
from airsim.referee import Referee


def speed_segment(referee: Referee, plane: Plane) -> Plane:
    """Recovery, then changes of speed, then overspeed. The plane is left ready for a new phase."""
    if plane.is_stalled or plane.speed_change or plane.is_dry or plane.excess:
        referee.rule("airwar.sequence.speed-segment").says(
            "The Speed segment comes to {plane}.", plane=plane
        )
    if plane.is_stalled:
        plane = after_recovery(referee, plane, roll_recovery(referee, plane))
    for step in (change_speed, glide, overspeed):
        if plane.is_flying:
            plane = step(referee, plane)
    return replace(plane, attempt=Attempt(), speed_change=0)


def overspeed_damage(referee: Referee, excess: int, skill: int = 0, name: str = "") -> int:
    """The DP lost to one test, before any extra damage."""
    referee.rule("airwar.hazards.overspeed-dice").says(
        "Being {excess} above Max calls for {excess}D6." if excess else "At Max, there is no roll.",
        excess=excess,
    )
    if not excess:
        return 0
    rule = referee.rule("airwar.hazards.overspeed-damage")
    worst = rule.count("hurts") - skill
    purpose = f"{name}'s overspeed" if name else "overspeed"
    faces = rule.roll_pool([6] * excess, purpose, lambda face: face <= worst)
    points = sum(face <= worst for face in faces)
    rule.says(
        "The dice show {faces}"
        + (", with skill of {skill}" if skill else "")
        + ": {points} DP lost.",
        faces=faces,
        skill=skill,
        points=points,
    )
    return points


def overspeed(referee: Referee, plane: Plane) -> Plane:
    if not plane.excess:
        return plane
    points = overspeed_damage(referee, plane.excess, plane.skill, plane.name)
    plane = lose_dp(referee, plane, points, Fate.BROKE_UP)
    if not (points and plane.is_flying):
        return plane
    referee.rule("airwar.hazards.overspeed-extra-damage").says(
        "The strain calls for one roll for extra damage."
    )
    return extra_damage(referee, plane)


def glide(referee: Referee, plane: Plane) -> Plane:
    """What dry tanks cost in each phase."""
    if not plane.is_dry:
        return plane
    rule = referee.rule("airwar.damage.extra-fuel-expired")
    rule.says("With dry tanks, {plane} loses {loss} speed.", plane=plane, loss=rule.count("loss"))
    return lost_if_dry(referee, at_speed(referee, plane, plane.speed - rule.count("loss")))


def change_speed(referee: Referee, plane: Plane) -> Plane:
    """The plane once its manoeuvre has changed its speed, which may stall it."""
    if not plane.speed_change:
        return plane
    speed = max(0, plane.speed + plane.speed_change)
    referee.rule("airwar.movement.manoeuvre-speed-timing").says(
        "The {card} takes {plane} from speed {old} to {new}.",
        card=plane.attempt.card,
        plane=plane,
        old=plane.speed,
        new=speed,
    )
    return at_speed(referee, plane, speed)
