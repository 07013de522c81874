"""What a stored dogfight must be like, to be played on."""

from airsim.airwar.aircraft import Side
from airsim.airwar.game.moving import CopyCard, OfferCopy
from airsim.airwar.game.state import Fight, Umpire
from airsim.airwar.turns import PHASES
from airsim.game.integrity import held_as, need, need_distinct, need_known


def check(umpire: Umpire, fight: Fight) -> None:
    names = [flyer.name for flyer in fight.flyers]
    need_distinct(names, "plane")
    need(
        set(fight.sides) == {plane.side for plane in fight.planes} == set(Side), "a side is missing"
    )
    need_known((*fight.order, *held_as(fight.agenda, "name")), names, "plane")
    need_known(filter(None, held_as(fight.flyers, "quarry", "target")), names, "plane")
    copying = (step.name for step in fight.agenda if isinstance(step, CopyCard | OfferCopy))
    need(all(fight.flyer(name).quarry for name in copying), "a tailer has nobody to tail")
    need(fight.phase <= PHASES, "its phase is past the end of the turn")
    for plane in fight.planes:
        ratings = plane.ratings
        is_rated = ratings.dp > 0 and 0 < ratings.min_speed <= ratings.max_speed
        figures = (plane.speed, ratings.max_speed, ratings.guns, abs(plane.skill))
        need(is_rated and 0 <= min(figures) <= max(figures) <= 100, f"{plane} cannot be flown")
