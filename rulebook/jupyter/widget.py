"""A demo as one live widget."""

import re
import uuid
from weakref import WeakSet

import ipywidgets

from rulebook.jupyter.device import device
from rulebook.jupyter.fields import FieldBox
from rulebook.jupyter.stage import Stage
from rulebook.kit import reader
from rulebook.kit.demo import TAP
from rulebook.kit.fields import Zone
from rulebook.kit.keeping import storage
from rulebook.kit.screen import Screen
from rulebook.kit.views import report, rules

_TO_A_CHAPTER = re.compile(r'href="[^"]*\.ipynb')

_live: WeakSet["DemoWidget"] = WeakSet()


class DemoWidget(ipywidgets.VBox):  # type: ignore[misc]
    def __init__(self, screen: Screen) -> None:
        if device():
            screen = storage.opened(screen.run.demo, screen.run.edition, device())
        self.screen = screen
        self._zones = {zone: FieldBox(self.work) for zone in Zone}
        self._stage = Stage(tap=self._tap, rule=self._show_rule, echo=self._carry_on)
        self._stage.is_tappable = bool(screen.run.demo.tapped)
        self._prompt = ipywidgets.HTML(_dom_classes=["rb-prompt"])
        self._answer = ipywidgets.HTML(_dom_classes=["rb-answer"])
        self._details = ipywidgets.HTML(_dom_classes=["rb-details"])
        self._linking = ipywidgets.Output(_dom_classes=["rb-details"])
        self._more = ipywidgets.Accordion([self._zones[Zone.MORE].box], titles=["More options"])
        controls = [self._zones[Zone.TOP].box, self._more]
        super().__init__(
            [
                self._prompt,
                self._stage,
                ipywidgets.VBox(controls, _dom_classes=["rb-controls"]),
                self._zones[Zone.BELOW].box.add_class("rb-below"),
                self._answer,
                self._details,
                self._linking,
            ]
        )
        _live.add(self)
        self._show()

    def work(self, name: str, event: str) -> None:
        """Apply one event from a field or the picture."""
        self.screen = storage.answered(self.screen, reader.edition(), device(), [(name, event)])
        # The event may have changed the house rules, or something else that demos share.
        for widget in _live:
            before = widget.screen
            widget.screen = storage.caught_up(before, reader.edition(), device())
            if widget is self or widget.screen is not before:
                widget._show()

    def _tap(self, spot: str) -> None:
        try:
            if self.screen.run.demo.tapped:
                self.work(TAP, spot)
        finally:
            self._stage.taps_answered += 1

    def _carry_on(self, echo: str) -> None:
        if echo == self._stage.echo and self.screen.unprompted:
            self.work(*self.screen.unprompted)

    def _show_rule(self, rule_id: str) -> None:
        edition = self.screen.run.edition
        card = rules.card(edition.rule(rule_id), edition.name, is_home=False)
        self._show_details(report.details(self.screen) + card)

    def _show_details(self, html: str) -> None:
        """JupyterLab opens a link to a chapter only from an output, which is slower to draw."""
        has_links = bool(_TO_A_CHAPTER.search(html))
        output = {"output_type": "display_data", "data": {"text/html": html}, "metadata": {}}
        self._details.value = "" if has_links else html
        self._linking.outputs = (output,) if has_links else ()
        self._linking.layout.display = None if has_links else "none"

    def _show(self) -> None:
        self._stage.show(self.screen.run.result.drawings)
        self._prompt.value = report.prompt(self.screen)
        self._answer.value = report.ruling(self.screen)
        self._show_details(report.details(self.screen))
        for zone, fields in self._zones.items():
            fields.show(self.screen.fields(zone))
        self._more.layout.display = None if self._zones[Zone.MORE].box.children else "none"
        self._dom_classes = report.classes(self.screen)
        self._stage.echo = uuid.uuid4().hex if self.screen.unprompted else ""
