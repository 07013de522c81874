"""The AEG G.IV, with its guns, engines and crew named in plain words."""

from collections.abc import Iterable

from airsim.errors import find
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.condition import Duty, Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.firing import Shot
from airsim.wings.mechanisms.aeg import gunners, hits
from airsim.wings.mechanisms.aeg.playsheet import CrewSeat, Playsheet, Wing, duties, take_off
from airsim.wings.setup.pieces import Piece


def aeg_playsheet(
    referee: Referee,
    *,
    engine_hits: Iterable[str] = (),
    smoke: Iterable[str] = (),
    fire: Iterable[str] = (),
    wounds: Iterable[str] = (),
) -> Playsheet:
    """An AEG with all its bombs, after one hit for each engine or crewman listed.

    An engine is "left" or "right", and a crewman "pilot", "nose gunner" or "rear gunner".
    """
    sheet = take_off(referee)
    harms = {hits.hit_engine: engine_hits, hits.trail_smoke: smoke, hits.catch_fire: fire}
    for harm, engines in harms.items():
        for engine in engines:
            sheet = harm(referee, sheet, Wing(find("engine", engine, Wing)))
    for man in wounds:
        sheet = hits.wound(referee, sheet, CrewSeat(find("crewman", man, CrewSeat)))
    return sheet


def hit_aeg(
    referee: Referee, sheet: Playsheet, card: DamageCard, pose: Pose, shooter: Point | None = None
) -> Playsheet:
    """The playsheet after one card, dealt from `shooter` to an AEG at `pose`.

    With no shooter, a die says where it lands. If the pilot is wounded, it `owes_tank_card`.
    """
    return hits.take_hit(referee, sheet, Hit(card), hits.place_hit(referee, card, pose, shooter))


def aeg_shots(referee: Referee, aeg: Piece, target: Piece) -> dict[Gun, Shot]:
    """The "front" and the "rear" gun's shot. Altitude counts if both pieces have one."""
    return {gun: gunners.aeg_shot(referee, aeg, target, gun) for gun in Gun}


def aeg_may_bomb(referee: Referee, sheet: Playsheet, firing: Iterable[str] = ()) -> bool:
    """Can the crew bomb in this phase? `firing` lists the guns in use, "front" or "rear"."""
    return gunners.may_bomb(referee, sheet, [Gun(find("gun", gun, Gun)) for gun in firing])


def aeg_duties(referee: Referee, sheet: Playsheet) -> tuple[Duty, ...]:
    """What its damage demands of the next plan."""
    return duties(referee, sheet)
