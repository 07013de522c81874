"""Train Busting: the train's run, and the table that scrolls to keep up with it."""

from __future__ import annotations

from dataclasses import dataclass

from airsim import words
from airsim.frozen import replace
from airsim.geometry import tidy
from airsim.referee import Referee
from airsim.wings.basics.planning import plan_length
from airsim.wings.mechanisms.train.train import Train
from airsim.wings.setup.pieces import Layout, Piece, PieceKind


@dataclass(frozen=True)
class TrainRun:
    """The train among the other pieces, after some phases."""

    train: Train
    others: Layout
    phase: int = 0
    travelled: float = 0
    travelled_this_turn: float = 0
    scrolled: float = 0
    pushed_off: tuple[Piece, ...] = ()

    @property
    def offset(self) -> float:
        """How far the train is from where it started on the table."""
        return tidy(self.travelled - self.scrolled)

    @property
    def layout(self) -> Layout:
        return self.others.adding(self.train.piece)

    def __str__(self) -> str:
        run, way = words.amount(self.travelled, "cm"), "past" if self.offset > 0 else "behind"
        place = f"{words.amount(abs(self.offset), 'cm')} {way}" if self.offset else "on"
        lost = f" Pushed off: {words.listed(self.pushed_off)}." if self.pushed_off else ""
        return f"The train has run {run}, and is {place} its starting mark.{lost}"


def start_run(referee: Referee, train: Train, others: Layout) -> TrainRun:
    for plane in others.all(PieceKind.PLANE):
        if edge := others.table.edge_crossed(plane.peg):
            raise referee.rule("wings.victory.fled").forbids(
                "That would put {plane} beyond the {edge} edge.", plane=plane, edge=edge
            )
    return TrainRun(train, others)


def run_phase(referee: Referee, run: TrainRun) -> TrainRun:
    """The next phase: the table scrolls if a new turn is being planned, then the train moves."""
    if run.phase and run.phase % plan_length(referee) == 0:
        run = scroll(referee, run)
    return advance(referee, run)


def advance(referee: Referee, run: TrainRun) -> TrainRun:
    run = replace(run, phase=run.phase + 1)
    if not run.train.is_moving:
        referee.rule("wings.train-busting.halt").says(
            "Phase {n}: the train stays put.", n=run.phase
        )
        return run
    rule = referee.rule("wings.train-busting.movement")
    step = rule.count("cards") * _card_length(referee)
    rule.says(
        "Phase {n}: the train runs {cards:card length}.", n=run.phase, cards=rule.count("cards")
    )
    referee.rule("wings.basics.card").says("That is {step:cm}.", step=step)
    piece = run.train.piece
    return replace(
        run,
        train=replace(run.train, piece=piece.at(piece.pose.moved(step))),
        travelled=tidy(run.travelled + step),
        travelled_this_turn=tidy(run.travelled_this_turn + step),
    )


def scroll(referee: Referee, run: TrainRun) -> TrainRun:
    """Slide everything back toward where the train came from."""
    rule = referee.rule("wings.train-busting.scrolling")
    distance = _slide(referee, run.travelled_this_turn)
    if not distance:
        rule.says("A new turn: the train did not move, so nothing slides.")
        return run
    rule.says("A new turn: everything slides back {distance:cm}.", distance=distance)
    astern, table = run.train.piece.pose.heading + 180, run.others.table
    pieces = [
        piece
        if piece.kind is PieceKind.CLOUD and rule.is_on("as_printed")
        else piece.shifted(astern, distance)
        for piece in run.others.pieces
    ]
    lost = [p for p in pieces if p.kind is PieceKind.PLANE and table.edge_crossed(p.peg)]
    for plane in lost:
        rule.says("{plane} is pushed off the table, and has fled.", plane=plane)
    train = run.train.piece.shifted(astern, distance)
    if table.edge_crossed(train.peg):
        rule.says("The train itself has been dragged off the table.")
    return replace(
        run,
        train=replace(run.train, piece=train),
        others=Layout(table, tuple(piece for piece in pieces if piece not in lost)),
        travelled_this_turn=0,
        scrolled=tidy(run.scrolled + distance),
        pushed_off=(*run.pushed_off, *lost),
    )


def next_slide(referee: Referee, run: TrainRun) -> float:
    """How far the table will next scroll, if nothing stops the train first."""
    phases = plan_length(referee)
    to_come = -run.phase % phases if run.phase else phases
    step = referee.rule("wings.train-busting.movement").count("cards") * _card_length(referee)
    return _slide(referee, run.travelled_this_turn + to_come * step * run.train.is_moving)


def stragglers(referee: Referee, run: TrainRun) -> list[Piece]:
    """The planes that the next scroll will push off, unless they fly clear."""
    astern, distance = run.train.piece.pose.heading + 180, next_slide(referee, run)
    planes = run.others.all(PieceKind.PLANE)
    at_risk = [p for p in planes if run.others.table.edge_crossed(p.shifted(astern, distance).peg)]
    if at_risk:
        referee.rule("wings.train-busting.scrolling").says(
            "The next slide will push {planes} off.", planes=at_risk
        )
    return at_risk


def turn_and_phase(referee: Referee, run: TrainRun) -> tuple[int, int]:
    """Where the last phase flown falls, both counted from 1. Before any, phase 0 of turn 1."""
    if not run.phase:
        return 1, 0
    turn, phase = divmod(run.phase - 1, plan_length(referee))
    referee.rule("wings.basics.turn").says(
        "That was phase {phase} of turn {turn}.", phase=phase + 1, turn=turn + 1
    )
    return turn + 1, phase + 1


def _slide(referee: Referee, travelled: float) -> float:
    rule = referee.rule("wings.train-busting.scrolling")
    return rule.count("cards") * _card_length(referee) if rule.is_on("as_printed") else travelled


def _card_length(referee: Referee) -> float:
    return referee.rule("wings.basics.card").length("length")
