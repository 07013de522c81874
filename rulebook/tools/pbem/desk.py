"""The umpire's desk as a demo, kept on his device. Until he starts his own, it holds a sample."""

from collections.abc import Mapping
from datetime import UTC, datetime
from functools import lru_cache

from airsim import BadInput, Edition, Referee
from airsim.formats import limits
from airsim.pbem.desk import inbox, intray, queries, roster, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.mail.messages import Mail, mails_in
from airsim.referee import per_edition
from rulebook.kit.actions import Action, Change, Files, Held, Upload
from rulebook.kit.controls import Choice, Control, Text
from rulebook.kit.play.compression import squeezed, unsqueezed
from rulebook.kit.result import Result
from rulebook.tools.pbem import desk_pages as pages
from rulebook.tools.pbem import sample

_LONGEST_PASTE = 500_000

_PAGES = {
    "orders": (pages.orders_page, ("inbox", "mail_files", "deadline", "cards")),
    "reports": (pages.reports_page, ()),
    "campaign": (pages.campaign_page, ("title", "flyers", "roster_file", "campaign_file")),
}


class _Campaign(Held):
    def upgraded(self, name: str, given: Mapping[str, str], edition: Edition) -> Mapping[str, str]:
        """Format 1 also kept that the desk was asking "Are you sure?"."""
        return {key: text for key, text in given.items() if key != "asking"}


CONTROLS: dict[str, Control] = {
    "page": Choice(list(_PAGES), label="The desk"),
    "inbox": Text(label="Paste your inbox, untouched", limit=_LONGEST_PASTE, lines=True),
    "mail_files": Files(".eml,.mbox,.txt", label="Or choose mail files"),
    "deadline": Text(label="Move the deadline (GMT)", hint="2026-03-08 18:00, or none", more=True),
    "cards": Text(label="Damage cards from a real deck", hint="2 fire, 0, 3", more=True),
    "title": Text("Our campaign", label="Name for a new campaign", limit=80),
    "flyers": Text(sample.ROSTER, label="Roster", limit=roster.MOST_BYTES, lines=True),
    "roster_file": Files(".csv,.tsv,.txt", label="Or choose a roster file"),
    "campaign_file": Files(".json", label="Open a campaign file"),
    "save": _Campaign(),
    "action": Action(),
}


def desk(
    referee: Referee,
    *,
    action: str,
    mail_files: tuple[Upload, ...],
    roster_file: tuple[Upload, ...],
    campaign_file: tuple[Upload, ...],
    **typed: str,
) -> Result | Change:
    if roster_file:
        return Change(flyers=limits.text_of(roster_file[0].content, roster.MOST_BYTES, "roster"))
    if campaign_file:
        return _at_new_turn(_uploaded(campaign_file[0]), page="orders")
    campaign = _opened(typed["save"]) if typed["save"] else _sample(referee)
    if mail_files:
        mails = [mail for file in mail_files for mail in _mails(file)]
        return _kept(inbox.taking_in(campaign, mails, datetime.now(UTC)))
    if typed["deadline"].strip():
        return _kept(inbox.due_at(campaign, typed["deadline"]), deadline="")
    if action:
        return _after(referee, campaign, action, typed)
    clerk = Referee(campaign.edition)
    show, wanted = _PAGES[typed["page"]]
    ruling, views = show(clerk, campaign)
    referee.why += clerk.why
    if "cards" in wanted and (cards := typed["cards"].strip()):
        ruling += f" These cards are dealt first: {cards}. Change them under More options."
    facts = {"game": campaign.game, "turn": campaign.sky.turn}
    return Result(*views, ruling=ruling, facts=facts, hide=set(CONTROLS) - {"page", *wanted})


def _after(referee: Referee, campaign: Campaign, action: str, typed: dict[str, str]) -> Change:
    now = datetime.now(UTC)
    # Mail that was pasted but not yet read is never left behind.
    if typed["inbox"].strip() and action.startswith((pages.READ, pages.RESOLVE)):
        return _kept(inbox.taking_in(campaign, mails_in(typed["inbox"]), now), inbox="")
    match action.split("|"):
        case [pages.READ]:
            return Change(inbox="")
        case [pages.RESOLVE, number] if number.isdecimal() and len(number) < 4:
            after = turns.resolve(campaign, int(number), now, typed["cards"].strip())
            return _at_new_turn(after, page="reports")
        case [pages.START]:
            begun = turns.begin(typed["title"], typed["flyers"], now, referee.edition)
            return _at_new_turn(begun, page="reports")
        case [pages.NEXT]:
            return _at_new_turn(turns.next_game(campaign, typed["flyers"], now), page="reports")
        case [pages.BACK, number] if number.isdecimal() and len(number) < 4:
            since = sum(turn.value.sky.turn >= int(number) for turn in campaign.past)
            return _at_new_turn(turns.go_back(campaign, since) if since else campaign)
    return _kept(_settled(campaign, action))


def _settled(campaign: Campaign, action: str) -> Campaign:
    match action.split("|"):
        case [pages.SETTLE, name, answer]:
            return queries.settling(campaign, name, answer)
        case [pages.TAIL, pilot, cards]:
            return intray.swapping(campaign, pilot, cards)
        case [pages.END]:
            return turns.call_time(campaign)
    raise BadInput("The desk has no such button.")


def _uploaded(file: Upload) -> Campaign:
    """It must be fit to show before it replaces the kept campaign."""
    campaign = Campaign.from_text(file.content)
    for show, _ in _PAGES.values():
        show(Referee(campaign.edition), campaign)
    return campaign


def _mails(file: Upload) -> list[Mail]:
    """A file that is not mail gets a line of its own, and stops none of the others."""
    try:
        return mails_in(file.content)
    except BadInput as error:
        return [Mail("", file.name, fault=str(error))]


def _kept(campaign: Campaign, **inputs: str) -> Change:
    return Change(save=squeezed(campaign.to_text()), **inputs)


def _at_new_turn(campaign: Campaign, **inputs: str) -> Change:
    """The box of real cards shows those that the turn had, since it is the box that is dealt."""
    return _kept(campaign, cards=campaign.tray.cards, **inputs)


@lru_cache(maxsize=2)
def _opened(save: str) -> Campaign:
    return Campaign.from_text(unsqueezed(save))


@per_edition
def _sample(referee: Referee) -> Campaign:
    return sample.practice_campaign(referee.edition)
