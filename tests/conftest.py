"""Records the rules that the referee cites, and makes a skip a failure in CI."""

import gc
import os
from pathlib import Path

import nbval.plugin
import pytest

from airsim.referee import RuleInPlay
from rulebook.book import Book
from rulebook.files import write_whole
from tests.kernel import SharedKernel

# Whole games are kept for the run, and the collector would spend it walking them.
gc.set_threshold(100_000, 20, 100)


@pytest.fixture(scope="session", autouse=True)
def cited():
    """The ids cited so far. Processes that share a run pool theirs in $RULEBOOK_CITED."""
    says, pool = RuleInPlay.says, os.environ.get("RULEBOOK_CITED")
    ids = (
        {rule for file in Path(pool).glob("[0-9]*") for rule in file.read_text().split()}
        if pool
        else set()
    )

    def recording(rule, template, /, **values):
        ids.add(rule._rule.id)
        says(rule, template, **values)

    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(RuleInPlay, "says", recording)
        yield ids
    if pool:
        write_whole(Path(pool, str(os.getpid())), "\n".join(ids))


def pytest_sessionstart(session):
    running = []

    def kernel_for(name, cwd, startup_timeout):
        if not (running and running[-1].is_alive()):
            running.append(SharedKernel(name, cwd, startup_timeout))
            session.config.add_cleanup(running[-1].shut_down)
        running[-1].start_afresh(cwd)
        return running[-1]

    nbval.plugin.RunningKernel = kernel_for


def pytest_sessionfinish():
    gc.freeze()  # Or pytest walks them all five times more.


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
