"""A phone that lets the book store itself, and a club that publishes new builds."""

import re
import shutil

from playwright.sync_api import expect

from rulebook.site import offline
from tests.browser.driving import PHONE

KEEPER = PHONE | {"service_workers": "allow"}


def expect_kept(page):
    expect(page.locator(".rb-offline")).to_contain_text("The whole book is on this device")


def shortened(built, folder):
    """A copy of the site to publish over. It has few chapters, so it is soon stored."""
    gone = ("airwar", "bismarck", "cookbook", "games", "indochina", "pbem", "tables", "basics-*")
    return shutil.copytree(
        built, folder, ignore=shutil.ignore_patterns(*gone, "*.ipynb", "_previews")
    )


def republish(folder, edition):
    """Make a built site a new build, in which each page and one other file name their edition."""
    for page in folder.rglob("*.html"):
        content = re.sub(rb'<html( data-edition="\w+")?', b"<html", page.read_bytes(), count=1)
        page.write_bytes(content.replace(b"<html", f'<html data-edition="{edition}"'.encode(), 1))
    (folder / "edition.txt").write_text(edition)
    offline.add_to(folder, "Rulebook")


def editions(page):
    """That of the open page, and that of a file which it loads only now."""
    return page.evaluate(
        """async () => {
            const { edition, content_root: root } = document.documentElement.dataset;
            return [edition, await (await fetch(`${root}edition.txt`)).text()];
        }"""
    )


def come_back(page):
    """A reader's return to the tab is when it looks for a new build."""
    page.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
