"""Wings of War by email: its airmen. Its planes and cards are those of the boxed game."""

from collections.abc import Iterator

from airsim import words
from airsim.pbem.airmen import Airman
from rulebook.displays.parts import Part, particulars, parts_of
from rulebook.kit import wording
from rulebook.pictures.pbem.mats import BOARD as BOARD


@parts_of.register
def _airman(airman: Airman) -> Iterator[Part]:
    yield airman.name + " (dead)" * airman.is_dead
    yield particulars(
        kills=words.quarters(float(airman.kills)),
        damage_dealt=airman.dealt,
        medals=airman.medals,
        abilities=words.listed(map(wording.shown, airman.abilities)),
    )
