"""Train Busting: a train that takes hits, fires back and is scored."""

from __future__ import annotations

from dataclasses import dataclass
from enum import StrEnum

from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.geometry import Arc, Point, Pose, Shape
from airsim.referee import Referee
from airsim.wings.basics.damage import DamageCard, Special, draw_damage
from airsim.wings.scoring import Score, Scoresheet
from airsim.wings.setup.pieces import Piece, PieceKind, objective
from airsim.wings.setup.table import Edge, Side, Table


class Cargo(StrEnum):
    """What a train carries. Only troops fire back."""

    TROOP = "troop"
    SUPPLY = "supply"


class TrainPart(StrEnum):
    """Where a shot at the train is aimed."""

    LOCOMOTIVE = "locomotive"
    WAGONS = "wagons"

    @classmethod
    def from_name(cls, name: str) -> TrainPart:
        return cls(find("part", name, cls))


@dataclass(frozen=True)
class Train:
    piece: Piece
    load: Cargo
    cards: tuple[DamageCard, ...] = ()
    is_halted: bool = False
    is_silenced: bool = False
    is_wrecked: bool = False
    has_exploded: bool = False

    @property
    def damage(self) -> int:
        return sum(card.points for card in self.cards)

    @property
    def is_moving(self) -> bool:
        return not (self.is_halted or self.is_wrecked or self.has_exploded)

    @property
    def can_fire(self) -> bool:
        return self.load is Cargo.TROOP and not (
            self.is_silenced or self.is_wrecked or self.has_exploded
        )

    @property
    def state(self) -> str:
        if self.has_exploded or self.is_wrecked:
            return "blown up" if self.has_exploded else "a wreck"
        troops = {Cargo.TROOP: " and silenced" if self.is_silenced else " and firing"}
        return ("halted" if self.is_halted else "moving") + troops.get(self.load, "")


def place_train(
    referee: Referee,
    table: Table,
    load: Cargo | None = None,
    bound: Edge = Edge.EAST,
    spot: Point | None = None,
) -> Train:
    """The train at the start of the game. With no load agreed, it is rolled."""
    rule = referee.rule("wings.train-busting.placement")
    if bound not in (Edge.EAST, Edge.WEST):
        raise rule.forbids("The train runs east or west, not toward a player's edge.")
    load = train_load(referee, load)
    card = objective(referee.aside() if spot else referee, table, "Train")
    rule.says("It is bound {edge}.", edge=bound)
    base = referee.rule("wings.train-busting.base")
    length, width = card.length * base.number("length"), card.width * base.number("width")
    base.says("Its base is {length:cm} by {width:cm}.", length=length, width=width)
    pose = Pose(*(spot or card.peg), Edge(bound).bearing)
    return Train(Piece(PieceKind.TRAIN, "Train", pose, length, width, model=f"{load} train"), load)


def train_load(referee: Referee, agreed: Cargo | None) -> Cargo:
    rule = referee.rule("wings.train-busting.type")
    if agreed:
        rule.says("It is a {load} train.", load=agreed)
        return Cargo(agreed)
    face, row = rule.roll_on("table", "the kind of train")
    rule.says("A {face} makes it a {load} train.", face=face, load=row.word("train"))
    return Cargo(row.word("train"))


def part_of(referee: Referee, train: Train, part: TrainPart) -> Shape:
    """The piece of the base that a shot at this part must reach."""
    whole = train.piece
    front = whole.length * referee.rule("wings.train-busting.aim-point").number("locomotive") / 100
    if part is TrainPart.LOCOMOTIVE:
        return Shape.rectangle(whole.pose.moved((whole.length - front) / 2), front, whole.width)
    return Shape.rectangle(whole.pose.moved(-front / 2), whole.length - front, whole.width)


def troop_arcs(referee: Referee, train: Train) -> tuple[Arc, ...]:
    rule = referee.rule("wings.train-busting.troop-fire")
    sides = (train.piece.pose.moved(turn=turn) for turn in (-90, 90) if train.can_fire)
    return tuple(Arc(side, rule.number("spread"), rule.length("reach")) for side in sides)


def troops_fire(referee: Referee, train: Train, plane: Piece) -> int:
    """How many cards the train can deal this plane."""
    rule = referee.rule("wings.train-busting.troop-fire")
    arcs = troop_arcs(referee, train)
    if any(arc.reaches(plane.base) for arc in arcs):
        cards = rule.count("cards")
        rule.says(
            "{plane} is in the troops' arc, and draws {cards:card} from damage deck {deck}.",
            plane=plane,
            cards=cards,
            deck=rule.word("deck"),
        )
        referee.rule("wings.train-busting.no-jams").says("A jam symbol will not stop the troops.")
        return cards
    if not arcs:
        rule.says("This {load} train cannot fire.", load=train.load)
    elif plane.base.distance_to(train.piece.peg) > rule.length("reach"):
        rule.says("{plane} is out of the troops' range.", plane=plane)
    else:
        rule.says("{plane} is in range, but outside both arcs.", plane=plane)
    return 0


def shoot_train(referee: Referee, train: Train, part: TrainPart, deck: str = "A") -> Train:
    """The train after one card, drawn from that damage deck against a part of it."""
    card = draw_damage(referee, deck, f"hit {len(train.cards) + 1}", without=train.cards)
    return hit_train(referee, train, part, card)


def hit_train(referee: Referee, train: Train, part: TrainPart, card: DamageCard) -> Train:
    """The train after that damage card strikes a part of it."""
    train = replace(train, cards=(*train.cards, card))
    referee.rule("wings.train-busting.aim-point").says(
        "“{card}” on the {part} brings the total to {total:damage}.",
        card=card,
        part=part,
        total=train.damage,
    )
    ammunition = referee.rule("wings.train-busting.ammunition")
    match card.special, part, train.load:
        case (Special.EXPLOSION, _, _) | (Special.FIRE, TrainPart.WAGONS, Cargo.SUPPLY):
            ammunition.says("The train blows up.")
            return replace(train, has_exploded=True)
        case Special.ENGINE, TrainPart.LOCOMOTIVE, _:
            referee.rule("wings.train-busting.halt").says("The engine is hit, and the train halts.")
            train = replace(train, is_halted=True)
        case Special.CREW, TrainPart.WAGONS, Cargo.TROOP:
            referee.rule("wings.train-busting.troops-silenced").says("The troops stop firing.")
            train = replace(train, is_silenced=True)
        case _ if card.is_jam:
            referee.rule("wings.train-busting.no-jams").says("The plane's guns jam, as usual.")
        case Special(), _, _:
            ammunition.says("The {special} symbol does nothing there.", special=card.special)
    if not train.is_wrecked and train.damage >= ammunition.count("wrecked"):
        ammunition.says("The train is a wreck, and neither moves nor fires.")
        return replace(train, is_wrecked=True)
    return train


def train_score(
    referee: Referee, damage: int, *, halted: bool = False, exploded: bool = False
) -> Score:
    """The VP for the train alone."""
    if damage < 0:
        raise BadInput(f"The train's damage cannot be {damage}: use 0 or more.")
    sheet = Scoresheet(referee)
    major = referee.rule("wings.train-busting.vp-major")
    minor = referee.rule("wings.train-busting.vp-minor")
    outcome = f"the train {'is halted with' if halted else 'takes'} {damage} damage"
    if exploded:
        sheet.award("wings.train-busting.vp-major", Side.ATTACKER, "the train explodes")
    elif damage >= major.count("damage") or (halted and damage >= major.count("halted_damage")):
        sheet.award("wings.train-busting.vp-major", Side.ATTACKER, outcome)
    elif halted or damage >= minor.count("damage"):
        sheet.award("wings.train-busting.vp-minor", Side.ATTACKER, outcome)
    else:
        sheet.award("wings.train-busting.vp-defender", Side.DEFENDER, f"{outcome} and steams on")
    return sheet.score


def may_leave_free(referee: Referee, train_vp: int) -> bool:
    rule = referee.rule("wings.train-busting.free-exit")
    is_free = train_vp >= rule.count("vp")
    rule.says(
        "The attackers may now leave free."
        if is_free
        else "Until the train is busted, an attacker who leaves has fled."
    )
    return is_free
