"""Who may fire at an aircraft, from where, and what comes of it."""

from collections.abc import Sequence
from itertools import product

from airsim import Illegal, Odds, Point, Pose, Referee, words
from airsim.frozen import replace
from airsim.indochina import flak
from airsim.indochina.aircraft import Aircraft, AttackStyle
from airsim.indochina.flak import FlakShot, Pilot
from airsim.indochina.flight import AttackRun, pins_felt
from airsim.indochina.ground import Arm, Ground, Squad
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Position
from rulebook.pictures.indochina.attacks import run_in_map
from rulebook.pictures.indochina.field import TARGET
from rulebook.pictures.indochina.flak import flak_map, places_map
from rulebook.show.indochina import sandbox

_ARMS = {arm: arm.value for arm in Arm}
_WHEN = {True: "before the attack", False: "after the attack"}
_RESULTS = {
    Pilot.FLIES_ON: "Missed",
    Pilot.RATTLED: "Pinned",
    Pilot.BREAKS_OFF: "Breaks off",
    Pilot.GOES_HOME: "Goes home",
    Pilot.LIMPS_HOME: "Limps home",
}
GAUNTLET_CONTROLS: dict[str, Control] = {
    **sandbox.controls("3,2.5;6,4;10.5,7.5;8.5,5.5", "wood", Point(8.5, 5.5), facing_was="facing"),
    "attack": Choice(sandbox.HEIGHTS, label="Height"),
    "plane": sandbox.any_aircraft(),
    "arm": Choice(_ARMS, label="Squad A has"),
    "all_first": RuleSwitch(
        rule="indochina.flak.firing-point",
        figure="all_first",
        label="All flak comes first",
        more=True,
    ),
}
FLAK_MAP_CONTROLS: dict[str, Control] = {
    "piece": sandbox.terrain_position(Point(6, 3.5)),
    "aim": Position(6, 1, 90, label=TARGET, piece=TARGET),
    "terrain": Choice(sandbox.TERRAINS, "jungle"),
    "arm": Choice(_ARMS, Arm.HMG, label="Firer"),
    "attack": Choice(sandbox.HEIGHTS, label="Height"),
    "plane": sandbox.any_aircraft(more=True),
}
FLAK_SHOT_CONTROLS: dict[str, Control] = {
    "arm": Choice(_ARMS, Arm.HMG, label="Firer"),
    "gap": Number(0, 6, default=1, unit="base", label="Distance from the path"),
    "attack": Choice(sandbox.HEIGHTS, label="Height"),
    "plane": sandbox.any_aircraft(),
    "both": RuleSwitch(
        rule="indochina.flak.high-or-diving",
        figure="both",
        label="High and diving both count",
        more=True,
    ),
}


def arm_first_squad(ground: Ground, arm: Arm) -> Ground:
    """The ground with Squad A, if there is one, given that weapon."""
    for first in ground.squads[:1]:
        ground = ground.with_squad(replace(first, arm=arm))
    return ground


def gauntlet(
    referee: Referee,
    ground: Ground,
    run: AttackRun,
    shots: Sequence[FlakShot],
    early: Sequence[FlakShot],
    pins: Odds[int | None],
) -> Result:
    """Every shot at the aircraft, and the odds of the pins from those that come `early`."""
    way_in = {words.amount(n, "pin"): pins[n] for n in range(len(early) + 1) if n in pins}
    driven_off = pins.chance(lambda scored: scored is None)
    return Result(
        flak_map(referee, ground, run),
        _order_of_fire(referee, ground, run),
        sandbox.caveat(referee, run.plane, run.attack),
        ruling=f"He faces {words.amount(len(shots), 'shot')}, {len(early)} before he attacks.",
        facts={"shots": len(shots)},
        odds={"on the way in": way_in | {"Driven off": driven_off}},
        posed=lambda: run_in_map(referee, ground, run.aim),
    )


def flak_by_square(referee: Referee, ground: Ground, run: AttackRun, arm: Arm, best: int) -> Result:
    """The dice that a firer would have in each square. `best` are those beside the path."""
    dice = _dice_by_place(referee.aside(), ground, run, arm)
    clear = sum(map(bool, dice.values()))
    return Result(
        places_map(referee, ground, run, dice),
        sandbox.caveat(referee, run.plane, run.attack),
        ruling=f"{clear} of the {len(dice)} squares have a shot, with {best}D6 by the path.",
        facts={"squares": clear},
    )


def flak_shot(
    referee: Referee,
    plane: Aircraft,
    attack: AttackStyle,
    shot: FlakShot,
    result: Pilot,
    chances: Odds[Pilot],
) -> Result:
    """What one shot did to the aircraft, with the odds."""
    is_shrugged_off = result is Pilot.RATTLED and not pins_felt(referee, plane, 1)
    told = "takes a pin, and its navy pilot shrugs it off" if is_shrugged_off else result
    return Result(
        sandbox.caveat(referee, plane, attack),
        ruling=f"Roll {shot.dice}D6. The {plane} {told}." if shot.dice else "There is no shot.",
        facts={"result": _RESULTS[result]},
        odds={"result": {_RESULTS[each]: chances[each] for each in Pilot if each in chances}},
    )


def ask_flak_dice(
    referee: Referee, arm: Arm, gap: float, plane: Aircraft, attack: AttackStyle, dice: int
) -> Question:
    """How many dice does the firer roll?"""
    as_if_low = flak.flak_dice(referee.aside(), arm, gap, plane, AttackStyle.BOMB_LOW)
    as_any_type = flak.flak_dice(referee.aside(), arm, gap, replace(plane, name=""), attack)
    return Question(
        f"The {arm} is {words.amount(gap, 'base')} from the path of a "
        f"{sandbox.HEIGHTS[attack].lower()} {plane}. How many dice does it roll?",
        answer=dice,
        mistakes=[
            (as_if_low, "indochina.flak.high-or-diving"),
            (as_any_type, "indochina.flak.invader-corsair"),
            (dice - 1 if dice else 1, "indochina.flak.range-columns"),
        ],
    )


def ask_if_it_may_fire(
    referee: Referee, ground: Ground, run: AttackRun, shots: Sequence[FlakShot]
) -> Question:
    """Has this squad a shot?"""
    return Question.yes_or_no(
        f"A {run.plane} comes in low. May this rifle squad fire?",
        run_in_map(referee, ground, run.aim),
        answer=shots,
        rule="indochina.flak.firing-position",
        revealed=[flak_map(referee, ground, run)],
    )


def _order_of_fire(referee: Referee, ground: Ground, run: AttackRun) -> Rows:
    aside = referee.aside()
    rows = {
        shot.squad: f"{shot.dice}D6, {_WHEN[flak.comes_first(aside, shot)]}"
        for shot in flak.flak_shots(aside, ground, run)
    }
    for squad in ground.standing:
        try:
            flak.line_up(aside, ground, run, squad)
        except Illegal as refusal:
            rows[squad.name] = str(refusal)
    unbroken = ((name.replace(" ", "\N{NO-BREAK SPACE}"), shot) for name, shot in rows.items())
    return Rows("In order of fire", ("Firer", "Shot"), unbroken)


def _dice_by_place(referee: Referee, ground: Ground, run: AttackRun, arm: Arm) -> dict[Pose, int]:
    """The dice of a firer in each square of the table, facing the target point."""
    found = {}
    for x, y in product(range(int(ground.width)), range(int(ground.depth))):
        spot = Pose(x + 0.5, y + 0.5)
        pose = spot.moved(turn=spot.point.bearing_to(run.aim.point))
        try:
            found[pose] = flak.line_up(referee, ground, run, Squad(arm, pose, arm)).dice
        except Illegal:
            found[pose] = 0
    return found
