"""An umpire's phone at a real table: a tracker that outlives the page, and the players' link."""

from urllib.parse import parse_qs, urlsplit

from playwright.sync_api import expect

from tests.browser.driving import PHONE, address_of, live, visitor


def press(demo, *labels):
    for label in labels:
        demo.get_by_role("button", name=label, exact=True).tap()


def test_a_tracker_and_its_undo_survive_a_reload(phone, site):
    phone.goto(f"{site}wings/tables/aeg-raid.html")
    sheet = live(phone, "wings.aeg.playsheet")
    ruling = sheet.locator(".rb-ruling")
    press(sheet, "+3")
    press(sheet.get_by_role("group", name="shot from the left"), "Fire")
    press(sheet, "New turn")
    expect(ruling).to_contain_text("Turn 2. Draw 1 card from damage deck A")
    press(sheet, "Explosion")
    expect(ruling).to_contain_text("blown up")

    phone.reload()
    live(phone, "wings.aeg.playsheet")
    expect(ruling).to_contain_text("blown up")
    press(sheet, "Undo")
    expect(ruling).to_contain_text("Turn 2. Draw 1 card from damage deck A")
    press(sheet, "+2")
    expect(ruling).to_contain_text("5 of 24")
    assert not urlsplit(address_of(phone)).query


def test_the_players_link_shows_the_table_and_holds_no_secret(browser, phone, site):
    name = "wings.balloon-busting.setup"
    phone.context.grant_permissions(["clipboard-read", "clipboard-write"])
    phone.goto(f"{site}wings/tables/balloon-busting.html?{name}.seed=987654&{name}.guns=true")
    umpires = live(phone, name)
    secrets = ("flaming onion", "enters at", "G1")
    for secret in secrets:
        expect(umpires).to_contain_text(secret)
    umpires.get_by_label("Players", exact=True).tap()
    expect(umpires).to_contain_text("the players' link")
    press(umpires, "Copy link")
    expect(umpires).to_contain_text("Link copied.")
    link = phone.evaluate("navigator.clipboard.readText()")
    assert list(parse_qs(urlsplit(link).query)) == [f"{name}.code"]

    with visitor(browser, PHONE) as player:
        player.goto(link)
        table = live(player, name)
        expect(table.locator(".rb-ruling")).to_contain_text("2 against 1")
        expect(table.get_by_role("row", name="Balloon")).to_contain_text("45 cm from north")
        assert not [secret for secret in (*secrets, "987654") if secret in table.inner_html()]
        expect(table.get_by_label("Umpire", exact=True)).to_have_count(0)
