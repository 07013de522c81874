"""A plane's logbook as a playsheet, with the buttons that keep it up."""

from collections.abc import Iterator, Mapping

from airsim import Illegal, Referee, words
from airsim.wings.condition import Duty, duties
from airsim.wings.crew import may_fire
from airsim.wings.damage import DamageCard, Special, damage_deck
from airsim.wings.logbook import CLOCK, Logbook, after_entry, flight_entry
from rulebook.kit.drawing import AMBER, BLUE, FAINT, INK, RED, Drawing, box
from rulebook.kit.taps import Button, Buttons

_WIDTH, _HEIGHT, _MARGIN = 100, 36, 3


def playsheet(log: Logbook) -> Drawing:
    plane, limit = log.condition, log.model.damage
    counters = list(_counters(log))
    title = f"{plane.points} of {limit} damage"
    held = [f"{name.lower()} {count}" for name, count, _ in counters if count]
    sheet = Drawing(0, 0, _WIDTH, _HEIGHT, f"{words.listed([title, *held])}.")
    sheet.label((_MARGIN, 32), title, align="left", bold=True, size=1.1)
    sheet.label((_WIDTH - _MARGIN, 32), _clock(log), align="right", size=1.1)
    pitch = (_WIDTH - 2 * _MARGIN) / limit
    for point in range(limit):
        west, fill = _MARGIN + point * pitch, RED if point < plane.points else "#ffffff"
        sheet.pieces.area(box(west, 23.5, west + pitch * 0.85, 28), fill, FAINT)
    for place, (name, count, colour) in enumerate(counters):
        row, column = divmod(place, 5)
        x, y = _MARGIN + column * 19, 19.5 - row * 10.5
        sheet.label((x, y), name, INK if count else FAINT, size=0.9, align="left", bold=bool(count))
        sheet.ground.disc((x + 1.7, y - 4.3), 1.6, "#ffffff", FAINT)
        for counter in range(count):
            sheet.pieces.disc((x + 1.7 + counter * min(4, 15 / count), y - 4.3), 1.7, colour)
    return sheet


def orders(referee: Referee, log: Logbook) -> str:
    """What the pilot must know now, and what new damage will ask of his next plan."""
    plane, aside = log.condition, referee.aside()
    if plane.loss:
        return f"The plane is lost: {plane.loss}."
    owed = [*log.duties, *([] if log.may_tail else ["no tailing"])]
    lines = [f"This turn: {words.listed(owed) if owed else 'fly as usual'}."]
    lines += [f"Once you have planned, draw from damage deck {deck}." for deck in log.draws]
    if coming := [duty for duty in duties(aside, plane) if duty not in log.duties]:
        lines.append(f"Next turn: {words.listed(coming)}.")
    guns = [m.gun for m in log.model.mounts if not may_fire(aside, plane.gunner(m.gun))]
    return " ".join([*lines, *(f"The {gun} gun cannot fire." for gun in guns)])


def entry_buttons(
    referee: Referee, flight: Mapping[int, Logbook], number: int, deck: str, *, is_aimed: bool
) -> list[Buttons]:
    """When a card is owed for the fire, its deck takes the place of the one chosen."""
    log = flight[number]

    def why_not(entry: str) -> str:
        if log.condition.is_down and entry not in CLOCK:
            return "This plane is lost. Undo, or pick another."
        for each in flight if entry in CLOCK else [number]:
            try:
                after_entry(referee.aside(), flight[each], entry)
            except Illegal as refusal:
                is_anothers = each != number and flight[each].draws
                return f"Plane {each}: {refusal}" if is_anothers else str(refusal)
        return ""

    def button(label: str, entry: str, *, is_main: bool = False) -> Button:
        barred = why_not(entry)
        return Button(label, flight_entry(number, entry), barred, is_main and not barred)

    how, title = ("aimed", "An aimed hit") if is_aimed else ("hit", "A hit")
    if log.draws:
        how, title, deck = "burn", "The fire’s card", log.draws[0]
    cards = _cards_in(referee.aside(), deck)
    jams = (button(f"My {m.gun} gun jams", f"jam {m.gun}") for m in log.model.mounts)
    clock = button("Next phase", "phase"), button("New turn", "turn", is_main=True)
    return [
        Buttons("Time passes, for all my planes", *clock),
        Buttons(
            f"{title}, from damage deck {deck}",
            *(button(words.capitalised(str(card)), f"{how} {card}") for card in cards),
        ),
        Buttons("My target drew a jam", *jams),
    ]


def log_facts(log: Logbook) -> dict[str, object]:
    return {
        "turn": log.turn,
        "phase": log.phase,
        "damage": log.condition.points,
        "counters": {name.lower(): count for name, count, _ in _counters(log) if count},
        "duties": list(log.duties),
        "draws": list(log.draws),
        "lost": log.condition.is_down,
    }


def _cards_in(referee: Referee, deck: str) -> list[DamageCard]:
    """With a plain card of every value, since a real deck may not match our count."""
    held = [DamageCard.from_name(name) for name, n in damage_deck(referee, deck).items() if n]
    plain = [DamageCard(points) for points in sorted({card.points for card in held})]
    return plain + [card for symbol in Special for card in held if card.special is symbol]


def _clock(log: Logbook) -> str:
    return f"Turn {log.turn}, phase {log.phase}"


def _counters(log: Logbook) -> Iterator[tuple[str, int, str]]:
    plane = log.condition
    yield "Flames", plane.fire, AMBER
    yield "Smoke", plane.smoke, FAINT
    yield "Engine", plane.engine_hits, INK
    yield "No left", int(plane.is_left_barred or Duty.NO_LEFT in log.duties), INK
    yield "No right", int(plane.is_right_barred or Duty.NO_RIGHT in log.duties), INK
    yield "Front jam", plane.pilot.jam, BLUE
    yield "Pilot hit", plane.pilot.wounds, RED
    if log.model.is_two_seater:
        yield "Rear jam", plane.observer.jam, BLUE
        yield "Observer hit", plane.observer.wounds, RED
