"""Whom a gun fires at, and what it has left to fire."""

from collections.abc import Iterable, Iterator, Sequence

from airsim import BadInput, Pose, Referee, words
from airsim.pbem.gunnery import Ammunition, Sighting, StandingOrder
from airsim.wings.setup.pieces import Piece
from rulebook.kit.controls import Choice, Control, RuleSwitch
from rulebook.kit.drawing import Drawing
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Button, Buttons, Position
from rulebook.pictures.wings.close_ups import shot_map
from rulebook.show.pbem.scenes import named_plane

_BIGGLES, _FALKE, _UHU = Pose(28, 10), Pose(22, 29, 20), Pose(33, 24, 330)
TARGET_CONTROLS: dict[str, Control] = {
    "last": Choice(["Nobody", "Falke", "Uhu"], label="Last phase you fired at"),
    "order": Choice(StandingOrder, label="Standing order"),
    "falke": Position(*_FALKE.point, _FALKE.heading),
    "uhu": Position(*_UHU.point, _UHU.heading),
    "biggles": Position(*_BIGGLES.point),
}
REAR_GUN_CONTROLS: dict[str, Control] = {
    "level": Choice({2: "Below", 3: "Level", 4: "Above"}, 3, label="Falke is"),
    "printed": RuleSwitch(rule="pbem.shooting.blind-spot", label="Play it as printed"),
    "overlap": RuleSwitch(
        rule="pbem.shooting.overlap",
        figure="same_level_only",
        label="Stands overlap only at one level",
        more=True,
    ),
    "falke": Position(28, 19),
    "biggles": Position(28, 30),
}

_PHASES = {"fire": "Fire", "fly": "Fly on", "steep": "Fly a steep card"}


def two_ahead(
    referee: Referee, biggles: Pose = _BIGGLES, falke: Pose = _FALKE, uhu: Pose = _UHU
) -> tuple[Piece, list[Piece]]:
    """Biggles and his two enemies. Unless they are moved, both are ahead and Uhu is nearer."""
    enemies = [named_plane(referee, "Falke", falke), named_plane(referee, "Uhu", uhu)]
    return named_plane(referee, "Biggles", biggles), enemies


def target(
    referee: Referee, me: Piece, shots: Sequence[Sighting], chosen: Sighting | None
) -> Result:
    """The shot that is `chosen` or, with none, the first that was measured."""
    return Result(
        _shot_map(referee, me, shots, chosen),
        ruling=referee.why[-1],
        allowed=bool(chosen),
        facts={"target": chosen[0].name if chosen else ""},
    )


def phases_tapped(moves: Iterable[str]) -> Iterator[str]:
    """Each button of `ammunition` that was tapped: "fire", "fly" or "steep"."""
    for move in moves:
        if move not in _PHASES:
            raise BadInput(f"A phase is {words.listed(_PHASES, 'or')}, not {words.quoted(move)}.")
        yield move


def ammunition(left: Ammunition) -> Result:
    """What a gun has left, with buttons for the next phase."""
    buttons = (
        Button(label, phase, "The gun is empty." * (phase == "fire" and not left.shots))
        for phase, label in _PHASES.items()
    )
    if left.reloading:
        said = f"Reloading, for {words.amount(left.reloading, 'card')} more."
    else:
        said = f"The gun has {words.amount(left.shots, 'shot')}."
    return Result(Buttons("In this phase", *buttons), ruling=said, facts=vars(left))


def ask_target(
    referee: Referee, last: str, me: Piece, shots: Sequence[Sighting], chosen: Sighting
) -> Question:
    """Which of `two_ahead` is the target, after a shot at `last`?"""
    choices = ("Falke", "Uhu", "Whichever I like")
    return Question(
        f"Uhu is nearer than Falke. Last phase you fired at {last}. Who is your target now?",
        answer=chosen[0].name,
        mistakes=dict.fromkeys(choices, "pbem.shooting.target-priority"),
        revealed=[_shot_map(referee, me, shots, chosen)],
    )


def ask_shots_left(short: int, long: int, full: Ammunition, left: Ammunition) -> Question:
    """How many shots remain, after so many bursts at each range?"""
    wrong = (full.shots - 2 * short - long, full.shots - short)
    return Question(
        f"Your fixed guns fire {words.amount(short, 'burst')} at short range and {long} at long. "
        "How many shots are left?",
        answer=left.shots,
        mistakes=dict.fromkeys(wrong, "pbem.ammunition.one-per-shot"),
    )


def _shot_map(
    referee: Referee, me: Piece, shots: Sequence[Sighting], chosen: Sighting | None
) -> Drawing:
    _, shot = chosen or shots[0]
    return shot_map(referee, shot, me, *(enemy for enemy, _ in shots))
