"""Sheets to mark with a pencil: a plane, the AEG, a balloon and the train."""

from collections.abc import Iterable, Iterator

from airsim import Pose, Referee
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.planning import plan_length
from airsim.wings.mechanisms.aeg.playsheet import AEG, CrewSeat, Wing
from airsim.wings.mechanisms.balloons import balloon
from airsim.wings.mechanisms.train.train import Cargo
from rulebook.kit.controls import Choice
from rulebook.kit.paper import (
    Blanks,
    Block,
    Boxes,
    Columns,
    Form,
    Grid,
    Group,
    Heading,
    Kind,
    Page,
    Rules,
)
from rulebook.kit.result import Note

_TURNS = 12


def _track(referee: Referee, title: str, rule: str, figure: str) -> Boxes:
    return Boxes.numbered(title, referee.rule(f"wings.{rule}").count(figure))


def _rules(chapter: str, names: str, count: int = 2) -> Columns:
    return Columns([Rules([f"wings.{chapter}.{name}" for name in names.split()])], count)


def _airframe(model: Aircraft) -> Iterator[Block]:
    guns = ", ".join(f"{mount.gun} {mount.deck}" for mount in model.mounts)
    guessed = " Some of these figures are stand-ins." * bool(model.guessed)
    yield Note(f"Manoeuvre deck {model.deck}. Guns: {guns}. Ceiling {model.ceiling}.{guessed}")
    yield Blanks(("Player", "Pilot", "Markings"))
    yield Boxes.numbered("Damage", model.damage)


def _jams(referee: Referee, model: Aircraft) -> Iterable[Block]:
    return (_track(referee, f"Jam, {m.gun} gun", "basics.jam", "cards") for m in model.mounts)


def _rudder() -> Boxes:
    return Boxes("Rudder jammed", ("Left", "Right"))


def playsheet_of(referee: Referee, model: Aircraft) -> Iterator[Page]:
    return _aeg(referee) if model.name == AEG else _plane(referee, model)


def _plane(referee: Referee, plane: Aircraft) -> Iterator[Page]:
    crew = ("Pilot", "Observer")[: plane.crew]
    phases = (f"Card {n + 1}" for n in range(plan_length(referee)))
    men = (_track(referee, f"{man}'s wounds", "basics.wounds", "fatal") for man in crew)
    machine = Group(
        _track(referee, "Engine hits", "basics.engine", "fatal"),
        _track(referee, "Smoke", "basics.smoke", "counters"),
        _track(referee, "Fire", "basics.fire", "counters"),
        _rudder(),
    )
    yield Page(
        plane.name,
        "Playsheet: keep it hidden",
        *_airframe(plane),
        Group(machine, Group(*men, *_jams(referee, plane)), across=True),
        Grid(("Turn", *phases, "Altitude", "Notes"), [[n + 1] for n in range(_TURNS)]),
        _rules("basics", "upkeep secrets jam rudder engine smoke fire wounds"),
    )


def _aeg(referee: Referee) -> Iterator[Page]:
    plane = aircraft(referee, AEG)
    engines = (
        Group(
            Heading(f"{wing.capitalize()} engine"),
            _track(referee, "Hits", "aeg.engine-stops", "hits"),
            _track(referee, "Smoke", "aeg.smoke", "counters"),
            _track(referee, "Fire", "aeg.fire", "counters"),
        )
        for wing in Wing
    )
    wounds = (Boxes.numbered(s.capitalize(), referee.rule(s.rule).count("fatal")) for s in CrewSeat)
    yield Page(
        plane.name,
        "Playsheet",
        *_airframe(plane),
        Group(*engines, across=True),
        Group(
            Group(Heading("Wounds"), *wounds),
            Group(Heading("Guns and rudder"), *_jams(referee, plane), _rudder()),
            across=True,
        ),
        _track(referee, "Bomb runs", "aeg-raid.runs", "runs"),
        _rules(
            "aeg",
            "declare-damage who-is-wounded fuel-tank pilot-wounds gunner-wounds which-engine "
            "engine-stops engine-stall one-engine-out three-engine-hits both-engines-out smoke "
            "second-smoke fire second-fire no-flip bomb-aimer",
        ),
    )


def balloon_sheet(referee: Referee) -> Iterator[Page]:
    aloft = balloon.tether(referee, balloon.balloon_card(referee, Pose(0, 0, 0)))
    turns = range(referee.rule("wings.balloons.haul-down").count("turns"), -1, -1)
    winch = [(left, balloon.altitude(referee, replace(aloft, winch=left))) for left in turns]
    yield Page(
        "Balloon",
        "Playsheet",
        Boxes.numbered("Damage", balloon.strength(referee)),
        Boxes.numbered("Observers", aloft.observers),
        Grid(("Winch: turns to go", "Altitude", "Flame counters", "Cards drawn"), winch),
        _rules(
            "balloons",
            "haul-down special-damage burning explosion deflation incendiary-vs-balloon "
            "observers-bail observers-hit",
        ),
    )


def train_sheet(referee: Referee) -> Iterator[Page]:
    phases = (f"Ran in phase {n + 1}" for n in range(plan_length(referee)))
    yield Page(
        "The train",
        "Playsheet",
        Boxes("It is a", [f"{load.capitalize()} train" for load in Cargo]),
        _track(referee, "Damage", "train-busting.vp-major", "damage"),
        Boxes("What befell it", ("Halted", "Troops silenced", "Blown up")),
        Grid(
            ("Turn", "Table slid back", *phases), [(1, "No"), *([n] for n in range(2, _TURNS + 1))]
        ),
        _rules(
            "train-busting",
            "movement scrolling troop-fire no-jams aim-point halt troops-silenced ammunition "
            "vp-major vp-minor vp-defender",
        ),
    )


_MODEL = Choice(lambda referee: [n for n in aircraft_names(referee) if n != AEG], label="Type")

FORMS = (
    Form(
        Kind.PLAYSHEET,
        "plane",
        "A Wings of War plane",
        lambda referee, model: _plane(referee, aircraft(referee, model)),
        chapter="wings/basics-special.ipynb",
        controls={"model": _MODEL},
    ),
    Form(Kind.PLAYSHEET, "aeg", "The AEG's playsheet", _aeg, chapter="wings/aeg.ipynb"),
    Form(
        Kind.PLAYSHEET,
        "balloon",
        "A balloon's playsheet",
        balloon_sheet,
        chapter="wings/balloons.ipynb",
    ),
    Form(
        Kind.PLAYSHEET,
        "train",
        "The train's playsheet",
        train_sheet,
        chapter="wings/train-busting.ipynb",
    ),
)
