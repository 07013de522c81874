"""The frozen links, mail and roster. Each other sample is opened beside its own format's tests."""

import re

from airsim import Referee
from airsim.pbem.desk.roster import read_roster
from airsim.pbem.mail.messages import mails_in
from airsim.pbem.orders.reading import orders_in
from airsim.pbem.plots import plot_text
from rulebook.tools.house_rules import links
from rulebook.tools.lessons.lesson import step_from_link
from rulebook.tools.wings.table_code import from_code
from tests.input.readers import SAMPLES


def text_of(name):
    return (SAMPLES / name).read_text("utf-8")


def test_the_manual_lists_every_sample_and_no_other():
    page = (SAMPLES.parents[1] / "docs" / "input.md").read_text("utf-8")
    formats = page.partition("## Stored formats")[2].partition("\n## ")[0]
    rows = [line.split("|")[-2] for line in formats.splitlines() if line.startswith("|")]
    listed = {name.rstrip("/") for row in rows for name in re.findall("`(.+?)`", row)}
    assert listed == {file.name for file in SAMPLES.iterdir()}


def test_the_link_to_house_rules():
    house = links.from_link(text_of("house-rules-link-1.txt"))
    assert (house.name, house.rules["wings.basics.ruler"]["length"]) == (
        "Tuesday Night Flyers",
        "20",
    )


def test_the_players_code():
    sheet = from_code(text_of("players-code-1.txt"))
    (gun,) = sheet.layout.pieces
    assert (sheet.summary, sheet.layout.table.depth, gun.peg) == ("Château ahead.", 135, (10.5, 20))


def test_the_address_of_a_demo(book):
    step = step_from_link(text_of("demo-link-1.txt"))
    run = book.demo(step.demo).run(Referee().edition, dict(step.inputs))
    assert run.changed.items() <= {"damage": "7", "halted": "true"}.items() <= run.inputs.items()


def test_the_roster():
    entries = read_roster(Referee(), text_of("roster-1.csv"))
    assert [entry.pilot for entry in entries] == [
        "Biggles",
        "Ginger",
        "Algy",
        "Falke",
        "Möwe",
        "Uhu",
    ]


def test_the_mail():
    mails = (
        mail for file in sorted(SAMPLES.glob("mail/*")) for mail in mails_in(file.read_bytes())
    )
    orders = [order for mail in mails for order in orders_in(Referee(), mail)]
    assert [(order.turn, order.pilot, plot_text(order.plot)) for order in orders] == [
        (3, "Stoat", "left, left, left"),
        (3, "Möwe", "stall, Immelmann, straight"),
        (3, "Stoat", "straight, left, left"),
        (3, "Igel", "dive, straight + left, slip-right"),
        (3, "Möwe", "left, right, stall"),
    ]
