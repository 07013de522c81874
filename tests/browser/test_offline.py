from playwright.sync_api import expect

from rulebook.cli import main
from tests.browser.driving import PHONE, live, serving, visitor
from tests.hosts.notebooks import club_book

UPDATE = """() => new Promise((done) => {
    navigator.serviceWorker.addEventListener("controllerchange", () => done());
    navigator.serviceWorker.ready.then((worker) => worker.update());
})"""


def test_one_visit_keeps_the_book_and_a_new_build_replaces_it(browser, npm, tmp_path):
    def build(prose):
        book = club_book(tmp_path / "book", prose)
        assert main(["build", str(tmp_path / "www" / "club"), "--book", str(book)]) == 0

    build("# Ours\n\nFirst edition.")
    device = PHONE | {"service_workers": "allow"}
    with visitor(browser, device, minds_console=False) as phone:
        with serving(tmp_path / "www") as address:
            phone.goto(f"{address}club/ours.html")
            expect(phone.locator(".rb-offline")).to_contain_text("works with no signal")
            drill = live(phone, "club.drill")
            drill.get_by_role("button", name="1 VP").tap()
            expect(drill.get_by_role("button", name="Next question")).to_be_visible()

            build("# Ours\n\nSecond edition.")
            phone.evaluate(UPDATE)

        phone.goto(f"{address}club/")
        phone.locator("article").get_by_role("link", name="Ours").tap()
        expect(phone.locator("article")).to_contain_text("Second edition.")
        expect(
            live(phone, "club.drill").get_by_role("button", name="Next question")
        ).to_be_visible()
        live(phone, "club.spotting").get_by_label("0", exact=True).tap()
        expect(phone.locator(".rb-odds")).to_contain_text("42%")
        assert len(phone.evaluate("caches.keys()")) == 1
