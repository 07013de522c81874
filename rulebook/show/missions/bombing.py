"""Bomb runs, a scout with bombs aboard, and the château."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import Odds, Point, Pose, Referee, wings
from airsim.frozen import replace
from airsim.wings import Side
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.mechanisms.bombing.bombs import Rack
from airsim.wings.mechanisms.bombing.chateau import GERMANS, Bomb
from airsim.wings.mechanisms.jobs.readiness import makes_pass
from airsim.wings.missions.planning import LadenTurn
from airsim.wings.scoring import Score
from airsim.wings.setup import pieces
from airsim.wings.setup.pieces import Piece, PieceKind
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Position
from rulebook.kit.views.charts import Bars
from rulebook.kit.views.scene import as_pose
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.cards import CardButtons
from rulebook.pictures.wings.flights import plan_map
from rulebook.pictures.wings.missions.bombing import bomb_run_map, chateau_view
from rulebook.pictures.wings.pieces import colour_of

RUN_CARDS = {
    Card.STRAIGHT: "Straight",
    Card.LEFT: "Turn",
    Card.SLIP_RIGHT: "Sideslip",
    Card.STALL: "Stall",
}
SCOUT_RUN_CONTROLS: dict[str, Control] = {
    "plane": Position(24, 5, heading_was="heading"),
    "card": Choice(RUN_CARDS, label="Its card"),
    "guns": Switch(label="Firing or unjamming"),
    "smoking": Switch(label="Burning or smoking"),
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


def run_controls(start: Pose, troubles: Iterable[str]) -> dict[str, Control]:
    """A bomber's `plane`, `card` and `trouble`."""
    return {
        "plane": Position(start.x, start.y, start.heading, heading_was="heading"),
        "card": Choice(RUN_CARDS, label="Its card"),
        "trouble": Choice(list(troubles), label="Meanwhile"),
    }


def approach(
    referee: Referee, model: str, at: Point | Pose, card: str, target: str = "Target"
) -> Approach:
    """A `plane` of that type, the `card` that it is about to fly, and a `target`."""
    deck = wings.aircraft(referee.aside(), model).deck
    flown = wings.manoeuvre(referee, deck, Card.from_name(card))
    plane = wings.plane(referee, Side.ATTACKER, as_pose(at), model=model)
    building = pieces.card(referee, PieceKind.OBJECTIVE, target, _TARGET)
    return Approach(replace(plane, name=model), flown, building)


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
        ruling = f"Yes: the bomb falls on the {run.target.name.lower()}."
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


def chateau_bombs(
    referee: Referee, dropped: Sequence[Bomb], score: Score, scores: Odds[Score]
) -> Result:
    """What each bomb did, beside the odds of each side's VP."""
    german, british = scores.map(lambda s: s.attacker), scores.map(lambda s: s.defender)
    stories = [(bomb.face, bomb.story, bomb.award) for bomb in dropped]
    return Result(
        chateau_view(referee, dropped),
        Bars("The Germans' lead, in VP", scores.map(_lead), _lead(score), colour_of(GERMANS)),
        Rows("What happened", ("D10", "At the château", "VP"), stories),
        ruling=f"{score}.",
        facts={"german_vp": score.attacker, "british_vp": score.defender},
        odds={"german_vp": german, "british_vp": british},
    )


def _lead(score: Score) -> int:
    return score.attacker - score.defender
