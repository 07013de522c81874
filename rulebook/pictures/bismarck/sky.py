"""The aircraft, level by level, and the turns of a mission."""

from collections.abc import Iterable, Sequence

from airsim import Pose, Referee, words
from airsim.bismarck.aircraft import Aircraft, Airworthiness, Altitude, Side, Tasking
from airsim.bismarck.missions import mission_stages
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box, tint
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane

_ACROSS, _WIDE, _TALL, _HEAD = 4, 25, 13, 5
_AZURE = "#5aa9f0"


def state_of(plane: Aircraft, turn: int = 0) -> str:
    """A word or two, or nothing if all is well."""
    if plane.condition is not Airworthiness.UNDAMAGED:
        return plane.condition.value
    if plane.has_left:
        return "gone"
    if plane.enters > max(turn, 1):
        return f"turn {plane.enters}"
    return words.amount(plane.hits, "hit") if plane.hits else ""


def sky_map(aircraft: Iterable[Aircraft], turn: int = 0, chosen: str = "") -> Drawing:
    """The escorts have a band of their own, since their altitude never matters here."""
    planes = list(aircraft)
    bands = {"Escort": [plane for plane in planes if plane.duty is Tasking.ESCORT]} | {
        level.value: [p for p in planes if p.altitude is level and p.duty is not Tasking.ESCORT]
        for level in reversed(Altitude)
    }
    bands = {name: band for name, band in bands.items() if band} or {"Nobody flies": []}
    depths = [_HEAD + depth_of(band) for band in bands.values()]
    alt = " ".join(f"{name}: {words.listed(band)}." for name, band in bands.items())
    sky, top = Drawing(0, -sum(depths), _ACROSS * _WIDE, 0, alt), 0
    for number, ((name, band), depth) in enumerate(zip(bands.items(), depths, strict=True)):
        shade = tint(_AZURE, 0.16 + 0.08 * number)
        sky.ground.area(box(0, top - depth + 0.4, _ACROSS * _WIDE, top), shade)
        sky.label((1.5, top - 3), name, FAINT, size=0.9, align="left", bold=True)
        line_up(sky, band, top - _HEAD, turn, chosen)
        top -= depth
    return sky


def depth_of(planes: Sequence[Aircraft]) -> int:
    return _TALL * -(-len(planes) // _ACROSS)


def line_up(
    sky: Drawing, planes: Sequence[Aircraft], top: float, turn: int, chosen: str = ""
) -> None:
    """In rows below `top`, each with its name and state."""
    for place, plane in enumerate(planes):
        row, column = divmod(place, _ACROSS)
        x, y = (column + 0.5) * _WIDE, top - row * _TALL - 4
        if plane.name == chosen:
            sky.ground.area(box(x - 12, y - 8, x + 12, y + 4.2), "#ffffff", AMBER, 2)
        _draw_plane(sky, plane, x, y, turn)


def play_flak(sky: Drawing, hit: Iterable[str]) -> None:
    """On a `sky_map`, flak bursts on each of these aircraft."""
    with sky.step("Area Flak", seconds=1):
        for name in hit:
            gunfire.burst(sky, sky.scene.poses[name].point, 4)


def turn_track(referee: Referee, turn: int, notes: Sequence[str] = ()) -> Drawing:
    """A mission from top to bottom, with one turn picked out. `notes` go beside the turns."""
    every = mission_stages(referee)
    track = Drawing(0, -8 * len(every), 100, 0, f"The turns are {words.listed(every)}.")
    for number, stage in enumerate(every, start=1):
        y, is_now = 4 - 8 * number, number == turn
        fill = tint(AMBER if stage.is_over_target else BLUE, 0.35 if is_now else 0.1)
        track.ground.area(box(0.5, y - 3.6, 99.5, y + 3.6), fill, INK if is_now else "")
        track.label((3, y), f"{number}  {stage}", align="left", bold=is_now)
        if number <= len(notes):
            track.label((97, y), notes[number - 1], align="right", size=0.9, bold=is_now)
    return track


def _draw_plane(sky: Drawing, plane: Aircraft, x: float, y: float, turn: int) -> None:
    is_allied, state = plane.side is Side.ALLIES, state_of(plane, turn)
    is_absent = not plane.is_flying or plane.enters > max(turn, 1)
    pose = Pose(x - 7.5 * bool(state), y, 90 if is_allied else 270)
    size, colour = 5.5 if plane.is_fighter else 7, BLUE if is_allied else RED
    with sky.piece(plane.name, pose):
        aeroplane(sky.pieces, pose, size, colour, is_solid=is_allied, is_ghost=is_absent)
    sky.label((x, y - 5.6), plane.name, FAINT if is_absent else INK, size=0.85)
    if state:
        is_hurt = plane.hits or plane.condition is not Airworthiness.UNDAMAGED
        sky.label((x - 3.3, y), state, RED if is_hurt else FAINT, size=0.85, align="left")
