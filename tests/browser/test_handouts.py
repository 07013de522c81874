"""Sheets as Chromium prints them, and getting one from the site."""

import re
import shutil
import subprocess

import pytest
from playwright.sync_api import expect

from airsim import Edition
from rulebook.kit.guide import guided_by
from rulebook.kit.paper import Kind
from rulebook.survey import guide_to
from rulebook.tools.handouts import forms
from tests.browser.driving import live
from tests.handouts.printing import document

DOTS_PER_MM = 10
BARS_MM = {"10 cm": 100, "4 inches": 101.6}


def pages_in(pdf):
    return len(re.findall(rb"/Type /Page\b", pdf))


def bar_mm(pdf):
    """The longest run of black on the page that is at least 2 mm thick."""
    command = ["pdftoppm", "-gray", "-r", str(DOTS_PER_MM * 25.4), "-"]
    image = subprocess.run(command, input=pdf, capture_output=True, check=True).stdout
    _, size, _, dots = image.split(b"\n", 3)
    width, run = int(size.split()[0]), re.compile(rb"[\x00-\x7f]{300,}")
    thick = 2 * DOTS_PER_MM * width
    bars = (
        m for m in run.finditer(dots) if max(dots[m.start() + 9 :: width][: thick // width]) < 128
    )
    return len(next(bars)[0]) / DOTS_PER_MM


@pytest.mark.parametrize("paper", ["A4", "Letter"])
def test_sheets_keep_to_their_pages_and_the_check_bar_measures_true(book, desktop, paper):
    if not shutil.which("pdftoppm"):
        pytest.skip("no pdftoppm (poppler-utils) to measure the printed page with")
    with guided_by(guide_to(book, book.homes)):
        sheets = [(kind, name) for kind in Kind for name in forms.on_offer(kind)]
    for kind, name in sheets:
        page = document(book, kind, sheet=name)
        desktop.set_content(page)
        pdf, parts = desktop.pdf(format=paper), page.count("<section>")
        may_run_over = kind is Kind.BRIEFING and not name.startswith("wings.")
        assert parts <= pages_in(pdf) <= parts * (2 if may_run_over else 1), (kind, name)
        if kind is Kind.TOOL:
            claimed = re.search(r"must measure (\d+ \w+)", page)[1]
            assert bar_mm(pdf) == pytest.approx(BARS_MM[claimed], abs=0.3), name
    desktop.set_content(document(book, "tool", sheet="wings.rulers"))
    desktop.emulate_media(media="print")
    ruler = desktop.evaluate("document.querySelector('svg path').getBoundingClientRect().height")
    assert ruler / 96 * 2.54 == pytest.approx(19.6, abs=0.03)


def test_a_teacher_prints_dawn_patrol_for_six_from_a_phone(site, phone):
    phone.goto(f"{site}wings/dawn-patrol.html")
    phone.get_by_role("link", name="a briefing for each side").click()
    demo = live(phone, "handouts.briefing")
    demo.locator("input[name=planes][value='3']").check()
    expect(demo.frame_locator("iframe").locator("body")).to_contain_text("3 × Sopwith Camel")
    with phone.expect_popup() as opened:
        demo.get_by_role("button", name="Print").click()
    expect(opened.value.locator("h1")).to_have_text(["Dawn Patrol"] * 2)
    opened.value.close()
    with phone.expect_download() as saved:
        demo.get_by_role("button", name="Download").click()
    assert "3 × Sopwith Camel" in saved.value.path().read_text("utf-8")

    # A booklet shows only its first page until it is asked for.
    demo, rule = live(phone, "handouts.booklet"), Edition().rule("wings.cloudy-patrol.density")
    demo.scroll_into_view_if_needed()
    expect(preview := demo.frame_locator("iframe").locator("body")).to_contain_text("Contents")
    expect(preview).not_to_contain_text(rule.text)
    with phone.expect_popup() as opened:
        demo.get_by_role("button", name="Print").click()
    expect(opened.value.locator("body")).to_contain_text(rule.text)
    opened.value.close()
    with phone.expect_download() as saved:
        demo.get_by_role("button", name="Download").click()
    assert rule.title in saved.value.path().read_text("utf-8")
