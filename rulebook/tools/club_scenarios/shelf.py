"""The scenarios that are kept on a reader's device.

A demo shares them through `Held(shelf=SHELF)`, reads that with `Shelf.from_text`, and stores a new
one with `Change(stored=shelf.adding(scenario))`. Give `wipes=True` to a button that removes or
replaces a scenario: the page then offers to take it back.
"""

from __future__ import annotations

from dataclasses import asdict, dataclass
from functools import lru_cache

from airsim import BadInput, words
from airsim.formats.envelope import Format
from airsim.wings.scenarios.scenario import Scenario

MOST_SCENARIOS = 40
# A browser has about 5 MB for the whole book.
MOST_BYTES = 400_000
FORMAT = Format("list of scenarios", MOST_BYTES)

_DAMAGED = f"This {FORMAT.noun} is damaged."


@dataclass(frozen=True)
class KeptScenario:
    """`text` is its file, for `loader.from_text`. With the rest, a list need not read that."""

    id: str
    title: str
    text: str


@dataclass(frozen=True)
class Shelf:
    """The first of the `scenarios` is the one that the reader has chosen."""

    scenarios: tuple[KeptScenario, ...] = ()

    @staticmethod
    @lru_cache(maxsize=4)
    def from_text(text: str) -> Shelf:
        listed = FORMAT.read(text).get("scenarios") if text else []
        if not isinstance(listed, list) or len(listed) > MOST_SCENARIOS:
            raise BadInput(_DAMAGED)
        return Shelf(tuple(map(_kept, listed)))

    def __str__(self) -> str:
        return FORMAT.write(scenarios=list(map(asdict, self.scenarios))) if self.scenarios else ""

    @property
    def chosen(self) -> KeptScenario | None:
        return next(iter(self.scenarios), None)

    def get(self, scenario_id: str) -> KeptScenario | None:
        return next((kept for kept in self.scenarios if kept.id == scenario_id), None)

    def adding(self, scenario: Scenario) -> Shelf:
        """With this one chosen. It takes the place of any with the same title."""
        new = KeptScenario(scenario.id, scenario.title, scenario.text)
        shelf = Shelf((new, *self.without(new.id).scenarios))
        if len(shelf.scenarios) > MOST_SCENARIOS or len(str(shelf)) > MOST_BYTES:
            raise BadInput(
                f"There is no room for {words.quoted(new.title)}: a device keeps {MOST_SCENARIOS} "
                f"scenarios, of {MOST_BYTES // 1000} kB in all. Download one, and remove it."
            )
        return shelf

    def without(self, scenario_id: str) -> Shelf:
        return Shelf(tuple(kept for kept in self.scenarios if kept.id != scenario_id))

    def choosing(self, scenario_id: str) -> Shelf:
        return Shelf(tuple(sorted(self.scenarios, key=lambda kept: kept.id != scenario_id)))


def _kept(data: object) -> KeptScenario:
    match data:
        case {"id": str(scenario_id), "title": str(title), "text": str(text)}:
            return KeptScenario(scenario_id, title, text)
    raise BadInput(_DAMAGED)
