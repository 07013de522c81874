"""Taking mail into the open turn, and setting its deadline."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from datetime import datetime

from airsim import words
from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.pbem.desk.campaign import MOST_ORDERS, Campaign, stamp
from airsim.pbem.mail.dates import moment_of, span_of
from airsim.pbem.mail.messages import Mail
from airsim.pbem.orders.checking import OpenTurn, addressed
from airsim.pbem.orders.deadlines import in_gmt
from airsim.pbem.orders.order import Footing, Order
from airsim.pbem.orders.reading import all_orders_in
from airsim.referee import Referee

_LONGEST_CHAT = 160
_MAY_BE_QUOTED = "That may be quoted by the text above it, which has other cards."


def read_mail(
    referee: Referee, mails: Iterable[Mail], turn: OpenTurn | None, now: datetime, batch: int = 1
) -> list[Order]:
    """Every order in mail that is put in `now`. A mail with none gives its first words, as chat."""
    orders: list[Order] = []
    for mail in mails:
        chat = Order(" ".join(mail.text.split())[:_LONGEST_CHAT], footing=Footing.CHAT)
        found = all_orders_in(referee, _as_seen_by(turn, mail), turn.pilots if turn else [])
        # Cards with no headers and no pilot may be an answer to this mail, and about its plane.
        if orders and orders[-1].is_umpires and orders[-1].readings and not orders[-1].pilot:
            found = [_doubted(order, _MAY_BE_QUOTED) for order in found]
        first, last = map(stamp, span) if (span := span_of(mail.dated, now)) else ("", "")
        for order in found or [chat]:
            arrived = replace(
                order,
                sender=mail.sender,
                dated=mail.dated,
                earliest=first * (first != last),
                received=last,
                seen=stamp(now),
                batch=batch,
                may_be_quoted=mail.may_be_quoted,
            )
            orders += addressed(arrived, turn)
    return list(dict.fromkeys(orders))


def taking_in(campaign: Campaign, mails: Iterable[Mail], now: datetime) -> Campaign:
    """The same mail may be put in any number of times, in this turn or a later one."""
    if campaign.sky.outcome:
        raise BadInput("This game is over. Start the next one, or go back a turn.")
    tray = campaign.tray
    read = read_mail(Referee(campaign.edition), mails, campaign.open_turn, now, tray.next_batch)
    current = for_this_turn(campaign, read)
    orders = (*tray.batched, *_new(tray.batched, current))
    if max(count_of(orders), len(orders) // 3) > MOST_ORDERS:
        raise BadInput(f"A turn has room for {MOST_ORDERS:,} orders. Put in only the latest mail.")
    return campaign.with_tray(replace(tray, orders=orders, old=count_of(read) - count_of(current)))


def count_of(orders: Iterable[Order]) -> int:
    """Not counting chat, or cards that are only mentioned."""
    return sum(order.footing not in (Footing.CHAT, Footing.MENTIONED) for order in orders)


def for_this_turn(campaign: Campaign, orders: Sequence[Order]) -> list[Order]:
    """Less those that surely belong to another turn. One that only may do so gains a doubt."""
    number, past = campaign.sky.turn, [turn.value.tray for turn in campaign.past]
    others = [order for tray in (*past, *campaign.ahead) for order in tray.orders]
    by_words = defaultdict(list)
    for other in others:
        # One that was sent early, for this turn, was not used in the turn that it came in.
        if other.turn != number:
            by_words[other.pilot, other.words].append(other)
    flown = {(other.pilot, other.plot) for other in others}
    long_ago = max(campaign.began * (campaign.game > 1), past[-1].opened if past else "")

    def sifted(order: Order) -> Iterator[Order]:
        twins = by_words[order.pilot, order.words]
        if any(_is_same_mail(order, twin) for twin in twins):
            return
        if order.received and order.received < long_ago and (order.turn != number or not past):
            return
        if order.footing is Footing.QUOTED and not order.turn:
            is_old = (order.pilot, order.options[0]) in flown
            yield replace(order, footing=Footing.MENTIONED) if is_old else order
        elif any(_may_repeat(order, twin) for twin in twins):
            yield _doubted(order, "The same words came in another turn. Are they for this one too?")
        else:
            yield order

    return [each for order in orders for each in sifted(order)]


def due_at(campaign: Campaign, typed: str) -> Campaign:
    """Move the deadline, or with "none" lift it. A time with no zone is GMT."""
    due = None if words.key(typed) == "none" else moment_of(typed[:100])
    if not due and words.key(typed) != "none":
        raise BadInput(
            f"{words.quoted(typed)} is not one certain time: write 2026-03-08 18:00, or none."
        )
    campaign = campaign.with_tray(replace(campaign.tray, due=stamp(due) if due else ""))
    return campaign.noting(f"The deadline is {in_gmt(due) if due else 'lifted'}.")


def _as_seen_by(turn: OpenTurn | None, mail: Mail) -> Mail:
    """Mail to a player from somebody who is not one is the umpire's, and only quotes orders."""
    if turn and mail.recipient and turn.player(mail.recipient) and not turn.player(mail.sender):
        return replace(mail, text="\n".join(f"> {line}" for line in mail.text.splitlines()))
    return mail


def _new(held: Sequence[Order], orders: Iterable[Order]) -> Iterator[Order]:
    """Those that the tray does not hold yet."""
    by_words = defaultdict(list)
    for order in held:
        by_words[order.pilot, order.words].append(order)
    last = {order.pilot: order.words for order in held if order.plot or order.options}
    for order in orders:
        twins = [twin for twin in by_words[order.pilot, order.words] if not twin.settles]
        if not any(twin.sender == order.sender and _is_same_date(order, twin) for twin in twins):
            yield order
        elif order.is_umpires and order.plot and last.get(order.pilot) != order.words:
            # Typed again to go back to it, or only the same file read again?
            yield _doubted(order, "That order was put in before, and then replaced. Is it back?")


def _is_same_date(one: Order, other: Order) -> bool:
    return (one.dated, bool(one.received)) == (other.dated, bool(other.received)) or (
        bool(one.received) and one.received == other.received
    )


def _is_same_mail(one: Order, other: Order) -> bool:
    is_dated = bool(one.received) and one.received == other.received
    return one.sender == other.sender and (is_dated or (bool(one.turn) and one.turn == other.turn))


def _may_repeat(order: Order, other: Order) -> bool:
    """Could it be a quotation of the other, or the same mail with no sure date to show it?"""
    is_undated = not (order.received and other.received)
    is_alike = is_undated or (order.sender, order.dated) == (other.sender, other.dated)
    return order.footing is Footing.BELOW or (is_alike and not order.turn)


def _doubted(order: Order, doubt: str) -> Order:
    if not order.plot or order.footing is Footing.MENTIONED:
        return order
    return replace(order, plot=(), options=(order.plot,), doubt=doubt)
