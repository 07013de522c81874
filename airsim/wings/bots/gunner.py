"""The real bot's choice of target, and its guess for Archie."""

from airsim.errors import Illegal
from airsim.game.choices import Prompt, Series, Spot
from airsim.wings.bots.dogfight import whereabouts
from airsim.wings.bots.tracks import pose_of
from airsim.wings.game.shooting import HOLD, undeclared
from airsim.wings.game.state import Attack
from airsim.wings.game.steps import Umpire
from airsim.wings.game.view import View


def pick_target(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """The mission's quarry, then the shot with most cards, then the plane that holds most."""
    offers = undeclared(view.offers, view.offers[0].seat)
    held = {plane.name: plane.damage.cards for plane in view.planes}
    is_plane = prompt.about in held
    quarry = umpire.rules.mission(umpire, view, view.own(prompt.about)).quarry if is_plane else ()

    def appeal(offer: Attack) -> tuple[bool, int, int]:
        name = offer.target.name
        return name in quarry, offer.shot.cards, held.get(name, -1)

    return str(max(offers, key=appeal).target)


def aim_archie(umpire: Umpire, view: View, prompt: Prompt) -> str:
    """The likeliest spot within reach for an enemy to end the turn."""
    side = next(post.side for post in view.posts if post.name == prompt.about)
    guesses = [
        (chance, there, enemy)
        for enemy in view.flying
        if enemy.side is not side
        for there, _, chance in whereabouts(umpire, view, enemy)[-1]
    ]
    for _, there, enemy in sorted(guesses, key=lambda guess: -guess[0]):
        pieces = [Spot.text_of(pose_of(there, 1).point)]
        pieces += [str(enemy.height.level)] if enemy.height else []
        try:
            return prompt.choices.read(Series.text_of(pieces))
        except Illegal:
            continue
    return HOLD
