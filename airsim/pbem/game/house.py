"""The house rules as a game's `Rules`, and the planes on the mat at its start."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from airsim.game.agenda import Seat
from airsim.geometry import Pose
from airsim.pbem import damage, deployment, gunnery, heights
from airsim.pbem.airmen import Airman
from airsim.pbem.bars import BARS
from airsim.pbem.game import flight, harm, honours, volleys
from airsim.pbem.game.crews import Crew, Station, at_height, slip_of
from airsim.wings import pieces
from airsim.wings.aircraft import Aircraft, Gun
from airsim.wings.altitude import Height
from airsim.wings.damage import packs_needed
from airsim.wings.game import moving, plotting, turn
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.rules import Umpire
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane
from airsim.wings.pieces import PieceKind
from airsim.wings.table import Side

HOUSE = replace(
    BOXED,
    planning=(
        plotting.FindTails(),
        plotting.Planning(),
        plotting.Peeks(),
        flight.Zooms(),
        turn.Upkeep(),
        honours.CountLosses(),
    ),
    phase=(
        moving.Fly(),
        flight.MindTheEdge(),
        flight.Collisions(),
        volleys.Volleys(),
        turn.Unjam(),
        honours.CountLosses(),
        turn.ShowPhase(),
    ),
    turn_end=(honours.EndTurn(),),
    duties=harm.duties,
    situation=lambda umpire, plane: slip_of(plane).limits(umpire),
    bars=lambda umpire, game, plane: BARS,
    upkeep=harm.upkeep,
    fly=flight.fly,
    height_after=lambda umpire, plane, height, flown: heights.height_after(
        umpire, plane.model, height, flown
    ),
    may_tail=flight.may_tail,
    may_fire=volleys.may_fire,
    take_hit=harm.take_hit,
    end_phase=volleys.end_phase,
    ending=honours.ending,
    score=honours.score,
)

SAVED = (Crew, flight.Zoom, volleys.MannedGun)


@dataclass(frozen=True)
class Entrant:
    """A plane with its men, pilot first. The dice settle any `pose` or `level` not given."""

    model: Aircraft
    side: Side
    men: tuple[Airman, ...]
    seat: str
    pose: Pose | None = None
    level: int | None = None


def take_the_air(umpire: Umpire, entrants: Sequence[Entrant]) -> Sky:
    table = deployment.mat(umpire)
    damage.note_explosions(umpire)
    planes: list[Plane] = []
    for entrant in entrants:
        model, side, name = entrant.model, entrant.side, entrant.men[0].name
        piece = pieces.card(umpire, PieceKind.PLANE, name, Pose(0, 0), side, model.name)
        referee = umpire.aside() if entrant.pose else umpire
        piece = deployment.deploy(referee, table, piece, [plane.piece for plane in planes])
        stations = tuple(
            Station(man, gun, gunnery.loaded(umpire, gun))
            for man, gun in zip(entrant.men, Gun, strict=False)
        )
        plane = Plane(piece.at(entrant.pose or piece.pose), model, side, entrant.seat)
        level = min(entrant.level or piece.altitude or 1, model.ceiling)
        planes.append(at_height(plane, Height(level)).with_part(Crew(stations)))
    sky = Sky(
        seats=tuple(dict.fromkeys(Seat(plane.seat, plane.side.value) for plane in planes)),
        table=table,
        planes=tuple(planes),
        packs=packs_needed(umpire, len(planes)),
    )
    return honours.honoured(umpire, sky)
