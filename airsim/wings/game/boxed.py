"""The boxed game's `Rules`, and the making of a game from them."""

from collections.abc import Callable, Collection, Sequence
from dataclasses import replace

from airsim.game import definition
from airsim.game.options import Option
from airsim.referee import Referee
from airsim.wings import altitude, condition, tailing
from airsim.wings.altitude import Height
from airsim.wings.bars import BARS, Situation
from airsim.wings.game import ground_war, moving, plotting, shooting, turn, wounding
from airsim.wings.game.bots import cadet, gunner, pilot
from airsim.wings.game.missions import Mission
from airsim.wings.game.rules import Game, Rules, Umpire
from airsim.wings.game.seating import BY_PLANE
from airsim.wings.game.sky import Sky
from airsim.wings.game.units import Plane
from airsim.wings.game.view import View, view_of
from airsim.wings.manoeuvres import Card
from airsim.wings.planning import still_binding
from airsim.wings.setup import Waiting
from airsim.wings.victory import Ending, Fate, Score, Scoresheet


def situation(umpire: Umpire, plane: Plane) -> Situation:
    flown = still_binding(plane.flown)
    return Situation(plane.model.deck, flown, plane.duties, plane.height is not None)


def height_after(umpire: Umpire, plane: Plane, height: Height, flown: Sequence[Card]) -> Height:
    return altitude.height_after(umpire, plane.model, height, flown)


def fate(umpire: Umpire, sky: Sky, plane: Plane, ending: Ending) -> Fate:
    return Fate(
        plane.side,
        ending,
        plane.model.name,
        name=plane.name,
        role=plane.role,
        is_burning_or_smoking=plane.condition.is_burning_or_smoking,
        is_two_seater_on_table=any(
            other.side is plane.side and other.model.is_two_seater for other in sky.flying
        ),
    )


def fates(sky: Sky) -> list[Fate]:
    """In the order of going: leaving comes before fire, and a scout after those that it escorts."""
    gone = sorted(
        (plane for plane in sky.planes if plane.gone_at),
        key=lambda plane: (plane.gone_at, plane.ending is Ending.DESTROYED, plane.model.is_scout),
    )
    return [plane.fate for plane in gone if plane.fate]


def score(umpire: Umpire, sky: Sky) -> Score:
    sheet = Scoresheet(umpire)
    for one in fates(sky):
        sheet.plane(one)
    return sheet.close()


BOXED = Rules(
    planning=(
        moving.Enter(),
        plotting.FindTails(),
        plotting.Planning(),
        plotting.Peeks(),
        ground_war.ManArchie(),
        turn.Upkeep(),
        turn.TakeStock(),
    ),
    phase=(
        moving.Fly(),
        moving.Leave(),
        moving.Collide(),
        ground_war.ArchieBursts(),
        shooting.Sight(),
        shooting.Fire(),
        turn.Unjam(),
        turn.TakeStock(),
        turn.ShowPhase(),
    ),
    turn_end=(),
    duties=lambda umpire, plane: condition.duties(umpire, plane.condition),
    situation=situation,
    bars=lambda umpire, game, plane: BARS,
    upkeep=wounding.upkeep,
    fly=moving.fly,
    height_after=height_after,
    at_edge=moving.at_edge,
    may_tail=lambda umpire, plane, target: tailing.may_tail(umpire, plane.condition),
    sights=(shooting.planes_at_planes, ground_war.planes_at_posts, ground_war.posts_at_planes),
    may_fire=shooting.may_fire,
    take_hit=wounding.take_hit,
    check_marker=lambda umpire, sky, gun: None,
    end_phase=turn.end_phase,
    fate=fate,
    has_mission_left=lambda umpire, sky: False,
    ending=turn.ending,
    score=score,
    disguise=lambda part: None,
    mission=lambda umpire, view, plane: Mission(),
    drift=lambda view: (0, 0),
    answers={
        plotting.PLAN: pilot.plan,
        plotting.REORDER: pilot.reorder,
        shooting.FIRE: gunner.pick_target,
        ground_war.ARCHIE: gunner.aim_archie,
    },
)

_SAVED = (
    Sky,
    turn.NewTurn,
    turn.NewPhase,
    *(type(step) for step in BOXED.steps),
    plotting.Peek,
    plotting.Reorder,
    shooting.PlaneGun,
    wounding.PlaneTarget,
    ground_war.PostGun,
    ground_war.PostTarget,
    ground_war.AimArchie,
    Waiting,
)


def wings_game(
    name: str,
    title: str,
    rules: Rules,
    options: Callable[[Referee], tuple[Option, ...]],
    set_up: Callable[[Umpire], Sky],
    *,
    saved: tuple[type, ...] = (),
    enforces: tuple[str, ...] = (),
) -> Game:
    """The first turn follows whatever `set_up` leaves on the agenda.

    `saved` lists the scenario's parts, shooters, targets, and any step that is not in its rules.
    """

    def begin(umpire: Umpire) -> Sky:
        sky = set_up(umpire)
        return replace(sky, agenda=(*sky.agenda, turn.NewTurn()))

    return definition.Game(
        name=name,
        title=title,
        rules=rules,
        options=options,
        set_up=begin,
        view=_view,
        saved=(*_SAVED, *map(type, rules.steps), *saved),
        bots={definition.CADET: cadet.cadet, definition.BOT: pilot.bot},
        enforces=enforces,
        a_seat_each={"seats": BY_PLANE},
    )


def _view(umpire: Umpire, sky: Sky, seats: Collection[str]) -> View:
    return view_of(umpire, sky, seats, umpire.rules.disguise)
