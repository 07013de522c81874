"""Who sees whom first, and the clouds."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim import Odds, Pose, Referee, wings, words
from airsim.geometry import Shape
from airsim.wings import Layout, Month, Side, Table
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.setup import patrol
from airsim.wings.setup.clouds import ACROSS, CloudCover, cloud_at
from airsim.wings.setup.pieces import Piece, objective
from airsim.wings.setup.table import Edge
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result
from rulebook.kit.taps import AT, ITEM, Spots, read_pose
from rulebook.kit.views.scene import Grip
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import draw_shot, table_map, tape_measure
from rulebook.pictures.wings.missions.patrol import fleeing_map, meeting_map
from rulebook.pictures.wings.weather import cloud_map


@dataclass(frozen=True)
class CloudSpots(Spots):
    """A cloud's grip is addressed by its quadrant's bounds. A drag is one tap, kept inside them."""

    def after(self, text: str, event: str) -> str:
        address, is_drag, place = event.rpartition(AT)
        bounds = address.partition(ITEM)[2].split()
        if not (is_drag and len(bounds) == 2):
            return super().after(text, event)
        low, high, spot = map(read_pose, (*bounds, place))
        x, y = min(max(spot.x, low.x + 1), high.x - 1), min(max(spot.y, low.y + 1), high.y - 1)
        quadrant = Shape.box(*low.point, *high.point)
        earlier = (read_pose(item).point for item in text.split(";") if item)
        others = (at for at in earlier if not quadrant.contains(at))
        return ";".join(f"{east:g},{north:g}" for east, north in (*others, (x, y)))


CLOUD_CONTROLS: dict[str, Control] = {
    "month": Choice(Month, default=Month.APRIL, slider=True),
    "table": Choice({"90x90": "Square", "90x135": "Long"}),
    "target": Switch(label="With an objective"),
    "turned": Switch(label="Lay tapped clouds north to south", more=True),
    "taps": CloudSpots(label="Clouds", cleared_by=("month", "table", "target", "seed", "dice")),
}
_TABLES = {"90x90": wings.square_table, "90x135": wings.long_table}


def spotting(referee: Referee, spotter: Side | None, chances: Odds[Side | None]) -> Result:
    """Who saw first, beside the odds, with a pair of scouts a side placed by the dice."""
    table = wings.square_table(referee.aside())
    flights = {side: wings.scouts(referee.aside(), side, 2) for side in Side}
    if spotter:
        planes, _ = patrol.bounce(referee, table, flights[spotter], flights[spotter.enemy])
    else:
        planes = tuple(p for one in flights.values() for p in patrol.head_on(referee, table, one))
    return Result(
        meeting_map(Layout(table, planes), spotter),
        ruling=f"The {spotter} sees first." if spotter else "They meet head-on.",
        facts={"spotter": spotter or "head-on"},
        odds={"spotter": chances.map(lambda side: side or "head-on")},
    )


def near_the_edge(layout: Layout, flown: Sequence[Manoeuvre], edge: Edge | None) -> Result:
    """The cards that the layout's plane has flown, and any `edge` that the last took it over."""
    return Result(
        fleeing_map(layout, flown, "Fled" if edge else ""),
        ruling=f"Card {len(flown)} takes him over the {edge} edge: he has fled."
        if edge
        else "He is still on the table.",
        allowed=not edge,
        facts={"fled": bool(edge)},
    )


def bare_table(referee: Referee, size: str, has_target: bool) -> Layout:
    """A table of a size in `CLOUD_CONTROLS`, ready for its clouds."""
    ground = Layout(_TABLES[size](referee))
    return ground.adding(objective(referee, ground.table)) if has_target else ground


def cloud_cover(
    referee: Referee, cover: CloudCover, counts: Odds[int], refused: Pose | None, is_moved: bool
) -> Result:
    """The clouds as rolled or, if one `is_moved`, the referee's last word on that."""
    rolled = f"Density {cover.density}: {words.amount(len(cover.clouds), 'cloud')}."
    faces = (
        [] if is_moved else [t.value for t in referee.dice.throws if t.label.endswith("quadrant")]
    )
    sky = cloud_map(referee, cover, cloud_at(referee, refused) if refused else None, faces)
    for each in cover.clouds:
        address = "taps{}{:g},{:g} {:g},{:g}".format(ITEM, *each.quadrant.area.bounds)
        sky.scene.grips[address] = Grip(each.piece.name, address, turns=False, live_address=address)
    return Result(
        sky,
        tape_measure(cover.layout),
        ruling=referee.why[-1] if is_moved else rolled,
        allowed=not refused if is_moved else None,
        facts={"density": cover.density, "clouds": len(cover.clouds)},
        odds={"clouds": counts},
    )


def cloud(referee: Referee, across: float) -> Piece:
    """A cloud that lies across the middle of a close-up."""
    return cloud_at(referee, Pose(across, 15, ACROSS))


def cloud_close_up(*pieces: Piece, shot: Shot | None = None) -> TableMap:
    """A cloud and the planes round it, with any shot measured."""
    sky = table_map(Layout(Table(45, 32), pieces), close_up=True)
    if shot:
        draw_shot(sky, shot)
    return sky


def cloud_shot(referee: Referee, shot: Shot, *pieces: Piece) -> Result:
    """Whether a shot gets past a cloud."""
    return Result(
        cloud_close_up(*pieces, shot=shot),
        ruling=f"{'Yes' if shot.cards else 'No'}. {referee.why[-1]}",
        allowed=shot.cards > 0,
        facts={"cards": shot.cards},
        posed=lambda: cloud_close_up(*pieces),
    )
