"""A twelve-plane game of five turns, run from the inbox to the reports."""

import email
import email.policy
import struct
import zlib
from functools import cache
from pathlib import Path

import pytest

from airsim import BadInput, Referee
from airsim.game.match import Match
from airsim.pbem import plots
from airsim.pbem.desk import intray, reports, turns
from airsim.pbem.desk.campaign import Campaign
from airsim.pbem.desk.roster import read_roster
from airsim.pbem.game.crews import crew_of
from airsim.pbem.plane_status import PlaneStatus
from airsim.wings.game.secret_plans import plan_in
from rulebook.kit.play.compression import squeezed
from rulebook.tools.pbem import post
from tests.pbem.squadron import (
    THURSDAY,
    at_turn_three,
    flown,
    mail,
    row,
    sent,
    staged,
    told,
    verdicts,
    will_fly,
)

SAMPLE = Path(__file__).parents[1] / "samples" / "campaign-1.json"
NAMES = [
    "Alder",
    "Birch",
    "Cedar",
    "Damson",
    "Elm",
    "Fir",
    "Ginster",
    "Hasel",
    "Ilex",
    "Kiefer",
    "Linde",
    "Mispel",
]
TYPES = ["Camel", "SPAD", "SE5a", "RE8", "Snipe", "Camel", *["D.Va", "Dr.I", "Rumpler"] * 2]
ROSTER = "pilot,plane,player,email,x,y,heading,level\n" + "\n".join(
    f"{name},{plane},P{n},p{n}@example.org,{50 + 15 * (n % 6)},{30 + n // 6 * 55},{n // 6 * 180},4"
    for n, (name, plane) in enumerate(zip(NAMES, TYPES, strict=True))
)


def inbox(campaign):
    """A bot picks each plan, and writes it from nothing but the last line of the private report."""
    match, referee = Match("pbem.dogfight"), Referee()
    for player in campaign.players:
        for line in reports.private_report(referee, campaign, player).sections[-1][1]:
            slip = PlaneStatus.from_text(referee, line)
            plot = plots.plot_of(plan_in(match.bot_action(campaign.sky, slip.pilot, "bot")))
            yield mail(player.name, f"Hello!\n{slip.order(referee, plot)}\n\n> T1 Elm L/L/L")


@cache
def five_turns():
    """The campaign as each turn's mail is in, and at the end. It is saved and opened each time."""
    campaign, history = turns.begin("Spring", ROSTER, THURSDAY, seed=4), []
    for turn in range(1, 6):
        history.append(campaign := sent(campaign, *inbox(campaign)))
        campaign = Campaign.from_text(turns.resolve(campaign, turn, THURSDAY).to_text())
    return history, campaign


def test_every_built_order_is_accepted_and_the_game_goes_on():
    history, last = five_turns()
    assert {row.status for campaign in history for row in intray.order_statuses(campaign)} == {
        "accepted"
    }
    assert (len(intray.order_statuses(history[0])), last.sky.turn) == (12, 6)
    blows = sum(blow.points for plane in last.sky.planes for blow in crew_of(plane).blows)
    assert sum(man.dealt for man in last.airmen) == blows > 0
    assert sum(man.kills for man in last.airmen).denominator == 1
    assert len(squeezed(last.to_text())) < 100_000


def test_resolving_twice_and_reading_twice_change_nothing():
    history, last = five_turns()
    assert turns.resolve(last, 5, THURSDAY) is last
    assert sent(history[0], *inbox(history[0])) == history[0]
    with pytest.raises(BadInput, match="not open"):
        turns.resolve(last, 7, THURSDAY)


def test_going_back_two_turns_keeps_every_order():
    _, last = five_turns()
    back = turns.go_back(last, 2)
    assert turns.resolve(turns.resolve(back, 4, THURSDAY), 5, THURSDAY).turn == last.turn
    pilot = back.sky.flying[0].name
    mended = sent(back, f"Turn 4, {pilot}, left, left, right")
    assert will_fly(mended, pilot) != will_fly(back, pilot)
    assert turns.resolve(mended, 4, THURSDAY).tray == last.past[-1].value.tray


def test_no_secret_is_in_the_wrong_report():
    start = staged("Hunter,Camel,20,60,90,4", "Prey,D.Va,36,60,90,4")
    hurt, unhurt = (flown(start, cards) for cards in ("3 crew, 3 engine, 1 left rudder", "0,0,0"))
    one, other = post.files(hurt), post.files(unhurt)
    differing = {name for name in one if one[name] != other[name] and not name.endswith(".eml")}
    assert differing == {"private-2-prey.txt", "umpire-only.txt"}
    assert reports.league(hurt) == reports.league(unhurt)
    assert all(said in one["private-2-prey.txt"] for said in (b"1 wound", b"Hunter's shot"))


def test_a_draft_shows_a_png_and_names_stay_text():
    campaign = turns.begin("<b>Spring</b>", "pilot,plane\n<i Al,Camel\nHun,D.Va", THURSDAY)
    draft = email.message_from_bytes(
        post.files(campaign)["public.eml"], policy=email.policy.default
    )
    page = draft.get_body(("html",)).get_content()
    assert "&lt;i Al" in page
    assert "<b>" not in page
    (picture,) = (part.get_content() for part in draft.walk() if part.get_filename())
    width, height = struct.unpack(">2I", picture[16:24])
    assert len(zlib.decompress(picture[41:-16])) == height * (1 + 3 * width)


def test_the_umpire_reorders_only_a_tailers_own_cards():
    campaign = sent(
        staged("Ann,Camel,20,60,90,4", "Hun,D.Va,36,60,90,4"), "T1 Ann S/S/L\nT1 Hun L/S/S"
    )
    assert str(intray.tails(campaign, intray.order_statuses(campaign))[0]).endswith(
        "starts with left."
    )
    swapped = intray.swapping(campaign, "ann", "left,straight,straight")
    assert will_fly(swapped, "Ann") == "left, straight, straight"
    assert "pbem.orders.tailing" in {x.rule for x in told(turns.resolve(swapped, 1, THURSDAY))}
    for pilot, cards in (("Ann", "left, left, straight"), ("Hun", "straight, straight, left")):
        with pytest.raises(BadInput):
            intray.swapping(campaign, pilot, cards)


def test_only_an_absentee_or_a_leaver_is_lost_over_the_edge():
    campaign = staged(
        *(f"{n},Camel,{x},115,0,4" for n, x in (("Ann", 20), ("Bob", 50), ("Cat", 80))),
        "Hun,D.Va,150,9,0,4",
    )
    after = flown(campaign, Bob="", Cat="s, s, s - leaving the mat")
    assert [plane.name for plane in after.sky.flying] == ["Ann", "Hun"]


def test_a_zoom_card_is_flown_in_its_straights_phase():
    campaign = sent(staged("Ann,Camel,20,60,90,4", "Hun,D.Va,99,9,0,4"), "T1 Ann dive, s + s, s")
    assert (
        reports.phase_sheet(Referee(), [row(campaign, "Ann")])[0][2]
        == "straight + straight, level 3"
    )
    assert turns.resolve(campaign, 1, THURSDAY).sky.plane("Ann").piece.pose.x == 20 + 4 * 11.5


def test_records_carry_into_the_next_game():
    over = flown(staged("Ann,Camel,20,60,90,4,4", "Hun,D.Va,36,60,90,4"), "3 crew, 5 crew")
    with pytest.raises(BadInput, match="Hun has been killed"):
        turns.next_game(over, "pilot,plane\nAnn,SPAD\nHun,Dr.I", THURSDAY)
    second = turns.next_game(over, "pilot,plane\nann,SPAD\nNeu,Dr.I", THURSDAY)
    assert reports.league(second)[:2] == [
        ("Ann (ace)", "5", "0", "9"),
        ("Hun (killed)", "0", "0", "0"),
    ]
    assert second.airmen[0].abilities == over.airmen[0].abilities


@pytest.mark.parametrize(
    ("rows", "said"),
    [
        ("Ann,Kamel", "line 3: There is no aircraft"),
        ("Hun,Camel", "taken"),
        ("Left,Camel", "read as a card"),
        ("Ann,Camel,4.33", "4 1/3"),
        ("Ann,Dr.I", "no Allied plane"),
        ("\n".join(f"Ann{n},Camel" for n in range(24)), "room for 24"),
    ],
)
def test_a_bad_roster_says_what_and_where(rows, said):
    with pytest.raises(BadInput, match=said):
        read_roster(Referee(), f"pilot,plane,kills\nHun,D.Va\n{rows}")


def test_a_roster_as_a_spreadsheet_saves_it():
    saved = "Spring game\r\n\r\nPilot;Aircraft;Kills\r\nAnn;Camel;4,5\r\n;;\r\nMöwe;Dr.I;\r\n"
    clean = "pilot,plane,kills\nAnn,Camel,4 1/2\nMöwe,Dr.I"
    assert read_roster(Referee(), saved.encode("cp1252")) == read_roster(Referee(), clean)


def test_the_frozen_sample_opens_and_plays_on():
    campaign = Campaign.from_text(SAMPLE.read_bytes())
    assert (campaign.sky.turn, campaign.sky.plane("Prey").condition.points) == (2, 1 + 2)
    assert will_fly(campaign, "Hunter") == "dive, straight + left, right"
    assert turns.resolve(campaign, 2, THURSDAY).sky.turn == 3
    assert turns.go_back(campaign).sky.turn == 1


def test_a_spoilt_campaign_file_says_how():
    text = SAMPLE.read_text("utf-8")
    for spoilt, said in (
        (text[:900], "cut short"),
        (text.replace("Prey", "Pray"), "changed"),
        (text.replace('campaign":1', 'campaign":2'), "newer"),
        ("pilot,plane", "not a campaign file"),
    ):
        with pytest.raises(BadInput, match=said):
            Campaign.from_text(spoilt)


def test_a_standing_order_outlives_a_change_of_cards():
    campaign = staged("Hunter,Camel,20,60,90,4", "Prey,D.Va,36,60,90,4")
    after = flown(sent(campaign, "Turn 1, Hunter, left, left, left (hold fire)"))
    assert after.sky.plane("Prey").condition.hits == ()


def test_a_player_is_reminded_though_another_has_ordered_his_plane():
    campaign = sent(at_turn_three(), mail("Ann", "Turn 3, Stoat, left, left, left"))
    replies = intray.replies(campaign, intray.order_statuses(campaign), verdicts(campaign))
    assert any("Bob" in whom and "Stoat" in text for whom, text in replies)


def test_a_strangers_order_does_not_bury_the_players_own_query():
    mails = (mail("Bob", "T3 Stoat left, turn, left"), mail("Ann", "T3 Stoat left, left, left"))
    campaign = sent(at_turn_three(), *mails)
    replies = intray.replies(campaign, intray.order_statuses(campaign), verdicts(campaign))
    assert [whom for whom, text in replies if "left or right" in text] == ["Bob <bob@example.org>"]
