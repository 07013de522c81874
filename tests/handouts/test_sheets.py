"""Drill sheets, booklets, playsheets and tools, and how they follow the book and the edition."""

import html
import re

import pytest

from airsim import BadInput, Edition, catalogue
from rulebook.book import Book
from rulebook.kit.fields import Zone
from rulebook.kit.guide import guided_by
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.survey import guide_to
from rulebook.tools.handouts import drills, links
from tests.handouts.printing import club, document, parts

DRILL = "wings.train-busting.drill"


def test_the_key_gives_the_letter_of_each_right_answer(book):
    questions, key = parts(book, "drills", sheet=DRILL, questions=8)
    posed = drills.different(book.demo(DRILL), Edition(), 1, 8)
    assert len({each.question.text for each in posed}) == 8
    asked = re.split(r"Question \d+", questions)[1:]
    for number, (text, each) in enumerate(zip(asked, posed, strict=True), start=1):
        letter = re.search(rf"☐ (\w)\. {each.question.answer}", text)[1]
        assert f"Question {number}: {letter}. {each.question.answer}" in key
    assert "the rule missed" in key
    assert "the rule missed" not in questions


def test_another_set_has_other_questions(book):
    first, second = (parts(book, "drills", sheet=DRILL, batch=n)[0] for n in (1, 2))
    assert first.partition("Question")[2] != second.partition("Question")[2]


@pytest.mark.parametrize("system", catalogue.systems())
def test_a_booklet_has_every_rule_of_its_system(book, system):
    (text,) = parts(book, "booklet", sheet=system)
    rules = list(map(Edition().rule, catalogue.system(system).rules))
    assert [rule.id for rule in rules if " ".join(rule.text.split()) not in text] == []
    assert [r.id for r in rules if r.ruling and f"Our ruling: {r.ruling}" not in text] == []
    assert catalogue.system(system).notice in text


def test_sheets_follow_the_club_and_say_so(book):
    edition = club({"wings.balloons.special-damage": {"damage": "9"}})
    (text,) = parts(book, "playsheet", edition, sheet="wings.balloon")
    assert "Damage 1 2 3 4 5 6 7 8 9 Observers" in text
    assert "House rules of Biggin Hill" in text
    assert "House rules" not in parts(book, "playsheet", sheet="wings.balloon")[0]


def test_the_clubs_sheet_sets_each_change_beside_the_book(book):
    (text,) = parts(book, "house-rules", club({"wings.victory.kill": {"vp": "5"}}))
    assert "worth 5 VP" in text
    assert "2 VP 5 VP" in text


def test_a_clubs_words_stay_text(book):
    edition = club({"wings.victory.kill": {"note": "<i>ours</i>"}}, name="<b>Aces</b>")
    page = document(book, "house-rules", edition)
    assert "<b>Aces" not in page
    assert "&lt;i&gt;ours" in page


def test_a_ruler_that_would_be_shrunk_to_fit_is_refused(book):
    with pytest.raises(BadInput, match="too large to print"):
        document(book, "tool", club({"wings.basics.ruler": {"length": "30"}}))


@pytest.mark.parametrize(("kept", "left_out"), [("wings", "airwar"), ("airwar", "wings")])
def test_a_book_without_a_system_offers_none_of_its_sheets(kept, left_out):
    book = Book.open().only([kept])
    edition = club({"wings.victory.kill": {"vp": "5"}, "airwar.firing.arc": {"note": "Be fair."}})
    title = catalogue.system(left_out).title.split()[0]
    with guided_by(guide_to(book, book.homes)):
        for name in book.chapters[links.PAGE].demo_names:
            screen = Screen(book.demo(name).run(edition))
            offered = [o.value for field in screen.fields(Zone.TOP) for o in field.options]
            assert not any(value.startswith(left_out) for value in offered)
            assert title not in screen.run.result.details[0].document


def test_a_chapter_links_to_its_own_sheets(book):
    with guided_by(guide_to(book, book.homes)):
        line = links.from_chapter("wings/strafing.ipynb")
    found = re.findall(r"\(\.\./handouts\.html\?([\w.-]+)\.sheet=([\w.-]+)#demo-\1\)", line)
    assert len(found) == 3
    for demo, sheet in found:
        run = book.demo(demo).run(Edition(), {"sheet": sheet})
        assert run.result.facts["parts"][0].startswith("Strafing")


def test_a_host_that_cannot_ask_for_a_booklet_later_is_given_all_of_it(book):
    screen = Screen(book.demo("handouts.booklet").run(Edition(), {"sheet": "bismarck"}))
    *_, last = catalogue.system("bismarck").rules.values()
    assert last.title in html.unescape(html.unescape(report.details(screen)))
    assert last.title not in html.unescape(html.unescape(report.details(screen, defers=True)))
