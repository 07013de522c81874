from playwright.sync_api import expect

from tests.browser.driving import serving


def test_code_and_dark_are_asked_for_once_and_each_book_has_its_own(desktop, built, tmp_path):
    for name in ("ours", "theirs"):
        (tmp_path / name).symlink_to(built)
    rule = desktop.locator('[id="wings.basics.range"]')
    hidden = (rule.locator(".rb-id"), desktop.locator(".cell_input"))
    with serving(tmp_path) as host:
        desktop.goto(f"{host}ours/wings/basics-firing.html#wings.basics.range")
        expect(rule).to_be_in_viewport()
        for part in (*hidden, rule.locator(".rb-credit")):
            expect(part).to_be_hidden()
        rule.locator(".rb-badge").click()
        expect(rule.locator(".rb-credit")).to_be_visible()

        desktop.get_by_label("Show code and rule ids").check()
        desktop.locator(".theme-toggle:visible").click()
        desktop.reload()
        for part in hidden:
            expect(part).to_be_visible()
        expect(desktop.locator("body")).to_have_attribute("data-theme", "dark")

        desktop.goto(f"{host}theirs/wings/basics-firing.html")
        expect(desktop.locator("body")).to_have_attribute("data-theme", "auto")
        expect(desktop.get_by_label("Show code and rule ids")).not_to_be_checked()
        desktop.goto("about:blank")
