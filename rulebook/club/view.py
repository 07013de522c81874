"""A screen as Panel shows it, with room for the tally."""

from rulebook.club.fields import PanelFieldBox, Send, button
from rulebook.club.parts import HtmlPane, PlotPane, column, row
from rulebook.club.tally import AnswerCount
from rulebook.kit.demo import TAP
from rulebook.kit.fields import Zone
from rulebook.kit.play.draft import COMMIT
from rulebook.kit.play.game import Play
from rulebook.kit.screen import Screen
from rulebook.kit.taps import ADD
from rulebook.kit.views import report


class ScreenView:
    def __init__(self, send: Send) -> None:
        self._screen: Screen | None = None
        self._zones = {zone: PanelFieldBox(send) for zone in Zone}
        self._stage = PlotPane("rb-stage", on_tap=lambda spot: send(TAP, spot))
        self._tally = PlotPane("rb-tally")
        self._prompt, self._answer = HtmlPane("rb-ask", "rb-told"), HtmlPane("rb-told")
        self._details = HtmlPane()
        self._more = button("More options", self._unfold, "rb-plain")
        self._folded = column(self._zones[Zone.MORE].box)
        self._folded.visible = False
        controls = (self._zones[Zone.TOP].box, self._more, self._folded)
        self._moves = PanelFieldBox(send)
        told = (self._answer, self._tally, self._details, self._zones[Zone.BELOW].box)
        side = column(*controls, self._moves.box, *told, classes=["rb-side"])
        self.box = column(self._prompt, row(self._stage, side, classes=["rb-halves"]))

    def show(self, screen: Screen) -> None:
        if screen is self._screen:
            return
        self._screen = screen
        self._stage.is_tappable = bool(screen.run.demo.tapped)
        self._stage.draw(screen.run.result.drawings)
        self._prompt.show(report.prompt(screen))
        self._answer.show(report.ruling(screen))
        self._details.show(report.details(screen))
        shown = {zone: screen.fields(zone) for zone in Zone}
        # A game's cards go by its map. A question's choices go after all that there is to read.
        moves = shown.pop(Zone.BELOW) if isinstance(screen.run.demo, Play) else []
        self._moves.show(moves)
        is_draft = any(option.value == ADD + COMMIT for field in moves for option in field.options)
        self._moves.box.css_classes = ["rb-across", "rb-draft"] if is_draft else ["rb-across"]
        for zone, fields in self._zones.items():
            fields.show(shown.get(zone, []))
        self._more.visible = bool(screen.fields(Zone.MORE))

    def count(self, tally: AnswerCount | None) -> None:
        self._tally.draw([tally.drawing()] if tally else [])

    def turn_over(self) -> None:
        self._zones[Zone.BELOW].forget()

    def _unfold(self) -> None:
        self._folded.visible = not self._folded.visible
