"""Scenario 8, Balloon Busting."""

from collections.abc import Iterable
from enum import StrEnum

from airsim.referee import Referee
from airsim.wings.aircraft import Power, aircraft
from airsim.wings.balloons import defence
from airsim.wings.balloons.balloon import Balloon, balloon_card, strength
from airsim.wings.balloons.defence import Corner
from airsim.wings.balloons.incendiaries import may_load_incendiaries
from airsim.wings.debrief import AWAY, DOWN, HOME, Debrief, Event, Scoring
from airsim.wings.forces import SCOUT_TYPES, Forces, power_of, scout_of
from airsim.wings.formation import Flight, Role, deploy
from airsim.wings.options import Choices, Option
from airsim.wings.pieces import Layout, Piece
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.setup import Secret, SetUp, Waiting, under_clouds
from airsim.wings.table import Side, Table, long_table
from airsim.wings.victory import Ending, Fate, Score, Scoresheet, is_game_over

_PERIODS = {"late": "Late war", "early": "Early war", "rockets": "Early, rockets"}
_CORNERS = {"any": "Choose for me", "left": "Left", "right": "Right", "both": "Left, then right"}
_ENTRY = "wings.balloon-busting.defender-entry"


class Outcome(StrEnum):
    """What became of the balloon."""

    DESTROYED = "is destroyed"
    BURNING = "lands alight"
    DAMAGED = "lands badly damaged"
    SAFE = "lands safely"
    ALOFT = "is still flying"


def place_balloon(referee: Referee, table: Table) -> Piece:
    rule = referee.rule("wings.balloon-busting.balloon-position")
    distance = rule.length("distance")
    rule.says("The balloon is midway across, {gap:cm} from the defender's edge.", gap=distance)
    return balloon_card(referee, table.in_from(Side.DEFENDER.home, distance))


def is_over(referee: Referee, balloon: Balloon, attackers: int, defenders: int) -> bool:
    """As a turn ends, given the planes on the table or waiting to enter."""
    if balloon.winch == 0:
        referee.rule("wings.balloon-busting.length").says("The winch stops, and so does the game.")
        return True
    return is_game_over(referee, attackers, defenders, has_mission_left=balloon.is_aloft)


def outcome_of(referee: Referee, balloon: Balloon) -> Outcome:
    if balloon.is_destroyed:
        return Outcome.DESTROYED
    if balloon.is_aloft:
        return Outcome.ALOFT
    if balloon.flames:
        return Outcome.BURNING
    return Outcome.DAMAGED if 2 * balloon.points > strength(referee) else Outcome.SAFE


def balloon_score(
    referee: Referee, outcome: Outcome, fates: Iterable[Fate] = (), *, attackers_left: int = 0
) -> Score:
    sheet, reason = Scoresheet(referee), f"the balloon {outcome}"
    if outcome is not Outcome.ALOFT:
        vp = 0 if outcome is Outcome.SAFE else outcome.name.lower()
        sheet.award("wings.balloon-busting.attacker-vp", Side.ATTACKER, reason, vp)
    kept_up = "wings.balloon-busting.defender-vp"
    if referee.rule(kept_up).is_on("as_printed"):
        if outcome in (Outcome.ALOFT, Outcome.DESTROYED):
            sheet.award(kept_up, Side.DEFENDER, "the balloon never landed")
    elif outcome is Outcome.ALOFT and not attackers_left:
        sheet.award(kept_up, Side.DEFENDER, f"the attackers are gone, and {reason}")
    for fate in fates:
        if fate.side is Side.ATTACKER and fate.ending is Ending.HOME_EDGE:
            sheet.award("wings.balloon-busting.free-exit", Side.DEFENDER, fate, 0)
        else:
            sheet.plane(fate)
    return sheet.close()


def _attackers(referee: Referee, choices: Choices) -> Flight:
    setup = referee.rule("wings.balloon-busting.attacker-setup")
    weapons = referee.rule("wings.balloon-busting.period-weapons")
    models = (scout_of(choices, Side.ATTACKER),) * setup.count("scouts")
    setup.says("The attacker has {n:scout}, and sets up last.", n=len(models))
    if choices.word("period") == "late":
        weapons.says("It is late in the war, so every attacker has incendiaries.")
        may_load_incendiaries(referee, is_balloon_mission=True, is_skilled=True)
        return Flight(Side.ATTACKER, models, roles=(Role.INCENDIARIES,) * len(models))
    if choices.word("period") == "rockets" and power_of(choices, Side.ATTACKER) is Power.ALLIED:
        model = aircraft(referee, weapons.word("rocket_plane")).name
        weapons.says("It is early in the war, and the leader has a {it} with rockets.", it=model)
        return Flight(Side.ATTACKER, (model, *models[1:]), roles=(Role.ROCKETS,))
    weapons.says("It is early in the war, so there are no incendiaries.")
    return Flight(Side.ATTACKER, models)


def _forces(referee: Referee, choices: Choices) -> Forces:
    rule_id = "wings.balloon-busting.alternative-defence" if choices.is_on("guns") else _ENTRY
    models = (scout_of(choices, Side.DEFENDER),) * referee.rule(rule_id).count("scouts")
    return _attackers(referee, choices), Flight(Side.DEFENDER, models)


def _corners(referee: Referee, choices: Choices, planes: int) -> list[Corner]:
    chosen = choices.word("corners")
    if chosen == "any":
        return [referee.pick(list(Corner), f"defender {n + 1}'s corner") for n in range(planes)]
    return list(Corner)[:planes] if chosen == "both" else [Corner(chosen)] * planes


def _notes(referee: Referee, choices: Choices) -> Iterable[str]:
    turns = referee.rule("wings.balloons.haul-down").count("turns")
    if choices.is_on("hold_winch"):
        yield f"The defender starts the winch when he likes. It takes {turns} turns."
    else:
        yield f"The winch starts at once, and the game ends with turn {turns}."
    if choices.is_on("guns"):
        yield "The defender's guns lie face down. Only the umpire's view shows them."
    if choices.word("period") == "rockets" and power_of(choices, Side.ATTACKER) is Power.GERMAN:
        yield "Only the Allies have rockets, so these attackers go without."


def lay_ground(referee: Referee, choices: Choices) -> tuple[Layout, tuple[Secret, ...]]:
    """The balloon, any guns face up, and the clouds; and what each gun is, as a secret."""
    table = long_table(referee)
    balloon = place_balloon(referee, table)
    power = power_of(choices, Side.DEFENDER)
    types = defence.roll_guns(referee, power) if choices.is_on("guns") else ()
    guns = defence.ring_of_guns(referee, table, balloon, types) if types else ()
    sky = under_clouds(referee, choices, Layout(table, (balloon, *(g.face_up for g in guns))))
    return sky, tuple(Secret(Side.DEFENDER, f"{g.piece}: {g.type}.", g.piece.name) for g in guns)


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    attacker, defender = forces
    sky, guns = lay_ground(referee, choices)
    table = sky.table
    corners = _corners(referee, choices, len(defender.models))
    entries = defence.enter(referee, table, corners)
    turn = referee.rule(_ENTRY).count("turn")
    how = f"to come on at a secret corner of the north edge as turn {turn} ends."
    secrets = (
        *(
            Secret(Side.DEFENDER, f"{plane} enters at his {corner} corner, the {corner.compass}.")
            for plane, corner in zip(entries, corners, strict=True)
        ),
        *guns,
    )
    return SetUp(
        forces,
        sky.adding(*deploy(referee, table, attacker)),
        notes=tuple(_notes(referee, choices)),
        waiting=tuple(Waiting(p.name, Side.DEFENDER, how, turn + 1, p.pose) for p in entries),
        secrets=secrets,
    )


def _ending(word: str, label: str) -> Event:
    """The balloon has only one, so each of these bars the rest."""

    def most(referee: Referee, debrief: Debrief) -> int:
        return int(all(entered == word for entered, _ in debrief.events))

    return Event(word, label, most)


ENDINGS = {
    Outcome.DESTROYED: _ending("destroyed", "Balloon destroyed"),
    Outcome.BURNING: _ending("alight", "Landed alight"),
    Outcome.DAMAGED: _ending("damaged", "Landed, over half damage"),
    Outcome.SAFE: _ending("safe", "Landed safely"),
}


def _tally(referee: Referee, debrief: Debrief) -> Score:
    outcome = next((o for o, event in ENDINGS.items() if debrief.count(event)), Outcome.ALOFT)
    attackers = sum(flyer.side is Side.ATTACKER for flyer in debrief.flying)
    return balloon_score(referee, outcome, debrief.fates, attackers_left=attackers)


SCENARIO = Scenario(
    "balloon-busting",
    "8",
    "Balloon Busting",
    pitch="Burn the sausage before the winch has it down.",
    options=(
        Option("period", "When", _PERIODS, scored=True),
        Option("guns", "Guns in place of one defender", scored=True),
        Option("hold_winch", "The defender may hold the winch", more=True),
        Option("corners", "The defenders' corners", _CORNERS, more=True),
        *SCOUT_TYPES,
    ),
    kit=(Kit.BALLOON, Kit.C_DECK),
    in_play=("defender-entry", "hidden-guns", "length"),
    borrows=("wings.balloons",),
    forces=_forces,
    lay_out=_lay_out,
    scoring=Scoring(_tally, tuple(ENDINGS.values()), lambda flyer: (DOWN, HOME, AWAY)),
)
