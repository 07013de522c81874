"""Plans as tracks across the table, worked out once for each deck.

A bot weighs hundreds of positions a turn, so here a spot and a heading are complex numbers. In a
plane's own frame, ahead is 1 and left is 1j.
"""

from __future__ import annotations

import math
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import groupby

from airsim.geometry import Pose, tidy
from airsim.referee import Referee, per_edition
from airsim.wings.basics.manoeuvres import Card, Deck, Manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Bar, Draft, Plan, Situation
from airsim.wings.basics.planning import legal_plans, plan_length
from airsim.wings.setup.table import Table

# Rounding must not put a plane that the bot thought safe a hair over the edge.
_MARGIN = 0.01
# An enemy's likely positions are merged into squares of this many centimetres, and a few are kept.
_SQUARE = 9
_SQUARES_KEPT = 16


@dataclass(frozen=True, slots=True)
class Track:
    """Where the cards so far leave a plane, and each way of going on."""

    plan: Plan
    spot: complex
    facing: complex
    onward: tuple[Track, ...]

    @property
    def ends(self) -> list[Track]:
        return [end for track in self.onward for end in track.ends] or [self]


# A spot, a facing and their weight. A plain tuple unpacks several times as fast as a named one.
Guess = tuple[complex, complex, float]
Forecast = tuple[tuple[Guess, ...], ...]


def placed(pose: Pose) -> tuple[complex, complex]:
    return complex(pose.x, pose.y), _turned(pose.heading - 90)


def pose_of(spot: complex, facing: complex) -> Pose:
    heading = round(math.degrees(math.atan2(facing.real, facing.imag)), 2) % 360
    return Pose(tidy(spot.real), tidy(spot.imag), heading)


def is_on(table: Table, spot: complex, margin: float = _MARGIN) -> bool:
    return margin < spot.real < table.width - margin and margin < spot.imag < table.depth - margin


def tracks_of(deck: Deck, plans: Iterable[Plan]) -> Track:
    def grown(plan: Plan, spot: complex, facing: complex, plans: Sequence[Plan]) -> Track:
        onward = []
        longer = (one for one in plans if len(one) > len(plan))
        for card, following in groupby(longer, lambda one: one[len(plan)]):
            step, turn = _moves(deck.cards[card])
            onward.append(grown((*plan, card), spot + facing * step, facing * turn, [*following]))
        return Track(plan, spot, facing, tuple(onward))

    return grown((), 0, 1, tuple(plans))


@per_edition
def legal_tracks(referee: Referee, situation: Situation, bars: tuple[Bar, ...]) -> Track:
    return tracks_of(manoeuvre_deck(referee, situation.deck), legal_plans(referee, situation, bars))


@per_edition
def forecast(referee: Referee, situation: Situation, known: Plan) -> Forecast:
    """For each phase, where a plane may well be in its own frame, if its plan starts as `known`."""
    tracks = [legal_tracks(referee, situation, BARS)]
    phases = []
    for phase in range(1, plan_length(referee) + 1):
        onward = [after for track in tracks for after in track.onward]
        tracks = [t for t in onward if t.plan[: len(known)] == known[:phase]] or onward
        phases.append(_commonest(tracks))
    return tuple(phases)


@dataclass(frozen=True)
class Escapes:
    """Ways of staying on the table for good: a few spots, then a circle's centre and radius."""

    deck: Deck
    ways: tuple[tuple[tuple[complex, ...], complex, float], ...]

    def is_open(self, table: Table, spot: complex, facing: complex, flown: Plan) -> bool:
        """Is there one for a plane that has just flown these cards to here?"""
        if Draft(Situation(self.deck.letter, flown), self.deck, (), 0).owes_straight:
            spot += facing * _moves(self.deck.cards[Card.STRAIGHT])[0]
        return is_on(table, spot) and any(
            is_on(table, spot + facing * centre, radius)
            and all(is_on(table, spot + facing * step) for step in steps)
            for steps, centre, radius in self.ways
        )


@per_edition
def escapes(referee: Referee, letter: str) -> Escapes:
    deck = manoeuvre_deck(referee, letter)
    turns = [card for card in (Card.LEFT, Card.RIGHT) if card in deck.cards]
    lead_ins = [card for card in (*turns, Card.STRAIGHT) if card in deck.cards]
    ways = []
    for lead_in in ((), *((card,) * n for n in (1, 2, 3) for card in lead_ins)):
        track, steps = tracks_of(deck, [lead_in]), []
        while track.onward:
            steps.append((track := track.onward[0]).spot)
        for step, turn in (_moves(deck.cards[card]) for card in turns):
            if turn != 1:
                centre = step / (1 - turn)
                ways.append((tuple(steps), track.spot + track.facing * centre, tidy(abs(centre))))
    return Escapes(deck, tuple(ways))


def _commonest(tracks: Sequence[Track]) -> tuple[Guess, ...]:
    squares: dict[tuple[float, ...], list[Track]] = {}
    for track in tracks:
        spot, heading = track.spot / _SQUARE, pose_of(0, track.facing).heading
        square = (round(tidy(spot.real)), round(tidy(spot.imag)), (heading + 15) % 360 // 60)
        squares.setdefault(square, []).append(track)
    return tuple(
        (sum(track.spot for track in alike) / len(alike), alike[0].facing, len(alike))
        for alike in sorted(squares.values(), key=len, reverse=True)[:_SQUARES_KEPT]
    )


def _moves(card: Manoeuvre) -> tuple[complex, complex]:
    return complex(card.shift.ahead, -card.shift.right), _turned(card.shift.turn)


@lru_cache(maxsize=1024)
def _turned(degrees: float) -> complex:
    angle = math.radians(degrees)
    return complex(round(math.cos(angle), 9), round(-math.sin(angle), 9))
