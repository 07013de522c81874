"""Photographing a target, observing it and directing guns at it."""

from collections.abc import Mapping, Sequence
from fractions import Fraction

from airsim import Odds, Referee, words
from airsim.wings.mechanisms.observing.watch import Sighting, Visibility
from airsim.wings.practice.dry_run import Glance, WatchFlown
from airsim.wings.setup.pieces import Piece
from rulebook.kit.result import Result, View
from rulebook.kit.views.charts import Bars
from rulebook.kit.wording import odds_of
from rulebook.pictures.wings.missions.watching import look_map, trail_map, watch_map
from rulebook.show.missions.flights import TappedFlight


def film(good: int, passes: int, pictures: Mapping[int, Odds[int]]) -> Result:
    """The `good` pictures on this roll, beside the odds for each number of passes."""
    chances: dict[int, Fraction] = {n: each.chance() for n, each in pictures.items()}
    return Result(
        Bars("A good picture, by passes made", chances, passes),
        ruling=f"Your chance is {odds_of(chances[passes])}. "
        f"On this roll, {words.amount(good, 'picture') if good else 'nothing'} came out.",
        facts={"good_pictures": good, "success": bool(good)},
        odds={"good_pictures": pictures[passes], "success": pictures[passes].map(bool)},
    )


def photo_pass(referee: Referee, flight: TappedFlight, taken: Sequence[bool]) -> Result:
    """The trail, with a tick for each card that took a picture."""
    numbers = [f"card {n}" for n, counts in enumerate(taken, 1) if counts]
    return Result(
        trail_map(flight.plane, flight.cards, flight.target, taken, ["click" * t for t in taken]),
        *flight.buttons(referee),
        ruling=f"The camera clicks on {words.listed(numbers)}." if numbers else "No picture yet.",
        allowed=bool(numbers),
        facts={"passes": sum(taken)},
    )


def observers_arc(referee: Referee, plane: Piece, target: Piece, look: Sighting) -> Result:
    """One look, as it was measured."""
    return Result(
        look_map(plane, target, look),
        ruling=referee.why[-1],
        allowed=look.view is Visibility.IN_VIEW,
        facts={"view": look.view},
    )


def observation(referee: Referee, flight: TappedFlight, seen: WatchFlown) -> Result:
    """How far the observer has got with his report."""
    return Result(
        *_card_by_card(referee, flight, seen),
        ruling=_verdict(referee, seen, "The objective is observed, so head for home"),
        allowed=seen.is_done or None,
        facts={"run": seen.watch.run, "observed": seen.is_done},
    )


def artillery_shoot(referee: Referee, flight: TappedFlight, seen: WatchFlown, vp: int) -> Result:
    """How far the observer has got with the guns, and what that is worth."""
    return Result(
        *_card_by_card(referee, flight, seen),
        ruling=_verdict(referee, seen, f"The guns are on target, for {vp} VP"),
        allowed=seen.is_done,
        facts={"run": seen.watch.run, "best": seen.watch.best, "attacker_vp": vp},
    )


def _card_by_card(referee: Referee, flight: TappedFlight, seen: WatchFlown) -> list[View]:
    remarks = [f"{_sighting(each)}, {each.watch.run} in a row" for each in seen.glances]
    sky = watch_map(flight.plane, flight.target, seen.glances, remarks)
    return [sky, *flight.buttons(referee)]


def _verdict(referee: Referee, seen: WatchFlown, success: str) -> str:
    watch = seen.watch
    so_far = f"{words.amount(watch.run, 'card')} in a row"
    if not seen.is_done:
        return f"Not yet: {so_far}, of the {referee.rule(watch.task).count('cards')} needed."
    return f"{success}: {so_far if watch.run == watch.best else f'the best run is {watch.best}'}."


def _sighting(glance: Glance) -> str:
    is_wasted = glance.look.view is Visibility.IN_VIEW and not glance.watch.run
    return "in view, but a gun fired" if is_wasted else str(glance.look.view)
