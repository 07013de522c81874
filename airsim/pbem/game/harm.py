"""Damage in play: who dealt each card, and what smoke and fire do as a turn begins."""

from airsim.frozen import replace
from airsim.game.events import Event
from airsim.pbem import damage
from airsim.pbem.game.crews import Blow, at_height, crew_of, height_of, is_secret, with_station
from airsim.pbem.heights import sunk
from airsim.wings.basics import condition
from airsim.wings.basics.condition import Duty, Hit, Loss
from airsim.wings.game.events import hit_in
from airsim.wings.game.shooting import PlaneGun
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.wounding import draw_for


def airworthy(sky: Sky) -> list[Plane]:
    return [plane for plane in sky.flying if not plane.condition.is_down]


def gunner_of(sky: Sky, attack: Attack) -> str:
    assert isinstance(attack.shooter, PlaneGun)
    return crew_of(sky.plane(attack.shooter.name)).at(attack.shooter.gun).man.name


def duties(umpire: Umpire, plane: Plane) -> tuple[Duty, ...]:
    """The boxed game's, except that no wound sends a pilot home."""
    owed = condition.duties(umpire.aside(), plane.condition)
    if Duty.NO_STRAIGHT in owed:
        umpire.rule("pbem.damage.fire-no-straights").says("It burns, so may plan no straights.")
    return tuple(duty for duty in owed if duty is not Duty.GO_HOME)


def take_hit(umpire: Umpire, plane: Plane, event: Event) -> Plane:
    before, plane = plane.condition, _struck(umpire, plane, hit_in(event))
    after, crew = plane.condition, crew_of(plane)
    by = event.detail("by")
    if by and after.points > before.points:
        crew = replace(crew, blows=(*crew.blows, Blow(by, after.points - before.points)))
    if after.smoke > before.smoke:
        crew = replace(crew, smoked_by=by)
    if after.fire > before.fire:
        crew = replace(crew, lit_by=by)
    return plane.with_part(crew)


def upkeep(umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
    """Between planning and the first card, smoke costs height and fire costs a card."""
    was = plane.condition
    smoke, fire = max(0, was.smoke - 1), max(0, was.fire - 1)
    now = replace(was, smoke=smoke, fire=fire, is_left_barred=False, is_right_barred=False)
    plane = replace(plane, condition=now)
    with umpire.about(plane.name):
        if was.fire:
            rule = umpire.rule("pbem.damage.fire-cards")
            rule.says("The fire costs a card, with {n:turn} of it to come.", n=fire)
            card = draw_for(umpire, sky.with_plane(plane), plane, rule.word("deck"), "the flames")
            plane = _struck(umpire, plane, Hit(card), is_from_flames=True)
        if was.smoke and not plane.condition.is_down:
            plane = _sunk_by_smoke(umpire, plane)
    return sky.with_plane(crash_landed(umpire, plane) if height_of(plane).is_on_ground else plane)


def _sunk_by_smoke(umpire: Umpire, plane: Plane) -> Plane:
    """The height to which a half-flown loop will return sinks with the plane."""
    rule, crew = "pbem.damage.smoke-descent", crew_of(plane)
    earlier = crew.earlier and sunk(umpire.aside(), rule, crew.earlier, "The smoke")
    plane = at_height(plane, sunk(umpire, rule, height_of(plane), "The smoke"))
    return plane.with_part(replace(crew, earlier=earlier))


def crash_landed(umpire: Umpire, plane: Plane) -> Plane:
    for station in crew_of(plane).stations:
        if damage.is_dead(umpire, plane.condition, station.gun):
            continue
        if not damage.survives_crash(umpire, station.man.name):
            plane = with_station(plane, replace(station, man=replace(station.man, is_dead=True)))
    with umpire.about(plane.name):
        return replace(plane, condition=condition.lost(umpire, plane.condition, Loss.CRASHED))


def _struck(umpire: Umpire, plane: Plane, hit: Hit, *, is_from_flames: bool = False) -> Plane:
    crew = crew_of(plane)
    with umpire.about(plane.name, plane.seat, only=is_secret):
        after, luck = damage.take_hit(
            umpire,
            plane.model,
            plane.condition,
            hit,
            crew.men,
            crew.luck,
            is_from_flames=is_from_flames,
        )
    return replace(plane, condition=after).with_part(replace(crew, luck=luck))
