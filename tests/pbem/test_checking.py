import pytest

from airsim.pbem.desk import intray, queries
from tests.pbem.squadron import at_turn_three, mail, row, sent, verdicts, will_fly

TURN = at_turn_three()


@pytest.mark.parametrize(
    ("who", "text", "status", "said"),
    [
        ("Bob", "T3 stoat straight, Imm, straight", "accepted", "level 4 + 1"),
        ("Bob", "t3 stoat split-s", "accepted", "level 3"),
        ("Cat", "T3 Jaeger overdive", "accepted", "level 3"),
        ("Ann", "Turn 3, Crumpet, Camel, C, Imm, str, rt", "accepted", "level 3 + 1"),
        ("Ann", "Turn 3, Crumpet, Camel, A Deck, s, s, l", "accepted", "deck C, not A"),
        ("Ann", "turn 3 - left left straight", "accepted", "for Crumpet"),
        ("Dan", "T3 O’Toole Imm, straight, Imm", "accepted", "Turn 4 must open with a straight"),
        ("Dan", "T3 OToole Imm, Imm, straight", "accepted", "Immelmann, Immelmann"),
        ("Cat", "turn 3 - left left straight", "queried", "or say both"),
        ("Ann", "Turn 2, Crumpet, left, left, straight", "queried", "turn 3 is open"),
        ("Bob", "Stoat same as last time but the other way", "queried", "last cards were left"),
        ("Ann", "Turn 3, Zebedee, left, left, straight", "queried", "no pilot called"),
        ("Bob", "T3 Stoat Imm, straight, left", "illegal", "“left, straight, Immelmann”"),
        ("Fay", "T3 Gannet left, right, right", "illegal", "will fly straight, right, right"),
        ("Ann", "Stoat's away so: Turn 3, Stoat, s, s, l", "illegal", "stand-in"),
    ],
)
def test_each_kind_of_answer(who, text, status, said):
    (verdict,) = verdicts(sent(TURN, mail(who, text)))
    assert verdict.status == status
    assert said in verdict.reply


@pytest.mark.parametrize(
    ("text", "rule"),
    [
        ("Stoat, Imm, straight, left", "pbem.manoeuvres.immelmann"),
        ("Igel, climb, straight, left", "pbem.aces.daredevil"),
        ("Ember, left, straight, right", "pbem.damage.fire-no-straights"),
        ("Igel, hard right, straight, left", "wings.basics.decks"),
        ("Blue Max, Imm, Imm, straight", "pbem.manoeuvres.loop"),
        ("Stoat, left, straight + left, left", "pbem.manoeuvres.zoom-dive"),
    ],
)
def test_a_refusal_names_its_rule(text, rule):
    (verdict,) = verdicts(sent(TURN, f"Turn 3, {text}"))
    assert (verdict.status, verdict.rule) == ("illegal", rule)


@pytest.mark.parametrize(
    ("date", "status"),
    [
        ("Sun, 8 Mar 2026 18:00:00 +0000", "accepted"),
        ("Sun, 8 Mar 2026 18:00:01 +0000", "late"),
        ("8 March 2026 18:30 BST", "accepted"),
        ("Sunday, March 8, 2026 7:05 PM BST", "late"),
    ],
)
def test_the_deadline_is_six_on_sunday_gmt(date, status):
    assert row(sent(TURN, mail("Ann", "T3 Crumpet L/L/S", date)), "Crumpet").status == status


def test_a_late_order_counts_only_if_it_is_allowed():
    late = sent(TURN, mail("Ann", "T3 Crumpet L/L/S", "8 Mar 2026 19:05 +0100"))
    assert "5 minutes late" in verdicts(late)[0].text
    assert will_fly(late, "Crumpet") == "straight, straight, straight"
    allowed = queries.excusing(late, "crumpet")
    assert will_fly(allowed, "Crumpet") == "left, left, straight"
    assert "allowed" in allowed.record[-1]


def test_the_last_good_order_in_time_stands_however_the_inbox_is_sorted():
    campaign = sent(
        TURN,
        mail("Ann", "T3 Crumpet left, turn, left", "7 Mar 2026 12:00 GMT"),
        mail("Ann", "T3 Crumpet R/R/R", "7 Mar 2026 11:00 GMT"),
        mail("Ann", "T3 Crumpet L/L/L", "7 Mar 2026 10:00 GMT"),
    )
    assert row(campaign, "Crumpet").status == "queried"
    assert will_fly(campaign, "Crumpet") == "right, right, right"


def test_a_stranger_is_not_told_the_real_order():
    real, forged = mail("Bob", "T3 Stoat slip left, climb, right"), mail("Ann", "T3 Stoat S/S/S")
    campaign = sent(TURN, real, forged)
    replies = dict(intray.replies(campaign, intray.order_statuses(campaign), verdicts(campaign)))
    assert will_fly(campaign, "Stoat") == "slip-left, climb, right"
    assert "climb" not in replies["Ann <ann@example.org>"]


def test_what_is_flown_for_the_absent_and_the_illegal():
    assert will_fly(TURN, "Ember") == "left, right, left"
    campaign = sent(TURN, "T3 Stoat Imm, straight, left\nT3 Igel hard right, left, left")
    assert will_fly(campaign, "Stoat") == "left, straight, Immelmann"
    assert will_fly(campaign, "Igel") == "straight, left, left"


def test_both_means_each_of_a_players_planes():
    campaign = sent(TURN, mail("Cat", "T3 both: left, left, straight"))
    assert {will_fly(campaign, pilot) for pilot in ("Igel", "Jäger")} == {"left, left, straight"}
