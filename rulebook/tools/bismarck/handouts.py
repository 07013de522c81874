"""The Bismarck Sea sheets to print."""

from collections.abc import Iterator

from airsim import Referee, words
from airsim.bismarck.aircraft import Aircraft, Airworthiness, Side, Tasking
from airsim.bismarck.campaign import DATES, open_campaign
from airsim.bismarck.convoy import Hull, sail, ship_card, worth
from airsim.bismarck.flak import target_flak
from airsim.bismarck.log import Log, may_be_late
from airsim.bismarck.resources import mission_conditions
from rulebook.kit import paper
from rulebook.kit.paper import Block, Columns, Form, Grid, Group, Heading, Kind, Page
from rulebook.kit.result import Note, Rows
from rulebook.pictures.bismarck import grades
from rulebook.tools.bismarck import logbook

TITLE = "Bismarck Sea campaign log"

# By heading: a chapter, and rules of it.
_REFERENCE = {
    "A mission": "missions: length target-declaration targets-locked beaufighter-second-strafe",
    "Flak": "convoy: area-flak-start area-flak-threshold area-flak-japanese strafing-suppression "
    "damaged-flak flak-reduction-cap very-low-minimum",
    "The second strike": "forces: mission-2 mission-4 hits-cleared",
    "Resources": "resources: bad-weather clouds-draw clouds-results clouds-flak late-arrival-delay "
    "late-arrival-entry missed-escort",
    "Alone": "solitaire: start-altitude paired-removal dive wingman-no-attack mini-hand "
    "forced-target target-priority free-target response-order forced-response damaged-leave",
    "Victory": "victory: allied-ships japanese-destroyed-only bomber-values net-vp allied-grade",
}


def log_pages(referee: Referee, log: Log) -> Iterator[Page]:
    """A log as it has been filled in so far."""
    campaign = log.campaign
    ships = (
        (
            ship,
            ship.damage,
            ship.fate.title(),
            target_flak(referee, ship),
            worth(referee, ship.hull, ship.fate),
        )
        for ship in campaign.convoy
    )
    yield Page(
        TITLE,
        "The convoy",
        Note(logbook.standing(referee, log)),
        Rows("", ("Ship", "Damage", "State", "Target Flak", "VP"), ships),
        logbook.area_flak_note(referee, campaign),
        grades.caveat(referee),
    )
    missions = []
    for sheet in log.sheets:
        allies = (plane for plane in sheet.campaign.aircraft if plane.side is Side.ALLIES)
        lines = [
            Note(f"{name}. {effect}.") for name, effect in logbook.resource_lines(referee, sheet)
        ]
        if altitude := logbook.strafers_altitude(sheet.campaign):
            lines.append(Note(f"The Beaufighters fly at {altitude}."))
        flown = Rows("", ("Aircraft", "Ship", "State"), map(_sortie, allies))
        missions.append(Group(Heading(sheet.campaign.title), *lines, flown))
    yield Page(TITLE, "The missions", Columns(missions))


def _sortie(plane: Aircraft) -> tuple[str, ...]:
    state = "" if plane.condition is Airworthiness.UNDAMAGED else plane.condition.value
    return plane.name, ", ".join(plane.targets), state


def _blank_log(referee: Referee) -> Iterator[Page]:
    cards = {hull: ship_card(referee, hull) for hull in Hull}
    ships = [
        (
            str(ship),
            f"{cards[ship.hull].damaged} / {cards[ship.hull].sunk}",
            cards[ship.hull].target_flak,
        )
        for ship in sail(referee)
    ]
    yield Page(
        TITLE,
        "The convoy",
        Grid(("Ship", "Damaged / sunk", "Target Flak", "Damage", "VP"), ships),
        paper.Blanks(("Allied VP", "Japanese VP", "Net VP", "Grade")),
        grades.caveat(referee),
    )
    yield Page(TITLE, "The missions", Columns(_blank_mission(referee, n) for n in DATES))


def _blank_mission(referee: Referee, mission: int) -> Block:
    campaign = open_campaign(referee, mission)
    strike = [[plane.name] for plane in campaign.strike]
    escorts = [plane for plane in campaign.aircraft if plane.duty is Tasking.ESCORT]
    blanks = ["Late element", "Enters in turn"] * bool(may_be_late(referee, campaign))
    blanks += ["Beaufighters' altitude"] * bool(logbook.strafers_altitude(campaign))
    return Group(
        Heading(campaign.title),
        Note(
            f"Resources: {words.listed(mission_conditions(referee, mission).names)}. "
            f"Escort: {words.listed(escorts)}. "
            f"Japanese: {words.listed(campaign.fighters(Side.JAPANESE))}."
        ),
        *[paper.Blanks(tuple(blanks))] * bool(blanks),
        Grid(("Aircraft", "Ship", "State"), strike),
    )


def _reference(referee: Referee) -> Iterator[Page]:
    rules = paper.rules_of("bismarck", _REFERENCE)
    yield Page("Battle of the Bismarck Sea", "Quick reference", rules)


FORMS = (
    Form(
        Kind.REFERENCE,
        "reference",
        "The Bismarck Sea on one page",
        _reference,
        chapter="bismarck/missions.ipynb",
    ),
    Form(
        Kind.PLAYSHEET, "log", "A blank Bismarck Sea log", _blank_log, chapter="bismarck/log.ipynb"
    ),
)
