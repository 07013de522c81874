"""The debrief of a campaign."""

from collections.abc import Iterator

from airsim.bismarck.aircraft import Airworthiness, Side
from airsim.bismarck.bombing import BOMBING, BombResult
from airsim.bismarck.cards import deck
from airsim.bismarck.convoy import worth
from airsim.bismarck.game.state import Battle
from airsim.game.debrief import Debrief, Gamble, Luck, Swing
from airsim.game.umpire import UMPIRE

# A weight is in VP, as a ship's is.
_BOMBER_LOST, _FIGHTER_LOST = 4.5, 1


class CampaignDebrief(Debrief[Battle]):
    def turn_of(self, state: Battle) -> int:
        return state.campaign.mission

    def swings(self, before: Battle, after: Battle) -> Iterator[Swing]:
        for was, ship in zip(before.campaign.convoy, after.campaign.convoy, strict=True):
            if ship.fate is not was.fate:
                scored = worth(self.umpire, was.hull, was.fate)
                vp = worth(self.umpire, ship.hull, ship.fate) - scored
                yield Swing(vp, f"{ship} is {ship.fate}, for {vp} VP.")
        flying = {plane.name for plane in before.campaign.aircraft if plane.is_flying}
        for plane in after.campaign.aircraft:
            if plane.condition is Airworthiness.DESTROYED and plane.name in flying:
                weight = _FIGHTER_LOST if plane.is_fighter else _BOMBER_LOST
                yield Swing(weight, f"{plane} is shot down.")

    def runs_of_luck(self) -> Iterator[Luck]:
        """The cards as they were turned, before any cloud."""
        dice, rule, cards = self.session.dice(UMPIRE), self.umpire.rule(BOMBING), deck(self.umpire)
        rows = {mark.value: rule.look_up("marks", mark.value) for mark in BombResult}
        marks = {name: (row.count("damage"), row.count("copies")) for name, row in rows.items()}
        bombs = [
            Gamble.from_deck(marks.values(), marks[d.value][0]) for d in dice if d.value in marks
        ]
        yield Luck(Side.ALLIES, "bombing and strafing", "card", "point", bombs)
        hits = [(card.hits, card.copies) for card in cards.values()]
        fighters = [
            plane.name for one in self.states for plane in one.campaign.aircraft if plane.is_fighter
        ]
        targets = ((die, die.label.partition(" Flak at ")[2].partition(",")[0]) for die in dice)
        flak = [die for die, target in targets if target and target not in fighters]
        shots = [Gamble.from_deck(hits, cards[die.value].hits) for die in flak]
        yield Luck(Side.JAPANESE, "flak", "card", "hit", shots)
