"""The debrief of a strike."""

from collections.abc import Iterator
from itertools import pairwise

from airsim.game.debrief import Debrief, Gamble, Luck, Swing
from airsim.game.umpire import UMPIRE
from airsim.indochina.crossfire import D6
from airsim.indochina.game.state import FRENCH, VIET_MINH, Strike
from airsim.indochina.ground import Harm

_HITS, _HARDPOINT = "indochina.crossfire.hits", "indochina.crossfire.hardpoint"
# Against a pin on the ground, which weighs 1.
_CRIPPLED, _DAMAGED, _DRY_PASS, _RATTLED = 10, 6, 1.5, 0.5


class StrikeDebrief(Debrief[Strike]):
    def turn_of(self, state: Strike) -> int:
        return state.scene.passes

    def when(self, frame: int) -> str:
        return f"Pass {self.states[frame].scene.passes}"

    def swings(self, before: Strike, after: Strike) -> Iterator[Swing]:
        harms = {squad.name: squad.harm for squad in before.ground.squads}
        for squad in after.ground.squads:
            if squad.harm > harms.get(squad.name, Harm.UNHARMED):
                yield Swing(squad.harm**2, f"{squad} is {squad.harm!s}.")
        was, now, scene = before.scene.sortie, after.scene.sortie, after.scene
        if not (now and scene.run):
            return
        flak = f"Flak from {scene.firer}"
        if scene.passes > before.scene.passes:
            if not scene.has_target:
                yield Swing(_DRY_PASS, "The pilot cannot find his target, and the pass is wasted.")
        elif was and now.is_crippled and not was.is_crippled:
            yield Swing(_CRIPPLED, f"{flak} sends the {now.plane} limping home.")
        elif was and now.damage > was.damage:
            yield Swing(_DAMAGED, f"{flak} damages the {now.plane}, and ends the pass.")
        elif scene.run.pins > before.run.pins:
            yield Swing(_RATTLED, f"{flak} rattles the pilot.")

    def runs_of_luck(self) -> Iterator[Luck]:
        gambles: dict[str, list[Gamble]] = {FRENCH: [], VIET_MINH: []}
        needed, needs = self._scores_needed(), 0
        for die in self.session.dice(UMPIRE):
            purpose, _, number = die.label.rpartition(", no. ")
            is_flak = purpose.startswith("D6 for the flak")
            if is_flak or " on " in purpose:
                needs = next(needed) if number == "1" else needs
                side = VIET_MINH if is_flak else FRENCH
                gambles[side].append(Gamble.needing(needs, D6, int(die.value)))
        yield Luck(FRENCH, "attacks", "die", "hit", gambles[FRENCH])
        yield Luck(VIET_MINH, "flak", "die", "hit", gambles[VIET_MINH])

    def _scores_needed(self) -> Iterator[int]:
        """For each volley that was rolled. A hardpoint is ruled on just before its roll."""
        usual = self.umpire.rule(_HITS).count("hit")
        more = self.umpire.rule(_HARDPOINT).count("score")
        for before, line in pairwise(self.session.lines(UMPIRE)):
            if line.rule == _HITS and " rolls " in line.text:
                yield usual + more * (before.rule == _HARDPOINT)
