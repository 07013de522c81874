"""Indochina: the ground, and the aircraft over it."""

from collections.abc import Iterator

from airsim.indochina.aircraft import Aircraft
from airsim.indochina.game.state import Scene
from airsim.indochina.ground import Ground
from rulebook.displays.parts import Part, particulars, parts_of
from rulebook.pictures.indochina.attacks import outcome
from rulebook.pictures.indochina.board import BOARD as BOARD
from rulebook.pictures.indochina.field import FieldMap


@parts_of.register
def _ground(ground: Ground) -> Iterator[Part]:
    yield FieldMap(ground, f"The ground. {outcome(ground)}").finish()


@parts_of.register
def _scene(seen: Scene) -> Iterator[Part]:
    yield from _ground(seen.ground)


@parts_of.register
def _aircraft(plane: Aircraft) -> Iterator[Part]:
    yield plane.name
    yield particulars(guns=plane.guns, navy=plane.is_navy, dive_bomber=plane.is_dive_bomber)
