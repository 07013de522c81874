"""AirWar: its planes, shots and table."""

from collections.abc import Iterator

from airsim.airwar.firing import Shot
from airsim.airwar.game.state import View
from airsim.airwar.planes import Plane
from rulebook.displays.parts import Part, parts_of
from rulebook.kit.result import Note
from rulebook.pictures.airwar import rosters, sky
from rulebook.pictures.airwar.board import BOARD as BOARD
from rulebook.pictures.airwar.gunnery import pool_picture


@parts_of.register
def _plane(plane: Plane) -> Iterator[Part]:
    yield rosters.summary(plane)
    yield rosters.ratings_table([plane])


@parts_of.register
def _shot(shot: Shot) -> Iterator[Part]:
    yield f"A burst of {shot.pool}" if not shot.bar else "No shot"
    yield pool_picture(shot.tallies) or Note(str(shot.bar or ""))


@parts_of.register
def _view(seen: View) -> Iterator[Part]:
    yield sky.table_map(seen.table, seen.planes)
    yield rosters.roster_table(seen.planes)
