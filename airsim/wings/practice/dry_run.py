"""A lone plane's cards, flown one after another to see what they achieve."""

from collections.abc import Sequence
from dataclasses import dataclass

from airsim.referee import Referee
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.flying import fly
from airsim.wings.basics.manoeuvres import Manoeuvre
from airsim.wings.mechanisms.jobs.readiness import Readiness, is_over
from airsim.wings.mechanisms.observing.watch import (
    Sighting,
    Task,
    Watch,
    is_done,
    keep_watch,
    look_at,
)
from airsim.wings.mechanisms.photography.camera import Camera, expose, is_picture
from airsim.wings.mechanisms.pick_up.rescue import (
    Rescue,
    after_card,
    attempt,
    is_level_climb,
    is_near_enough,
)
from airsim.wings.setup.pieces import Piece


@dataclass(frozen=True)
class Glance:
    """One card of a watch: what could be seen after it, and the count so far."""

    card: Manoeuvre
    look: Sighting
    watch: Watch


@dataclass(frozen=True)
class PickUpCard:
    """One card of a pick-up, and how things stood after it."""

    plane: Piece
    card: Manoeuvre
    rescue: Rescue
    is_one_of_the_three: bool
    has_crashed: bool


@dataclass(frozen=True)
class WatchFlown:
    """Each card's glance, the count after the last, and whether any run was long enough."""

    glances: tuple[Glance, ...]
    watch: Watch
    is_done: bool


@dataclass(frozen=True)
class RescueFlown:
    """Each card flown, and how it ends. It `has_missed` if a climb follows no landing."""

    steps: tuple[PickUpCard, ...]
    rescue: Rescue
    has_crashed: bool
    has_missed: bool


def watch_along(
    referee: Referee,
    task: Task,
    plane: Piece,
    cards: Sequence[Manoeuvre],
    target: Piece,
    firing_on: int = 0,
) -> WatchFlown:
    """Fly the cards, and count those in a row that leave the target in the observer's view.

    `firing_on` numbers a card, from 1, on which the crew shoots.
    """
    watch, glances = Watch(task), []
    for number, card in enumerate(cards, 1):
        plane = fly(referee.aside(), plane, card)
        look = look_at(referee, task, plane, target)
        watch = keep_watch(referee, watch, look.view, Readiness(is_using_guns=number == firing_on))
        glances.append(Glance(card, look, watch))
    return WatchFlown(tuple(glances), watch, is_done(referee, watch))


def passes_along(
    referee: Referee, plane: Piece, cards: Sequence[Manoeuvre], target: Piece, firing_on: int = 0
) -> list[bool]:
    """Whether each card takes a picture. `firing_on` numbers one, from 1, on which a gun fires."""
    camera, taken = Camera(), []
    for number, card in enumerate(cards, 1):
        crew = Readiness(is_using_guns=number == firing_on)
        taken.append(is_picture(referee, camera, plane, card, target, crew))
        camera = expose(referee, camera) if taken[-1] else camera
        plane = fly(referee.aside(), plane, card)
        camera = Camera(camera.passes, camera.has_cleared or not is_over(plane, target))
    return taken


def rescue_along(
    referee: Referee,
    plane: Piece,
    cards: Sequence[Manoeuvre],
    meadow: Piece,
    smoking_from: int = 0,
    *,
    is_on_wing: bool = False,
) -> RescueFlown:
    """Fly a pick-up, as far as a crash or a climb away from the meadow.

    `smoking_from` numbers a card, from 1. A scout's passenger `is_on_wing`.
    """
    rescue, condition, steps = Rescue(is_on_wing), Condition(), []
    for number, card in enumerate(cards, 1):
        flown = [earlier.card for earlier in cards[:number]]
        if is_level_climb(flown) and not is_near_enough(referee.aside(), plane, meadow):
            referee.rule("wings.pick-up.three-stalls").says(
                "That stall was no landing, so the climb may not follow it."
            )
            break
        plane = fly(referee.aside(), plane, card)
        crew = Readiness(is_burning_or_smoking=0 < smoking_from <= number)
        before, rescue = rescue, attempt(referee, rescue, plane, flown, meadow, crew)
        condition = after_card(referee, before, rescue, condition, card)
        is_one = rescue.is_on_ground or (before.is_on_ground and rescue.is_aboard)
        steps.append(PickUpCard(plane, card, rescue, is_one, condition.is_down))
        if condition.is_down:
            break
    has_missed = len(steps) < len(cards) and not condition.is_down
    return RescueFlown(tuple(steps), rescue, condition.is_down, has_missed)
