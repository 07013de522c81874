"""The Indochina sheets to print."""

from collections.abc import Iterator

from airsim import Referee
from rulebook.kit import paper
from rulebook.kit.paper import Form, Kind, Page

# By chapter.
_REFERENCE = {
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


def _reference(referee: Referee) -> Iterator[Page]:
    rules = paper.rules_of("indochina", _REFERENCE)
    yield Page("Air support in Indochina", "Quick reference", rules)


FORMS = (
    Form(
        Kind.REFERENCE,
        "reference",
        "Indochina on one page",
        _reference,
        chapter="indochina/flight.ipynb",
    ),
)
