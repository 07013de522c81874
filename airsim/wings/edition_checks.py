"""Whether an edition leaves the scenarios what they need."""

from collections.abc import Iterator

from airsim.catalogue import entry
from airsim.edition import Edition
from airsim.errors import BadInput
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Power, aircraft
from airsim.wings.basics.manoeuvres import check_flyable
from airsim.wings.mechanisms.bombing.bombs import bombing_scouts

_TYPES = "wings.basics.aircraft"


def aircraft_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    """Each mistake, with the text that was typed where one text is to blame."""
    referee, rows = Referee(edition), edition.rule(_TYPES).tables["types"].rows
    for row in rows:
        try:
            check_flyable(referee, row.word("deck"))
        except BadInput as error:
            yield row.figure("deck").value, BadInput(f"{_TYPES}, {row.name}: {error}")
            return
    small = {row.name for row in entry(_TYPES).tables["types"].rows if row.count("crew") <= 2}
    if grown := [row.name for row in rows if row.name in small and row.count("crew") > 2]:
        why = "The games fly only scouts and two-seaters, so give it a crew of 1 or 2."
        yield "", BadInput(f"{_TYPES}, {grown[0]}: {why}")
    manned = {(row.word("side"), row.count("crew")) for row in rows}
    for power in Power:
        for crew, kind in ((1, "scout"), (2, "two-seater")):
            if (power, crew) not in manned:
                need = f"at least one {power} {kind}, with a crew of {crew}"
                yield "", BadInput(f"{_TYPES}: the scenarios need {need}.")
    if not bombing_scouts(referee):
        yield "", BadInput(f"{_TYPES}: Fighter Bombers needs a scout that can carry bombs.")
    for rule_id, name in _types_named(edition):
        try:
            aircraft(referee, str(name))
        except BadInput as error:
            yield name, BadInput(f"{rule_id}: {error}")


def arc_mistakes(edition: Edition) -> Iterator[tuple[object, BadInput]]:
    rule = edition.rule("wings.long-recon.observation-arc")
    if rule.number("tail") <= rule.number("wing"):
        yield "", BadInput(f"{rule.id}: the tail's angle must be greater than the wing's.")


def _types_named(edition: Edition) -> Iterator[tuple[str, object]]:
    weapons = edition.rule("wings.balloon-busting.period-weapons")
    yield weapons.id, weapons.figure("rocket_plane").value
    pairings = edition.rule("wings.aeg-raid.scout-pairings")
    for row in pairings.tables["pairings"].rows:
        yield from ((pairings.id, row.name), (pairings.id, row.figure("escort").value))
