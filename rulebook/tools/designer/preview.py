"""A draft as a map, even while it has mistakes, and a finished scenario as it is first seen."""

from collections.abc import Iterator

from airsim import Point, Referee, words
from airsim.frozen import replace
from airsim.wings.scenarios import checking
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import ScenarioFile
from airsim.wings.setup.pieces import Layout
from airsim.wings.setup.table import Side, Table
from rulebook.kit.drawing import AMBER, circle
from rulebook.kit.result import Note, Rows, View
from rulebook.pictures.table import TableMap
from rulebook.pictures.wings.maps import table_map
from rulebook.tools.designer import wording
from rulebook.tools.designer.draft import text_of
from rulebook.tools.designer.page import Page
from rulebook.tools.wings.setups import draw_entries

# How near a piece's centre a thumb must land, as a share of the table's width.
_THUMB = 0.08


class DraftMap:
    """The table as one set-up of the draft has it. `spots` are the ground's, by its entries."""

    def __init__(self, page: Page) -> None:
        referee, file, values = page.referee, page.file, page.values
        self.table = Table(values.length(file.table.width), values.length(file.table.depth))
        laid = None
        if scenario := page.scenario or _sound_part(referee, file):
            with checking.on_trial(scenario):
                laid = scenario.set_up(referee.aside())
        layout = laid.layout if laid else Layout(self.table)
        self.layout, self.drawing = layout, _map_of(file, layout)
        self.spots = [
            (name, piece.peg)
            for name, entry in file.ground.items()
            for piece in layout.pieces
            if file.entry_of(piece.name) is entry
        ]
        if laid:
            draw_entries(self.drawing, referee, laid)
        shown = dict(self.spots)
        for name, entry in file.ground.items():
            if entry.at and name not in shown:
                spot = Point(*map(values.length, entry.at))
                self.spots.append((name, spot))
                with self.drawing.piece(name, spot):
                    self.drawing.cross(spot)
                self.drawing.name(spot, name, clear=self.drawing.em)

    def piece_near(self, tap: Point) -> str:
        """The name of the entry that was tapped, or nothing."""
        near = [(tap.distance_to(spot), name) for name, spot in self.spots]
        distance, name = min(near, default=(0, ""))
        return name if distance <= _THUMB * self.table.width else ""

    def ring(self, spot: Point) -> None:
        """It goes with any piece that stands there."""
        rim = circle(spot, _THUMB * self.table.width * 0.7)
        with self.drawing.piece(self.drawing.scene.piece_at(spot)):
            self.drawing.pieces.line([*rim, rim[0]], AMBER, 3)

    def grip(self, spot: Point, *, turns: bool = False) -> str:
        """Let the piece that stands there be dragged. Gives the name that its drop will have."""
        if piece := self.drawing.scene.piece_at(spot):
            self.drawing.grip(piece, turns=turns, live=True)
        return piece

    def nearest_spot(self, tap: Point) -> tuple[str, str]:
        """On the table, to the nearest centimetre, which is as well as a thumb can do."""
        sizes = zip(tap, (self.table.width, self.table.depth), strict=True)
        x, y = (min(max(0, round(measure)), int(most)) for measure, most in sizes)
        return str(x), str(y)


def first_look(referee: Referee, scenario: Scenario) -> Iterator[View]:
    """What it is, with no briefing and no secret."""
    file = scenario.file
    laid = scenario.set_up(referee.aside()).seen_by(None)
    yield _map_of(file, laid.layout)
    if file.pitch:
        yield Note(file.pitch)
    planes = (
        (words.capitalised(file.name_of(flight.side)), wording.flight(flight))
        for flight in laid.forces
    )
    yield Rows("Forces", (), planes)
    yield Rows("How it plays", (), ([rule.text] for rule in scenario.club_rules))


def _sound_part(referee: Referee, file: ScenarioFile) -> Scenario | None:
    """As much of a file with mistakes as can be set up."""
    bare = ScenarioFile(
        "Draft",
        table=file.table,
        play_with=file.play_with,
        aircraft=file.aircraft,
        sides=file.sides,
        ground=file.ground,
    )
    for part in (bare, replace(bare, ground={})):
        if scenario := checking.checked(text_of(part), referee.edition, is_tried=True).scenario:
            return scenario
    return None


def _map_of(file: ScenarioFile, layout: Layout) -> TableMap:
    south, north = (words.capitalised(file.name_of(side)) for side in Side)
    return table_map(layout, edges={"north": f"North: {north}", "south": f"South: {south}"})
