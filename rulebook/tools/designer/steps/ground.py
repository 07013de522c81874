"""The table, and what stands on it."""

from collections.abc import Mapping
from functools import partial

from airsim import BadInput, Point, words
from airsim.frozen import replace
from airsim.wings.scenarios.entry_checks import MOST_PLANES, TABLE_CM
from airsim.wings.scenarios.schema import GroundEntry, GroundKind, Placing, ScenarioFile
from airsim.wings.setup.table import Side
from rulebook.kit.result import Note
from rulebook.kit.taps import Dropped
from rulebook.tools.designer import editing, wording
from rulebook.tools.designer.page import Offer, Page, counted
from rulebook.tools.designer.preview import DraftMap

_SPOT, _FROM_EDGE, _USUAL = "spot", "from edge", "usual"
_WAYS = {
    _SPOT: "Where I tap",
    _FROM_EDGE: "Midway, in from its edge",
    Placing.BY_PLAYER: "Its player places it",
    Placing.BY_DIE: "The dice place it",
    _USUAL: "Where the booklet puts it",
}
_ZONE_WAYS = {_FROM_EDGE: "A strip along its edge", _SPOT: "A box, where I tap"}
_GROUP_NAMES = {
    GroundKind.GUARD_GUNS: "Gun",
    GroundKind.HIDDEN_GUNS: "G",
    GroundKind.FACE_DOWN_TARGETS: "T",
    GroundKind.TROOPS: "Base",
}
_RINGS = (GroundKind.GUARD_GUNS, GroundKind.HIDDEN_GUNS)
_RULER, _ZONE_SIZE = "1 ruler", ("30", "30")


def fill(page: Page) -> None:
    table = DraftMap(page)
    if isinstance(page.part, GroundEntry):
        _piece(page, table, page.name, page.part)
    else:
        _table(page, table)
    ruler = words.amount(page.values.length(_RULER), "cm")
    page.views.append(Note(f"A ruler is {ruler}. Any length can be typed in rulers, as 1½ rulers."))


def with_piece(page: Page, kind: GroundKind, side: Side = Side.DEFENDER) -> ScenarioFile:
    """The file with one more piece, the last of its ground, standing clear of the others."""
    ground = page.file.ground
    entry = GroundEntry(kind, side)
    if kind in _RINGS:
        entry = replace(entry, near=next(iter(_anchors(ground, len(ground))), ""))
    elif kind is GroundKind.ZONE:
        entry = replace(entry, from_edge=_RULER)
    elif not kind.is_booklet_group and kind is not GroundKind.TRAIN:
        entry = replace(entry, at=_free_spot(page, side))
    name = editing.unused_name(_GROUP_NAMES.get(kind, words.capitalised(kind)), ground)
    return replace(page.file, ground={**ground, name: entry})


def _table(page: Page, table: DraftMap) -> None:
    file, names = page.file, list(page.file.ground)
    advice = " Drag a piece to move it, or tap it for more." if names else ""
    page.prompt = f"What is on the table?{advice}"

    def adding(kind: GroundKind) -> Offer:
        is_unguarded = kind in _RINGS and not _anchors(file.ground, len(names))
        return Offer(
            f"+ {words.capitalised(kind)}",
            page.to("ground", len(names)),
            partial(with_piece, page, kind),
            barred="First add something for them to guard." * is_unguarded,
        )

    rare = (GroundKind.TRAIN, *_GROUP_NAMES)
    # Above the map, so that on a phone the map takes their place once one is tapped.
    page.buttons("Add a piece", *(adding(kind) for kind in GroundKind if kind not in rare))
    page.show(table.drawing)
    owners = [name for name, _ in table.spots]
    lone = [(name, at) for name, at in table.spots if owners.count(name) == 1]
    movable = {table.grip(at): name for name, at in lone if _is_movable(file.ground[name])}

    def tapped(tap: Point) -> Offer:
        if isinstance(tap, Dropped) and tap.piece in movable:
            its = Page(page.referee, file, page.to("ground", names.index(movable[tap.piece])))
            return Offer("", change=partial(_placed, its, _SPOT, table, tap))
        name = table.piece_near(tap)
        return Offer("", page.to("ground", names.index(name)) if name else None)

    page.tapped = tapped
    page.buttons("On the table", *(Offer(x, page.to("ground", n)) for n, x in enumerate(names)))
    page.buttons("More, from the booklet's scenarios", *map(adding, rare))
    for key, label in (("width", "Table, west to east"), ("depth", "South to north")):
        page.length(key, label, getattr(file.table, key), partial(_resized, page, key))
    page.switch("always_cloudy", "Roll for clouds, as in Cloudy Patrol", file.always_cloudy)


def _piece(page: Page, table: DraftMap, name: str, entry: GroundEntry) -> None:
    kind, is_zone = entry.kind, entry.kind is GroundKind.ZONE
    anchors = _anchors(page.file.ground, int(page.place.path[1]))
    way = _SPOT if entry.at else _FROM_EDGE if entry.from_edge else entry.placing or _USUAL
    spots = [spot for owner, spot in table.spots if owner == name]
    for spot in spots:
        table.ring(spot)
    page.show(table.drawing)
    page.text("name", "Name", name, partial(_renamed, page.file, name))
    if kind not in (GroundKind.CLOUD, GroundKind.TRAIN):
        page.pick("side", "Whose", wording.side_names(page.file), entry.side)
    if kind.is_booklet_group:
        page.prompt = f"The booklet says how many {kind} there are, and where."
    else:
        is_dragged = len(spots) == 1 and _is_movable(entry) and table.grip(spots[0])
        page.prompt = (
            f"Drag {name}, or tap the map." if is_dragged else f"Tap the map to move {name}."
        )
        page.tapped = lambda tap: Offer("", change=partial(_placed, page, _SPOT, table, tap))
        ways = _ZONE_WAYS if is_zone else _WAYS
        if kind is GroundKind.TRAIN:
            ways = {one: label for one, label in ways.items() if not isinstance(one, Placing)}
        now = spots[0] if spots else table.table.centre
        page.pick("way", "Where", ways, way, lambda new: _placed(page, new, table, now))
    page.lengths("at", "From the west edge", "From the south edge")
    page.lengths("size", "Size, west to east", "Size, south to north")
    if entry.from_edge:
        page.length("from_edge", "How deep" if is_zone else "How far in", entry.from_edge)
    if entry.placing or (entry.from_edge and kind not in (GroundKind.ZONE, GroundKind.TRAIN)):
        page.pick("count", "How many", counted(1, MOST_PLANES), entry.count)
    if kind in _RINGS:
        page.pick("near", "Guarding", anchors, entry.near)
    elif entry.placing and anchors:
        page.pick(
            "near",
            "Near",
            {"": "Nothing in particular", **anchors},
            entry.near,
            lambda near: page.edited(near=near, within=entry.within * bool(near), placed=way),
        )
        if entry.near:
            page.length("within", "No further than", entry.within or _RULER)
    page.finish_part()


def _is_movable(entry: GroundEntry) -> bool:
    """A drag would turn a zone that is a strip into a box."""
    return not (entry.kind.is_booklet_group or (entry.kind is GroundKind.ZONE and not entry.at))


def _placed(page: Page, way: str, table: DraftMap, spot: Point) -> ScenarioFile:
    old: GroundEntry = page.part
    entry = GroundEntry(old.kind, old.side)
    if way == _SPOT:
        size = (old.size or _ZONE_SIZE) * (old.kind is GroundKind.ZONE)
        entry = replace(entry, at=table.nearest_spot(spot), size=size)
    elif way == _FROM_EDGE:
        entry = replace(entry, from_edge=_RULER)
    elif isinstance(way, Placing):
        entry = replace(entry, placed=way, count=old.count, near=old.near, within=old.within)
    return page.edited(**vars(entry))


def _anchors(ground: Mapping[str, GroundEntry], before: int) -> dict[str, str]:
    """The pieces that another may be placed near."""
    earlier = list(ground.items())[:before]
    return {name: name for name, e in earlier if e.count == 1 and not e.kind.is_booklet_group}


def _free_spot(page: Page, side: Side) -> tuple[str, str]:
    table = DraftMap(page)
    home = table.table.in_from(side.home, table.table.depth / 3)
    step = table.table.width / 6
    spots = [
        home.offset(ahead * step, right * step) for ahead in range(4) for right in (0, 1, -1, 2, -2)
    ]
    return table.nearest_spot(next((s for s in spots if not table.piece_near(s)), spots[0]))


def _resized(page: Page, key: str, typed: str) -> ScenarioFile:
    least, most = TABLE_CM
    if not least <= page.values.length(typed) <= most:
        raise BadInput(f"A table is {least} to {most} cm each way.")
    return editing.changed(page.file, ("table", key), typed)


def _renamed(file: ScenarioFile, old: str, typed: str) -> ScenarioFile:
    new = editing.name_from(typed, file.ground.keys() - {old})

    def now(name: str) -> str:
        return new if name == old else name

    return replace(
        file,
        ground={now(name): replace(e, near=now(e.near)) for name, e in file.ground.items()},
        objectives=tuple(replace(o, target=tuple(map(now, o.target))) for o in file.objectives),
        score=tuple(replace(entry, target=now(entry.target)) for entry in file.score),
        ends=tuple(replace(end, target=now(end.target)) for end in file.ends),
    )
