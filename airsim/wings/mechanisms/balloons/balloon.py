"""A balloon: what hits do to it, its winch and its observers."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.frozen import replace
from airsim.geometry import TOUCHING, Pose
from airsim.referee import Referee
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard, Special, draw_damage
from airsim.wings.basics.hits import aimed_points, catch_fire, explode
from airsim.wings.setup.pieces import Piece, PieceKind
from airsim.wings.setup.table import Side

# For `hits.take_hit`: all that a card drawn for the blast can do to a plane, besides its points.
BLAST_EFFECTS = {Special.FIRE: catch_fire, Special.EXPLOSION: explode}

_KINDLING = (Special.SMOKE, Special.LEFT_RUDDER, Special.RIGHT_RUDDER, Special.ENGINE)


class BalloonState(StrEnum):
    ALOFT = "aloft"
    LANDED = "on the ground"
    EXPLODED = "blown up"
    DEFLATED = "collapsed"


@dataclass(frozen=True)
class Balloon:
    """`observers` are those in the basket. `winch` is the turns to go, once it has started."""

    saved_as = "Balloon"

    piece: Piece
    observers: int
    winch: int | None = None
    cards: tuple[DamageCard, ...] = ()
    points: int = 0
    flames: int = 0
    jumped: int = 0
    state: BalloonState = BalloonState.ALOFT

    @property
    def name(self) -> str:
        return self.piece.name

    @property
    def is_aloft(self) -> bool:
        return self.state is BalloonState.ALOFT

    @property
    def is_destroyed(self) -> bool:
        return self.state in (BalloonState.EXPLODED, BalloonState.DEFLATED)

    def __str__(self) -> str:
        facts = [f"{self.points} damage"]
        facts += [words.amount(self.flames, "flame")] if self.flames else []
        facts += [words.amount(self.observers, "observer")] if self.is_aloft else []
        clock = (
            "winch not started"
            if self.winch is None
            else f"{words.amount(self.winch, 'turn')} to go"
        )
        return f"{self.name} {self.state}: {', '.join(facts)}, {clock}"


@dataclass(frozen=True)
class Blast:
    """The planes caught, and the deck of each card that they all draw."""

    caught: tuple[Piece, ...] = ()
    draws: tuple[str, ...] = ()


def balloon_card(referee: Referee, pose: Pose, name: str = "Balloon") -> Piece:
    rule = referee.rule("wings.balloons.placement")
    size = rule.length("length"), rule.length("width")
    return Piece(PieceKind.BALLOON, name, pose, *size, Side.DEFENDER)


def tether(referee: Referee, piece: Piece, others: Iterable[Piece] = ()) -> Balloon:
    """Put an observation balloon up, clear of the others."""
    rule = referee.rule("wings.balloons.placement")
    spacing = rule.length("spacing")
    for other in others:
        if (gap := piece.peg.distance_to(other.peg)) < spacing - TOUCHING:
            raise rule.forbids(
                "That is {gap:cm} from {other}; balloons must be {spacing:cm} apart.",
                gap=gap,
                other=other,
                spacing=spacing,
            )
    return Balloon(piece, referee.rule("wings.balloons.observers-bail").count("observers"))


def strength(referee: Referee) -> int:
    return referee.rule("wings.balloons.special-damage").count("damage")


def altitude(referee: Referee, balloon: Balloon) -> int:
    rule = referee.rule("wings.balloons.haul-down")
    if balloon.winch is None:
        return rule.count("altitude")
    return math.ceil(rule.count("altitude") * balloon.winch / rule.count("turns"))


def hit_balloon(
    referee: Referee, balloon: Balloon, hit: Hit, *, is_incendiary: bool = False
) -> Balloon:
    """The balloon after one card from a gun, a rocket or a shell."""
    balloon = _take_points(referee, balloon, hit)
    special = hit.card.special
    if is_incendiary and special in _KINDLING:
        referee.rule("wings.balloons.incendiary-vs-balloon").says(
            "From incendiaries, the {special} symbol is a fire.", special=special
        )
    if ignites(hit.card, is_incendiary=is_incendiary):
        balloon = replace(balloon, flames=balloon.flames + 1)
        referee.rule("wings.balloons.burning").says(
            "The balloon is alight, with {n:flame counter}.", n=balloon.flames
        )
    elif special is Special.CREW:
        balloon = _hit_observers(referee, balloon, hit.card)
    elif hit.card.is_jam:
        referee.rule("wings.balloons.special-damage").says(
            "The {special} symbol leaves the balloon alone, but jams any gun that dealt it.",
            special=special,
        )
    elif special and special is not Special.EXPLOSION:
        referee.rule("wings.balloons.special-damage").says(
            "The {special} symbol does nothing to a balloon.", special=special
        )
    return _settle(referee, balloon, hit.card)


def draw_hits(
    referee: Referee, balloon: Balloon, draws: Iterable[str], *, is_incendiary: bool = False
) -> Balloon:
    """The balloon after a card from each of these decks, drawn for as long as it stays up."""
    for deck in draws:
        if balloon.is_aloft:
            card = draw_damage(referee, deck, f"hit {len(balloon.cards) + 1}", balloon.cards)
            balloon = hit_balloon(referee, balloon, Hit(card), is_incendiary=is_incendiary)
    return balloon


def ignites(card: DamageCard, *, is_incendiary: bool = False) -> bool:
    return card.special is Special.FIRE or (is_incendiary and card.special in _KINDLING)


def flame_draws(referee: Referee, balloon: Balloon) -> tuple[str, ...]:
    """The deck of each card to `burn` as a turn starts."""
    if not (balloon.is_aloft and balloon.flames):
        return ()
    rule = referee.rule("wings.balloons.burning")
    deck = rule.word("deck")
    rule.says("The flames draw {n:card} from damage deck {deck}.", n=balloon.flames, deck=deck)
    return (deck,) * balloon.flames


def burn(referee: Referee, balloon: Balloon, card: DamageCard) -> Balloon:
    """Apply a card drawn for a flame counter: only its points or an explosion count."""
    return _settle(referee, _take_points(referee, balloon, Hit(card)), card)


def blast(referee: Referee, balloon: Balloon, planes: Iterable[Piece]) -> Blast:
    """Who is caught, just after the balloon is destroyed."""
    if balloon.state is not BalloonState.EXPLODED:
        return Blast()
    rule = referee.rule("wings.balloons.explosion")
    reach = rule.length("reach") + TOUCHING
    caught = tuple(plane for plane in planes if plane.base.distance_to(balloon.piece.peg) <= reach)
    rule.says("The blast catches {who}.", who=caught or "nobody")
    return Blast(caught, (rule.word("deck"),) * rule.count("cards") if caught else ())


def start_winch(referee: Referee, balloon: Balloon) -> Balloon:
    """As a turn starts. That turn counts."""
    rule = referee.rule("wings.balloons.haul-down")
    if balloon.winch is not None:
        raise rule.forbids("The winch has already started.")
    check_aloft(referee, balloon)
    rule.says("The winch starts, and needs {n:turn}.", n=rule.count("turns"))
    return replace(balloon, winch=rule.count("turns"))


def wind_in(referee: Referee, balloon: Balloon) -> Balloon:
    """The balloon after a turn of its winch, which is the game's clock and so outlives it."""
    if not balloon.winch:
        return balloon
    rule = referee.rule("wings.balloons.haul-down")
    balloon = replace(balloon, winch=balloon.winch - 1)
    if not balloon.is_aloft:
        return balloon
    if balloon.piece.altitude is not None:
        piece = replace(balloon.piece, altitude=altitude(referee, balloon))
        balloon = replace(balloon, piece=piece)
    if balloon.winch:
        rule.says("The winch has {n:turn} to go.", n=balloon.winch)
        return balloon
    rule.says("The balloon is on the ground.")
    return replace(balloon, state=BalloonState.LANDED)


def bail_out(referee: Referee, balloon: Balloon) -> Balloon:
    """The balloon once its observers jump, after `wind_in`. Raises `Illegal` if they may not."""
    rule = referee.rule("wings.balloons.observers-bail")
    check_aloft(referee, balloon)
    if not balloon.observers:
        raise rule.forbids("There is nobody in the basket.")
    if (level := altitude(referee, balloon)) <= rule.count("too_low"):
        raise rule.forbids("Altitude {level} is too low to jump from.", level=level)
    rule.says("The basket empties, with {n:observer} safe.", n=balloon.observers)
    return replace(balloon, observers=0, jumped=balloon.observers)


def check_aloft(referee: Referee, balloon: Balloon) -> None:
    if not balloon.is_aloft:
        raise referee.rule("wings.balloons.haul-down").forbids(
            "The balloon is already {state}.", state=balloon.state
        )


def _take_points(referee: Referee, balloon: Balloon, hit: Hit) -> Balloon:
    check_aloft(referee, balloon)
    points = balloon.points + aimed_points(referee, hit)
    referee.rule("wings.balloons.special-damage").says(
        "“{card}” leaves the balloon with {points:damage} of {limit}.",
        card=hit.card,
        points=points,
        limit=strength(referee),
    )
    return replace(balloon, cards=(*balloon.cards, hit.card), points=points)


def _hit_observers(referee: Referee, balloon: Balloon, card: DamageCard) -> Balloon:
    rule = referee.rule("wings.balloons.observers-hit")
    if not balloon.observers:
        rule.says("The basket is hit, but it is empty.")
        return balloon
    killed = balloon.observers if card.points == rule.count("both") else 1
    rule.says("The crew symbol kills {n:observer}.", n=killed)
    return replace(balloon, observers=balloon.observers - killed)


def _settle(referee: Referee, balloon: Balloon, card: DamageCard) -> Balloon:
    if card.special is Special.EXPLOSION:
        cause = "the explosion card"
    elif balloon.points < strength(referee):
        return balloon
    elif balloon.flames:
        cause = "full damage while alight"
    else:
        referee.rule("wings.balloons.deflation").says(
            "At full damage with no flames, the balloon collapses. There is no blast."
        )
        return replace(balloon, state=BalloonState.DEFLATED)
    referee.rule("wings.balloons.explosion").says("The balloon blows up: {cause}.", cause=cause)
    return replace(balloon, state=BalloonState.EXPLODED)
