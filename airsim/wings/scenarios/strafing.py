"""Scenario 6, Strafing."""

from collections.abc import Iterable

from airsim.referee import Referee
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.forces import SCOUT_TYPES, Forces, scout_of
from airsim.wings.formation import Flight, deploy, form_up_at_edge
from airsim.wings.ground_targets import scatter
from airsim.wings.options import Choices, Option, up_to
from airsim.wings.pieces import Layout, Piece
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.scenarios._raids import fates_given
from airsim.wings.setup import SetUp, Waiting, under_clouds
from airsim.wings.table import Edge, Side, Table, table_of
from airsim.wings.victory import Fate, Score, Scoresheet

_FORCES = "wings.strafing.forces"
_HOW = "to come on as any turn starts, at the middle of the north, east or west edge."


def strafing_table(referee: Referee) -> Table:
    return table_of(referee, "wings.strafing.table")


def enter(referee: Referee, table: Table, flight: Flight, edge: Edge) -> tuple[Piece, ...]:
    """Bring the defenders on before planning, with the last rank's tails on the edge."""
    rule = referee.rule("wings.strafing.defender-entry")
    if edge is Side.ATTACKER.home:
        raise rule.forbids("The defenders may use any edge but the attacker's.")
    rule.says("The defenders come on at the middle of the {edge} edge.", edge=edge)
    depth = referee.rule("wings.basics.card").length("length") / 2
    depth += referee.rule("wings.common.deployment").length("stagger") * (flight.ranks - 1)
    return form_up_at_edge(referee, flight, table.in_from(edge, depth), depth)


def strafing_score(
    referee: Referee, attacked: int, neutralised: int, fates: Iterable[Fate] = ()
) -> Score:
    """The targets `neutralised` are among those `attacked`."""
    sheet, rule = Scoresheet(referee), referee.rule("wings.strafing.vp")
    if neutralised > attacked:
        raise rule.forbids("A target cannot be neutralised without being attacked.")
    for deed, targets in (("attacked", attacked), ("neutralised", neutralised)):
        if targets:
            reason = f"{targets} target{'s' * (targets > 1)} {deed}"
            sheet.award("wings.strafing.vp", Side.ATTACKER, reason, targets * rule.count(deed))
    for fate in fates:
        sheet.plane(fate)
    return sheet.close()


def _forces(referee: Referee, choices: Choices) -> Forces:
    rule, added = referee.rule(_FORCES), choices.count("extra")
    attackers = rule.count("attackers") + added
    defenders = rule.count("defenders") + (0 if rule.is_on("as_printed") else added)
    rule.says("The attacker has {a:scout}, and the defender {d}.", a=attackers, d=defenders)
    return (
        Flight(Side.ATTACKER, (scout_of(choices, Side.ATTACKER),) * attackers),
        Flight(Side.DEFENDER, (scout_of(choices, Side.DEFENDER),) * defenders),
    )


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    attacker, defender = forces
    table = strafing_table(referee)
    referee.rule("wings.strafing.attacker-setup").says("The attacker sets up first.")
    planes = deploy(referee, table, attacker)
    sky = under_clouds(referee, choices, Layout(table, scatter(referee, table)))
    return SetUp(
        forces,
        sky.adding(*planes),
        notes=(
            "Nobody knows what a target is until an attacker comes near, and it is rolled for.",
        ),
        waiting=tuple(Waiting(flyer.name, Side.DEFENDER, _HOW) for flyer in defender.flyers),
    )


def _targets(referee: Referee, debrief: Debrief) -> int:
    return referee.rule("wings.strafing.target-placement").count("targets")


ATTACKED = Event("attacked", "New target attacked", _targets)
NEUTRALISED = Event("neutralised", "Target neutralised", lambda _, game: game.count(ATTACKED))


def _tally(referee: Referee, debrief: Debrief) -> Score:
    neutralised = debrief.count(NEUTRALISED)
    attacked = max(debrief.count(ATTACKED), neutralised)
    fates = fates_given(debrief, is_target_hit=attacked > 0)
    return strafing_score(referee, attacked, neutralised, fates)


SCENARIO = Scenario(
    "strafing",
    "6",
    "Strafing",
    pitch="Shoot up the trenches, and find out what shoots back.",
    options=(
        Option("extra", "Extra scouts", up_to(_FORCES, "most_added"), scored=True),
        *SCOUT_TYPES,
    ),
    table=strafing_table,
    kit=(Kit.GROUND_CARDS, Kit.B_DECK),
    in_play=("target-type", "defender-entry"),
    borrows=(
        "wings.basics.strafing",
        "wings.basics.ground-damage",
        "wings.basics.trench",
        "wings.basics.aa-machine-gun",
    ),
    warning="Its ground combat rules are in another book, so ours are stand-ins.",
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, (ATTACKED, NEUTRALISED)),
)
