"""A scenario's scorer, for a game on a real table."""

from collections.abc import Iterator, Sequence
from functools import partial

from airsim import Referee
from airsim.figures import Value
from airsim.game.events import Event
from airsim.wings.game.events import ADJUST, EXITS
from airsim.wings.game.real_table import TableGame
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scoring import Score
from airsim.wings.setup.table import Side
from rulebook.kit.controls import Control
from rulebook.kit.result import Note, Result
from rulebook.kit.rolling import USUAL_SEED
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.wings.scores import scoresheet
from rulebook.tools.wings.event_log import Events, event_button
from rulebook.tools.wings.format_1 import scorer_events
from rulebook.tools.wings.setups import idle_options, option_controls

_EXITS = ("Destroyed", "Own edge", "Other edge")
_SMOKE = "0 smoke"
_BEGIN = "Tap things as they happen."
_SAMPLE_DICE = "These dice are only a sample. When the game is over, roll again or use real dice."


def scorer_controls(scenario: Scenario) -> dict[str, Control]:
    events = Events(upgrade=partial(scorer_events, scenario), rolls_afresh=True)
    return option_controls(scenario, lambda option: option.scored) | {"events": events}


def scorer_result(
    referee: Referee, scenario: Scenario, /, *, events: Sequence[str] = (), **options: Value
) -> Result:
    start = scenario.at_table(referee, **options)
    game = TableGame(start.umpire, start.aside().after(*events).sky)
    score, throws = game.score(), referee.dice.throws
    is_sample = referee.dice.seed == USUAL_SEED and not all(throw.is_typed for throw in throws)
    standing = "" if game.ending() else "If the game ends here: "
    return Result(
        *_buttons(game, score),
        scoresheet(score),
        Note(_SAMPLE_DICE) if is_sample else None,
        ruling=f"{standing}{score.verdict}" if events else f"{_BEGIN} So far: {score}.",
        facts={"attacker_vp": score.attacker, "defender_vp": score.defender},
        hide=idle_options(referee, scenario, game.umpire.options.values),
    )


def _buttons(game: TableGame, score: Score) -> Iterator[Buttons]:
    """The same rows all game long, so that none moves under a thumb."""
    rows: dict[str, list[Button]] = {}
    for heading, label, event in game.offers():
        barred = ""
        if event.what == _SMOKE:
            # A scorer keeps no turns, so smoke would never clear, and would bar a later bomb.
            heading = "Leaving with smoke or fire? Tap the plane, then its edge"
            barred = f"{event.who} is marked already." * (event in game.sky.events)
        rows.setdefault(heading, []).append(event_button(game, label, event, barred))
    yield from (Buttons(heading, *buttons) for heading, buttons in rows.items())
    for plane in game.sky.planes:
        ways = zip(_EXITS, EXITS, strict=True)
        kind = ", ".join(map(str, filter(None, (plane.model, plane.role))))
        yield Buttons(
            f"How did {plane} ({kind}) go?",
            *(event_button(game, label, Event(verb, plane.name)) for label, verb in ways),
        )
    for side in Side:
        yield Buttons(
            f"Adjust by hand: the {score.name_of(side)}",
            Button("+1 VP", str(Event(ADJUST, side, "+1"))),
            Button("−1 VP", str(Event(ADJUST, side, "-1"))),
        )
