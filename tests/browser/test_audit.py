"""Every page on a small phone, in light and dark: axe-core, touch targets, width and length."""

from playwright.sync_api import expect

from rulebook.kit.guide import guided_by
from rulebook.kit.paper import Kind
from rulebook.site.bridge import page_of
from rulebook.survey import guide_to
from rulebook.tools.handouts import forms
from tests.browser.auditing import faults
from tests.browser.driving import live, turn_to
from tests.handouts.printing import document

MOST_SCREENS = 10
GENERATED = ("wings/games/", "wings/tables/")
GAMES = {
    "wings/games/dawn-patrol": "wings.dawn-patrol.play",
    "pbem/games/dogfight": "pbem.dogfight.play",
    "airwar/games/dogfight": "airwar.dogfight.play",
    "indochina/games/strike": "indochina.strike.play",
    "bismarck/games/solitaire": "bismarck.solitaire.play",
}


def screens(page, folds):
    """Its length on a usual phone, with these folds shut. Do it last: plots resize late."""
    folds.evaluate("(folds) => folds.forEach((fold) => (fold.open = false))")
    size = page.viewport_size
    page.set_viewport_size({"width": 390, "height": 720})
    length = page.evaluate("document.documentElement.scrollHeight / innerHeight")
    page.set_viewport_size(size)
    return length


def settled(page):
    expect(page.locator("[data-demo]:is(:not([data-live]), [aria-busy])")).to_have_count(0)


def test_the_audit_finds_each_kind_of_fault(small, npm):
    small.set_content(
        """<meta name="viewport" content="width=device-width">
        <style>@media (prefers-color-scheme: dark) { p { color: #ddd } }</style>
        <p style="width: 400px">Faint in the dark</p><button></button>"""
    )
    found = "\n".join(faults(small))
    for fault in ("too wide", "button-name", "small target", "dark: color-contrast"):
        assert fault in found
    assert "light:" not in found

    assert "button-name" in "".join(faults(small, is_generated=True))
    small.evaluate("document.body.append(document.createElement('select'))")
    assert "select-name" in "".join(faults(small, is_generated=True))


def test_every_page(small, site, book):
    small.goto(site)
    found = [f"the frame: {fault}" for fault in faults(small)]
    for chapter in book:
        turn_to(small, site + page_of(chapter.path))
        settled(small)
        shut = small.evaluate_handle("document.querySelectorAll('article details:not([open])')")
        audited = faults(small, "article", is_generated=chapter.path.startswith(GENERATED))
        found += [f"{chapter.path}: {fault}" for fault in audited]
        is_chapter = chapter.rule_ids and "/" in chapter.path
        if is_chapter and (length := screens(small, shut)) > MOST_SCREENS:
            found.append(f"{chapter.path}: too long: {length:.1f} screens")
    assert not found, "\n".join(found)


def test_what_opens_over_a_page(small, desktop, site):
    for page, is_touched in ((desktop, False), (small, True)):
        page.goto(f"{site}wings/basics-firing.html")
        page.locator(".rb-term").first.click()
        expect(page.locator(".rb-meaning")).to_be_visible()
        assert faults(page, is_touched=is_touched) == []
    for drawer, within in (("Chapters", ".sidebar-drawer"), ("On this page", ".toc-drawer")):
        small.get_by_role("button", name=drawer).tap()
        assert faults(small, within) == []
        small.keyboard.press("Escape")

    small.keyboard.press("/")
    small.get_by_label("Your question").fill("can I bomb while smoking")
    expect(small.locator(".rb-verdict").first).to_be_visible()
    assert faults(small, "dialog") == []
    small.get_by_role("link", name="Search the chapters").tap()
    expect(small.get_by_text("Search finished")).to_be_visible()
    assert faults(small) == []


def test_demos_in_use(small, site):
    small.goto(f"{site}wings/cloudy-patrol.html?wings.clouds.dice=7")
    expect(live(small, "wings.clouds").get_by_role("alert")).to_be_visible()
    drill = live(small, "wings.cloudy-patrol.drill")
    drill.locator(".rb-below button").first.tap()
    expect(drill.locator(".rb-why")).to_be_attached()
    assert faults(small, "article") == []

    for page, name in GAMES.items():
        turn_to(small, f"{site}{page}.html")
        game = live(small, name)
        game.get_by_role("button", name="Start the game").tap()
        expect(game.get_by_role("button", name="Save or restart")).to_be_visible()
        assert faults(small, f'[data-demo="{name}"]') == []


def test_the_presenter(small, site):
    small.goto(f"{site}lesson.html?lesson.plan=bomb-run")
    lesson = live(small, "lesson")
    assert faults(small) == []
    lesson.get_by_role("button", name="Reveal").tap()
    expect(lesson.locator(".rb-ruling")).to_be_visible()
    assert faults(small) == []


def test_every_printout(small, npm, book):
    with guided_by(guide_to(book, book.homes)):
        sheets = [(kind, name) for kind in Kind for name in forms.on_offer(kind)]
    found = {}
    for kind, name in sheets:
        small.set_content(document(book, kind, sheet=name))
        found[kind, name] = faults(small)
    assert {sheet: each for sheet, each in found.items() if each} == {}
