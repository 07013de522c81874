"""A teacher settles a ruling on a phone, and a member takes it on."""

import pytest
from playwright.sync_api import expect

from airsim import Edition
from rulebook.cli import main
from tests.browser.driving import PHONE, address_of, live, serving, visitor
from tests.hosts.notebooks import write_notebook

DENSITY = "wings.cloudy-patrol.density"
CLOUDS = """
from airsim import odds, wings
from rulebook.notebook import Choice, Result, demo

@demo("club.density", table=Choice(["Square", "Long"]))
def density(referee, table):
    chances = odds(referee, wings.cloud_density)
    return Result(ruling=f"Density {wings.cloud_density(referee)}.", odds={"density": chances})

density
"""
CARDS = f'from rulebook.notebook import rule\nrule("{DENSITY}", "wings.basics.ruler")'


@pytest.fixture(scope="module")
def club_site(browser, npm, book, tmp_path_factory):
    """A small book, with an edition built in and a page that has no demo."""
    root = tmp_path_factory.mktemp("house")
    write_notebook(root / "book/index.ipynb", "# Our club")
    write_notebook(root / "book/clouds.ipynb", "# Clouds", CLOUDS.strip(), CARDS)
    write_notebook(root / "book/cards.ipynb", "# Cards", CARDS)
    # Just its code, since its prose links to pages that this book lacks.
    page = book.chapters["house-rules.ipynb"]
    code = (cell.source for cell in page.cells if cell.kind == "code")
    write_notebook(root / "book" / page.path, "# House rules", *code)
    (root / "club.yaml").write_text("rules:\n  wings.basics.ruler:\n    length: 25\n")
    options = ["--book", str(root / "book"), "--edition", str(root / "club.yaml")]
    assert main(["build", str(root / "site"), *options]) == 0
    with serving(root / "site") as address:
        yield address


def test_house_rules_reach_every_page_and_a_members_phone(browser, phone, club_site):
    phone.goto(f"{club_site}house-rules.html")
    editor, sheet = live(phone, "house-rules.editor"), live(phone, "house-rules.sheet")
    editor.get_by_role("radio", name="Clouds").tap()
    editor.get_by_role("button", name=Edition().rule(DENSITY).title).tap()
    editor.locator("textarea").fill("1-2 4\n4-6 4")
    editor.get_by_role("button", name="Save").tap()
    expect(editor.locator(".rb-ruling")).to_contain_text("A roll of 3 has no row")
    editor.locator("textarea").fill("1-6 4")
    editor.get_by_role("button", name="Save").tap()
    expect(editor.get_by_role("table", name="Clouds: density")).to_contain_text("100%")
    sheet.get_by_label("Your club’s name").fill("Tuesday <Flyers>")
    sheet.get_by_role("button", name="Link and QR code").tap()
    expect(sheet.get_by_role("img", name="QR code").first).to_be_visible()
    invitation = sheet.locator("pre").inner_text()

    phone.goto(f"{club_site}cards.html")
    expect(phone.locator(f'[id="{DENSITY}"]')).to_contain_text("changed by Tuesday <Flyers>")
    expect(phone.locator('[id="wings.basics.ruler"]')).to_contain_text("25 cm")
    phone.goto(f"{club_site}clouds.html")
    live(phone, "club.density").get_by_label("Long").tap()
    phone.wait_for_url("**/*club.density.edition=*")

    with visitor(browser, PHONE) as member:
        member.goto(address_of(phone))
        expect(live(member, "club.density").get_by_role("alert")).to_contain_text("house rules")
        member.goto(invitation)
        offer = live(member, "house-rules.receive")
        expect(offer.locator(".rb-ruling")).to_contain_text("would change 1 rule")
        offer.get_by_role("button", name="Accept").tap()
        expect(member.locator(".rb-house")).to_contain_text("Tuesday <Flyers>: 1 rule changed")
        member.goto(address_of(phone))
        expect(live(member, "club.density").locator(".rb-odds li")).to_have_text(["4certain"])
        expect(member.get_by_role("alert")).to_have_count(0)


def test_a_page_says_so_while_it_still_shows_the_books_figures(phone, club_site):
    kept = '{"format":1,"name":"Us","rules":{"wings.basics.ruler":{"length":"20"}}}'
    phone.add_init_script(f"localStorage.setItem('rulebook:house-rules', '{kept}')")
    held = []
    phone.context.route("**/engine.zip", lambda route: held.append(route))
    phone.goto(f"{club_site}cards.html")
    expect(phone.locator(".rb-house")).to_contain_text("still shows the book’s figures")
    while not held:
        phone.wait_for_timeout(50)
    held[0].continue_()
    expect(phone.locator('[id="wings.basics.ruler"]')).to_contain_text("20 cm")
