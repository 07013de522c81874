"""A turn of a real game to plan again. It is given one seat's view, and so can use no secret."""

import math
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from itertools import groupby

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Series
from airsim.game.puzzle import SecondTry
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.flying import moved
from airsim.wings.basics.manoeuvres import Card, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Plan, Situation
from airsim.wings.basics.planning import legal_plans, still_binding
from airsim.wings.bots.dogfight import Dogfight
from airsim.wings.bots.goals import Mission
from airsim.wings.bots.pilot import PlanSearch
from airsim.wings.bots.tracks import Guess, legal_tracks, placed
from airsim.wings.game.secret_plans import Plans, plan_in
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import SeenPlane, View

# So many of each enemy's plans, evenly spread, stand for them all in the ranking.
_SAMPLE = 40
_OFF_THE_TABLE, _CORNERED = -1000.0, -100.0
# In centimetres for each card: an enemy further off than this cannot come into range.
_OUT_OF_IT = 36

# A plane after each of its cards, as far as it stays in the game.
Flight = tuple[Plane, ...]


class TurnAgain(SecondTry):
    """The veteran bot's reckoning, with every plan of every enemy taken to be as likely."""

    rule = "wings.basics.planning"
    choices: Plans

    def __init__(self, umpire: Umpire, view: View, name: str, flown: Plan) -> None:
        self.umpire, self.view, self.plane, self._flown = umpire, view, view.own(name), flown
        self.choices = Plans.of(umpire, view, self.plane)
        self._sky = Sky(seats=(), table=view.table, scenery=view.scenery)

    @property
    def played(self) -> tuple[str, str]:
        return (text := Series.text_of(self._flown)), text.replace("-", " ")

    @cached_property
    def futures(self) -> dict[str, list[Flight]]:
        """For each enemy within reach, every plan of his that stays on the table."""
        reach, peg = _OUT_OF_IT * len(self._flown), self.plane.piece.peg
        enemies = (one for one in self.view.flying if one.side is not self.plane.side)
        near = (one for one in enemies if peg.distance_to(one.piece.peg) < reach)
        return {one.name: found for one in near if (found := self._flights_of(one))}

    @cached_property
    def worth(self) -> Mapping[str, float]:
        umpire, choices = self.umpire.aside(), self.choices
        search = PlanSearch(umpire, self.view, self.plane)
        search.dogfight = _SampledDogfight(self, search.mission)
        worth = dict.fromkeys(map(Series.text_of, (*choices.legal, self._flown)), _OFF_THE_TABLE)
        for flight in search.flights(legal_tracks(umpire, choices.situation, choices.bars), None):
            promise = round(flight.promise, 4) + (0 if search.is_safe(flight) else _CORNERED)
            worth |= {Series.text_of(end.plan): promise for end in flight.track.ends}
        return worth

    def prospects(self, plan: str) -> str:
        if self.worth[plan] == _OFF_THE_TABLE:
            return "It takes you out of the game."
        if self.worth[plan] < _CORNERED / 2:
            return "It leaves you no room to turn back from the edge."
        gets, gives = self.chances(plan_in(plan))
        if not (gets or gives):
            return "No plane can get a shot, so what counts is where it leaves you."
        enemy = words.listed(self.futures) if len(self.futures) == 1 else "the enemy"
        return (
            f"Over all that {enemy} could have planned, you get a shot {gets:.0%} of the time, "
            f"and give one {gives:.0%}."
        )

    def chances(self, plan: Plan) -> tuple[float, float]:
        """Of getting a shot in this turn, and of giving one. No third plane blocks the line."""
        own, misses = next(self._flights(self.plane, [plan])), []
        for flights in self.futures.values():
            shots: dict[int, tuple[bool, bool]] = {}
            for flight in flights:
                for card, (mine, his) in enumerate(zip(own, flight, strict=False)):
                    if id(his) not in shots:  # Plans that begin alike share their first planes.
                        shots[id(his)] = self._fires(mine, his, card), self._fires(his, mine, card)
            had = [[shots[id(his)] for his in flight[: len(own)]] for flight in flights]
            quiet = (sum(not any(pair[way] for pair in one) for one in had) for way in (0, 1))
            misses.append([count / len(flights) for count in quiet])
        gets, gives = (1 - math.prod(miss[way] for miss in misses) for way in (0, 1))
        return gets, gives

    def _fires(self, plane: Plane, target: Plane, card: int) -> bool:
        umpire = self.umpire.aside()
        return any(
            umpire.rules.open_shots(umpire, self._sky, plane, mount, [target.piece])
            for mount in plane.model.mounts
            if plane.condition.gunner(mount.gun).jam <= card
        )

    def _flights_of(self, seen: SeenPlane) -> list[Flight]:
        plane = Plane(seen.piece, seen.model, seen.side, "", height=seen.height, flown=seen.flown)
        for gun in seen.damage.jammed:  # For how long is his secret.
            man = replace(plane.condition.gunner(gun), jam=len(self._flown))
            plane = replace(plane, condition=plane.condition.with_gunner(gun, man))
        duties = (Duty.NO_STRAIGHT,) if seen.damage.fire else ()
        situation = Situation(seen.model.deck, still_binding(seen.flown), duties, bool(seen.height))
        flights = self._flights(plane, legal_plans(self.umpire, situation, BARS))
        return [flight for flight in flights if len(flight) == len(self._flown)]

    def _flights(
        self, plane: Plane, plans: Sequence[Plan], so_far: Flight = ()
    ) -> Iterator[Flight]:
        if len(so_far) == len(plans[0]):
            yield so_far
            return
        for card, alike in groupby(plans, lambda plan: plan[len(so_far)]):
            after = self._after(plane, card)
            is_down = after.height and after.height.is_on_ground
            if is_down or self.view.table.edge_crossed(after.piece.peg):
                yield so_far
            else:
                yield from self._flights(after, list(alike), (*so_far, after))

    def _after(self, plane: Plane, card: Card) -> Plane:
        umpire, flown, height = self.umpire.aside(), (*plane.flown, card), plane.height
        manoeuvre = manoeuvre_deck(umpire, plane.model.deck).cards[card]
        piece = plane.piece.at(moved(plane.piece.pose, manoeuvre))
        if height:
            height = umpire.rules.height_after(umpire, plane, height, flown)
            piece = replace(piece, altitude=height.level)
        return replace(plane, piece=piece, flown=flown, height=height)


class _SampledDogfight(Dogfight):
    """In play the bot has time for only a few guesses at each enemy. Here it makes many."""

    def __init__(self, turn: TurnAgain, mission: Mission) -> None:
        self._futures = turn.futures
        super().__init__(turn.umpire.aside(), turn.view, turn.plane, mission)

    def expect(self, mission: Mission, enemy: SeenPlane, phases: list[list[Guess]]) -> None:
        if flights := self._futures.get(enemy.name):
            sample = [flights[n * len(flights) // _SAMPLE] for n in range(_SAMPLE)]
            phases = [
                [(*placed(plane.piece.pose), 1 / _SAMPLE) for plane in planes]
                for planes in zip(*sample, strict=True)
            ]
        super().expect(mission, enemy, phases)
