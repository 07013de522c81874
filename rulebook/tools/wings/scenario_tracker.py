"""One tracker for all that can be hit in a scenario: its planes, its balloons and its train."""

from collections.abc import Sequence

from airsim import Referee
from airsim.errors import find
from airsim.figures import Value
from airsim.wings.game.real_table import TableGame
from airsim.wings.mechanisms.aeg.parts import sheet_of
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.mechanisms.train.steps import OnTheLine
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.actions import Held
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result
from rulebook.kit.taps import Moves
from rulebook.pictures.wings.missions.balloons import side_view
from rulebook.tools.wings import aeg_tracker, balloon_tracker, flight_tracker, train_tracker
from rulebook.tools.wings.event_log import Events
from rulebook.tools.wings.setups import idle_options, option_controls

_CARD = ("deck", "aimed", "incendiary")


def tracker_controls(scenario: Scenario) -> dict[str, Control]:
    options = option_controls(scenario, lambda option: option.scored)
    return options | {
        "piece": Held(cleared_by=tuple(options)),
        "deck": Choice(["A", "B", "C", "D"], label="Hit from damage deck"),
        "aimed": Switch(label="His shot is aimed"),
        "incendiary": Switch(label="Incendiary bullets"),
        "events": Moves(most=Events.most),
    }


def tracker_result(
    referee: Referee,
    scenario: Scenario,
    /,
    *,
    piece: str,
    deck: str,
    aimed: bool,
    incendiary: bool,
    events: Sequence[str],
    **options: Value,
) -> Result:
    """The sheet of one `piece`. They all share a clock and an undo."""
    start = scenario.at_table(referee, **options)
    planes = {plane.name: f"{plane.name}, {plane.model}" for plane in start.sky.planes}
    balloons = {balloon.name: balloon.name for balloon in start.sky.all(Balloon)}
    trains = {line.train.piece.name: "The train" for line in start.sky.all(OnTheLine)}
    pieces = planes | balloons | trains
    piece = find("piece", piece or next(iter(pieces)), pieces)
    unused: Sequence[str] = _CARD
    if piece in trains:
        result = train_tracker.train_result(referee, start, events, is_scored=False)
    elif piece in balloons:
        unused = () if deck in ("A", "B") else _CARD[1:]
        how = {"is_aimed": aimed and not unused, "is_incendiary": incendiary and not unused}
        result = _balloon_result(referee, start.after(*events), piece, deck, **how)
    elif sheet_of(start.sky.plane(piece)):
        result = aeg_tracker.sheet_result(referee, start.after(*events), piece)
    else:
        result = flight_tracker.plane_result(start, events, piece, deck, is_aimed=aimed)
        unused = _CARD[2:]
    result.hide |= {*unused, *idle_options(referee, scenario, start.umpire.options.values)}
    result.controls["piece"] = Choice(pieces, label="Whose sheet")
    return result


def _balloon_result(referee: Referee, game: TableGame, name: str, deck: str, **how: bool) -> Result:
    balloon = balloon_tracker.balloon_of(game, name)
    return Result(
        side_view(referee, balloon),
        *balloon_tracker.tracker_buttons(referee, game, deck, name, **how),
        ruling=balloon_tracker.next_step(referee, game, name),
        facts={"turn": game.sky.turn, "damage": balloon.points, "flames": balloon.flames},
    )
