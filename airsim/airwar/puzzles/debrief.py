"""The debrief of a dogfight."""

from collections.abc import Iterator
from itertools import combinations

from airsim import words
from airsim.airwar import manoeuvres
from airsim.airwar.aircraft import Side
from airsim.airwar.game.state import Fight
from airsim.airwar.planes import Card, Fate
from airsim.airwar.puzzles.second_try import MoveAgain
from airsim.frozen import replace
from airsim.game.debrief import Debrief, Gamble, Luck, Moment, Swing
from airsim.game.umpire import UMPIRE
from airsim.geometry import Pose, shortest_turn

# A weight is in points of damage.
_LOST, _LEFT, _STALLED, _MISSED = 10, 3, 1, 0.1
_ENDS = {
    Fate.LEFT: "leaves the table",
    Fate.SHOT_DOWN: "goes down",
    Fate.BROKE_UP: "breaks up",
    Fate.CRASHED: "crashes",
    Fate.ENGINE_FAILED: "loses its engine",
    Fate.PILOT_KILLED: "loses its pilot",
    Fate.OUT_OF_FUEL: "runs out of fuel",
}


class AirWarDebrief(Debrief[Fight]):
    def turn_of(self, state: Fight) -> int:
        return state.turn

    def swings(self, before: Fight, after: Fight) -> Iterator[Swing]:
        for was, now in zip(before.planes, after.planes, strict=True):
            firers = (one for one in after.flyers if one.target == now.name)
            by = tuple(one.name for one in firers if not before.flyer(one.name).target)
            planes = (now.name, *by)
            under_fire = f" under fire from {words.listed(by)}" if by else ""
            if now.fate is not was.fate:
                told = f"{now} {_ENDS[now.fate]}{under_fire}."
                yield Swing(_LOST if now.is_lost else _LEFT, told, planes)
            elif (points := now.damage - was.damage) or by:
                crippled = ", and is crippled" * (now.is_crippled and not was.is_crippled)
                told = f"{now} takes {points or 'no'} damage{under_fire}{crippled}."
                yield Swing(points or _MISSED, told, planes)
            elif now.is_stalled and not was.is_stalled:
                yield Swing(_STALLED, f"{now} stalls.", planes)

    def closest_call(self, state: Fight) -> Swing | None:
        calls = []
        for a, b in combinations((flyer.plane for flyer in state.flying), 2):
            gap = round(a.pose.point.distance_to(b.pose.point))
            told = f"{a} and {b} come within {words.amount(gap, 'inch')}, and nobody fires."
            calls += [Swing(-gap, told, (a.name, b.name))] * (a.side is not b.side)
        return max(calls, default=None)

    def runs_of_luck(self) -> Iterator[Luck]:
        dice = self.session.dice(UMPIRE)
        hit = self.umpire.rule("airwar.firing.hit-number").count("needs")
        for side in Side:
            own = [plane for plane in self.session.state.planes if plane.side is side]
            bursts = (die for die in dice if any(f" for {p}'s burst" in die.label for p in own))
            shots = [Gamble.needing(hit, len(die.options), int(die.value)) for die in bursts]
            yield Luck(side, "shooting", "die", "hit", shots)
            needs = {
                f"D10 for {plane} to fly the {card}": manoeuvres.difficulty(self.umpire, card)
                - plane.skill
                for plane in own
                for card in Card
                if card.is_manoeuvre
            }
            tests = [
                Gamble.needing(needs[d.label], 10, int(d.value)) for d in dice if d.label in needs
            ]
            yield Luck(side, "flying", "manoeuvre roll", "pass", tests)

    def as_puzzle(self, moment: Moment) -> MoveAgain | None:
        """The last steering before that moment by a player's plane, if possible one in it."""
        own = [one.name for one in self.states[0].flyers if one.seat in self.players]
        named = [name for swing in moment.swings for name in swing.planes if name in own]
        for frame in range(moment.frame, 0, -1):
            for name in named[:1] or own:
                if again := self._steering(frame, name):
                    return again
        return None

    def _steering(self, frame: int, name: str) -> MoveAgain | None:
        """If that frame shows the plane's pivots: the same frame, with the plane put back."""
        fight, start = self.states[frame], self.states[frame - 1].flyer(name).plane
        flyer = fight.flyer(name)
        if flyer.plane.pose == start.pose or not flyer.path[2:]:
            return None
        first = round(Pose(*flyer.path[1], start.pose.heading).off_the_nose(flyer.path[2]))
        second = round(shortest_turn(flyer.plane.pose.heading - start.pose.heading - first))
        plane = replace(flyer.plane, pose=start.pose, fate=Fate.FLYING, speed_change=0)
        view = self.session.match.view(fight.marking(name, plane=plane, path=()), flyer.seat)
        return MoveAgain(self.umpire, view, name, (first, second))
