from pathlib import Path

from airsim import Edition, catalogue
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.drills.progress import SHELF, Progress
from rulebook.kit.keeping import storage

BOOK = Edition()
SAMPLE = (Path(__file__).parents[1] / "samples" / "progress-1.json").read_text()
DRILL = "wings.cloudy-patrol.drill"


def page(book, device):
    return storage.opened(book.demo("progress.record"), BOOK, device)


def test_a_missed_rule_is_due_with_links_to_it_and_to_its_drill(book):
    device, drill = {}, book.demo(DRILL)
    wrong, missed = next(iter(drill.pose(BOOK, 0).question.mistakes.items()))
    storage.worked(storage.opened(drill, BOOK, device), device, "action", f"+{wrong}")
    result = page(book, device).run.result
    assert result.facts["due"] == [missed]
    assert [link.anchor for link in result.details[0].links][:2] == [missed, f"demo-{DRILL}"]


def test_importing_twice_counts_nothing_twice_and_a_bad_file_loses_nothing(book):
    device = {}
    for content in (SAMPLE.encode(), SAMPLE.encode("utf-16"), b"rules: none"):
        event = upload_event([Upload("mine.json", content)])
        screen = storage.worked(page(book, device), device, "files", event)
    assert "“mine.json”: This is not a record" in screen.error
    assert Progress.from_text(device[SHELF]) == Progress.from_text(SAMPLE)


def test_a_damaged_record_stops_no_drill_and_is_kept_until_a_fresh_start(book):
    device = {SHELF: SAMPLE[:40]}
    drill = storage.opened(book.demo(DRILL), BOOK, device)
    answered = storage.worked(drill, device, "action", f"+{drill.run.result.facts['choices'][0]}")
    assert not answered.error
    assert "answer" in answered.run.result.facts
    assert device[SHELF] == SAMPLE[:40]
    storage.worked(page(book, device), device, "action", "+clear")
    assert device[SHELF] == ""


def test_of_many_rules_due_ten_get_links_and_all_are_in_the_table(book):
    missed = list(catalogue.system("wings").rules)[:13]
    record = Progress().after(missed, is_right=False)
    *links, note, table, _ = page(book, {SHELF: str(record)}).run.result.details
    assert len(links) == 10
    assert note.text.startswith("And 3 more")
    assert len(table.rows) == 13
