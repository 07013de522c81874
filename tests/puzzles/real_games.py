"""A puzzle's plan played through the real game, as a check that shares none of its search.

`python -m tests.puzzles.real_games 12` plays every legal plan of each theme's first 12 puzzles.
"""

import sys

from shapely import LineString, Polygon

from airsim import Match, Referee
from airsim.airwar.game import moving, prep, shooting
from airsim.airwar.game.state import Fight, SeatedPlane
from airsim.airwar.puzzles import themes as airwar
from airsim.frozen import replace
from airsim.game.agenda import Seat, carry_on
from airsim.game.umpire import Umpire
from airsim.wings.basics.condition import Condition, Duty
from airsim.wings.game.state import Sky
from airsim.wings.game.turn import NewTurn
from airsim.wings.game.units import Plane, Presence
from airsim.wings.puzzles import themes as wings
from airsim.wings.setup.table import Side

WINGS = Match("wings.dawn-patrol", {"ask_to_fire": True, "tailing": True})
AIRWAR = Match("airwar.dogfight")


def begun(match, state):
    return carry_on(Umpire(match.edition, match.game.rules, match.options), state)


def wings_start(puzzle):
    duties = puzzle.choices.situation.duties
    damage = Condition(
        is_left_barred=Duty.NO_LEFT in duties,
        is_right_barred=Duty.NO_RIGHT in duties,
        engine_hits=int(Duty.STALL in duties),
    )
    own = Plane(puzzle.own.piece, puzzle.own.model, Side.ATTACKER, "attacker", condition=damage)
    # The game would be over at once with no enemy, so one waits to come on.
    far = replace(own.piece, name="D9", pose=replace(own.piece.pose, x=45, y=-500))
    enemies = [Plane(e.piece, e.model, Side.DEFENDER, "defender") for e in puzzle.enemies]
    waiting = replace(Plane(far, own.model, Side.DEFENDER, "defender"), status=Presence.WAITING)
    seats = tuple(Seat(side.value, side.value) for side in Side)
    sky = begun(
        WINGS, Sky(seats=seats, table=puzzle.table, planes=(own, *enemies, waiting)).next(NewTurn())
    )
    for enemy in puzzle.enemies:
        sky = WINGS.apply(sky, "defender", ", ".join(enemy.plan)).state
    return sky


def works_in_wings(theme, puzzle, sky, plan):
    """Everybody holds fire, so that no card drawn can change what follows."""
    sky, shots = WINGS.apply(sky, "attacker", plan).state, set()
    while sky.turn == 1 and not sky.outcome:
        shots |= {(sky.phase, offer.seat, offer.shooter.gun) for offer in sky.offers}
        seat = WINGS.deciding(sky)[0]
        choices = WINGS.prompt(sky, seat).choices.open
        # A tailer's first choice is the order that he planned.
        sky = WINGS.apply(sky, seat, "hold" if "hold" in choices else choices[0]).state
    own = sky.plane("A1")
    if own.ending or any(seat == "defender" for _, seat, _ in shots):
        return False
    front, rear = (sum(gun == wanted for *_, gun in shots) for wanted in ("front", "rear"))
    if theme == "target":
        arrow = LineString([own.came_from.pose.offset(own.piece.length / 2), own.piece.peg])
        target, base = (Polygon(piece.base.corners) for piece in (puzzle.target, own.piece))
        return own.flown[-1] == "straight" and (target.intersects(arrow) or target.intersects(base))
    if theme == "tail":
        # The game has a plane tail the nearest that it can, so ask again with no others there.
        alone = sky.with_planes(replace(p, side=Side.ATTACKER) for p in sky.planes[2:])
        return begun(WINGS, replace(alone, agenda=(NewTurn(),))).plane("A1").tailing == "D1"
    return {"shot": front >= 1, "engine": front >= 2, "observer": rear >= 2}.get(theme, True)


def works_in_airwar(theme, puzzle, plan):
    """The enemies have moved, and every die is a 10."""
    lead, *steering = plan.split(", ")
    own = puzzle.choices.plane
    is_card = theme == "card"
    own = own if is_card else replace(own, speed=int(lead))
    card = moving.Card(lead if is_card else "No card")
    flyers = (
        SeatedPlane(own, "British", card=card),
        *(SeatedPlane(e, "German") for e in puzzle.enemies),
    )
    seats = (Seat("British", "British"), Seat("German", "German"))
    fight = Fight(seats=seats, table=puzzle.table, flyers=flyers, turn=1, phase=1)
    umpire = Umpire(AIRWAR.edition, None, AIRWAR.options, dice=[10])
    fight = carry_on(umpire, fight.next(moving.MovePlane(own.name)))
    if steering:
        fight = AIRWAR.apply(fight, "British", ", ".join(steering), dice=[10]).state
    firing = begun(AIRWAR, fight.next(shooting.Targets()))
    asked = {step.name: step for step in firing.agenda if isinstance(step, shooting.PickTarget)}
    if not fight.flyer(own.name).plane.is_flying or asked.keys() - {own.name}:
        return False
    if theme == "tail":
        tails = begun(AIRWAR, replace(fight, order=(own.name,)).next(prep.Tails()))
        return bool(tails.agenda) and "Dr.1 A" in AIRWAR.prompt(tails, "British").choices.open
    if not asked:
        return False
    (shot,) = (c for c in AIRWAR.prompt(firing, "British").choices.choices if c.text == "Dr.1 A")
    return not shot.barred and (is_card or "D10" in shot.label)  # Only close range adds D10s.


def checker(system, theme, puzzle):
    """A function that says whether a plan works in the real game."""
    if system is airwar:
        return lambda plan: works_in_airwar(theme.name, puzzle, plan)
    sky = wings_start(puzzle)
    assert tuple(map(", ".join, WINGS.prompt(sky, "attacker").choices.legal)) == puzzle.plans
    return lambda plan: works_in_wings(theme.name, puzzle, sky, plan)


THEMES = [(system, theme) for system in (wings, airwar) for theme in system.THEMES]

if __name__ == "__main__":
    played = 0
    for system, theme in THEMES:
        for number in range(1, int(sys.argv[1]) + 1):
            puzzle = theme.puzzle(Referee(), number)
            working = tuple(filter(checker(system, theme, puzzle), puzzle.plans))
            assert working == puzzle.answers, (theme.name, number, working, puzzle.answers)
            played += len(puzzle.plans)
    print(f"{played:,} plans were played, and the game agrees with every proof.")
