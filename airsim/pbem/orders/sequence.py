"""Several orders for one plane: which came last, and whether it surely replaces the others."""

from collections.abc import Sequence

from airsim.pbem.orders.checking import OrderStatus, Verdict
from airsim.pbem.orders.order import Footing, Order

_WHICH_IS_LATER = "I have different orders for that plane, and cannot tell which came last."


def in_order_received(orders: Sequence[Order]) -> list[Order]:
    """One with no date, or that the umpire chose, follows all that were put in before it."""
    latest, stamped = "", []
    for order in orders:
        latest = max(latest, order.received)
        stamped.append((latest if order.settles else order.received or latest, order))
    return [order for _, order in sorted(stamped, key=lambda pair: pair[0])]


def is_before(one: Order, other: Order) -> bool:
    """Is it certain that `other` is the later word?"""
    if other.is_umpires and one.batch < other.batch:
        return True
    if one.is_umpires and one.batch > other.batch:
        return False
    if one.turn and other.turn and one.turn < other.turn:
        return not _came_before(other, one)
    return _came_before(one, other) and not (other.may_be_quoted and one.batch == other.batch)


def weighed(his: Sequence[Verdict]) -> list[Verdict]:
    """One plane's verdicts, in the order received, after checking each against the others."""
    unquoted = (v.order for v in his if v.order.footing not in (Footing.QUOTED, Footing.MENTIONED))
    sent = {plot for order in unquoted if not order.settles for plot in order.readings}
    found, earlier, standing = list[Verdict](), set[str](), None
    for verdict in his:
        order = verdict.order
        if order.footing is Footing.QUOTED and sent.intersection(order.readings[:1]):
            verdict = Verdict(
                order, OrderStatus.PASSED, "It quotes an order that has come already."
            )
        elif (
            verdict.is_usable and standing and (doubt := _not_replacing(verdict, standing, earlier))
        ):
            verdict = Verdict(order, OrderStatus.QUERIED, doubt)
        standing = order if verdict.status is OrderStatus.ACCEPTED else standing
        earlier.add(order.words)
        found.append(verdict)
    return _with_rivals_queried(found)


def unanswered(his: Sequence[Verdict]) -> list[Verdict]:
    """The faulty orders that neither a later order nor the umpire has made good."""
    usable, answers = [v for v in his if v.is_usable], [v for v in his if v.order.settles]
    later = [verdict.order for verdict in (*usable[-1:], *answers[-1:])]
    return [
        verdict
        for verdict in his
        if verdict.status not in (OrderStatus.ACCEPTED, OrderStatus.PASSED)
        and not any(is_before(verdict.order, order) for order in later)
    ]


def _came_before(one: Order, other: Order) -> bool:
    last, first = one.received or one.seen, other.earliest or other.received
    is_same_minute = last == first and not one.earliest and one.batch < other.batch
    return bool(last and first) and (last < first or is_same_minute)


def _not_replacing(verdict: Verdict, standing: Order, earlier: set[str]) -> str:
    """Why a good order should not give way to this one unasked."""
    order = verdict.order
    if order.plot == standing.plot or order.is_excused or order.is_umpires:
        return ""
    if verdict.is_unclaimed and standing.sender not in ("", order.sender):
        return "Somebody else has ordered that plane too. The umpire must say whose it is."
    if order.footing is Footing.LOOSE:
        return "That may be only chat. To change your order, give the turn and the pilot."
    if order.footing is Footing.BELOW and order.words in earlier:
        return "That repeats an order that you had replaced, so it may be a quotation."
    return ""


def _with_rivals_queried(his: list[Verdict]) -> list[Verdict]:
    if not (usable := [verdict.order for verdict in his if verdict.is_usable]):
        return his
    last = usable[-1]
    rivals = {o for o in usable if o.plot != last.plot and not is_before(o, last)}
    doubted = {order for order in (*rivals, last) if rivals and not order.settles}
    return [
        Verdict(verdict.order, OrderStatus.QUERIED, _WHICH_IS_LATER)
        if verdict.order in doubted
        else verdict
        for verdict in his
    ]
