"""Carrying bombs: runs over the target, dumping them, and what they cost a scout in agility."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.referee import Referee, Ruling
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, Deck, Manoeuvre, manoeuvre_deck
from airsim.wings.basics.plan_restrictions import BARS, Bar, Draft, Situation
from airsim.wings.mechanisms.jobs.readiness import makes_pass
from airsim.wings.setup.pieces import Piece

_SPAD = "SPAD XIII"


@dataclass(frozen=True)
class Rack:
    """The `runs` that a plane has bombs for, and its `hits` on the target so far."""

    saved_as = "Rack"

    runs: int = 0
    hits: int = 0
    has_cleared: bool = True

    @property
    def is_laden(self) -> bool:
        return self.runs > 0

    def dropped(self) -> Rack:
        return Rack(self.runs - 1, self.hits + 1, has_cleared=False)

    def dumped(self) -> Rack:
        return replace(self, runs=0)

    def __str__(self) -> str:
        left = f"bombs for {words.amount(self.runs, 'run')}" if self.runs else "no bombs left"
        return f"{left}, {words.amount(self.hits, 'hit')}" if self.hits else left


def full_rack(referee: Referee, rule_id: str) -> Rack:
    """A bomber's load, under a scenario's rule for its `runs`."""
    rule = referee.rule(rule_id)
    rule.says("It takes off with bombs for {runs:run}.", runs=rule.count("runs"))
    return Rack(rule.count("runs"))


def scout_rack(referee: Referee, model: Aircraft) -> Rack:
    """What a scout can carry, which for most types is nothing."""
    rule = referee.rule("wings.common.scout-bomb-runs")
    if not model.is_scout or not (model.built == "Britain" or model.name == _SPAD):
        rule.says("The {model} is not a scout that carries bombs.", model=model)
        return Rack()
    runs = rule.count("spad" if model.name == _SPAD else "british")
    rule.says("The {model} has bombs for {runs:run}.", model=model, runs=runs)
    return Rack(runs)


def bombing_scouts(referee: Referee) -> list[str]:
    """The names of the scouts that can carry bombs."""
    aside = referee.aside()
    names = aircraft_names(aside)
    return [name for name in names if scout_rack(aside, aircraft(aside, name)).is_laden]


def bomb_run(
    referee: Referee,
    rack: Rack,
    plane: Piece,
    card: Manoeuvre,
    target: Piece,
    *,
    is_ready: bool,
    on_any_card: bool = False,
) -> Rack:
    """The rack after a run with the card about to be flown. One that fails keeps its bomb.

    `is_ready` is the crew's half: the answer of `is_ready`, or of `aeg_may_bomb`.
    """
    if not rack.is_laden:
        raise referee.rule("wings.common.overfly-straight").forbids("There are no bombs aboard.")
    is_lined_up = makes_pass(
        referee, plane, card, target, has_cleared=rack.has_cleared, on_any_card=on_any_card
    )
    return rack.dropped() if is_lined_up and is_ready else rack


def jettison(referee: Referee, rack: Rack, card: Card) -> Rack:
    rule = referee.rule("wings.common.jettison")
    if not rack.is_laden:
        raise rule.forbids("There are no bombs to dump.")
    if card is not Card.STRAIGHT:
        raise rule.forbids("Bombs are dumped on a straight, not a {card}.", card=card)
    rule.says("The scout dumps its bombs, for no score.")
    return rack.dumped()


def laden_scout(draft: Draft, card: Card) -> Ruling | None:
    """A straight earlier in the plan is a chance to lose the bombs, so it lifts this bar."""
    if Card.STRAIGHT in draft.planned:
        return None
    if not _is_too_agile(draft.situation, draft.deck, draft.planned, card):
        return None
    return Ruling(
        "wings.common.laden-scout",
        "No {card} with bombs aboard: plan a straight first, and dump them on it.",
        {"card": card},
    )


LADEN_BARS: tuple[Bar, ...] = (*BARS, laden_scout)


def as_flown_laden(
    referee: Referee, situation: Situation, shown: Sequence[Card], card: Card
) -> Card:
    """The card that a scout really flies, if it still has bombs as this one is turned over."""
    if not _is_too_agile(situation, manoeuvre_deck(referee, situation.deck), shown, card):
        return card
    referee.rule("wings.common.laden-scout").says(
        "With bombs still aboard, the {card} is flown as a straight.", card=card
    )
    return Card.STRAIGHT


def _is_too_agile(situation: Situation, deck: Deck, before: Sequence[Card], card: Card) -> bool:
    owes_stall = Duty.STALL in situation.duties and not any(one.is_stall for one in before)
    return card is Card.IMMELMANN or (deck.is_steep(card) and not (card.is_stall and owes_stall))
