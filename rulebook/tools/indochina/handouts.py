"""The Indochina sheets to print."""

from collections.abc import Iterator

from airsim import Referee
from airsim.indochina.game.state import SCENARIO
from airsim.indochina.ground import Ground
from rulebook.kit import paper
from rulebook.kit.paper import Form, Grid, Kind, Page

# By chapter.
BRIEFING = {"The strike": "strike: scenario initiative victory"}
REFERENCE = {
    "Crossfire": "crossfire: hits cover hardpoint",
    "Flight": "flight: acquisition",
    "Flak": "flak: range-columns high-or-diving invader-corsair navy-first-pin suppressed "
    "morale-navy morale-other",
    "Strafing": "strafing: zone pins cover-shadow",
    "Rockets": "rockets: scatter tracer-correction one-pin two-pins fire-dice worse-result-only",
    "Napalm": "napalm: delivery-error pinned-reroll pattern aftermath-unharmed "
    "aftermath-pinned burn-out",
    "Bombing": "bombing: low-pinned high-error dive-bonus pin-penalty blast",
}


def reference(referee: Referee) -> Iterator[Page]:
    rules = paper.rules_of("indochina", REFERENCE)
    yield Page("Air support in Indochina", "Quick reference", rules)


def strike_record(referee: Referee, title: str, ground: Ground) -> Page:
    """A sheet to mark, with the rules of the scenario."""
    passes = range(1, referee.rule(SCENARIO).count("passes") + 1)
    return Page(
        title,
        "The record",
        Grid(("Pass", "Attack", "From", "Found", "Pins", "Damage"), [[n] for n in passes]),
        Grid(("Stand", "Pinned", "Suppressed", "Killed"), [[s.name] for s in ground.squads]),
        paper.rules_of("indochina", BRIEFING, 2),
    )


FORMS = (
    Form(
        Kind.REFERENCE,
        "reference",
        "Indochina on one page",
        reference,
        chapter="indochina/flight.ipynb",
    ),
)
