"""Bomb runs, a scout with bombs aboard, and the château."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import Odds, Point, Pose, Referee, wings
from airsim.frozen import replace
from airsim.wings import Side
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.mechanisms.bombing.bombs import Rack
from airsim.wings.mechanisms.bombing.chateau import BRITISH, GERMANS, Bomb
from airsim.wings.mechanisms.jobs.readiness import makes_pass
from airsim.wings.missions.planning import LadenTurn
from airsim.wings.scoring import Score
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece, PieceKind
from rulebook.kit.controls import Choice, Control, Number, Switch
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Spot
from rulebook.kit.views.charts import Bars
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.cards import CardButtons
from rulebook.pictures.wings.missions.bombing import bomb_run_map
from rulebook.pictures.wings.paths import plan_map
from rulebook.pictures.wings.pieces import colour_of

RUN_CARDS = {
    Card.STRAIGHT: "Straight",
    Card.LEFT: "Turn",
    Card.SLIP_RIGHT: "Sideslip",
    Card.STALL: "Stall",
}
SCOUT_RUN_CONTROLS: dict[str, Control] = {
    "plane": Spot(24, 5),
    "card": Choice(RUN_CARDS, label="Its card"),
    "guns": Switch(label="Firing or unjamming"),
    "smoking": Switch(label="Burning or smoking"),
    "heading": Number(-90, 90, default=0, step=15, unit="degree", more=True),
}
_TARGET = Pose(22, 18, 90)


@dataclass(frozen=True)
class Approach:
    """A plane near the target, with the card that it is about to fly."""

    plane: Piece
    card: Manoeuvre
    target: Piece

    def map(self, *, is_hit: bool = False, is_smoking: bool = False) -> TableMap:
        return bomb_run_map(
            self.plane, self.card, self.target, is_hit=is_hit, is_smoking=is_smoking
        )


def run_controls(plane: Spot, troubles: Iterable[str], heading: int = 0) -> dict[str, Control]:
    """A bomber's `plane`, `card`, `trouble` and `heading`."""
    return {
        "plane": plane,
        "card": Choice(RUN_CARDS, label="Its card"),
        "trouble": Choice(list(troubles), label="Meanwhile"),
        "heading": Number(-90, 90, default=heading, step=15, unit="degree"),
    }


def approach(referee: Referee, model: str, at: Point, card: str, heading: float = 0) -> Approach:
    """A `plane` of that type, the `card` that it is about to fly, and a `target`."""
    deck = wings.aircraft(referee.aside(), model).deck
    flown = wings.manoeuvre(referee, deck, Card.from_name(card))
    plane = wings.plane(referee, Side.ATTACKER, Pose(*at, heading % 360), model=model)
    target = pieces.card(referee, PieceKind.OBJECTIVE, "Target", _TARGET)
    return Approach(replace(plane, name=model), flown, target)


def bomb_run(
    referee: Referee, run: Approach, rack: Rack, is_smoking: bool, *, is_firing: bool = False
) -> Result:
    """Whether the run put a hit on the `rack`. One made in smoke or while firing needs a ruling."""
    counts = rack.hits > 0
    if not counts:
        *crew, flying = referee.why
        is_lined_up = makes_pass(referee.aside(), run.plane, run.card, run.target)
        ruling = " ".join(map(str, ["No.", *(crew if is_lined_up else [flying])]))
    elif is_smoking or is_firing:
        ruling = f"Yes, by ruling. {referee.why[0]}"
    else:
        ruling = "Yes: the bomb falls on the target."
    return Result(
        run.map(is_hit=counts, is_smoking=is_smoking),
        ruling=ruling,
        allowed=counts,
        facts={"counts": counts},
        posed=lambda: run.map(is_smoking=is_smoking),
    )


def laden_turn(referee: Referee, turn: LadenTurn) -> Result:
    """The cards as they are really flown, with buttons for the next."""
    plan = turn.plan
    hand = CardButtons(referee, plan.situation, plan.cards, plan.bars)
    return Result(
        plan_map(referee, plan.situation.deck, turn.flown),
        *hand.buttons(),
        hand.barred(),
        ruling=referee.why[-1],
        allowed=turn.flown == plan.cards,
        facts={"flown": list(turn.flown), "runs": turn.rack.runs},
    )


def chateau_run(counts: bool) -> Result:
    """Whether a run at the château counts."""
    ruling = "Yes: the bomb falls on the château." if counts else "No: the bomb stays on its rack."
    return Result(ruling=ruling, allowed=counts, facts={"counts": counts})


def chateau_bombs(dropped: Sequence[Bomb], score: Score, scores: Odds[Score]) -> Result:
    """What each bomb did, beside the odds of each side's VP."""
    german, british = scores.map(lambda s: s.attacker), scores.map(lambda s: s.defender)
    stories = [(bomb.face, bomb.story, bomb.award) for bomb in dropped]
    return Result(
        Bars("German VP", german, score.attacker, colour_of(GERMANS)),
        Bars("British VP", british, score.defender, colour_of(BRITISH)),
        Rows("What happened", ("D10", "At the château", "VP"), stories),
        ruling=f"{score}.",
        facts={"german_vp": score.attacker, "british_vp": score.defender},
        odds={"german_vp": german, "british_vp": british},
    )
