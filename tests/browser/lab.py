"""Starting JupyterLab, and working it as a reader would."""

import json
import os
import re
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager
from urllib.parse import urljoin, urlsplit
from urllib.request import Request, urlopen

from playwright.sync_api import expect

from rulebook.club.addresses import free_port
from tests.browser.driving import DESKTOP, PATIENCE_MS, visitor


def eventually(find):
    deadline = time.monotonic() + PATIENCE_MS / 1000
    while not (found := find()):
        assert time.monotonic() < deadline
        time.sleep(0.2)
    return found


@contextmanager
def started(home, *command, **variables):
    """The address that `python -m COMMAND` opens, for a reader with this home folder."""
    opened, opener = home / "opened", home / "open.py"
    opened.unlink(missing_ok=True)
    opener.write_text(f"import sys; open({str(opened)!r}, 'w').write(sys.argv[1])")
    environment = {k: v for k, v in os.environ.items() if not k.startswith(("XDG_", "JUPYTER"))}
    environment |= {"HOME": str(home), "BROWSER": f"{sys.executable} {opener} %s", **variables}
    environment["JUPYTER_PORT"] = str(free_port())  # Two that start at once would race for 8888.
    with subprocess.Popen([sys.executable, "-m", *command], env=environment) as process:
        try:
            address = eventually(lambda: opened.exists() and opened.read_text())
            assert re.match(r"http://(localhost|127\.0\.0\.1):", address)
            yield address.replace("localhost", "127.0.0.1")
        finally:
            process.terminate()


@contextmanager
def visiting(browser, address):
    with visitor(browser, DESKTOP, minds_console=False) as page:
        page.goto(address)
        yield page


def reset(address, book):
    """Leave a server as it started: no kernel, no tab to reopen, and nothing kept."""
    token = urlsplit(address).query

    def ask(method, path):
        with urlopen(Request(urljoin(address, f"{path}?{token}"), method=method)) as answer:
            return answer.read()

    for session in json.loads(ask("GET", "/api/sessions")):
        ask("DELETE", f"/api/sessions/{session['id']}")
    for workspace in json.loads(ask("GET", "/lab/api/workspaces"))["workspaces"]["ids"]:
        ask("DELETE", f"/lab/api/workspaces/{workspace}")
    shutil.rmtree(book / ".kept", ignore_errors=True)


def in_front(page):
    return page.locator(".jp-NotebookPanel:visible")


def follow(page, link):
    in_front(page).get_by_role("link", name=link).first.click()


def bring_to_life(page):
    chapter = in_front(page)
    button = chapter.get_by_role("button", name="Bring this chapter to life")
    expect(button).to_be_visible()
    expect(chapter.get_by_role("button", name="Enable Debugger")).to_be_visible()  # A kernel.
    button.click()
    expect(chapter.get_by_text("This chapter is live")).to_be_attached()
    return chapter


def close(page, answer):
    """Close the chapter in front, and answer the question whether to save it."""
    page.locator(".lm-DockPanel .lm-mod-current .lm-TabBar-tabCloseIcon").click()
    page.locator(".jp-Dialog").get_by_role("button", name=answer).click()
    expect(in_front(page).get_by_role("heading", name="Rulebook").first).to_be_attached()


def choose_in_menu(page, menu, item):
    page.get_by_role("menuitem", name=menu, exact=True).click()
    page.locator(".lm-Menu").get_by_text(item, exact=True).click()
