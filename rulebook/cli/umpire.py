"""`rulebook umpire`: the desk in a terminal. A job saves the whole campaign, or none of it."""

import os
import re
import shlex
from argparse import Namespace
from collections.abc import Callable
from contextlib import nullcontext
from datetime import UTC, datetime
from pathlib import Path

from airsim import BadInput, Referee, saves, words
from airsim.errors import find
from airsim.formats import limits
from airsim.pbem.desk import inbox, intray, queries, reports, roster, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.orders.deadlines import in_gmt, in_local_time
from airsim.pbem.plots import plot_text
from rulebook.cli.common import edition_of
from rulebook.cli.orders import mails_in, opened, say, say_passed_over
from rulebook.files import locked, write_new, write_whole
from rulebook.kit.views.columns import columns
from rulebook.tools.pbem import post

Job = Callable[[Campaign, Namespace], Campaign | None]

_ONLY_READ = ("status", "reports", "league")
# Two drafts of one mail differ in the random line between their parts.
_BOUNDARY = re.compile(rb"={15}\d+==")


def run(asked: Namespace) -> None:
    name = find("job", asked.job, _JOBS)
    job, wanted = _JOBS[name]
    given, needed = len(asked.details), len(wanted.split())
    if given < needed or (given > needed and not wanted.endswith("...")):
        raise BadInput(f"Write it as: rulebook umpire {name} CAMPAIGN {wanted}".strip())
    is_change = name not in _ONLY_READ and (name == "start" or asked.campaign.exists())
    with locked(asked.campaign) if is_change else nullcontext():
        is_new = name == "start" and not asked.campaign.exists()
        if after := _begin(asked) if is_new else _carry_out(job, asked):
            write_whole(asked.campaign, after.to_text())
    if after and name == "start":
        say("\n".join((*reports.roster_notes(after), "")))
    if after:
        _status(after, asked)


def _begin(asked: Namespace) -> Campaign:
    name, edition = limits.storable(asked.campaign.stem), edition_of(asked)
    with opened(Path(asked.details[0]), roster.MOST_BYTES) as rows:
        return turns.begin(name, rows, datetime.now(UTC), edition, asked.seed)


def _carry_out(job: Job, asked: Namespace) -> Campaign | None:
    if asked.edition or asked.seed is not None:
        raise BadInput("A campaign keeps the edition and the seed that it began with.")
    with opened(asked.campaign, saves.MOST_BYTES) as content:
        campaign = Campaign.from_text(content)
    return job(campaign, asked)


def _status(campaign: Campaign, asked: Namespace) -> None:
    if campaign.sky.outcome:
        return say(f"Game {campaign.game} is over. {campaign.sky.outcome.reason}")
    referee = Referee(campaign.edition)
    due, found = campaign.open_turn.due, intray.verdicts(referee, campaign)
    sheet = intray.order_statuses(campaign, found)
    say(f"{campaign.name}, game {campaign.game}: turn {campaign.sky.turn} is open.")
    say(f"Orders are due at {in_gmt(due)}: here, {in_local_time(due)}.\n" if due else "")
    cells = ((row.slip.pilot, row.status, plot_text(row.plot), row.words) for row in sheet)
    say("\n".join(columns([("Pilot", "Order", "Will fly", "As written"), *cells])))
    if asked.job == "status":
        say("\nBy phase:\n" + "\n".join(columns(reports.phase_sheet(referee, sheet))))
    if cards := campaign.tray.cards:
        say(f"\nThese cards are dealt first: {cards}. To drop them, resolve with --dice none.")
    say_passed_over(intray.passed_over(found), campaign.tray.old)
    for query in queries.queries(campaign):
        _say_query(query, asked.campaign)
    for whom, reply in intray.replies(campaign, sheet, found):
        say(f"\nReply to {whom}:\n{reply}")
    for tail in intray.tails(campaign, sheet):
        orders = words.listed((f"“{plot_text(plot)}”" for plot in tail.plots), "or")
        say(f"\n{tail} He may fly {orders}.")
    return None


def _say_query(query: queries.Query, campaign: Path) -> None:
    """With the command for each answer."""
    if query.chosen:
        return say(f"\nSettled: {query.name}, {query.chosen}.")
    commands = (
        shlex.join(("rulebook", "umpire", "settle", str(campaign), query.name, answer))
        for answer in query.answers
    )
    return say("\n  ".join((f"\nQuery about {query}", *commands)))


def _read(campaign: Campaign, asked: Namespace) -> Campaign:
    return inbox.taking_in(campaign, mails_in([*map(Path, asked.details)]), datetime.now(UTC))


def _next_game(campaign: Campaign, asked: Namespace) -> Campaign:
    with opened(Path(asked.details[0]), roster.MOST_BYTES) as rows:
        return turns.next_game(campaign, rows, datetime.now(UTC))


def _resolve(campaign: Campaign, asked: Namespace) -> Campaign | None:
    number = _whole(asked.details[0])
    unsettled = [row.slip.pilot for row in intray.order_statuses(campaign) if not row.is_settled]
    if number == campaign.sky.turn and unsettled and not asked.defaults:
        raise BadInput(
            f"No order is accepted for {words.listed(unsettled)}. "
            "Add --defaults to fly them as the status shows."
        )
    cards = "" if words.key(asked.dice or "") == "none" else asked.dice
    after = turns.resolve(campaign, number, datetime.now(UTC), cards)
    say(
        f"Turn {number} is resolved."
        if after is not campaign
        else f"Turn {number} was resolved already."
    )
    return after if after is not campaign else None


def _reports(campaign: Campaign, asked: Namespace) -> None:
    folder = Path(asked.details[0])
    if folder.is_file():
        raise BadInput(f"{folder} is a file. Give a folder for the reports.")
    files = {folder / name: content for name, content in post.files(campaign).items()}
    there = [path for path in files if os.path.lexists(path)]
    if others := [path.name for path in there if not _holds(path, files[path])]:
        raise BadInput(
            f"{folder} already holds a different {others[0]}, so nothing was written. "
            "Give a new folder."
        )
    for path, content in files.items():
        if path not in there:
            write_new(path, content)
        say(path)


def _holds(path: Path, content: bytes) -> bool:
    return path.is_file() and _BOUNDARY.sub(b"", path.read_bytes()) == _BOUNDARY.sub(b"", content)


def _league(campaign: Campaign, asked: Namespace) -> None:
    say("\n".join(columns([reports.LEAGUE_HEADINGS, *reports.league(campaign)])))


def _whole(text: str) -> int:
    if not (text.isdecimal() and len(text) < 4 and int(text)):
        raise BadInput(f"{words.quoted(text)} will not do: use a whole number, from 1.")
    return int(text)


_JOBS: dict[str, tuple[Job, str]] = {
    "start": (_next_game, "ROSTER"),
    "read": (_read, "FILE..."),
    "status": (_status, ""),
    "settle": (
        lambda c, a: queries.settling(c, a.details[0], " ".join(a.details[1:])),
        "PILOT ANSWER...",
    ),
    "allow": (lambda c, a: queries.excusing(c, " ".join(a.details)), "PILOT..."),
    "tail": (
        lambda c, a: intray.swapping(c, a.details[0], " ".join(a.details[1:])),
        "PILOT CARDS...",
    ),
    "deadline": (lambda c, a: inbox.due_at(c, " ".join(a.details)), "WHEN..."),
    "resolve": (_resolve, "TURN"),
    "reports": (_reports, "FOLDER"),
    "back": (lambda c, a: turns.go_back(c, _whole(a.details[0])), "TURNS"),
    "end": (lambda c, a: turns.call_time(c), ""),
    "league": (_league, ""),
}
