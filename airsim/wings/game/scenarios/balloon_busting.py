"""Balloon Busting: secret corners, hidden guns, and a winch for a clock."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement

from airsim import words
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.geometry import Point
from airsim.referee import Referee
from airsim.wings.archie import Archie
from airsim.wings.balloons import defence, rockets
from airsim.wings.balloons.balloon import Balloon, altitude, tether
from airsim.wings.balloons.defence import Corner, GunType, HiddenGun
from airsim.wings.balloons.incendiaries import INCENDIARY_EFFECTS, ONION_EFFECTS
from airsim.wings.balloons.rockets import Rockets
from airsim.wings.condition import Hit
from airsim.wings.debrief import Event
from airsim.wings.forces import Forces
from airsim.wings.formation import Role, deploy
from airsim.wings.game import balloon_war, face_down, rocketry
from airsim.wings.game.arriving import Arrive, due
from airsim.wings.game.balloon_war import balloon_in
from airsim.wings.game.booklet import scenario_game
from airsim.wings.game.bots import buster
from airsim.wings.game.boxed import BOXED
from airsim.wings.game.ground_war import ArchieBursts, ManArchie, PostGun
from airsim.wings.game.moving import Enter
from airsim.wings.game.rules import Question, Step, Umpire
from airsim.wings.game.shooting import Fire
from airsim.wings.game.sky import Attack, Note, Sky
from airsim.wings.game.turn import TakeStock, Upkeep
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.wounding import take_hit_as
from airsim.wings.hits import EFFECTS
from airsim.wings.options import Choices
from airsim.wings.pieces import Piece, PieceKind
from airsim.wings.scenarios.balloon_busting import (
    ENDINGS,
    SCENARIO,
    is_over,
    lay_ground,
    outcome_of,
)
from airsim.wings.setup import SetUp, Waiting
from airsim.wings.table import Side

CORNERS = "corners"

_ENTRY, _AND = "wings.balloon-busting.defender-entry", " and "
_BALLOON_RULES = """
    archie-splash burning explosion haul-down incendiary-load incendiary-vs-balloon observers-bail
    onion-fire onion-use rocket-hit rocket-launch rocket-load special-damage
"""


@dataclass(frozen=True)
class PickCorners(Question):
    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        planes = sum(plane.side is Side.DEFENDER for plane in sky.planes)
        choices = (
            Choice(_AND.join(corners), words.capitalised(_compass(corners)))
            for corners in combinations_with_replacement(Corner, planes)
        )
        text = f"Pick in secret where your flight comes on as turn {_turn(umpire)} ends."
        return Prompt(text, OneOf(tuple(choices)), CORNERS, is_secret=True)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        corners, turn = [Corner(word) for word in action.split(_AND)], _turn(umpire)
        with umpire.about("", *sky.seats_of(Side.DEFENDER)):
            entries = defence.enter(umpire, sky.table, corners)
        for entry, corner in zip(entries, corners, strict=True):
            how = f"to come on at {_compass([corner])} as turn {turn} ends."
            sky = due(umpire, sky, [entry], turn + 1, how)
        return sky


def _compass(corners: Sequence[Corner]) -> str:
    return f"the {corners[0].compass} corner" if len(set(corners)) == 1 else "one at each corner"


def _turn(referee: Referee) -> int:
    return referee.rule(_ENTRY).count("turn")


@dataclass(frozen=True)
class LayGun(face_down.Lay):
    def advice(self, umpire: Umpire) -> str:
        return "face down anywhere on the table"

    def placed(self, umpire: Umpire, sky: Sky, others: Sequence[Piece], spot: Point) -> Piece:
        gun = GunType(sky.post(self.card).piece.model)
        return defence.hide_gun(umpire, sky.table, gun, spot, len(others) + 1).piece


@dataclass(frozen=True)
class NameGuns(Step):
    """A gun that has been turned up is announced, and its secret note thrown away."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts:
            if not post.is_hidden and (note := _note_on(post)) in sky.notes:
                if post.gunner.target or (post.archie and post.archie.marker):
                    defence.open_fire(umpire, HiddenGun(post.piece, GunType(post.piece.model)))
                sky = replace(sky, notes=tuple(other for other in sky.notes if other != note))
        return sky


def _note_on(post: Post) -> Note:
    return Note(post.side, f"{post}, still face down: {post.piece.model}.")


def _lay_out(referee: Referee, choices: Choices, forces: Forces) -> SetUp:
    """The defender picks his corners in play."""
    attacker, defender = forces
    ground, guns = lay_ground(referee, choices)
    how = f"to come on as turn {_turn(referee)} ends."
    waiting = tuple(Waiting(flyer.name, flyer.side, how) for flyer in defender.flyers)
    layout = ground.adding(*deploy(referee, ground.table, attacker))
    return SetUp(forces, layout, waiting=waiting, secrets=guns)


def _begin(umpire: Umpire, sky: Sky, laid: SetUp) -> Sky:
    (piece,) = laid.layout.all(PieceKind.BALLOON)
    balloon = tether(umpire, piece)
    if umpire.options.is_on("altitude"):
        balloon = replace(balloon, piece=replace(piece, altitude=altitude(umpire, balloon)))
    sky = sky.with_part(balloon).with_scenery(balloon.piece)
    sky = sky.with_planes(
        p.with_part(rockets.load_rockets(umpire)) for p in sky.planes if p.role is Role.ROCKETS
    )
    guns = [_manned(umpire, gun) for gun in laid.layout.all(PieceKind.GUN)]
    sky = replace(sky, notes=tuple(map(_note_on, guns)))
    return face_down.with_posts(sky, guns, LayGun).next(PickCorners(sky.leader(Side.DEFENDER)))


def _manned(umpire: Umpire, gun: Piece) -> Post:
    weapon = defence.weapon_of(umpire, GunType(gun.model))
    return Post(gun, Side.DEFENDER, weapon, None if weapon else Archie(gun), is_hidden=True)


def _take_hit(umpire: Umpire, sky: Sky, plane: Plane, hit: Hit, attack: Attack | None) -> Plane:
    effects = EFFECTS
    if attack and balloon_war.has_incendiaries(sky, attack):
        effects = INCENDIARY_EFFECTS
    elif attack and isinstance(attack.shooter, PostGun):
        is_onion = sky.post(attack.shooter.name).piece.model == GunType.ONION
        effects = ONION_EFFECTS if is_onion else EFFECTS
    is_enemy_fire = attack or any(post.archie and post.archie.reloading for post in sky.posts)
    if is_enemy_fire and (carried := plane.part(Rockets)):
        plane = plane.with_part(rockets.under_fire(carried, [hit.card]))
    return take_hit_as(umpire, plane, hit, effects)


def _end_phase(umpire: Umpire, plane: Plane) -> Plane:
    """Launching rockets silences the guns, but does not hold up clearing a jam."""
    return BOXED.end_phase(umpire, replace(plane, is_on_task=False) if plane.is_on_task else plane)


def _ending(umpire: Umpire, sky: Sky) -> str:
    balloon = balloon_in(sky)
    if balloon.winch == 0 and is_over(umpire, balloon, 0, 0):
        return "Time is up." if balloon.is_destroyed else "The balloon is on the ground."
    return BOXED.ending(umpire, sky)


def _events(umpire: Umpire, sky: Sky) -> list[tuple[Event, int]]:
    outcome = outcome_of(umpire, balloon_in(sky))
    return [(ENDINGS[outcome], 1)] if outcome in ENDINGS else []


GAME = scenario_game(
    replace(
        SCENARIO,
        options=tuple(option for option in SCENARIO.options if option.name != CORNERS),
        lay_out=_lay_out,
    ),
    replace(
        BOXED,
        turn_end=(balloon_war.WindIn(), TakeStock()),
        sights=(*BOXED.sights, balloon_war.planes_at_balloon),
        take_hit=_take_hit,
        check_marker=balloon_war.check_marker,
        end_phase=_end_phase,
        has_mission_left=lambda umpire, sky: balloon_in(sky).is_aloft,
        ending=_ending,
        disguise=lambda part: (
            replace(part, is_spoiled=False) if isinstance(part, Rockets) else None
        ),
        mission=buster.mission,
        answers={**BOXED.answers, **buster.ANSWERS, face_down.LAY: face_down.leave_as_laid},
    )
    .instead_of(Enter, balloon_war.ManWinch(), Arrive(_ENTRY))
    .after(ManArchie, NameGuns())
    .after(Upkeep, balloon_war.Flames(), balloon_war.Wreckage())
    .before(ArchieBursts, rocketry.OfferRockets(), balloon_war.Splinters())
    .after(Fire, NameGuns(), rocketry.RocketsArrive(), balloon_war.Wreckage()),
    begin=_begin,
    events=_events,
    saved=(
        Balloon,
        Rockets,
        PickCorners,
        LayGun,
        balloon_war.BalloonTarget,
        balloon_war.AskWinch,
        balloon_war.AskObservers,
        rocketry.Launch,
    ),
    enforces=("wings.balloon-busting", *(f"wings.balloons.{r}" for r in _BALLOON_RULES.split())),
)
