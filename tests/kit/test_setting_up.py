"""Placing guns and planes through the page's own buttons."""

from airsim import Point
from rulebook.kit.play.draft import ActionDraft
from rulebook.kit.play.game import play
from rulebook.pictures.wings.board import BOARD
from tests.kit.playing import Table

RAID = play("wings.aerodrome-raid.play", BOARD)


def defending():
    return Table(RAID, players="defender", seed="3").press("Start the game")


def test_one_tap_accepts_each_suggestion_and_the_guns_come_first():
    table = defending()
    for piece, label in (
        ("Gun 1", "Leave it where it is"),
        ("Gun 2", "Leave it where it is"),
        ("D1", "Start in the middle"),
    ):
        assert table.screen.run.result.prompt.startswith(f"Place {piece}")
        table.press(label)
    assert table.screen.run.result.ruling == "The defender sets up."


def test_a_tapped_spot_is_put_in_words_and_waits_for_commit():
    result = defending().work("spot", "20.5,90").screen.run.result
    assert result.prompt.startswith("Place Gun 1")
    assert result.ruling == "At 20.5 east, 90 north"


def test_the_ghosts_stand_where_the_flight_will():
    table = defending().press("Leave it where it is", "Leave it where it is")
    (seat,) = table.session.match.deciding(table.session.state)
    ghosts = ActionDraft(table.session.prompt(seat)).tapped(Point(30, 132)).poses
    placed = table.work("spot", "30,132").press("Commit").session.state
    assert ghosts == [placed.plane(name).piece.pose for name in ("D1", "D2")]


def test_a_chosen_spot_is_not_lost_to_the_suggestion():
    table = defending().work("spot", "20.5,90").press("Leave it where it is")
    assert table.screen.error == "You have chosen a spot. Commit it, or take it back."
    assert table.press("Commit").session.history[-1].move.action == "20.5 90"


def test_a_flight_is_checked_as_it_is_dragged_and_stops_at_the_last_legal_spot():
    table = defending().press("Leave it where it is", "Leave it where it is")
    (grip,) = table.screen.run.result.drawings[0].scene.grips.values()
    assert not table.work("tap", f"{grip.live_address}@30,132").screen.error
    assert "north edge" in table.work("tap", f"{grip.live_address}@30,60").screen.error
    placed = table.work("tap", f"{grip.address}@30,60").press("Commit").session.state
    assert placed.plane("D1").piece.peg == (30, 132)
