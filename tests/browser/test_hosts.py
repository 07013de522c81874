"""The site on the hosts that clubs have, and in a browser that is too old for it."""

import io
import re
import zipfile
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from airsim import BadInput
from rulebook.site import bytecode
from rulebook.site.pyodide import runtime
from rulebook.site.serve import server
from tests.browser.driving import PHONE, live, serving, turn_to, visitor
from tests.browser.hosting import COMMON_TYPES, PlainHost, TidyHost, running
from tests.browser.keeping import KEEPER, come_back, editions, expect_kept, republish, shortened

CLOUDS = "wings/cloudy-patrol"


def test_only_common_endings_are_published(built):
    """But for the engine, the fonts and the notebooks to download, which work under any type."""
    files = (file for file in built.rglob("[!.]*") if file.is_file())
    assert {file.suffix for file in files} <= {*COMMON_TYPES, ".xz", ".wasm", ".woff2", ".ipynb"}


def test_no_page_shares_its_name_with_a_folder(built):
    """A host that drops `.html` would have one address for both."""
    assert [page for page in built.rglob("*.html") if page.with_suffix("").is_dir()] == []


def test_a_wrong_type_is_not_stored(browser, built):
    class Careless(PlainHost):
        def guess_type(self, path):
            is_wrong = "pyodide" in path or path.endswith("cloudy-patrol.html")
            return "application/octet-stream" if is_wrong else super().guess_type(path)

    with visitor(browser, KEEPER) as phone:
        with serving(built, Careless) as site:
            phone.goto(site)
            expect_kept(phone)
        phone.goto(f"{site}{CLOUDS}.html")
        live(phone, "wings.clouds")


def test_a_host_that_drops_html(browser, built):
    with visitor(browser, KEEPER) as phone:
        with serving(built.parent, TidyHost) as address:
            site = f"{address}{built.name}/"
            phone.goto(f"{site}{CLOUDS}.html")
            expect(phone).to_have_url(site + CLOUDS)
            live(phone, "wings.clouds")
            phone.evaluate("window.isFirstLoad = true")
            phone.locator(".related-pages .next-page").tap()
            expect(phone).not_to_have_url(re.compile(rf"{CLOUDS}|\.html"))
            phone.go_back()
            live(phone, "wings.clouds")
            turn_to(phone, f"{site}search?q=locomotive")
            expect(phone.locator("#search-results a[href*='train-busting']").first).to_be_visible()
            assert phone.evaluate("window.isFirstLoad")
            expect_kept(phone)

        phone.goto(f"{site}index")
        turn_to(phone, f"{site}wings/train-busting")
        live(phone, "wings.train")
        phone.goto(site + CLOUDS)
        live(phone, "wings.clouds")


def test_the_next_program_on_the_port_is_left_alone(browser, built, tmp_path):
    (tmp_path / "index.html").write_text("<link rel=icon href=data:,><h1>My recipes</h1>")
    with visitor(browser, KEEPER) as phone:
        with running(server(built, 0)) as address:
            phone.goto(address)
            expect_kept(phone)
        with serving(tmp_path, port=urlsplit(address).port):
            phone.goto(address)
            expect(phone.locator("h1")).to_have_text("My recipes")
            assert phone.evaluate("navigator.serviceWorker.getRegistrations()") == []
            assert phone.evaluate("caches.keys()") == []


def test_two_books_on_one_host_are_stored_and_renewed_apart(browser, built, tmp_path):
    """As with a GitHub account's own site and one of its projects, one lies inside the other."""
    outer = shortened(built, tmp_path / "www")
    republish(outer, "outer")
    inner = shortened(built, tmp_path / "inner")
    republish(inner, "inner")
    inner = inner.rename(outer / "inner")
    with visitor(browser, KEEPER) as phone:
        with serving(outer) as address:
            for site in (address, f"{address}inner/"):
                phone.goto(site)
                phone.evaluate("window.isFirstLoad = true")
                expect_kept(phone)
                assert phone.evaluate("window.isFirstLoad")
            republish(inner, "renewed")
            come_back(phone)
            phone.get_by_role("button", name="Open it").tap()
            expect(phone.locator("html")).to_have_attribute("data-edition", "renewed")

        for site, edition in ((address, "outer"), (f"{address}inner/", "renewed")):
            phone.goto(f"{site}learn.html")
            assert editions(phone) == [edition, edition]
        assert len(phone.evaluate("caches.keys()")) == 2


@pytest.mark.parametrize("page", [f"{CLOUDS}.html", "lesson.html"])
def test_an_old_browser_is_told_what_it_needs(browser, site, page):
    with visitor(browser, PHONE, minds_console=False) as phone:
        phone.add_init_script("CSS.supports = (...asked) => !String(asked).includes('color-mix')")
        phone.route("**/*.wasm", lambda route: route.abort())
        phone.goto(site + page)
        expect(phone.get_by_text("Update it to Safari 16.4")).to_be_in_viewport(ratio=1)
        expect(phone.get_by_text("too old for them")).to_be_in_viewport(ratio=1)


@pytest.mark.usefixtures("browser", "npm")
def test_an_engine_that_no_browser_could_load_fails_the_build_with_its_cause():
    with zipfile.ZipFile(engine := io.BytesIO(), "w") as archive:
        archive.writestr("airsim/__init__.py", "import numpy")
    files = runtime.published(runtime.find(None)) | {"engine.zip": engine.getvalue()}
    with pytest.raises(BadInput, match="No module named 'numpy'"):
        bytecode.compiled(files)
