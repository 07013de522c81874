"""Two patrols, as they come upon each other, and a plane near the edge."""

from collections.abc import Sequence

from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.table import Side
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map
from rulebook.pictures.wings.missions.flying import fly_copy

# How far each flight is seen to fly to its place, in cm.
_RUN_IN = 22


def meeting_map(layout: Layout, spotter: Side | None) -> TableMap:
    """The flight that is seen flies in first, and then the one that sees it."""
    table = table_map(layout)
    table.cross(layout.table.centre)
    arrivals: dict[str, tuple[Side, ...]] = {"They meet head-on": tuple(Side)}
    if spotter:
        arrivals = {
            f"The {spotter.enemy} flies on, unaware": (spotter.enemy,),
            f"The {spotter} has seen him": (spotter,),
        }
    for caption, sides in arrivals.items():
        with table.step(caption):
            for plane in (each for each in layout.pieces if each.side in sides):
                table.enter(plane.name)
                table.move(plane.name, plane.pose.moved(-_RUN_IN), plane.pose)
    return table


def fleeing_map(layout: Layout, cards: Sequence[Manoeuvre], ending: str) -> TableMap:
    """The layout's one plane flies its cards, with the camera close by."""
    table, (plane,) = table_map(layout), layout.pieces
    fly_copy(table, plane, cards, ending)
    table.frame([plane.pose, *ghosts(plane.pose, cards)], margin=2 * plane.length)
    return table
