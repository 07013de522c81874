"""Libraries that only a page which needs them fetches."""

from playwright.sync_api import expect

from tests.browser.driving import live, serving, visitor
from tests.browser.keeping import KEEPER, expect_kept

DESK = "pbem.desk.umpire"
ORDER = "Biggles: straight, left, left (Привет, желаю удачи)"


def file(name, content):
    return {"name": name, "mimeType": "text/plain", "buffer": content}


def read_an_order(page):
    desk = live(page, DESK)
    desk.locator("input[accept*=mbox]").set_input_files(file("mail.txt", ORDER.encode("cp1251")))
    expect(desk).to_contain_text("Привет")


def test_only_a_page_that_needs_a_library_fetches_it(phone, site):
    asked = []
    phone.context.on("request", lambda request: asked.append(request.url.rpartition("/")[2]))
    phone.goto(f"{site}pbem/dogfight.html")
    live(phone, "pbem.dogfight.play")
    assert {name for name in asked if ".zip" in name} == {"engine.zip", "python_stdlib.zip"}
    phone.goto(f"{site}pbem/desk.html")
    live(phone, DESK)
    assert "dateutil.zip" in asked
    assert "chardet.zip" not in asked
    read_an_order(phone)
    assert asked.count("chardet.zip") == 1
    assert "python_rest.zip" not in asked


def test_a_file_is_decoded_with_the_server_stopped(browser, built):
    with visitor(browser, KEEPER) as phone:
        with serving(built.parent) as address:
            phone.goto(site := f"{address}{built.name}/")
            expect_kept(phone)
        phone.goto(f"{site}pbem/desk.html")
        read_an_order(phone)
