"""The train: its run, its troops, its damage and its score."""

from collections.abc import Sequence

from airsim import Pose, Referee, words
from airsim.frozen import replace
from airsim.wings import Layout, Table
from airsim.wings.mechanisms.train.railway import TrainRun, turn_and_phase
from airsim.wings.mechanisms.train.train import Cargo, Train, TrainPart, place_train
from airsim.wings.scoring import Score
from airsim.wings.setup.pieces import Piece
from rulebook.kit.controls import Choice, Control, Number, RuleSwitch
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Button, Buttons, Spots
from rulebook.pictures.wings.missions.railway import run_map, troop_map
from rulebook.pictures.wings.scores import scoresheet

TRAIN_CONTROLS: dict[str, Control] = {
    "phase": Number(0, 18, limit=300, play=True, label="Phases flown"),
    "halted_after": Choice(
        {0: "Never", **{n: f"Phase {n}" for n in range(1, 13)}}, label="The train halts after"
    ),
    "as_printed": RuleSwitch(rule="wings.train-busting.scrolling", label="Slide as printed"),
    "planes": Spots("14,84;62,66", most=8),
}
_LINESIDE = Table(56, 46)


def train(referee: Referee, load: Cargo) -> Train:
    """An unharmed train in the middle of a close-up, placed with no ruling."""
    placed = place_train(referee.aside(), _LINESIDE, load)
    return replace(placed, piece=placed.piece.at(Pose(*_LINESIDE.centre, 90)))


def train_run(referee: Referee, run: TrainRun, earlier: Sequence[TrainRun] = ()) -> Result:
    """The table as it now stands. Its steps show this turn, from the runs of `earlier` phases."""
    turn, phase = turn_and_phase(referee.aside(), run)
    fled = list(map(str, run.pushed_off))
    return Result(
        run_map(referee, run, earlier[-phase:] if phase else ()),
        ruling=f"Turn {turn}, phase {phase}. {run}" if run.phase else "Ready to start.",
        facts={"travelled": run.travelled, "offset": run.offset, "fled": fled},
    )


def troop_fire(referee: Referee, troops: Train, plane: Piece, cards: int) -> Result:
    """The troops' arcs, and the cards that they deal the plane."""
    picture = troop_map(referee, Layout(_LINESIDE, (plane,)), troops)
    return Result(picture, ruling=referee.why[0], allowed=not cards, facts={"cards": cards})


def train_hits(target: Train, aimed_at: Sequence[str], score: Score) -> Result:
    """The cards so far, with buttons to draw another."""
    barred = "There is nothing left to shoot at." if target.has_exploded else ""
    cards = zip(aimed_at, target.cards, strict=True)
    return Result(
        Buttons("Draw a card against the", *(Button(p.title(), p, barred) for p in TrainPart)),
        Rows("Face up beside the train", ("Aimed at", "Card"), cards),
        ruling=f"{words.amount(target.damage, 'damage')}, {target.state}. {score}.",
        facts={"damage": target.damage, "state": target.state},
    )


def train_score(score: Score) -> Result:
    """The train's own scoresheet."""
    facts = {"attacker_vp": score.attacker, "defender_vp": score.defender}
    return Result(scoresheet(score), ruling=f"{score}.", facts=facts)
