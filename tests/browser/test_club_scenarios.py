import shutil

from playwright.sync_api import expect

from rulebook.book import SHIPPED
from rulebook.cli import main
from rulebook.tools.club_scenarios import PAGE
from tests.browser.driving import PHONE, live, serving, turn_to, visitor
from tests.club_scenarios.pages import SHEDS, TRAP, hostile
from tests.hosts.notebooks import write_notebook


def small_book(folder):
    for page in ("index", "look-up", "house-rules", "designer"):
        write_notebook(folder / f"{page}.ipynb", f"# The {page} page")
    for page in (PAGE, "lessons.ipynb", "handouts.ipynb"):
        shutil.copy(SHIPPED / page, folder)
    (folder / "sheds.yaml").write_text(SHEDS)
    return folder


def look_up(page, question):
    page.locator(".rb-dock .rb-opener").tap()
    page.get_by_label("Your question").fill(question)
    return page.locator(".rb-found").first


def test_a_scenario_is_live_from_the_book_and_from_the_device(browser, npm, tmp_path):
    book = small_book(tmp_path / "book")
    assert main(["build", str(tmp_path / "site"), "--book", str(book), "--only", "wings"]) == 0
    with serving(tmp_path / "site") as address, visitor(browser, PHONE) as phone:
        phone.goto(address)
        look_up(phone, "drizzle").get_by_role("link", name="Try it").tap()
        expect(phone.locator("h1")).to_contain_text("The Zeppelin sheds (club)")
        name = "wings.club-the-zeppelin-sheds"
        expect(live(phone, f"{name}.tables").locator(".rb-ruling")).to_contain_text("on a roll of")
        phone.get_by_role("link", name="Play it on this screen").tap()
        game = live(phone, f"{name}.play")
        game.get_by_role("button", name="Start the game").tap()
        game.get_by_role("button", name="Save or restart").tap()
        with phone.expect_download() as saved:
            game.get_by_role("link", name="Download this game").tap()

        turn_to(phone, f"{address}club-scenarios.html")
        game = live(phone, "club-scenarios.play")
        game.locator("[type=file]").set_input_files(saved.value.path())
        expect(game.get_by_role("button", name="Save or restart")).to_be_visible()
        (file := tmp_path / "theirs.yaml").write_text(hostile())
        live(phone, "club-scenarios.list").locator("[type=file]").set_input_files(file)
        expect(live(phone, "club-scenarios.story")).to_contain_text(TRAP)
        expect(game.get_by_role("button", name="Start the game")).to_be_visible()

        phone.reload()
        expect(look_up(phone, "onerror")).to_contain_text(TRAP)
        expect(phone.locator("img[src=x]")).to_have_count(0)
        turn_to(phone, f"{address}lessons.html")
        expect(live(phone, "lessons.ready")).to_contain_text(TRAP[:20])
