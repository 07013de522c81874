"""Games that start from a position of the test's choosing."""

from airsim import Pose
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings import Side, square_table
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.game.base_rules import BaseRules
from airsim.wings.game.start import seating
from airsim.wings.setup import pieces
from airsim.wings.setup.formation import Flyer

STRAIGHTS = "straight, straight, straight"
SLOWLY = "stall, straight, stall"


def flyer(name, x, y, heading=0, model="Sopwith Camel", level=None, **condition):
    return name, Pose(x, y, heading), model, level, condition


def staged(*flyers, begin=lambda umpire, sky: sky, seed=0, **options):
    def set_up(umpire):
        planes, crews = [], []
        for name, pose, model, level, condition in flyers:
            side = Side.ATTACKER if name[0] == "A" else Side.DEFENDER
            piece = pieces.plane(umpire, side, pose, int(name[1]), model)
            crews.append(Flyer(name, side, model))
            plane = seating.manned(
                umpire, crews[-1], replace(piece, altitude=level), aircraft(umpire, model)
            )
            planes.append(replace(plane, condition=replace(plane.condition, **condition)))
        sky = seating.empty_sky(umpire, square_table(umpire), crews)
        return begin(umpire, replace(sky, planes=tuple(planes)))

    game = BaseRules().game("wings.staged", "Staged", seating.table_options, set_up)
    return Session.start(Match(game, {"seats": seating.BY_PLANE} | options, seed=seed))


def fly(session, dice="", **plans):
    """One turn: straights for any plane with no plan given, and the dice with the last plan."""
    *first, last = session.deciding
    for seat in first:
        session = session.act(seat, plans.get(seat, STRAIGHTS))
    return session.act(last, plans.get(last, STRAIGHTS), dice)


def chase(defender="Sopwith Camel", *, gap=15, condition=None, **options):
    """A1 is behind D1, both bound north. At the usual gap, that is long range."""
    return staged(
        flyer("A1", 45, 5), flyer("D1", 45, 5 + gap, model=defender, **condition or {}), **options
    )


def condition_of(session, name):
    return session.state.plane(name).condition


def heard(session, viewer=None):
    return " ".join(map(str, session.lines(viewer)))
