import shutil

import pytest
from playwright.sync_api import sync_playwright

from rulebook.cli import main
from tests.browser.driving import DESKTOP, PHONE, SMALL_PHONE, find_chromium, serving, visitor


@pytest.fixture(scope="session")
def browser():
    if not (chromium := find_chromium()):
        pytest.skip("no Chromium on PATH (or in $CHROMIUM), so the browser tests did not run")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium)


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        pytest.skip("no npm to fetch Pyodide with, so the live site was not tested")


@pytest.fixture(scope="session")
def built(browser, npm, tmp_path_factory):
    """The folder of the whole book."""
    folder = tmp_path_factory.mktemp("www") / "our-club"
    assert main(["build", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site(built):
    """Its address, served from a sub-path."""
    with serving(built.parent) as address:
        yield f"{address}{built.name}/"


@pytest.fixture
def phone(browser):
    with visitor(browser, PHONE) as page:
        yield page


@pytest.fixture
def small(browser):
    with visitor(browser, SMALL_PHONE) as page:
        yield page


@pytest.fixture
def desktop(browser):
    with visitor(browser, DESKTOP) as page:
        yield page
