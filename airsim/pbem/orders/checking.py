"""Whether an order that has been read can stand, and what to tell its player."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum

from airsim import words
from airsim.errors import Illegal
from airsim.pbem import plots
from airsim.pbem.orders.deadlines import lateness
from airsim.pbem.orders.heads import BOTH
from airsim.pbem.orders.mail import ADDRESS
from airsim.pbem.orders.reading import Order
from airsim.pbem.orders.spelling import name_key
from airsim.pbem.plots import Plot, plot_text
from airsim.pbem.slips import Slip
from airsim.referee import Referee


class Status(StrEnum):
    ACCEPTED = "accepted"
    QUERIED = "queried"
    ILLEGAL = "illegal"
    LATE = "late"
    MISSING = "missing"


@dataclass(frozen=True)
class Player:
    name: str
    addresses: tuple[str, ...]
    pilots: tuple[str, ...]


@dataclass(frozen=True)
class OpenTurn:
    """What orders are checked against. `began` is when the game did, if another went before it."""

    number: int
    slips: tuple[Slip, ...]
    players: tuple[Player, ...] = ()
    due: datetime | None = None
    began: datetime | None = None

    @property
    def pilots(self) -> list[str]:
        named = (pilot for player in self.players for pilot in player.pilots)
        return list(dict.fromkeys((*(slip.pilot for slip in self.slips), *named)))

    def slip(self, pilot: str) -> Slip | None:
        return next((slip for slip in self.slips if slip.pilot == pilot), None)

    def player(self, sender: str) -> Player | None:
        """By his address or, where there is none to go by, his name."""
        address = found[0].lower() if (found := ADDRESS.search(sender.rpartition("<")[2])) else ""
        name = name_key(sender.partition("<")[0])
        by_name = (
            p for p in self.players if not (address and p.addresses) and name_key(p.name) == name
        )
        return next((p for p in self.players if address in p.addresses), None) or next(
            by_name, None
        )


@dataclass(frozen=True)
class Verdict:
    """`may_be_flown` marks an illegal order that the umpire will mend if its player does not."""

    order: Order
    status: Status
    text: str
    rule: str = "pbem.orders.format"
    notes: tuple[str, ...] = ()
    may_be_flown: bool = False
    may_be_excused: bool = False

    @property
    def reply(self) -> str:
        """For the sender. It repeats nothing but his own words."""
        quoted = f"You wrote: {self.order.words}\n" if self.order.words else ""
        return f"{quoted}{' '.join((self.text, *self.notes))}"


def addressed(order: Order, turn: OpenTurn | None) -> list[Order]:
    """With its pilot filled in, where the sender has just one or has said "both"."""
    player = turn.player(order.sender) if turn else None
    if not (turn and player) or order.pilot not in ("", BOTH):
        return [order]
    flying = [pilot for pilot in player.pilots if turn.slip(pilot)]
    if len(flying) != 1 and not order.pilot:
        return [order]
    return [
        replace(order, pilot=p, notes=(*order.notes, f"I take it to be for {p}.")) for p in flying
    ] or [order]


def judged(referee: Referee, order: Order, turn: OpenTurn | None = None) -> Verdict:
    """With no turn to check against, only whether the order is whole."""
    if turn and (refusal := _out_of_place(referee, order, turn)):
        return refusal
    if doubt := order.doubt or _lacking(order, turn):
        slip = turn.slip(order.pilot) if turn else None
        is_again = slip and slip.flown and "earlier order" in doubt
        flown = (f"Your last cards were {', '.join(slip.flown)}.",) if slip and is_again else ()
        return _said(referee, Verdict(order, Status.QUERIED, doubt, notes=flown))
    echo = f"{order.pilot}: {plot_text(order.plot)}."
    if not (turn and (slip := turn.slip(order.pilot))):
        return _said(referee, Verdict(order, Status.ACCEPTED, echo, notes=order.notes))
    try:
        plots.check_plot(referee, slip.limits(referee), order.plot)
    except Illegal as error:
        mend = _way_out(referee, slip, order.plot)
        return Verdict(order, Status.ILLEGAL, str(error), error.rule, (mend,), may_be_flown=True)
    notes = (*order.notes, *_notes(referee, order, slip))
    return _said(referee, Verdict(order, Status.ACCEPTED, echo, notes=notes))


def in_order_received(orders: Sequence[Order]) -> list[Order]:
    """One with no date counts as arriving after all that were put in before it."""
    latest, stamped = "", []
    for order in orders:
        latest = max(latest, order.received)
        stamped.append((order.received or latest, order))
    return [order for _, order in sorted(stamped, key=lambda pair: pair[0])]


def _said(referee: Referee, verdict: Verdict) -> Verdict:
    referee.rule(verdict.rule).says("{text}", text=verdict.text)
    return verdict


def _out_of_place(referee: Referee, order: Order, turn: OpenTurn) -> Verdict | None:
    """From the wrong person, for the wrong turn, or late."""
    owner = next((player for player in turn.players if order.pilot in player.pilots), None)
    sender = turn.player(order.sender)
    is_stranger = (
        owner and sender != owner and (sender or (owner.addresses and "@" in order.sender))
    )
    if is_stranger and not order.is_excused:
        text = f"{order.pilot} is not down as your pilot. The umpire must agree to a stand-in."
        return _said(referee, Verdict(order, Status.ILLEGAL, text, may_be_excused=True))
    if order.turn not in (None, turn.number):
        text = f"That is marked turn {order.turn}, but turn {turn.number} is open. Send it afresh."
        return _said(referee, Verdict(order, Status.QUERIED, text))
    if order.is_excused or not order.received:
        return None
    received, rule = datetime.fromisoformat(order.received), "pbem.orders.deadline"
    if turn.began and received < turn.began:
        text = "That was sent before this game began."
        return _said(referee, Verdict(order, Status.QUERIED, text, rule, may_be_excused=True))
    if turn.due and (late := lateness(referee, received, turn.due)):
        return Verdict(order, Status.LATE, late, rule, may_be_excused=True)
    return None


def _lacking(order: Order, turn: OpenTurn | None) -> str:
    if order.pilot in ("", BOTH):
        may_say_both = turn and turn.player(order.sender)
        return f"Which pilot is that for? Please name him{', or say both' * bool(may_say_both)}."
    if not turn:
        return "" if order.turn else "Which turn is that for?"
    if order.pilot not in turn.pilots:
        return f"There is no pilot called {words.quoted(order.pilot)} in this game."
    return "" if turn.slip(order.pilot) else f"{order.pilot} is no longer flying."


def _way_out(referee: Referee, slip: Slip, plot: Plot) -> str:
    limits = slip.limits(referee)
    if plots.is_legal(
        referee, limits, forced := plots.with_compulsory_cards(referee, limits, plot)
    ):
        return f"That card is compulsory, so you will fly {plot_text(forced)}."
    others = [f"“{plot_text(other)}”" for other in plots.reorderings(referee, limits, plot)]
    offer = f"The same cards are legal as {words.listed(others, 'or')}. " if others else ""
    flown = plot_text(plots.corrected(referee.aside(), limits, plot))
    return f"{offer}Please send a new order. If none comes in time, you will fly {flown}."


def _notes(referee: Referee, order: Order, slip: Slip) -> Iterator[str]:
    if order.turn is None:
        yield f"I take it to be for turn {slip.turn}."
    if order.sender and not order.received:
        yield "The mail has no date that I can read, so it counts as in time."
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
