"""The aerodrome in play: siting its guns, and bombing and strafing it."""

from collections.abc import Iterator
from dataclasses import dataclass

from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.game.choices import Choice, Prompt, Spot
from airsim.geometry import Point, Pose
from airsim.referee import Referee
from airsim.wings import aerodrome
from airsim.wings.damage import DamageCard
from airsim.wings.game.bombing import Bombing
from airsim.wings.game.ground_war import planes_at_ground
from airsim.wings.game.jobs import target_in
from airsim.wings.game.rules import Question, Umpire
from airsim.wings.game.sky import Attack, Sky, Target
from airsim.wings.game.units import Plane, Post
from airsim.wings.game.view import View
from airsim.wings.game.weather import LEAVE
from airsim.wings.table import Side

SITE_GUN = "site gun"


@dataclass(frozen=True)
class Wreckage:
    """The aerodrome's damage cards, face up."""

    cards: tuple[DamageCard, ...] = ()

    def __str__(self) -> str:
        return f"{aerodrome.damage_of(self.cards) or 'no'} damage to the aerodrome"


def damage_in(game: Sky | View) -> int:
    return aerodrome.damage_of(_wreckage(game))


@dataclass(frozen=True)
class AerodromeBombing(Bombing):
    def is_met(self, referee: Referee, game: Sky | View) -> bool:
        return damage_in(game) > 0

    def is_unfinished(self, referee: Referee, sky: Sky) -> bool:
        """It can always take more, so the raiders stay until they choose to go."""
        return True

    def follow_up(self, umpire: Umpire, sky: Sky, plane: Plane) -> Sky:
        cards = _draw(umpire, sky, aerodrome.bomb_deck(umpire), aerodrome.cards_per_run(umpire))
        return _damaged(sky, *cards)


@dataclass(frozen=True)
class AerodromeTarget(Target):
    def deal(self, umpire: Umpire, sky: Sky, attack: Attack) -> tuple[Sky, DamageCard]:
        (card,) = _draw(umpire, sky, attack.deck, 1)
        return self.take(umpire, sky, attack, card), card

    def take(self, umpire: Umpire, sky: Sky, attack: Attack, card: DamageCard) -> Sky:
        return _damaged(sky, card)


def planes_at_aerodrome(umpire: Umpire, sky: Sky) -> Iterator[Attack]:
    field = target_in(sky)
    return planes_at_ground(umpire, sky, field, Side.DEFENDER, AerodromeTarget(field.name))


@dataclass(frozen=True)
class SiteGun(Question):
    """Each gun must keep clear of those before it, which are already sited."""

    place: int

    def prompt(self, umpire: Umpire, sky: Sky, seat: str) -> Prompt:
        post = sky.posts[self.place]
        try:
            self._moved(umpire.aside(), sky, post.piece.peg)
            instead: tuple[Choice, ...] = (Choice(LEAVE, "Leave it where it is"),)
        except Illegal:
            instead = ()
        spot = Spot(sky.table.outline.bounds, lambda at: self._moved(umpire, sky, at), instead)
        return Prompt(f"Place {post} to guard the aerodrome.", spot, SITE_GUN, post.name)

    def settle(self, umpire: Umpire, sky: Sky, action: str) -> Sky:
        point = Spot.point_in(action)
        return sky if point is None else sky.with_post(self._moved(umpire, sky, point))

    def _moved(self, referee: Referee, sky: Sky, point: Point) -> Post:
        *sited, post = sky.posts[: self.place + 1]
        piece = post.piece.at(Pose(*point, post.piece.pose.heading))
        aerodrome.check_guns(referee, sky.table, [*(other.piece for other in sited), piece])
        return replace(post, piece=piece)


def site_gun(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """The bot takes the scenario's suggestion, if that is still open."""
    can_stay = isinstance(prompt.choices, Spot) and prompt.choices.instead
    return LEAVE if can_stay else prompt.choices.at_random(umpire)


def _wreckage(game: Sky | View) -> tuple[DamageCard, ...]:
    return (game.part(Wreckage) or Wreckage()).cards


def _draw(umpire: Umpire, sky: Sky, deck: str, cards: int) -> tuple[DamageCard, ...]:
    return aerodrome.draw_for_aerodrome(
        umpire, deck, cards, _wreckage(sky), out=sky.cards_out, packs=sky.packs
    )


def _damaged(sky: Sky, *cards: DamageCard) -> Sky:
    sky = sky.with_part(Wreckage((*_wreckage(sky), *cards)))
    return replace(sky, face_up=(*sky.face_up, *cards))
