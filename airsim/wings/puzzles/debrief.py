"""The debrief of a game of Wings of War, by the scenarios or by the email rules."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from functools import cached_property
from itertools import combinations, pairwise

from airsim import words
from airsim.frozen import replace
from airsim.game.debrief import Debrief, Gamble, Luck, Moment, Swing
from airsim.game.events import Event
from airsim.wings.basics.condition import Loss
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.game.events import HIT, PHASE, TURN, hit_in
from airsim.wings.game.state import Sky
from airsim.wings.game.units import Plane, Presence
from airsim.wings.mechanisms.pick_up.game import PICK_UP
from airsim.wings.puzzles.second_try import TurnAgain
from airsim.wings.scoring import Ending
from airsim.wings.setup.table import Side

# A card, and the copies of each in the deck that it came from.
_Draw = tuple[DamageCard, dict[DamageCard, int]]

# A weight is in points of damage.
_LOST, _STRAYED, _WENT_HOME, _SET_ALIGHT = 20, 12, 2, 3
_DEEDS = {
    "bomb": (22, "{who} bombs the {what}."),
    "photograph": (15, "{who} photographs the {what}."),
    "watch": (5, "{who} has the {what} in view."),
    PICK_UP: (25, "{who} picks up the passenger."),
    "reach": (15, "{who} reaches the {what}."),
    "dump": (6, "{who} dumps its bombs."),
    "neutralised": (10, "{who} is knocked out."),
    "jump": (5, "The observers jump."),
}
_LOSSES = {
    Loss.EXPLODED: "blows up",
    Loss.ENGINE: "loses its engine",
    Loss.PILOT: "loses its pilot",
    Loss.CRASHED: "crashes",
}


class WingsDebrief(Debrief[Sky]):
    def turn_of(self, state: Sky) -> int:
        return state.turn

    def swings(self, before: Sky, after: Sky) -> Iterator[Swing]:
        if (before.turn, before.phase) != (after.turn, after.phase):
            yield from self._deeds(after)
        earlier = {plane.name: plane for plane in before.planes}
        for plane in after.planes:
            if (was := earlier.get(plane.name)) and was.status is not Presence.GONE:
                yield from _fortunes(after, was, plane)

    def closest_call(self, state: Sky) -> Swing | None:
        calls = (
            Swing(-gap, f"{a} and {b} come within {gap} cm, and nobody fires.", (a.name, b.name))
            for a, b in combinations(state.flying, 2)
            if a.side is not b.side and (gap := round(a.piece.peg.distance_to(b.piece.peg)))
        )
        return max(calls, default=None) if state.phase else None

    def runs_of_luck(self) -> Iterator[Luck]:
        """Each card against its deck as it stood when the phase began."""
        draws: dict[Side, list[_Draw]] = {side: [] for side in Side}
        for before, after in pairwise(self.states):
            for side, card in _cards_dealt(before, after):
                deck = damage_deck(self.umpire, card.deck, before.cards_out, before.packs)
                draws[side].append((card, {DamageCard.from_name(c): n for c, n in deck.items()}))
        for side, drawn in draws.items():
            points = _gambles(drawn, lambda card: card.points)
            yield Luck(side, "shooting", "damage card", "point", points)
            blasts = _gambles(drawn, lambda card: card.special is Special.EXPLOSION)
            if any(blast.fell for blast in blasts):
                yield Luck(side, "lucky shots", "damage card", "explosion", blasts)

    def as_puzzle(self, moment: Moment) -> TurnAgain | None:
        turn = self.states[moment.frame].turn
        if not (sky := self.before_planning(turn)):
            return None
        if not (own := [plane for plane in sky.flying if plane.seat in self.players]):
            return None
        named = [name for swing in moment.swings for name in swing.planes]
        plane = min(own, key=lambda plane: [*named, plane.name].index(plane.name))
        flown = self.states[self._first_frame(turn)].plane(plane.name).plan
        return TurnAgain(self.umpire, self.session.match.view(sky, plane.seat), plane.name, flown)

    def before_planning(self, turn: int) -> Sky | None:
        """The frame before that turn, with all that came on or was slid along put in its place."""
        if not (first := self._first_frame(turn)):
            return None
        sky, later = self.states[first - 1], self.states[first]
        earlier = {plane.name: plane for plane in sky.planes}
        planes = (_planning(earlier.get(plane.name, plane), plane, turn) for plane in later.planes)
        sky = replace(sky, planes=tuple(planes), turn=turn, phase=0, attacks=())
        if turn == 1:  # The players may have placed these since that frame.
            return replace(sky, scenery=later.scenery)
        poses = {piece.name: piece.pose for piece in later.scenery}
        return replace(sky, scenery=tuple(p.at(poses.get(p.name, p.pose)) for p in sky.scenery))

    def _first_frame(self, turn: int) -> int:
        """That of the turn's first card, or 0 if the game ended before it was flown."""
        times = ((sky.turn, sky.phase) for sky in self.states)
        return next((frame for frame, time in enumerate(times) if time == (turn, 1)), 0)

    @cached_property
    def _events(self) -> dict[tuple[int, int], list[Event]]:
        """By the turn and the phase whose frame first shows them."""
        events: dict[tuple[int, int], list[Event]] = defaultdict(list)
        turn, phase = 1, 0
        for event in self.session.state.events:
            turn, phase = (turn + 1, 0) if event == TURN else (turn, phase + (event == PHASE))
            events[turn, max(phase, 1)].append(event)
        return events

    def _deeds(self, sky: Sky) -> Iterator[Swing]:
        planes, struck = [plane.name for plane in sky.planes], Counter[str]()
        for event in self._events[sky.turn, sky.phase]:
            if event.verb in _DEEDS:
                weight, text = _DEEDS[event.verb]
                yield Swing(
                    weight, text.format(who=event.who, what=event.what.lower()), (event.who,)
                )
            elif event.verb == HIT and event.who not in planes:
                struck[event.who] += hit_in(event).card.points
        for target, points in (+struck).items():
            by = _shooters(sky, target)
            yield Swing(2 * points, f"{target} takes {points} damage{_from(by)}.", by)


def _gambles(draws: Iterable[_Draw], score: Callable[[DamageCard], int]) -> list[Gamble]:
    return [
        Gamble.from_deck(((score(each), n) for each, n in deck.items()), score(card))
        for card, deck in draws
    ]


def _fortunes(sky: Sky, was: Plane, now: Plane) -> Iterator[Swing]:
    by, points = _shooters(sky, now.name), now.condition.points - was.condition.points
    planes = (now.name, *by)
    if now.ending is Ending.DESTROYED or (now.condition.loss and not was.condition.loss):
        how = _LOSSES.get(now.condition.loss or Loss.SHOT_DOWN, "goes down")
        yield Swing(_LOST, f"{now} {how}{_from(by, 'under fire from')}.", planes)
    elif now.ending:
        weight = _WENT_HOME if now.ending is Ending.HOME_EDGE else _STRAYED
        yield Swing(weight, f"{now} {now.ending}.", planes)
    elif len(now.condition.hits) > len(was.condition.hits):
        is_lit = now.condition.fire > was.condition.fire
        text = f"{now} takes {points or 'no'} damage{_from(by)}{', and catches fire' * is_lit}."
        yield Swing(points + _SET_ALIGHT * is_lit, text, planes)


def _shooters(sky: Sky, target: str) -> tuple[str, ...]:
    return tuple({a.shooter.name: None for a in sky.attacks if a.target.name == target})


def _from(shooters: tuple[str, ...], link: str = "from") -> str:
    return f" {link} {words.listed(shooters)}" if shooters else ""


def _cards_dealt(before: Sky, after: Sky) -> Iterator[tuple[Side, DamageCard]]:
    """Each with the side that would have it high."""
    held = {plane.name: len(plane.condition.hits) for plane in before.planes}
    sides = {plane.name: plane.side for plane in after.planes}
    for plane in after.planes:
        hits = plane.condition.hits[held.get(plane.name, 0) :]
        yield from ((plane.side.enemy, hit.card) for hit in hits if hit.card.deck)
    strafers = (a.shooter.name for a in after.attacks if a.target.name not in sides)
    side = sides.get(next(strafers, ""), Side.ATTACKER)
    yield from ((side, card) for card in after.face_up[len(before.face_up) :] if card.deck)


def _planning(was: Plane, later: Plane, turn: int) -> Plane:
    """A plane as its turn was planned, given how it stood before, and after the first card."""
    has_flown = later.status is Presence.FLYING or later.gone_at == (turn, 1)
    if not (has_flown and later.came_from and later.plan):
        return was
    piece = was.piece.at(later.came_from.pose)
    was = replace(was, plan=(), peek=(), tailing="")
    return replace(was, piece=piece, status=Presence.FLYING, duties=later.duties)
