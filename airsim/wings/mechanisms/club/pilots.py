"""A club's aces, and the heights at which its planes start."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.altitude import Height
from airsim.wings.game.shooting import PlaneGun
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.mechanism import Mechanism
from airsim.wings.scenarios.club_rules import ACES
from airsim.wings.scenarios.forces import entries_of
from airsim.wings.scenarios.schema import CLUBS, Skill
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import SetUp


@dataclass(frozen=True)
class AcePilot:
    saved_as = "AcePilot"

    skills: tuple[Skill, ...] = ()

    def __str__(self) -> str:
        return words.listed(("ace", *self.skills))


def has_skill(plane: Plane, skill: Skill) -> bool:
    return (ace := plane.part(AcePilot)) is not None and skill in ace.skills


class Pilots(Mechanism):
    words = (CLUBS,)
    saves = (AcePilot,)

    def begin(self, umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
        values = Values(umpire, laid.chosen)
        for flight in laid.forces:
            entries, usual = (
                entries_of(values, self.file, flight.side),
                self.file.sides[flight.side].start,
            )
            for flyer, entry in zip(flight.flyers, entries, strict=True):
                plane = sky.plane(flyer.name)
                if plane.height and (height := (entry.start or usual).height or usual.height):
                    level = min(values.count(height), plane.model.ceiling)
                    plane = replace(
                        plane, height=Height(level), piece=replace(plane.piece, altitude=level)
                    )
                sky = sky.with_plane(
                    plane.with_part(AcePilot(entry.skills)) if flyer.is_ace else plane
                )
        return super().begin(umpire, sky, laid)

    def shots(self, umpire: Umpire, sky: Sky) -> Iterator[Attack]:
        for attack in super().shots(umpire, sky):
            gun, cards = attack.shooter, umpire.rule("wings.basics.range").count("short_cards")
            is_pilots = isinstance(gun, PlaneGun) and gun.gun is Gun.FRONT
            is_long = attack.shot.cards < cards and attack.target.in_the_air(sky)
            if is_pilots and is_long and has_skill(sky.plane(gun.name), Skill.MARKSMAN):
                umpire.rule(self.file.club_rule(ACES)).says(
                    "{plane} is a marksman, so the long shot counts as short.", plane=gun.name
                )
                attack = replace(attack, shot=replace(attack.shot, cards=cards))
            yield attack

    def jam(self, umpire: Umpire, plane: Plane, gun: Gun) -> Plane:
        plane = super().jam(umpire, plane, gun)
        if not (gun is Gun.FRONT and has_skill(plane, Skill.MECHANIC)):
            return plane
        umpire.rule(self.file.club_rule(ACES)).says("A mechanic clears it one card sooner.")
        man = plane.condition.gunner(gun)
        return replace(
            plane, condition=plane.condition.with_gunner(gun, replace(man, jam=man.jam - 1))
        )

    def disguise(self, part: object) -> object | None:
        return part if isinstance(part, AcePilot) else super().disguise(part)
