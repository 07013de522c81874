import shutil

import pytest
from filelock import FileLock
from playwright.sync_api import sync_playwright

from rulebook.cli import main
from tests.browser.driving import (
    DESKTOP,
    PHONE,
    SMALL_PHONE,
    find_chromium,
    launch,
    serving,
    visitor,
)
from tests.browser.lab import reset, started, visiting

# Most tests end before optimising Pyodide has paid for itself. This saves a quarter of each start.
UNOPTIMISED = "--js-flags=--liftoff-only"


@pytest.fixture(scope="session")
def browser():
    if not find_chromium():
        pytest.skip("no Chromium on PATH (or in $CHROMIUM), so the browser tests did not run")
    with sync_playwright() as playwright:
        yield launch(playwright.chromium, UNOPTIMISED)


@pytest.fixture(scope="session")
def npm():
    if not shutil.which("npm"):
        pytest.skip("no npm to fetch Pyodide with, so the live site was not tested")


@pytest.fixture(scope="session")
def built(browser, npm, tmp_path_factory, worker_id):
    """The folder of the whole book. The first process to need it builds it for them all."""
    own = tmp_path_factory.getbasetemp()
    shared = own if worker_id == "master" else own.parent
    folder = shared / "www" / "our-club"
    with FileLock(shared / "www.lock"):
        assert folder.exists() or main(["build", str(folder)]) == 0
    return folder


@pytest.fixture(scope="session")
def site(built):
    """Its address, served from a sub-path."""
    with serving(built.parent) as address:
        yield f"{address}{built.name}/"


@pytest.fixture(scope="session")
def lab_book(tmp_path_factory):
    return tmp_path_factory.mktemp("reader") / "book"


@pytest.fixture(scope="session")
def lab_address(browser, lab_book):
    with started(lab_book.parent, "rulebook", "--folder", lab_book) as address:
        yield address


@pytest.fixture
def lab(browser, lab_address, lab_book):
    """The page that `rulebook` opens."""
    reset(lab_address, lab_book)
    with visiting(browser, lab_address) as page:
        yield page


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
