"""One move against enemies who have already made theirs."""

from collections.abc import Callable, Iterator, Sequence

from airsim import words
from airsim.airwar import firing, tailing
from airsim.airwar.planes import Card, Plane
from airsim.airwar.puzzles.moves import MoveChoices
from airsim.airwar.table import Table
from airsim.game.choices import Series
from airsim.game.puzzle import SetPuzzle, Verdict
from airsim.referee import Referee, per_edition

# The verdict on where a plane has ended, against its quarry.
Aim = Callable[[Referee, Plane, Plane], Verdict]


class AirWarPuzzle(SetPuzzle):
    """The move must meet its `aim` against the first of the `enemies`, and give none a shot."""

    rule = "airwar.movement.normal-move"
    choices: MoveChoices

    def __init__(
        self, goal: str, aim: Aim, table: Table, choices: MoveChoices, enemies: Sequence[Plane]
    ) -> None:
        self.goal, self.aim, self.table = goal.format(quarry=enemies[0]), aim, table
        self.choices, self.enemies, self.referee = choices, enemies, choices.referee
        self.ends = _ends(self.referee, choices.plane, choices.speeds, choices.cards)
        self.plans = tuple(self.ends)
        lead = [str(choices.plane.speed)] if choices.speeds else choices.cards[:1]
        self.straight = Series.text_of([*lead, "0", "0"])

    def judge(self, plan: str) -> Verdict:
        plane = self.ends[plan if plan in self.ends else self.choices.read(plan)]
        if not self.table.holds(plane.pose.point):
            return Verdict(False, "That takes you off the table.", "airwar.aeroplanes.leaving")
        self.referee.why.clear()
        for enemy in self.enemies:
            if not (shot := firing.line_up(self.referee, enemy, plane)).bar:
                reason = f"{enemy} has you in his arc, and throws {shot.pool}."
                return Verdict(False, reason, "airwar.firing.arc")
        return self.aim(self.referee, plane, self.enemies[0])

    def search(self) -> Iterator[str]:
        return self.working(self.plans)

    def working(self, plans: Sequence[str]) -> Iterator[str]:
        quarry, arcs = self.enemies[0].pose.point, self._widest_arc()
        for plan in plans:
            # Most moves end facing away from him, which is far quicker to see than to explain.
            if abs(self.ends[plan].pose.off_the_nose(quarry)) <= arcs and self.judge(plan).is_right:
                yield plan

    def _widest_arc(self) -> float:
        arcs = (firing.gun_arc, tailing.tailing_arc)
        return max(arc(self.referee, self.choices.plane).spread for arc in arcs) / 2 + 1


@per_edition
def _ends(
    referee: Referee, plane: Plane, speeds: tuple[int, ...], cards: tuple[Card, ...]
) -> dict[str, Plane]:
    choices = MoveChoices(referee, plane, speeds, cards)
    return {Series.text_of(pieces): choices.flown(pieces).plane for pieces in choices.every()}


def any_shot(referee: Referee, plane: Plane, quarry: Plane) -> Verdict:
    shot = firing.line_up(referee, plane, quarry)
    if shot.bar:
        return Verdict(False, str(shot.bar), shot.bar.rule)
    reason = f"You throw {shot.pool} at {quarry}, and nobody can fire back."
    return Verdict(True, reason, "airwar.firing.arc")


def close_shot(referee: Referee, plane: Plane, quarry: Plane) -> Verdict:
    rule, verdict = "airwar.firing.close-range", any_shot(referee, plane, quarry)
    gap = plane.pose.point.distance_to(quarry.pose.point)
    if not verdict.is_right or gap <= (reach := referee.rule(rule).length("reach")):
        return verdict
    gap_told, reach_told = (words.amount(round(length, 1), "inch") for length in (gap, reach))
    return Verdict(False, f"You have a shot at {gap_told}, but close range is {reach_told}.", rule)


def on_his_tail(referee: Referee, plane: Plane, quarry: Plane) -> Verdict:
    is_right = tailing.may_tail(aside := referee.aside(), plane, quarry)
    return Verdict(is_right, aside.why[-1].text, aside.why[-1].rule)
