"""What a stored sky must be like, to be played on."""

import re
from typing import Any

from airsim.game.integrity import held_as, need, need_distinct, need_known, parts_of
from airsim.game.packing import tag_of
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.basics.manoeuvres import manoeuvre_deck
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.events import ADJUST, EXITS, PHASE, TURN
from airsim.wings.game.secret_plans import Planning
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.mechanisms.aeg.playsheet import AEG
from airsim.wings.mechanisms.aerodrome.guard_guns import SiteGun
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.balloons.defence import GunType
from airsim.wings.mechanisms.balloons.hidden_guns import LayGun
from airsim.wings.mechanisms.balloons.outcome import Bursting
from airsim.wings.mechanisms.jobs.job import JobOrGuns
from airsim.wings.mechanisms.mechanism import Mechanism, Objective
from airsim.wings.mechanisms.train.steps import OnTheLine, Steam
from airsim.wings.mechanisms.train.train import Train
from airsim.wings.scenarios.schema import group_name
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Edge, Side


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
    _check_events(sky, names, pieces)
    for end in held_as((*sky.offers, *sky.attacks), "shooter", "target"):
        known = {"Plane": names, "Post": posts}.get(re.sub("(Gun|Target)$", "", tag_of(type(end))))
        need_known([end.name], pieces if known is None else known, "piece")
    seats = {plane.name: plane.seat for plane in planes}
    for offer in sky.offers:
        need(seats.get(offer.shooter.name, offer.seat) == offer.seat, "a gun is in the wrong hands")
    is_flying = bool(sky.agenda) and 0 < sky.phase < plan_length(umpire)
    is_planned = is_flying or (sky.turn and sky.agenda and not sky.phase and not _is_planning(sky))
    ahead = {tag_of(type(step)) for step in sky.agenda}
    if "Fire" in ahead and "Fly" not in ahead:
        need(all(plane.flown for plane in sky.flying), "a plane fires before it has flown")
    for plane in planes:
        _check_plane(umpire, plane)
        need(plane.seat in sky.seats_of(plane.side), f"{plane} is flown by the other side")
        need(
            plane.plan or not is_planned or plane.status is not Presence.FLYING, "a plan is missing"
        )


def _check_kit(umpire: Umpire, sky: Sky, parts: list[Any]) -> None:
    """What the scenario's own steps take for granted."""
    balloons = [balloon.name for balloon in sky.all(Balloon)]
    ground = [*(piece.name for piece in sky.scenery), *(post.name for post in sky.posts), *balloons]
    objectives = umpire.rules.objectives if isinstance(umpire.rules, Mechanism) else ()
    for one in (*objectives, *(part for part in parts if isinstance(part, Objective))):
        known = balloons if isinstance(one, Bursting) else [*ground, *map(group_name, ground)]
        need(one.targets, "an objective has no target")
        need_known(one.targets, known, "target")
    need(Steam() not in umpire.rules.order.phase or sky.all(OnTheLine), "its train is missing")
    need_known((n for n in held_as(parts, "balloon") if isinstance(n, str)), balloons, "balloon")
    for part in parts:
        _check_part(sky, part)


def _check_part(sky: Sky, part: object) -> None:
    if isinstance(part, GroundWeapon):
        need(part.bands, "a gun has no range")
    elif isinstance(part, JobOrGuns):
        kit = part.job.kit
        need(kit and sky.plane(part.plane).part(kit), f"{part.plane} has no kit for its job")
    elif isinstance(part, SiteGun):
        need_known([part.place], range(len(sky.posts)), "gun")
    elif isinstance(part, LayGun):
        need_known([sky.post(part.card).piece.model], list(GunType), "type of gun")
    elif isinstance(part, Train):
        need(part.piece.pose.heading in [e.bearing for e in Edge], "its train is off the rails")
    elif isinstance(part, Plane) and part.model.name == AEG:
        sizes = sorted(map(len, held_as(parts_of(part.parts), "each")))
        need(sizes == [2, 3], "the AEG needs two engines and a crew of three")


def _check_events(sky: Sky, planes: list[str], pieces: set[str]) -> None:
    need(not sky.is_real_table and not sky.owed, "it was not saved between two decisions")
    for event in sky.events:
        need(event.verb != ADJUST, "its score has been adjusted by hand")
        if event not in (PHASE, TURN) and event.who not in sky.sides:
            need_known(
                [event.who],
                planes if event.verb in EXITS or event.what in pieces else pieces,
                "piece",
            )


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
    is_gone = plane.status is Presence.GONE
    need(not is_gone or (plane.ending and plane.gone_at), f"{plane} is gone, but not how or when")
