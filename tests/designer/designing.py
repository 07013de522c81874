"""The designer's page, worked only by what a reader can see: its labels, buttons and map."""

from airsim import Edition
from airsim.wings.scenarios import loader
from rulebook.kit.fields import Look, Zone
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import unstowed
from rulebook.kit.result import Copy
from rulebook.kit.views import report

EDITION = Edition()

TOOLS = ("Sheets", "Log", "Undo", "Replay", "Save or restart")


class Reader:
    def __init__(self, book, name="designer.draft", device=None, **given):
        self.book, self.device = book, {} if device is None else device
        self.screen = storage.opened(book.demo(name), EDITION, self.device, given)

    @property
    def fields(self):
        return [field for zone in Zone for field in self.screen.fields(zone)]

    @property
    def buttons(self):
        return [(f, o) for f in self.fields if f.look is Look.BUTTONS for o in f.options]

    @property
    def labels(self):
        return [option.label for _, option in self.buttons]

    @property
    def ruling(self):
        return self.screen.run.result.ruling

    @property
    def page(self):
        return report.prompt(self.screen) + report.ruling(self.screen) + report.details(self.screen)

    def work(self, name, event):
        self.screen = storage.answered(self.screen, EDITION, self.device, [(name, event)])
        return self

    def press(self, *labels, row=""):
        """Each by the start of its label."""
        for label in labels:
            found = [
                (f, o) for f, o in self.buttons if o.label.startswith(label) and row in f.label
            ]
            assert found, (label, self.labels)
            self.work(found[0][0].name, found[0][1].value)
            assert not self.screen.error, self.screen.error
        return self

    def field(self, label):
        found = [f for f in self.fields if f.look is not Look.BUTTONS and f.label.startswith(label)]
        assert found, (label, [field.label for field in self.fields])
        return found[0]

    def enter(self, label, answer):
        field = self.field(label)
        if field.options:
            (answer, *_) = (o.value for o in field.options if o.label.startswith(answer))
        return self.work(field.name, answer)

    def fill(self, answers):
        for label, answer in answers.items():
            assert not self.enter(label, answer).screen.error, self.screen.error
        return self

    def tap(self, x, y):
        return self.work("tap", f"{x},{y}")

    def story(self, title, south, north):
        # The south goes through a spare name, in case it is to have the north's.
        self.press("An empty sky").fill({"Title": title, "From the south": "Them"})
        return self.fill({"From the north": north, "From the south": south})

    def planes(self, side, *entries):
        """The first takes the place of the side's one scout."""
        self.press("Forces")
        for n, answers in enumerate(entries):
            self.press("+ Add a plane" if n else "1 ×", row=side).fill(answers).press("Done")
        return self

    def piece(self, kind, at=None, **answers):
        self.press("Table", f"+ {kind}").fill(answers)
        return (self.tap(*at) if at else self).press("Done")

    def start(self, side, answers):
        return self.press("Starts").press("A", row=side).fill(answers).press("Done")

    @property
    def text(self):
        self.press("Finish", "Show the file")
        file = next(view for view in self.screen.run.result.details if isinstance(view, Copy))
        self.press("Finish")
        return file.text

    @property
    def scenario(self):
        return loader.from_text(self.text)

    def fly_to_the_end(self):
        """Taps "Fly it", and plays as a beginner would, mostly straight on. Gives the session."""
        self.press("Finish", "Fly it")
        game = Reader(self.book, "designer.play", self.device)
        for _ in range(300):
            if "New game" in game.labels:
                return unstowed(game.screen.run.inputs["save"])
            free = [o for f, o in game.buttons if f.name == "action" and not o.barred]
            free = [o for o in free if o.label not in TOOLS and not o.label.startswith("Card ")]
            free.sort(key=lambda o: (o.label != "Skip", not o.is_main, o.label == "Take back"))
            assert not game.work("action", free[0].value).screen.error
        raise AssertionError(f"It has not ended: {game.ruling} {game.labels}")
