"""The open turn's orders: a row for each plane, the replies to send, and tailing."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.errors import find
from airsim.frozen import replace
from airsim.pbem import plots
from airsim.pbem.desk.campaign import Campaign, Swap
from airsim.pbem.gunnery import StandingOrder
from airsim.pbem.orders.checking import OpenTurn, OrderStatus, Verdict, judged
from airsim.pbem.orders.deadlines import in_gmt
from airsim.pbem.orders.order import Order
from airsim.pbem.orders.sequence import in_order_received, is_before, unanswered, weighed
from airsim.pbem.plane_status import PlaneStatus
from airsim.pbem.plots import Plot, plot_text
from airsim.referee import Referee, Ruling
from airsim.wings.basics import tailing


@dataclass(frozen=True)
class PlaneRow:
    """One plane. `standing` is the order that counts, and `faulty` those that await an answer.

    `plot` is what it flies if the turn is resolved now, after the umpire's `changes`.
    `fire` is any new standing order, which a later change of cards does not undo.
    """

    slip: PlaneStatus
    standing: Verdict | None
    faulty: tuple[Verdict, ...]
    plot: Plot
    changes: tuple[Ruling, ...]
    fire: StandingOrder | None

    @property
    def shown(self) -> Verdict | None:
        """A later attempt that failed needs an answer, even if an earlier order stands."""
        attempts = [verdict for verdict in self.faulty if not verdict.is_astray]
        return attempts[-1] if attempts else self.standing or (None, *self.faulty)[-1]

    @property
    def status(self) -> OrderStatus:
        return self.shown.status if self.shown else OrderStatus.MISSING

    @property
    def words(self) -> str:
        return self.shown.order.words if self.shown else ""

    @property
    def is_settled(self) -> bool:
        return self.status is OrderStatus.ACCEPTED

    @property
    def is_absent(self) -> bool:
        return not self.shown or self.shown.is_astray


@dataclass(frozen=True)
class Tail:
    """A pilot on a tail, what the umpire sees of the target's cards, and the orders open to him."""

    pilot: str
    target: str
    shown: str
    plots: tuple[Plot, ...]

    def __str__(self) -> str:
        return f"{self.pilot} is tailing {self.target}, who starts with {self.shown}."


def verdicts(referee: Referee, campaign: Campaign) -> list[Verdict]:
    return verdicts_on(referee, campaign.tray.batched, campaign.open_turn)


def verdicts_on(referee: Referee, orders: Sequence[Order], turn: OpenTurn | None) -> list[Verdict]:
    """In the order received. Each order is judged by itself, and then beside its plane's others."""
    alone = [judged(referee, order, turn) for order in in_order_received(orders)]
    by_plane = defaultdict(list)
    for verdict in alone:
        by_plane[verdict.order.pilot.casefold(), None if turn else verdict.order.turn].append(
            verdict
        )
    found = {verdict.order: verdict for his in by_plane.values() for verdict in weighed(his)}
    return [found[verdict.order] for verdict in alone]


def order_statuses(campaign: Campaign, found: Sequence[Verdict] | None = None) -> list[PlaneRow]:
    """For each plane in a campaign's open turn, its `slip` and the `status` of its order."""
    found = verdicts(Referee(campaign.edition), campaign) if found is None else found
    return [
        _row(campaign, slip, [verdict for verdict in found if verdict.order.pilot == slip.pilot])
        for slip in campaign.open_turn.slips
    ]


def strays(campaign: Campaign, found: Sequence[Verdict]) -> dict[str, Verdict]:
    """Orders for no plane in the air, each by its number in the tray, until they are answered."""
    turn, sent = campaign.open_turn, (order for order in campaign.tray.batched if not order.settles)
    numbers = {order: str(number) for number, order in enumerate(sent, 1)}
    settled = {verdict.order.settles for verdict in found}
    latest = {v.order.sender: v.order for v in found if v.is_usable and not v.order.settles}
    return {
        numbers[order]: verdict
        for verdict in found
        if verdict.status is not OrderStatus.PASSED
        and not turn.slip((order := verdict.order).pilot)
        and numbers.get(order, "") not in settled | {""}
        and not (order.sender in latest and is_before(order, latest[order.sender]))
    }


def passed_over(found: Iterable[Verdict]) -> list[Verdict]:
    """The mails with no order in them, and the cards that are only quoted or mentioned."""
    return [v for v in found if v.status is OrderStatus.PASSED and not v.order.settles]


def left_alone(count: int) -> str:
    return (
        f"Left out of the last mail, as belonging to other turns: {words.amount(count, 'order')}."
    )


def replies(
    campaign: Campaign, sheet: Sequence[PlaneRow], found: Sequence[Verdict]
) -> Iterator[tuple[str, str]]:
    """Whom to write to, and what. Only a plane's own player is told what it will fly."""
    turn = campaign.open_turn
    owners = {pilot: player for player in turn.players for pilot in player.pilots}
    for row in sorted(sheet, key=lambda row: row.is_settled):
        owner = owners[row.slip.pilot]
        noted = [row.standing] if row.standing and row.standing.notes else []
        # Each sender's last: a stranger's mail must not bury the question about the player's own.
        for sender, verdict in {v.order.sender: v for v in (*noted, *row.faulty)}.items():
            is_told = verdict is not row.standing and (not sender or turn.player(sender) == owner)
            stands = f"\nAs things stand, {row.slip.pilot} flies {plot_text(row.plot)}." * is_told
            yield sender or owner.name, verdict.reply + stands
    if missing := [row.slip.pilot for row in sheet if _is_unheard(turn, row)]:
        due = f" by {in_gmt(turn.due)}" if turn.due else ""
        players = words.listed(dict.fromkeys(owners[pilot].name for pilot in missing))
        yield players, f"Please send turn {turn.number} orders{due} for {words.listed(missing)}."
    for verdict in strays(campaign, found).values():
        yield verdict.order.sender or "whoever sent this", verdict.reply


def tails(campaign: Campaign, sheet: Sequence[PlaneRow]) -> list[Tail]:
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
    open_tails = {tail.pilot: tail for tail in tails(campaign, order_statuses(campaign))}
    tail = open_tails[find("tailing pilot", pilot, open_tails)]
    by_text = {plot_text(plot): plot for plot in tail.plots}
    typed = ", ".join(card.strip() for card in cards.split(","))
    plot = by_text[find("legal order of his cards", typed, by_text)]
    others = (swap for swap in campaign.tray.swaps if swap.pilot != tail.pilot)
    tray = replace(campaign.tray, swaps=(*others, Swap(tail.pilot, plot)))
    return campaign.with_tray(tray).noting(f"{tail.pilot}, tailing, is to fly {plot_text(plot)}.")


def _row(campaign: Campaign, slip: PlaneStatus, his: Sequence[Verdict]) -> PlaneRow:
    referee = Referee(campaign.edition)
    limits = slip.limits(referee)

    def is_as_good_as_legal(verdict: Verdict) -> bool:
        forced = plots.with_compulsory_cards(referee, limits, verdict.order.plot)
        return verdict.status is OrderStatus.ACCEPTED or plots.is_legal(referee, limits, forced)

    usable = [v for v in his if v.is_usable]
    standing = [None, *usable, *filter(is_as_good_as_legal, usable)][-1]
    if standing is None:
        plot = plots.default_plot(referee, limits)
    elif standing.status is OrderStatus.ACCEPTED:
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
    fire = next((verdict.order.fire for verdict in reversed(usable) if verdict.order.fire), None)
    return PlaneRow(slip, standing, tuple(unanswered(his)), plot, tuple(referee.why), fire)


def _is_unheard(turn: OpenTurn, row: PlaneRow) -> bool:
    """Somebody else's order for a plane does not excuse its player from a reminder."""
    senders = (verdict.order.sender for verdict in row.faulty)
    owner = turn.owner(row.slip.pilot)
    return not row.standing and all(sender and turn.player(sender) != owner for sender in senders)
