"""A tracker for the train on a real table."""

from collections.abc import Iterator, Sequence

from airsim import Referee, words
from airsim.game.events import Event
from airsim.geometry import tidy
from airsim.wings.basics.damage import DamageCard, Special
from airsim.wings.game.events import HIT, PHASE, TURN
from airsim.wings.game.real_table import TableGame
from airsim.wings.mechanisms.train.game import booklet_score
from airsim.wings.mechanisms.train.steps import OnTheLine, line_in
from airsim.wings.mechanisms.train.train import Cargo, TrainPart, may_leave_free
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Edge
from rulebook.kit.result import Note, Result
from rulebook.kit.taps import Buttons
from rulebook.tools.wings.event_log import Events, clock, clock_buttons, event_button
from rulebook.tools.wings.format_1 import train_events

TRAIN_EVENTS = Events(upgrade=train_events)

_POINTS = range(1, 7)
SYMBOLS = {
    TrainPart.LOCOMOTIVE: (Special.ENGINE, Special.EXPLOSION),
    TrainPart.WAGONS: (Special.FIRE, Special.CREW, Special.EXPLOSION),
}


def tracked_train(
    referee: Referee, scenario: Scenario, load: Cargo, events: Sequence[str]
) -> Result:
    return train_result(referee, scenario.at_table(referee, load=load), events, is_scored=True)


def train_result(
    referee: Referee, start: TableGame, events: Sequence[str], *, is_scored: bool
) -> Result:
    """What to do after the last event, whose rulings are the why. The booklet's `is_scored`."""
    before = start.aside().after(*events[:-1]).sky
    game = TableGame(start.umpire, before).after(*events[-1:])
    line = line_in(game.sky)
    train = line.train
    state = f"The train has {train.damage} damage, and is {train.state}."
    if is_scored:
        may_leave_free(referee, (score := booklet_score(referee, game.sky)).attacker)
        state += f" If it ended now: {score}, for the train alone."
    order = (
        order_after(game.sky.events[-1], line_in(before), line) if events else "Plan your cards."
    )
    return Result(
        clock_buttons(game),
        *_hit_buttons(game),
        Note(state),
        ruling=f"{clock(game)}. {order}",
        facts={"turn": game.sky.turn, "phase": game.sky.phase, "damage": train.damage}
        | {"state": train.state, "travelled": line.travelled}
        | {"offset": _gain(line_in(start.sky), line)},
    )


def order_after(event: Event, before: OnTheLine, after: OnTheLine) -> str:
    """What the players must now do."""
    ran = after.travelled - before.travelled
    if event == PHASE:
        order = f"Move the train {_cm(ran)}." if ran else "The train stays put."
        return order + " Its troops may fire." * after.train.can_fire
    if event != TURN:
        return f"{after.train.damage} damage: it is {after.train.state}."
    if slide := tidy(ran - _gain(before, after)):
        return f"Slide everything back {_cm(slide)}, then plan. Any peg pushed off has fled."
    return "Nothing slides: plan your cards."


def _gain(before: OnTheLine, after: OnTheLine) -> float:
    """How much further on it stands, whichever way it is bound."""
    eastward = after.train.piece.peg.x - before.train.piece.peg.x
    return tidy(eastward if after.astern is Edge.WEST else -eastward)


def _hit_buttons(game: TableGame) -> Iterator[Buttons]:
    train = line_in(game.sky).train
    barred = "There is nothing left to shoot at." if train.has_exploded else ""
    for part, symbols in SYMBOLS.items():
        cards = (*map(DamageCard, _POINTS), *(DamageCard(0, symbol) for symbol in symbols))
        hits = {card: Event(HIT, train.piece.name, str(card), (part.value,)) for card in cards}
        yield Buttons(
            f"A hit on the {part}: its points, then any symbol",
            *(
                event_button(game, str(card.special or card.points).capitalize(), hit, barred)
                for card, hit in hits.items()
            ),
        )


def _cm(length: float) -> str:
    return words.amount(round(length, 2), "cm")
