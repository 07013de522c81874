"""Planning in secret, and what tailing gives away."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache

from airsim import words
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt, Series
from airsim.geometry import Pose
from airsim.referee import Referee, per_edition
from airsim.wings.basics import flying, planning, tailing
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, Deck, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import Bar, Plan, Situation
from airsim.wings.game.heading_home import homeward_bar
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Question, Step, Umpire
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View

PLAN, REORDER = "plan", "reorder"

_CARDS = {card.value: card for card in Card}


@dataclass(frozen=True)
class Plans(Series):
    """A plane's plans, card by card."""

    referee: Referee
    pose: Pose
    situation: Situation
    bars: tuple[Bar, ...]

    @classmethod
    def of(cls, umpire: Umpire, game: Sky | View, plane: Plane) -> "Plans":
        situation = umpire.rules.situation(umpire, plane)
        bars = umpire.rules.bars(umpire, game, plane)
        if Duty.GO_HOME in plane.duties:
            legal = planning.legal_plans(umpire, situation, bars)
            bars = (*bars, homeward_bar(umpire, game.table, plane, legal))
        return cls(umpire, plane.piece.pose, situation, bars)

    @property
    def deck(self) -> Deck:
        return manoeuvre_deck(self.referee, self.situation.deck)

    @property
    def legal(self) -> tuple[Plan, ...]:
        return planning.legal_plans(self.referee, self.situation, self.bars)

    def after(self, pieces: Sequence[str]) -> OneOf | None:
        if len(pieces) >= planning.plan_length(self.referee):
            return None
        planned, deck = plan_in(self.text_of(pieces)), self.deck
        pose = (self.pose, *flying.ghosts(self.pose, map(deck.cards.__getitem__, planned)))[-1]
        return OneOf(
            tuple(
                Choice(
                    card.value,
                    words.capitalised(card.replace("-", " ")),
                    planning.why_barred(self.referee, self.situation, planned, card, self.bars),
                    flying.moved(pose, manoeuvre),
                )
                for card, manoeuvre in deck.cards.items()
            )
        )

    def read(self, text: str) -> str:
        if text in _plan_texts(self.referee, self.situation, self.bars):
            return text
        plan = plan_in(text)
        planning.check_plan(self.referee, self.situation, plan, self.bars)
        return self.text_of(plan)

    def at_random(self, referee: Referee) -> str:
        return self.text_of(referee.pick(self.legal, "a plan"))


@per_edition
def _plan_texts(referee: Referee, situation: Situation, bars: tuple[Bar, ...]) -> frozenset[str]:
    return frozenset(map(Series.text_of, planning.legal_plans(referee, situation, bars)))


@lru_cache(maxsize=4096)
def plan_in(text: str) -> Plan:
    """The cards in "straight, hard right, left" or "straight hard-right left"."""
    names = Series.pieces_in(text)
    if len(names) == 1 and words.key(names[0]) not in _CARDS:
        names = text.split()
    return tuple([_CARDS.get(name) or Card.from_name(name) for name in names])


@dataclass(frozen=True)
class Planning(Step):
    """Every seat plans its planes, one to an action."""

    saved_as = "Planning"

    def waiting(self, sky: Sky) -> tuple[str, ...]:
        return tuple({plane.seat: None for plane in sky.flying if not plane.plan})

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        plane = self.plane_to_plan(sky, seat)
        owed = [
            f"{duty} ({plane.side.home})" if duty is Duty.GO_HOME else duty for duty in plane.duties
        ]
        duties = f": {words.listed(owed)}" if owed else ""
        text = f"Plan turn {sky.turn} for {plane}, your {plane.model}{duties}."
        return Prompt(text, Plans.of(umpire, sky, plane), PLAN, plane.name, is_secret=True)

    def answer(self, umpire: Umpire, sky: Sky, seat: str, action: str) -> Sky:
        return lay_plan(umpire, sky, self.plane_to_plan(sky, seat), plan_in(action))

    def plane_to_plan(self, sky: Sky, seat: str) -> Plane:
        return next(plane for plane in sky.flying if plane.seat == seat and not plane.plan)


def lay_plan(umpire: Umpire, sky: Sky, plane: Plane, plan: Plan) -> Sky:
    with umpire.about(plane.name, plane.seat):
        umpire.rule("wings.basics.planning").says("{plane} plans {plan}.", plane=plane, plan=plan)
    return sky.with_plane(replace(plane, plan=plan))


@dataclass(frozen=True)
class FindTails(Step):
    """Each plane that can tail an enemy takes the nearest."""

    saved_as = "FindTails"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        if not umpire.options.is_on("tailing"):
            return sky
        return sky.with_planes(
            replace(plane, tailing=_tailed_by(umpire, sky, plane)) for plane in sky.flying
        )


@dataclass(frozen=True)
class Peeks(Step):
    """In a chain of tailers the foremost looks first, so that each sees a settled card."""

    saved_as = "Peeks"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        def planes_ahead(plane: Plane) -> int:
            chain = [plane.name]
            while plane.tailing and plane.tailing not in chain:
                chain.append((plane := sky.plane(plane.tailing)).name)
            return len(chain)

        tailers = sorted((plane for plane in sky.flying if plane.tailing), key=planes_ahead)
        return sky.next(*(Peek(plane.name) for plane in tailers))


@dataclass(frozen=True)
class Peek(Step):
    saved_as = "Peek"

    tailer: str

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        plane = sky.plane(self.tailer)
        target = sky.plane(plane.tailing)
        umpire.reveal()
        with umpire.about(plane.name):
            shown = tailing.cards_shown(umpire, target.plan)
        with umpire.about(plane.name, plane.seat, target.seat):
            umpire.rule("wings.basics.tailing-peek").says(
                "{target} will start with {shown}.", target=target, shown=shown
            )
        return sky.with_plane(replace(plane, peek=shown)).next(Reorder(plane.seat, plane.name))


@dataclass(frozen=True)
class Reorder(Question):
    saved_as = "Reorder"

    tailer: str

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        plane = sky.plane(self.tailer)
        plans = Plans.of(umpire, sky, plane)
        orders = tailing.reorderings(umpire, plans.situation, plane.plan, plans.bars)
        choices = (
            Choice(
                Series.text_of(plan),
                pose=flying.ghosts(plans.pose, map(plans.deck.cards.__getitem__, plan))[-1],
            )
            for plan in dict.fromkeys((plane.plan, *orders))
        )
        text = (
            f"{plane.tailing} will start with {words.listed(plane.peek)}: "
            f"pick the order of {plane}'s cards."
        )
        return Prompt(text, OneOf(tuple(choices)), REORDER, plane.name, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        return lay_plan(umpire, sky, sky.plane(self.tailer), plan_in(action))


def _tailed_by(umpire: Umpire, sky: Sky, plane: Plane) -> str:
    pieces, clouds = [other.piece for other in sky.flying], sky.clouds
    enemies = (other for other in sky.flying if other.side is not plane.side)
    for enemy in sorted(enemies, key=lambda other: plane.piece.peg.distance_to(other.piece.peg)):
        # Only a tail worth having is measured aloud.
        if not tailing.is_on_tail(
            umpire.aside(), plane.piece, enemy.piece, others=pieces, clouds=clouds
        ):
            continue
        with umpire.about(plane.name, plane.seat):
            is_able = umpire.rules.may_tail(umpire, plane, enemy)
        if is_able:
            tailing.is_on_tail(umpire, plane.piece, enemy.piece, others=pieces, clouds=clouds)
            return enemy.name
    return ""
