"""Starting a game, resolving a turn, and going back."""

import secrets
from collections.abc import Sequence
from datetime import datetime

from airsim import words
from airsim.edition import Edition
from airsim.errors import BadInput
from airsim.frozen import replace
from airsim.game.agenda import carry_on
from airsim.game.match import edition_text
from airsim.game.packing import Packed
from airsim.geometry import Point
from airsim.pbem.airmen import Airman
from airsim.pbem.desk import intray
from airsim.pbem.desk.campaign import (
    TURNS_KEPT,
    Campaign,
    Passage,
    PlaneTrail,
    Tray,
    Turn,
    stamp,
    umpire_for,
)
from airsim.pbem.desk.roster import Entry, read_roster
from airsim.pbem.game.crews import crew_of, with_plot
from airsim.pbem.game.house import take_the_air
from airsim.pbem.orders.deadlines import next_deadline
from airsim.pbem.orders.spelling import name_key
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Umpire
from airsim.wings.game.turn import NewTurn, finish
from airsim.wings.game.units import Plane

_SEED_BITS = 96


def begin(
    name: str,
    roster: str | bytes,
    now: datetime,
    edition: Edition | None = None,
    seed: int | None = None,
) -> Campaign:
    """A new campaign. Its seed foretells every card, so by default nobody can guess it."""
    text = edition_text(edition or Edition())
    dice = str(secrets.randbits(_SEED_BITS) if seed is None else abs(seed))
    umpire = umpire_for(text, dice, 1, 0)
    entries = read_roster(umpire.aside(), roster)
    turn, title = _first_turn(umpire, entries, now), " ".join(name.split())[:80]
    return Campaign(title or "Our campaign", dice, entries, turn, stamp(now), edition_text=text)


def next_game(campaign: Campaign, roster: str | bytes, now: datetime) -> Campaign:
    """Men who have flown before keep their records, whatever the roster says of them."""
    if not campaign.sky.outcome:
        raise BadInput(f"Game {campaign.game} is still being played. End it first.")
    veterans = {name_key(man.name): man for man in campaign.airmen}

    def known(man: Airman) -> Airman:
        if (man := veterans.get(name_key(man.name), man)).is_dead:
            raise BadInput(f"{man} has been killed. Put a new name on the roster.")
        return man

    def manned(entry: Entry) -> Entry:
        men = tuple(map(known, entry.entrant.men))
        return replace(entry, entrant=replace(entry.entrant, men=men, seat=men[0].name))

    umpire = umpire_for(campaign.edition_text, campaign.seed, campaign.game + 1, 0)
    entries = tuple(map(manned, read_roster(umpire.aside(), roster)))
    return replace(
        campaign,
        roster=entries,
        turn=_first_turn(umpire, entries, now),
        began=stamp(now),
        game=campaign.game + 1,
        veterans=tuple(veterans.values()),
        past=(),
        ahead=(),
    )


def resolve(campaign: Campaign, number: int, now: datetime, cards: str | None = None) -> Campaign:
    """Fly a turn as its rows stand. One that has been flown already is left as it is.

    `cards` are any damage cards and dice from a real table, in the order that they are needed.
    With None, a turn that the umpire has gone back to keeps those that it had.
    """
    sky = campaign.sky
    if number < sky.turn or (number == sky.turn and sky.outcome):
        return campaign
    if number > sky.turn:
        raise BadInput(f"Turn {number} is not open: the game has reached turn {sky.turn}.")
    is_new_deal = cards not in (None, campaign.tray.cards)
    if cards is not None:
        campaign = campaign.with_tray(replace(campaign.tray, cards=cards))
    umpire, sheet = campaign.umpire(campaign.tray.cards), intray.order_statuses(campaign)
    sky = sky.with_planes(_ordered(umpire, sky.plane(row.slip.pilot), row) for row in sheet)
    after = carry_on(umpire, sky)
    # Cards kept from before the umpire went back may no longer all be needed.
    if is_new_deal and (unused := umpire.dice.left_over):
        raise BadInput(f"The turn has no use for {words.listed(unused)}. Nothing is resolved.")
    for row in sheet:
        for change in row.changes:
            campaign = campaign.noting(f"{row.slip.pilot}: {change}")
    last_due = datetime.fromisoformat(campaign.tray.due) if campaign.tray.due else now
    fresh = Tray(next_deadline(umpire, max(now, last_due)).isoformat(), opened=stamp(now))
    tray, *ahead = campaign.ahead or (fresh,)
    turn = Turn(after, tray, _news(umpire), _tracks(sky, umpire))
    return replace(_moved_on(campaign, turn), ahead=tuple(ahead))


def go_back(campaign: Campaign, turns: int = 1) -> Campaign:
    """Reopen an earlier turn. Its orders are kept, and so are those of the turns after it."""
    if not 1 <= turns <= len(campaign.past):
        most = words.amount(len(campaign.past), "turn")
        raise BadInput(
            f"You can go back {most} at most." if campaign.past else "No turn has been resolved."
        )
    for _ in range(turns):
        earlier = campaign.past[-1].value
        ahead = campaign.ahead if campaign.sky.outcome else (campaign.tray, *campaign.ahead)
        campaign = replace(campaign, turn=earlier, past=campaign.past[:-1], ahead=ahead)
    return campaign.noting("The umpire went back to this turn.")


def call_time(campaign: Campaign) -> Campaign:
    """End the game where it stands."""
    if campaign.sky.outcome:
        return campaign
    umpire = campaign.umpire()
    sky = finish(umpire, campaign.sky, "The umpire has called time.", is_turn_limit=True)
    news = (*campaign.turn.news, Passage("The end", umpire.lines()))
    turn = Turn(sky, Tray(), news, campaign.turn.tracks)
    return _moved_on(campaign.noting("The umpire ended the game."), turn)


def _moved_on(campaign: Campaign, turn: Turn) -> Campaign:
    return replace(campaign, turn=turn, past=(*campaign.past, Packed(campaign.turn))[-TURNS_KEPT:])


def _first_turn(umpire: Umpire, entries: Sequence[Entry], now: datetime) -> Turn:
    sky = carry_on(umpire, take_the_air(umpire, [e.entrant for e in entries]).next(NewTurn()))
    tray = Tray(next_deadline(umpire, now).isoformat())
    return Turn(sky, tray, (Passage("Deployment", umpire.lines()),))


def _ordered(umpire: Umpire, plane: Plane, row: intray.PlaneRow) -> Plane:
    with umpire.about(plane.name, plane.seat):
        umpire.why += row.changes
    crew, order = crew_of(plane), row.standing.order if row.standing else None
    crew = replace(
        crew,
        fire=row.fire or crew.fire,
        is_leaving=bool(order and order.is_leaving),
        is_absent=row.is_absent,
    )
    return with_plot(plane.with_part(crew), row.plot)


def _news(umpire: Umpire) -> tuple[Passage, ...]:
    lines = umpire.lines()
    ends = [*((caption, end) for caption, _, end in umpire.shown), ("After the turn", len(lines))]
    starts = [0, *(end for _, end in ends)]
    return tuple(
        Passage(caption, lines[start:end])
        for start, (caption, end) in zip(starts, ends, strict=False)
    )


def _tracks(sky: Sky, umpire: Umpire) -> tuple[PlaneTrail, ...]:
    skies: list[Sky] = [sky, *(shown for _, shown, _ in umpire.shown)]

    def points(name: str) -> tuple[Point, ...]:
        pegs = (each.plane(name).piece.peg for each in skies)
        return tuple(dict.fromkeys(Point(round(x, 1), round(y, 1)) for x, y in pegs))

    return tuple(PlaneTrail(plane.name, points(plane.name)) for plane in sky.flying)
