"""What a draft starts as: a bare dogfight, or another scenario in plain numbers."""

from collections import Counter
from collections.abc import Iterator
from typing import TypeVar

from airsim import Referee, words
from airsim.frozen import replace
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios import forces
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import (
    BookletMechanism,
    ExitEntry,
    NoteEntry,
    PlaneEntry,
    ScenarioFile,
    ScoreEntry,
    SideEntry,
    StartEntry,
    TableEntry,
    group_name,
)
from airsim.wings.scenarios.values import Values, figure_in
from airsim.wings.setup.formation import Flight, Role
from airsim.wings.setup.table import Side

E = TypeVar("E", ScoreEntry, ExitEntry, StartEntry)

# The booklet's other mechanisms only choose among forces, which settling has done.
_POINTS_TABLES = (BookletMechanism.CHATEAU_TABLE, BookletMechanism.TRAIN_TABLE)

_NAMES = {Power.ALLIED: "Allies", Power.GERMAN: "Germans"}


def blank(referee: Referee) -> ScenarioFile:
    values, table = Values(referee, {}), TableEntry()
    return ScenarioFile(
        "Our scenario",
        table=TableEntry(_centimetres(values, table.width), _centimetres(values, table.depth)),
        sides={
            side: SideEntry(
                (PlaneEntry(str(forces.scout_option(referee, power).default)),), name=name
            )
            for side, (power, name) in zip(Side, _NAMES.items(), strict=True)
        },
    )


def settled(referee: Referee, scenario: Scenario) -> ScenarioFile:
    """The game that its usual options give, under the reader's edition, with no figure's id."""
    file, values = scenario.file, scenario.rules.settle(scenario.values(referee, {}))
    ground = {
        name: replace(entry, when=(), unless=(), forward_when=())
        for name, entry in file.ground.items()
        if values.allow(entry)
    }
    objectives = (
        replace(
            one,
            target=tuple(dict.fromkeys(n if n in ground else group_name(n) for n in one.target)),
            rule="",
        )
        for one in file.objectives
    )
    score = (replace(e, when=(), unless=(), rule="") for e in file.score if values.allow(e))
    exits = dict.fromkeys(_plain(values, replace(entry, rule="")) for entry in file.exits)
    return ScenarioFile(
        file.title if scenario.is_clubs else f"Our {file.title}",
        pitch=file.pitch,
        warning=file.warning,
        table=TableEntry(*(_centimetres(values, size) for size in vars(file.table).values())),
        always_cloudy=file.always_cloudy,
        play_with=file.play_with,
        aircraft=file.aircraft,
        sides={f.side: _side(values, file, f) for f in forces.forces_of(values, file)},
        ground=ground,
        objectives=tuple(objectives),
        score=tuple(_plain(values, entry) for entry in score),
        exits=tuple(exits),
        turns=file.turns,
        ends=file.ends,
        rules=file.rules,
        notes=tuple(NoteEntry(n.text) for n in file.notes if values.allow(n) and not n.rule),
        mechanisms=tuple(one for one in file.mechanisms if one in _POINTS_TABLES),
    )


def _side(values: Values, file: ScenarioFile, flight: Flight) -> SideEntry:
    side = file.sides[flight.side]
    alike = Counter(_planes(values, file, flight))
    return SideEntry(
        tuple(replace(entry, count=(str(count),)) for entry, count in alike.items()),
        _plain(values, side.start),
        side.briefing,
        name=side.name or _NAMES[values.power_of(flight.side)],
    )


def _planes(values: Values, file: ScenarioFile, flight: Flight) -> Iterator[PlaneEntry]:
    entries = forces.entries_of(values, file, flight.side)
    for entry, model, role in zip(entries, flight.models, flight.roles, strict=True):
        runs = values.count(*entry.bombs) if role is Role.BOMBER else 0
        yield PlaneEntry(
            model,
            bombs=(str(runs),) if runs else (),
            carries=None if runs else role,
            ace=entry.ace,
            skills=entry.skills,
            novice=entry.novice or flight.are_novices,
            start=entry.start and _plain(values, entry.start),
        )


def _plain(values: Values, entry: E) -> E:
    texts = {key: text for key, text in vars(entry).items() if isinstance(text, str)}
    return replace(entry, **{k: values.word(text) for k, text in texts.items() if figure_in(text)})  # type: ignore[arg-type]


def _centimetres(values: Values, length: str) -> str:
    return words.number(values.length(length))
