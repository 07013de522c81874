"""What a page asks of the engine in its worker, and the parts of a demo that come back."""

import base64
import gc
import json
import posixpath
import sys
from collections import ChainMap
from collections.abc import Iterator, Mapping
from functools import cache, cached_property, partial
from pathlib import Path
from typing import Any

from airsim import BadInput, Edition, words
from airsim.frozen import replace
from rulebook.chapter import Chapter, Json
from rulebook.kit import guide, reader
from rulebook.kit.demo import EDITION, Demo
from rulebook.kit.fields import Zone
from rulebook.kit.house_rules import changes as house
from rulebook.kit.house_rules import differences
from rulebook.kit.html import Html, fold, join, tag
from rulebook.kit.keeping import storage
from rulebook.kit.result import Printout, SlowDownload
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain, redraw, report
from rulebook.site import form
from rulebook.site.presenter import Presenter
from rulebook.tools import club_scenarios
from rulebook.tools.club_scenarios import kept
from rulebook.tools.lessons.builder import PRESENTER

BOOK, GUIDE = "book.json", "guide.json"
_HOUSE_RULES = "house-rules.ipynb"


def page_of(chapter: str) -> str:
    return chapter.removesuffix(".ipynb") + ".html"


def parts(
    screen: Screen, chapter: Chapter, homes: Mapping[str, str], *, is_live: bool = True
) -> dict[str, Html]:
    """The inside of each of a demo's text parts, by its class."""

    def page(path: str) -> str:
        return posixpath.relpath(f"/{page_of(path)}", posixpath.dirname(f"/{chapter.path}"))

    def link(rule_id: str) -> str:
        home = homes.get(rule_id, club_scenarios.PAGE)  # A device's own rules have no other.
        return f"{'' if rule_id in chapter.rule_ids else page(home)}#{rule_id}"

    top, more = (form.fields(screen.fields(zone)) for zone in (Zone.TOP, Zone.MORE))
    return {
        "rb-prompt": report.prompt(screen),
        "rb-controls": join(
            top and tag("div", top, class_="rb-fields"),
            more and fold("More options", tag("div", more, class_="rb-fields"), class_="rb-fold"),
        ),
        "rb-below": form.fields(screen.fields(Zone.BELOW)),
        "rb-answer": report.ruling(screen),
        "rb-details": report.details(screen, link, page, defers=is_live),
    }


class Bridge:
    def __init__(self, folder: str) -> None:
        self._folder = folder
        book = json.loads(Path(folder, BOOK).read_bytes())
        self._chapters = {path: Chapter(path, cells) for path, cells in book["chapters"].items()}
        self._homes: dict[str, str] = book["homes"]
        self._screens: dict[str, Screen] = {}
        self._device: dict[str, str] = {}
        self._module_count = 0
        built_in = Edition.from_data(book["edition"]) if book["edition"] else Edition()
        reader.adopt(built_in, self._device)
        guide.fall_back_on(lambda: self._guide)

    def answer(self, request: str) -> str:
        """Open a demo with what its address or its device holds, or go on; then apply events."""
        self._spare_the_collector()
        asked = json.loads(request)
        self._device |= asked["device"] | {reader.ADDRESS: asked.get("address", "")}
        if "redraw" in asked:
            return json.dumps(self._redrawn(asked["redraw"]))
        if "lookUp" in asked:
            return json.dumps({"systems": list(_kept_scenarios_to_search()), "store": {}})
        if "facts" in asked:
            run = self._screens[asked["facts"]].run
            return json.dumps(plain.run_data(run) | {"inputs": run.inputs, "store": {}})
        if "make" in asked:
            return json.dumps({"file": self._made(asked["demo"], asked["make"]), "store": {}})
        if asked["demo"] == PRESENTER:
            return json.dumps(self._presented(asked))
        stored: dict[str, str] = {}
        device = ChainMap(stored, self._device)
        chapter, name = self._chapters[asked["chapter"]], asked["demo"]
        if (given := asked.get("open")) is None:
            screen = self._screens[name]
            is_news = storage.is_behind(screen, device)
        else:
            screen = _opened(chapter.demo(name), device, given)
            is_news = bool(screen.record and screen.run.own_changes)
        screen = storage.answered(screen, reader.edition(), device, asked["events"])
        self._device |= stored
        screen = self._screens[name] = storage.caught_up(screen, reader.edition(), device)
        return json.dumps(self._reply(screen, chapter) | {"store": stored, "isNews": is_news})

    def _spare_the_collector(self) -> None:
        """What is imported never goes, and walking it all would stall an answer now and then."""
        if self._module_count != len(sys.modules):
            self._module_count = len(sys.modules)
            gc.freeze()

    def _made(self, demo: str, filename: str) -> str:
        screen = self._presenter.screen if demo == PRESENTER else self._screens[demo]
        for view in screen.run.result.details:
            if isinstance(view, SlowDownload | Printout) and view.filename == filename:
                return base64.b64encode(view.make()).decode()
        raise BadInput(f"{filename} is no longer on offer.")

    def _presented(self, asked: Json) -> Json:
        if (given := asked.get("open")) is not None:
            self._presenter = Presenter(kept.added_to(self._guide), reader.edition(), given)
        self._presenter.work(asked["events"])
        reply = self._reply(self._presenter.screen, Chapter(asked["chapter"], {"cells": []}))
        reply["parts"] |= self._presenter.parts
        address = self._presenter.address
        return reply | {"address": address, "link": address, "store": {}}

    def _reply(self, screen: Screen, chapter: Chapter) -> Json:
        run = screen.run
        shared = dict(run.own_changes if run.result.share is None else run.result.share)
        made_with = {EDITION: differences.fingerprint(run.edition)}
        if shared and made_with[EDITION] != differences.THE_BOOK:
            shared |= made_with
        return {
            "parts": parts(screen, chapter, self._homes),
            "classes": report.classes(screen),
            "drawings": [drawing.as_data() for drawing in run.result.drawings],
            "address": {} if run.demo.is_kept else shared,
            "link": shared or made_with,
            "unprompted": screen.unprompted,
        }

    def _redrawn(self, marks: list[str]) -> dict[str, object]:
        """A page's marked elements, and its notice of whose rules they follow."""
        edition, notice = house.in_force(reader.built_in(), self._device.get(house.SHELF, ""))
        if changed := differences.between(reader.built_in(), edition):
            notice = f"House rules of {edition.name}: {words.amount(len(changed), 'rule')} changed."
        return {
            "redrawn": [redraw.redrawn(mark, edition) for mark in marks],
            "notice": notice,
            "page": page_of(_HOUSE_RULES) if _HOUSE_RULES in self._chapters else "",
            "store": {},
        }

    @cached_property
    def _guide(self) -> guide.Guide:
        data: dict[str, Any] = json.loads(Path(self._folder, GUIDE).read_bytes())
        return guide.Guide(
            {path: guide.ChapterInfo(**entry) for path, entry in data["chapters"].items()},
            self._homes,
            demo=lambda name: self._chapters[self._guide.chapter_of(name)].demo(name),
            uses=cache(lambda name: [guide.Use(**use) for use in data["uses"][name]]),
            lessons=data["lessons"],
        )


def _kept_scenarios_to_search() -> Iterator[Json]:
    for scenario in kept.scenarios():
        from rulebook.tools.club_scenarios import searching  # Not every site has Wings of War.

        onward = partial(searching.onward_to_page, page=page_of(club_scenarios.PAGE))
        yield searching.as_data(scenario, reader.edition(), onward)


def _opened(demo: Demo, device: storage.Device, link: Mapping[str, str]) -> Screen:
    """As the device or a link has it, with a warning if the link was made under other rules."""
    edition = reader.edition()
    if demo.is_kept or not link:
        return storage.opened(demo, edition, device)
    given = {name: text for name, text in link.items() if name not in (EDITION, *demo.shelves)}
    screen = storage.opened(demo, edition, device, given)
    # A link that brings house rules is expected to differ from the reader's.
    if house.SHELF in demo.shelves.values():
        return screen
    warning = differences.warning(link.get(EDITION, differences.THE_BOOK), edition)
    return replace(screen, error=f"{warning} {screen.error}".strip())
