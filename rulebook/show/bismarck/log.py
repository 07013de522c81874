"""The log of a campaign on a real table."""

from collections.abc import Sequence

from airsim import BadInput, Point, Referee
from airsim.bismarck import log
from rulebook.kit.actions import Change, Files, Tap, Upload
from rulebook.kit.controls import Choice, Control
from rulebook.kit.result import Download, Result, View
from rulebook.kit.taps import Moves
from rulebook.pictures.bismarck import sea
from rulebook.tools.bismarck import handouts, logbook
from rulebook.tools.bismarck.logbook import Leaf
from rulebook.tools.handouts.layout import printout

LOG_CONTROLS: dict[str, Control] = {
    "page": Choice(Leaf),
    "ship": Choice(logbook.ship_names, label="Ship, or tap one"),
    "spot": Tap(),
    "file": Files(".json", label="Open a log, in place of this one"),
    "entries": Moves(most=log.MOST_ENTRIES),
}


def campaign_log(
    referee: Referee,
    page: Leaf,
    ship: str,
    spot: Point | None,
    file: Sequence[Upload],
    entries: Sequence[str],
) -> Result | Change:
    """One page of the log after every entry, with the buttons that write in it."""
    if file:
        return _opened(referee, file)
    sheet = log.read_log(referee, entries)
    is_marking = page is Leaf.SHIPS and not sheet.is_finished
    if spot and is_marking:
        return Change(ship=sea.ship_at(sheet.campaign.convoy, spot))
    return Result(
        *logbook.leaf_views(referee, sheet, page, ship),
        *(_to_take_away(referee, entries, sheet) if page is Leaf.FILE else ()),
        ruling=logbook.standing(referee, sheet),
        facts=logbook.facts(referee, sheet),
        hide=["ship", "spot"] * (not is_marking) + ["file"] * (page is not Leaf.FILE),
    )


def _opened(referee: Referee, files: Sequence[Upload]) -> Change:
    if len(files) > 1:
        raise BadInput("Open one log at a time.")
    try:
        return Change(entries=";".join(log.from_file(referee, files[0].content)), page=Leaf.MISSION)
    except BadInput as error:
        raise BadInput(f"{files[0].name}: {error}") from None


def _to_take_away(referee: Referee, entries: Sequence[str], sheet: log.Log) -> list[View]:
    pages = handouts.log_pages(referee.aside(), sheet)
    return [
        Download("Download this log", "bismarck-sea-log.json", log.to_file(entries)),
        printout(handouts.TITLE, pages, referee.edition, "bismarck"),
    ]
