"""A campaign as one frozen value, and as the file that holds it."""

from __future__ import annotations

from dataclasses import dataclass
from datetime import UTC, datetime

from airsim import saves
from airsim.edition import Edition
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.game.integrity import check_state, need
from airsim.game.match import derived_seed, edition_from
from airsim.game.options import Settings, number, switch
from airsim.game.packing import Damaged, Packed, Unpacker, pack
from airsim.game.umpire import Line
from airsim.game.umpire import Umpire as AnyUmpire
from airsim.geometry import Point
from airsim.pbem.airmen import Airman
from airsim.pbem.desk.roster import Entry
from airsim.pbem.game import honours
from airsim.pbem.game.crews import slip_of
from airsim.pbem.game.house import BY_MAIL
from airsim.pbem.game.scenarios.dogfight import GAME
from airsim.pbem.orders.checking import OpenTurn
from airsim.pbem.orders.order import Order
from airsim.pbem.orders.senders import Player
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import Plot
from airsim.referee import Referee
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire

CAMPAIGN = Format("campaign file", saves.MOST_BYTES, "rulebook-campaign", upgrades=())
TURNS_KEPT, MOST_TURNS, MOST_ORDERS = 5, 99, 1000

_OPTIONS = (
    switch("tailing", "Tailing", True),
    number("turns", "Last turn", MOST_TURNS, 1, MOST_TURNS),
)


@dataclass(frozen=True)
class Swap:
    """The order in which the umpire has put a tailing pilot's cards."""

    pilot: str
    plot: Plot


@dataclass(frozen=True)
class Tray:
    """What has come in for a turn, and what the umpire has settled. Times are in ISO form.

    `cards` are those from a real deck. `old` counts the other turns' orders in the last mail read.
    """

    due: str = ""
    orders: tuple[Order, ...] = ()
    swaps: tuple[Swap, ...] = ()
    cards: str = ""
    opened: str = ""
    old: int = 0

    @property
    def batched(self) -> list[Order]:
        """The orders. One stored with no batch counts as put in by itself, in its place."""
        places = enumerate(self.orders, -len(self.orders))
        return [order if order.batch else replace(order, batch=n) for n, order in places]

    @property
    def next_batch(self) -> int:
        return 1 + max([0, *(order.batch for order in self.orders)])


@dataclass(frozen=True)
class Passage:
    caption: str
    lines: tuple[Line, ...]


@dataclass(frozen=True)
class PlaneTrail:
    pilot: str
    points: tuple[Point, ...]


@dataclass(frozen=True)
class Turn:
    """The sky as orders are awaited, with the `news` and `tracks` of how it came to be so."""

    sky: Sky
    tray: Tray
    news: tuple[Passage, ...] = ()
    tracks: tuple[PlaneTrail, ...] = ()


@dataclass(frozen=True)
class Campaign:
    """`veterans` are the men as they were when this game `began`.

    `ahead` keeps the trays of turns that the umpire has gone back over, and `record` his changes.
    """

    name: str
    seed: str
    roster: tuple[Entry, ...]
    turn: Turn
    began: str
    game: int = 1
    edition_text: str = "{}"
    veterans: tuple[Airman, ...] = ()
    past: tuple[Packed[Turn], ...] = ()
    ahead: tuple[Tray, ...] = ()
    record: tuple[str, ...] = ()

    @classmethod
    def from_text(cls, text: str | bytes) -> Campaign:
        data = saves.unsealed(text, CAMPAIGN)
        campaign: Campaign = Unpacker(GAME.saved).unpack(data, Campaign)
        saves.seed_in(campaign.seed)
        campaign._check()
        return campaign

    def to_text(self) -> str:
        return saves.sealed(pack(self), CAMPAIGN)

    @property
    def edition(self) -> Edition:
        return edition_from(self.edition_text)

    @property
    def sky(self) -> Sky:
        return self.turn.sky

    @property
    def tray(self) -> Tray:
        return self.turn.tray

    @property
    def players(self) -> tuple[Player, ...]:
        def player(name: str) -> Player:
            his = [entry for entry in self.roster if entry.player == name]
            addresses = tuple(address for entry in his for address in entry.addresses)
            return Player(name, addresses, tuple(entry.pilot for entry in his))

        return tuple(map(player, dict.fromkeys(entry.player for entry in self.roster)))

    @property
    def open_turn(self) -> OpenTurn:
        began, closed = self.began * (self.game > 1), self.ahead[0].opened if self.ahead else ""
        times = (self.tray.due, began, self.tray.opened, closed)
        due, *bounds = (datetime.fromisoformat(time) if time else None for time in times)
        return OpenTurn(self.sky.turn, slips_in(self.sky), self.players, due, *bounds)

    @property
    def airmen(self) -> list[Airman]:
        """Everyone who has flown, secrets included."""
        men = (*self.veterans, *honours.careers(Referee(self.edition), self.sky))
        return list({man.name: man for man in men}.values())

    def with_tray(self, tray: Tray) -> Campaign:
        return replace(self, turn=replace(self.turn, tray=tray))

    def noting(self, change: str) -> Campaign:
        entry = f"Game {self.game}, turn {self.sky.turn}: {change}"
        return replace(self, record=(*self.record, entry)[-MOST_ORDERS:])

    def umpire(self, cards: str = "") -> Umpire:
        """A turn's dice depend on nothing but the seed, so resolving it again changes nothing."""
        return umpire_for(self.edition_text, self.seed, self.game, self.sky.turn, cards)

    def _check(self) -> None:
        """Work out what every page of the desk needs, so that a fault shows on opening."""
        check_state(GAME, self.umpire(), self.sky)
        need(self.sky.outcome or self.sky.agenda, "it is not over, yet nobody is to play")
        need(all(entry.entrant.men for entry in self.roster), "a pilot is missing from its roster")
        trays = (self.tray, *self.ahead)
        times = (
            self.began,
            *(time for t in trays for time in (t.due, t.opened)),
            *(time for t in trays for o in t.orders for time in (o.earliest, o.received, o.seen)),
        )
        try:
            zones = [datetime.fromisoformat(time).tzinfo for time in times if time]
        except ValueError:
            raise Damaged("one of its times cannot be read") from None
        need(self.began and all(zones), "one of its times has no zone")
        pilots = sorted(pilot for player in self.open_turn.players for pilot in player.pilots)
        if pilots != sorted(plane.name for plane in self.sky.planes):
            raise Damaged("its roster and its planes do not match")


def umpire_for(edition_text: str, seed: str, game: int, turn: int, cards: str = "") -> Umpire:
    dice = derived_seed(int(seed), f"game {game}, turn {turn}")
    return AnyUmpire(edition_from(edition_text), BY_MAIL, Settings(_OPTIONS, {}), dice, cards)


def slips_in(sky: Sky) -> tuple[PlaneStatus, ...]:
    return () if sky.outcome else tuple(slip_of(plane, sky.turn) for plane in sky.flying)


def stamp(moment: datetime) -> str:
    """A time as a campaign stores it. Two such sort as their times do."""
    return moment.astimezone(UTC).isoformat(timespec="seconds")
