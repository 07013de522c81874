import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput, Referee
from airsim.pbem.desk.roster import read_roster
from airsim.pbem.mail.messages import mails_in
from airsim.pbem.orders.reading import orders_in
from airsim.pbem.plots import cards_of
from airsim.wings.basics.manoeuvres import Card
from tests.input.readers import SAMPLES, read_orders
from tests.input.trying import TEXTS, as_files, or_refused, seeded, spoilt

MAILS = [file.read_text("utf-8") for file in sorted(SAMPLES.glob("mail/*"))]
ROSTER = (SAMPLES / "roster-1.csv").read_text("utf-8")
ORDER = "T3 Stoat left, left, right"


def read(inbox):
    return [order for mail in mails_in(inbox) for order in orders_in(Referee(), mail)]


@seeded(120)
@given(as_files(spoilt(*MAILS) | TEXTS.map(f"{ORDER} ".__add__)))
def test_any_inbox_gives_whole_orders_and_questions_or_is_refused(content):
    with or_refused():
        read_orders(content)


@seeded(80)
@given(
    st.integers(1, 99),
    st.lists(st.sampled_from(Card), min_size=3, max_size=3),
    st.sampled_from([", ", ",", "; ", " / ", " -> ", " → ", " then ", "\t", " | "]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_an_order_is_read_as_it_was_written(turn, cards, between, case):
    (order,) = read(case(f"Turn {turn}, Stoat, {between.join(cards)}"))
    assert (order.turn, order.pilot.lower(), list(cards_of(order.plot))) == (turn, "stoat", cards)


def test_spaces_at_the_ends_of_lines_change_nothing():
    for mail in MAILS:
        spaced = re.sub(r"(?m)(?<=[^=\n])$", " ", mail)
        assert [order.plot for order in read(spaced)] == [order.plot for order in read(mail)]


@pytest.mark.parametrize(
    ("inbox", "doubt"),
    [
        (f"{ORDER}\n" * 101, "over 100 sets of cards"),
        (ORDER + " and so on" * 2000, "over 20,000 characters"),
        ("Content-Type: text/plain; " + 'a="b;' * 100_000 + f"\n\n{ORDER}", "damaged"),
        (f"Subject: =?ÿ?q?a?=\n\n{ORDER}", ""),
        (f"Subject: {'=?a?q?a?= ' * 50_000}\n\n{ORDER}", ""),
        ("Turn s\u0131x, Stoat, left, left, left", ""),
        (f"<html>{ORDER}" + "<a " * 60_000, ""),
    ],
    ids=[
        "many orders",
        "long",
        "long header",
        "no such charset",
        "long subject",
        "dotless i",
        "open tags",
    ],
)
def test_an_outlandish_mail_is_still_answered(inbox, doubt):
    (order,) = read(inbox)
    assert doubt in order.doubt
    assert len(order.plot) == (0 if doubt else 3)


@seeded(80)
@given(spoilt(ROSTER))
def test_any_roster_has_two_sides_and_no_name_twice_or_is_refused(text):
    with or_refused():
        entries = read_roster(Referee(), text)
        assert len({entry.entrant.side for entry in entries}) == 2
        assert len({entry.pilot.encode() for entry in entries}) == len(entries)


def test_a_line_break_in_a_spreadsheets_cell_is_a_space():
    assert (
        read_roster(Referee(), ROSTER.replace("Biggles", '"Major\r\nBig"'))[0].pilot == "Major Big"
    )


def test_a_roster_past_its_limit_is_refused():
    with pytest.raises(BadInput, match="the limit is 100 kB"):
        read_roster(Referee(), ROSTER + "\n" * 100_000)
