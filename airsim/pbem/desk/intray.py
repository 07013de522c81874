"""The open turn's orders: taking them in, a row for each plane, and what the umpire settles."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from airsim import words
from airsim.errors import BadInput, find
from airsim.pbem import plots
from airsim.pbem.desk.campaign import MOST_ORDERS, Campaign, Swap
from airsim.pbem.gunnery import Fire
from airsim.pbem.orders.checking import (
    OpenTurn,
    Status,
    Verdict,
    addressed,
    in_order_received,
    judged,
)
from airsim.pbem.orders.deadlines import in_gmt, moment_in
from airsim.pbem.orders.mail import Mail
from airsim.pbem.orders.reading import Order, orders_in
from airsim.pbem.plots import Plot, plot_text
from airsim.pbem.slips import Slip
from airsim.referee import Referee, Ruling
from airsim.wings import tailing

NO_ORDER = "I found no order in this mail."


@dataclass(frozen=True)
class Row:
    """One plane. `standing` is the order that counts, and `latest` the last that was sent.

    `plot` is what it flies if the turn is resolved now, after the umpire's `changes`.
    `fire` is any new standing order, which a later change of cards does not undo.
    """

    slip: Slip
    standing: Verdict | None
    latest: Verdict | None
    plot: Plot
    changes: tuple[Ruling, ...]
    is_absent: bool
    fire: Fire | None

    @property
    def shown(self) -> Verdict | None:
        """A later attempt that failed needs an answer, even if an earlier order stands."""
        is_fresh = self.latest and _is_for(self.slip, self.latest)
        return self.latest if is_fresh else self.standing or self.latest

    @property
    def status(self) -> Status:
        return self.shown.status if self.shown else Status.MISSING

    @property
    def words(self) -> str:
        return self.shown.order.words if self.shown else ""

    @property
    def is_settled(self) -> bool:
        return self.status is Status.ACCEPTED


@dataclass(frozen=True)
class Tail:
    """A pilot on a tail, what the umpire sees of the target's cards, and the orders open to him."""

    pilot: str
    target: str
    shown: str
    plots: tuple[Plot, ...]

    def __str__(self) -> str:
        return f"{self.pilot} is tailing {self.target}, who starts with {self.shown}."


def read_mail(
    referee: Referee, mails: Iterable[Mail], turn: OpenTurn | None
) -> tuple[list[Order], list[Mail]]:
    """The orders, and the mails that hold none."""
    orders, chat, roster = [], [], turn.pilots if turn else []
    for mail in mails:
        found = orders_in(referee, mail, roster)
        orders += [each for order in found for each in addressed(order, turn)]
        chat += [] if found else [mail]
    return orders, chat


def taking_in(campaign: Campaign, mails: Iterable[Mail]) -> Campaign:
    """The same mail may be put in any number of times."""
    _check_open(campaign)
    orders, chat = read_mail(Referee(campaign.edition), mails, campaign.open_turn)
    orders += [Order(" ".join(m.text.split())[:100], doubt=NO_ORDER, sender=m.sender) for m in chat]
    kept = {replace(order, is_excused=False): order for order in campaign.tray.orders}
    for order in orders:
        kept[order] = kept.pop(order, order)
    if len(kept) > MOST_ORDERS:
        raise BadInput(f"A turn has room for {MOST_ORDERS:,} orders. Put in only the latest mail.")
    return campaign.with_tray(replace(campaign.tray, orders=tuple(kept.values())))


def verdicts(referee: Referee, campaign: Campaign) -> list[Verdict]:
    turn = campaign.open_turn
    return [judged(referee, order, turn) for order in in_order_received(campaign.tray.orders)]


def rows(campaign: Campaign, found: Sequence[Verdict] | None = None) -> list[Row]:
    found = verdicts(Referee(campaign.edition), campaign) if found is None else found
    return [
        _row(campaign, slip, [verdict for verdict in found if verdict.order.pilot == slip.pilot])
        for slip in campaign.open_turn.slips
    ]


def replies(
    campaign: Campaign, sheet: Sequence[Row], found: Sequence[Verdict]
) -> Iterator[tuple[str, str]]:
    """Whom to write to, and what. Only a plane's own player is told what it will fly."""
    turn = campaign.open_turn
    owners = {pilot: player for player in turn.players for pilot in player.pilots}
    for row in sorted(sheet, key=lambda row: row.is_settled):
        pilot, latest = row.slip.pilot, row.latest
        own = [v for v in found if v.order.pilot == pilot and _is_for(row.slip, v)]
        # A later mail that does not count must not bury the question about his own.
        if own and own[-1] is not latest and own[-1].status is not Status.ACCEPTED:
            yield own[-1].order.sender or owners[pilot].name, own[-1].reply
        if latest and (latest.notes or latest.status is not Status.ACCEPTED):
            is_owners = turn.player(latest.order.sender) == owners[pilot] or not latest.order.sender
            is_told = is_owners and (row.standing is not latest)
            stands = f" As things stand, {pilot} flies {plot_text(row.plot)}." * is_told
            yield latest.order.sender or owners[pilot].name, latest.reply + stands
    if missing := [row.slip.pilot for row in sheet if _is_unheard(turn, row)]:
        due = f" by {in_gmt(turn.due)}" if turn.due else ""
        players = words.listed(dict.fromkeys(owners[pilot].name for pilot in missing))
        yield players, f"Please send turn {turn.number} orders{due} for {words.listed(missing)}."
    for verdict in found:
        if not turn.slip(verdict.order.pilot):
            yield verdict.order.sender or "whoever sent this", verdict.reply


def tails(campaign: Campaign, sheet: Sequence[Row]) -> list[Tail]:
    referee, by_pilot = Referee(campaign.edition), {row.slip.pilot: row for row in sheet}
    return [
        Tail(
            plane.name,
            plane.tailing,
            words.listed(tailing.cards_shown(referee, plots.plan_of(by_pilot[plane.tailing].plot))),
            tuple(plots.reorderings(referee, row.slip.limits(referee), row.plot)),
        )
        for plane in campaign.sky.flying
        if plane.tailing and (row := by_pilot.get(plane.name))
    ]


def swapping(campaign: Campaign, pilot: str, cards: str) -> Campaign:
    """Put a tailing pilot's cards in another order."""
    open_tails = {tail.pilot: tail for tail in tails(campaign, rows(campaign))}
    tail = open_tails[find("tailing pilot", pilot, open_tails)]
    by_text = {plot_text(plot): plot for plot in tail.plots}
    typed = ", ".join(card.strip() for card in cards.split(","))
    plot = by_text[find("legal order of his cards", typed, by_text)]
    others = (swap for swap in campaign.tray.swaps if swap.pilot != tail.pilot)
    tray = replace(campaign.tray, swaps=(*others, Swap(tail.pilot, plot)))
    return campaign.with_tray(tray).noting(f"{tail.pilot}, tailing, is to fly {plot_text(plot)}.")


def excusing(campaign: Campaign, pilot: str) -> Campaign:
    """Let a pilot's latest order count, though it is late or from a stand-in."""
    latest = {row.slip.pilot: row.latest for row in rows(campaign)}
    verdict = latest[pilot := find("pilot in the air", pilot, latest)]
    if not (verdict and verdict.may_be_excused):
        raise BadInput(f"{pilot}'s latest order is neither late nor from a stand-in.")
    excused = replace(verdict.order, is_excused=True)
    orders = tuple(excused if order == verdict.order else order for order in campaign.tray.orders)
    campaign = campaign.with_tray(replace(campaign.tray, orders=orders))
    return campaign.noting(f"{pilot}'s order from {excused.sender or 'the umpire'} is allowed.")


def due_at(campaign: Campaign, typed: str) -> Campaign:
    """Move the deadline, or with "none" lift it. A time with no zone is GMT."""
    due = None if words.key(typed) == "none" else moment_in(f"{typed} GMT")
    if not due and words.key(typed) != "none":
        raise BadInput(f"{words.quoted(typed)} is not a deadline: write 2026-03-08 18:00, or none.")
    campaign = campaign.with_tray(replace(campaign.tray, due=due.isoformat() if due else ""))
    return campaign.noting(f"The deadline is {in_gmt(due) if due else 'lifted'}.")


def _check_open(campaign: Campaign) -> None:
    if campaign.sky.outcome:
        raise BadInput("This game is over. Start the next one, or go back a turn.")


def _row(campaign: Campaign, slip: Slip, his: Sequence[Verdict]) -> Row:
    referee = Referee(campaign.edition)
    limits = slip.limits(referee)

    def is_as_good_as_legal(verdict: Verdict) -> bool:
        forced = plots.with_compulsory_cards(referee, limits, verdict.order.plot)
        return verdict.status is Status.ACCEPTED or plots.is_legal(referee, limits, forced)

    usable = [v for v in his if v.status is Status.ACCEPTED or v.may_be_flown]
    standing = [None, *usable, *filter(is_as_good_as_legal, usable)][-1]
    if standing is None:
        plot = plots.default_plot(referee, limits)
    elif standing.status is Status.ACCEPTED:
        plot = standing.order.plot
    else:
        plot = plots.corrected(referee, limits, standing.order.plot)
    for swap in campaign.tray.swaps:
        # A swap lapses if a later order brings other cards.
        if (
            swap.pilot == slip.pilot
            and swap.plot != plot
            and swap.plot in plots.reorderings(referee, limits, plot)
        ):
            plot = swap.plot
            referee.rule("pbem.orders.tailing").says(
                "You were tailing, so the umpire reordered your cards: {plot}.",
                plot=plot_text(plot),
            )
    is_absent = not any(_is_for(slip, verdict) for verdict in his)
    fire = next((verdict.order.fire for verdict in reversed(usable) if verdict.order.fire), None)
    return Row(slip, standing, his[-1] if his else None, plot, tuple(referee.why), is_absent, fire)


def _is_unheard(turn: OpenTurn, row: Row) -> bool:
    """Somebody else's order for a plane does not excuse its player from a reminder."""
    if not row.latest:
        return True
    sender = turn.player(row.latest.order.sender)
    return bool(row.is_absent and sender and row.slip.pilot not in sender.pilots)


def _is_for(slip: Slip, verdict: Verdict) -> bool:
    """Is it for this turn, in time, and from the plane's own player?"""
    return not verdict.may_be_excused and verdict.order.turn in (None, slip.turn)
