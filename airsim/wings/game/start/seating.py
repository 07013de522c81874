"""The options of every table, and putting pilots in their seats."""

from collections.abc import Sequence

from airsim.frozen import replace
from airsim.game.agenda import Seat
from airsim.game.options import Option, folded, house_rule, number, one_of, switch
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Condition
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.damage import packs_needed
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.units import Plane
from airsim.wings.setup.formation import Flyer
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table

BY_SIDE, BY_PLANE = "one a side", "one a plane"
_USUAL_TURNS, _MOST_TURNS = 30, 99


def table_options(referee: Referee) -> tuple[Option, ...]:
    """The boxed game's optional rules, and how the table is run."""
    options = (
        switch("aim", "Aim"),
        switch("tailing", "Tailing"),
        switch("altitude", "Play with altitude"),
        switch("blind_spot", "Rear gunners' blind spot"),
        switch("collisions", "Collisions"),
        house_rule(referee, "explosions", "The explosion card", "wings.basics.explosion", "effect"),
        switch("ask_to_fire", "Ask before every shot"),
        one_of("seats", "Seats", (BY_SIDE, BY_PLANE)),
        number("turns", "Last turn", _USUAL_TURNS, 1, _MOST_TURNS),
    )
    return folded(options)


def empty_sky(umpire: Umpire, table: Table, flyers: Sequence[Flyer]) -> Sky:
    """A table with seats and damage decks for these planes, which are yet to be put on it."""
    seats = {Seat(_seat_of(umpire, flyer), flyer.side.value): None for flyer in flyers}
    return Sky(seats=tuple(seats), table=table, packs=packs_needed(umpire, len(flyers)))


def manned(umpire: Umpire, flyer: Flyer, piece: Piece, model: Aircraft) -> Plane:
    """A plane for a piece that has been set up. It has a height if the piece has an altitude."""
    height = None if piece.altitude is None else Height(min(piece.altitude, model.ceiling))
    man = Crewman(is_novice=flyer.is_novice)
    return Plane(
        replace(piece, altitude=height.level if height else None),
        model,
        flyer.side,
        _seat_of(umpire, flyer),
        flyer.role,
        condition=Condition(pilot=man, observer=man),
        height=height,
    )


def _seat_of(umpire: Umpire, flyer: Flyer) -> str:
    return flyer.name if umpire.options.word("seats") == BY_PLANE else flyer.side.value
