"""A scenario's scorer, for a game on a real table.

    @demo("wings.secret-conference.scorer", kept=True, **scorer_controls(SCENARIO))
    def scorer(referee, **inputs):
        return scorer_result(referee, SCENARIO, **inputs)

Its moves are a stored format: a plane and its exit ("A1 down"), an event and any amount ("bomb",
"damage 5"), or a side and a VP by hand ("attacker +1", "defender -1").
"""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from airsim import BadInput, Referee, words
from airsim.errors import find
from airsim.wings.debrief import Debrief, Event, Scoring
from airsim.wings.scenario import Scenario
from airsim.wings.table import Side
from airsim.wings.victory import Score
from rulebook.kit.controls import Control
from rulebook.kit.result import Note, Result
from rulebook.kit.rolling import USUAL_SEED
from rulebook.kit.taps import Button, Buttons, Moves
from rulebook.pictures.wings.scores import scoresheet
from rulebook.pictures.wings.setups import option_controls

_MOST_MOVES = 200
_SAMPLE_DICE = "These dice are only a sample. When the game is over, roll again or use real dice."


def scorer_controls(scenario: Scenario) -> dict[str, Control]:
    """The options that bear on the score, with the aircraft types folded away."""
    options = (
        option
        for option in scenario.all_options
        if option.scored or option.name.endswith(("_scout", "_two_seater"))
    )
    return option_controls(options) | {"moves": Moves(most=_MOST_MOVES, rolls_afresh=True)}


def scorer_result(
    referee: Referee, scenario: Scenario, /, *, moves: Sequence[str] = (), **options: object
) -> Result:
    scoring, debrief = scenario.scoring, scenario.debrief(referee, **options)
    for move in moves:
        debrief = _after(referee, scoring, debrief, move)
    score = scoring.score(referee, debrief)
    remark = scoring.remark(referee, score) if scoring.remark else ""
    throws = referee.dice.throws
    is_sample = referee.dice.seed == USUAL_SEED and not all(throw.is_typed for throw in throws)
    return Result(
        *_buttons(referee, scoring, debrief, score),
        scoresheet(score),
        Note(_SAMPLE_DICE) if is_sample else None,
        ruling=f"{score.verdict} {remark}".strip() if moves else f"If it ended now: {score}.",
        facts={"attacker_vp": score.attacker, "defender_vp": score.defender},
        hide=[o.name for o in scenario.all_options if not debrief.choices.bears_on(o)],
    )


def _after(referee: Referee, scoring: Scoring, debrief: Debrief, move: str) -> Debrief:
    subject, _, rest = move.partition(" ")
    if subject in list(Side) and rest in ("+1", "-1"):
        return replace(debrief, adjustments=(*debrief.adjustments, (Side(subject), int(rest))))
    for event in scoring.events:
        for step in event.steps:
            if move == _move(event, step):
                if step > debrief.room_for(referee, event):
                    raise BadInput(f"“{event.label}” is entered too often for this game: undo one.")
                return debrief.after(event, step)
    for flyer in debrief.flying:
        if flyer.name == subject:
            exits = {way.word: way for way in scoring.exits(flyer)}
            return debrief.after_exit(flyer, exits[find(f"fate for {subject}", rest, exits)])
    raise BadInput(f"{words.quoted(move)} does not fit this game. Undo it, or start again.")


def _move(event: Event, step: int) -> str:
    return event.word if step == 1 else f"{event.word} {step}"


def _buttons(
    referee: Referee, scoring: Scoring, debrief: Debrief, score: Score
) -> Iterator[Buttons]:
    def button(event: Event, step: int, label: str) -> Button:
        barred = "" if step <= debrief.room_for(referee, event) else "There can be no more of that."
        return Button(label, _move(event, step), barred)

    def counted(event: Event) -> str:
        count = debrief.count(event)
        return event.label + ("" if not count else " ✓" if event.most == 1 else f": {count}")

    if single := [event for event in scoring.events if event.steps == (1,)]:
        yield Buttons("What happened", *(button(event, 1, counted(event)) for event in single))
    for event in scoring.events:
        if event not in single:
            yield Buttons(counted(event), *(button(event, n, f"+{n}") for n in event.steps))
    for flyer in debrief.flying:
        exits = (Button(way.label, f"{flyer.name} {way.word}") for way in scoring.exits(flyer))
        yield Buttons(f"How did {flyer.name} go? {flyer.described}", *exits)
    for side in Side:
        yield Buttons(
            f"Adjust by hand: the {score.name_of(side)}",
            Button("+1 VP", f"{side} +1"),
            Button("−1 VP", f"{side} -1"),
        )
