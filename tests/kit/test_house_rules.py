"""The house-rules page, worked as a teacher and then as a member."""

import base64
import zlib
from pathlib import Path

import pytest

from airsim import BadInput, Edition
from rulebook.kit import reader
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.house_rules import differences
from rulebook.kit.house_rules.changes import SHELF, HouseRules, in_force
from rulebook.kit.keeping import storage
from rulebook.kit.result import Copy, Download, Rows
from rulebook.kit.views import qr, report
from rulebook.tools.house_rules import links

BOOK = Edition()
DENSITY, RULER = "wings.cloudy-patrol.density", "wings.basics.ruler"
SAMPLE = (Path(__file__).parents[1] / "samples" / "house-rules-1.json").read_text().strip()
TUESDAY = HouseRules.from_text(SAMPLE)


@pytest.fixture
def work(book):
    def work(demo, device, *events, **given):
        screen = storage.opened(book.demo(f"house-rules.{demo}"), BOOK, device, given)
        for name, event in events:
            screen = storage.worked(screen, device, name, event)
        return screen

    return work


def views(screen, kind):
    return [view for view in screen.run.result.details if isinstance(view, kind)]


def test_the_frozen_sample_lies_over_a_sites_own_edition():
    site = BOOK.changed(
        {RULER: {"length": "25"}, "wings.train-busting.scrolling": {"as_printed": "yes"}}
    )
    edition = TUESDAY.over(site)
    assert edition.name == "Tuesday Night Flyers"
    assert edition.rule(RULER).number("length") == 20
    assert edition.rule("wings.train-busting.scrolling").is_on("as_printed")


def test_a_scenario_lists_its_disputed_rules_and_no_printed_one(work):
    screen = work("editor", {}, ("system", "wings"), ("chapter", "wings/cloudy-patrol.ipynb"))
    disputed = screen.run.result.facts["rules"]
    everything = screen.after("showing", "all").run.result.facts["rules"]
    assert DENSITY in disputed
    assert {BOOK.rule(rule).status for rule in set(everything) - set(disputed)} == {"printed"}


def test_a_typed_table_is_kept_and_shows_the_odds_before_and_after(work):
    device = {}
    screen = work("editor", device, ("action", f"+{DENSITY}"), ("filled:table", "1-3 1\n4-6 4"))
    own, *in_demos = views(screen, Rows)
    assert {row[0]: row[2] for row in own.rows if row[2] != "0%"} == {"1": "50%", "4": "50%"}
    assert in_demos[0].title == "Cloudy Patrol: clouds"
    assert in_force(BOOK, device[SHELF])[0].rule(DENSITY).is_clubs
    work("editor", device, ("action", "+restore"))
    assert device[SHELF] == ""


def test_a_refused_table_stays_in_its_box_and_changes_nothing(work):
    device = {}
    work(
        "editor", device, ("action", f"+{DENSITY}"), ("filled:table", "1-3 1"), ("action", "+save")
    )
    screen = work("editor", device)
    assert "A roll of 4, 5 or 6 has no row" in screen.run.result.ruling
    assert screen.fields(Zone.TOP)[0].value == "1-3 1"
    assert SHELF not in device


def test_a_member_sees_what_a_link_changes_and_then_accepts_it(work):
    teacher = {SHELF: SAMPLE, reader.ADDRESS: "https://example.org/book/house-rules.html"}
    (link,) = views(work("sheet", teacher, ("action", "+share")), Copy)
    assert link.text.startswith("https://example.org/book/house-rules.html?house-rules.receive.")
    member = {}
    offer = work("receive", member, link=link.text)
    assert views(offer, Rows)[0].rows[0][2] == "20 cm"
    assert member == {}
    storage.worked(offer, member, "action", "+accept")
    assert member[SHELF] == SAMPLE


def test_the_download_is_an_edition_file_and_uploads_again(work, tmp_path):
    house = TUESDAY.with_change(RULER, "note", "“Ours”: #1 <b>dowel</b>")
    screen = work("sheet", {SHELF: str(house)})
    assert "<b>dowel" not in report.details(screen)
    file = tmp_path / "club.yaml"
    file.write_text(views(screen, Download)[-1].content, "utf-8")
    ruler = Edition.from_file(file).rule(RULER)
    assert (ruler.number("length"), ruler.club_note) == (20, '"Ours": #1 <b>dowel</b>')
    member, event = {}, upload_event([Upload(file.name, file.read_bytes())])
    work("receive", member, ("files", event), ("action", "+accept"))
    assert (
        differences.warning(
            differences.fingerprint(house.over(BOOK)), in_force(BOOK, member[SHELF])[0]
        )
        == ""
    )


def test_an_upload_names_every_mistake_with_its_line(work):
    typed = f"rules:\n  {RULER}:\n    lenght: 20\n"
    typed += "  wings.basics.decks:\n    decks:\n      A: [fast, 2 stal]"
    screen = work("receive", {}, ("files", upload_event([Upload("a.yaml", typed.encode())])))
    first, second = screen.run.result.facts["mistakes"]
    assert (first[:6], second[:6]) == ("Line 3", "Line 6")
    assert "Did you mean length?" in first
    assert "Did you mean stall?" in second


def test_a_link_is_counted_as_expanded_and_one_cut_short_is_refused():
    code = base64.urlsafe_b64encode(zlib.compress(b" " * 1_000_000)).decode()
    with pytest.raises(BadInput, match="the limit is 200 kB"):
        links.from_link(code)
    with pytest.raises(BadInput, match="cut short"):
        links.from_link(links.link_to(TUESDAY, "example.org")[:120])


def test_a_fingerprint_minds_figures_and_not_words():
    noted = HouseRules("Us", {RULER: {"note": "Dowel."}}).over(BOOK)
    ours = differences.fingerprint(TUESDAY.over(BOOK))
    assert differences.fingerprint(noted) == differences.THE_BOOK != ours
    assert "house rules that you do not have" in differences.warning(ours, noted)
    assert "the book’s own rules" in differences.warning(differences.THE_BOOK, TUESDAY.over(BOOK))


@pytest.mark.parametrize("text", [SAMPLE[:50], SAMPLE.replace("ruler", "rulez"), '{"format": 2}'])
def test_unusable_house_rules_give_the_book_and_can_be_cleared(work, text):
    edition, trouble = in_force(BOOK, text)
    assert edition is BOOK
    assert "cannot be used" in trouble
    device = {SHELF: text}
    work("sheet", device, ("action", "+clear"))
    assert device[SHELF] == ""


def test_a_qr_code_has_its_finder_patterns_at_three_corners():
    drawing = qr.qr_code("hello", "A code")  # Version 1: 21 squares a side.
    bars = {
        (m.points[0][0], round(m.points[0][1]))
        for m in drawing.pieces.areas
        if m.points[1][0] - m.points[0][0] == 7
    }
    assert drawing.bounds == (-4, -4, 25, 25)
    assert bars >= {(0, 20), (0, 14), (14, 20), (14, 14), (0, 6), (0, 0)}


def test_open_demos_catch_up_with_a_change_made_elsewhere(work, book):
    device = {}
    sheet = work("sheet", device)
    drill = storage.opened(book.demo("wings.cloudy-patrol.drill"), BOOK, device, {"answer": "Gone"})
    device[SHELF], edition = SAMPLE, TUESDAY.over(BOOK)
    assert RULER in storage.caught_up(sheet, edition, device).run.result.facts["changed"]
    drill = storage.caught_up(drill, edition, device)
    choice = drill.run.result.facts["choices"][0]
    assert drill.run.edition is edition
    assert drill.after("action", f"+{choice}").run.inputs["answer"] == choice
