"""Every mistake in a club's scenario, from a misspelt key to a game that cannot be played."""

from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import NamedTuple

from airsim import catalogue, words
from airsim.edition import Edition
from airsim.errors import BadInput, Illegal
from airsim.figures import Value
from airsim.formats import limits
from airsim.formats.fields import Mistake, Reader
from airsim.formats.yaml_text import Outline
from airsim.game.match import Match
from airsim.referee import Referee
from airsim.wings.scenarios import forces, reading
from airsim.wings.scenarios.entry_checks import (
    MOST_PLANES,
)
from airsim.wings.scenarios.entry_checks.checker import side_key
from airsim.wings.scenarios.entry_checks.ground import GroundChecks
from airsim.wings.scenarios.entry_checks.heading import HeadingChecks
from airsim.wings.scenarios.entry_checks.points import PointChecks
from airsim.wings.scenarios.entry_checks.sides import SideChecks
from airsim.wings.scenarios.mixing import rules_for
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import FORMAT, ObjectiveEntry, ObjectiveKind, PassCard
from airsim.wings.setup.formation import Flyer, Role
from airsim.wings.setup.set_up import SetUp
from airsim.wings.setup.table import Side

__all__ = ["MOST_BYTES", "Checked", "Mistake", "checked", "checked_outline", "mistakes", "on_trial"]

MOST_BYTES = 50_000
_TRIALS = 3


class Checked(NamedTuple):
    """The scenario, or else its mistakes."""

    scenario: Scenario | None
    mistakes: tuple[Mistake, ...]


def mistakes(text: str, edition: Edition | None = None) -> list[Mistake]:
    """In the order of their lines. With none, `loader.from_text` gives a scenario that plays."""
    return list(checked(text, edition, is_tried=True).mistakes)


@lru_cache(maxsize=32)
def checked(text: str, edition: Edition | None, *, is_tried: bool) -> Checked:
    """A scenario that `is_tried` is also set up, to find what cannot be."""
    try:
        limits.check_size(text, MOST_BYTES, "scenario")
        data = reading.outline_of(text := limits.storable(text))
    except BadInput as error:
        return Checked(None, (Mistake.from_error(error),))
    return checked_outline(data, text, edition, _TRIALS if is_tried else 0)


def checked_outline(data: Outline, source: str, edition: Edition | None, trials: int) -> Checked:
    """It is set up with each of `trials` seeds. With several, a game of it is started too."""
    reader, referee = reading.reader_of(data), Referee(edition)
    if not (data and (file := reading.read(reader))):
        message = "This is not a scenario: it needs “title:” and “sides:”."
        return Checked(None, (Mistake(1, (), message),))
    if file.format > FORMAT:
        reader.mistakes.clear()
        reader.note("It is for a newer Rulebook. Update yours to open it.", "format")
        return Checked(None, tuple(reader.mistakes))
    file = reading.as_clubs(referee, file)
    for checks in (HeadingChecks, SideChecks, GroundChecks, PointChecks):
        checks(reader, referee, file).run()
    if not reader.mistakes:
        scenario = Scenario(words.slug(file.title), file, rules_for(file), source)
        if trials:
            with on_trial(scenario):
                _try_out(reader, referee, scenario, trials)
    found = tuple(sorted(reader.mistakes, key=lambda mistake: mistake.line))
    return Checked(None if found else scenario, found)


@contextmanager
def on_trial(scenario: Scenario) -> Iterator[None]:
    """A draft's rules can be cited meanwhile, but do not replace those of a scenario in use."""
    before = dict(catalogue.ADOPTED)
    catalogue.ADOPTED.update({rule.id: rule for rule in scenario.club_rules})
    try:
        yield
    finally:
        for rule in scenario.club_rules:
            catalogue.ADOPTED.pop(rule.id, None)
        catalogue.ADOPTED.update(before)


def _try_out(reader: Reader, referee: Referee, scenario: Scenario, trials: int) -> None:
    for chosen in _choices(referee, scenario):
        if reader.mistakes:
            return
        with reader.at("options" if chosen else "sides"):
            if _has_forces(reader, referee.aside(), scenario, chosen):
                for seed in range(1 if chosen else trials):
                    _set_up(reader, Referee(referee.edition, seed=seed), scenario, chosen)
    if trials > 1 and not reader.mistakes:
        with reader.at("ground"):
            Match(scenario.game, edition=referee.edition).start()


def _choices(referee: Referee, scenario: Scenario) -> Iterator[dict[str, Value]]:
    """The usual game, and then each of the file's own options changed in turn."""
    yield {}
    for option in scenario.options(referee):
        if option.name in scenario.file.options:
            values = option.values
            ends = (values[0], values[-1]) if option.kind.holds is int else values
            yield from ({option.name: value} for value in ends if value != option.default)


def _has_forces(
    reader: Reader, referee: Referee, scenario: Scenario, chosen: dict[str, Value]
) -> bool:
    values = scenario.rules.settle(scenario.values(referee, chosen))
    for side in Side:
        entries = filter(values.allow, scenario.file.sides[side].planes)
        if not 1 <= (count := sum(forces.count_of(values, e) for e in entries)) <= MOST_PLANES:
            message = f"A side flies 1 to {MOST_PLANES} planes, and this one would have {count}."
            reader.note(message, "sides", side_key(scenario.file, side), "planes")
            return False
    try:
        scenario.forces(referee, **chosen)
    except Illegal:
        if not chosen:
            raise
        return False  # One of the file's own `limits` rules this choice out.
    return True


def _set_up(reader: Reader, referee: Referee, scenario: Scenario, chosen: dict[str, Value]) -> None:
    file = scenario.file
    with reader.at("ground" if file.ground else "table"):
        laid = scenario.set_up(referee, **chosen)
        _check_on_table(reader, scenario, laid)
        for n, one in enumerate(() if chosen else file.objectives):
            flyers = [flyer for flyer in laid.flyers if flyer.side is one.side]
            if fault := _why_nobody_can(referee, scenario, one, flyers):
                reader.note(
                    fault, *(("objectives", n) if n < file.written_objectives else ("score",))
                )


def _why_nobody_can(
    referee: Referee, scenario: Scenario, one: ObjectiveEntry, flyers: list[Flyer]
) -> str:
    if one.do is ObjectiveKind.BOMB:
        flyers = [flyer for flyer in flyers if flyer.role is Role.BOMBER]
    models = [scenario.aircraft(referee.aside(), flyer.model) for flyer in flyers]
    if not models:
        return "No plane of that type carries bombs unless you say so, as in “bombs: 2”."
    if one.heights and min(one.heights) > (ceiling := max(model.ceiling for model in models)):
        return f"No plane can do it: the highest that one can fly is level {ceiling}."
    is_stall_bombing = one.do is ObjectiveKind.BOMB and one.card is PassCard.STALL
    if is_stall_bombing and all(model.is_scout for model in models):
        return "No plane can do it: a scout cannot stall with bombs aboard."
    if one.do is ObjectiveKind.STRAFE and one.heights:
        highest = referee.rule("wings.basics.ground-altitude").count("highest")
        if min(one.heights) > highest:
            return f"No plane can do it: the ground is out of range above level {highest}."
    return ""


def _check_on_table(reader: Reader, scenario: Scenario, laid: SetUp) -> None:
    table, file = laid.layout.table, scenario.file
    spots = {piece.name: piece.peg for piece in laid.layout.pieces}
    spots |= {wait.plane: wait.entry.point for wait in laid.waiting if wait.entry}
    sides = {flyer.name: flyer.side for flyer in laid.flyers}
    for name, spot in spots.items():
        if edge := table.edge_crossed(spot):
            path = (
                ("sides", side_key(file, sides[name]), "start")
                if name in sides
                else ("ground", name)
            )
            reader.note(f"{name} would be beyond the {edge} edge of the {table} table.", *path)
