"""Two flights, scattered round the mat by the dice, fight until one is gone."""

from fractions import Fraction

from airsim.frozen import replace
from airsim.game.options import Option, folded, house_rule, number, one_of, switch
from airsim.pbem.airmen import Airman
from airsim.pbem.game.crews import crew_of
from airsim.pbem.game.honours import POWERS
from airsim.pbem.game.house import HOUSE, Entrant, take_the_air
from airsim.pbem.gunnery import StandingOrder
from airsim.referee import Referee
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.game.start import seating
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.scenarios import forces
from airsim.wings.setup.pieces import call_sign
from airsim.wings.setup.table import Side

_MOST_PLANES, _MOST_KILLS = 6, 20


def options(referee: Referee) -> tuple[Option, ...]:
    table = {option.name: option for option in seating.table_options(referee)}
    more = (
        *(forces.scout_option(referee, power) for power in POWERS.values()),
        switch("two_seaters", "Each side's last plane is a two-seater"),
        one_of("fire", "Standing order", (StandingOrder.AT_WILL, StandingOrder.SHORT)),
        house_rule(
            referee, "blind_spot", "Blind spot as printed", "pbem.shooting.blind-spot", "as_printed"
        ),
        replace(table["tailing"], default=True),
        table["seats"],
        table["turns"],
    )
    return (
        number("planes", "Planes a side", 2, 1, _MOST_PLANES),
        number("kills", "Each leader's kills so far", 0, 0, _MOST_KILLS),
        *folded(more),
    )


def set_up(umpire: Umpire) -> Sky:
    count = umpire.options.count("planes")
    entrants = [_entrant(umpire, side, n) for side in POWERS for n in range(1, count + 1)]
    sky, fire = take_the_air(umpire, entrants), StandingOrder(umpire.options.word("fire"))
    return sky.with_planes(p.with_part(replace(crew_of(p), fire=fire)) for p in sky.planes)


def _entrant(umpire: Umpire, side: Side, place: int) -> Entrant:
    chosen, name = umpire.options, call_sign(side, place)
    is_two_seater = chosen.is_on("two_seaters") and place == chosen.count("planes")
    kind = chosen.values[f"{POWERS[side].lower()}_scout"]
    if is_two_seater:
        kind = forces.two_seater_option(umpire, POWERS[side]).default
    model = aircraft(umpire, str(kind))
    kills = Fraction(chosen.count("kills") if place == 1 else 0)
    men = (Airman(name, kills), Airman(f"{name}'s observer"))[: model.crew]
    return Entrant(
        model, side, men, name if chosen.word("seats") == seating.BY_PLANE else side.value
    )


GAME = HOUSE.game(
    "pbem.dogfight",
    "A dogfight by the email rules",
    options,
    set_up,
    enforces=(
        "pbem.deployment",
        "pbem.ammunition.one-per-shot",
        "pbem.board.winner",
        "pbem.campaign.shared-kills",
        "pbem.manoeuvres.dive",
        "pbem.manoeuvres.immelmann",
        "pbem.manoeuvres.zoom-dive",
        "pbem.shooting.target-priority",
        "pbem.aces.status",
        "pbem.aces.fire-first",
    ),
)
