"""An order is accepted only when who, which turn, when and what are certain."""

from datetime import timedelta

import pytest

from airsim import BadInput, Referee
from airsim.frozen import replace
from airsim.pbem.desk import intray, queries, reports, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.orders.order import Order
from airsim.wings.basics.manoeuvres import Card
from tests.pbem import layouts
from tests.pbem.squadron import (
    SUNDAY_NIGHT,
    THURSDAY,
    at_turn_three,
    mail,
    row,
    sent,
    verdicts,
    will_fly,
)

TURN = at_turn_three()
LLS, RRR, DEFAULT = "left, left, straight", "right, right, right", "straight, straight, straight"
ORDER = f"T3 Crumpet {LLS}"
MONDAY, LATER = SUNDAY_NIGHT + timedelta(days=1), "7 Mar 2026 12:00 GMT"


def offers(campaign):
    return {query.name: list(query.answers)[:-1] for query in queries.queries(campaign)}


def replies(campaign):
    return dict(intray.replies(campaign, intray.order_statuses(campaign), verdicts(campaign)))


def test_a_stale_order_is_never_accepted_and_ordinary_layouts_are():
    ordinary, outlandish = (layouts.tally(k, 200) for k in (layouts.ordinary, layouts.outlandish))
    assert {*ordinary, *outlandish} <= {"fresh", "queried"}
    assert ordinary["fresh"] >= 0.95 * 200


@pytest.mark.parametrize(
    ("sender", "status"),
    [
        ("Ann", "accepted"),
        ("Pike, Ann", "accepted"),
        ("Ann Pike [mailto:ANN@example.org]", "accepted"),
        ("Brown, Dan", "queried"),
        ("Zed", "queried"),
        ("Ann <ann@elsewhere.example>", "queried"),
        ('"ann@example.org" <dan@example.org>', "illegal"),
    ],
)
def test_who_sent_it(sender, status):
    assert row(sent(TURN, f"From: {sender}\nDate: {LATER}\n\n{ORDER}"), "Crumpet").status == status


def test_an_uncertain_sender_learns_nothing_of_the_plane():
    def told(pilot):
        campaign = sent(TURN, f"From: Zed\nDate: {LATER}\n\nT3 {pilot} straight, climb, left")
        return replies(campaign)["Zed"].replace(pilot, "")

    assert told("Ember") == told("Crumpet")


def test_a_subject_line_in_a_mail_does_not_make_the_rest_the_umpires():
    assert will_fly(sent(TURN, mail("Dan", f"Hi\nSubject: x\n\n{ORDER}")), "Crumpet") == DEFAULT


def test_two_senders_for_a_plane_that_the_roster_gives_to_nobody():
    campaign = turns.begin("x", "pilot,plane\nBiggles,Camel\nFalke,D.Va", THURSDAY)
    campaign = sent(
        campaign, mail("Ann", f"T1 Biggles {LLS}"), mail("Dan", f"T1 Biggles {RRR}", LATER)
    )
    assert (will_fly(campaign, "Biggles"), offers(campaign)) == (LLS, {"Biggles": [RRR]})


@pytest.mark.parametrize(
    ("date", "status"),
    [
        ("07/03/2026 10:00 GMT", "accepted"),
        ("08/03/2026 19:00 GMT", "late"),
        ("8 Mar 2026 13:30 EST", "late"),
        ("6 hours ago", "accepted"),
        ("10 minutes ago", "late"),
        ("3 hours ago", "queried"),
        ("8 March 2026", "queried"),
        ("at teatime", "queried"),
    ],
)
def test_where_it_could_be_late_the_desk_asks(date, status):
    assert row(sent(TURN, mail("Ann", ORDER, date)), "Crumpet").status == status


def test_mail_read_before_the_deadline_is_in_time_and_stays_so():
    undated = f"From: ann@example.org\n\n{ORDER}"
    assert row(sent(sent(TURN, undated, now=THURSDAY), undated), "Crumpet").status == "accepted"


@pytest.mark.parametrize("date", ["", "7 Mar 2026 10:00 +0000"])
def test_two_orders_in_no_certain_order(date):
    mails = mail("Ann", ORDER), mail("Ann", f"T3 Crumpet {RRR}", date)
    campaign = sent(TURN, *mails, now=SUNDAY_NIGHT - timedelta(hours=9))
    assert (will_fly(campaign, "Crumpet"), offers(campaign)) == (DEFAULT, {"Crumpet": [LLS, RRR]})


@pytest.mark.parametrize(
    "later",
    [
        "Left, right, left!",
        "Ha, what a dance: left, right, left",
        "Crumpet went left, right, left all over the place",
        "Turn 3 will be a laugh for Crumpet, left, right, left!",
        "Sorry, make the last one a right",
        "Please ignore that",
        f"Thanks\n\nYsgrifennodd Ann:\nT3 Crumpet {RRR}",
        "Resending\n\nBegin forwarded message:\n> T3 Crumpet climb, left, left",
    ],
)
def test_a_later_mail_that_may_not_be_an_order_replaces_nothing_unasked(later):
    first = mail("Ann", f"T3 Crumpet {RRR}", "6 Mar 2026 10:00 GMT")
    campaign = sent(TURN, first, mail("Ann", ORDER), mail("Ann", later, LATER))
    assert (will_fly(campaign, "Crumpet"), row(campaign, "Crumpet").status) == (LLS, "queried")
    assert row(queries.settling(campaign, "Crumpet", "ignore"), "Crumpet").status == "accepted"


def test_an_answer_pasted_with_no_headers_and_no_pilot_casts_doubt_on_what_it_quotes():
    campaign = sent(TURN, f"Turn 3: {LLS}\n\n", mail("Ann", f"T3 Crumpet {RRR}"))
    assert will_fly(campaign, "Crumpet") == DEFAULT


def test_bare_cards_answer_a_query():
    campaign = sent(TURN, mail("Ann", "T3 Crumpet left, turn, straight"), mail("Ann", LLS, LATER))
    assert (will_fly(campaign, "Crumpet"), offers(campaign)) == (LLS, {})


def test_the_desks_own_replies_and_reports_come_back_harmlessly():
    campaign = sent(
        TURN, mail("Bob", "T3 Stoat Imm, straight, left"), mail("Ann", ORDER + " (hold fire)")
    )
    report = reports.private_report(Referee(), campaign, campaign.players[0])
    for who, said in (
        ("Ann", report),
        *((w.split()[0], r) for w, r in replies(campaign).items() if "@" in w),
    ):
        quoted = "".join(f"> {line}\n" for line in str(said).splitlines())
        outgoing = f"From: u@example.org\nTo: {who.lower()}@example.org\nDate: {LATER}\n\n{said}"
        for echo in (mail(who, f"Thanks!\n\n{quoted}", LATER), outgoing):
            assert offers(sent(campaign, echo)) == {}


def test_what_is_passed_over_is_listed():
    campaign = sent(TURN, mail("Ann", f"{ORDER}\n\n> T3 Crumpet {RRR}"), mail("Bob", "À gauche !"))
    listed = [verdict.order.words for verdict in intray.passed_over(verdicts(campaign))]
    assert listed == [f"T3 Crumpet {RRR}", "À gauche !"]


def next_turn(*mails):
    return turns.resolve(sent(TURN, *mails), 3, SUNDAY_NIGHT)


@pytest.mark.parametrize("date", ["7 Mar 2026 10:00 GMT", "8 Mar 2026 22:00 GMT"])
def test_last_turns_mailbox_is_not_flown_again(date):
    box = mail("Ann", f"Crumpet: {LLS}", date), mail("Bob", f"T3 Stoat {LLS}", date)
    campaign = sent(next_turn(*box), *box, now=MONDAY)
    assert {row.status for row in intray.order_statuses(campaign)} == {"missing"}
    assert (campaign.tray.old, offers(campaign)) == (2, {})


@pytest.mark.parametrize(
    "text",
    [
        f"Crumpet: {LLS}",
        mail("Ann", f"Crumpet: {LLS}", "6 hours ago"),
        mail("Ann", f"Crumpet: {LLS}", ""),
    ],
)
def test_the_same_words_with_no_sure_date_are_queried_next_turn(text):
    campaign = sent(next_turn(text), text, now=MONDAY)
    assert (will_fly(campaign, "Crumpet"), offers(campaign)) == (DEFAULT, {"Crumpet": [LLS]})


@pytest.mark.parametrize(
    ("headers", "text", "status"),
    [
        ("9 Mar 2026 10:00 GMT", f"Crumpet: {LLS}", "accepted"),
        ("8 Mar 2026 10:00 GMT", f"Crumpet: {RRR}", "queried"),
        ("8 Mar 2026 10:00 GMT", f"T4 Crumpet: {RRR}", "accepted"),
        ("9 Mar 2026 10:00 GMT\nSubject: Re: Test, game 1: turn 3, for Ann only", RRR, "accepted"),
    ],
)
def test_an_order_with_no_number_is_for_the_turn_that_it_was_sent_in(headers, text, status):
    campaign = sent(
        next_turn(mail("Ann", f"Crumpet: {LLS}")), mail("Ann", text, headers), now=MONDAY
    )
    assert row(campaign, "Crumpet").status == status


def test_going_back_does_not_take_in_the_later_turns_mail():
    later = mail("Ann", f"Crumpet: {RRR}", "8 Mar 2026 12:00 GMT")
    early = turns.resolve(sent(TURN, mail("Ann", ORDER)), 3, SUNDAY_NIGHT - timedelta(days=1))
    for ahead in (early, sent(early, later)):
        assert will_fly(sent(turns.go_back(ahead), later), "Crumpet") == LLS


def test_one_answer_settles_a_query_and_can_be_changed():
    asked = sent(TURN, mail("Ann", "T3 Crumpet left, turn, straight (hold fire)", "at teatime"))
    assert offers(asked) == {"Crumpet": [LLS, "left, right, straight"]}
    settled = queries.settling(asked, "crumpet", "left,left,straight")
    settled = Campaign.from_text(settled.to_text())
    assert (row(settled, "Crumpet").status, will_fly(settled, "Crumpet")) == ("accepted", LLS)
    assert row(settled, "Crumpet").fire == "hold fire"
    assert list(map(str, queries.queries(settled))) == list(map(str, queries.queries(asked)))
    assert queries.settling(settled, "Crumpet", LLS) == settled
    assert row(queries.settling(settled, "Crumpet", "ignore"), "Crumpet").status == "missing"
    with pytest.raises(BadInput):
        queries.settling(asked, "Crumpet", RRR)


def test_an_answer_outlasts_the_same_mail_and_gives_way_to_a_later_one():
    doubtful = mail("Ann", "T3 Crumpet left, turn, straight")
    settled = queries.settling(sent(TURN, doubtful), "Crumpet", LLS)
    assert sent(settled, doubtful) == settled
    after = sent(settled, mail("Ann", f"T3 Crumpet {RRR}", LATER))
    assert (will_fly(after, "Crumpet"), offers(after)) == (RRR, {})


def test_an_order_that_names_no_pilot_is_given_to_one():
    asked = sent(TURN, mail("Cat", f"turn 3 - {LLS}"))
    assert offers(asked) == {"1": ["Igel", "Jäger"]}
    settled = queries.settling(queries.settling(asked, "1", "Igel"), "1", "Jäger")
    assert (will_fly(settled, "Igel"), will_fly(settled, "Jäger")) == (DEFAULT, LLS)


def test_the_umpires_own_word_comes_last_but_an_old_file_does_not_undo_it():
    campaign = sent(sent(sent(TURN, mail("Ann", "T3 Crumpet S/S/L")), ORDER), f"T3 Crumpet {RRR}")
    assert (will_fly(campaign, "Crumpet"), offers(campaign)) == (RRR, {})
    again = sent(campaign, ORDER)
    assert (will_fly(again, "Crumpet"), offers(again)) == (RRR, {"Crumpet": [LLS]})
    assert sent(again, ORDER) == again


def test_orders_stored_with_no_batch_keep_their_order_and_raise_no_query():
    plots = (sent(TURN, f"T3 Crumpet {cards}").tray.orders[0].plot for cards in (LLS, RRR))
    stored = tuple(Order(str(plot), 3, "Crumpet", plot) for plot in plots)
    campaign = TURN.with_tray(replace(TURN.tray, orders=stored))
    assert (will_fly(campaign, "Crumpet"), offers(campaign)) == (RRR, {})


@pytest.mark.parametrize(
    ("texts", "meant"),
    [
        ([ORDER, "Argh sorry, make the last one a right."], "left, left, right"),
        ([ORDER, "Sorry, make the first card a right, not a left"], "right, left, straight"),
        ([f"{ORDER}\nSent from my phone\nPS change the straight to a stall"], "left, left, stall"),
        ([f"{ORDER}\nPS change the first left to a stall"], "stall, left, straight"),
        ([f"{ORDER}\nSorry, the last one is a sideslip right"], "left, left, slip-right"),
    ],
)
def test_a_change_of_one_card_is_shown_and_settled_with_one_tap(texts, meant):
    campaign = sent(TURN, *map(mail, ("Ann", "Ann"), texts, ("7 Mar 2026 10:00 GMT", LATER)))
    (query,) = queries.queries(campaign)
    assert texts[-1].splitlines()[-1] in str(query)
    assert will_fly(campaign, "Crumpet") != meant
    settled = queries.settling(campaign, "Crumpet", meant)
    assert (row(settled, "Crumpet").status, will_fly(settled, "Crumpet")) == ("accepted", meant)


def test_the_same_again_is_offered_and_not_assumed():
    crumpet = replace(TURN.sky.plane("Crumpet"), flown=(Card.LEFT, Card.LEFT, Card.STRAIGHT))
    turn = replace(TURN, turn=replace(TURN.turn, sky=TURN.sky.with_planes([crumpet])))
    campaign = sent(turn, mail("Ann", "Same again please"))
    assert (offers(campaign), will_fly(campaign, "Crumpet")) == ({"Crumpet": [LLS]}, DEFAULT)


def test_a_query_says_what_ignoring_it_leaves_and_lateness_is_in_hours():
    late = mail("Ann", f"T3 Crumpet {RRR}", "8 Mar 2026 20:15 GMT")
    (query,) = queries.queries(sent(TURN, mail("Ann", ORDER), late))
    assert str(query).endswith(f"2 hours 15 minutes late.\nIgnore it, and Crumpet flies {LLS}.")
