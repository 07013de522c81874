"""A game's page, worked through the same events that a host sends."""

import json

from airsim import Edition
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import stowed, unstowed
from rulebook.kit.play.game import play
from rulebook.kit.views import report
from rulebook.pictures.wings.board import BOARD

PATROL = play("wings.dawn-patrol.play", BOARD)


class Table:
    def __init__(self, demo=PATROL, device=None, **settings):
        self.device = {} if device is None else device
        self.screen = storage.opened(demo, Edition(), self.device)
        for name, text in settings.items():
            self.work(name, text)

    @classmethod
    def at(cls, demo, session, **inputs):
        """A page opened on a device that has kept this game."""
        inputs = {"save": stowed(session), "seen": len(session.captions), **inputs}
        record = {"format": 1, "demo": demo.name, "inputs": inputs}
        return cls(demo, {f"kept.{demo.name}": json.dumps(record)})

    def work(self, name, event):
        self.screen = storage.worked(self.screen, self.device, name, event)
        return self

    @property
    def buttons(self):
        return {o.label: (f.name, o) for f in self.screen.fields(Zone.BELOW) for o in f.options}

    def press(self, *labels):
        for label in labels:
            name, option = self.buttons[label]
            self.work(name, option.value)
        return self

    @property
    def page(self):
        return report.prompt(self.screen) + report.ruling(self.screen) + report.details(self.screen)

    @property
    def session(self):
        return unstowed(self.screen.run.inputs["save"])

    def fly(self):
        return self.press("Straight", "Left", "Right", "Commit")


def one_each(seed="3", **settings):
    return Table(planes="1", seed=seed, **settings).press("Start the game")
