"""The email rules' sheet to print."""

from collections.abc import Iterator

from airsim import Referee, catalogue
from rulebook.kit.paper import Columns, Form, Kind, Page, sections

# Each side of the sheet: its headings, and the chapters under each.
_SIDES = {
    "Quick reference: orders and flying": {
        "Orders": ("orders",),
        "The mat": ("deployment", "board"),
        "Climbing and diving": ("manoeuvres",),
        "Collisions": ("collisions",),
    },
    "Quick reference: fighting": {
        "Shooting": ("shooting", "ammunition"),
        "Damage": ("damage",),
        "Medals and kills": ("campaign",),
        "Aces": ("aces",),
    },
}


def _reference(referee: Referee) -> Iterator[Page]:
    system = catalogue.system("pbem")
    for title, headings in _SIDES.items():
        ids = {
            heading: [rule for rule in system.rules if rule.split(".")[1] in chapters]
            for heading, chapters in headings.items()
        }
        yield Page(system.title, title, Columns(sections(ids), count=3))


FORMS = [
    Form(
        Kind.REFERENCE,
        "reference",
        "Wings of War by email",
        _reference,
        chapter="pbem/orders.ipynb",
    )
]
