"""A game's one screen: its cards, its tools, and what its moving picture may show."""

import re
from itertools import count
from urllib.parse import unquote

import pytest

from airsim import Edition, Referee
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.play.game import play
from rulebook.kit.views import report
from rulebook.pictures.wings.board import BOARD
from rulebook.pictures.wings.cards import card_face
from tests.kit.playing import PATROL, Table, one_each
from tests.kit.test_two_players import STRAIGHT_ON, both_planned, head_on


def picture(table):
    return table.screen.run.result.drawings[0]


def row(table, style):
    return next(field for field in table.screen.fields(Zone.BELOW) if style in field.classes)


def is_timed(table):
    return any(name.startswith("rb-timer") for name in row(table, "rb-game-bar").classes)


def test_every_decks_arrows_are_drawn_to_one_scale():
    def arrow(deck):
        svg = unquote(card_face(manoeuvre(Referee(), deck, Card.STRAIGHT)))
        tail, tip = re.findall(r'd="M0,(\S+) 0,(\S+)"', svg)[0]
        return re.search('viewBox=".*?"', svg)[0], pytest.approx(float(tail) - float(tip), abs=0.02)

    (fast_face, fast), (slow_face, slow) = arrow("A"), arrow("E")
    assert (fast_face, fast, slow) == (slow_face, 5.95, 2.9)


def test_a_plan_lies_in_a_row_and_a_tap_takes_it_back_from_that_card():
    table = one_each().press("Left", "Stall ◆")
    assert [card.label for card in row(table, "rb-plan").options] == [
        "1. Left",
        "2. Stall ◆",
        "Card 3",
    ]
    assert table.press("Right", "2. Stall ◆").screen.run.result.facts["draft"] == "left"


def test_phases_follow_each_other_unless_paused_or_teaching(book):
    table = one_each().fly()
    assert is_timed(table)
    assert not is_timed(table.press("Pause", "Next"))
    assert is_timed(table.press("Play on"))
    assert not is_timed(Table(book.demo("wings.first-flight.play"), seed="3").press(*STRAIGHT_ON))


def test_a_plane_flies_from_where_it_was_and_then_the_shots_and_cards_show():
    table = Table.at(PATROL, head_on().with_bots({"defender": "cadet"}), own_dice="")
    start = table.session.state.plane("A1").piece.pose
    path = picture(table.press("Left", "Right", "Left", "Commit")).scene.steps[0].paths["A1"]
    assert (path[0], path[-1]) == (start, table.session.frame(1).view.plane("A1").piece.pose)
    assert len(set(path)) > 10
    _, shots, cards = picture(both_planned().press("Next")).scene.steps
    assert shots.caption == "A1 fires at D1, D1 fires at A1"
    assert {name.partition("'")[0] for name in cards.entering} == {"A1", "D1"}


def shown_in_each_phase(table):
    pictures = []
    while "Next" in table.buttons:
        pictures.append(picture(table).as_data())
        table.press("Next")
    return [*pictures, picture(table).as_data()]


def test_two_at_one_device_see_only_the_backs_of_damage_cards():
    def drawing(*cards):
        table = both_planned(own_dice="true").press(*cards[:2], "I am the attacker", *cards[2:])
        return shown_in_each_phase(table)

    assert drawing("1", "2", "3", "4") == drawing("0", "5", "1", "0")


def test_a_lone_player_sees_his_own_cards_turn_over_and_not_the_enemys():
    def seen_by_the_attacker(dice):
        planned = head_on().act("defender", "straight, straight, straight")
        session = planned.act("attacker", "straight, straight, straight", dice)
        (table, *_) = BOARD.arriving(
            Referee(), *(session.frame(n, "attacker").view for n in (1, 2)), None
        )
        return table.as_data()

    assert seen_by_the_attacker("1,2,3,4") == seen_by_the_attacker("0,5,3,4")
    assert seen_by_the_attacker("1,2,3,4") != seen_by_the_attacker("1,2,0,4")


@pytest.mark.parametrize("game", ["wings.cloudy-patrol", "wings.pick-up", "pbem.dogfight"])
def test_a_phase_shows_no_card_that_is_still_face_down_and_no_plane_yet_to_come(book, game):
    session = Session.start(Match(game, seed=2))
    while any(session.prompt(seat).topic != "plan" for seat in session.deciding):
        seat = session.deciding[0]
        session = session.act(seat, session.match.bot_action(session.state, seat, "cadet"))

    def first_phase(enemys_plan):
        played = session
        while len(played.captions) == len(session.captions):
            seat = played.deciding[0]
            action = played.match.bot_action(played.state, seat, "cadet")
            is_enemys = seat == "defender" and played.prompt(seat).topic == "plan"
            played = played.act(seat, enemys_plan if is_enemys else action)
        table = Table.at(book.demo(f"{game}.play"), played, seen=len(session.captions))
        waiting = {
            p.name for p in played.frame(len(session.captions)).view.planes if p.status == "waiting"
        }
        assert not waiting & picture(table).scene.poses.keys()
        return picture(table).as_data()

    assert first_phase("straight, left, left") == first_phase("straight, right, slip-right")


def test_the_log_and_the_sheets_tell_no_more_than_the_screen_that_they_cover():
    table = both_planned(own_dice="true").press("1", "2", "I am the attacker", "3", "4")
    assert "phase 2" not in table.press("Log").page
    table.press("Back to the game", "Skip")
    assert "A1 fires at D1" in table.press("Log").page
    assert " takes " not in table.page
    assert " holds " not in table.press("Sheets").page
    table.press("Sheets", "I am the attacker")
    assert "A1 takes 7 damage" in table.press("Log").page
    assert "D1 takes" not in table.page
    assert re.findall(r"(\w+) holds <", table.press("Sheets").page) == ["A1"]


def test_a_flight_is_dragged_into_place():
    table = Table(play("wings.bombing-raid.play", BOARD), seed="3").press("Start the game")
    while table.screen.run.result.facts.get("topic") != "place flight":
        table.press("Next" if "Next" in table.buttons else "Leave it where it is")
    (grip,) = picture(table).scene.grips.values()
    table.work("tap", f"{grip.address}@30,8,0")
    assert picture(table).scene.poses[grip.piece].point == (30, 8)
    assert table.press("Commit").session.state.plane("A1").piece.peg == (30, 8)


def test_the_play_page_lists_the_games_under_way_and_no_others(book):
    device = one_each().fly().device
    Table(book.demo("wings.strafing.play"), device, planes="1")
    device["kept.wings.pick-up.play"] = "{"
    Table(book.demo("wings.cloudy-patrol.play"), device, players="watch", turns="1").press(
        "Start the game", "Skip to the end"
    )
    page = report.details(storage.opened(book.demo("play.under-way"), Edition(), device))
    assert re.findall(r'href="(.*?)#.*?>(.*?)<', page) == [
        ("wings/games/dawn-patrol.ipynb", "Dawn Patrol: turn 1, phase 1"),
        ("wings/games/pick-up.ipynb", "Pick-up: cannot be opened"),
    ]


def scenes_of(game, **options):
    """Each frame's caption and scene, while two bots play."""
    session = Session.start(Match(game, options, seed=1), {"attacker": "bot", "defender": "cadet"})
    for number in count(1):
        while number >= len(session.captions):
            assert not session.outcome
            session = session.watch()
        before, frame = session.frame(number - 1), session.frame(number)
        (table, *_) = BOARD.arriving(Referee(), before.view, frame.view, None)
        yield frame.caption, table.scene


def test_the_train_steams_on_and_then_slides_back_with_all_else():
    run = 0
    for caption, scene in scenes_of("wings.train-busting", planes=1):
        paths = scene.steps[0].paths if scene.steps else {}
        shifts = {name: path[-1].x - path[0].x for name, path in paths.items()}
        if "slides" in caption:
            break
        run += shifts.get("Train", 0)
    assert run
    assert shifts == pytest.approx(dict.fromkeys(("Train", "A1", "D1"), -run))


def test_a_bomb_falls_on_its_target():
    scenes = (scene for _, scene in scenes_of("wings.bombing-raid"))
    scene = next(scene for scene in scenes if "A1's bomb" in scene.poses)
    assert scene.poses["A1's bomb"].point == scene.poses["Target"].point
    assert {"A1's bomb": "fall"} in [step.entering for step in scene.steps]
