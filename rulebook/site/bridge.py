"""What a page asks of the engine in its worker, and the parts of a demo that come back."""

import json
import posixpath
from collections import ChainMap
from collections.abc import Mapping
from pathlib import Path

from airsim import Edition
from rulebook.chapter import Chapter, Json
from rulebook.kit import kept, reader, report
from rulebook.kit.fields import Zone
from rulebook.kit.html import Html, fold, join, tag
from rulebook.kit.screen import Screen
from rulebook.lessons import stored as lessons
from rulebook.lessons.builder import PRESENTER
from rulebook.lessons.library import Library, consulting
from rulebook.site import form
from rulebook.site.presenter import Presenter

BOOK = "book.json"


def page_of(chapter: str) -> str:
    return chapter.removesuffix(".ipynb") + ".html"


def parts(screen: Screen, chapter: Chapter, homes: Mapping[str, str]) -> dict[str, Html]:
    """The inside of each of a demo's text parts, by its class."""

    def link(rule_id: str) -> str:
        if rule_id in chapter.rule_ids:
            return f"#{rule_id}"
        folder = posixpath.dirname(f"/{chapter.path}")
        return f"{posixpath.relpath(f'/{page_of(homes[rule_id])}', folder)}#{rule_id}"

    top, more = (form.fields(screen.fields(zone)) for zone in (Zone.TOP, Zone.MORE))
    return {
        "rb-prompt": report.prompt(screen),
        "rb-controls": join(
            top and tag("div", top, class_="rb-fields"),
            more and fold("More options", tag("div", more, class_="rb-fields"), class_="rb-fold"),
        ),
        "rb-below": form.fields(screen.fields(Zone.BELOW)),
        "rb-answer": report.ruling(screen),
        "rb-details": report.details(screen, link),
    }


class Bridge:
    def __init__(self, folder: str) -> None:
        book = json.loads(Path(folder, BOOK).read_bytes())
        self._chapters = {path: Chapter(path, cells) for path, cells in book["chapters"].items()}
        self._homes: dict[str, str] = book["homes"]
        ready = {name: lessons.from_data(data) for name, data in book["lessons"].items()}
        self._library = Library(self._chapters, ready)
        self._screens: dict[str, Screen] = {}
        self._device: dict[str, str] = {}
        reader.adopt(Edition.from_data(book["edition"]) if book["edition"] else Edition())

    def answer(self, request: str) -> str:
        with consulting(self._library):
            return self._answer(json.loads(request))

    def _answer(self, asked: Json) -> str:
        """Open a demo with what its address or its device holds, or go on; then apply events."""
        self._device |= asked["device"]
        if asked["demo"] == PRESENTER:
            return json.dumps(self._present(asked))
        stored: dict[str, str] = {}
        device = ChainMap(stored, self._device)
        chapter, name = self._chapters[asked["chapter"]], asked["demo"]
        if (given := asked.get("open")) is None:
            screen = self._screens[name]
        else:
            demo = chapter.demo(name)
            given = {key: text for key, text in given.items() if key not in demo.shelves}
            screen = kept.opened(demo, reader.edition(), device, None if demo.is_kept else given)
        for field, event in asked["events"]:
            screen = kept.worked(screen, device, field, event)
        self._screens[name] = screen
        self._device |= stored
        return json.dumps(self._reply(screen, chapter) | {"store": stored})

    def _present(self, asked: Json) -> Json:
        if (given := asked.get("open")) is not None:
            self._presenter = Presenter(self._library, reader.edition(), given)
        self._presenter.work(asked["events"])
        reply = self._reply(self._presenter.screen, Chapter(asked["chapter"], {"cells": []}))
        reply["parts"] |= self._presenter.parts
        return reply | {"address": self._presenter.address, "store": {}}

    def _reply(self, screen: Screen, chapter: Chapter) -> Json:
        run = screen.run
        shared = run.own_changes if run.result.share is None else run.result.share
        return {
            "parts": parts(screen, chapter, self._homes),
            "classes": report.classes(screen),
            "drawings": [drawing.as_data() for drawing in run.result.drawings],
            "address": {} if run.demo.is_kept else dict(shared),
        }
