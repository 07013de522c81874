"""Orders as people type them. The inputs are made up, and their readings model-labelled."""

import pytest

from airsim import Referee
from airsim.pbem.mail.messages import mails_in
from airsim.pbem.orders.checking import OrderStatus, judged
from airsim.pbem.orders.reading import orders_in
from airsim.pbem.plots import plot_text

SLR = "straight, left, right"


def read(text, roster=()):
    return [order for mail in mails_in(text) for order in orders_in(Referee(), mail, roster)]


def accepted(text, roster=()):
    good = (o for o in read(text, roster) if judged(Referee(), o).status is OrderStatus.ACCEPTED)
    return [(order.turn, order.pilot, plot_text(order.plot)) for order in good]


@pytest.fixture(params=[(), ("Stoat", "Igel", "Blue Max")], ids=["no roster", "roster"])
def roster(request):
    return request.param


@pytest.mark.parametrize(
    "text",
    [
        "Turn 4, Stoat, SPAD XIII, A Deck, Straight, left turn, right turn",
        "turn 4,Stoat ,spad 13,a deck,  straight,left , right.",
        "T4 Stoat S/L/R",
        "T4 Stoat S-L-R",
        "T4 Stoat SLR",
        "Turn 4, Stoat, Fokker D.VII, L, slr.",
        "Turn 4, Stoat, LLL\nActually, make that SLR",
        "Turn 4, Stoat, straight, left, right\nI'll bring my SLR on Sunday",
        "\x1b[31mT4 Stoat S/L/R\x1b[0m\0",
        "4, Stoat, SPAD XIII, A, straight, left, right",
        "Turn 4, Stoat, straight (to line up), left turn (60), right",
        "Tunr 4, Stoat, Spad, A, staright, lfet, rihgt",
        "TURN FOUR; Stoat; STRAIGHT; TURN LEFT; TURN RIGHT",
        "Turn 4 – Stoat – straight → left → right",
        "Turn 4\tStoat\tSPAD XIII\tA\tstraight\tleft\tright",
        "Turn 4 | Stoat | straight | left | right",
        "Turn: 4\nPilot: Stoat\nPlane: SPAD\nDeck: A\n1) straight\n2) left turn\n3) right turn",
        "Turn 4\nStoat\nSPAD XIII\nA Deck\nStraight\nLeft turn\nRight turn",
        "Turn 4, Stoat\nCard 1: straight\nCard 2: left\nCard 3: right",
        "Turn 4 Stoat 1 straight 2 left 3 right",
        "Turn 4 Stoat straight left right",
        "Stoat, turn 4: straight ahead, then a left turn and then right",
        "Turn 4, Stoat, SPAD\nXIII, A Deck, straight, left\nturn, right turn",
        "Turn 4, Stoat, Fokker D.VII, L, straight, left, right",
        "Turn 4, Stoat, R.E.8, K, straight, left, right",
        "Hi Dave,\n\nRight, I left it late!\nTurn 4, Stoat, straight, left, right\nRight, see you",
        "Turn 4, Stoat, straight, left, right - sorry, hope that's right. Only 2 shots left",
        "Turn 4, Stoat, left, left, left\nActually, make that straight, left, right",
        "Turn 4, Stoat, left, left, left\nCorrection:\nTurn 4, Stoat, straight, left, right",
        "Please ignore my earlier Turn 4 orders. Stoat: straight, left, right",
        "Turn 4, Stoat, straight, left, right\n-- \nTurn 1, Igel, left, left, left",
        "Turn 4, Stoat, straight, left, right\n\nCheers,\nBob\nLeft, right, left, right!",
        "Turn 4, Stoat, straight, left, right\n\nOn Wed, Bob\n<b@c.org> wrote:\nT3 Igel L/L/L",
        "On Wednesday, Bob wrote:\n> Turn 3, Igel, left, left, left\n\nT4 Stoat s, l, r",
        "T4 Stoat s, l, r\n\n-----Original Message-----\nFrom: B\nSent: x\n\nT3 Igel L/L/L",
        "Subject: Re: Turn 4 orders\n\nStoat - straight then left then right",
        "Last turn I flew left, left, left.\nTurn 4, Stoat, straight, left, right",
        "“Turn 4, Stoat, straight, left, right”",
    ],
)
def test_one_order_in_many_hands(text, roster):
    assert accepted(text, roster) == [(4, "Stoat", SLR)]


@pytest.mark.parametrize(
    ("typed", "cards"),
    [
        ("2x straight then left", "straight, straight, left"),
        ("straight x3 - leaving the table on purpose", "straight, straight, straight"),
        ("R90/Straight/L60", "hard-right, straight, left"),
        ("L60 R90 S", "left, hard-right, straight"),
        ("90° right, 60 degree left turn, right turn (90)", "hard-right, left, hard-right"),
        ("three straights", "straight, straight, straight"),
        ("left twice, stall", "left, left, stall"),
        ("split-s", "stall, Immelmann, straight"),
        ("Over dive", "stall, dive, straight"),
        ("stall -> dive -> straight", "stall, dive, straight"),
        ("Imm, str, rt", "Immelmann, straight, right"),
        ("stright, immelman turn, staight", "straight, Immelmann, straight"),
        ("side slip left, right sideslip, sharp right turn", "slip-left, slip-right, hard-right"),
        ("hard-right, slip-left, wide slip right", "hard-right, slip-left, wide-slip-right"),
        ("straight, hard\nright turn, climb", "straight, hard-right, climb"),
        ("dive, straight + left turn (zoom), right turn", "dive, straight + left, right"),
        ("straight + left + right", SLR),
        ("Immelman, Immelman, straight (loop!!)", "Immelmann, Immelmann, straight"),
    ],
)
def test_the_names_of_cards(typed, cards, roster):
    assert accepted(f"Turn 4, Blue Max, {typed}", roster) == [(4, "Blue Max", cards)]


@pytest.mark.parametrize(
    "typed",
    [
        "st, ss, L",
        "straight, turn, sideslip",
        "straight, hard turn, left",
        "left, straight",
        "2x straight, then a hard turn",
        "left, straight\nRight, see you Sunday",
        "straight",
        "left, left, straight, right",
        "straight, light, straight",
        "left, wibble, right, stall, straight",
        "left slip right straight",
        "straight, left if Igel follows me otherwise right, straight",
        "straight, straight, left or right",
        "straight, left, left - no wait, right",
        "straight, left, left\nSorry, the last one should be right",
        "not left, left, left",
        "Halberstadt, R, left, straight",
        "straight, left/right",
        "left, left, left\nIgnore that, new orders tomorrow",
        "short straight, right, right",
        "long straight, right, right",
        "(short) straight, right, right",
        "75 left, right, right",
        "straight, right, right\n\nTel: 1\nEmail: b@example.org\nHours: 9:00\n\nPS make that L/L/L",
        "gently left, right, right",
        "straight, right, right sharply",
        "straight, right, right - the tight one",
        "straight (short), right, right",
        "straight, right, Right60(Dive2)",
        "straight, right, right 45",
        "straight, right, right\nTurn 4, Stoat, left, left, left",
        "straight, right, right\n--\nSorry, make that:\nTurn 4, Stoat, left, left, left",
        "straight, right, right\n-- \nBob\n\nPS the last one should be left",
        "3) left 1) right 2) stall",
        "same as last time but the other way ta",
    ],
)
def test_what_has_no_single_reading_is_queried(typed, roster):
    (order,) = read(f"Turn 4, Stoat, {typed}", roster)
    assert (order.pilot, order.plot) == ("Stoat", ())
    assert order.doubt


@pytest.mark.parametrize(
    ("typed", "why"),
    [
        ("SSL", "“SSL” can be read more than one way"),
        ("SIS", "“SIS” can be read more than one way"),
        ("SLRL", "I see 4 cards"),
        ("↑ ← →", "An arrow could be"),
        ("→→→", "An arrow could be"),
        ("⬆️, ⬅️, ➡️", "An arrow could be"),
        ("^ < >", "An arrow could be"),
        ("left, left, left\nActually ↑↑←", "An arrow could be"),
    ],
)
def test_arrows_and_doubtful_initials_are_queried_with_the_reason(typed, why, roster):
    (order,) = read(f"T4 Stoat {typed}", roster)
    assert (order.turn, order.pilot, order.plot) == (4, "Stoat", ())
    assert why in order.doubt


def test_a_second_plane_is_never_dropped(roster):
    both = [(4, "Stoat", SLR), (4, "Igel", "left, left, stall")]
    for text in (
        "Turn 4 for both of mine\nStoat: s, l, r\nIgel: left, left, stall",
        "T4 Stoat s/l/r; Igel l/l/stall",
        "Turn 4, Stoat, s, l, r\nThanks\nTurn 4, Igel, left, left, stall",
    ):
        assert accepted(text, roster) == both


def test_chat_is_no_order(roster):
    assert read("Great game! I left early, but I'll be right back for turn 5.", roster) == []


def test_remarks_become_standing_orders():
    def remark(text):
        (order,) = read(f"T4 Stoat S/L/R {text}")
        return order.fire, order.is_leaving

    assert remark("(hold fire unless close range pls)") == ("short range only", False)
    assert remark("- hold fire, leaving the mat") == ("hold fire", True)
    assert remark("(I'm not leaving the table)") == (None, False)


@pytest.mark.parametrize(
    "after",
    [
        "You wrote: {old}\nStoat: left, left, left.",
        "| {old}",
        "Bob> {old}",
        "Quoting Umpire <u@example.org>:\n{old}",
        "Den 4 mars 2026 skrev Umpire <u@example.org>:\n{old}",
        "This replaces {old}",
        "Please ignore my earlier {old}",
        "My old order was:\n{old}",
        "> Turn 4, Stoat, SPAD XIII,\nleft, left, left",
        "R",
    ],
)
def test_an_old_order_or_an_initial_is_not_read(after, roster):
    below = after.format(old="Turn 4, Stoat, left, left, left")
    assert accepted(f"Turn 4, Stoat, {SLR}\n\n{below}", roster) == [(4, "Stoat", SLR)]


@pytest.mark.parametrize(
    "before", ["Ignore my earlier order.\n", "This replaces my old order: ", "If it's not late: "]
)
def test_chat_before_an_order_does_not_disown_it(before, roster):
    assert accepted(f"{before}Turn 4, Stoat, {SLR}", roster) == [(4, "Stoat", SLR)]


@pytest.mark.parametrize(
    "text",
    [
        "T4 Stoat straight, straight\n\nRight, that's me done",
        "T4 Stoat straight, left\n\nR",
        "T4 Stoat straight, left\nRt Hon Bob",
        "T4 Stoat straight, left, right swerve",
        "T4 Stoat left (hard), left, straight",
        "T4 Stoat straight, left, right (sideslip)",
        "T4 Stoat straight, left, right skid",
        "T4 Stoat left (if Igel follows), left, straight",
        "T4 Stoat l, l, l\nActually I was going to do right, right, straight",
        "T4 Stoat l, l, l\n\nCheers\nBob\n\nSorry, that last one is a right",
        "T4 Stoat l, l, l\nCancel my order please",
        "If he tails me:\nT4 Stoat l, l, l\nOtherwise:\nT4 Stoat r, r, r",
        "Is Turn 4, Stoat, right, right, right legal?",
        "I expect Igel to go right, right, straight",
    ],
)
def test_what_may_not_be_meant_is_not_flown(text, roster):
    assert accepted(text, roster) == []


@pytest.mark.parametrize(
    ("remark", "fire"),
    [
        ("Don't hold fire", "fire at will"),
        ("PS never hold fire!", None),
        ("Igel should hold fire", None),
        ("Hold fire until he is close", None),
        ("Stoat will hold fire", "hold fire"),
        ("Please hold fire", "hold fire"),
        ("Only shoot at close range", "short range only"),
        ("I hope to get to close range", None),
        ("Why did Igel open fire on me?", None),
        ("Is Igel leaving the table?", None),
        ("I might fly off the edge here!", None),
        ("I am leaving the game for a week", None),
    ],
)
def test_chat_neither_silences_a_gun_nor_sends_a_plane_home(remark, fire):
    (order,) = read(f"T4 Stoat S/L/R. {remark}")
    assert (order.fire, order.is_leaving) == (fire, False)
