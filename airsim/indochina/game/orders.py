"""What the Viet Minh may do on the ground: move a stand, or rally one."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.game.choices import Between, Choice, OneOf, Prompt, Series, Simple, Spot
from airsim.geometry import Point, Pose
from airsim.indochina.crossfire import rallies
from airsim.indochina.flak import arc_of
from airsim.indochina.game.state import SCENARIO, Question, Strike, Umpire, barring
from airsim.indochina.ground import Ground, Harm, Squad
from airsim.indochina.napalm import check_not_trapped
from airsim.referee import Referee

DEPLOY, ORDERS = "deploy", "orders"
MOVE, RALLY, DONE = "move", "rally", "done"
BETWEEN_PASSES = "indochina.strike.initiative"


def check_may_move(referee: Referee, ground: Ground, squad: Squad) -> None:
    check_not_trapped(referee, ground, squad)
    if squad.harm:
        raise referee.rule("indochina.crossfire.states").forbids(
            "{squad} is {harm!s}, and cannot move.", squad=squad, harm=squad.harm
        )


def moved(referee: Referee, ground: Ground, squad: Squad, to: Pose) -> Squad:
    """The squad in its new place, or `Illegal`."""
    there, rule = replace(squad, pose=to), referee.rule(SCENARIO)
    if not all(map(ground.holds, there.base.corners)):
        raise rule.forbids("The whole base must be on the table.")
    if ground.is_taken(there):
        raise rule.forbids("Another stand is in the way.")
    if ground.is_burning(there):
        raise referee.rule("indochina.napalm.smoke").forbids("No squad may enter the fire.")
    return there


@dataclass(frozen=True)
class GroundOrder(Series):
    """As in "rally HMG", "move Rifles 1, 8 7" or, with a facing, "move HMG, 8 7, 90"."""

    referee: Referee
    ground: Ground
    movers: tuple[str, ...]

    def after(self, pieces: Sequence[str]) -> Simple | None:
        if not pieces:
            return self._orders()
        verb, _, name = pieces[0].partition(" ")
        if verb != MOVE:
            return None
        ground, squad = self.ground, self.ground.squad(name)
        if len(pieces) == 1:
            return Spot((0, 0, ground.width, ground.depth), lambda to: self.placed(squad, to))
        point = Spot.point_in(pieces[1])
        if point and len(pieces) == 2 and arc_of(self.referee, squad.arm) < 180:
            x, y = point
            rule = "indochina.flak.arc"
            return Between(0, 359, "Facing", rule, "degree", True, lambda to: Pose(x, y, to))
        return None

    def placed(self, squad: Squad, to: Point) -> Squad:
        return moved(self.referee.aside(), self.ground, squad, Pose(*to, squad.pose.heading))

    def _orders(self) -> OneOf:
        referee, ground = self.referee, self.ground
        rallying = (
            Choice(f"{RALLY} {squad}", barred=barring(referee, check_not_trapped, ground, squad))
            for squad in ground.standing
            if squad.harm
        )
        moving = (
            Choice(f"{MOVE} {squad}", barred=barring(referee, check_may_move, ground, squad))
            for squad in ground.standing
            if squad.name in self.movers
        )
        return OneOf((*rallying, *moving, Choice(DONE)))


@dataclass(frozen=True)
class Orders(Question):
    """The Viet Minh's initiative or, before the first pass, their deployment."""

    saved_as = "Orders"

    moves: int
    have_moved: tuple[str, ...] = ()

    def prompt(self, umpire: Umpire, strike: Strike, seat: str) -> Prompt:
        if not strike.scene.passes:
            return Prompt("Shift any stands that you wish.", self._order(umpire, strike), DEPLOY)
        return Prompt("You have the initiative. What next?", self._order(umpire, strike), ORDERS)

    def settle(self, umpire: Umpire, strike: Strike, action: str) -> Strike:
        if action == DONE:
            return strike
        first, *rest = Series.pieces_in(action)
        verb, _, name = first.partition(" ")
        squad = strike.ground.squad(name)
        if verb == RALLY:
            return self._rally(umpire, strike, squad)
        point = Spot.point_in(rest[0])
        assert point
        pose = Pose(*point, float(rest[1]) if rest[1:] else squad.pose.heading)
        umpire.rule(BETWEEN_PASSES if strike.scene.passes else SCENARIO).says(
            "{squad} moves.", squad=squad
        )
        strike = strike.having(ground=strike.ground.with_squad(replace(squad, pose=pose)))
        return strike.next(Orders(self.seat, self.moves - 1, (*self.have_moved, name)))

    def _order(self, umpire: Umpire, strike: Strike) -> GroundOrder:
        free = (s.name for s in strike.ground.standing if s.name not in self.have_moved)
        return GroundOrder(umpire, strike.ground, tuple(free) if self.moves else ())

    def _rally(self, umpire: Umpire, strike: Strike, squad: Squad) -> Strike:
        if rallies(umpire, squad.harm, squad.quality):
            ground = strike.ground.with_squad(replace(squad, harm=Harm.UNHARMED))
            strike = strike.having(ground=ground).next(self)
            umpire.show(f"{squad} rallies", strike)
        else:
            umpire.rule("indochina.crossfire.initiative").says("That loses the initiative.")
            umpire.show(f"{squad} fails to rally", strike)
        return strike
