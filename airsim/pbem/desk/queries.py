"""What the desk is not sure of, and the umpire's answers.

An answer is an order of the umpire's own, put in after those that it settles. A query stays on the
list once it is answered, so that he can change his mind.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from airsim.errors import BadInput, find
from airsim.frozen import replace
from airsim.pbem.desk import intray
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.orders.checking import OpenTurn, Verdict
from airsim.pbem.orders.corrections import corrected_plots
from airsim.pbem.orders.order import Footing, Order
from airsim.pbem.orders.sequence import unanswered
from airsim.pbem.plots import Plot, plot_text
from airsim.referee import Referee

IGNORE = "ignore"
_MOST_SHOWN = 4


@dataclass(frozen=True)
class Query:
    """`name` is a pilot's or, for an order that names none, a number.

    `answers` holds the order that each answer would put in, and `chosen` names the one given.
    `otherwise` is what the plane flies if the query is ignored.
    """

    name: str
    verdicts: tuple[Verdict, ...]
    answers: dict[str, Order]
    chosen: str = ""
    otherwise: Plot = ()

    def __str__(self) -> str:
        whose = f"Order {self.name}" if self.name.isdecimal() else self.name
        shown = self.verdicts[-_MOST_SHOWN:]
        said = (f"{sender_of(v.order)} wrote “{v.order.words}”." for v in shown if v.order.words)
        doubts = " ".join(dict.fromkeys(verdict.text for verdict in shown))
        lines = [f"{whose}: {' '.join(said)}", f"The desk's reply: {doubts}"]
        if self.otherwise:
            lines.append(f"Ignore it, and {self.name} flies {plot_text(self.otherwise)}.")
        return "\n".join(lines)


def sender_of(order: Order) -> str:
    return order.sender or ("You" if order.is_umpires else "Somebody")


def queries(campaign: Campaign) -> list[Query]:
    turn, given = campaign.open_turn, _current_answers(campaign.tray.batched)
    orders = [order for order in campaign.tray.batched if given.get(order.settles) != order]
    found = intray.verdicts_on(referee := Referee(campaign.edition), orders, turn)
    doubts = {
        slip.pilot: [
            verdict
            for verdict in unanswered([v for v in found if v.order.pilot == slip.pilot])
            if not verdict.may_be_flown
        ]
        for slip in turn.slips
    } | {name: [verdict] for name, verdict in intray.strays(campaign, found).items()}
    rows = {row.slip.pilot: row for row in intray.order_statuses(campaign, found)}
    return [
        _query(referee, turn, name, his, given.get(name), rows.get(name))
        for name, his in doubts.items()
        if his
    ]


def settling(campaign: Campaign, name: str, answer: str) -> Campaign:
    """Answer a query with one of the cards or pilots that it offers, or with "ignore"."""
    by_name = {query.name: query for query in queries(campaign)}
    if not by_name:
        raise BadInput("There is no query to settle.")
    query = by_name[find("query", name, by_name)]
    answer = find("answer", ", ".join(map(str.strip, answer.split(","))), query.answers)
    if answer == query.chosen:
        return campaign
    tray, order = campaign.tray, query.answers[answer]
    replaced = _current_answers(tray.batched).get(query.name)
    kept = (each for each in tray.batched if each != replaced)
    tray = replace(tray, orders=(*kept, replace(order, batch=tray.next_batch)))
    if answer == IGNORE:
        return campaign.with_tray(tray).noting(f"The query about {query.name} is set aside.")
    return campaign.with_tray(tray).noting(
        f"{order.pilot}'s order from {order.sender or 'the umpire'} is allowed, "
        f"as {plot_text(order.plot)}."
    )


def excusing(campaign: Campaign, pilot: str) -> Campaign:
    """Let a pilot's latest order count, though it is late or from a stand-in."""
    pilot = find("pilot in the air", pilot, (slip.pilot for slip in campaign.open_turn.slips))
    his = (v for query in queries(campaign) if query.name == pilot for v in query.verdicts)
    if not (excusable := [verdict.order for verdict in his if verdict.may_be_excused]):
        raise BadInput(f"{pilot}'s latest order is neither late nor from a stand-in.")
    if not (plot := excusable[-1].plot):
        raise BadInput(f"{pilot}'s latest order has no single reading. Settle it instead.")
    return settling(campaign, pilot, plot_text(plot))


def _current_answers(orders: Sequence[Order]) -> dict[str, Order]:
    """By their queries. Once more mail has come for a plane, an answer is just an earlier order."""
    given: dict[str, Order] = {}
    for order in orders:
        if order.settles:
            given[order.settles] = order
        elif order.footing not in (Footing.CHAT, Footing.MENTIONED):
            given.pop(order.pilot, None)
    return given


def _query(
    referee: Referee,
    turn: OpenTurn,
    name: str,
    his: Sequence[Verdict],
    given: Order | None,
    row: intray.PlaneRow | None,
) -> Query:
    answers = {
        label: replace(
            order,
            turn=turn.number,
            doubt="",
            options=(),
            footing=Footing.PLAIN,
            notes=(),
            is_excused=True,
            settles=name,
        )
        for verdict in his[-_MOST_SHOWN:]
        for label, order in _meanings(referee, turn, verdict.order, row)
    }
    answers[IGNORE] = Order("", pilot=name if turn.slip(name) else "", settles=name)
    taken = (given.pilot, given.plot) if given else None
    chosen = next((label for label, o in answers.items() if (o.pilot, o.plot) == taken), "")
    return Query(name, tuple(his), answers, chosen, row.plot if row else ())


def _meanings(
    referee: Referee, turn: OpenTurn, order: Order, row: intray.PlaneRow | None
) -> Iterator[tuple[str, Order]]:
    """What an order could mean, each under the words that tell it from the others."""
    if row:
        standing = row.standing.order.plot if row.standing else ()
        plots = (*order.readings, *corrected_plots(referee, order, row.slip, standing))
        yield from ((plot_text(plot), replace(order, plot=plot)) for plot in plots)
    elif len(order.readings) == 1 and order.pilot not in turn.pilots:
        sender = turn.player(order.sender)
        for pilot in filter(turn.slip, sender.pilots if sender else turn.pilots):
            yield pilot, replace(order, pilot=pilot, plot=order.readings[0])
