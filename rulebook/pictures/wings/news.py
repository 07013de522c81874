"""Which of a Wings of War phase's rulings make its headline, and how they are cut short."""

import re
from collections.abc import Iterator, Sequence

from airsim import words
from airsim.frozen import replace
from airsim.game.umpire import Line
from airsim.wings.game.view import SeenPlane, View
from airsim.wings.mechanisms.bombing.bombs import Rack
from airsim.wings.mechanisms.observing.watch import Watch
from airsim.wings.mechanisms.photography.camera import Camera
from rulebook.kit.play.headline import Routine, ids

_POINTS, _LOST = "wings.basics.damage-points", "wings.basics.going-down"

ROUTINE = Routine(
    ids(
        "wings",
        """basics victory formation dawn-patrol cloudy-patrol common.game-end aeg.arcs
        aeg.blind-spot-altitude aeg.blind-spot-flat aeg.declare-damage aeg.double-vp
        aeg.which-engine aeg.who-is-wounded pick-up.rear-gun train-busting.movement
        train-busting.no-jams train-busting.troop-fire""",
    ),
    but=ids(
        "wings",
        """basics.damage-points basics.rudder basics.engine basics.wounds basics.fire basics.smoke
        basics.jam basics.going-down basics.collision basics.ground-damage basics.archie
        basics.archie-burst basics.tailing""",
    ),
    phrases=(
        *("This turn:", "still jammed"),  # Reminders.
        *("pass at different", "'s range", " deals ", "no cable", "is loaded"),
        *("flew straight over", "is in view", "can still work", "On the job"),  # No fault.
        *("does not stop the AEG", "no part in the bombing", "guns are more than"),
    ),
    totals=ids(
        "wings",
        "basics.damage-points basics.ground-damage balloons.special-damage train-busting.aim-point",
    ),
)

# Whatever is news under these is a reason why a bomb run, a picture or a look came to nothing.
_FAULTS = ids(
    "wings",
    """common.overfly-straight common.no-fire-or-smoke common.no-guns-on-task common.observer-fit
    long-recon.observation-arc aeg.bomb-aimer""",
)
_JOBS = {Rack: "bomb", Camera: "take a picture", Watch: "observe"}
_CARD = re.compile(r"adds (\d+), (making .*)")


def shots(seen: View) -> str:
    if len(seen.attacks) > 2:
        return f"Shots: {', '.join(f'{a.shooter.name} at {a.target.name}' for a in seen.attacks)}."
    return " ".join(
        f"{a.shooter} fires at {a.target} for {words.amount(a.shot.cards, 'card')}."
        for a in seen.attacks
    )


def no_shot(lines: Sequence[Line]) -> str:
    """For a phase with no news, and the reason if a shot was spoilt."""
    spoilt = (line for line in lines if re.search("bases overlap|is blocked", line.text))
    return f"Nobody has a shot. {next(spoilt, '')}".strip()


def news(routine: Routine, seen: View, lines: Sequence[Line]) -> Iterator[Line]:
    """The score is left out, since it has a screen of its own."""
    scored = {item.rule for item in seen.outcome.score} if seen.outcome else set()
    lost = {line.about for line in lines if line.rule == _LOST}
    now = (seen.turn, seen.phase)
    long_gone = {plane.name for plane in seen.planes if plane.gone_at and plane.gone_at < now}
    failed = set()
    for line in routine.news_in(lines):
        if line.about in long_gone and line.readers:
            continue
        if line.rule == _POINTS:
            yield _cards_added_up(line, lines)
        elif line.rule in _FAULTS:
            if line.about and line.about not in failed:
                failed.add(line.about)
                yield replace(line, text=f"{line.about} fails to {_job(seen.plane(line.about))}.")
            yield line
        elif line.rule not in scored and not (line.about in lost and _is_a_trouble(line)):
            yield line


def _cards_added_up(last: Line, lines: Sequence[Line]) -> Line:
    own = (line for line in lines if (line.rule, line.about) == (_POINTS, last.about))
    if not (cards := [card for line in own if (card := _CARD.search(line.text))]):
        return last
    points = sum(int(card[1]) for card in cards)
    return replace(last, text=f"{last.about} takes {points or 'no'} damage, {cards[-1][2]}")


def _job(plane: SeenPlane) -> str:
    parts = plane.own or plane
    return next((verb for kit, verb in _JOBS.items() if parts.part(kit)), "do its job")


def _is_a_trouble(line: Line) -> bool:
    """Such as a stuck rudder, which no longer matters to a plane that is lost."""
    return line.rule.startswith("wings.basics.") and line.rule != _LOST
