"""The desk and the builder, worked from the terminal and as pages."""

import json
import re
import time
import zipfile
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path

import pytest

from airsim import Edition, saves
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.pbem.orders.deadlines import in_local_time
from rulebook.cli import main
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.result import Download
from rulebook.site.pages import Pages
from rulebook.site.pyodide import engine
from rulebook.tools.pbem import sample

KEPT = Path(__file__).parents[1] / "samples" / "kept" / "pbem.desk.umpire.json"
DESK, ZOOM = "pbem.desk.umpire", "dive, straight + left, right"


@pytest.fixture
def run(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    Path("roster.csv").write_text(sample.ROSTER, "utf-8")
    Path("inbox.txt").write_text(sample.INBOX, "utf-8")

    def run(command, status=0):
        assert main(command.split()) == status
        printed = capsys.readouterr()
        return printed.err if status else printed.out

    return run


def test_orders_reads_alone_and_checks_with_a_game(run):
    alone = json.loads(run("orders inbox.txt --json"))
    assert [order["pilot"] for order in alone["orders"]] == ["Biggles", "Falke", "Moewe", "Uhu"]
    assert alone["orders"][-1]["cards"] == ["dive", "straight", "left", "right"]
    assert [problem["text"] for problem in alone["problems"]] == ["Card 2 needs left or right."]
    run("umpire start c.json roster.csv")
    run("umpire deadline c.json 2026-03-08 18:00")
    checked = json.loads(run("orders inbox.txt --game c.json --json"))
    assert [problem["status"] for problem in checked["problems"]] == ["queried", "illegal", "late"]
    assert checked["missing"] == ["Algy"]
    assert "nowhere.txt" in run("orders nowhere.txt", 2)
    assert "roster.csv" in run("orders inbox.txt --game roster.csv", 2)


def test_orders_checks_against_a_saved_dogfight_too(run):
    Path("save.json").write_text(saves.to_text(Session.start(Match("pbem.dogfight"))))
    Path("mine.txt").write_text("T1 A1 S/L/R\nT1 D1 hard right, left, left")
    checked = json.loads(run("orders mine.txt --game save.json --json"))
    assert [order["pilot"] for order in checked["orders"]] == ["A1"]
    assert checked["problems"][0]["rule"] == "wings.basics.decks"


def test_a_turn_in_the_terminal(run):
    run("umpire start c.json roster.csv --seed 1")
    assert "still being played" in run("umpire start c.json roster.csv", 2)
    assert "Biggles is tailing Falke" in run("umpire read c.json inbox.txt")
    run("umpire tail c.json Biggles straight, left, straight")
    assert "left, level 4" in run("umpire status c.json")
    assert "--defaults" in run("umpire resolve c.json 1", 2)
    assert "turn 2 is open" in run("umpire resolve c.json 1 --defaults")
    saved = Path("c.json").read_bytes()
    assert "already" in run("umpire resolve c.json 1 --defaults")
    assert Path("c.json").read_bytes() == saved
    run("umpire reports c.json out")
    assert "reordered" in Path("out/private-1-ann.txt").read_text("utf-8")
    assert "turn 1 is open" in run("umpire back c.json 1")
    run("umpire end c.json")
    assert "game 2" in run("umpire start c.json roster.csv")
    assert "4 1/2" in run("umpire league c.json")


def test_an_interrupted_save_leaves_the_old_file_whole(run, monkeypatch):
    run("umpire start c.json roster.csv")
    before, write = Path("c.json").read_bytes(), Path.write_bytes

    def interrupted(path, content):
        write(path, content[:100])
        raise KeyboardInterrupt

    monkeypatch.setattr(Path, "write_bytes", interrupted)
    run("umpire read c.json inbox.txt", 130)
    assert Path("c.json").read_bytes() == before


def worked(book, name, device, *events):
    screen = storage.opened(book.demo(name), Edition(), device)
    for event in events:
        screen = storage.worked(screen, device, *event)
        assert not screen.error
    return screen.run.result


def test_the_builders_line_is_accepted_and_the_desk_hands_over(book):
    taps = [("cards", f"+{move}") for move in ("dive", "straight", "zoom slip-left", "right")]
    report = ("report", "Turn 1 | Ginger | SPAD XIII | deck A | level 4")
    line = worked(book, "pbem.orders.builder", {}, report, ("fire", "hold fire"), *taps).facts[
        "order"
    ]
    desk, device = "pbem.desk.umpire", {}
    assert "3 of 6" in worked(book, desk, device, ("inbox", line), ("action", "+read")).ruling
    done = worked(book, desk, device, ("action", "+resolve|1"), ("action", "+resolve|1"))
    file = next(view for view in done.details if isinstance(view, Download))
    upload = upload_event([Upload(file.filename, file.content.encode())])
    assert worked(book, desk, {}, ("campaign_file", upload)).facts == {"game": 1, "turn": 2}


def opened(book, device):
    return storage.opened(book.demo(DESK), Edition(), device)


def offered(screen):
    return [field.shape for field in screen.fields(Zone.BELOW) if "settle|" in str(field.options)]


def test_one_tap_settles_a_query_and_no_button_moves(book):
    device = {}
    before = offered(opened(book, device))
    taps = [("action", f"+settle|{move}") for move in (f"Uhu|{ZOOM}", "Ginger|ignore")]
    assert "3 of 6" in worked(book, DESK, device, *taps, *taps).ruling
    assert offered(opened(book, device)) == before != []


def test_a_query_is_settled_in_the_terminal(run):
    run("umpire start c.json roster.csv")
    assert "settle c.json Ginger 'straight, left, straight'" in run("umpire read c.json inbox.txt")
    assert "straight, right, straight" in run("umpire settle c.json Ginger left,left,left", 2)
    settled = run("umpire settle c.json ginger straight, left, straight")
    assert re.search("Ginger +accepted +straight, left, straight", settled)


@pytest.mark.parametrize("wipe", ["start", "open"])
def test_a_replaced_campaign_can_be_taken_back_after_a_reload(book, wipe):
    device, other = {}, Upload("other.json", sample.practice_campaign(Edition()).to_text().encode())
    worked(book, DESK, device, ("action", "+resolve|1"), ("page", "campaign"))
    event = ("action", "+start") if wipe == "start" else ("campaign_file", upload_event([other]))
    assert worked(book, DESK, device, event).facts["turn"] == 1
    (offer,) = opened(book, device).added
    assert worked(book, DESK, device, (offer.name, offer.options[0].value)).facts["turn"] == 2


def test_a_second_tap_goes_back_no_further(book):
    device, tap = {}, ("action", "+back|2")
    worked(book, DESK, device, ("action", "+resolve|1"), ("action", "+resolve|2"))
    worked(book, DESK, device, ("page", "campaign"))
    before = [field.shape for field in opened(book, device).fields(Zone.BELOW)]
    assert worked(book, DESK, device, tap).facts["turn"] == 2
    after = opened(book, device)
    assert [field.shape for field in after.fields(Zone.BELOW)][: len(before)] == before
    assert storage.worked(after, device, *tap).run.result.facts["turn"] == 2


def test_a_stale_tab_overwrites_nothing(book):
    device = {}
    stale = opened(book, device)
    worked(book, DESK, device, ("action", "+resolve|1"))
    assert storage.worked(stale, device, "action", f"+settle|Uhu|{ZOOM}").error == storage.OVERTAKEN
    assert worked(book, DESK, device).facts["turn"] == 2


def test_real_cards_are_back_in_their_box_after_going_back_and_can_be_cleared(book):
    def log(result):
        return result.details[-1].text.partition("CHANGES ON RECORD")[0]

    device, resolve = {}, (("page", "orders"), ("action", "+resolve|1"))
    back = (("page", "campaign"), ("action", "+back|1"))
    by_seed, by_hand = (
        worked(book, DESK, {}, *resolve),
        worked(book, DESK, device, ("cards", "5"), *resolve),
    )
    assert log(by_hand) != log(by_seed)
    worked(book, DESK, device, *back)
    assert opened(book, device).run.inputs["cards"] == "5"
    assert log(worked(book, DESK, device, *resolve)) == log(by_hand)
    assert log(worked(book, DESK, device, *back, ("cards", ""), *resolve)) == log(by_seed)
    assert "practice-game-1-turn-1.zip" in [
        getattr(view, "filename", "") for view in by_seed.details
    ]


def test_real_cards_are_shown_in_the_terminal_and_can_be_dropped(run):
    run("umpire start c.json roster.csv --seed 1")
    run("umpire resolve c.json 1 --defaults --dice 5")
    assert "dealt first: 5" in run("umpire back c.json 1")
    run("umpire resolve c.json 1 --defaults --dice none")
    assert "dealt first" not in run("umpire back c.json 1")


def test_a_kept_desk_reopens(book):
    device = {"kept.pbem.desk.umpire": KEPT.read_text("utf-8")}
    assert worked(book, "pbem.desk.umpire", device).facts == {"game": 1, "turn": 2}


@pytest.mark.skipif(not hasattr(time, "tzset"), reason="Windows cannot change its zone")
def test_local_time_follows_the_offset_at_the_deadline():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("TZ", "GMT0BST,M3.5.0/1,M10.5.0")
        time.tzset()
        times = [in_local_time(datetime(2026, month, 1, 18, tzinfo=UTC))[:5] for month in (3, 7)]
    time.tzset()
    assert times == ["18:00", "19:00"]


def test_a_site_of_only_these_rules_brings_the_engine_that_they_need(book):
    own = book.only(["pbem"])
    pages = Pages(own, Edition(), ("pbem",), own.homes, is_live=True)
    names = zipfile.ZipFile(BytesIO(engine.archive(pages))).namelist()
    assert {"airsim/wings/rules.json", "rulebook/pictures/wings/flights.py"} <= set(names)
    assert not [name for name in names if "airwar" in name]
