"""A campaign at turn 3, with planes in states of the test's choosing."""

from datetime import UTC, datetime

from airsim import Referee
from airsim.frozen import replace
from airsim.pbem.desk import inbox, intray, turns
from airsim.pbem.mail.messages import mails_in
from airsim.pbem.plots import plot_text
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card

THURSDAY = datetime(2026, 3, 5, 12, tzinfo=UTC)
SUNDAY_NIGHT = datetime(2026, 3, 8, 21, tzinfo=UTC)  # Three hours after the first deadline.
ROSTER = """pilot,plane,player,email,level,abilities
Crumpet,Sopwith Camel,Ann,ann@example.org,3,
Stoat,SPAD XIII,Bob,bob@example.org,4,
Igel,Albatros D.Va,Cat,cat@example.org,4,
Jäger,Fokker Dr.I,Cat,cat@example.org,5,
O'Toole,SPAD XIII,Dan,dan@example.org,4,Exceptional Pilot
Ember,Albatros D.Va,Eve,eve@example.org,3,
Gannet,Sopwith Camel,Fay,fay@example.org,4,
Blue Max,Fokker D.VII,Gus,gus@example.org,4,
"""
FLOWN = {"Stoat": "left", "Igel": "stall", "Ember": "right", "Gannet": "straight Immelmann"}


def at_turn_three():
    campaign = turns.begin("Test", ROSTER, THURSDAY, seed=1)
    sky = campaign.sky.with_planes(
        replace(
            plane,
            flown=tuple(map(Card, FLOWN.get(plane.name, "straight").split())),
            duties=(Duty.NO_STRAIGHT,) if plane.name == "Ember" else (),
        )
        for plane in campaign.sky.planes
    )
    return replace(campaign, turn=replace(campaign.turn, sky=replace(sky, turn=3)))


def mail(who, text, date="7 Mar 2026 10:00 +0000"):
    return f"From: {who} <{who.lower()}@example.org>\nDate: {date}\n\n{text}\n\n"


def sent(campaign, *mails, now=SUNDAY_NIGHT):
    return inbox.taking_in(campaign, mails_in("".join(mails)), now)


def verdicts(campaign):
    return intray.verdicts(Referee(), campaign)


def row(campaign, pilot):
    return next(row for row in intray.order_statuses(campaign) if row.slip.pilot == pilot)


def will_fly(campaign, pilot):
    return plot_text(row(campaign, pilot).plot)


def staged(*planes):
    """Each plane is "pilot,type,x,y,heading,level", and then perhaps kills, damage, abilities."""
    rows = "\n".join(("pilot,plane,x,y,heading,level,kills,damage,abilities", *planes))
    return turns.begin("Staged", rows, THURSDAY, seed=1)


def flown(campaign, cards=None, **orders):
    """One turn. A plane with no order given is sent three straights."""
    turn = campaign.sky.turn
    lines = (
        f"Turn {turn}, {plane}, {text}\n"
        for plane in campaign.sky.flying
        if (text := orders.get(plane.name, "straight, straight, straight"))
    )
    return turns.resolve(sent(campaign, *lines), turn, THURSDAY, cards)


def told(campaign):
    return [line for passage in campaign.turn.news for line in passage.lines]
