"""A real table's balloon, followed move by move.

The moves are kept on readers' devices, so their words must never change:

    hit: CARD    a damage card; also `aimed`, `incendiary` and `aimed incendiary`
    burn: CARD   a card drawn for a flame counter
    turn         the turn ends
    jump         the turn ends, and the observers bail out
    hold, winch  the winch is held back from the start; it is started
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from airsim import words
from airsim.errors import BadInput, find
from airsim.geometry import Pose
from airsim.referee import Referee
from airsim.wings.balloons import balloon as rules
from airsim.wings.balloons.balloon import Balloon
from airsim.wings.condition import Hit
from airsim.wings.damage import DamageCard

_WITH_CARD = ("hit", "aimed", "incendiary", "aimed incendiary", "burn")
_ALONE = ("turn", "jump", "hold", "winch")


@dataclass(frozen=True)
class Tracker:
    """`owed` is the deck of each card still to be drawn for the flames."""

    balloon: Balloon
    turn: int = 1
    owed: tuple[str, ...] = ()


def hit_move(card: DamageCard, *, is_aimed: bool = False, is_incendiary: bool = False) -> str:
    how = " ".join(["aimed"] * is_aimed + ["incendiary"] * is_incendiary)
    return f"{how or 'hit'}: {card}"


def track(referee: Referee, moves: Sequence[str]) -> Tracker:
    """Replay the moves. Only the last one goes into the why."""
    earlier = referee.aside() if moves else referee
    balloon = rules.tether(earlier, rules.balloon_card(referee.aside(), Pose(0, 0)))
    tracker = Tracker(rules.start_winch(earlier, balloon))
    for number, move in enumerate(moves, 1):
        try:
            tracker = after(referee if number == len(moves) else earlier, tracker, move)
        except BadInput as error:
            raise BadInput(f"Move {number}, {words.quoted(move)}: {error}") from None
    return tracker


def after(referee: Referee, tracker: Tracker, move: str) -> Tracker:
    word, has_card, name = move.partition(":")
    word = find("move", word, _WITH_CARD if has_card else _ALONE)
    balloon = tracker.balloon
    if bool(tracker.owed) != (word == "burn"):
        raise referee.rule("wings.balloons.burning").forbids(
            "Draw for the flames first." if tracker.owed else "The flames are owed no card."
        )
    if word in ("turn", "jump"):
        balloon = rules.wind_in(referee, balloon)
        if word == "jump":
            balloon = rules.bail_out(referee, balloon)
        return Tracker(balloon, tracker.turn + 1, rules.flame_draws(referee, balloon))
    if word == "winch":
        return replace(tracker, balloon=rules.start_winch(referee, balloon))
    if word == "hold":
        return replace(tracker, balloon=_held(referee, tracker))
    card = DamageCard.from_name(" ".join(name.casefold().split()))
    if word == "burn":
        balloon = rules.burn(referee, balloon, card)
        return Tracker(balloon, tracker.turn, tracker.owed[1:] if balloon.is_aloft else ())
    hit = Hit(card, is_aimed="aimed" in word)
    balloon = rules.hit_balloon(referee, balloon, hit, is_incendiary="incendiary" in word)
    return replace(tracker, balloon=balloon)


def _held(referee: Referee, tracker: Tracker) -> Balloon:
    rule = referee.rule("wings.balloon-busting.delayed-winch")
    if tracker.turn > 1:
        raise rule.forbids("Once the winch has run, it cannot be held back.")
    rule.says("The winch waits until the defender calls for it.")
    return replace(tracker.balloon, winch=None)
