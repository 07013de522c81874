"""Whether an order that has been read can stand, and what to tell its player."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from airsim import words
from airsim.errors import Illegal
from airsim.frozen import replace
from airsim.pbem import plots
from airsim.pbem.orders.deadlines import lateness
from airsim.pbem.orders.order import Footing, Order
from airsim.pbem.orders.order_prefix import BOTH
from airsim.pbem.orders.senders import Player, address_in, player_of
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import Plot, plot_text
from airsim.referee import Referee

_FORMAT, _DEADLINE = "pbem.orders.format", "pbem.orders.deadline"


class OrderStatus(StrEnum):
    ACCEPTED = "accepted"
    QUERIED = "queried"
    ILLEGAL = "illegal"
    LATE = "late"
    MISSING = "missing"
    PASSED = "passed over"


@dataclass(frozen=True)
class OpenTurn:
    """What orders are checked against. `began` is when the game did, if another went before it.

    The turn `opened` when the last was resolved. It has `closed` once, if the umpire has gone back.
    """

    number: int
    slips: tuple[PlaneStatus, ...]
    players: tuple[Player, ...] = ()
    due: datetime | None = None
    began: datetime | None = None
    opened: datetime | None = None
    closed: datetime | None = None

    @property
    def pilots(self) -> list[str]:
        named = (pilot for player in self.players for pilot in player.pilots)
        return list(dict.fromkeys((*(slip.pilot for slip in self.slips), *named)))

    def slip(self, pilot: str) -> PlaneStatus | None:
        return next((slip for slip in self.slips if slip.pilot == pilot), None)

    def player(self, sender: str) -> Player | None:
        return player_of(sender, self.players)

    def owner(self, pilot: str) -> Player | None:
        return next((player for player in self.players if pilot in player.pilots), None)


@dataclass(frozen=True)
class Verdict:
    """`may_be_flown` marks an illegal order that the umpire will mend if its player does not.

    `may_be_excused` marks a fault in its sender, its turn or its time. If that is beyond doubt,
    the order `is_astray`. It `is_unclaimed` if the roster does not say who flies the plane.
    """

    order: Order
    status: OrderStatus
    text: str
    rule: str = _FORMAT
    notes: tuple[str, ...] = ()
    may_be_flown: bool = False
    may_be_excused: bool = False
    is_astray: bool = False
    is_unclaimed: bool = False

    @property
    def is_usable(self) -> bool:
        return self.status is OrderStatus.ACCEPTED or self.may_be_flown

    @property
    def reply(self) -> str:
        """For the sender. It repeats nothing but his own words."""
        quoted = f"You wrote: {self.order.words}\n" if self.order.words else ""
        return f"{quoted}{' '.join((self.text, *self.notes))}"


def addressed(order: Order, turn: OpenTurn | None) -> list[Order]:
    """With its pilot filled in, where the sender has just one or has said "both"."""
    player = turn.player(order.sender) if turn else None
    if not (turn and player) or order.pilot not in ("", BOTH) or order.footing is Footing.CHAT:
        return [order]
    flying = [pilot for pilot in player.pilots if turn.slip(pilot)]
    if len(flying) != 1 and not order.pilot:
        return [order]
    return [
        replace(order, pilot=p, notes=(*order.notes, f"I take it to be for {p}.")) for p in flying
    ] or [order]


def judged(referee: Referee, order: Order, turn: OpenTurn | None = None) -> Verdict:
    """With no turn to check against, only whether the order is whole."""
    if why := _passed_over(order, turn):
        return Verdict(order, OrderStatus.PASSED, why)
    if turn and not order.is_excused and (faults := list(_out_of_place(referee, order, turn))):
        # Every doubt is told, since one tap settles them all.
        text = " ".join(filter(None, (*(fault.text for fault in faults), order.doubt)))
        worst = next((fault for fault in faults if fault.is_astray), faults[0])
        return _said(referee, replace(worst, text=text, may_be_excused=True))
    slip = turn.slip(order.pilot) if turn else None
    if doubt := " ".join(filter(None, (order.doubt, _lacking(order, turn)))):
        is_again = slip and slip.flown and "earlier order" in doubt
        flown = (f"Your last cards were {', '.join(slip.flown)}.",) if slip and is_again else ()
        return _said(referee, Verdict(order, OrderStatus.QUERIED, doubt, notes=flown))
    echo = f"{order.pilot}: {plot_text(order.plot)}."
    if not (turn and slip):
        return _said(referee, Verdict(order, OrderStatus.ACCEPTED, echo, notes=order.notes))
    owner = turn.owner(order.pilot)
    return replace(
        _by_the_rules(referee, order, slip), is_unclaimed=bool(owner and owner.is_anonymous)
    )


def _by_the_rules(referee: Referee, order: Order, slip: PlaneStatus) -> Verdict:
    try:
        plots.check_plot(referee, slip.limits(referee), order.plot)
    except Illegal as error:
        mend = _way_out(referee, slip, order.plot)
        return Verdict(
            order, OrderStatus.ILLEGAL, str(error), error.rule, (mend,), may_be_flown=True
        )
    echo, notes = f"{order.pilot}: {plot_text(order.plot)}.", _notes(referee, order, slip)
    return _said(referee, Verdict(order, OrderStatus.ACCEPTED, echo, notes=(*order.notes, *notes)))


def _said(referee: Referee, verdict: Verdict) -> Verdict:
    referee.rule(verdict.rule).says("{text}", text=verdict.text)
    return verdict


def _passed_over(order: Order, turn: OpenTurn | None) -> str:
    if order.footing is Footing.CHAT:
        return "There is no order in this mail."
    if order.footing is Footing.MENTIONED:
        return "It is only quoted or mentioned."
    if order.footing is Footing.QUOTED and turn and order.turn not in (None, turn.number):
        return "It is quoted from another turn."
    return "The umpire has set a query aside." if order.settles and not order.plot else ""


def _out_of_place(referee: Referee, order: Order, turn: OpenTurn) -> Iterator[Verdict]:
    """What is wrong or uncertain about who sent it, which turn it is for, and when it came."""
    yield from _not_his(order, turn)
    if order.turn not in (None, turn.number):
        text = f"That is marked turn {order.turn}, but turn {turn.number} is open. Send it afresh."
        yield Verdict(order, OrderStatus.QUERIED, text, is_astray=True)
    elif not order.is_umpires:
        yield from _not_in_time(referee, order, turn)


def _not_his(order: Order, turn: OpenTurn) -> Iterator[Verdict]:
    owner, sender = turn.owner(order.pilot), turn.player(order.sender)
    if not owner or order.is_umpires or sender == owner or (owner.is_anonymous and not sender):
        return
    if sender:
        # A name is too little to refuse a man on.
        status = OrderStatus.ILLEGAL if address_in(order.sender) else OrderStatus.QUERIED
        text = f"{order.pilot} is not down as your pilot. The umpire must agree to a stand-in."
        yield Verdict(order, status, text, is_astray=True)
    else:
        text = f"I cannot tell that this is from {order.pilot}'s player. The umpire must agree."
        yield Verdict(order, OrderStatus.QUERIED, text)


def _not_in_time(referee: Referee, order: Order, turn: OpenTurn) -> Iterator[Verdict]:
    first, last = (
        datetime.fromisoformat(time) if time else None
        for time in (order.earliest or order.received, order.received or order.seen)
    )
    if turn.began and first and first < turn.began:
        yield Verdict(
            order, OrderStatus.QUERIED, "That was sent before this game began.", _DEADLINE
        )
    elif order.turn is None and not _is_during(turn, first, last):
        text = f"That names no turn, and may not have been sent during turn {turn.number}."
        yield Verdict(order, OrderStatus.QUERIED, text)
    if not (turn.due and last):
        return
    if first and (first > turn.due or last <= turn.due):
        if late := lateness(referee, first if first > turn.due else last, turn.due):
            yield Verdict(order, OrderStatus.LATE, late, _DEADLINE, is_astray=True)
    elif last > turn.due:
        date = f"is dated {words.quoted(order.dated)}" if order.dated else "has no date"
        text = f"The mail {date}, so I cannot tell whether it came in time."
        yield Verdict(order, OrderStatus.QUERIED, text, _DEADLINE)


def _is_during(turn: OpenTurn, first: datetime | None, last: datetime | None) -> bool:
    is_early = turn.opened and not (first and first >= turn.opened.replace(second=0))
    return not (is_early or (turn.closed and last and last > turn.closed))


def _lacking(order: Order, turn: OpenTurn | None) -> str:
    if order.pilot in ("", BOTH):
        if not order.words:
            return ""
        may_say_both = turn and turn.player(order.sender)
        return f"Which pilot is that for? Please name him{', or say both' * bool(may_say_both)}."
    if not turn:
        return "" if order.turn else "Which turn is that for?"
    if order.pilot not in turn.pilots:
        return f"There is no pilot called {words.quoted(order.pilot)} in this game."
    return "" if turn.slip(order.pilot) else f"{order.pilot} is no longer flying."


def _way_out(referee: Referee, slip: PlaneStatus, plot: Plot) -> str:
    limits = slip.limits(referee)
    if plots.is_legal(
        referee, limits, forced := plots.with_compulsory_cards(referee, limits, plot)
    ):
        return f"That card is compulsory, so you will fly {plot_text(forced)}."
    others = [f"“{plot_text(other)}”" for other in plots.reorderings(referee, limits, plot)]
    offer = f"The same cards are legal as {words.listed(others, 'or')}. " if others else ""
    flown = plot_text(plots.corrected(referee.aside(), limits, plot))
    return f"{offer}Please send a new order. If none comes in time, you will fly {flown}."


def _notes(referee: Referee, order: Order, slip: PlaneStatus) -> Iterator[str]:
    if order.turn is None:
        yield f"I take it to be for turn {slip.turn}."
    if order.deck not in ("", slip.model.deck):
        yield f"The roster gives you deck {slip.model.deck}, not {order.deck}."
    if (end := slip.heights(referee, order.plot)[-1]) != slip.height:
        yield f"You end at {end}."
    if plots.is_straight_owed(referee, slip.limits(referee), plots.cards_of(order.plot)):
        yield f"Turn {slip.turn + 1} must open with a straight."
    if order.fire:
        yield f"Your standing order is now “{order.fire}”."
    if order.is_leaving:
        yield "You are leaving: crossing the edge in this turn eliminates you."
