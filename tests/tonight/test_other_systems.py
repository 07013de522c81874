"""AirWar, Indochina and the Bismarck Sea on tonight's page.

The figures are the rules': a Camel has 6 DP, a 4 for extra damage is a leak, a stall ends on a 4,
and flak hits on a 5. The strike's VP are 2 for a kill, and 1 each for a suppression, for holding
and for damage.
"""

import json
import subprocess
import sys
from pathlib import Path

import pytest

from rulebook.kit import reader
from rulebook.kit.guide import guided_by
from rulebook.kit.play.compression import unstowed
from rulebook.kit.result import Printout
from rulebook.survey import guide_to
from tests.tonight.umpiring import SITE, Phone, scanned

SAMPLES = Path(__file__).parents[1] / "samples"
ROSTER = "airwar.aeroplanes.roster"


def dogfight(**options):
    phone = Phone(scenario="airwar.dogfight").fill("players", "Ann, Bob, Cy, Di")
    for name, value in options.items():
        assert not phone.fill(f"option-{name.replace('_', '-')}", value).screen.error
    return phone.press("Next: Lay out").send(("spot", "10,0")).press("They line up there")


def strike(plane="Bearcat", load="Rockets"):
    phone = Phone(scenario="indochina.strike").fill("players", "Ann, Bob").press("Next: Lay out")
    phone.press("HMG").send(("spot", "12.1,8.9")).press("W", "are in place")
    return phone.press(plane, load)


def printed(phone):
    views = phone.press("Brief", "Print a pack").result.details
    return next(view for view in views if isinstance(view, Printout)).document


def kept(name):
    return {reader.ADDRESS: SITE, f"kept.{name}": (SAMPLES / "kept" / f"{name}.json").read_text()}


def on_screen(phone):
    screen = Phone("tonight.play", phone.device).press("Two of us")
    return unstowed(screen.screen.run.inputs["save"])


def test_a_dogfight_with_a_wrong_tap_and_a_restart_ends_with_the_right_score():
    phone = dogfight().press("Play", "Cy\nDr.1 A").press("2", row="Hits")
    phone.press("4", "1").press("Ann\nCamel A", "It fires")
    assert "Cy’s Dr.1 A is leaking, and has this turn and 1 more" in phone.text
    phone.press("Next turn", "Bob\nCamel B").press("3", row="Hits").press("1")
    phone.press("Cy\nDr.1 A").press("4", row="Hits").press("Ann’s Camel A", row="kill")
    assert "crippled" in phone.facts["planes"]["Camel B"]
    phone.open().press("Correct the log", "Hits on Bob’s Camel B", "Change it", "Bob\nCamel B")
    assert "5 DP left" in phone.press("1", row="Hits").facts["planes"]["Camel B"]
    phone.press("Finish", "End the game")
    assert phone.facts["score"] == {"British": 1, "German": 0}
    assert phone.facts["story"] == ["Turn 2: Cy’s Dr.1 A is shot down by Ann’s Camel A."]
    assert "ours stand in" in phone.text
    assert phone.press("Past games").facts["records"][0] == ("Ann", 1, 1, 1)
    assert '"AirWar dogfight","Cy","Germans","0","1","loss"' in phone.download().decode()


@pytest.mark.parametrize(
    ("skill", "dice", "state"),
    [("0", ["4"], "speed 4"), ("1", ["3"], "speed 4"), ("0", ["3", "2"], "crashed")],
)
def test_a_stall_is_owed_and_rolled_with_the_pilots_own_skill(skill, dice, state):
    phone = dogfight(skill_camel_b=skill).press("Play", "Bob\nCamel B").press("3", row="speed")
    assert "Bob’s Camel B is stalled" in phone.text
    phone.press("Camel B", row="recover").press(*dice)
    assert phone.facts["planes"]["Camel B"].startswith(state)


def test_a_correction_that_calls_for_a_die_nobody_rolled_makes_none_up():
    phone = dogfight(skill_camel_a="1").press("Play", "Ann\nCamel A").press("3", row="speed")
    phone.press("Camel A", row="recover").press("3")
    game = json.loads(phone.device["tonight.game"].replace('"skill-camel-a"', '"gone"'))
    phone.upload(json.dumps(game)).press("See why")
    assert "It now needs a D10" in phone.text


def test_the_dogfight_ends_after_its_last_turn_and_an_adjustment_counts():
    phone = dogfight(turns="2").press("Play", "Next turn", "Next phase", "Next phase")
    assert "Time is up." in phone.text
    phone.press("Finish").press("+1 VP", row="Germans").press("End the game")
    assert phone.facts["winner"] == "Germans"
    phone.press("Again, sides swapped", "They line up there", "Play")
    assert "Ann\nDr.1 A" in phone.text


def test_the_code_the_pack_and_the_screen_have_the_dogfight_as_it_was_laid_out():
    phone = dogfight(turns="5", skill_camel_b="2")
    places = {"Camel A": 7, "Camel B": 13, "Dr.1 A": 27, "Dr.1 B": 21}
    assert phone.facts["places"] == places
    player = scanned(link := phone.link_for("Bob"))
    assert len(link) <= 1000
    assert "in 5 turns" in player.text
    assert player.press("Table").facts["places"] == places
    player.press("Rules", "Playsheet", "Camel B").press("2", row="Hits").press("1")
    assert list(player.open().facts["planes"]) == ["Camel B"]
    assert "4 DP left" in player.text
    pack = printed(phone)
    assert all(text in pack for text in ("Camel B, Bob", "13 inches", "5 turns", "skill is 2"))
    planes = on_screen(phone).state.planes
    assert {plane.name: plane.pose.x for plane in planes} == places
    assert [plane.skill for plane in planes] == [0, 2, 0, 0]


def test_the_chapters_rosters_show_tonights_dogfight_unless_they_hold_their_own():
    phone = dogfight().press("Play")
    Phone(ROSTER, phone.device).press("Next turn")
    assert phone.open().facts["turn"] == 2
    own = Phone(ROSTER, phone.device | kept(ROSTER))
    assert own.facts["kills"] == {"British": 1, "German": 1}


def test_a_strike_from_the_first_pass_to_the_result():
    phone = strike().press("Play", "Rockets with guns", "4 rockets", "West", "In cover", "3")
    phone.press("Rifles 3", "Within 2 bases", "5", "2")
    assert "The pilot attacks with 1 pin." in phone.facts["owed"]
    phone.press("Rifles 3").press("Killed", row="attack")
    phone.press("Rifles 4").press("Suppressed", row="attack").press("The pass is over")
    assert phone.facts["owed"] == ["The French have the initiative."]
    phone.press("Strafing", "North", "In cover", "3")  # The pin has made it a 4.
    assert "dry pass" in phone.facts["owed"][0]
    phone.press("HMG").press("Suppressed", row="flak").press("6", "The pass is over")
    assert phone.facts["score"] == {"French": 3, "Viet Minh": 2}
    phone.open().press("Rifles 4", "tries to rally", "5", "Go home", "Finish", "End the game")
    assert phone.facts["score"] == {"French": 2, "Viet Minh": 2}
    assert phone.facts["story"][0] == (
        "Pass 1: rockets with guns from the west; Rifles 3 killed; Rifles 4 suppressed."
    )
    phone.press("Play", "Correct the log", "Rifles 4 is suppressed", "Change it", "Rifles 4")
    assert phone.press("Killed", row="attack").facts["score"] == {"French": 4, "Viet Minh": 2}
    assert phone.press("Finish", "Past games").facts["records"][0] == ("Ann", 1, 2, 1)


def test_a_load_is_spent_only_when_it_is_released():
    phone = strike(load="Napalm").press("Play")
    full = phone.facts["left"]
    phone.press("Napalm", "East", "HMG").press("Suppressed", row="flak").press("6")
    assert phone.press("The pass is over").facts["left"] == full
    phone.press("Napalm", "East", "Rifles 1", "It runs", "The pass is over")
    assert (phone.facts["left"], phone.facts["stands"]["Rifles 1"]) == (full - 1, "pinned")


def test_the_code_the_pack_the_file_and_the_screen_have_the_strike_as_it_was_laid_out():
    phone = strike("Corsair", "Napalm")
    assert phone.facts["places"]["HMG"] == (12, 9, 270)
    player = scanned(phone.link_for("Bob"))
    assert "The Corsair has" in player.text
    assert "are ours" in player.text
    assert player.press("Rules", "Table").facts["places"]["HMG"] == (12, 9, 270)
    assert "Pilot, Corsair, Ann" in printed(phone)
    scene = on_screen(phone).view()
    assert (scene.sortie.plane.name, scene.ground.squad("HMG").pose.point) == ("Corsair", (12, 9))
    phone.press("Play", "HMG").press("Killed").press("Hand over")
    assert Phone().upload(phone.download()).facts["score"] == {"French": 2, "Viet Minh": 1}


def test_flak_cannot_score_more_hits_than_it_has_dice():
    phone = strike().press("Play", "Strafing", "East", "Rifles 1")
    assert phone.send(phone.button("Killed", row="flak")).facts["score"]["Viet Minh"] == 1
    phone.open().press("Back to the game", "HMG").press("Killed", row="flak")
    assert phone.facts["score"] == {"French": 0, "Viet Minh": 3}
    assert "is badly damaged, and goes home" in phone.text


def test_a_stand_cannot_be_put_on_another():
    phone = Phone(scenario="indochina.strike").press("Next: Lay out").send(("spot", "8,7"))
    assert "in the way" in phone.screen.error


@pytest.mark.parametrize(
    ("name", "score"),
    [("airwar", {"British": 1, "German": 0}), ("indochina", {"French": 3, "Viet Minh": 2})],
)
def test_a_file_of_the_first_format_opens(name, score):
    phone = Phone().upload((SAMPLES / f"tonight-{name}-1.json").read_text())
    assert phone.facts["score"] == score
    assert "no longer fits" not in phone.text


def test_a_campaign_under_way_is_listed_whatever_the_game():
    phone = Phone(device=kept("bismarck.log.campaign"))
    assert phone.facts["campaigns"]["campaign log"].startswith("Mission 4")
    Phone("bismarck.solitaire.play", phone.device).press("Start")
    assert phone.open().facts["campaigns"]["solitaire game"].startswith("Mission 1")
    assert "Begin a campaign log" in Phone().fill("system", "bismarck").text


@pytest.mark.parametrize(
    ("system", "scenarios"), [("airwar", ["dogfight"]), ("indochina", ["strike"]), ("bismarck", [])]
)
def test_a_book_of_one_system_offers_no_other(book, system, scenarios):
    one = book.only([system])
    with guided_by(guide_to(one, book.homes)):
        phone = Phone(scenario="dawn-patrol")
    assert phone.facts["scenarios"] == scenarios
    assert "filled:system" not in [field.name for field in phone.fields]


def test_one_system_loads_no_other():
    code = """
import sys
from rulebook.tools.tonight import umpire, player, on_screen, airwar
print([m for m in sys.modules if {"wings", "indochina", "bismarck"} & set(m.split("."))])
"""
    assert subprocess.check_output([sys.executable, "-c", code], text=True).strip() == "[]"
