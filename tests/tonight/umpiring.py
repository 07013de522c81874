"""Working tonight's pages as a host does: each event goes through the device's storage."""

from functools import cache
from urllib.parse import parse_qs, urlsplit

from airsim import Referee
from rulebook.book import Book
from rulebook.kit import reader
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.fields import Look, Zone
from rulebook.kit.keeping import storage
from rulebook.kit.result import Download
from rulebook.kit.views import report

SITE = "https://example.org/rulebook/tonight.html"
SIX = "Ann, Bob, Cy, Di, Ed, Flo"
THE_BOOK = Referee().edition
book = cache(Book.open)


class Phone:
    def __init__(self, demo="tonight.game", device=None, **link):
        self.name, self.device = demo, {reader.ADDRESS: SITE} if device is None else device
        self.taps = 0
        self.open(**link)

    def open(self, **link):
        """As after a restart."""
        self._with_device(storage.opened, book().demo(self.name), given=link)
        return self.send()

    def send(self, *events):
        self.taps += len(events)
        self._with_device(storage.answered, self.screen, events=events)
        return self

    def _with_device(self, work, first, **more):
        with reader.reading(THE_BOOK):
            reader.adopt(reader.built_in(), self.device)
            self.screen = work(first, reader.edition(), self.device, **more)

    @property
    def fields(self):
        return [field for zone in Zone for field in self.screen.fields(zone)]

    @property
    def result(self):
        return self.screen.run.result

    @property
    def facts(self):
        return self.result.facts

    @property
    def text(self):
        labels = (text for f in self.fields for text in (f.label, *(o.label for o in f.options)))
        return "\n".join((*labels, report.ruling(self.screen), report.details(self.screen)))

    def button(self, label, row=""):
        """By its first line or, failing that, by any part of it."""
        rows = [f for f in self.fields if f.look is Look.BUTTONS and row in f.label]
        offered = [(f.name, o) for f in rows for o in f.options]
        found = [(name, o) for name, o in offered if o.label.split("\n")[0] == label]
        found += [(name, o) for name, o in offered if label in o.label]
        assert found, f"No {label!r} among {[o.label for _, o in offered]}"
        return found[0][0], found[0][1].value

    def press(self, *labels, row=""):
        for label in labels:
            self.send(self.button(label, row))
            assert not self.screen.error, self.screen.error
        return self

    def fill(self, key, text):
        """A menu's entry may be given by its label."""
        field = next(f for f in self.fields if f.name == f"filled:{key}")
        value = next((o.value for o in field.options if o.label == text), text)
        return self.send((field.name, value))

    def upload(self, content, name="game.json"):
        data = content.encode() if isinstance(content, str) else content
        return self.send(("file", upload_event([Upload(name, data)])))

    def download(self):
        return next(view for view in self.result.details if isinstance(view, Download)).content

    def lay_out(self, title, players=SIX, **options):
        self.fill("players", players)
        if title not in self.text:
            self.press("What does not fit")
        self.press(title)
        for name, value in options.items():
            assert not self.fill(f"option-{name}", value).screen.error
        return self.press("Next: Lay out").finish_laying()

    def finish_laying(self):
        while "Next: Brief" not in self.text:
            self.press("Roll for me" if "awaited" in self.facts else "Place all")
        return self

    def link_for(self, player):
        return self.press("Brief", player).facts["link"]


def scanned(link, device=None):
    """A player's phone, once it has opened this link."""
    (code,) = parse_qs(urlsplit(link).query)["tonight.briefing.link"]
    return Phone("tonight.briefing", device, link=code)
