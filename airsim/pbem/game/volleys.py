"""Fire, with nobody there to ask: the rules pick each target, and aces shoot first."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.umpire import UMPIRE
from airsim.pbem import airmen, damage, gunnery
from airsim.pbem.game.crews import Station, crew_of, is_violent, with_station
from airsim.pbem.game.harm import airworthy
from airsim.referee import Referee
from airsim.wings.basics import condition, crew, firing
from airsim.wings.basics.aircraft import Gun, Mount
from airsim.wings.basics.damage import DamageCard
from airsim.wings.game import shooting
from airsim.wings.game.state import Attack, Sky, Target
from airsim.wings.game.steps import Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.wounding import PlaneTarget


@dataclass(frozen=True)
class MannedGun(shooting.PlaneGun):
    saved_as = "MannedGun"

    def has_aim(self, umpire: Umpire, sky: Sky, target: Target) -> bool:
        plane = sky.plane(self.name)
        station = crew_of(plane).at(self.gun)
        with umpire.about(self.name):
            if self._has_earned_aim(umpire, sky, target):
                return True
        with umpire.about(self.name, plane.seat):
            return gunnery.has_perfect_aim(umpire, station.man, is_spent=station.has_aimed)

    def fired(self, umpire: Umpire, sky: Sky, target: Target, cards: Sequence[DamageCard]) -> Sky:
        plane = sky.plane(self.name)
        station = crew_of(plane).at(self.gun)
        has_aimed = station.has_aimed or not self._has_earned_aim(umpire.aside(), sky, target)
        with umpire.about(self.name, plane.seat):
            left = gunnery.after_burst(umpire, self.gun, station.ammunition)
            is_jammed = gunnery.is_jammed_by(umpire, station.man, cards)
            jam = damage.jam_length(umpire, plane.condition, self.gun) if is_jammed else 0
        if is_jammed:
            umpire.rule("wings.basics.jam").says("{man}'s gun jams.", man=station.man)
        gunner = replace(plane.condition.gunner(self.gun), target=target.name, jam=jam)
        plane = replace(plane, condition=plane.condition.with_gunner(self.gun, gunner))
        station = replace(station, ammunition=left, has_aimed=has_aimed)
        return sky.with_plane(with_station(plane, station))

    def _has_earned_aim(self, referee: Referee, sky: Sky, target: Target) -> bool:
        plane, below = sky.plane(self.name), sky.plane(target.name).piece
        is_diving = firing.is_diving_on(plane.piece, below, self.gun, plane.flown[-1])
        # It is only in the scenario booklet that a wound spoils a man's aim.
        unhurt = replace(plane.condition.gunner(self.gun), wounds=0)
        return crew.has_aim(referee, unhurt, target.name, is_diving_on=is_diving)


@dataclass(frozen=True)
class Volleys(Step):
    saved_as = "Volleys"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        men = [
            station.man for plane, station, mount in _guns(sky) if _near(umpire, sky, plane, mount)
        ]
        # The order would show who has an Itchy Trigger Finger, and who was nearly in range.
        with umpire.about("", UMPIRE):
            volleys = airmen.firing_order(umpire, men)
        for volley in volleys:
            attacks = [
                attack
                for plane, station, mount in _guns(sky)
                if station.man in volley and (attack := _attack(umpire, sky, plane, station, mount))
            ]
            sky = shooting.resolve(umpire, sky, attacks)
        return sky


def may_fire(umpire: Umpire, plane: Plane, mount: Mount) -> bool:
    gun = mount.gun
    is_able = damage.may_fire(umpire, plane.condition, gun, is_violent=is_violent(umpire, plane))
    return is_able and gunnery.has_shot(umpire, gun, crew_of(plane).at(gun).ammunition)


def end_phase(umpire: Umpire, plane: Plane) -> Plane:
    """In secret, since the length of a jam would give a wound away."""
    with umpire.about(plane.name, plane.seat):
        station = crew_of(plane).stations[-1]
        is_free = plane.condition.observer.target is None
        if station.ammunition.reloading and is_free:
            is_tossed = is_violent(umpire, plane)
            ammunition = gunnery.after_reloading(umpire, station.ammunition, is_violent=is_tossed)
            is_manned = not damage.is_dead(umpire, plane.condition, Gun.REAR)
            station = replace(
                station, ammunition=ammunition if is_manned else gunnery.Ammunition(0)
            )
            plane = with_station(plane, station)
        return replace(plane, condition=condition.end_phase(umpire, plane.condition))


def _guns(sky: Sky) -> Iterator[tuple[Plane, Station, Mount]]:
    for plane in airworthy(sky):
        for station in crew_of(plane).stations:
            if mount := plane.model.mount(station.gun):
                yield plane, station, mount


def _near(umpire: Umpire, sky: Sky, plane: Plane, mount: Mount) -> list[Plane]:
    arc = firing.arc_of(umpire, plane.piece, mount)
    enemies = (other for other in airworthy(sky) if other.side is not plane.side)
    return [other for other in enemies if firing.might_reach(arc, other.piece)]


def _attack(
    umpire: Umpire, sky: Sky, plane: Plane, station: Station, mount: Mount
) -> Attack | None:
    man, pieces = station.man, [other.piece for other in airworthy(sky)]
    with umpire.about(plane.name, plane.seat):
        near = [other.piece for other in _near(umpire, sky, plane, mount)]
        if not (near and umpire.rules.may_fire(umpire, plane, mount)):
            return None
        shots = (
            gunnery.line_up(umpire, plane.piece, mount, p, pieces, man.abilities) for p in near
        )
        sightings = [(piece, shot) for piece, shot in zip(near, shots, strict=True) if shot.cards]
        last = plane.condition.gunner(mount.gun).last_target
        chosen = gunnery.pick_target(umpire, man.name, sightings, last, crew_of(plane).fire)
        if not chosen:
            return None
        deck = gunnery.deck_of(umpire, man, mount)
    target, shot = chosen
    return Attack(
        plane.seat, MannedGun(plane.name, mount.gun), PlaneTarget(target.name), deck, shot
    )
