"""Scenarios for these tests, and the page "Club scenarios" worked as a host works it."""

from functools import cache
from html.parser import HTMLParser

import yaml

from airsim import Edition
from rulebook.book import Book
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.views import report
from rulebook.site import form
from rulebook.tools.club_scenarios import PAGE

EDITION = Edition()
SHEDS = """format: 1
title: The Zeppelin sheds
pitch: Catch the airship indoors.
aircraft:
  Tin Donkey: {like: Albatros D.Va, damage: 23}
sides:
  Allied:
    briefing: Burn the shed before the airship is walked out.
    planes: [{type: DH4, bombs: 2}]
  German:
    briefing: Keep them off the hydrogen.
    planes: [{type: Tin Donkey}]
ground:
  shed: {kind: target, side: German, from_edge: 40 cm}
score:
  - {for_each: bomb, target: shed, to: Allied, vp: 3}
  - {if_no: bomb, target: shed, to: German, vp: 5}
turns: 4
rules:
  weather:
    text: Roll for the drizzle before you set up.
    table: {1-4: clear, 5-6: drizzle}
"""
SIMPLE = "title: Quince Hill\nsides: {Allied: {planes: SPAD XIII}, German: {planes: Fokker Dr.I}}\n"
TRAP = (
    "<img src=x onerror=alert(1)> </script> **b** [l](secret.txt) {raw}`x` {0} $x$ &amp; '''\"\\ #"
)


def hostile():
    """With `TRAP` wherever a club may write freely."""
    data = yaml.safe_load(SHEDS) | {"title": TRAP[:60], "pitch": TRAP, "warning": TRAP}
    data["sides"]["Allied"]["briefing"] = f"{TRAP}\n\n# Orders\n```{{raw}} html\n{TRAP}\n```"
    data["rules"] = {"<img src=x>": {"text": TRAP, "table": {"1-6": TRAP}}}
    data["notes"] = [{"text": TRAP}]
    data["options"] = {"fog": {"label": TRAP[:30]}}
    return yaml.safe_dump(data, sort_keys=False)


class Parsed(HTMLParser):
    """What a browser would make of some HTML, and of any sheet in a frame of it."""

    def __init__(self, html):
        super().__init__()
        self.text, self.attributes = "", []
        self.feed(html)

    def handle_starttag(self, tag, attrs):
        self.attributes += attrs
        if sheet := dict(attrs).get("srcdoc"):
            self.text += (inner := Parsed(sheet)).text
            self.attributes += inner.attributes

    def handle_data(self, data):
        self.text += data

    @property
    def has_sprung(self):
        links = [value for name, value in self.attributes if name in ("src", "href")]
        return "x" in links or "secret.txt" in links or "onerror" in dict(self.attributes)


@cache
def chapter():
    return Book.open().chapter(PAGE)


class Page:
    def __init__(self, *texts, device=None):
        self.device, self._screens = {} if device is None else device, {}
        for text in texts:
            self.open_file(text)

    def screen(self, part):
        if screen := self._screens.get(part):
            screen = storage.caught_up(screen, EDITION, self.device)
        else:
            screen = storage.opened(chapter().demo(f"club-scenarios.{part}"), EDITION, self.device)
        self._screens[part] = screen
        return screen

    def work(self, part, name, event):
        screen = self._screens.get(part) or self.screen(part)
        self._screens[part] = storage.answered(screen, EDITION, self.device, [(name, event)])
        return self._screens[part]

    def press(self, part, *labels):
        for label in labels:
            fields = [field for zone in Zone for field in self.screen(part).fields(zone)]
            event = next((f.name, o.value) for f in fields for o in f.options if o.label == label)
            screen = self.work(part, *event)
        return screen

    def open_file(self, content, part="list", name="files"):
        content = content.encode() if isinstance(content, str) else content
        return self.work(part, name, upload_event([Upload("ours.yaml", content)]))

    def result(self, part):
        assert not self.screen(part).error
        return self.screen(part).run.result

    def shown(self, part):
        screen = self.screen(part)
        fields = (form.fields(screen.fields(zone)) for zone in Zone)
        told = (report.prompt(screen), report.ruling(screen), report.details(screen))
        return Parsed("".join((*fields, *told)))
