"""Strafing's targets, the aerodrome, and the guns that lie hidden round a balloon."""

from collections.abc import Sequence

from airsim import Odds, Point, Pose, Referee, words
from airsim.wings import Layout, Side, Table
from airsim.wings.basics.aircraft import Power
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.ground import GroundWeapon
from airsim.wings.mechanisms.balloons.balloon import balloon_card
from airsim.wings.mechanisms.balloons.defence import HiddenGun, ring_of_guns, roll_guns
from airsim.wings.mechanisms.ground_fire.targets import GroundTarget, scatter
from airsim.wings.missions.ground import LaidTargets, lay_targets
from airsim.wings.scoring import Score
from airsim.wings.setup.pieces import Piece, PieceKind, card
from rulebook.kit.result import Result
from rulebook.kit.views.charts import Bars
from rulebook.pictures.wings.maps import draw_shot, table_map, tape_measure
from rulebook.pictures.wings.missions.ground_fire import draw_flight, gauntlet_map
from rulebook.pictures.wings.missions.strafing import placing_map, revealed_map
from rulebook.pictures.wings.pieces import colour_of

_AIRFIELD, _ROUND_THE_BALLOON = Table(70, 56), Table(90, 84)


def laid_targets(referee: Referee, laid: LaidTargets, taps: Sequence[Point]) -> Result:
    """The targets so far, the room for the rest, and why the last tap was refused."""
    layout, left = laid.layout, laid.left
    pegs = [piece.peg for piece in layout.pieces]
    placed, strays = len(pegs), [tap for tap in taps if tap not in pegs and left]
    allowed: bool | None
    if not left:
        ruling, allowed = "They are all down, and all legal.", True
    elif laid.refusal:
        ruling, allowed = f"No. {laid.refusal}", False
    elif strays:  # An earlier one, which may be the one that is being dragged.
        why = lay_targets(referee.aside(), layout.table, [*pegs, strays[-1]]).refusal
        ruling = f"{placed} down, and {left} to go. A crossed spot will not do. {why}"
        allowed = None
    elif laid.room:
        ruling, allowed = f"{placed} down, and {left} to go.", None
    else:
        ruling, allowed = f"No room, with {left} to go. Undo, and use the corners.", False
    return Result(
        placing_map(referee, layout, laid.room, strays),
        None if left else tape_measure(laid.layout),
        ruling=ruling,
        allowed=allowed,
        facts={"placed": placed, "refused": bool(laid.refusal)},
    )


def face_down_targets(referee: Referee, table: Table) -> tuple[Piece, ...]:
    """Strafing's targets, laid for the defender with no ruling."""
    return scatter(referee.aside(), table)


def revealed_targets(
    referee: Referee,
    table: Table,
    flight: Sequence[Piece],
    targets: Sequence[GroundTarget],
    shots: Sequence[Shot],
) -> Result:
    """The flight, what it has turned up, and the fire that it draws."""
    picture = revealed_map(referee, Layout(table, tuple(flight[-1:])), targets)
    draw_flight(picture, flight, shots)
    seen = [target.type for target in targets if target.type]
    cards = sum(shot.cards for shot in shots)
    fire = f"here you draw {words.amount(cards, 'damage card')}" if cards else "nothing fires"
    return Result(
        picture,
        ruling=f"{words.amount(len(seen), 'target')} turned up, and {fire}.",
        facts={"revealed": seen, "cards": cards},
    )


def aerodrome_attack(damage: int, score: Score, vp: Odds[int]) -> Result:
    """The damage and its score, beside the odds of the attacker's VP."""
    return Result(
        Bars("The attacker's VP", vp, score.attacker, colour_of(Side.ATTACKER)),
        ruling=f"The cards come to {damage} damage. {score}.",
        facts={"damage": damage, "attacker_vp": score.attacker},
        odds={"attacker_vp": vp},
    )


def aerodrome(referee: Referee) -> tuple[Table, Piece]:
    """A close-up's worth of table, and the aerodrome on it."""
    return _AIRFIELD, card(referee, PieceKind.OBJECTIVE, "Aerodrome", Pose(35, 36, 90))


def aerodrome_fire(
    weapon: GroundWeapon, burst: Shot, shots: Sequence[Shot], *pieces: Piece
) -> Result:
    """The raider's `burst`, and the guns' `shots` back."""
    table = table_map(Layout(_AIRFIELD, pieces), close_up=True)
    for shot in shots:
        with table.piece(table.scene.piece_at(shot.arc.pose)):
            table.arc(shot.arc, colour_of(Side.DEFENDER), [weapon.bands[0].reach])
    draw_shot(table, burst)
    taken = sum(shot.cards for shot in shots)
    return Result(
        table,
        ruling=f"The scout deals {words.amount(burst.cards, 'card')} and takes {taken}.",
        facts={"dealt": burst.cards, "taken": taken},
    )


def guarded_balloon(referee: Referee) -> tuple[Layout, tuple[HiddenGun, ...]]:
    """A German balloon, and its guns. They are rolled out of sight, so the why gives none away."""
    secret = Referee(referee.edition, seed=referee.pick(range(10_000), "the guns"))
    balloon = balloon_card(referee, Pose(45, 52, 180))
    guns = ring_of_guns(secret, _ROUND_THE_BALLOON, balloon, roll_guns(secret, Power.GERMAN))
    return Layout(_ROUND_THE_BALLOON, (balloon,)), guns


def gauntlet(
    sky: Layout, flight: Sequence[Piece], guns: Sequence[HiddenGun], shots: Sequence[Shot]
) -> Result:
    """The flight, the guns as the attacker knows them, and their fire."""
    cards = sum(shot.cards for shot in shots)
    return Result(
        gauntlet_map(sky, guns, flight, shots),
        ruling=f"Here you draw {words.amount(cards, 'damage card')}." if cards else "All is quiet.",
        facts={"cards": cards, "revealed": [gun.type for gun in guns if gun.is_revealed]},
    )
