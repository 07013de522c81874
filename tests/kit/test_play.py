"""Playing on one device, through the same events that a page sends."""

import json
import random
from fnmatch import fnmatch
from pathlib import Path

import pytest

from airsim import Edition, Referee, saves
from airsim.game.registry import game_names
from rulebook.book import Book
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage, wipes
from rulebook.kit.play.game import Play
from rulebook.kit.result import Download
from rulebook.kit.views import plain
from rulebook.pictures.wings.board import BOARD
from tests.kit.playing import Table, one_each

FROZEN = Path(__file__).parents[1] / "samples" / "games"
ASIDES = {"Replay", "Save or restart", "Undo", "Take back", "Skip to the end", "Sheets", "Log"}


def test_a_barred_card_says_why_and_a_plan_shows_its_path():
    table = one_each()
    marks = len(table.screen.run.result.drawings[0].pieces.areas)
    table.press("Stall ◆")
    assert len(table.screen.run.result.drawings[0].pieces.areas) > marks
    assert "steep" in table.press("Stall ◆").screen.error
    assert table.screen.run.result.facts["draft"] == "stall"


def test_each_phase_is_stepped_through_and_the_game_survives_a_reload():
    table = one_each().fly()
    assert "Turn 1, phase 1." in table.page
    assert "Turn 1, phase 2." in table.press("Next").page
    again = Table(device=json.loads(json.dumps(table.device)))
    assert again.page == table.page
    assert "Plan turn 2" in again.press("Next", "Next").page


def test_each_reader_and_each_new_game_has_a_seed_of_its_own(book):
    first, second = (Table().press("Start the game") for _ in range(2))
    seeds = [first.session.match.seed, second.session.match.seed]
    first.press("Save or restart", "Give up this game", "Start the game")
    guided = (Table(book.demo("wings.first-flight.play")).press("Straight") for _ in range(2))
    seeds += [table.session.match.seed for table in (first, *guided)]
    assert len(set(seeds)) == 5


def test_a_chosen_seed_gives_the_table_shown_and_the_same_game():
    lobby = Table(planes="1", seed="3")
    shown = lobby.screen.run.result.drawings[0].as_data()
    table = lobby.press("Start the game")
    (laid, *_) = BOARD.views(Referee(), table.session.view(), None)
    assert laid.as_data() == shown
    assert saves.to_text(table.fly().session) == saves.to_text(one_each("3").fly().session)
    assert "use a whole number" in Table(seed="-1").screen.error


def test_undo_stops_at_what_was_revealed_except_in_practice():
    assert "revealed" in one_each().fly().press("Skip", "Undo").screen.error
    assert "Plan turn 1" in one_each(practice="true").fly().press("Skip", "Undo").page


def test_a_replay_keeps_the_enemys_secrets_until_the_end():
    table = one_each().fly().press("Skip", "Replay").work("frame", "1")
    assert "A1 plans" in table.page
    assert "D1 plans" not in table.work("viewer", "defender").page
    watched = Table(players="watch", seed="3").press("Start the game", "Skip to the end", "Replay")
    page = watched.work("frame", "1").work("viewer", "defender").page
    assert "D1 plans" in page
    assert "A1 plans" not in page


def test_a_downloaded_game_opens_elsewhere_and_a_bad_file_loses_nothing():
    table = one_each().fly().press("Skip", "Save or restart")
    (file,) = (view for view in table.screen.run.result.details if isinstance(view, Download))
    elsewhere = Table().work("saved_game", upload_event([Upload("g.json", file.content.encode())]))
    assert "Plan turn 2" in elsewhere.page
    assert saves.to_text(elsewhere.session) == file.content

    table.work("saved_game", upload_event([Upload("cut.json", file.content[:900].encode())]))
    assert table.screen.error.startswith("cut.json: This saved game is cut short.")
    assert saves.to_text(table.session) == file.content


def give_up(table):
    table.press("Give up this game")


def open_another(table):
    other = saves.to_text(one_each("9").session).encode()
    table.work("saved_game", upload_event([Upload("other.json", other)]))


@pytest.mark.parametrize("wipe", [give_up, open_another])
def test_a_game_that_was_wiped_comes_back_after_a_reload(wipe):
    table = one_each().fly().press("Skip", "Save or restart")
    before = saves.to_text(table.session)
    wipe(table)
    again = Table(device=json.loads(json.dumps(table.device)))
    (offer,) = (f for f in again.screen.fields(Zone.TOP) if f.name == "take back")
    again.work(offer.name, offer.options[0].value)
    assert saves.to_text(again.session) == before


def test_a_finished_game_comes_back_even_when_the_next_has_begun():
    table = Table(players="watch", seed="3").press("Start the game", "Skip to the end")
    score = table.page
    again = Table(device=table.press("New game", "Start the game").device)
    (earlier,) = (f for f in again.screen.fields(Zone.MORE) if f.name == wipes.TAKE_BACK)
    assert again.work(earlier.name, earlier.options[0].value).page == score


@pytest.mark.parametrize("tap", ["Straight", "Save or restart", "Start the game"])
def test_a_stale_tab_catches_up_and_leaves_the_newer_game_alone(tap):
    lobby = Table(planes="1", seed="3")
    playing = Table(device=lobby.device).press("Start the game")
    stale = lobby if tap == "Start the game" else Table(device=lobby.device)
    newer = dict(playing.fly().device)
    assert stale.press(tap).page.endswith(playing.page.partition("Turn 1")[2])
    assert stale.screen.error == storage.OVERTAKEN
    assert stale.device == newer


def test_real_cards_are_asked_for_by_name(book):
    table = Table(book.demo("wings.first-flight.play"), seed="3")
    table.press("Straight").work("own_dice", "true").press("Straight", "Straight", "Commit")
    assert "Card for D1" in table.page
    table.press("5", "Roll the rest")
    assert table.session.state.plane("D1").condition.hits[0].card.points == 5


def test_the_first_flight_reaches_a_hit_in_four_taps(book):
    table = Table(book.demo("wings.first-flight.play"), seed="3")
    table.press("Straight", "Straight", "Straight", "Commit")
    assert "A1 fires at D1" in table.page
    assert "There is no roll to hit" in table.page
    assert "There is no roll to hit" not in table.press("Next").page


def test_a_number_is_worded_as_a_player_would_say_it(book):
    table = Table(book.demo("airwar.first-flight.play"), seed="1").press("8", "Commit", "No card")
    while "Take no turn" not in table.buttons:
        table.press("Next")
    fields = table.work("amount", "-47").screen.fields(Zone.TOP)
    stops = {o.value: o.label for f in fields if f.name == "amount" for o in f.options}
    assert [stops[n] for n in ("-47", "0", "60")] == ["47° left", "No turn", "60° right"]
    assert "The first pivot: 47° left" in table.press("Take 47° left").page
    assert table.screen.run.result.facts["draft"] == "-47"


def test_every_game_has_a_page_with_its_balance(book):
    for name in game_names():
        assert "How balanced is it?" in plain.run_text(book.demo(f"{name}.play").run(Edition()))


@pytest.mark.parametrize("name", [n for n in Book.open().demos if fnmatch(n, "*.*.play")])
def test_every_game_can_be_played_by_its_buttons(book, name):
    demo, chance = book.demo(name), random.Random(name)
    assert isinstance(demo, Play)
    table = Table(demo, seed="3")
    for _ in range(60):
        if "winner" in table.screen.run.result.facts:
            break
        open_now = [k for k, (_, o) in table.buttons.items() if not o.barred and k not in ASIDES]
        if open_now:
            table.press("Commit" if "Commit" in open_now else chance.choice(open_now))
            assert not table.screen.error
        else:
            west, south, east, north = table.screen.run.result.drawings[0].bounds
            table.work(
                "tap", f"{chance.uniform(west, east):.0f},{chance.uniform(south, north):.0f}"
            )
    assert len(table.session.history) > 2


@pytest.mark.parametrize("name", game_names())
def test_a_frozen_game_from_a_readers_device_opens_whole_and_plays_on(book, name):
    record = (FROZEN / f"{name}.json").read_text()
    table = Table(book.demo(f"{name}.play"), {f"kept.{name}.play": record})
    assert not table.screen.error
    assert table.screen.run.result.facts == {"frame": int(json.loads(record)["inputs"]["seen"])}
    session = table.session
    assert all(session.frame(number).caption for number in range(len(session.captions)))
    assert "winner" in table.press("Skip to the end").screen.run.result.facts
