"""The Indochina sheets to print."""

from collections.abc import Iterator

from airsim import Referee
from rulebook.kit import paper
from rulebook.kit.paper import Columns, Form, Kind, Page

# By chapter.
_REFERENCE = {
    "crossfire": "hits cover hardpoint",
    "flight": "acquisition",
    "flak": "range-columns high-or-diving invader-corsair navy-first-pin suppressed "
    "morale-navy morale-other",
    "strafing": "zone pins cover-shadow",
    "rockets": "scatter tracer-correction one-pin two-pins fire-dice worse-result-only",
    "napalm": "delivery-error pinned-reroll pattern aftermath-unharmed aftermath-pinned burn-out",
    "bombing": "low-pinned high-error dive-bonus pin-penalty blast",
}


def _reference(referee: Referee) -> Iterator[Page]:
    ids = {
        chapter.capitalize(): [f"{chapter}.{name}" for name in names.split()]
        for chapter, names in _REFERENCE.items()
    }
    rules = Columns(paper.sections(ids, "indochina."), count=3)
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
