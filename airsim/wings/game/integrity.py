"""What a stored sky must be like, to be played on."""

import re
from typing import Any

from airsim.game.integrity import held_as, need, need_distinct, need_known, parts_of
from airsim.game.packing import tag_of
from airsim.wings.aeg.playsheet import AEG
from airsim.wings.game.plotting import Planning
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane, Status
from airsim.wings.ground import GroundWeapon
from airsim.wings.manoeuvres import manoeuvre_deck
from airsim.wings.meadow import MEADOW
from airsim.wings.pieces import Piece, PieceKind
from airsim.wings.planning import plan_length
from airsim.wings.table import Edge, Side
from airsim.wings.train import Train

# A step of the rules, and the parts that it needs, by their tags.
_KIT = {
    "AegBombing": {"Engines", "Crew", "Rack"},
    "Flames": {"Balloon"},
    "Land": {"Rescue"},
    "Observing": {"Watch"},
    "Photographing": {"Camera"},
    "Spotting": {"Watch"},
    "Steam": {"OnTheLine"},
}


def check(umpire: Umpire, sky: Sky) -> None:
    parts, steps = list(parts_of(sky)), list(parts_of(sky.agenda))
    # During the set-up, a step may still be holding the planes.
    planes = [part for part in parts if isinstance(part, Plane)]
    names, posts = [plane.name for plane in planes], [post.name for post in sky.posts]
    need(set(sky.sides) == set(Side), "a side is missing")
    need(not sky.agenda or {plane.side for plane in planes} == set(Side), "a side has no planes")
    need(sky.phase <= plan_length(umpire), "its phase is past the end of the turn")
    need(sky.packs > 0, "it has no damage decks")
    need_distinct([*names, *posts], "piece")
    need_known(held_as(steps, "plane"), names, "plane")
    need_known(filter(None, held_as(planes, "tailing")), names, "plane")
    need_known(held_as(steps, "tailer"), [p.name for p in planes if p.tailing], "tailer")
    need_known((n for n in held_as(steps, "card", "gun") if type(n) is str), posts, "ground card")
    if sky.agenda:
        _check_kit(umpire, sky, parts)
    pieces = {part.name for part in parts if isinstance(part, Piece)}
    for end in held_as((*sky.offers, *sky.attacks), "shooter", "target"):
        known = {"Plane": names, "Post": posts}.get(re.sub("(Gun|Target)$", "", tag_of(type(end))))
        need_known([end.name], pieces if known is None else known, "piece")
    is_flying = bool(sky.agenda) and 0 < sky.phase < plan_length(umpire)
    is_planned = is_flying or (sky.turn and sky.agenda and not sky.phase and not _is_planning(sky))
    ahead = {tag_of(type(step)) for step in sky.agenda}
    if "Fire" in ahead and "Fly" not in ahead:
        need(all(plane.flown for plane in sky.flying), "a plane fires before it has flown")
    for plane in planes:
        _check_plane(umpire, plane)
        need(plane.seat in sky.seats_of(plane.side), f"{plane} is flown by the other side")
        need(plane.plan or not is_planned or plane.status is not Status.FLYING, "a plan is missing")


def _check_kit(umpire: Umpire, sky: Sky, parts: list[Any]) -> None:
    """What the scenario's own steps take for granted."""
    held = {tag_of(type(part)) for part in parts}
    objectives = {piece.name for piece in sky.scenery if piece.kind is PieceKind.OBJECTIVE}
    for step in parts_of(umpire.rules.steps):
        need(held >= _KIT.get(tag := tag_of(type(step)), set()), "part of its scenario is missing")
        need(objectives or tag != "Work", "its objective is missing")
        need(tag != "Land" or MEADOW in [piece.name for piece in sky.scenery], "it has no meadow")
    for part in parts:
        if isinstance(part, GroundWeapon):
            need(part.bands, "a gun has no range")
        elif isinstance(part, Train):
            need(part.piece.pose.heading in [e.bearing for e in Edge], "its train is off the rails")
        elif isinstance(part, Plane) and part.model.name == AEG:
            sizes = sorted(map(len, held_as(part.parts, "each")))
            need(sizes == [2, 3], "the AEG needs two engines and a crew of three")


def _is_planning(sky: Sky) -> bool:
    return any(isinstance(step, Planning) for step in sky.agenda)


def _check_plane(umpire: Umpire, plane: Plane) -> None:
    model, deck = plane.model, manoeuvre_deck(umpire, plane.model.deck)
    need(min(model.damage, model.climb, model.ceiling, model.crew) > 0, f"{plane} cannot be flown")
    need(
        (plane.piece.kind, plane.piece.side) == (PieceKind.PLANE, plane.side),
        f"{plane} is no plane",
    )
    need(len(plane.plan) in (0, plan_length(umpire)), f"{plane}'s plan is the wrong length")
    need_known(plane.plan, deck.cards, f"card in {plane}'s deck")
    is_gone = plane.status is Status.GONE
    need(not is_gone or (plane.ending and plane.gone_at), f"{plane} is gone, but not how or when")
