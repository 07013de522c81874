"""All four missions, against Japanese fighters that fly by rote."""

from airsim.bismarck.campaign import open_campaign
from airsim.bismarck.game.bot import bot
from airsim.bismarck.game.mission import SAVED, briefed
from airsim.bismarck.game.state import Battle, Umpire, view
from airsim.game.definition import BOT, CADET, Game, at_random
from airsim.game.options import Option, folded, reading
from airsim.referee import Referee

# The rules that can be read two ways, each with its switch.
_READINGS = {
    "wide_suppression": "convoy.strafing-suppression.whole_strike",
    "cloud_on_top": "convoy.flak-reduction-cap.cloud_on_top",
    "extra_lynch": "forces.march-3-escort.lynch_is_extra",
    "promote_wingman": "solitaire.wingman-no-attack.promote",
    "beaufighter_vp": "victory.bomber-values.beaufighter_counts",
    "top_band_first": "victory.allied-grade.top_band_first",
}


def options(referee: Referee) -> tuple[Option, ...]:
    return folded(reading(referee, name, f"bismarck.{at}") for name, at in _READINGS.items())


def set_up(umpire: Umpire) -> Battle:
    umpire.rule("bismarck.solitaire.setup").says("You fly the bombers, and the cards fly the rest.")
    return briefed(umpire, open_campaign(umpire))


GAME = Game(
    name="bismarck.solitaire",
    title="Battle of the Bismarck Sea, solitaire",
    rules=None,
    options=options,
    set_up=set_up,
    view=view,
    saved=SAVED,
    bots={CADET: at_random, BOT: bot},
    enforces=tuple(
        f"bismarck.{chapter}" for chapter in ("basics", "convoy", "resources", "solitaire")
    ),
)
