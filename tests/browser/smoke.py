"""A reader's visit in Firefox or WebKitGTK, which Playwright cannot drive as they are shipped.

pip install selenium
rulebook build site
python -m tests.browser.smoke site firefox          # Needs firefox and geckodriver.
xvfb-run python -m tests.browser.smoke site webkit  # Needs Debian's webkit2gtk-driver.
"""

import argparse
import shutil
import tempfile
from pathlib import Path
from urllib.parse import parse_qsl, urlsplit

from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from rulebook.book import Book
from tests.browser.driving import PATIENCE_MS, in_cpython, serving
from tests.browser.keeping import republish

CLOUDS, GAME = '[data-demo="wings.clouds"]', '[data-demo="wings.first-flight.play"]'
FIRST_PHASE = "Turn 1, phase 1. A1 fires at D1"


def firefox():
    options = webdriver.FirefoxOptions()
    options.add_argument("--headless")
    options.binary_location = shutil.which("firefox") or shutil.which("firefox-esr")
    return webdriver.Firefox(options, webdriver.FirefoxService(shutil.which("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(shutil.which("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


class Reader:
    def __init__(self, browser, pictures):
        self.browser, self.pictures = browser, pictures

    def find(self, selector, text=""):
        """Waits for it."""

        def found(browser):
            matches = browser.find_elements(By.CSS_SELECTOR, selector)
            return next((one for one in matches if text in one.get_property("textContent")), None)

        wait = WebDriverWait(self.browser, PATIENCE_MS / 1000, 0.2, [WebDriverException])
        return wait.until(found, f"There is no {selector} that says “{text}”.")

    def look_at(self, selector, text=""):
        element = self.find(selector, text)
        scroll = "arguments[0].scrollIntoView({ block: 'center', behavior: 'instant' })"
        self.browser.execute_script(scroll, element)
        return element

    def press(self, selector, text=""):
        self.look_at(selector, text).click()

    def passed(self, step):
        print(f"ok: {step}", flush=True)
        if self.pictures:
            self.pictures.mkdir(parents=True, exist_ok=True)
            self.browser.save_screenshot(self.pictures / f"{step.replace(' ', '-')}.png")


def work_a_demo(reader, book):
    reader.find(f"{CLOUDS}[data-live]")
    reader.press(f"{CLOUDS} [value='90x135']")
    reader.find(
        f"{CLOUDS} .rb-ruling", in_cpython(book, "wings.clouds", table="90x135").result.ruling
    )
    reader.look_at(f"{CLOUDS} .rb-plot")
    reader.press(f"{CLOUDS} .rb-plot[data-plotted]")
    reader.find(f"{CLOUDS}:not([aria-busy])")
    query = parse_qsl(urlsplit(reader.browser.current_url).query)
    inputs = {name.removeprefix("wings.clouds."): text for name, text in query}
    assert "taps" in inputs
    reader.find(f"{CLOUDS} .rb-ruling", in_cpython(book, "wings.clouds", **inputs).result.ruling)
    reader.passed("control, tap and plot")


def turn_the_page(reader):
    reader.browser.execute_script("window.isSamePage = true")
    reader.press(".related-pages .next-page")
    reader.find("h1", "Bombing Raid")
    reader.find("[data-demo][data-live]")
    assert reader.browser.execute_script("return window.isSamePage")
    reader.passed("next page")


def play(reader):
    reader.find(f"{GAME}[data-live]")
    for label in ("Straight", "Straight", "Straight", "Commit"):
        reader.press(f"{GAME}:not([aria-busy]) button", label)
    reader.find(f"{GAME} .rb-ruling", FIRST_PHASE)
    reader.passed("game")


def look_up(reader):
    reader.press(".rb-dock button")
    reader.find(".rb-look-up input").send_keys("locomotive")
    reader.find(".rb-found", "wings.train-busting.")
    reader.passed("look-up")
    reader.press("[data-prose]")
    reader.find("#search-results a[href*='train-busting']")
    reader.passed("search")


def visit(reader, folder):
    book, go = Book.open(), reader.browser.get
    republish(folder, "first")
    with serving(folder.parent) as address:
        site = f"{address}{folder.name}/"
        go(f"{site}wings/cloudy-patrol.html")
        work_a_demo(reader, book)
        turn_the_page(reader)
        reader.look_at(".rb-offline", "The whole book is on this device")
        reader.passed("stored")
        go(f"{site}wings/first-flight.html")
        play(reader)
        republish(folder, "second")
        reader.browser.refresh()
        reader.press("html:not([data-edition=second]) .rb-offline button, [data-edition=second] h1")
        reader.find("[data-edition=second]")
        reader.passed("new build")
    print("The server has stopped.")
    go(f"{site}wings/cloudy-patrol.html")
    work_a_demo(reader, book)
    go(f"{site}wings/first-flight.html")
    reader.look_at(f"{GAME} .rb-ruling", FIRST_PHASE)
    reader.passed("saved game")
    look_up(reader)
    go(f"{site}lesson.html?lesson.plan=bomb-run")
    reader.press(".rb-steps [value=next]")
    reader.find(".rb-heading", "2 of")
    reader.find(".rb-plot[data-plotted]")
    reader.passed("presenter")


def main():
    browsers = {"firefox": firefox, "webkit": webkit}
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawTextHelpFormatter
    )
    parser.add_argument("site", type=Path)
    parser.add_argument("browser", choices=browsers)
    parser.add_argument("--pictures", type=Path, help="a folder for a screenshot of each step")
    asked = parser.parse_args()
    with tempfile.TemporaryDirectory() as temporary, browsers[asked.browser]() as browser:
        print(browser.capabilities["browserName"], browser.capabilities["browserVersion"])
        browser.set_window_size(500, 900)
        visit(Reader(browser, asked.pictures), shutil.copytree(asked.site, Path(temporary, "club")))


if __name__ == "__main__":
    main()
