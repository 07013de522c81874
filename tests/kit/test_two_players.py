"""Two people at one device learn nothing of each other's secrets."""

from functools import cache

import pytest

from airsim import Referee
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings.basics.damage import damage_deck
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.result import Download
from tests.kit.playing import PATROL, Table, one_each

STRAIGHT_ON = ("Straight", "Straight", "Straight", "Commit")


@cache
def head_on(*, is_practice=False):
    """One each, nose to nose, so that both are hit in the second phase."""
    match = Match("wings.dawn-patrol", {"planes": 1, "explosions": "removed"}, seed=1)
    return Session.start(match, dice="6,1,1,6", is_practice=is_practice)


def both_planned(*, is_practice=False, **inputs):
    table = Table.at(PATROL, head_on(is_practice=is_practice), **inputs)
    return table.press("I am the attacker", *STRAIGHT_ON, "I am the defender", *STRAIGHT_ON)


def facts(table):
    return table.screen.run.result.facts


def faces(table):
    return [label for label, (_, o) in table.buttons.items() if o.value.startswith("+die:")]


def test_neither_sees_the_others_plan():
    table = one_each(players="both")
    assert facts(table) == {"hand_to": "attacker"}
    table.press("I am the attacker", "Slip left", "Slip right", "Slip left", "Commit")
    assert facts(table) == {"hand_to": "defender"}
    other = one_each(players="both").press("I am the attacker").fly()
    for step in ([], ["I am the defender"]):
        assert table.press(*step).page == other.press(*step).page
        pictures = (each.screen.run.result.drawings[0].as_data() for each in (table, other))
        assert next(pictures) == next(pictures)
    assert "plans" not in table.fly().page


def test_only_the_right_hand_over_button_takes_the_device():
    table = Table.at(PATROL, head_on()).press("I am the attacker", *STRAIGHT_ON)
    for move in ("commit", "next", "undo", "pick:straight", "die:0", "take:attacker"):
        assert facts(table.work("action", f"+{move}")) == {"hand_to": "defender"}
        assert table.screen.error


def test_each_draws_his_own_real_cards_from_what_looks_like_a_whole_deck():
    table = both_planned(own_dice="true")
    assert "Card for D1" in table.page
    whole = faces(table)
    assert "stands" in table.press("Take back").screen.error
    deck = damage_deck(Referee(), "A")
    rare = next(name for name, copies in deck.items() if copies == 1 and name[0].isdigit())
    table.press(rare)
    while "hand_to" not in facts(table):
        table.press("0")
    assert facts(table) == {"hand_to": "attacker"}
    assert not faces(table)
    assert "Card for A1" in table.press("I am the attacker").page
    assert faces(table) == whole
    assert table.press(rare).screen.error == f"“{rare}” cannot have come up. Look again."
    assert facts(table.press("Take back")) == {"hand_to": "defender"}
    table.press("I am the defender", "Roll the rest")
    assert "D1 takes" not in table.page


def test_each_is_told_his_own_hits_only_when_he_has_the_device():
    table = both_planned(own_dice="true").press("1", "2", "I am the attacker", "3", "4")
    for step in ([], ["Next"], ["Skip"]):
        assert " takes " not in table.press(*step).page
    assert "A1 takes 7 damage, making 7 of" in table.press("I am the attacker").page
    assert "D1 takes" not in table.page


def test_a_practice_replay_shows_only_what_both_may_see():
    table = both_planned(is_practice=True).press("Skip", "Replay").work("frame", "2")
    for viewer in ("umpire", "defender"):
        assert "A1 fires at D1" in table.work("viewer", viewer).page
        assert "plans" not in table.page
        assert " adds " not in table.page
    assert [field.name for field in table.screen.fields(Zone.TOP)] == ["frame"]


@pytest.mark.parametrize("page", ["Replay", "Save or restart"])
def test_the_way_back_from_a_page_for_both_is_through_the_hand_over(page):
    table = Table.at(PATROL, head_on()).press("I am the attacker", *STRAIGHT_ON)
    table.press("I am the defender", "Left", page, "Back to the game")
    assert facts(table) == {"hand_to": "defender"}
    assert facts(table.press("I am the defender"))["draft"] == "left"


def test_undoing_a_turn_that_was_seen_takes_back_both_plans():
    table = both_planned(is_practice=True).press("Skip", "I am the attacker")
    table.press(*STRAIGHT_ON, "I am the defender", "Undo")
    assert table.session.state.turn == 1
    assert table.session.deciding == ("attacker", "defender")


def test_a_download_is_sealed_and_opens_at_the_hand_over():
    table = Table.at(PATROL, head_on()).press("I am the attacker", *STRAIGHT_ON, "Save or restart")
    (file,) = (view for view in table.screen.run.result.details if isinstance(view, Download))
    assert "straight" not in file.content
    upload = upload_event([Upload(file.filename, file.content.encode())])
    elsewhere = Table().work("saved_game", upload)
    assert facts(elsewhere) == {"hand_to": "defender"}
    assert elsewhere.session.state == table.session.state
    cut = upload_event([Upload("cut.txt", file.content[:200].encode() + b"\xe9")])
    assert Table().work("saved_game", cut).screen.error.startswith("cut.txt: ")


def test_the_same_tools_head_every_screen_and_one_bar_ends_it():
    def rows(table):
        tools, *others = table.screen.fields(Zone.BELOW)
        return [o.label for o in tools.options], sum("rb-game-bar" in row.classes for row in others)

    table = Table.at(PATROL, head_on(), own_dice="true")
    first = rows(table)
    taps = ("I am the attacker", *STRAIGHT_ON, "I am the defender", *STRAIGHT_ON)
    for label in (*taps, "0", "Roll the rest", "Next", "Skip"):
        if "hand_to" in facts(table) and not label.startswith("I am"):
            table.press(f"I am the {facts(table)['hand_to']}")
        assert rows(table.press(label)) == first
        assert not table.screen.error
