"""What the umpire sends out. The public report is made from the public view, and nothing else."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass

from airsim import words
from airsim.game.umpire import UMPIRE, Line, may_read
from airsim.pbem.airmen import Airman, kills_text
from airsim.pbem.desk.addresses import with_ascii_domain
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.desk.intray import PlaneRow
from airsim.pbem.game.crews import crew_of, height_of, slip_of
from airsim.pbem.game.honours import POWERS
from airsim.pbem.orders.deadlines import in_gmt
from airsim.pbem.orders.senders import Player
from airsim.referee import Referee
from airsim.wings.game.units import Plane, Presence
from airsim.wings.game.view import SeenPlane, View, view_of

LEAGUE_HEADINGS = ("Name", "Kills", "Medals", "Damage")

# The working of a ruling, which only the umpire's log needs.
_MEASURING = ("turn", "ruler", "range", "front-arc", "rear-arc", "enough-decks", "altitude-fire")
_WORKING = ("pbem.shooting.measure", *(f"wings.basics.{rule}" for rule in _MEASURING))


@dataclass(frozen=True)
class Report:
    """Headings, each with its lines. `subject` and `addresses` are safe in a mail's header."""

    title: str
    sections: tuple[tuple[str, tuple[str, ...]], ...]
    addresses: tuple[str, ...] = ()

    @property
    def subject(self) -> str:
        # In a header, "=?" starts a code that can stand for anything, even another header.
        line = "".join(letter if letter.isprintable() else " " for letter in self.title)
        return line.replace("=?", "= ?")

    def __str__(self) -> str:
        parts = ("\n".join((heading.upper(), *lines)) for heading, lines in self.sections if lines)
        return "\n\n".join((self.title, *parts))


def public_view(campaign: Campaign) -> View:
    return view_of(Referee(campaign.edition), campaign.sky, (), lambda part: None)


def public_report(referee: Referee, campaign: Campaign) -> Report:
    referee.rule("pbem.orders.turn-report").says("The public report holds no points or wounds.")
    planes = (_seen(n, plane) for n, plane in enumerate(public_view(campaign).planes, 1))
    table = (
        f"{name}: kills {kills}, medals {medals}."
        for name, kills, medals, _ in league(campaign)
        if (kills, medals) != ("0", "0")
    )
    sections = (
        ("What next", tuple(_what_next(campaign))),
        *_news(campaign, ()),
        ("The planes, as numbered on the map", tuple(planes)),
        ("Honours", tuple(table)),
    )
    return Report(_title(campaign), sections)


def private_report(referee: Referee, campaign: Campaign, player: Player) -> Report:
    referee.rule("pbem.orders.turn-report").says(
        "{who} is told of his own planes.", who=player.name
    )
    planes = [campaign.sky.plane(pilot) for pilot in player.pilots]
    flying = [p for p in planes if p.status is Presence.FLYING and not campaign.sky.outcome]
    sections = (
        ("What next", tuple(_what_next(campaign))),
        *((f"{plane}, {plane.model}", tuple(_state(referee, plane))) for plane in planes),
        *_news(campaign, player.pilots, about=player.pilots),
        ("For the order builder", tuple(str(slip_of(p, campaign.sky.turn)) for p in flying)),
    )
    addresses = tuple(dict.fromkeys(map(with_ascii_domain, player.addresses)))
    return Report(f"{_title(campaign)}, for {player.name} only", sections, addresses)


def umpires_log(campaign: Campaign) -> Report:
    seats = (*(seat.name for seat in campaign.sky.seats), UMPIRE)
    states = ((p.name, tuple(_state(Referee(campaign.edition), p))) for p in campaign.sky.planes)
    sections = (
        ("The roster", roster_notes(campaign) if campaign.sky.turn == 1 else ()),
        *_news(campaign, seats),
        *states,
        ("Changes on record", campaign.record),
    )
    return Report(f"{_title(campaign)}, for the umpire only", sections)


def roster_notes(campaign: Campaign) -> tuple[str, ...]:
    """How the roster was read, for the umpire to check."""
    notes = [
        f"{entry.pilot} flies the {entry.entrant.model}"
        + f" for {entry.player}" * (entry.player != entry.pilot)
        + "".join(f", {address}" for address in entry.addresses[:1])
        + "."
        for entry in campaign.roster
    ]
    if unused := dict.fromkeys(name for entry in campaign.roster for name in entry.unused):
        notes.append(f"Columns that were not read: {words.listed(map(words.quoted, unused))}.")
    return tuple(notes)


def league(campaign: Campaign) -> list[tuple[str, ...]]:
    """Fit to publish: damage and deaths count once their game is over, since they are secrets."""
    men = campaign.airmen
    if not campaign.sky.outcome:
        flying = {man.name: man for p in campaign.sky.planes for man in crew_of(p).men}
        men = [flying.get(man.name, man) for man in men]

    def row(man: Airman) -> tuple[str, ...]:
        marks = ", ".join(filter(None, ("ace" * man.is_ace, "killed" * man.is_dead)))
        name = f"{man} ({marks})" if marks else man.name
        return name, kills_text(man.kills), str(man.medals), str(man.dealt)

    return [row(man) for man in sorted(men, key=lambda man: (-man.kills, -man.dealt, man.name))]


def phase_sheet(referee: Referee, sheet: Sequence[PlaneRow]) -> list[tuple[str, ...]]:
    """For each plane, its card in each phase and its height after it."""

    def cells(row: PlaneRow) -> Iterator[str]:
        heights, flown = row.slip.heights(referee.aside(), row.plot), 0
        for leg in row.plot:
            flown += len(leg.cards)
            yield f"{leg}, {heights[flown]}"

    return [(row.slip.pilot, *cells(row)) for row in sheet]


def _title(campaign: Campaign) -> str:
    sky = campaign.sky
    moment = "the end" if sky.outcome else f"turn {sky.turn - 1}" if sky.turn > 1 else "deployment"
    return f"{campaign.name}, game {campaign.game}: {moment}"


def _what_next(campaign: Campaign) -> Iterator[str]:
    if outcome := campaign.sky.outcome:
        winners = [power for side, power in POWERS.items() if side == outcome.winner]
        yield f"{outcome.reason} {f'The {winners[0]} side wins.' if winners else 'It is a draw.'}"
        return
    due = campaign.open_turn.due
    yield f"Send your orders for turn {campaign.sky.turn}{f' by {in_gmt(due)}' if due else ''}."


def _news(
    campaign: Campaign, seats: Collection[str], about: Sequence[str] = ()
) -> Iterator[tuple[str, tuple[str, ...]]]:
    def is_told(line: Line) -> bool:
        if not may_read(line, seats):
            return False
        is_his = not about or line.about in about or any(name in line.text for name in about)
        return UMPIRE in seats or (is_his and line.rule not in _WORKING)

    for passage in campaign.turn.news:
        yield passage.caption, tuple(str(line) for line in passage.lines if is_told(line))


def _seen(number: int, plane: SeenPlane) -> str:
    who = f"{number}. {plane.name} ({POWERS[plane.side]} {plane.model})"
    if plane.status is not Presence.FLYING:
        return f"{who}: {plane.loss or 'left the mat'}."
    pose = plane.piece.pose
    state = (
        f"{plane.height}, {pose.x:.0f} east, {pose.y:.0f} north, heading {pose.heading:.0f}°",
        "on fire" * bool(plane.damage.fire),
        "smoking" * bool(plane.damage.smoke),
        plane.tailing and f"tailing {plane.tailing}",
    )
    return f"{who}: {', '.join(filter(None, state))}."


def _state(referee: Referee, plane: Plane) -> Iterator[str]:
    crew, condition = crew_of(plane), plane.condition
    if plane.status is Presence.FLYING:
        yield f"Damage: {condition.points} of {plane.model.damage}. Standing order: {crew.fire}."
        yield from (f"Next turn: {duty}." for duty in plane.duties)
    else:
        yield f"Out of the game: {condition.loss or 'left the mat'}."
    if condition.smoke and plane.status is Presence.FLYING:
        drop = condition.smoke * referee.rule("pbem.damage.smoke-descent").count("levels")
        danger = " Climb, or you will crash!" * (drop >= height_of(plane).level)
        yield f"Smoke will cost you {words.amount(drop, 'level')} more.{danger}"
    for station in crew.stations:
        man, gunner, left = station.man, condition.gunner(station.gun), station.ammunition
        facts = (
            words.amount(left.shots, "shot"),
            left.reloading and f"reloading for {words.amount(left.reloading, 'card')}",
            gunner.jam and f"jammed for {words.amount(gunner.jam, 'card')}",
            gunner.wounds and words.amount(gunner.wounds, "wound"),
            *(ability.named(referee) for ability in man.abilities),
        )
        yield f"{man}: {', '.join(str(fact) for fact in facts if fact)}."
