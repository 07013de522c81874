"""Rockets against a balloon, and the onions, shells and cables that guard one."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from airsim import Illegal, Odds, Point, Pose, Referee, wings
from airsim.frozen import replace
from airsim.wings import Layout, Side, Table
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.flying import ghosts
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.basics.manoeuvres import Card, Manoeuvre
from airsim.wings.mechanisms.balloons.balloon import Balloon, balloon_card
from airsim.wings.mechanisms.balloons.barrage import Cable
from airsim.wings.mechanisms.balloons.rockets import RocketStrike, sight
from airsim.wings.setup.pieces import Piece, PieceKind, card
from rulebook.kit.controls import Choice, Control, Number, Switch
from rulebook.kit.result import Result
from rulebook.kit.taps import Position
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import draw_shot, table_map
from rulebook.pictures.wings.missions.balloons import barrage_map, shell_map
from rulebook.pictures.wings.missions.bombing import explode
from rulebook.pictures.wings.missions.flying import fly_copy
from rulebook.pictures.wings.missions.ground_fire import draw_ground_fire
from rulebook.show.missions.balloons import SKY

_CARDS = [Card.STRAIGHT, Card.STALL, Card.LEFT, Card.RIGHT]
ROCKET_CONTROLS: dict[str, Control] = {
    "first": Choice(_CARDS, label="Fire after"),
    "second": Choice(_CARDS, Card.STALL, label="Then fly"),
    "count": Number(1, 2, default=2, label="Rockets fired", more=True),
    "symbol": Switch(label="Enemy fire deals you a symbol", more=True),
    "start": Position(28, 5, label="You"),
    "wingman": Position(45, 29, 270, label="Wingman"),
}
_ROUND_THE_ONION, _BARRAGE = Table(64, 64), Table(76, 46)


@dataclass(frozen=True)
class RocketRun:
    """A plane at its `start`, `firing` after one card and `holding` after the next."""

    start: Piece
    cards: Sequence[Manoeuvre]
    firing: Piece
    holding: Piece
    wingman: Piece
    target: Piece

    def map(self, shot: Shot, victim: Piece | None = None) -> TableMap:
        picture = table_map(SKY.adding(self.target, self.start, self.wingman), close_up=True)
        fly_copy(picture, self.start, self.cards)
        with picture.step(f"The rockets hit {victim}" if victim else "No hit", stays=True):
            draw_shot(picture, shot)
            if victim:
                explode(picture, "Burst", victim.peg, 6)
        return picture


def rocket_run(
    referee: Referee, start: Pose, cards: Iterable[Card], wingman: Pose, target: Piece
) -> RocketRun:
    """A Nieuport flying two cards at the target, with its wingman crossing."""
    deck = wings.aircraft(referee.aside(), "Nieuport 16").deck
    you = wings.plane(referee, Side.ATTACKER, start)
    other = wings.plane(referee, Side.ATTACKER, wingman, 2)
    plan = [wings.manoeuvre(referee, deck, each) for each in cards]
    firing, holding = map(you.at, ghosts(you.pose, plan))
    return RocketRun(you, plan, firing, holding, other, target)


def no_launch(referee: Referee, run: RocketRun, refusal: Illegal) -> Result:
    """Why the rockets may not be fired."""
    line = replace(sight(referee.aside(), run.firing, run.target), cards=0)
    return Result(run.map(line), ruling=f"No launch. {refusal}", allowed=False, facts={"cards": 0})


def rocket_strike(
    referee: Referee, run: RocketRun, hit: RocketStrike, after: Odds[Balloon]
) -> Result:
    """What the rockets hit and, if it is the balloon, the odds of how that is left."""
    is_hit = hit.victim == run.target
    line = sight(referee.aside(), run.holding, hit.victim or run.target)
    return Result(
        run.map(replace(line, cards=is_hit), hit.victim),
        ruling=referee.why[-1],
        allowed=is_hit,
        facts={"cards": len(hit.draws)},
        odds={"the_balloon_afterwards": after.map(_state)} if is_hit else None,
    )


def onion_gun(referee: Referee) -> Piece:
    """A flaming onion's card, in the middle of a close-up."""
    return card(referee, PieceKind.GUN, "Onion", Pose(*_ROUND_THE_ONION.centre), Side.DEFENDER)


def onion_fire(referee: Referee, weapon: GroundWeapon, shot: Shot, *pieces: Piece) -> Result:
    """The shot, with a ring at each range."""
    layout = Layout(_ROUND_THE_ONION, pieces)
    picture = table_map(layout, close_up=True)
    draw_ground_fire(picture, weapon, shot)
    return Result(
        picture,
        ruling=referee.why[-1],
        facts={"cards": shot.cards},
        posed=lambda: table_map(layout, close_up=True),
    )


def archie_gun(referee: Referee) -> Piece:
    """Archie's card, at the west of a close-up."""
    return card(referee, PieceKind.GUN, "Archie", Pose(7, 27, 90), Side.DEFENDER)


def no_shell(referee: Referee, marker: Point, refusal: Illegal, *pieces: Piece) -> Result:
    """Why Archie's marker may not go there."""
    picture = shell_map(referee, SKY.adding(*pieces), marker, is_fired=False)
    return Result(picture, ruling=refusal, allowed=False, facts={"fired": False})


def shell_burst(referee: Referee, marker: Point, draws: Sequence[str], *pieces: Piece) -> Result:
    """The reach of the splinters, and what the balloon draws."""
    picture = shell_map(referee, SKY.adding(*pieces), marker)
    facts = {"fired": True, "cards": len(draws)}
    return Result(picture, ruling=referee.why[-1], allowed=not draws, facts=facts)


def balloon_line(referee: Referee, gap: float) -> Layout:
    """Three balloons so far apart, at altitudes 2, 3 and 4."""
    line = (
        replace(
            balloon_card(referee, Pose(14 + n * gap, 24, 180), f"Altitude {level}"), altitude=level
        )
        for n, level in enumerate([2, 3, 4])
    )
    return Layout(_BARRAGE, tuple(line))


def scout_at_level(referee: Referee, at: Pose, altitude: int) -> Piece:
    """An attacker at that altitude."""
    return replace(wings.plane(referee, Side.ATTACKER, at), altitude=altitude)


def barrage(
    referee: Referee,
    line: Layout,
    cables: Sequence[Cable],
    plane: Piece,
    flown: Manoeuvre,
    is_lost: bool,
) -> Result:
    """The cables, and the card that the plane flies at them."""

    def picture(is_snagged: bool = False) -> TableMap:
        sky = barrage_map(line.adding(plane), cables)
        ending = "Into the cable" if is_snagged else ""
        fly_copy(sky, plane, [flown], ending, "fall" if is_snagged else "fade")
        return sky

    return Result(
        picture(is_lost),
        ruling=referee.why[-1],
        allowed=not is_lost,
        facts={"lost": is_lost},
        posed=picture,
    )


def _state(balloon: Balloon) -> str:
    if balloon.is_destroyed:
        return "Destroyed"
    return "Alight" if balloon.flames else "Holed" if balloon.points else "Unharmed"
