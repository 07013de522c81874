"""Records the rules that the referee cites, and makes a skip a failure in CI."""

import os

import pytest

from airsim.referee import RuleInPlay
from rulebook.book import Book

CITED = set()


@pytest.fixture(scope="session", autouse=True)
def cited():
    says = RuleInPlay.says

    def recording(rule, template, /, **values):
        CITED.add(rule._rule.id)
        says(rule, template, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RuleInPlay, "says", recording)
        yield CITED


@pytest.fixture(scope="session")
def book():
    return Book.open()


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if "browser" in getattr(item, "fixturenames", ()):
            item.add_marker(pytest.mark.browser)
    items.sort(key=lambda item: item.path.name == "test_every_rule.py")


@pytest.hookimpl(wrapper=True)
def pytest_runtest_makereport():
    report = yield
    if report.skipped and os.environ.get("RULEBOOK_NO_SKIPS"):
        report.outcome, report.longrepr = "failed", f"Nothing may be skipped: {report.longrepr}"
    return report
