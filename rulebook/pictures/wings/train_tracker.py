"""A tracker for the train on a real table.

Its moves are a stored format: "phase", "turn", or a part and a card ("wagons 3", "wagons 0 fire").
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from airsim import BadInput, Referee, words
from airsim.wings import railway
from airsim.wings.damage import DamageCard, Special
from airsim.wings.pieces import Layout
from airsim.wings.planning import plan_length
from airsim.wings.railway import TrainRun
from airsim.wings.table import long_table
from airsim.wings.train import Load, TrainPart, hit_train, may_leave_free, place_train, train_score
from rulebook.kit.result import Note, Result
from rulebook.kit.taps import Button, Buttons

_POINTS = range(1, 7)
_SYMBOLS = {
    TrainPart.LOCOMOTIVE: (Special.ENGINE, Special.EXPLOSION),
    TrainPart.WAGONS: (Special.FIRE, Special.CREW, Special.EXPLOSION),
}
_HITS = {
    f"{part} {card}": (part, card)
    for part, symbols in _SYMBOLS.items()
    for card in (*map(DamageCard, _POINTS), *(DamageCard(0, symbol) for symbol in symbols))
}


def tracked_train(referee: Referee, load: Load, moves: Sequence[str]) -> Result:
    """What to do after the last move, whose rulings are the why."""
    quiet = referee.aside()
    table = long_table(quiet)
    run, turn = TrainRun(place_train(quiet, table, load), Layout(table)), 1
    order = "Plan your cards."
    for number, move in enumerate(moves, 1):
        run, turn, order = _after(referee if number == len(moves) else quiet, run, turn, move)
    train, left = run.train, railway.phases_left(referee, run, turn)
    phase = run.phase - (turn - 1) * plan_length(referee)
    score = train_score(referee, train.damage, halted=train.is_halted, exploded=train.has_exploded)
    may_leave_free(referee, score.attacker)
    state = f"The train has {train.damage} damage, and is {train.state}."
    return Result(
        Buttons(
            "",
            Button("Next phase", "phase", "" if left else "This turn is over.", is_main=left > 0),
            Button("New turn", "turn", is_main=not left),
        ),
        *_hit_buttons("There is nothing left to shoot at." if train.has_exploded else ""),
        Note(f"{state} If it ended now: {score}, for the train alone."),
        ruling=f"Turn {turn}{f', phase {phase}' if phase else ''}. {order}",
        facts={"turn": turn, "phase": phase, "damage": train.damage, "state": train.state}
        | {"travelled": run.travelled, "offset": run.offset},
    )


def _after(referee: Referee, run: TrainRun, turn: int, move: str) -> tuple[TrainRun, int, str]:
    """The run, the turn, and what the players must now do."""
    left = railway.phases_left(referee, run, turn)
    if move == "phase" and left:
        moved = railway.advance(referee, run)
        step = moved.travelled - run.travelled
        order = f"Move the train {_cm(step)}." if step else "The train stays put."
        return moved, turn, order + " Its troops may fire." * run.train.can_fire
    if move == "turn":
        return _new_turn(referee, run, turn, left)
    if move not in _HITS:
        raise BadInput(f"{words.quoted(move)} does not fit this train. Undo it, or start again.")
    if left == plan_length(referee):
        run = railway.advance(referee, run)  # Nobody fires before the first card.
    train = hit_train(referee, run.train, *_HITS[move])
    return replace(run, train=train), turn, f"{train.damage} damage: it is {train.state}."


def _new_turn(referee: Referee, run: TrainRun, turn: int, left: int) -> tuple[TrainRun, int, str]:
    for _ in range(left):
        run = railway.advance(referee, run)
    slid = railway.scroll(referee, run)
    slide = slid.scrolled - run.scrolled
    if not slide:
        return slid, turn + 1, "Nothing slides: plan your cards."
    return (
        slid,
        turn + 1,
        f"Slide everything back {_cm(slide)}, then plan. Any peg pushed off has fled.",
    )


def _hit_buttons(barred: str) -> Iterator[Buttons]:
    for part in TrainPart:
        buttons = (
            Button(str(card.special or card.points).capitalize(), move, barred)
            for move, (aimed_at, card) in _HITS.items()
            if aimed_at is part
        )
        yield Buttons(f"A hit on the {part}: its points, then any symbol", *buttons)


def _cm(length: float) -> str:
    return words.amount(round(length, 2), "cm")
