"""A balloon in play: what hits it, its flames, its winch and its observers."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, OneOf, Prompt
from airsim.game.events import Event
from airsim.wings.basics import firing
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.planning import plan_length
from airsim.wings.game.events import BLAST, HIT, card_event, record
from airsim.wings.game.shooting import PlaneGun, is_gun_ready
from airsim.wings.game.state import Attack, Sky, Target
from airsim.wings.game.steps import Chore, Question, Step, Umpire
from airsim.wings.game.turn import DrawOwed
from airsim.wings.game.view import View
from airsim.wings.game.wounding import deal_to
from airsim.wings.mechanisms.balloons import balloon as balloons
from airsim.wings.mechanisms.balloons import flak
from airsim.wings.mechanisms.balloons.balloon import Balloon
from airsim.wings.scenarios.schema import the
from airsim.wings.setup.formation import Role
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side

WINCH, BAIL_OUT = "winch", "bail out"
START, JUMP, WAIT = "start", "jump", "wait"
INCENDIARY = "incendiary"
# An attacker within so many gun ranges may have a shot in the coming turn.
_THREAT = 3


def balloon_in(game: Sky | View, name: str) -> Balloon:
    return next(balloon for balloon in game.all(Balloon) if balloon.name == name)


def owner_of(balloon: Balloon) -> Side:
    return balloon.piece.side or Side.DEFENDER


def is_threatened(umpire: Umpire, game: Sky | View, balloon: Balloon) -> bool:
    reach = _THREAT * firing.gun_range(umpire)
    enemies = (plane.piece for plane in game.flying if plane.side is not owner_of(balloon))
    return bool(balloon.flames) or any(
        enemy.peg.distance_to(balloon.piece.peg) <= reach for enemy in enemies
    )


def ammunition(sky: Sky, attack: Attack) -> list[str]:
    """For an event's `how`."""
    gun = attack.shooter
    burns = isinstance(gun, PlaneGun) and sky.plane(gun.name).role is Role.INCENDIARIES
    return [INCENDIARY] if burns else []


def deal_to_balloon(
    umpire: Umpire, sky: Sky, name: str, decks: Iterable[str], cause: str, verb: str = HIT
) -> Sky:
    """A card from each of these decks, face up, for as long as it stays up."""
    for deck in decks:
        if balloon_in(sky, name).is_aloft:
            card = sky.draw(umpire, deck, f"{the(name)}, from {cause}")
            sky = replace(sky, face_up=(*sky.face_up, card))
            sky = record(umpire, sky, card_event(verb, name, Hit(card)))
    return sky


@dataclass(frozen=True)
class BalloonTarget(Target):
    saved_as = "BalloonTarget"

    def in_the_air(self, sky: Sky) -> Piece:
        return balloon_in(sky, self.name).piece

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        if not balloon_in(sky, self.name).is_aloft:
            return sky  # An earlier card of this phase has destroyed it.
        how = (*ammunition(sky, attack), f"by {attack.shooter.name}")
        return record(umpire, sky, card_event(HIT, self.name, Hit(card, attack.is_aimed), *how))


def planes_at_balloon(umpire: Umpire, sky: Sky, balloon: Balloon) -> Iterator[Attack]:
    pieces = [plane.piece for plane in sky.flying]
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
            gun = umpire.rules.gun(plane, mount)
            yield Attack(plane.seat, gun, BalloonTarget(balloon.name), mount.deck, shot)


@dataclass(frozen=True)
class Splinters(Step):
    """As Archie's shells burst."""

    saved_as = "Splinters"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for post in sky.posts if sky.phase == plan_length(umpire) else ():
            for balloon in sky.all(Balloon):
                if post.archie and post.archie.marker and balloon.is_aloft:
                    with umpire.about(post.name):
                        decks = flak.splinters(umpire, post.archie.marker, balloon.piece)
                    sky = deal_to_balloon(umpire, sky, balloon.name, decks, f"{post}'s shell")
        return sky


@dataclass(frozen=True)
class Flames(Chore):
    saved_as = "Flames"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for balloon in sky.all(Balloon):
            sky = sky.owing(balloon.name, balloons.flame_draws(umpire, balloon))
        return sky.next(DrawOwed()) if sky.owed else sky


@dataclass(frozen=True)
class BlowUp(Step):
    """A balloon that has just been destroyed leaves the table, perhaps with a blast."""

    saved_as = "Blast"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for balloon in sky.all(Balloon):
            if balloon.is_destroyed and balloon.piece in sky.scenery:
                blast = balloons.blast(umpire, balloon, (plane.piece for plane in sky.flying))
                for piece in blast.caught:
                    sky = deal_to(umpire, sky, piece.name, blast.draws, "the blast", BLAST)
                sky = replace(sky, scenery=tuple(p for p in sky.scenery if p != balloon.piece))
        return sky


@dataclass(frozen=True)
class ManWinch(Chore):
    saved_as = "ManWinch"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for balloon in (b for b in sky.all(Balloon) if b.winch is None and b.is_aloft):
            if umpire.options.is_on("hold_winch"):
                sky = sky.next(AskWinch(sky.leader(owner_of(balloon)), balloon.name))
            elif sky.turn == 1:
                sky = sky.with_part(balloons.start_winch(umpire, balloon))
        return sky


@dataclass(frozen=True)
class AskWinch(Question):
    saved_as = "AskWinch"

    balloon: str = "Balloon"

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        turns = umpire.rule("wings.balloons.haul-down").count("turns")
        choices = OneOf((Choice(START, "Start the winch"), Choice(WAIT, "Keep it up")))
        text = f"Start hauling the balloon down, to end the game with turn {sky.turn + turns - 1}?"
        return Prompt(text, choices, WINCH, self.balloon)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        rule, side = (
            umpire.rule("wings.balloon-busting.delayed-winch"),
            owner_of(balloon_in(sky, self.balloon)),
        )
        if action == WAIT:
            rule.says("The {side} keeps the balloon up for now.", side=side)
            return sky
        rule.says("The {side} calls for the winch on turn {n}.", side=side, n=sky.turn)
        return record(umpire, sky, Event(WINCH, self.balloon))


@dataclass(frozen=True)
class WindIn(Chore):
    """As a turn ends. The observers are asked to jump only if they can, and are in danger."""

    saved_as = "WindIn"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        for before in sky.all(Balloon):
            balloon = balloons.wind_in(umpire, before)
            sky = sky.with_part(balloon).with_scenery(balloon.piece)
            try:
                balloons.bail_out(umpire.aside(), balloon)
            except Illegal:
                continue
            if is_threatened(umpire, sky, balloon):
                sky = sky.next(AskObservers(sky.leader(owner_of(balloon)), balloon.name))
        return sky


@dataclass(frozen=True)
class AskObservers(Question):
    saved_as = "AskObservers"

    balloon: str = "Balloon"

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        choices = OneOf((Choice(JUMP, "Jump"), Choice(WAIT, "Stay in the basket")))
        text = "Do the balloon's observers, who are worth no VP, take to their parachutes?"
        return Prompt(text, choices, BAIL_OUT, self.balloon)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        return record(umpire, sky, Event(JUMP, self.balloon)) if action == JUMP else sky
