"""Scenario 10, Pick-up."""

from collections.abc import Sequence
from dataclasses import replace
from enum import StrEnum

from airsim.referee import Referee
from airsim.wings import meadow
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Exit, Scoring
from airsim.wings.forces import Forces
from airsim.wings.formation import Flight, Flyer, Role
from airsim.wings.options import Choices, Option
from airsim.wings.pieces import Layout, Piece, objective
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios import _two_seater as shared
from airsim.wings.setup import Secret, SetUp, under_clouds
from airsim.wings.table import Side, Table, long_table
from airsim.wings.victory import Ending, Fate, Score, Scoresheet

_FORCES, _VP = "wings.pick-up.forces", "wings.pick-up.vp"
_START_SPACING = 5


class Variant(StrEnum):
    STANDARD = "standard"
    NOVICES = "novices"
    ON_THE_WING = "on the wing"


_STORIES = {
    "airman": "A two-seater goes to fetch a downed airman",
    "spy": "A two-seater goes to fetch Agent Orange",
    Variant.ON_THE_WING: "Any scout may lift the crashed pilot off on its wing",
}

ABOARD = Event("aboard", "Passenger picked up")
SAFE = Exit("safe", "Home, passenger alive", Ending.HOME_EDGE, ("is_mission_done",))


def roll_variant(referee: Referee) -> Variant:
    rule = referee.rule("wings.pick-up.variants")
    face, row = rule.roll_on("table", "the variant")
    rule.says("The variant rolls {face}: {variant}.", face=face, variant=row.word("variant"))
    return Variant(row.word("variant"))


def variant_of(forces: Forces) -> Variant:
    attacker, defender = forces
    if defender.are_novices:
        return Variant.NOVICES
    is_any_scout = len(attacker.roles) == len(attacker.models)
    return Variant.ON_THE_WING if is_any_scout else Variant.STANDARD


def _forces(referee: Referee, choices: Choices) -> Forces:
    is_rolled = choices.is_on("roll_variant")
    variant = roll_variant(referee) if is_rolled else Variant(choices.word("variant"))
    attacker, defender = shared.escorted(referee, choices, _FORCES, Role.PICK_UP)
    rule = referee.rule("wings.pick-up.variants")
    if variant is Variant.NOVICES:
        fewer = rule.count("fewer")
        rule.says("The attacker gives up {n:scout}, and the defenders are novices.", n=fewer)
        models = attacker.models[: len(attacker.models) - fewer]
        return replace(attacker, models=models), replace(defender, are_novices=True)
    if variant is Variant.ON_THE_WING:
        rule.says("The two-seater stays at home, and any scout may land.")
        scouts = attacker.models[1:]
        return replace(attacker, models=scouts, roles=(Role.PICK_UP,) * len(scouts)), defender
    return attacker, defender


def _starts(table: Table) -> range:
    return range(_START_SPACING, int(table.width), _START_SPACING)


def _start_labels(referee: Referee) -> dict[int, str]:
    return {0: "Pick for me"} | {cm: f"{cm} cm from west" for cm in _starts(long_table(referee))}


def _enter(referee: Referee, choices: Choices, table: Table, flight: Flight) -> tuple[Piece, ...]:
    noted = choices.count(f"{flight.side}_start")
    across = noted or referee.pick(_starts(table), f"the {flight.side}'s start")
    return meadow.enter_at(referee, table, flight, across)


def lay_ground(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    """All but the planes."""
    table, variant = long_table(referee), variant_of(forces)
    story = _STORIES[variant if variant is Variant.ON_THE_WING else choices.word("story")]
    summary = story + (", against novices." if variant is Variant.NOVICES else ".")
    referee.rule("wings.pick-up.stories").says("{summary}", summary=summary)
    ground = objective(referee, table, meadow.MEADOW), *meadow.scatter_troops(referee, table)
    layout = under_clouds(referee, choices, Layout(table, ground))
    return SetUp(forces, layout, summary, facts=(("variant", variant.value),))


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    laid = lay_ground(referee, choices, forces)
    table = laid.layout.table
    planes = [plane for flight in forces for plane in _enter(referee, choices, table, flight)]
    notes = ["Nobody knows what a troop base holds until an attacker comes near it."]
    secrets: tuple[Secret, ...] = ()
    if not choices.is_on("shown"):
        notes.append("The starts are secret until the troops are down.")
        secrets = tuple(
            Secret(p.side, f"{p} starts {p.pose.x:g} cm from the west edge.", p.name)
            for p in planes
        )
    return replace(laid, layout=laid.layout.adding(*planes), notes=tuple(notes), secrets=secrets)


def rescue_score(referee: Referee, fates: Sequence[Fate], *, is_picked_up: bool) -> Score:
    """The plane that takes the passenger home alive is the one whose mission is done."""
    sheet = Scoresheet(referee)
    is_safe = any(fate.is_mission_done and fate.ending is Ending.HOME_EDGE for fate in fates)
    if is_picked_up or is_safe:
        sheet.award(_VP, Side.ATTACKER, "the passenger is picked up", "attacker")
    if not is_safe:
        sheet.award(_VP, Side.DEFENDER, "the passenger is not safely home", "defender")
    for fate in fates:
        if fate.ending is Ending.DESTROYED:
            sheet.plane(fate)
        else:
            sheet.award("wings.pick-up.no-exit-vp", fate.side.enemy, fate, 0)
    return sheet.close()


def _tally(referee: Referee, debrief: Debrief) -> Score:
    return rescue_score(referee, debrief.fates, is_picked_up=bool(debrief.count(ABOARD)))


def _exits(flyer: Flyer) -> Sequence[Exit]:
    return (DOWN, SAFE, HOME, AWAY) if flyer.role else (DOWN, HOME, AWAY)


SCENARIO = Scenario(
    "pick-up",
    "10",
    "Pick-up",
    pitch="Land behind the lines, and fetch a friend or a spy.",
    options=(
        Option("variant", "Variant", tuple(Variant), scored=True, needs=("roll_variant", False)),
        Option("roll_variant", "Roll for the variant", more=True),
        Option(
            "story", "The two-seater fetches", {"airman": "An airman", "spy": "A spy"}, more=True
        ),
        *shared.force_options(_FORCES),
        *(Option(f"{s}_start", f"The {s}'s secret start", _start_labels, more=True) for s in Side),
        Option("shown", "Both starts have been shown", more=True),
    ),
    kit=(Kit.TARGET, Kit.GROUND_CARDS, Kit.B_DECK),
    in_play=("ground-troops", "landing", "three-stalls", "rear-gun", "wing-rider"),
    borrows=("wings.common.no-fire-or-smoke", "wings.basics.aa-machine-gun"),
    warning=(
        "You need a two-seater, except for the rescue on the wing. The booklet leaves ground "
        "combat to another book, so ours is a stand-in."
    ),
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, (ABOARD,), _exits),
)
