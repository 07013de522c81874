"""A puzzle in close-up: the move as it is chosen, and then flown out. Also its buttons."""

from collections.abc import Iterator, Sequence
from functools import cache

from airsim import Pose
from airsim.airwar import firing, tailing
from airsim.airwar.planes import Plane
from airsim.airwar.puzzles.moves import MoveChoices
from airsim.airwar.puzzles.position import AirWarPuzzle, on_his_tail
from airsim.airwar.puzzles.second_try import MoveAgain
from airsim.frozen import replace
from airsim.game.choices import Series
from airsim.game.puzzle import Puzzle, Rank
from airsim.geometry import Segment
from rulebook.kit.drawing import BLUE, GREEN, RED, Drawing, tint
from rulebook.kit.play.board import button_for
from rulebook.kit.play.draft import PICK, ActionDraft
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views.faces import face_of
from rulebook.pictures.airwar import sky
from rulebook.pictures.airwar.cards import card_face
from rulebook.pictures.table import TableMap

_IN_A_ROW = 7


def puzzle_map(puzzle: Puzzle, plan: Sequence[str], rank: Rank, *, is_flown: bool) -> TableMap:
    assert isinstance(puzzle, AirWarPuzzle | MoveAgain)
    choices, own, referee = puzzle.choices, puzzle.choices.plane, puzzle.referee
    if isinstance(puzzle, MoveAgain):
        size = puzzle.view.table
        others = [flyer.plane for flyer in puzzle.view.flying if flyer.name != own.name]
    else:
        size, others = puzzle.table, list(puzzle.enemies)
    table = sky.patch(size.width, size.depth, "Part of the table.")
    far = max(choices.speeds, default=own.speed)
    reach = [own.pose.offset(far), *(own.pose.offset(far / 2, side * far / 2) for side in (-1, 1))]
    furthest = 2 * far + firing.gun_arc(referee, own).reach
    spots = (one.pose.point for one in others)
    near = [spot for spot in spots if spot.distance_to(own.pose.point) < furthest]
    table.crop([own.pose.point, *reach, *near], margin=2.5, least=20)
    flight = choices.flown(plan)
    if isinstance(puzzle, MoveAgain):
        _draw_futures(table, puzzle)
    elif rank < Rank.VETERAN and not is_flown:
        for enemy in others:
            table.arc(firing.gun_arc(referee, enemy), sky.colour_of(enemy))
        if plan:
            _draw_aim(table, puzzle, flight.plane, sky.colour_of(own))
    if is_flown or (plan and rank < Rank.ACE):
        sky.draw_path(table, flight.path, sky.colour_of(own))
        sky.draw_ghost(table, own if is_flown else flight.plane)
    names = [f"You, {own}", *map(sky.name_of, others)]
    sky.add_planes(table, [flight.plane if is_flown else own, *others], names)
    if is_flown:
        with table.step("Your move", seconds=1.5):
            table.move(own.name, *sky.poses_of(flight.path, flight.plane.pose, own.pose.heading))
    if is_flown and isinstance(puzzle, AirWarPuzzle):
        _draw_verdict(table, puzzle, flight.plane, Series.text_of(plan))
    return table


def move_buttons(choices: MoveChoices, draft: ActionDraft) -> Iterator[Buttons]:
    """Pivots are cards: the gentle ones above, and any that will not fit there below."""
    asking = draft if draft.next else draft.shortened()
    offered, title = choices.after(asking.pieces), choices.asks(asking.pieces)
    assert offered
    if not title.endswith("pivot"):
        buttons = [button_for(choice) for choice in offered.choices]
        if title == "Card":
            buttons = [
                replace(b, face=card_face(choices.referee, c))
                for b, c in zip(buttons, choices.cards, strict=True)
            ]
        style = "" if title == "Card" else "rb-even"
        yield Buttons(f"Pick your {title.lower()}", *buttons, style=style)
        return
    cards = {
        int(c.text): Button(str(c), PICK + c.text, face=_pivot_face(int(c.text)))
        for c in offered.choices
    }
    gentle = sorted(sorted(cards, key=abs)[: _IN_A_ROW if len(cards) <= _IN_A_ROW else 5])
    yield Buttons(title, *(cards.pop(angle) for angle in gentle))
    if cards:
        yield Buttons("", *cards.values())


@cache
def _pivot_face(degrees: int) -> str:
    face, corner = Drawing(-4, 0, 4, 8, ""), Pose(0, 3.5, degrees)
    tip = corner.moved(2.6)
    face.pieces.line([(0, 0.5), corner.point, tip.point], BLUE, 2.5)
    face.pieces.area([tip.offset(1.2), tip.offset(-0.3, 0.9), tip.offset(-0.3, -0.9)], BLUE)
    return face_of(face)


def _draw_aim(table: TableMap, puzzle: AirWarPuzzle, plane: Plane, colour: str) -> None:
    """What the quarry must lie within."""
    referee = puzzle.referee
    if puzzle.aim is on_his_tail:
        table.arc(tailing.tailing_arc(referee, plane), colour)
        sky.draw_wing_line(table, puzzle.enemies[0])
    else:
        close = referee.rule("airwar.firing.close-range").length("reach")
        table.arc(firing.gun_arc(referee, plane), colour, rings=[close])


def _draw_futures(table: TableMap, again: MoveAgain) -> None:
    """Where each enemy who has yet to move may end."""
    for places in again.futures.values():
        spots = sorted({plane.pose.point for plane in places}) if places[1:] else []
        for spot in spots:
            table.ground.disc(spot, table.em / 4, tint(sky.colour_of(places[0]), 0.7), sides=8)


def _draw_verdict(table: TableMap, puzzle: AirWarPuzzle, plane: Plane, plan: str) -> None:
    referee, quarry = puzzle.referee, puzzle.enemies[0]
    shots = (firing.line_up(referee.aside(), enemy, plane) for enemy in puzzle.enemies)
    colour = GREEN if puzzle.judge(plan).is_right else RED
    with table.step("The verdict", stays=True, seconds=0.3):
        if given := next((shot for shot in shots if not shot.bar), None):
            table.arc(given.arc, RED)
            table.ruler(given.ruler, RED)
            return
        _draw_aim(table, puzzle, plane, colour)
        table.ruler(Segment(plane.pose.point, quarry.pose.point), colour)
