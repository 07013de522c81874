"""A game on a real table, followed from what its umpire says has happened."""

from __future__ import annotations

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.display import Displayable, Suggesting
from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.game.events import Event, Events
from airsim.game.options import Settings
from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.base_rules import BaseRules
from airsim.wings.game.events import BLAST, BURN, EXITS, HIT, JAM, PHASE, TURN, Offer, record
from airsim.wings.game.moving import clear_wrecks
from airsim.wings.game.shooting import Fire
from airsim.wings.game.start import seating
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Chore, Step, Umpire
from airsim.wings.game.turn import begin_turn
from airsim.wings.game.units import Presence
from airsim.wings.scoring import Ending, Score
from airsim.wings.setup.formation import Flyer
from airsim.wings.setup.pieces import PieceKind, card
from airsim.wings.setup.table import long_table


@dataclass(frozen=True)
class TableGame(Displayable, Suggesting):
    """A game on a real table, followed from the events that you give it."""

    umpire: Umpire
    sky: Sky

    @classmethod
    def from_sky(cls, umpire: Umpire, sky: Sky) -> TableGame:
        """At the start of turn 1. A late plane counts as there, since it has no other events."""
        planes = tuple(replace(plane, status=Presence.FLYING) for plane in sky.planes)
        return cls(umpire, _begun(umpire.aside(), replace(sky, planes=planes, is_real_table=True)))

    @classmethod
    def from_planes(cls, referee: Referee, flyers: Sequence[Flyer]) -> TableGame:
        """Just these planes, under the boxed game's rules."""
        umpire = Umpire.from_referee(
            referee, BaseRules(), Settings(seating.table_options(referee), {})
        )
        aside = umpire.aside()
        planes = (
            seating.manned(
                aside, f, card(aside, PieceKind.PLANE, f.name, Pose(0, 0)), aircraft(aside, f.model)
            )
            for f in flyers
        )
        sky = seating.empty_sky(aside, long_table(aside), flyers)
        return cls.from_sky(umpire, replace(sky, planes=tuple(planes)))

    def after(self, *events: Event | str) -> TableGame:
        """The game after these events, such as "A1: home". Only the last is explained.

        Raises `BadInput` for an event that cannot have happened.
        """
        sky, quiet = self.sky, self.umpire.aside()
        for number, event in enumerate(events, 1):
            sky = _after(self.umpire if number == len(events) else quiet, sky, event)
        self.umpire.stand_ins.update(quiet.stand_ins)
        return TableGame(self.umpire, sky)

    def aside(self) -> TableGame:
        """For a what-if, whose rulings and dice are not this one's."""
        return TableGame(self.umpire.aside(), self.sky)

    def why_not(self, event: Event | str) -> str:
        """Why this cannot happen next, or nothing if it can."""
        try:
            self.aside().after(event)
        except BadInput as error:
            return str(error)
        return ""

    def offers(self) -> list[Offer]:
        return list(self.umpire.rules.offers(self.sky))

    def ending(self) -> str:
        """Why the game is over, or nothing if it is not."""
        umpire = self.umpire.aside()
        if self.sky.turn > (last := umpire.options.count("turns")):
            return f"Time is up after turn {last}."
        return umpire.rules.ending(umpire, clear_wrecks(umpire, self.sky))

    def score(self) -> Score:
        """As if the game ended now."""
        return self.umpire.rules.score(self.umpire, clear_wrecks(self.umpire.aside(), self.sky))

    def events(self) -> Events:
        """All that has been logged."""
        return Events(self.sky.events)

    def __repr__(self) -> str:
        return f"<TableGame: turn {self.sky.turn}, phase {self.sky.phase}>"


def _after(umpire: Umpire, sky: Sky, event: Event | str) -> Sky:
    event = Event.from_text(event) if isinstance(event, str) else event
    if event in (PHASE, TURN):
        sky = clear_wrecks(umpire, sky)
        if sky.owed:
            raise umpire.rule("wings.basics.fire").forbids(
                "First log the card that {piece} draws for its flames.", piece=sky.owed[0].piece
            )
        sky = sky.noting(event)
        return _next_phase(umpire, sky) if event == PHASE else _next_turn(umpire, sky)
    if event.who:
        event = event._replace(who=find("piece", event.who, _names(sky)))
    # A target is named as the file names it, whatever the case in which it was typed.
    names = (
        {words.key(name): name for name in _names(sky)}
        if event.verb not in (HIT, BURN, JAM)
        else {}
    )
    event = event._replace(what=names.get(words.key(event.what), event.what))
    if EXITS.get(event.verb) in (Ending.HOME_EDGE, Ending.OTHER_EDGE):
        sky = clear_wrecks(umpire, sky)
    # Nobody fires before the first card.
    if event.verb in (HIT, JAM) and not (sky.phase or sky.owed or BLAST in event.how):
        sky = _next_phase(umpire, sky).noting(PHASE)
    return record(umpire, sky, event)


def _names(sky: Sky) -> list[str]:
    pieces = (*(p.piece for p in sky.planes), *(p.piece for p in sky.posts), *sky.scenery)
    return [*(piece.name for piece in pieces), *sky.sides]


def _next_phase(umpire: Umpire, sky: Sky) -> Sky:
    rule = umpire.rule("wings.basics.turn")
    if sky.phase >= plan_length(umpire):
        raise rule.forbids("That was the turn's last phase, so start a new turn.")
    sky = replace(_phase_ended(umpire, sky), phase=sky.phase + 1)
    rule.says("Phase {phase} begins.", phase=sky.phase)
    steps = umpire.rules.order.phase
    return _done(umpire, sky, steps[: steps.index(Fire())])


def _phase_ended(umpire: Umpire, sky: Sky) -> Sky:
    steps = umpire.rules.order.phase
    return _done(umpire, sky, steps[steps.index(Fire()) :]) if sky.phase else sky


def _next_turn(umpire: Umpire, sky: Sky) -> Sky:
    """Any phases that were not logged pass first, so a jam still runs its course."""
    while sky.phase < plan_length(umpire):
        sky = _next_phase(umpire.aside(), sky)
    return _begun(umpire, _done(umpire, _phase_ended(umpire, sky), umpire.rules.order.end))


def _begun(umpire: Umpire, sky: Sky) -> Sky:
    return _done(umpire, begin_turn(umpire, sky), umpire.rules.order.planning)


def _done(umpire: Umpire, sky: Sky, steps: Iterable[Step]) -> Sky:
    """After the chores among these steps. What they would ask or draw is for the players to do."""
    for step in steps:
        if isinstance(step, Chore):
            sky = step.run(umpire, sky)
    return replace(sky, agenda=())
