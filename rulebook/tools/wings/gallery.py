"""Scenarios in a list, each with its table in small."""

from functools import lru_cache

from airsim import Referee
from airsim.wings.scenarios.scenario import Scenario
from rulebook.kit.drawing import Drawing
from rulebook.kit.html import Html
from rulebook.kit.reader import built_in
from rulebook.kit.result import Link
from rulebook.pictures.wings.missions.thumbnail import thumbnail
from rulebook.plots import svg

_SEED = 2


@lru_cache(maxsize=64)
def small_table(scenario: Scenario) -> Html:
    """An <img> of one usual set-up, with no secret on it. It is decoration, so it has no alt."""
    return svg.image(small_map(scenario))


def small_map(scenario: Scenario) -> Drawing:
    return thumbnail(scenario.set_up(Referee(built_in(), seed=_SEED)).seen_by(None).layout)


def scenario_link(scenario: Scenario, chapter: str, anchor: str = "", note: str = "") -> Link:
    """For `Links`, which shows a card: the small table, the title, and a note or else the pitch."""
    return Link(scenario.title, chapter, anchor, small_table(scenario), note or scenario.file.pitch)
