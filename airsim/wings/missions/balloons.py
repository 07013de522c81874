"""One balloon, and each way of attacking it from start to finish."""

from collections.abc import Iterable, Sequence

from airsim.frozen import replace
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings.basics.archie import Archie
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.mechanisms.balloons import balloon as rules
from airsim.wings.mechanisms.balloons import flak, rockets
from airsim.wings.mechanisms.balloons.balloon import Balloon, BalloonState, Blast
from airsim.wings.mechanisms.balloons.outcome import BalloonEnd, end_of
from airsim.wings.mechanisms.balloons.rockets import Rockets, RocketStrike
from airsim.wings.setup.pieces import Piece

_ANYWHERE = Point(0, 0)


def observation_balloon(
    referee: Referee, at: Point = _ANYWHERE, *, damage: int = 0, flames: int = 0
) -> Balloon:
    """A balloon at full height, with its winch just started. It makes no ruling."""
    aside = referee.aside()
    balloon = rules.tether(aside, rules.balloon_card(aside, Pose(*at, 180)))
    return replace(rules.start_winch(aside, balloon), points=damage, flames=flames)


def balloon_strength(referee: Referee) -> int:
    """The damage that destroys a balloon."""
    return rules.strength(referee)


def land_balloon(referee: Referee, balloon: Balloon) -> BalloonEnd | None:
    """The end that it is scored for, if it reaches the ground as it now stands."""
    landed = replace(balloon, state=BalloonState.LANDED) if balloon.is_aloft else balloon
    return end_of(referee, landed)


def blow_up_balloon(referee: Referee, balloon: Balloon, planes: Iterable[Piece]) -> Blast:
    """The planes that are `caught` if it explodes, and the deck of each card that one `draws`."""
    return rules.blast(referee, replace(balloon, state=BalloonState.EXPLODED), planes)


def shell_near_balloon(
    referee: Referee, gun: Piece, marker: Point, balloon: Piece
) -> tuple[str, ...]:
    """The deck of each card that Archie's shell, bursting at the marker, deals to the balloon.

    Raises `Illegal` if the marker may not go there.
    """
    flak.fire_past(referee, Archie(gun), marker, [balloon])
    return flak.splinters(referee, marker, balloon)


def fire_rockets(referee: Referee, count: int, plane: Piece, card: str, target: Piece) -> int:
    """Fire so many of a full load, after flying `card`. Gives those left, or raises `Illegal`."""
    load = rockets.load_rockets(referee)
    return rockets.launch(referee, load, count, plane, Card.from_name(card), target).left


def rocket_strike(
    referee: Referee,
    count: int,
    plane: Piece,
    card: str,
    target: Piece,
    dealt: Iterable[str] = (),
    others: Sequence[Piece] = (),
) -> RocketStrike:
    """The `victim` of so many rockets, if any, and the deck of each card that it `draws`.

    Since firing, the plane has flown `card` and been `dealt` damage cards such as "4 smoke".
    `others` are planes that may be in the way.
    """
    fired = rockets.under_fire(Rockets(0, count, target.name), map(DamageCard.from_name, dealt))
    return rockets.strike(referee, fired, plane, Card.from_name(card), target, others=others)
