"""A scenario's first state: for a game on screen, or for one on a real table."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from functools import partial
from typing import TYPE_CHECKING

from airsim.figures import Value
from airsim.frozen import replace
from airsim.game.options import Option, Settings, switch
from airsim.game.umpire import UMPIRE
from airsim.game.umpire import Umpire as AnyUmpire
from airsim.geometry import Pose
from airsim.referee import Referee, per_edition
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.start import seating, weather
from airsim.wings.game.start.deployment import Deploy, TakeStations
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Game, Step, Umpire
from airsim.wings.game.units import Plane, Presence
from airsim.wings.scenarios import format_1
from airsim.wings.scenarios.schema import OWN_EDGE, Kit, ScenarioFile
from airsim.wings.scenarios.values import Values
from airsim.wings.setup import pieces
from airsim.wings.setup.clouds import Month
from airsim.wings.setup.formation import Flyer
from airsim.wings.setup.patrol import starting_altitudes
from airsim.wings.setup.pieces import Layout, PieceKind
from airsim.wings.setup.set_up import SetUp

if TYPE_CHECKING:
    from airsim.wings.scenarios.scenario import Scenario


def game_of(scenario: Scenario) -> Game:
    """Unless its file says otherwise, it enforces its own chapter and all that it borrows."""
    chapter = scenario.file.chapter
    own = () if scenario.is_clubs else (scenario.id,)
    game = scenario.rules.game(
        f"wings.{scenario.file.club_chapter or scenario.id}",
        scenario.title,
        lambda referee: _options(referee, scenario),
        partial(_set_up, scenario),
        scenario.rule_ids(chapter.enforces or (*own, *chapter.borrows)),
    )
    upgrade = partial(format_1.upgraded, scenario.file, game.saved)
    return replace(game, from_format_1=upgrade, source=scenario.source)


def with_defaults(file: ScenarioFile, options: Iterable[Option]) -> tuple[Option, ...]:
    """These options, set as the file says."""
    usual: dict[str, Value] = dict.fromkeys(file.play_with, True)
    usual |= {"turns": file.turns} if file.turns else {}
    return tuple(replace(o, default=usual[o.name]) if o.name in usual else o for o in options)


def table_game(scenario: Scenario, referee: Referee, options: Mapping[str, Value]) -> TableGame:
    settings, sky = _opening(referee, scenario, tuple(options.items()))
    return TableGame(AnyUmpire.from_referee(referee, scenario.rules, settings), sky)


@per_edition
def _opening(
    referee: Referee, scenario: Scenario, options: tuple[tuple[str, Value], ...]
) -> tuple[Settings, Sky]:
    offered = {o.name: o for o in (*_options(referee, scenario), *scenario.options(referee))}
    # Where things stand does not matter here, so the set-up rolls none of the players' dice.
    umpire: Umpire = AnyUmpire(
        referee.edition, scenario.rules, Settings(offered.values(), dict(options))
    )
    laid = scenario.laid_out(_values(scenario, umpire).adding(clouds=False))
    sky = scenario.rules.begin(umpire, _sky_from(scenario, umpire, laid), laid)
    return umpire.options, TableGame.from_sky(umpire, sky).sky


@per_edition
def _options(referee: Referee, scenario: Scenario) -> tuple[Option, ...]:
    asked_in_play = scenario.rules.set_up_options(referee)
    own = [o for o in scenario.options(referee) if not o.is_fixed and o.name not in asked_in_play]
    taken = {option.name for option in own}
    own = [o if not o.needs or o.needs[0] in taken else replace(o, needs=None) for o in own]
    clouds = switch("place_clouds", "Players place the clouds", default=True)
    own.append(replace(clouds, more=True, needs=("clouds", True) if "clouds" in taken else None))
    if scenario.rules.starting(OWN_EDGE):
        own.append(replace(switch("place_planes", "Players place their planes", True), more=True))
    if not (scenario.is_clubs or {Kit.TWO_SEATER, Kit.AEG} & {*scenario.file.kit}):
        taken.add("blind_spot")
    shared = (option for option in seating.table_options(referee) if option.name not in taken)
    return with_defaults(scenario.file, (*own, *shared))


def _values(scenario: Scenario, umpire: Umpire) -> Values:
    usual = {option.name: option.default for option in scenario.options(umpire)}
    return Values(umpire, usual | umpire.options.values, is_in_play=True)


def before_placing(scenario: Scenario, umpire: Umpire) -> SetUp:
    """A game's table, before its players have placed anything."""
    values = _values(scenario, umpire)
    return scenario.laid_out(
        values.adding(clouds=False) if _has_clouds_to_place(values) else values
    )


def _has_clouds_to_place(values: Values) -> bool:
    return values.is_on("clouds") and values.is_on("place_clouds")


def _set_up(scenario: Scenario, umpire: Umpire) -> Sky:
    values = _values(scenario, umpire)
    is_placing = _has_clouds_to_place(values)
    with umpire.about("") as rolling:
        laid = before_placing(scenario, umpire)
        sky = _deploying(
            scenario, scenario.rules.begin(umpire, _sky_from(scenario, umpire, laid), laid)
        )
        readers = _readers(sky, laid)
        rolling.readers = (UMPIRE,) if is_placing else readers or None
        if not is_placing:
            return sky
        deploy = Deploy(sky.planes, umpire.hold_back(), readers)
    objectives = tuple(p for p in laid.layout.pieces if p.kind is not PieceKind.PLANE)
    month = Month(values.count("month")) if values.count("month") else None
    sky = replace(sky, planes=()).next(deploy)
    return weather.with_clouds(umpire, sky, Layout(sky.table, objectives), month)


def _deploying(scenario: Scenario, sky: Sky) -> Sky:
    """With the players' placings ahead, in the booklet's order."""
    rules, sides = scenario.rules, scenario.rules.starting(OWN_EDGE)[::-1]
    first = [side for side in sides if scenario.file.sides[side].start.first]
    steps: list[Step] = [
        *map(TakeStations, first),
        *rules.start_questions(sky),
        *rules.ground_questions(sky),
        *(TakeStations(side) for side in sides if side not in first),
    ]
    held = (replace(plane, status=Presence.WAITING) for plane in sky.planes if plane.side in sides)
    return sky.with_planes(held).next(*steps)


def _readers(sky: Sky, laid: SetUp) -> tuple[str, ...]:
    """Who may read how a set-up was rolled: with none named, everyone."""
    match list({secret.owner for secret in laid.secrets}):
        case []:
            return ()
        case [owner] if owner:
            return sky.seats_of(owner)
    return (UMPIRE,)


def _sky_from(scenario: Scenario, umpire: Umpire, laid: SetUp) -> Sky:
    placed = {piece.name: piece for piece in laid.layout.all(PieceKind.PLANE)}
    waiting = {wait.plane: wait for wait in laid.waiting}
    names = dict.fromkeys(flyer.model for flyer in laid.flyers)
    models = {name: scenario.aircraft(umpire, name) for name in names}
    needs_levels = umpire.options.is_on("altitude") and not any(p.altitude for p in placed.values())
    levels = starting_altitudes(umpire, None, floor=False) if needs_levels else {}

    def plane(flyer: Flyer) -> Plane:
        # Where a waiting plane will come on is a secret, so its piece stands in a corner.
        piece = placed.get(flyer.name) or pieces.card(
            umpire, PieceKind.PLANE, flyer.name, Pose(0, 0), flyer.side, flyer.model
        )
        piece = replace(piece, altitude=levels.get(flyer.side, piece.altitude))
        ready = seating.manned(umpire, flyer, piece, models[flyer.model])
        if flyer.name in placed:
            return ready
        return replace(ready, status=Presence.WAITING).with_part(waiting[flyer.name])

    return replace(
        seating.empty_sky(umpire, laid.layout.table, laid.flyers),
        planes=tuple(map(plane, laid.flyers)),
        scenery=tuple(p for p in laid.seen_by(None).layout.pieces if p.kind is not PieceKind.PLANE),
    )
