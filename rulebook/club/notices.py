"""The words round the edge of club night's pages."""

from airsim import words
from rulebook.club.addresses import Doors
from rulebook.club.evening import Evening
from rulebook.kit.html import Html, join, tag
from rulebook.kit.views.qr import qr_code
from rulebook.plots import svg


def heading(evening: Evening, *aside: object) -> Html:
    place = evening.round and f" · {evening.place} of {len(evening.rounds)}"
    title = tag("h1", tag("b", evening.lesson.title), place)
    return tag("div", title, tag("span", *aside), class_="rb-heading")


def way_in(evening: Evening, doors: Doors) -> Html:
    """For latecomers."""
    addresses = doors.for_phones(evening.host)
    address = addresses and f"{addresses[0].removeprefix('http://')} · "
    return join(address, "code ", tag("b", evening.code))


def attendance(evening: Evening) -> str:
    tally = evening.round.tally if evening.round else None
    here = len(evening.seats)
    return f"{tally.total} of {here} answered" if tally else f"{words.amount(here, 'member')} here"


def lobby(evening: Evening, doors: Doors) -> Html:
    names = tag("ul", (tag("li", member) for member in evening.members), class_="rb-names")
    code = join(tag("p", "Tonight’s code"), tag("p", evening.code, class_="rb-code"))
    if not doors.lan:
        shut = tag(
            "div",
            tag("h2", "Phones cannot join yet"),
            tag("p", "Only this computer is let in. Press Ctrl+C where you started it, and run:"),
            tag("pre", "rulebook club --lan"),
            tag("p", "The evening carries on, with a QR code here."),
            class_="rb-shut",
        )
        trial = tag("p", "To try it on this computer, open ", tag("b", doors.here))
        return tag("div", shut, tag("div", code, trial, names), class_="rb-lobby")
    first, *others = doors.for_phones(evening.host)
    how = join(
        tag("h2", "Scan to join"),
        tag("p", "Or open ", tag("b", first)),
        others and tag("p", f"No luck? Try {words.listed(others, 'or')}", class_="rb-quiet"),
    )
    qr = svg.image(qr_code(f"{first}/?code={evening.code}", "Scan this to join."))
    return tag("div", tag("div", qr), tag("div", how, code, names), class_="rb-lobby")


def error(text: str) -> Html:
    return join(text and tag("p", text, class_="rb-error", role="alert"))
