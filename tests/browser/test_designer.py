"""A scenario is written on a phone, flown, and sent to a friend."""

from playwright.sync_api import expect

from tests.browser.driving import PHONE, live, tap, visitor


def test_a_scenario_is_written_flown_and_passed_on(browser, phone, site):
    phone.goto(f"{site}designer.html")
    demo = live(phone, "designer.draft")

    def press(*labels):
        for label in labels:
            demo.get_by_role("button", name=label, exact=True).tap()
            expect(demo).not_to_have_attribute("aria-busy", "true")

    press("An empty sky")
    demo.get_by_label("Title").fill("Quince Hill")
    press("Table", "+ Balloon")
    expect(demo.locator(".rb-plot canvas").first).to_be_attached()
    tap(demo, 20, 100, touch=True)
    expect(demo.get_by_label("From the west edge")).to_have_value("20 cm")

    phone.reload()
    demo = live(phone, "designer.draft")
    press("Finish", "Fly it")
    expect(live(phone, "designer.play").get_by_role("button", name="Replay")).to_be_visible()
    press("Finish", "Share it")
    link = demo.locator(".rb-copy pre").inner_text()

    with visitor(browser, PHONE) as friend:
        friend.goto(link)
        offer = live(friend, "designer.receive")
        offer.get_by_role("button", name="Accept").tap()
        expect(offer).to_contain_text("Quince Hill is yours.")
