"""A dogfight, as one seat sees it."""

import math
from collections.abc import Iterable, Iterator, Sequence

from airsim import Pose, Referee, words
from airsim.airwar.aircraft import ratings
from airsim.airwar.firing import gun_arc
from airsim.airwar.game import moving, prep, shooting
from airsim.airwar.game.state import SeatedPlane
from airsim.airwar.game.state import View as Seen
from airsim.airwar.planes import Card
from airsim.airwar.puzzles.debrief import AirWarDebrief
from airsim.airwar.puzzles.moves import MoveChoices
from airsim.airwar.tailing import tailing_arc
from airsim.frozen import replace
from airsim.game.choices import OneOf
from airsim.game.umpire import Line
from rulebook.kit.drawing import AMBER, RED, tint
from rulebook.kit.play.board import Board, button_for
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids, told
from rulebook.kit.result import Prompt, Rows, View
from rulebook.kit.taps import Buttons
from rulebook.pictures.airwar import moves, rosters, sky
from rulebook.pictures.airwar.cards import card_face
from rulebook.pictures.airwar.puzzles import move_buttons, puzzle_map
from rulebook.pictures.pointer import pointer
from rulebook.pictures.table import TableMap

# The inches of sky that the camera keeps round each plane.
_MARGIN = 5
# A plane within so many inches bears on a move.
_NEAR = 26


class AirWarBoard(Board[Seen]):
    debrief, puzzle = AirWarDebrief, staticmethod(puzzle_map)
    routine = Routine(
        ids(
            "airwar",
            """sequence firing movement.throttle-timing manoeuvres.cards manoeuvres.dummy
            damage.crippled-agility damage.crippled-speed damage.extra-roll damage.extra-none
            hazards.overspeed-extra-damage""",
        ),
        but=ids("airwar", "sequence.tailing-copy"),
        phrases=("may pivot up to",),
    )

    def views(self, referee: Referee, seen: Seen, draft: ActionDraft | None) -> Iterable[View]:
        table = _table(seen, seen.flying)
        if draft and draft.prompt.about:
            _draw_draft(referee.aside(), table, seen, draft)
        else:
            table.frame((flyer.plane.pose for flyer in seen.flying), _MARGIN)
        yield table
        if draft and draft.prompt.topic == moving.PIVOTS and draft.next:
            yield Prompt("Swing its nose by the knob." if draft.pieces else "Drag the ghost.")
        yield _rows(referee, seen)

    def arriving(
        self, referee: Referee, before: Seen, seen: Seen, draft: ActionDraft | None
    ) -> Iterable[View]:
        """A plane flies its move, or the bursts are fired. One that is lost then falls."""
        if draft:
            return self.views(referee, seen, draft)
        shown = [seen.flyer(flyer.name) for flyer in before.flying]
        table = _table(seen, shown)
        for flyer in shown:
            if flyer.path and flyer.path != before.flyer(flyer.name).path:
                with table.step("", seconds=sky.MOVE):
                    table.move(flyer.name, *_poses(flyer))
        for flyer in shown:
            if flyer.target and not before.flyer(flyer.name).target:
                _play_burst(table, flyer, before.flyer(flyer.target), seen.flyer(flyer.target))
        for plane in (flyer.plane for flyer in shown if not flyer.plane.is_flying):
            with table.step(f"{plane}: {plane.fate}", seconds=1.5):
                table.leave(plane.name, "fall" if plane.is_lost else "fade")
        table.frame((flyer.plane.pose for flyer in shown), _MARGIN)
        return table, _rows(referee, seen)

    def offers(self, draft: ActionDraft) -> Iterable[Buttons]:
        """The speeds that the throttle can give, or the hand of cards."""
        topic, asked = draft.prompt.topic, draft.prompt.choices
        if isinstance(asked, MoveChoices):
            return move_buttons(asked, draft)
        if topic not in (prep.THROTTLE, prep.CARD) or not isinstance(asked, OneOf):
            return super().offers(draft)
        if topic == prep.THROTTLE:
            speeds = (button_for(choice) for choice in asked.choices if not choice.barred)
            return [Buttons("", *speeds, style="rb-short")]
        cards = (
            replace(button_for(choice), face=card_face(Referee(), Card(choice.text)))
            for choice in asked.choices
        )
        return [Buttons("", *cards, style="rb-hand rb-fan")]

    def headline(self, seen: Seen, lines: Sequence[Line]) -> str:
        """Each burst's roll is told with its firer, since a miss leaves no other trace."""
        firers = (flyer for flyer in seen.flyers if flyer.target)
        rolls = (line for line in lines if line.rule == "airwar.firing.hit-number")
        bursts = [
            f"{firer.name} fires at {firer.target}: {roll.text.rpartition(': ')[2]}"
            for firer, roll in zip(firers, rolls, strict=False)
        ]
        if not bursts:
            return super().headline(seen, lines)
        return " ".join([*bursts, told(self.news(seen, lines))]).strip()


BOARD = AirWarBoard()


def _table(seen: Seen, shown: Sequence[SeatedPlane]) -> TableMap:
    """With the planes that are `shown`, this phase's paths, and a cross for each loss."""
    table = sky.table_map(seen.table, seen.planes, is_bare=True)
    sky.add_planes(table, [flyer.plane for flyer in shown], [_label(flyer) for flyer in shown])
    for flyer in seen.flyers:
        colour = sky.colour_of(flyer.plane)
        if flyer.path:
            table.ground.line(flyer.path, tint(colour, 0.6), 2)
        if flyer.target:
            ends = flyer.plane.pose.point, seen.flyer(flyer.target).plane.pose.point
            table.ground.line(ends, colour, 1.5, dashed=True)
        if flyer.plane.is_lost:
            table.cross(flyer.plane.pose.point, colour)
        elif flyer.is_face_down:
            sky.draw_card_back(table, flyer.plane)
    return table


def _label(flyer: SeatedPlane) -> str:
    plane = flyer.plane
    notes = {
        f"−{plane.damage} DP": plane.damage,
        "stalled": plane.is_stalled,
        str(flyer.card): flyer.card not in (None, Card.NONE),
    }
    return ", ".join([flyer.name, *(note for note, is_so in notes.items() if is_so)])


def _poses(flyer: SeatedPlane) -> list[Pose]:
    path, end = flyer.path, flyer.plane.pose
    return sky.poses_of(path, end, path[0].bearing_to(path[1]) if path[2:] else end.heading)


def _play_burst(table: TableMap, firer: SeatedPlane, was: SeatedPlane, now: SeatedPlane) -> None:
    with table.step(f"{firer.name} fires at {now.name}", seconds=sky.BURST):
        sky.draw_burst(table, firer.plane, now.plane, has_hit=now.plane.damage > was.plane.damage)
        table.frame([firer.plane.pose, now.plane.pose], _MARGIN)


def _draw_draft(referee: Referee, table: TableMap, seen: Seen, draft: ActionDraft) -> None:
    """What bears on the choice: the plane's reach, its wedge or its arc, and where it would end."""
    plane, topic = seen.flyer(draft.prompt.about).plane, draft.prompt.topic
    colour, others = sky.colour_of(plane), (flyer.plane.pose.point for flyer in seen.flying)
    # To steer, a finger needs room. For any other choice, a pilot needs to see everyone.
    sight = _NEAR if topic == moving.PIVOTS else math.inf
    table.frame((at for at in others if at.distance_to(plane.pose.point) < sight), _MARGIN)
    table.ground.disc(plane.pose.point, sky.span_in(table) * 0.75, tint(AMBER, 0.3), AMBER, 32)
    if topic in (prep.TAIL, shooting.TARGET):
        table.arc((tailing_arc if topic == prep.TAIL else gun_arc)(referee, plane), colour)
        return
    if topic == prep.THROTTLE and draft.pieces:
        plane = replace(plane, speed=int(draft.pieces[0]))
    if topic in (prep.THROTTLE, prep.CARD, moving.PIVOTS):
        table.frame(moves.draw_curve(referee, table, plane), _MARGIN)
    if not draft.poses:
        return
    end = draft.poses[-1]
    if topic == moving.PIVOTS and not draft.pieces:
        end = end.moved(plane.speed / 2)
    corners = [pose.point for pose in draft.poses[:1]]
    table.ground.line([plane.pose.point, *corners, end.point], colour, 2)
    with table.piece("The end of the move", end) as ghost:
        sky.draw_ghost(table, plane.at(end))
        if topic == moving.PIVOTS:
            table.arc(gun_arc(referee, plane.at(end)), colour)
    table.frame([end, end.offset(_MARGIN / 2)], _MARGIN)
    if topic == moving.PIVOTS and not draft.pieces:
        table.grip(ghost, live=True)
    elif topic == moving.PIVOTS and draft.next:
        pointer(table, end, _MARGIN * 0.8)
    if not seen.table.holds(end.point):
        table.name(end, "Off the table!", RED, sky.span_in(table) / 2)


def _rows(referee: Referee, seen: Seen) -> Rows:
    rows = [_row(referee.aside(), flyer) for flyer in seen.flyers]
    return Rows("The planes", ("Plane", "Speed", "Damage", "State"), rows)


def _row(referee: Referee, flyer: SeatedPlane) -> tuple[object, ...]:
    state = words.capitalised(", ".join(_state(referee, flyer)))
    return flyer.name, flyer.plane.speed, f"{flyer.plane.damage} DP", state


def _state(referee: Referee, flyer: SeatedPlane) -> Iterator[str]:
    plane = flyer.plane
    if not plane.is_flying:
        yield plane.fate
        return
    yield f"{words.amount(plane.ammunition, 'box')} of ammunition"
    now, new = plane.ratings, ratings(referee, plane.side)
    losses = {
        f"Max {now.max_speed}": now.max_speed != new.max_speed,
        f"{now.agility} Manoeuvre": now.agility != new.agility,
        f"{now.power} Power": now.power != new.power,
        words.amount(now.guns, "gun"): now.guns != new.guns,
    }
    yield from (loss for loss, is_so in losses.items() if is_so)
    yield from rosters.troubles(plane)
    if flyer.quarry:
        yield f"tailing {flyer.quarry}"
    if flyer.card and flyer.card is not Card.NONE:
        yield f"card: {flyer.card}"
    elif flyer.is_face_down:
        yield "card: face down"
