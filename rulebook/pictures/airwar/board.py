"""A dogfight, as one seat sees it."""

from collections.abc import Iterable, Iterator, Sequence

from airsim import Referee, words
from airsim.airwar.aircraft import ratings
from airsim.airwar.game.state import SeatedPlane
from airsim.airwar.game.state import View as Seen
from airsim.airwar.planes import Card
from airsim.game.umpire import Line
from rulebook.kit.drawing import AMBER, RED, tint
from rulebook.kit.play.board import Board
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.headline import Routine, ids, told
from rulebook.kit.result import Rows, View
from rulebook.pictures.airwar import rosters, sky
from rulebook.pictures.table import TableMap


class AirWarBoard(Board[Seen]):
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
        table = sky.table_map(seen.table, seen.planes)
        for flyer in seen.flyers:
            colour = sky.colour_of(flyer.plane)
            if flyer.path:
                table.ground.line(flyer.path, tint(colour, 0.6), 2)
            if target := next((f for f in seen.flyers if f.name == flyer.target), None):
                table.pieces.line([flyer.plane.pose.point, target.plane.pose.point], colour, 2.5)
            if flyer.plane.is_lost:
                table.cross(flyer.plane.pose.point, colour)
            if draft and flyer.name == draft.prompt.about:
                _draw_draft(table, seen, flyer, draft)
        yield table
        rows = [_row(referee.aside(), flyer) for flyer in seen.flyers]
        yield Rows("The planes", ("Plane", "Speed", "Damage", "State"), rows)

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


def _draw_draft(table: TableMap, seen: Seen, flyer: SeatedPlane, draft: ActionDraft) -> None:
    plane = flyer.plane
    table.ground.disc(plane.pose.point, table.em * 1.4, tint(AMBER, 0.3), AMBER)
    for pose in draft.poses[-1:]:
        sky.draw_plane(table, plane, pose, is_ghost=True)
        corner = [plane.pose.offset(plane.speed / 2)] if draft.prompt.topic == "pivots" else []
        table.ground.line([plane.pose.point, *corner, pose.point], sky.colour_of(plane), 2)
        if not seen.table.holds(pose.point):
            table.name(pose.point, "Off the table!", RED)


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
