"""Beginning, changing, undoing, keeping and sharing a draft."""

import json
import random
import re
from pathlib import Path

import pytest

from airsim import Pose, Referee
from airsim.wings.scenarios import loader
from rulebook.kit import reader
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Look
from rulebook.kit.keeping import storage
from rulebook.kit.result import Copy, Download
from rulebook.tools.club_scenarios import SHELF
from rulebook.tools.club_scenarios.shelf import Shelf
from tests.designer.designing import Reader

SAMPLES = Path(__file__).parents[1] / "samples"
RECEIVE = "designer.receive"


@pytest.fixture
def page(book):
    return Reader(book).press("An empty sky")


@pytest.fixture
def raid(page):
    page.fill({"Title": "Quince Hill", "Briefing for the Germans": "Ambush: wait for them."})
    return page.press("Mission", "+ Add an objective", "Bomb a target", "Done")


def detail(page, kind):
    return next(view for view in page.screen.run.result.details if isinstance(view, kind))


def kept_on(page):
    return [kept.text for kept in Shelf.from_text(page.device.get(SHELF, "")).scenarios]


@pytest.mark.parametrize("booklets", loader.all_scenarios(), ids=lambda one: one.id)
def test_each_of_the_fourteen_starts_as_the_same_game_in_plain_numbers(book, booklets):
    page = Reader(book).press(str(booklets))
    for step in ("Forces", "Table", "Starts", "Mission", "Points", "Rules"):
        assert "ready to fly" in page.press(step).ruling
    assert not re.search(r"[a-z]\.[a-z-]+\.[a-z]|options:|when:", page.text)
    ours, theirs = (one.set_up(Referee(seed=5)) for one in (page.scenario, booklets))
    assert [one.described for one in ours.flyers] == [one.described for one in theirs.flyers]
    assert ours.layout.table == theirs.layout.table
    assert {p.name for p in ours.layout.pieces} == {p.name for p in theirs.layout.pieces}
    for events in ((), ("A1: down", "D1: home"), ("A1: home", "D1: down")):
        ours, theirs = (one.score(Referee(), *events) for one in (page.scenario, booklets))
        assert [ours.of(side) for side in booklets.file.sides] == [
            theirs.of(side) for side in booklets.file.sides
        ]


def test_an_objective_comes_ready_to_play(book):
    for job in Reader(book).press("An empty sky", "Mission", "+ Add an objective").labels[8:18]:
        page = Reader(book).press("An empty sky", "Forces", "+ Add a plane")
        page.fill({"Aircraft": "DH4"}).press("Mission", "+ Add an objective", job)
        assert "ready to fly" in page.ruling, job


def test_a_tap_opens_a_piece_and_the_next_moves_it(page):
    page.piece("Target", (20, 100)).tap(22, 101).tap(60.4, 500)
    depth = page.scenario.table(Referee()).depth
    assert page.scenario.set_up(Referee()).piece("Target").peg == (60, int(depth))


def test_a_piece_is_dragged_without_being_opened(page):
    page.piece("Target", (20, 100))
    assert [grip.piece for grip in page.screen.run.result.drawings[0].scene.grips.values()] == [
        "Target"
    ]
    assert "+ Target" in page.work("tap", ":Target@61.2,70").labels
    assert page.scenario.set_up(Referee()).piece("Target").peg == (61, 70)


def test_a_leader_is_dragged_and_turned_to_the_nearest_point_of_the_compass(page):
    page.press("Starts").work("tap", ":A1@30,40,84")
    assert page.scenario.set_up(Referee()).piece("A1").pose == Pose(30, 40, 90)


def test_a_drag_is_checked_on_the_way_and_only_a_sound_drop_is_kept(book):
    page = Reader(book).press("8")  # The wingman flies behind his leader.
    start = page.scenario.set_up(Referee()).piece("A1").pose
    stored = dict(page.press("Starts").device)

    def shown():
        return page.screen.run.result.drawings[0].scene.poses["A1"]

    first = shown()
    page.work("tap", "~:A1@30,40,0")
    assert (shown(), page.ruling) == (Pose(30, 40, 0), "It is ready to fly: 2 against 2.")
    for address in ("~:A1", ":A1"):
        assert "beyond the south edge" in page.work("tap", f"{address}@30,0,0").ruling
    assert (shown(), page.device) == (first, stored)
    page.work("tap", "~:A1@30,30,0").work("tap", ":A1@30,20,0")
    assert page.scenario.set_up(Referee()).piece("A1").pose == Pose(30, 20, 0)
    assert page.press("Undo").scenario.set_up(Referee()).piece("A1").pose == start
    assert page.press("Redo").scenario.set_up(Referee()).piece("A1").pose == Pose(30, 20, 0)


def test_a_mistake_shows_at_once_and_leads_to_its_place(raid):
    raid.press("Forces", "1 × Sopwith").fill({"Carrying": "Only its guns"})
    assert raid.ruling == "Mission › No plane of the Allies can bomb. Give one bombs, under Forces."
    assert "Mission !" in raid.labels
    assert "Fly it" not in raid.press("Finish").labels
    assert raid.press("No plane").field("Target").value == "true"


def test_a_piece_off_the_table_is_still_on_the_map(page):
    page.piece("Target", (45, 120)).fill({"South to north": "90"})
    assert page.ruling.startswith("Table › Target: 120 cm is off the table")
    assert "Target at 45, 120" in page.screen.run.result.drawings[0].description


@pytest.mark.parametrize(
    ("label", "typed", "why"),
    [("Title", "???", "needs a letter"), ("From the south", "germans", "is taken")],
)
def test_what_is_refused_stays_in_its_box(page, label, typed, why):
    assert why in page.enter(label, typed).screen.error
    assert page.field(label).value == typed


def test_removing_a_piece_says_what_goes_with_it_and_can_be_undone(raid):
    before = raid.text
    raid.press("Table", "Target", "Remove, with its objective and points")
    assert not raid.scenario.file.score
    assert raid.press("Undo").field("Name").value == "Target"
    assert raid.text == before
    assert not raid.press("Redo").scenario.file.ground


def test_starting_another_can_be_undone_next_month(book, raid):
    before = raid.text
    raid.press("Finish", "Start another", "6 Strafing")
    assert Reader(book, device=raid.device).press("Undo").text == before


def test_a_stale_tab_overwrites_nothing(book, raid):
    other = Reader(book, device=raid.device)
    raid.press("Story").fill({"Title": "Medlar Wood"})
    other.work("action", other.buttons[0][1].value)
    assert other.screen.error == storage.OVERTAKEN
    assert other.scenario.title == "Medlar Wood"


def test_any_walk_through_the_page_can_be_undone_to_its_start(book):
    dice, page = random.Random(3), Reader(book).press("2 Bombing Raid")
    first, typed = page.text, ("2", "-1", "1 ruler", "<b>x: y</b>", "", "1-6: z", "a\n#b")
    for _ in range(150):
        field = dice.choice([f for f in page.fields if f.name.startswith(("action", "filled"))])
        if field.options:
            option = dice.choice(field.options)
            if option.label not in ("Undo", "Redo", "Is it fair?", "Show the file"):
                page.work(field.name, option.value)
        else:
            page.work(
                field.name, dice.choice(("true", "false") if field.look is Look.SWITCH else typed)
            )
        if dice.random() < 0.1:
            page.tap(dice.uniform(0, 90), dice.uniform(0, 130))
        assert "<b>x" not in page.page
        assert not re.search(r"“[a-z_]+(: [^”]+)?”", page.ruling), "That is the file's own word."
    while not next(option for _, option in page.buttons if option.label == "Undo").barred:
        page.press("Undo")
    assert page.text == first


def test_bots_say_whether_it_is_fair(raid):
    raid.press("Finish", "Is it fair?")
    while "Won by the Allies" not in raid.page:
        raid.work(*raid.screen.unprompted)
    assert raid.screen.unprompted
    assert not raid.press("Forces").screen.unprompted


def test_a_link_shows_the_scenario_but_no_briefing_and_keeps_it_only_when_accepted(book, raid):
    raid.device[reader.ADDRESS] = "https://example.org/book/designer.html"
    link = detail(raid.press("Finish", "Share it"), Copy).text
    assert link.startswith("https://example.org/book/designer.html?designer.receive.link=")
    assert "QR code" in raid.screen.run.result.drawings[0].alt
    friend = Reader(book, RECEIVE, link=link)
    assert "Quince Hill" in friend.page
    assert "Ambush" not in friend.page
    assert not kept_on(friend)
    assert kept_on(friend.press("Accept")) == [raid.text]
    assert Reader(book, device=friend.device).press("Quince Hill").text == raid.text


def test_a_file_replaces_its_namesake_only_when_told_to(book, raid):
    first = raid.press("Finish", "Keep it on this device").text
    file = detail(
        raid.press("Story").fill({"In one": "Été."}).press("Finish", "Share it"), Download
    )
    friend = Reader(book, RECEIVE, raid.device)
    friend.work("files", upload_event([Upload(file.filename, file.content.encode("utf-16"))]))
    assert kept_on(friend) == [first]
    assert kept_on(friend.press("Replace mine")) == [file.content]
    assert kept_on(friend.press("Take back")) == [first]


def test_what_cannot_be_played_is_not_kept(book):
    friend = Reader(book, RECEIVE)
    friend.work("files", upload_event([Upload("a.yaml", b"title: Ours\nsydes: 2\n")]))
    assert "Line 2" in friend.page
    assert not friend.labels
    assert "cut short" in friend.work("link", "eNpLzs8t").ruling


def test_a_draft_and_a_link_of_format_1_open(book):
    device = {"kept.designer.draft": (SAMPLES / "draft-1.json").read_text("utf-8")}
    page = Reader(book, device=device)
    assert page.scenario.score(Referee(), "A1: bomb Mill").of("attacker") == 3
    assert page.press("Redo").scenario.file.turns == 12
    assert list(page.press("Undo", "Undo", "Undo").scenario.file.ground) == ["Target"]
    link = (SAMPLES / "scenario-link-1.txt").read_text("utf-8")
    assert "Quince Hill" in Reader(book, RECEIVE, link=link).page


def test_a_draft_from_a_newer_rulebook_is_left_as_it_is(book):
    record = json.dumps({"format": 1, "inputs": {"draft": '{"format": 2}'}})
    page = Reader(book, device={"kept.designer.draft": record})
    assert "newer Rulebook" in page.screen.error
    assert page.device["kept.designer.draft"] == record
