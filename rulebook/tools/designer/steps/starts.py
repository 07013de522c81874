"""Where and when each side comes on, and any planes that start apart from the rest."""

from functools import partial

from airsim import Point, words
from airsim.frozen import replace
from airsim.wings.scenarios.club_rules import start_told
from airsim.wings.scenarios.schema import (
    BY_LOT,
    BookletStart,
    OptionalRule,
    PlaneEntry,
    ScenarioFile,
    StartEntry,
    Where,
)
from airsim.wings.setup.pieces import PieceKind
from airsim.wings.setup.table import Side
from rulebook.kit.result import Note
from rulebook.kit.taps import Dropped
from rulebook.tools.designer import editing, wording
from rulebook.tools.designer.page import Offer, Page, numerals
from rulebook.tools.designer.preview import DraftMap

_SPOT = StartEntry(at=("", ""))
_WAYS = {
    StartEntry(): "At their own edge",
    _SPOT: "Where I tap",
    StartEntry(edge=Where.LEFT): "At the edge on their left",
    StartEntry(edge=Where.RIGHT): "At the edge on their right",
    StartEntry(edge=Where.ENEMY): "At the enemy's edge",
    StartEntry(edge=Where.ANY): "At an edge that they pick",
    StartEntry(edge=Where.SECRET): "At an edge picked in secret",
    StartEntry(edge=Where.BY_LOT): "At a stretch of edge drawn by lot",
    StartEntry(corner=Where.LEFT): "In their left corner",
    StartEntry(corner=Where.RIGHT): "In their right corner",
    StartEntry(corner=Where.ANY): "In a corner that they pick",
    StartEntry(corner=Where.SECRET): "In a corner picked in secret",
    StartEntry(corner=Where.BY_LOT): "In a corner drawn by lot",
}
_BOOKLETS = {
    StartEntry(like=BookletStart.PATROL): "As in Dawn Patrol: roll to spot",
    StartEntry(like=BookletStart.STRAFING): "As Strafing's defenders",
    StartEntry(like=BookletStart.BALLOON_BUSTING): "As Balloon Busting's defenders",
    StartEntry(like=BookletStart.PICK_UP): "As in Pick-up",
}
_COMPASS = (
    "North",
    "North-east",
    "East",
    "South-east",
    "South",
    "South-west",
    "West",
    "North-west",
)
_LATEST_TURN = 20


def fill(page: Page) -> None:
    table = DraftMap(page)
    page.show(table.drawing)
    if isinstance(page.part, StartEntry):
        _start(page, table, page.part, page.side)
    else:
        _sides(page, table)


def _sides(page: Page, table: DraftMap) -> None:
    page.prompt = "Where do they come on? Drag a leader, or tap a side."
    leaders = {_grip_leader(page, table, side): side for side in Side}

    def tapped(tap: Point) -> Offer:
        if isinstance(tap, Dropped) and tap.piece in leaders:
            its = Page(page.referee, page.file, page.to("sides", leaders[tap.piece], "start"))
            return Offer("", change=partial(_moved, its, table, _SPOT, tap))
        nearer = min(Side, key=lambda side: table.table.distance_from(side.home, tap))
        return Offer("", page.to("sides", nearer, "start"))

    page.tapped = tapped
    for side, name in wording.side_names(page.file).items():
        entry = page.file.sides[side]
        page.buttons(
            name,
            Offer(words.capitalised(_told(entry.start)), page.to("sides", side, "start")),
            *(_apart(page, side, n, plane) for n, plane in enumerate(entry.planes)),
        )
    page.views.append(Note("Where the dice or a player will choose, the map shows one outcome."))


def _grip_leader(page: Page, table: DraftMap, side: Side) -> str:
    """His name, or nothing if he comes on later, or if the side does not start together."""
    planes = [plane for plane in table.layout.all(PieceKind.PLANE) if plane.side is side]
    is_together = not any(plane.start for plane in page.file.sides[side].planes)
    return table.grip(planes[0].peg, turns=True) if planes and is_together else ""


def _told(start: StartEntry) -> str:
    return _BOOKLETS[StartEntry(like=start.like)] if start.like else start_told(start)


def _apart(page: Page, side: Side, n: int, plane: PlaneEntry) -> Offer | None:
    path, entry = ("sides", side, "planes", n, "start"), page.file.sides[side]
    if plane.start:
        return Offer(f"{plane.type}: {_told(plane.start)}", page.to(*path))
    if entry.start.like or len(entry.planes) == 1:
        return None
    change = partial(editing.changed, page.file, path, entry.start)
    return Offer(f"+ Start the {plane.type} apart", page.to(*path), change)


def _start(page: Page, table: DraftMap, start: StartEntry, side: Side) -> None:
    holder = editing.part_at(page.file, page.place.path[:-1])
    is_apart = isinstance(holder, PlaneEntry)
    who = holder.type if is_apart else page.file.name_of(side)
    page.prompt = f"Tap where the {who} should start."
    if not _grip_leader(page, table, side) and start.at:
        table.grip(Point(*map(page.values.length, start.at)), turns=True)
    page.tapped = lambda tap: Offer("", change=partial(_moved, page, table, _SPOT, tap))
    edge = None if start.edge is Where.OWN else start.edge
    way = _SPOT if start.at else StartEntry(edge, start.corner, like=start.like)
    usual = table.table.in_from(side.home, page.values.length("1/2 ruler")).point
    ways = _WAYS if is_apart else _WAYS | _BOOKLETS
    page.pick("way", "Where", ways, way, lambda new: _moved(page, table, new, usual))
    if not start.like:
        _details(page, table, start)
    rejoin = partial(editing.changed, page.file, page.place.path, None)
    page.buttons(
        "", page.done, Offer("Start with the rest", page.to(), rejoin) if is_apart else None
    )


def _details(page: Page, table: DraftMap, start: StartEntry) -> None:
    turns = {turn: f"Turn {turn}" for turn in numerals(1, _LATEST_TURN)}
    page.pick("turn", "When", turns | {BY_LOT: "One a turn, by lot"}, start.turn)
    if BY_LOT in (start.turn, start.edge, start.corner):
        page.views.append(Note("Each line under Forces draws a lot, so give each player his own."))
    if start.at:
        table.ring(Point(*map(page.values.length, start.at)))
        page.lengths("at", "From the west edge", "From the south edge")
        headings = {str(45 * n): point for n, point in enumerate(_COMPASS)}
        page.pick("facing", "Facing", {"": "The enemy's edge", **headings}, start.facing)
    elif not start.corner and start.edge not in (Where.ANY, Where.SECRET, Where.BY_LOT):
        page.switch(
            "strip",
            "Anywhere in a strip",
            bool(start.within),
            lambda is_on: page.edited(within="1 ruler" * is_on, secret=start.secret and is_on),
        )
    if start.within:
        page.length("within", "How deep", start.within)
    if start.at or start.within or start.secret:
        page.switch("secret", "In secret", start.secret)
    if OptionalRule.ALTITUDE in page.file.play_with:
        page.pick("height", "Altitude", {"": "Roll for it", **numerals(1, 14)}, start.height)
    if start.is_usual:
        page.switch("first", "They set up before the ground is laid", start.first, more=True)


def _moved(page: Page, table: DraftMap, way: StartEntry, spot: Point) -> ScenarioFile:
    """The patrol's roll is for both sides or neither. Any booklet start is for a whole side."""
    old: StartEntry = page.part
    new = way if way.like else replace(way, turn=old.turn, height=old.height)
    if way.at:
        new = replace(new, at=table.nearest_spot(spot), facing=old.facing, secret=old.secret)
        if isinstance(spot, Dropped) and (drawn := table.drawing.scene.poses.get(spot.piece)):
            point = round(spot.pose.heading / 45) % len(_COMPASS)
            is_turned = round(spot.pose.heading) != round(drawn.heading)
            new = replace(new, facing=str(45 * point)) if is_turned else new
    file, side = page.edited(**vars(new)), page.side
    if BookletStart.PATROL in (old.like, new.like) and old.like is not new.like:
        other = new if new.like is BookletStart.PATROL else StartEntry()
        file = editing.changed(file, ("sides", side.enemy, "start"), other)
    sides = {
        one: replace(entry, planes=tuple(replace(p, start=None) for p in entry.planes))
        for one, entry in file.sides.items()
        if entry.start.like
    }
    return replace(file, sides={**file.sides, **sides})
