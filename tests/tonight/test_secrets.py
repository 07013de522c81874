"""What a player's link holds, and the players' view of a scenario's own set-up."""

import json
from pathlib import Path

from rulebook.kit.views import sharing
from tests.tonight.umpiring import Phone, scanned

SAMPLES = Path(__file__).parents[1] / "samples"
SET_UP = "wings.balloon-busting.setup"


def with_secrets(corner, face):
    phone = Phone(scenario="balloon-busting").fill("players", "Ann, Bob")
    phone.fill("option-guns", "true").fill("option-attacker", "German").press("Next: Lay out")
    while "awaited" in phone.facts:
        phone.press(face)
    return phone.press(corner).finish_laying()


def held(phone, player):
    """All that is in his link, but for the game's id, which is drawn apart from the seed."""
    data = json.loads(sharing.text_in(phone.link_for(player), 50_000))
    assert "31415926535" in phone.device["tonight.game"]
    assert "31415926535" not in json.dumps(data)
    return data[:2] + data[3:]


def test_a_link_is_the_same_whatever_the_other_sides_secrets(monkeypatch):
    monkeypatch.setattr("secrets.randbelow", lambda count: 31415926535)
    one, other = with_secrets("north-west", "1"), with_secrets("north-east", "6")
    assert held(one, "Ann") == held(other, "Ann")
    assert held(one, "Bob") != held(other, "Bob")
    assert "north-west" in scanned(one.link_for("Bob")).text
    assert not scanned(one.link_for("Ann")).facts["secrets"]


def test_a_players_sheet_outlives_a_restart_a_second_scan_and_last_weeks_tab():
    old, new = (Phone().lay_out("AEG").link_for("Ann") for _ in range(2))
    player = scanned(new).press("Playsheet", "A1", "Smoke, left", "4")
    assert "4 of 24 damage, smoke" in player.open().text
    scanned(old, player.device).press("Playsheet", "A1", "1")
    assert "4 of 24" in scanned(new, player.device).text


def test_a_link_that_is_cut_short_says_so():
    link = Phone().lay_out("AEG").link_for("Ann")
    assert "cut short" in scanned(link.partition("#")[0][:-20]).text


def test_the_players_view_keeps_the_umpires_set_up_on_his_own_device():
    umpire = Phone(SET_UP, {}, seed="987654", guns="true")
    secrets = umpire.text
    address = umpire.send(("view", "players")).result.share
    assert list(address) == ["code"]
    assert umpire.open(**address).send(("view", "umpire")).text == secrets
    assert "enters at" not in Phone(SET_UP, {}, **address).send(("view", "umpire")).text


def test_the_players_see_no_table_while_a_die_is_still_to_be_rolled():
    umpire = Phone("wings.setup", {}).press("Use real dice").send(("view", "players"))
    assert "dice still to roll" in umpire.screen.error
    assert umpire.screen.awaited


def test_what_was_stored_in_format_1_opens():
    device = json.loads((SAMPLES / "tonight-1.json").read_bytes())
    umpire = Phone(device=device)
    assert umpire.facts["score"] == {"attacker": 2, "defender": 0}
    assert ("Di", 1, 0, 1) in umpire.press("Choose", "Past games").facts["records"]
    assert "3 of 24" in Phone("tonight.briefing", device).text
    link = (SAMPLES / "briefing-link-1.txt").read_text("utf-8")
    assert scanned(link).facts["planes"] == ["A1"]
