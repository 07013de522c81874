"""A balloon in play: what hits it, its flames, its winch and its observers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.wings import firing
from airsim.wings.archie import Archie
from airsim.wings.balloons import balloon as balloons
from airsim.wings.balloons import flak
from airsim.wings.balloons.balloon import BLAST_EFFECTS, Balloon
from airsim.wings.condition import Hit, is_secret
from airsim.wings.damage import DamageCard
from airsim.wings.formation import Role
from airsim.wings.game.rules import Question, Step, Umpire
from airsim.wings.game.shooting import PlaneGun, is_gun_ready
from airsim.wings.game.sky import Attack, Sky, Target
from airsim.wings.game.view import View
from airsim.wings.game.wounding import draw_for, take_hit_as
from airsim.wings.pieces import Piece
from airsim.wings.planning import plan_length
from airsim.wings.table import Side

WINCH, BAIL_OUT = "winch", "bail out"
START, JUMP, WAIT = "start", "jump", "wait"

# An attacker within so many gun ranges may have a shot in the coming turn.
_THREAT = 3


def balloon_in(sky: Sky | View) -> Balloon:
    return next(part for part in sky.parts if isinstance(part, Balloon))


def is_threatened(umpire: Umpire, sky: Sky | View) -> bool:
    balloon, reach = balloon_in(sky), _THREAT * firing.gun_range(umpire)
    return bool(balloon.flames) or any(
        plane.side is Side.ATTACKER and plane.piece.peg.distance_to(balloon.piece.peg) <= reach
        for plane in sky.flying
    )


def has_incendiaries(sky: Sky, attack: Attack) -> bool:
    gun = attack.shooter
    return isinstance(gun, PlaneGun) and sky.plane(gun.name).role is Role.INCENDIARIES


def deal_to_balloon(
    umpire: Umpire, sky: Sky, decks: Iterable[str], cause: str, *, is_burn: bool = False
) -> Sky:
    """A card from each of these decks, face up, for as long as it stays up."""
    for deck in decks:
        if (balloon := balloon_in(sky)).is_aloft:
            card = sky.draw(umpire, deck, f"the balloon, from {cause}")
            sky = replace(sky, face_up=(*sky.face_up, card)).with_part(
                balloons.burn(umpire, balloon, card)
                if is_burn
                else balloons.hit_balloon(umpire, balloon, Hit(card))
            )
    return sky


@dataclass(frozen=True)
class BalloonTarget(Target):
    def in_the_air(self, sky: Sky) -> Piece:
        return balloon_in(sky).piece

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        if not (balloon := balloon_in(sky)).is_aloft:
            return sky  # An earlier card of this phase has destroyed it.
        hit, burns = Hit(card, attack.is_aimed), has_incendiaries(sky, attack)
        return sky.with_part(balloons.hit_balloon(umpire, balloon, hit, is_incendiary=burns))


def planes_at_balloon(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    balloon, pieces = balloon_in(sky), [plane.piece for plane in sky.flying]
    enemies = (p for p in sky.flying if p.side is not balloon.piece.side and balloon.is_aloft)
    for plane, mount in [(p, gun) for p in enemies for gun in p.model.mounts]:
        arc = firing.arc_of(umpire, plane.piece, mount)
        if not (firing.might_reach(arc, balloon.piece) and is_gun_ready(umpire, plane, mount)):
            continue
        with umpire.about(plane.name):
            shot = firing.line_up(
                umpire, plane.piece, balloon.piece, clouds=sky.clouds, others=pieces, mount=mount
            )
        if shot.cards:
            gun = PlaneGun(plane.name, mount.gun)
            yield Attack(plane.seat, gun, BalloonTarget(balloon.piece.name), mount.deck, shot)


def check_marker(umpire: Umpire, sky: Sky, archie: Archie) -> None:
    if archie.marker and (balloon := balloon_in(sky)).is_aloft:
        flak.fire_past(umpire.aside(), Archie(archie.gun), archie.marker, [balloon.piece])


@dataclass(frozen=True)
class Splinters(Step):
    """As Archie's shells burst."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts if sky.phase == plan_length(umpire) else ():
            if post.archie and post.archie.marker and (balloon := balloon_in(sky)).is_aloft:
                with umpire.about(post.name):
                    decks = flak.splinters(umpire, post.archie.marker, balloon.piece)
                sky = deal_to_balloon(umpire, sky, decks, f"{post}'s shell")
        return sky


@dataclass(frozen=True)
class Flames(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        decks = balloons.flame_draws(umpire, balloon_in(sky))
        return deal_to_balloon(umpire, sky, decks, "the flames", is_burn=True)


@dataclass(frozen=True)
class Wreckage(Step):
    """A balloon that has just been destroyed leaves the table, perhaps with a blast."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        balloon = balloon_in(sky)
        if not (balloon.is_destroyed and balloon.piece in sky.scenery):
            return sky
        blast = balloons.blast(umpire, balloon, (plane.piece for plane in sky.flying))
        for name, deck in ((piece.name, deck) for piece in blast.caught for deck in blast.draws):
            plane = sky.plane(name)
            hit = Hit(draw_for(umpire, sky, plane, deck, "the blast"))
            with umpire.about(name, plane.seat, only=is_secret):
                sky = sky.with_plane(take_hit_as(umpire, plane, hit, BLAST_EFFECTS))
        return replace(sky, scenery=tuple(p for p in sky.scenery if p != balloon.piece))


@dataclass(frozen=True)
class ManWinch(Step):
    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        balloon = balloon_in(sky)
        if balloon.winch is not None or not balloon.is_aloft:
            return sky
        if umpire.options.is_on("hold_winch"):
            return sky.next(AskWinch(sky.leader(Side.DEFENDER)))
        return sky.with_part(balloons.start_winch(umpire, balloon))


@dataclass(frozen=True)
class AskWinch(Question):
    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        turns = umpire.rule("wings.balloons.haul-down").count("turns")
        choices = OneOf((Choice(START, "Start the winch"), Choice(WAIT, "Keep it up")))
        text = f"Start hauling the balloon down, to end the game with turn {sky.turn + turns - 1}?"
        return Prompt(text, choices, WINCH, balloon_in(sky).piece.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        rule = umpire.rule("wings.balloon-busting.delayed-winch")
        if action == WAIT:
            rule.says("The defender keeps the balloon up for now.")
            return sky
        rule.says("The defender calls for the winch on turn {n}.", n=sky.turn)
        return sky.with_part(balloons.start_winch(umpire, balloon_in(sky)))


@dataclass(frozen=True)
class WindIn(Step):
    """As a turn ends. The observers are asked to jump only if they can, and are in danger."""

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        balloon = balloons.wind_in(umpire, balloon_in(sky))
        sky = sky.with_part(balloon).with_scenery(balloon.piece)
        try:
            balloons.bail_out(umpire.aside(), balloon)
        except Illegal:
            return sky
        return (
            sky.next(AskObservers(sky.leader(Side.DEFENDER))) if is_threatened(umpire, sky) else sky
        )


@dataclass(frozen=True)
class AskObservers(Question):
    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        choices = OneOf((Choice(JUMP, "Jump"), Choice(WAIT, "Stay in the basket")))
        text = "Do the balloon's observers, who are worth no VP, take to their parachutes?"
        return Prompt(text, choices, BAIL_OUT, balloon_in(sky).piece.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        return sky.with_part(balloons.bail_out(umpire, balloon_in(sky))) if action == JUMP else sky
