"""The campaign log's pages, each with the buttons that write in it."""

from collections.abc import Iterator
from enum import StrEnum

from airsim import Referee, words
from airsim.bismarck import flak, missions, victory
from airsim.bismarck.aircraft import Aircraft, Airworthiness, Altitude, Side, Tasking
from airsim.bismarck.campaign import LAST_MISSION, Campaign
from airsim.bismarck.cards import Border
from airsim.bismarck.convoy import Hull, Ship, ShipFate, sail
from airsim.bismarck.log import END_MISSION, Log, Sheet, card_effect, may_be_late
from airsim.bismarck.resources import Resource, mission_conditions
from rulebook.kit.result import Note, Rows, View
from rulebook.kit.taps import Button, Buttons
from rulebook.pictures.bismarck import grades, sea, sky


class Leaf(StrEnum):
    MISSION = "mission"
    TARGETS = "targets"
    SHIPS = "ships"
    LOSSES = "losses"
    FILE = "file"


def ship_names(referee: Referee) -> dict[str, str]:
    return {ship.code: str(ship) for ship in sail(referee)}


def standing(referee: Referee, log: Log) -> str:
    score = victory.score(referee, log.campaign)
    grade = victory.grade(referee, score.net)
    points = f"Allies {score.of(Side.ALLIES)} VP, Japanese {score.of(Side.JAPANESE)}"
    if not log.is_finished:
        so_far = f", {grade.allied} so far" * (log.campaign.mission == LAST_MISSION)
        return f"{log.campaign.title}. {points}: a net {score.net}{so_far}."
    return (
        f"The campaign is over. {points}: a net {score.net} is {grade.allied} for the Allies, "
        f"and {grade.japanese} for the Japanese."
    )


def facts(referee: Referee, log: Log) -> dict[str, object]:
    campaign, aside = log.campaign, referee.aside()
    net = victory.score(aside, campaign).net
    return {
        "mission": campaign.mission,
        "finished": log.is_finished,
        "net": net,
        "allied": victory.grade(aside, net).allied,
        "sunk": [ship.code for ship in campaign.convoy if not ship.is_afloat],
        "flying": [plane.name for plane in campaign.strike],
    }


def leaf_views(referee: Referee, log: Log, leaf: Leaf, code: str) -> Iterator[View | None]:
    """One page of the log. `code` is the ship that is being marked."""
    aside, campaign = referee.aside(), log.campaign
    if log.is_finished or leaf is Leaf.FILE:
        yield sea.convoy_map(aside, campaign.convoy) if log.is_finished else None
        yield grades.caveat(aside)
    elif leaf is Leaf.MISSION:
        yield from _mission(aside, log.now)
    elif leaf is Leaf.TARGETS:
        yield from _targets(aside, campaign)
    elif leaf is Leaf.SHIPS:
        yield from _ships(aside, campaign, campaign.ship(code))
    else:
        yield from _losses(campaign)


def resource_lines(referee: Referee, sheet: Sheet) -> list[tuple[str, str]]:
    found, turned = mission_conditions(referee, sheet.campaign.mission), dict(sheet.cards)
    victims = dict(zip(found.cards, filter(None, (found.late, found.missed)), strict=False))
    lines = [("Bad Weather", "No Turret Support")] * found.is_stormy
    for resource in found.cards:
        name = f"{resource} ({victims[resource]})" if resource in victims else resource.value
        border = turned.get(resource)
        effect = f"{border}: {card_effect(referee, resource, border)}" if border else "no card yet"
        lines.append((name, words.capitalised(effect)))
        if resource is Resource.LATE_ARRIVAL and sheet.late:
            lines.append(("The late element", sheet.late))
    return lines


def strafers_altitude(campaign: Campaign) -> Altitude | None:
    return next(
        (plane.altitude for plane in campaign.aircraft if plane.duty is Tasking.STRAFER), None
    )


def area_flak_note(referee: Referee, campaign: Campaign) -> Note:
    is_broken = flak.is_screen_broken(referee, campaign.convoy)
    ratings = (f"{flak.area_flak(referee, h, is_broken=is_broken)} for a {h}" for h in Hull)
    return Note(
        f"The screen {'is broken' if is_broken else 'holds'}: Area Flak is {words.listed(ratings)}."
    )


def _mission(referee: Referee, sheet: Sheet) -> Iterator[View]:
    campaign = sheet.campaign
    yield sky.sky_map(plane for plane in campaign.aircraft if plane.side is Side.ALLIES)
    if any(plane.duty is Tasking.STRAFER for plane in campaign.strike):
        yield _altitudes(strafers_altitude(campaign))
    if not sheet.late and (elements := may_be_late(referee, campaign)):
        yield Buttons("The late element", *(Button(e, f"late {words.key(e)}") for e in elements))
    for resource in mission_conditions(referee, campaign.mission).cards:
        if resource not in dict(sheet.cards):
            moves = (Button(b.title(), f"card {words.key(resource)} {b}") for b in Border)
            yield Buttons(f"The card for {resource}", *moves)
    what = "the campaign" if campaign.mission == LAST_MISSION else f"mission {campaign.mission}"
    yield Buttons("", Button(f"End {what}", END_MISSION, is_main=True))
    if lines := resource_lines(referee, sheet):
        yield Rows("", ("Resource", "Effect"), lines)
    enemies = (
        f"{plane} (from turn {plane.enters})" if plane.enters > 1 else plane
        for plane in campaign.fighters(Side.JAPANESE)
    )
    yield Note(f"Against you: {words.listed(enemies)}.")


def _altitudes(now: Altitude | None) -> Buttons:
    there = "They are there already."
    moves = (Button(a.value, f"beaufighters {words.key(a)}", there * (a is now)) for a in Altitude)
    return Buttons(f"The Beaufighters are at {now}. Move them to", *moves)


def _targets(referee: Referee, campaign: Campaign) -> Iterator[View]:
    waiting = [plane for plane in campaign.strike if not plane.targets][:1]
    asked = waiting or [plane for plane in campaign.strike if missions.may_strafe_again(plane)]
    named = [code for plane in campaign.strike for code in plane.targets]
    yield sea.convoy_map(referee, campaign.convoy, named)
    for plane in asked:
        ships = (s for s in campaign.convoy if s.is_afloat and s.code not in plane.targets)
        moves = (Button(ship.code, f"target {words.key(plane.name)} {ship.code}") for ship in ships)
        yield Buttons(f"{'A second' if plane.targets else 'The'} ship for {plane}", *moves)
    rows = ((p.name, p.altitude.value, ", ".join(p.targets) or "–") for p in campaign.strike)
    yield Rows("Targets are locked once named", ("Aircraft", "Altitude", "Ship"), rows)


def _ships(referee: Referee, campaign: Campaign, ship: Ship) -> Iterator[View]:
    yield sea.convoy_map(referee, campaign.convoy, chosen=ship.code)
    sunk = "" if ship.is_afloat else f"{ship} is sunk already."
    hurt = sunk or ("" if ship.fate is ShipFate.SOUND else f"{ship} is Damaged already.")
    yield Buttons(
        f"Mark {ship}",
        *(Button(f"+{n}", f"damage {ship.code} {n}", sunk) for n in (1, 2, 3, 4)),
        Button("Damaged", f"ship {ship.code} damaged", hurt),
        Button("Sunk", f"ship {ship.code} sunk", sunk),
    )
    rows = (
        (
            level.value,
            *(
                flak.target_flak(referee, ship, level, is_strafed=hit, is_cloudy=campaign.is_cloudy)
                for hit in (False, True)
            ),
        )
        for level in (Altitude.LOW, Altitude.VERY_LOW)
    )
    yield Rows(f"{ship}'s Target Flak, in cards", ("Against", "Usually", "Once strafed"), rows)
    yield area_flak_note(referee, campaign)


def _losses(campaign: Campaign) -> Iterator[View]:
    allies = [plane for plane in campaign.aircraft if plane.side is Side.ALLIES]

    def button(plane: Aircraft, condition: Airworthiness) -> Button:
        return Button(plane.name, f"aircraft {words.key(plane.name)} {condition.lower()}")

    yield sky.sky_map(allies)
    for condition in (Airworthiness.DAMAGED, Airworthiness.DESTROYED):
        if able := [p for p in allies if p.is_flying and p.condition is not condition]:
            yield Buttons(f"Mark as {condition}", *(button(plane, condition) for plane in able))
