import html
import re

import pytest

from airsim import Edition, catalogue
from airsim.search.lexicon import glossary
from rulebook.kit.screen import Screen
from rulebook.kit.views import redraw, report
from rulebook.tools.look_up.links import Addresses
from rulebook.tools.look_up.pages import Errata, Glossary, LookUp


@pytest.fixture
def links(book):
    return Addresses(book, book.homes)


@pytest.mark.parametrize("system", catalogue.systems())
def test_the_errata_hold_every_rule_that_is_not_printed(links, system):
    page = Errata(system).html(Edition(), links, [system])
    for rule in catalogue.system(system).rules.values():
        is_all_printed = rule.status == "printed" and not rule.ruling
        assert is_all_printed or f">{rule.id}</span>" in page
    assert f'id="{system}.' not in page


def test_an_erratum_gives_the_printed_rule_and_the_reason(links):
    page = Errata("wings").html(Edition(), links.seen_from("wings/errata.ipynb"), ["wings"])
    assert "Play stops as soon as either side has nothing on the table" in page
    assert "Running away should not beat fighting." in page
    assert 'href="aeg-raid.ipynb#wings.aeg-raid.runs"' in page
    assert "wings.train-busting.halt" not in page


def test_an_erratum_is_drawn_again_under_house_rules(links):
    page = Errata("airwar").html(Edition(), links, ["airwar"])
    mark = html.unescape(re.search(r'data-follows="([^"]*firing\.ammunition[^"]*)"', page)[1])
    ours = {"boxes": "4", "per_burst": "yes", "note": "<Belts> are short."}
    redrawn = redraw.redrawn(mark, Edition().changed({"airwar.firing.ammunition": ours}))
    assert "You have 6 boxes" in page
    for told in (
        "You have 4 boxes",
        "Every burst costs a box: yes.",
        "&lt;Belts&gt;",
        "changed by",
    ):
        assert told in redrawn


def test_the_glossary_ties_each_word_to_its_rule(links):
    page = Glossary().html(Edition(), links, ["wings"])
    assert len(re.findall("<dd>.+?href=", page)) == len(glossary("wings")) > 0
    assert re.search(r"<dt>Vic</dt><dd>[^<]+<a href=\S+#wings.formation.default-vic", page)


def test_an_answer_leads_to_the_demo_above_its_rule_in_tonights_chapter(links):
    rule = "wings.common.no-fire-or-smoke"
    assert "bombing-raid.ipynb#demo-wings.bombing-raid.run" in links.onward(rule)
    rule, other = "airwar.movement.measuring", "airwar/firing.ipynb"
    assert other not in links.onward(rule)
    assert f"{other}#demo-airwar." in links.preferring(other).onward(rule)


def test_the_notebooks_box_answers_for_the_scenario():
    screen = Screen(LookUp().run(Edition())).after("question", "can I bomb while smoking")
    assert "<b>No.</b>" in report.details(screen.after("scope", "wings.bombing-raid"))
    assert "<b>Yes, by ruling.</b>" in report.details(screen.after("scope", "wings.aeg-raid"))
    assert "&lt;zzqq&gt;" in report.ruling(screen.after("question", "<zzqq>"))
