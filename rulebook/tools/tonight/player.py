"""A player's own page: his briefing, and a playsheet that stays on his phone."""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any

from airsim import BadInput, Referee
from airsim.formats.envelope import Format
from airsim.frozen import replace
from airsim.game.match import edition_from, edition_text
from rulebook.kit.actions import Change, Held
from rulebook.kit.controls import Control, Text
from rulebook.kit.house_rules import changes as house
from rulebook.kit.result import Result, SiteLink
from rulebook.kit.taps import Button, Buttons
from rulebook.kit.views import sharing
from rulebook.tools import tonight
from rulebook.tools.house_rules import links as house_links
from rulebook.tools.tonight import page as pages
from rulebook.tools.tonight.page import ACTION, FILLED, SPOT, TABS, Press, StepPage
from rulebook.tools.tonight.player_link import PlayerLink
from rulebook.tools.tonight.protocol import ORDERS, RULES, TABLE, PlayersView, system_named
from rulebook.tools.tonight.records import ClubRecord, GameRecord, Stored
from rulebook.tools.tonight.steps import play

CONTROLS: dict[str, Control] = {
    **pages.CONTROLS,
    "link": Text(label="Paste your link", limit=2 * sharing.LONGEST_CODE),
    "sheets": Held(shelf=tonight.SHEETS),
    "scope": Held(shelf=tonight.SCOPE),
    "house_rules": Held(shelf=house.SHELF),
}
FORMAT = Format("set of playsheets", 1_000_000)

_PLAYSHEET, _TAB = "Playsheet", "tab"
_ASIDE = Button("Put my playsheets aside, and start afresh", "aside", wipes=True)
_MOST_SHEETS = 8
_BLANK = GameRecord()


@dataclass(frozen=True)
class PlayerSheet:
    """`log` holds his events, and what he has open."""

    link: str
    tab: str = ""
    log: GameRecord = _BLANK


@dataclass(frozen=True)
class PlayerSheets(Stored):
    """The latest first. Older ones stay, so that an old tab's link cannot wipe tonight's sheet."""

    sheets: tuple[PlayerSheet, ...] = ()

    @classmethod
    def format(cls) -> Format:
        return FORMAT

    def opened(self, link: str) -> PlayerSheet:
        kept = (sheet for sheet in self.sheets if _owner(sheet.link) == _owner(link))
        return replace(next(kept, PlayerSheet("")), link=link)

    def keeping(self, new: PlayerSheet) -> PlayerSheets:
        others = (sheet for sheet in self.sheets if _owner(sheet.link) != _owner(new.link))
        return PlayerSheets((new, *others)[:_MOST_SHEETS])


def show(referee: Referee, link: str, sheets: str, **inputs: Any) -> Result | Change:
    if inputs[ACTION] == _ASIDE.move:
        return Change(sheets="")
    try:
        return _answered(referee, link, PlayerSheets.from_text(sheets), inputs)
    except BadInput as error:
        aside = Buttons("", _ASIDE) if sheets and not link.strip() else None
        return Result(aside, ruling=error, allowed=False, hide=[SPOT], share={})


def _answered(referee: Referee, link: str, kept: PlayerSheets, inputs: Any) -> Result | Change:
    if not (link.strip() or kept.sheets):
        return Result(ruling="Scan the code on the umpire’s phone.", hide=[SPOT], share={})
    sheet = kept.opened(link) if link.strip() else kept.sheets[0]
    held = PlayerLink.from_text(sheet.link)
    rules = Referee(edition_from(held.edition) if held.edition else referee.edition)
    view = system_named(held.system).players_view(rules, held.briefing)
    rules.why = referee.why
    page = StepPage(rules, sheet.log, ClubRecord(), inputs["here"])
    _fill(page, view, sheet.tab)
    _mention_house_rules(page, referee, held)
    if isinstance(log := page.answer(inputs[ACTION], inputs[FILLED], inputs[SPOT]), GameRecord):
        is_tab = log.opened[:1] == (_TAB,)
        sheet = (
            replace(sheet, tab=log.opened[1], log=log.at(log.step))
            if is_tab
            else replace(sheet, log=log)
        )
        return Change(sheets=kept.keeping(sheet), link="", scope=view.scope)
    page.facts |= {"player": held.player, "title": view.title}
    page.ruling = page.ruling or f"{view.title}, for {held.player} alone."
    result = page.result()
    result.hide |= {"link"}
    return result


def _fill(page: StepPage, view: PlayersView, tab: str) -> None:
    tabs = [ORDERS, TABLE, RULES, *[_PLAYSHEET] * bool(view.tracker)]
    tab = tab if tab in tabs else tabs[0]
    presses = (Press(one, page.game.opening(_TAB, one), is_main=one == tab) for one in tabs)
    page.buttons("", presses, TABS)
    if tab == _PLAYSHEET and view.tracker:
        play.track(page, view.tracker)
    else:
        view.fill(page, tab)


def _mention_house_rules(page: StepPage, mine: Referee, held: PlayerLink) -> None:
    edition = page.referee.edition
    if not held.edition:
        page.say("Tonight’s house rules were too long for the code. Ask the umpire for their link.")
    elif edition.changes and page.address and edition_text(edition) != edition_text(mine.edition):
        link = house_links.link_to(house.HouseRules.from_edition(edition), page.address)
        page.views.append(SiteLink("Use tonight’s house rules in the look-up too", link))


def _owner(link: str) -> tuple[str, str]:
    held = PlayerLink.from_text(link)
    return held.game, held.player
