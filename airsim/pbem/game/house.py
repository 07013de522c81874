"""The house rules as a game's `BaseRules`, and the planes on the mat at its start."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.agenda import Seat
from airsim.geometry import Pose
from airsim.pbem import damage, deployment, gunnery, heights
from airsim.pbem.airmen import Airman
from airsim.pbem.game import flight, harm, honours, volleys
from airsim.pbem.game.crews import Crew, Station, at_height, slip_of
from airsim.pbem.plan_restrictions import BARS
from airsim.wings.basics.aircraft import Aircraft, Gun, Mount
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import packs_needed
from airsim.wings.basics.firing import Shot, arc_of, might_reach
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Bar, Situation
from airsim.wings.game import moving, secret_plans, turn
from airsim.wings.game.base_rules import BaseRules
from airsim.wings.game.state import Attack, Sky
from airsim.wings.game.steps import TurnOrder, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side


class EmailRules(BaseRules):
    saves = (Crew, flight.Zoom, volleys.MannedGun)

    def turn_order(self) -> TurnOrder:
        return TurnOrder(
            planning=(
                secret_plans.FindTails(),
                secret_plans.Planning(),
                secret_plans.Peeks(),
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
            end=(honours.EndTurn(),),
        )

    duties = staticmethod(harm.duties)
    upkeep = staticmethod(harm.upkeep)
    take_hit = staticmethod(harm.take_hit)
    fly = staticmethod(flight.fly)
    may_tail = staticmethod(flight.may_tail)
    may_fire = staticmethod(volleys.may_fire)
    end_phase = staticmethod(volleys.end_phase)
    ending = staticmethod(honours.ending)
    score = staticmethod(honours.score)

    def situation(self, umpire: Umpire, plane: Plane) -> Situation:
        return slip_of(plane).limits(umpire)

    def bars(self, umpire: Umpire, game: Sky | View, plane: Plane) -> tuple[Bar, ...]:
        return BARS

    def open_shots(
        self, umpire: Umpire, sky: Sky, plane: Plane, mount: Mount, enemies: Sequence[Piece]
    ) -> list[tuple[Piece, Shot]]:
        others = [other.piece for other in sky.flying]
        near = (e for e in enemies if might_reach(arc_of(umpire, plane.piece, mount), e))
        shots = ((e, gunnery.line_up(umpire, plane.piece, mount, e, others)) for e in near)
        return [(enemy, shot) for enemy, shot in shots if shot.cards]

    def height_after(
        self, umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]
    ) -> Height:
        return heights.height_after(umpire, plane.model, height, flown)

    def deal_hit(
        self, umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None, *how: str
    ) -> Sky:
        """Here it is the man who is credited, and not his plane."""
        by = [f"by {harm.gunner_of(sky, attack)}"] if attack else []
        return super().deal_hit(umpire, sky, plane, hit, None, *how, *by)


class MailRules(EmailRules):
    """Orders bring their own zoom cards, and the umpire settles tailing before he resolves."""

    def turn_order(self) -> TurnOrder:
        usual, unasked = super().turn_order(), (secret_plans.Peeks(), flight.Zooms())
        return replace(usual, planning=tuple(s for s in usual.planning if s not in unasked))


HOUSE, BY_MAIL = EmailRules(), MailRules()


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
            Station(man, gun, gunnery.full_load(umpire, gun))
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
