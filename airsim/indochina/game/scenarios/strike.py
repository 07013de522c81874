"""One French aircraft against a Viet Minh company."""

from airsim.catalogue import ids_in
from airsim.game.agenda import Seat
from airsim.game.definition import BOT, CADET, Game
from airsim.game.options import Option, folded, house_rule, one_of, switch
from airsim.indochina.game.bots import bot, cadet
from airsim.indochina.game.orders import Orders
from airsim.indochina.game.passes import SAVED, ArmAircraft
from airsim.indochina.game.state import FRENCH, SCENARIO, VIET_MINH, Scene, Strike, Umpire, view
from airsim.indochina.game.valley import valley
from airsim.indochina.ground import Quality
from airsim.referee import Referee

_FIRING_POINT = "indochina.flak.firing-point"
# The rules that a few games are sure to meet. The rarer ones have tests of their own.
_EVERYDAY = ids_in(
    "indochina",
    "crossfire: hits cover rally initiative",
    "flight: straight-path entry-point acquisition weapons-load",
    "flak: reactive firing-point no-group-fire chance-lost range-columns pinned-aim suppressed",
    "strafing: zone dice",
    "strike: scenario initiative victory",
)


def options(referee: Referee) -> tuple[Option, ...]:
    rarer = (
        one_of("quality", "Viet Minh quality", Quality, Quality.REGULAR.value),
        house_rule(referee, "flak_first", "All flak comes first", _FIRING_POINT, "all_first"),
    )
    return (
        house_rule(referee, "passes", "Passes", SCENARIO, "passes"),
        switch("spotter", "A spotter marks the target", default=True),
        switch("gun", "The Viet Minh have a 37 mm gun"),
        *folded(rarer),
    )


def set_up(umpire: Umpire) -> Strike:
    quality = Quality(umpire.options.word("quality"))
    ground = valley(umpire, quality, has_gun=umpire.options.is_on("gun"))
    seats = (Seat(FRENCH, FRENCH), Seat(VIET_MINH, VIET_MINH))
    deployment = Orders(VIET_MINH, len(ground.squads))
    return Strike(seats=seats, scene=Scene(ground)).next(deployment, ArmAircraft(FRENCH))


GAME = Game(
    name="indochina.strike",
    title="An air strike in Indochina",
    rules=None,
    options=options,
    set_up=set_up,
    view=view,
    saved=SAVED,
    bots={CADET: cadet, BOT: bot},
    enforces=_EVERYDAY,
)
