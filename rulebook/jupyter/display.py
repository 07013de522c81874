"""Teaches IPython to show the book's objects: the stored still, with a live widget beside it."""

import os

import ipywidgets
from IPython.core.interactiveshell import InteractiveShell

from airsim import Edition
from rulebook import outputs
from rulebook.jupyter import settings
from rulebook.jupyter.device import device
from rulebook.jupyter.stage import Banner
from rulebook.jupyter.widget import DemoWidget
from rulebook.kit import reader
from rulebook.kit.demo import Demo
from rulebook.kit.screen import Screen
from rulebook.kit.views.rules import RuleCards


def register(shell: InteractiveShell) -> None:
    assert shell.display_formatter
    formatter = shell.display_formatter.mimebundle_formatter
    formatter.for_type(Demo, _demo)
    formatter.for_type(RuleCards, lambda cards: outputs.bundle(cards, reader.edition()))
    formatter.for_type(reader.Starter, _starter)
    path = os.environ.get(settings.EDITION_FILE)
    reader.adopt(Edition.from_file(path) if path else reader.built_in(), device())


def _demo(demo: Demo) -> dict[str, object]:
    screen = Screen(demo.run(reader.edition()))
    return {**outputs.still(screen), **_view(DemoWidget(screen))}


def _starter(starter: reader.Starter) -> dict[str, object]:
    still = outputs.bundle(starter, reader.edition())
    return {**still, **_view(Banner(button=still["text/html"]))}


def _view(widget: ipywidgets.Widget) -> dict[str, object]:
    view = {"version_major": 2, "version_minor": 0, "model_id": widget.model_id}
    return {settings.WIDGET_MIME: view}
