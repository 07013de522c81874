"""The desk's pages: the orders, the reports, and the campaign."""

from collections.abc import Iterator, Sequence
from functools import partial

from airsim import Referee, words
from airsim.pbem.desk import intray, queries, reports
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.orders.checking import Verdict
from airsim.pbem.orders.deadlines import in_gmt
from airsim.pbem.plots import plot_text
from rulebook.kit.result import Copy, Download, Note, Rows, SlowDownload, View
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.pbem.mats import campaign_map
from rulebook.tools.pbem import post

# The moves of the desk's buttons. Any details follow, each after a bar.
RESOLVE, SETTLE, TAIL, BACK, END, READ, START, NEXT = (
    "resolve", "settle", "tail", "back", "end", "read", "start", "next"
)  # fmt: skip


def orders_page(referee: Referee, campaign: Campaign) -> tuple[str, list[View]]:
    if outcome := campaign.sky.outcome:
        return f"{outcome.reason} Start the next game under Campaign.", [campaign_map(campaign)]
    found, number = intray.verdicts(referee, campaign), campaign.sky.turn
    sheet, due = intray.order_statuses(campaign, found), campaign.open_turn.due
    unsettled = sum(not row.is_settled for row in sheet)
    label = f"Resolve turn {number}" + f", with {unsettled} flown by default" * bool(unsettled)
    phases = reports.phase_sheet(referee, sheet)
    views: list[View] = [
        Buttons("", Button("Read the pasted mail", READ)),
        *map(_query, queries.queries(campaign)),
        *_tails(campaign, sheet),
        Buttons("", Button(label, f"{RESOLVE}|{number}", is_main=not unsettled)),
        Rows(
            "The orders",
            ("Pilot", "As written", "Will fly"),
            ((f"{r.slip.pilot}: {r.status}", r.words, plot_text(r.plot)) for r in sheet),
        ),
        *_passed_over(campaign, found),
        *(Copy(f"To {whom}", text) for whom, text in intray.replies(campaign, sheet, found)),
        Rows("By phase", ("Pilot", *(f"Phase {n}" for n in range(1, len(phases[0])))), phases),
    ]
    said = f"Turn {number}: {len(sheet) - unsettled} of {len(sheet)} orders are accepted."
    return said + (f" They are due at {in_gmt(due)}." if due else ""), views


def reports_page(referee: Referee, campaign: Campaign) -> tuple[str, list[View]]:
    public = reports.public_report(referee, campaign)
    _, _, moment = public.subject.rpartition(": ")
    stem = f"{post.file_name(campaign.name)}-game-{campaign.game}-{post.file_name(moment)}"
    return f"{public.subject}. Save the campaign file, in case this device forgets it.", [
        *map(Note, reports.roster_notes(campaign) if campaign.sky.turn == 1 else ()),
        campaign_map(campaign),
        _file(campaign),
        SlowDownload("Save the map", f"{stem}.png", partial(post.map_picture, campaign)),
        SlowDownload(
            "Save every report, as mail drafts", f"{stem}.zip", partial(post.bundle, campaign)
        ),
        Copy("For everyone", str(public)),
        *(
            Copy(f"For {player.name} only", str(reports.private_report(referee, campaign, player)))
            for player in campaign.players
        ),
        Copy("For the umpire only", str(reports.umpires_log(campaign))),
    ]


def campaign_page(referee: Referee, campaign: Campaign) -> tuple[str, list[View]]:
    is_over = bool(campaign.sky.outcome)
    said = f"{campaign.name}, game {campaign.game}: "
    return said + ("it is over." if is_over else f"turn {campaign.sky.turn} is open."), [
        Buttons("Go back to", *_turns_kept(campaign)),
        Buttons("This game", Button("End the game", END, "It is over." * is_over)),
        Buttons(
            "With the roster above",
            Button("Start the next game", NEXT, "End this game first." * (not is_over), wipes=True),
            Button("Start a new campaign", START, wipes=True),
        ),
        _file(campaign),
        Rows("The league", reports.LEAGUE_HEADINGS, reports.league(campaign)),
        *map(Note, campaign.record[-10:]),
    ]


def _turns_kept(campaign: Campaign) -> Iterator[Button]:
    """A button for each turn, since a second tap on "back" would go back another."""
    first = campaign.past[0].value.sky.turn if campaign.past else campaign.sky.turn
    count = len(campaign.past) + (not campaign.sky.outcome) + len(campaign.ahead)
    for number in range(first, first + count):
        is_flown = number < first + len(campaign.past)
        yield Button(f"Turn {number}", f"{BACK}|{number}", "It is still to fly." * (not is_flown))


def _file(campaign: Campaign) -> Download:
    name = f"{post.file_name(campaign.name)}.json"
    return Download("Save the campaign file", name, campaign.to_text())


def _query(query: queries.Query) -> Buttons:
    """It keeps its words and its buttons once it is answered, so that nothing moves."""
    buttons = (
        Button(
            words.capitalised(answer),
            f"{SETTLE}|{query.name}|{answer}",
            is_main=answer == query.chosen,
        )
        for answer in query.answers
    )
    return Buttons(str(query), *buttons)


def _passed_over(campaign: Campaign, found: Sequence[Verdict]) -> Iterator[View]:
    passed = intray.passed_over(found)
    yield Rows(
        "Passed over",
        ("From", "Words", "Why"),
        ((queries.sender_of(v.order), v.order.words, v.text) for v in passed),
    )
    if campaign.tray.old:
        yield Note(intray.left_alone(campaign.tray.old))


def _tails(campaign: Campaign, sheet: Sequence[intray.PlaneRow]) -> Iterator[Buttons]:
    now = {row.slip.pilot: row.plot for row in sheet}
    for tail in intray.tails(campaign, sheet):
        orders = ((plot_text(plot), plot == now[tail.pilot]) for plot in tail.plots)
        yield Buttons(
            str(tail),
            *(
                Button(words.capitalised(text), f"{TAIL}|{tail.pilot}|{text}", is_main=is_chosen)
                for text, is_chosen in orders
            ),
        )
