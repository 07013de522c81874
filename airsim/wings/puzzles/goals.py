"""What a puzzle may ask of a plan. The game's own rules measure each."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim import words
from airsim.referee import Referee
from airsim.wings.basics import firing
from airsim.wings.basics.aircraft import Gun
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.tailing import is_on_tail
from airsim.wings.mechanisms.jobs.readiness import makes_pass
from airsim.wings.puzzles.flight import AfterCard, Goal, OpenShot

Flight = Sequence[AfterCard]


class StayOnTable(Goal):
    rule = "wings.basics.leaving"

    def is_lost(self, flight: Flight) -> bool:
        return bool(flight[-1].puzzle.table.edge_crossed(flight[-1].piece.peg))

    def failure(self, flight: Flight) -> str:
        last = flight[-1]
        edge = last.puzzle.table.edge_crossed(last.piece.peg)
        return f"Card {last.number} takes your peg over the {edge} edge."

    def success(self, flight: Flight) -> str:
        return "Your peg never leaves the table."


class GiveNoShot(Goal):
    rule = "wings.basics.range"

    def is_lost(self, flight: Flight) -> bool:
        return bool(flight[-1].shots_given)

    def failure(self, flight: Flight) -> str:
        shooter, gun, _, shot = flight[-1].shots_given[0]
        who = shooter.name if gun is Gun.FRONT else f"{shooter}'s observer"
        return f"After card {len(flight)}, {who} has you in his sights at {_range(shot)}."

    def success(self, flight: Flight) -> str:
        return "Nobody gets a shot at you."


@dataclass(frozen=True)
class GetShots(Goal):
    """A shot for this gun, after at least so many of the cards."""

    count: int = 1
    gun: Gun = Gun.FRONT

    @property
    def rule(self) -> str:  # type: ignore[override]
        return f"wings.basics.{self.gun}-arc"

    def shots(self, after: AfterCard) -> list[OpenShot]:
        return [shot for shot in after.shots_had if shot.gun is self.gun]

    def is_lost(self, flight: Flight) -> bool:
        return len(flight) == flight[0].puzzle.length and len(self._hits(flight)) < self.count

    def failure(self, flight: Flight) -> str:
        hits = [after.number for after in self._hits(flight)]
        had = f"You have a shot only after card {words.listed(hits)}" if hits else "You get no shot"
        after, referee = self.nearest_miss(flight), flight[0].puzzle.referee.aside()
        self.measure(referee, after)
        why = referee.why[-1].text.replace("The ", "the ", 1)
        return f"{had}. After card {after.number}, {why}"

    def success(self, flight: Flight) -> str:
        who = "You have" if self.gun is Gun.FRONT else "Your observer has"
        shots = (
            f"{_range(self.shots(a)[0].shot)} after card {a.number}" for a in self._hits(flight)
        )
        return f"{who} him at {words.listed(shots)}."

    def measure(self, referee: Referee, after: AfterCard) -> firing.Shot:
        """The shot at the nearest enemy, open or not."""
        enemy = min(after.enemies, key=lambda other: other.peg.distance_to(after.piece.peg))
        mount = after.puzzle.own.model.mount(self.gun)
        return firing.line_up(referee, after.piece, enemy, others=after.enemies, mount=mount)

    def nearest_miss(self, flight: Flight) -> AfterCard:
        def gap(after: AfterCard) -> float:
            arc, ruler = (shot := self.measure(after.puzzle.referee, after)).arc, shot.ruler
            return arc.pose.offset(arc.reach / 2).distance_to(ruler.end)

        return min((after for after in flight if not self.shots(after)), key=gap)

    def _hits(self, flight: Flight) -> list[AfterCard]:
        return [after for after in flight if self.shots(after)]


class EndOnTail(Goal):
    rule = "wings.basics.tailing"

    def is_lost(self, flight: Flight) -> bool:
        last = flight[-1]
        return last.number == last.puzzle.length and not self._tails(last.puzzle.referee, last)

    def failure(self, flight: Flight) -> str:
        self._tails(referee := flight[-1].puzzle.referee.aside(), flight[-1])
        return referee.why[-1].text

    def success(self, flight: Flight) -> str:
        return "You are on his tail, and will see his next plan begin."

    def _tails(self, referee: Referee, after: AfterCard) -> bool:
        return is_on_tail(referee, after.piece, after.enemies[0], others=after.enemies)


class EndOverTarget(Goal):
    rule = "wings.common.overfly-straight"

    def is_lost(self, flight: Flight) -> bool:
        last = flight[-1]
        if last.number < last.puzzle.length or not last.puzzle.target:
            return False
        return last.card.card is not Card.STRAIGHT or not makes_pass(
            last.puzzle.referee, last.before, last.card, last.puzzle.target
        )

    def failure(self, flight: Flight) -> str:
        if flight[-1].card.card is Card.STRAIGHT:
            return "Your last card misses the target: neither its arrow nor your base touches it."
        return "Only a plain straight counts as a run, and your last card is not one."

    def success(self, flight: Flight) -> str:
        return "Straight over the target: bombs away!"


def _range(shot: firing.Shot) -> str:
    return words.amount(round(shot.ruler.length), "cm")
