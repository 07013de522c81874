"""The umpire's five steps, through the page's own buttons."""

import csv
import io
import json
from pathlib import Path
from xml.etree import ElementTree

import pytest

from airsim.wings.scenarios import loader
from rulebook.kit.house_rules.changes import HouseRules
from rulebook.kit.play.compression import unstowed
from rulebook.kit.result import Printout
from rulebook.kit.views import sharing
from rulebook.pictures.result_card import result_card
from rulebook.plots import svg
from rulebook.tools.club_scenarios.shelf import Shelf
from rulebook.tools.tonight import seating
from rulebook.tools.tonight.protocol import Cockpit
from tests.tonight.umpiring import SIX, Phone, scanned

TESTS = Path(__file__).parents[1]
AEG = "AEG G.IV Bombing Raid"


def raid():
    """Ann, Bob and Cy have the AEG and its escorts, against Di, Ed and Flo."""
    return Phone().lay_out(AEG).press("Play")


def score(phone):
    return tuple(phone.facts["score"].values())


def pack(phone):
    phone.press("Brief", "Print a pack")
    return next(view for view in phone.result.details if isinstance(view, Printout))


@pytest.mark.parametrize("name", loader.scenario_ids())
def test_every_scenario_goes_from_a_link_to_a_result(name):
    phone = Phone(scenario=name).fill("players", "Ann, Bob").press("Next: Lay out").finish_laying()
    link = phone.link_for("Bob")
    assert len(link) <= 1000
    player = scanned(link).press("Table")
    assert player.result.drawings[0].alt == phone.press("Lay out").result.drawings[0].alt
    player.press("Rules", "Playsheet", "D1", "3")
    assert "3 of" in player.text
    phone.press("Play", "Next turn", "Bob · D1", "Ann’s A1", "Finish", "End the game")
    assert phone.facts["story"] == ["Turn 2: Bob’s D1 is shot down by Ann’s A1."]
    assert phone.device["look-up.scope"] == f"wings.{name}"


def test_six_players_are_briefed_in_ten_taps_and_are_remembered():
    phone = Phone().lay_out(AEG).press("Next: Brief", *SIX.split(", ")[1:])
    assert "For Flo alone" in phone.text
    assert phone.taps == 10
    phone.press("Finish", "End the game", "Another scenario").open()
    assert phone.facts["players"] == SIX.split(", ")


def test_only_what_fits_the_table_the_time_and_the_cupboard_is_offered():
    phone = Phone().press("Our table").fill("aeg", "false").press("Done").open()
    assert set(loader.scenario_ids()) - set(phone.facts["scenarios"]) == {"aeg-raid"}
    phone.press("Our table").fill("length", "90").fill("width", "90").press("Done")
    assert {"dawn-patrol", "cloudy-patrol"} <= set(phone.facts["scenarios"])
    assert "bombing-raid" not in phone.facts["scenarios"]
    phone.press("Our table").fill("minutes", "30").press("Done")
    assert not phone.facts["scenarios"]


@pytest.mark.parametrize("count", range(2, 7))
def test_everybody_has_a_plane_and_nobody_is_on_both_sides(count):
    cockpits = [Cockpit(f"{side}{n}", side, "") for side in "AD" for n in (1, 2, 3)]
    dealt = seating.dealt(cockpits, "pqrstu"[:count])
    for seats in (
        dealt,
        seating.swapped(cockpits, dealt),
        seating.given(cockpits, dealt, "D3", "p"),
    ):
        attackers, defenders = ({who for name, who in seats if name[0] == side} for side in "AD")
        assert len(seats) == 6
        assert len(attackers) + len(defenders) == len(attackers | defenders) == count


def test_no_table_is_shown_until_the_real_dice_are_in():
    phone = Phone(scenario="dawn-patrol").press("Next: Lay out", "6")
    assert phone.facts["awaited"] == "D6 for the defender's spotting"
    assert not phone.result.drawings
    assert "Lay out the table first" in phone.send(phone.button("Brief")).screen.error
    phone.press("Take one back", "2", "2")
    while "awaited" in phone.facts:
        phone.press("1")
    assert "head" in phone.text  # Equal rolls: the flights meet head on.


def test_a_flight_goes_where_it_is_dropped_if_the_rules_allow():
    phone = Phone(scenario="aeg-raid").press("Next: Lay out")
    assert phone.send(("tap", "45,60")).screen.error
    phone.send(("tap", ":D1@30.2,127.9,180")).press("Put it there").finish_laying()
    assert ("30\u00a0cm from\u00a0west", "7\u00a0cm from\u00a0north") in [
        row[1:3] for row in phone.result.details[0].rows if row[0] == "D1"
    ]


def test_an_optional_rule_can_change_without_moving_the_table():
    phone = Phone().lay_out("Cloudy Patrol")
    table = phone.facts["pieces"]
    assert (
        phone.press("Choose").fill("option-aim", "true").press("Lay out").facts["pieces"] == table
    )
    assert "in play: aim" in scanned(phone.link_for("Ann")).text


def test_a_stopped_engine_and_its_dumped_bombs_stay_in_sight():
    phone = raid().press("Ann", "Engine, left", "1", "Ann", "Engine, left", "2")
    assert "dumps any bombs" in phone.facts["owed"][0]
    phone.press("Next turn", "Ann", "Crew, rear gunner", "0")
    assert "3 of 24 damage, left engine stopped, rear gunner hit, no bombs left" in phone.text


def test_choosing_the_next_game_leaves_a_kept_result_alone():
    phone = raid().press("Di", "Ann’s A1", "Finish", "End the game", "Past games")
    kept = phone.download()
    assert not [f for f in phone.press("Choose").fields if "seat-" in f.name or "option-" in f.name]
    phone.press(AEG).fill("seat-A1", "Di").press("Next: Lay out", "Choose", "Past games")
    assert phone.download() == kept


def test_next_turn_says_what_is_owed():
    phone = raid().press("Ann", "Fire, left", "2", "Di", "Engine", "3", "Next turn")
    assert phone.facts["owed"] == [
        "Ann’s A1 is on fire, and draws 1 card.",
        "Di’s D1, this turn: at least one stall.",
    ]
    assert "5 of 24 damage" in phone.press("3", row="flames").text

    phone = Phone().lay_out("Balloon Busting").press("Play")
    while not any("due now" in line for line in phone.facts["owed"]):
        assert "winch" in phone.facts["owed"][-1]
        phone.press("Next turn")
    assert phone.facts["turn"] == 3  # The defenders come on as turn 2 ends.

    assert "Every plane within" in phone.press("Balloon", "Explosion").facts["owed"][-1]


@pytest.mark.parametrize("bound", ["east", "west"])
def test_the_table_slides_back_by_all_that_the_train_has_run(bound):
    phone = Phone().lay_out("Train", bound=bound).press("Play")
    for _ in range(3):
        assert "Move the train 6.75 cm" in phone.press("Next phase").text
    assert "Slide everything back 20.25 cm" in phone.press("Next turn").text


def test_laying_out_names_the_players_and_the_playing_area():
    text = Phone().lay_out("Train").text
    assert "Di’s D1" in text
    assert "The playing area is 90" in text


def test_finish_asks_for_a_kill_that_nobody_has_been_given():
    phone = raid().press("Ann", "Explosion", "Finish")
    assert "say who shot down Ann’s A1" in phone.text
    assert "say who" not in phone.press("Play", "Nobody", "Finish").text


def test_a_correction_takes_its_consequences_with_it_and_loses_no_later_event():
    phone = raid().press("Ann", "Explosion", "Di’s D1", "Ed", "Bob’s A2")
    assert score(phone) == (2, 8)  # A scout; the AEG, and no bomb.
    phone.press("Correct the log", "1. ", "Change it", "Ann", "bombs the target")
    assert score(phone) == (4, 0)
    assert "no longer fits: 1 event" in phone.text
    phone.press("Finish", "End the game", "Past games")
    assert [row for row in phone.facts["records"] if row[2]] == [("Bob", 1, 1, 1)]


def test_a_fire_put_in_later_does_not_stop_the_turns_after_it():
    phone = raid().press("Next turn", "Next turn", "Correct the log", "1. ", "Add one before")
    phone.press("Di", "Fire", "2")
    assert phone.facts["turn"] == 3
    assert "no longer fits" not in phone.text


def test_a_double_tap_or_an_old_tab_logs_nothing_twice():
    phone = raid()
    old_tab, turn = Phone(device=phone.device), phone.button("Next turn")
    phone.send(turn, turn)
    assert old_tab.send(turn).facts["events"] == ["turn"]


def test_the_score_shows_no_roll_that_the_umpire_has_not_made():
    phone = Phone().lay_out("Secret Conference", "Ann").press("Play", "A1", "bombs")
    assert "score" not in phone.facts
    assert "End the game" not in phone.press("Finish").text
    assert "score" in phone.press("Roll for me").facts


def test_again_swaps_the_sides_and_a_late_correction_reaches_the_past_games():
    phone = raid().press("Finish", "End the game")
    assert phone.facts["winner"] == "Allies"
    phone.press(*["+1 VP"] * 5, row="Germans").press("Again, sides swapped", "Choose")
    assert list(phone.facts["seats"].values()) == ["Di", "Ed", "Flo", "Ann", "Bob", "Cy"]
    rows = list(csv.reader(io.StringIO(phone.press("Past games").download().decode("utf-8-sig"))))
    assert len(rows) == 7
    assert rows[1][2:] == [AEG, "Ann", "Germans", "5", "4", "win", "0"]


def test_a_link_to_another_scenario_asks_before_it_ends_a_game():
    phone = raid().press("Next turn").open(scenario="strafing")
    assert phone.press("Go back to it").facts["turn"] == 2
    phone.open(scenario="strafing").press("Set up Strafing", "Take back")
    assert phone.facts["turn"] == 2


def test_names_stay_text_everywhere():
    phone = Phone().lay_out("Dawn Patrol", "<b>&Ann\x07, =1+1")
    assert "<b>&Ann" not in pack(phone).document
    phone.press("Finish", "End the game")
    card = result_card("<i>", "", "", [("a", 0, phone.press("Choose").facts["players"])], [])
    assert "<b>&Ann" in "".join(ElementTree.fromstring(svg.svg(card)).itertext())
    phone.press("Past games")
    assert "<td>&lt;b&gt;&amp;Ann" in phone.text
    assert b'"\'=1+1"' in phone.download()


def test_a_stand_in_takes_over_with_the_games_own_house_rules():
    house = HouseRules("Leeds", {"wings.aeg-raid.bomb-vp": {"bomb": "5"}})
    phone = Phone(device={"house-rules": str(house)}).lay_out(AEG).press("Play", "Ann", "bombs")
    file = phone.press("Hand over").download()
    stand_in = Phone().upload(file)
    assert score(stand_in) == (5, 0)
    assert raid().press("Next turn").upload(file).press("Take back").facts["turn"] == 2
    assert "Leeds" in str(scanned(stand_in.link_for("Ann")).press("Rules").text)
    assert score(stand_in.press("Play", "Play by this device’s rules")) == (2, 0)


@pytest.mark.parametrize(
    "change",
    [
        {"tonight": 2},
        {"scenario": "/etc/x.yaml"},
        {"placings": ["0 0"]},
        {"seed": "x"},
        {"date": 3},
    ],
)
def test_a_bad_file_changes_nothing(change):
    phone = raid().press("Hand over")
    before = dict(phone.device)
    phone.upload(json.dumps(json.loads(phone.download()) | change))
    assert "Nothing was changed" in phone.screen.error
    assert phone.device == before


def test_a_record_that_cannot_be_opened_stays_until_it_is_put_aside():
    phone = Phone(device={"tonight.game": '{"tonight": 9}'})
    assert phone.download() == '{"tonight": 9}'
    assert "What shall we play?" in phone.press("Put it aside").text


def test_a_scenario_on_the_device_is_offered_briefed_and_printed_by_its_sides_names():
    text = (TESTS / "wings/club/files/douaumont.yaml").read_text("utf-8")
    for side, orders in (("French", "Burn it."), ("German", "Wait in the sun.")):
        text = text.replace(f"  {side}:\n", f"  {side}:\n    briefing: {orders}\n")
    scenario = loader.from_text(text)
    phone = Phone()
    phone.device["club-scenarios"] = str(Shelf().adding(scenario))
    assert "Pick-up" not in phone.open().text
    assert "Pick-up" in phone.press("More scenarios").text
    link = phone.press("More scenarios").lay_out(scenario.title, "Ann, Bob").link_for("Ann")
    player = scanned(link)
    assert len(link) <= 1000
    assert "Burn it." in player.text
    assert "sun" not in sharing.text_in(link, 50_000)
    assert "2 of" in player.press("Rules", "Playsheet", "A1", "2").text
    contents = " ".join(pack(phone).contents)
    assert "Briefing for the Germans" in contents
    assert "Playsheet for Bob" in contents
    assert "defender" not in contents
    for demo, suffix in (("briefing", ""), ("set-up", ""), ("drills", ".drill")):
        sheets = Phone(f"handouts.{demo}", phone.device).send(
            ("sheet", scenario.game.name + suffix)
        )
        assert scenario.title in sheets.facts["parts"][0]


def test_the_same_set_up_flies_on_screen():
    phone = Phone().lay_out("Bombing Raid", clouds="true")
    table = {p["name"]: (p["x"], p["y"]) for p in phone.facts["pieces"]}
    screen = Phone("tonight.play", phone.device).press("Two of us")

    flown = unstowed(screen.open().screen.run.inputs["save"]).view().layout.pieces
    assert {p.name: (round(p.pose.x, 2), round(p.pose.y, 2)) for p in flown} == table


def test_a_scenarios_own_pages_show_tonights_game_but_keep_what_was_in_them():
    device = {}
    Phone("wings.aeg-raid.scorer", device).press("A1 bombs the target")
    phone = Phone(device=device).lay_out(AEG).press("Play")
    Phone("wings.aeg.playsheet", device).press("Next turn")
    assert phone.open().facts["turn"] == 2
    assert (
        Phone("wings.aeg-raid.setup", device).facts["pieces"]
        == (phone.press("Lay out").facts["pieces"])
    )
    scorer = Phone("wings.aeg-raid.scorer", device)
    assert scorer.facts == {"attacker_vp": 2, "defender_vp": 0}
    assert score(scorer.press("Start again")) == (0, 4)
    assert scorer.press("Take back").facts["attacker_vp"] == 2
