"""One of the booklet's scenarios as a game, with its own options, set-up and scoring."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass

from airsim.figures import Value
from airsim.frozen import replace
from airsim.game.options import Option, switch
from airsim.game.umpire import UMPIRE, Line
from airsim.geometry import Pose
from airsim.referee import Referee, per_edition
from airsim.wings import pieces
from airsim.wings.aircraft import aircraft
from airsim.wings.clouds import Month
from airsim.wings.debrief import Debrief, Event
from airsim.wings.formation import Flyer
from airsim.wings.game import seating, weather
from airsim.wings.game.boxed import BOXED, fates, wings_game
from airsim.wings.game.rules import Game, Rules, Step, Umpire
from airsim.wings.game.sky import Note, Sky
from airsim.wings.game.units import Plane, Status
from airsim.wings.options import Choices
from airsim.wings.patrol import starting_altitudes
from airsim.wings.pieces import Layout, PieceKind
from airsim.wings.scenario import Kit, Scenario
from airsim.wings.setup import CLOUDS, MONTH, SetUp
from airsim.wings.victory import Score

Begin = Callable[[Umpire, Sky, SetUp], Sky]
Events = Callable[[Umpire, Sky], Iterable[tuple[Event, int]]]

_PLACE_CLOUDS = "place_clouds"


def scenario_game(
    scenario: Scenario,
    rules: Rules = BOXED,
    *,
    begin: Begin = lambda umpire, sky, laid: sky,
    events: Events = lambda umpire, sky: (),
    saved: tuple[type, ...] = (),
    enforces: tuple[str, ...] = (),
) -> Game:
    """`begin` gets a sky with the planes, and all else as scenery, to add its posts and parts.

    `events` counts what the scenario's own scoring asks about, once the game is over.
    """

    def score(umpire: Umpire, sky: Sky) -> Score:
        happened = tuple((event.word, amount) for event, amount in events(umpire, sky) if amount)
        flyers = tuple(Flyer(p.name, p.side, p.model.name, p.role) for p in sky.planes)
        debrief = Debrief(choices_of(umpire, scenario), flyers, tuple(fates(sky)), happened)
        result = scenario.scoring.score(umpire, debrief)
        if scenario.scoring.remark:
            scenario.scoring.remark(umpire, result)
        return result

    return wings_game(
        f"wings.{scenario.id}",
        scenario.title,
        replace(rules, score=score) if rules.score is BOXED.score else rules,
        lambda referee: _options(referee, scenario),
        lambda umpire: _set_up(umpire, scenario, begin),
        saved=(Deploy, weather.PlaceCloud, *saved),
        enforces=enforces,
    )


def choices_of(umpire: Umpire, scenario: Scenario) -> Choices:
    """The game's options, as the scenario's own functions take them."""
    return _choices(umpire, scenario, tuple(umpire.options.values.items()))


@per_edition
def _choices(
    referee: Referee, scenario: Scenario, chosen: tuple[tuple[str, Value], ...]
) -> Choices:
    own = {option.name for option in scenario.all_options}
    return scenario.choose(referee, **{name: value for name, value in chosen if name in own})


@dataclass(frozen=True)
class Deploy(Step):
    """The planes, and the rulings that placed them, are held back until the clouds are down."""

    planes: tuple[Plane, ...]
    rulings: tuple[Line, ...]
    readers: tuple[str, ...] = ()

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        with umpire.about("", *self.readers):
            umpire.retell(self.rulings)
        sky = replace(sky, planes=self.planes)
        umpire.show("The planes arrive", sky)
        return sky


@per_edition
def _options(referee: Referee, scenario: Scenario) -> tuple[Option, ...]:
    own = [o.in_a_game(referee) for o in scenario.all_options if len(o.labels(referee)) > 1]
    taken = {option.name for option in own}
    placing = replace(
        switch(_PLACE_CLOUDS, "Players place the clouds", default=True),
        more=True,
        needs=(CLOUDS.name, True) if CLOUDS.name in taken else None,
    )
    own = [o if not o.needs or o.needs[0] in taken else replace(o, needs=None) for o in own]
    if Kit.TWO_SEATER not in scenario.kit and Kit.AEG not in scenario.kit:
        taken.add("blind_spot")
    return (*own, placing, *(o for o in seating.table_options(referee) if o.name not in taken))


def _set_up(umpire: Umpire, scenario: Scenario, begin: Begin) -> Sky:
    choices = choices_of(umpire, scenario)
    is_placing = choices.is_on(CLOUDS.name) and umpire.options.is_on(_PLACE_CLOUDS)
    clear = Choices(tuple((dict(choices.values) | {CLOUDS.name: False}).items()))
    with umpire.about("") as rolling:
        laid = scenario.laid_out(umpire, clear if is_placing else choices)
        sky = begin(umpire, _sky_from(umpire, laid), laid)
        readers = _readers(sky, laid)
        rolling.readers = (UMPIRE,) if is_placing else readers or None
        if not is_placing:
            return sky
        deploy = Deploy(sky.planes, umpire.hold_back(), readers)
    objectives = tuple(p for p in laid.layout.pieces if p.kind is not PieceKind.PLANE)
    month = choices.count(MONTH.name)
    return weather.with_clouds(
        umpire,
        replace(sky, planes=()).next(deploy),
        Layout(sky.table, objectives),
        Month(month) if month else None,
    )


def _readers(sky: Sky, laid: SetUp) -> tuple[str, ...]:
    """Who may read how a set-up was rolled: with none named, everyone."""
    match list({secret.owner for secret in laid.secrets}):
        case []:
            return ()
        case [owner] if owner:
            return sky.seats_of(owner)
    return (UMPIRE,)


def _sky_from(umpire: Umpire, laid: SetUp) -> Sky:
    placed = {piece.name: piece for piece in laid.layout.all(PieceKind.PLANE)}
    waiting = {wait.plane: wait for wait in laid.waiting}
    names = dict.fromkeys(flyer.model for flyer in laid.flyers)
    models = {name: aircraft(umpire, name) for name in names}
    needs_levels = umpire.options.is_on("altitude") and not any(p.altitude for p in placed.values())
    levels = starting_altitudes(umpire, None, floor=False) if needs_levels else {}

    def plane(flyer: Flyer) -> Plane:
        # Where a waiting plane will come on is a secret, so its piece stands in a corner.
        piece = placed.get(flyer.name) or pieces.card(
            umpire, PieceKind.PLANE, flyer.name, Pose(0, 0), flyer.side, flyer.model
        )
        piece = replace(piece, altitude=levels.get(flyer.side, piece.altitude))
        ready = seating.manned(umpire, flyer, piece, models[flyer.model])
        if flyer.name in placed:
            return ready
        return replace(ready, status=Status.WAITING).with_part(waiting[flyer.name])

    return replace(
        seating.empty_sky(umpire, laid.layout.table, laid.flyers),
        planes=tuple(map(plane, laid.flyers)),
        scenery=tuple(p for p in laid.seen_by(None).layout.pieces if p.kind is not PieceKind.PLANE),
        notes=tuple(Note(secret.owner, secret.text) for secret in laid.secrets if secret.owner),
    )
