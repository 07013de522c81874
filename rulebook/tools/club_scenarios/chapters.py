"""A club's scenario as a chapter. Its words go in as data, and never as Markdown or as code."""

import json
from collections.abc import Iterator

from airsim import catalogue
from airsim.wings.scenarios.scenario import Scenario
from rulebook.chapter import Chapter, Json
from rulebook.kit.wording import as_entities
from rulebook.tools.club_scenarios import reading, teaching
from rulebook.tools.wings import club_chapter

_OPENING = """from airsim.wings.scenarios import loader
from rulebook.notebook import bring_to_life, rule
from rulebook.kit.reader import built_in
from rulebook.tools.club_scenarios import parts

SCENARIO = loader.from_text({text!r}, built_in(), is_saved=True)

bring_to_life()"""
# Each heading, with its words and the demo that stands above its rules.
_SECTIONS = {
    club_chapter.SET_UP: ("Switch to the **Players** view for a link to send round.", "setup"),
    club_chapter.IN_PLAY: ("The boxed game’s rules apply, with these. The club’s come first.", ""),
    club_chapter.OWN: ("The game cannot enforce these, so the players apply them.", "tables"),
    "Keeping track": ("Tap each card that a piece draws. This device keeps the sheets.", "tracker"),
    club_chapter.SCORING: ("Tap things in the order that they happen.", "scorer"),
    "Sheets to print": ("Neither side sees the other’s briefing.", "sheets"),
    "Test yourself": ("", "drill"),
    "Play it": ("Play a bot, pass the device to a friend, or watch two bots.", "play"),
    "Is it fair?": ("", "fair"),
}


def path_of(scenario: Scenario) -> str:
    return f"{scenario.game.name.replace('.', '/')}.ipynb"


def chapter_of(scenario: Scenario) -> Chapter:
    notebook = {"cells": list(_cells(scenario))}
    return Chapter(path_of(scenario), notebook, scenario.text, teaching.lesson_on(scenario))


def _cells(scenario: Scenario) -> Iterator[Json]:
    def demo(part: str) -> Json:
        maker = part if part in ("drill", "play") else "demo"
        return _cell("code", f"parts.{maker}({f'{scenario.game.name}.{part}'!r}, SCENARIO)")

    yield _cell("markdown", f"# {as_entities(scenario.title)} (club)")
    yield _cell("code", _OPENING.format(text=str(scenario.text)))
    yield demo("story")
    rules = club_chapter.rules_by_heading(scenario)
    for heading, (prose, part) in _SECTIONS.items():
        has_demo = part and (part != "tables" or reading.dice_tables(scenario))
        ids = rules.get(heading, [])
        if has_demo or ids:
            yield _cell("markdown", f"## {heading}\n\n{prose}")
        if has_demo:
            yield demo(part)
        # Apart, since only the book's rules are drawn again under a reader's house rules.
        for is_clubs in (True, False):
            if some := [rule for rule in ids if (rule in catalogue.ADOPTED) == is_clubs]:
                yield _cell("code", f"rule({json.dumps(some, ensure_ascii=False)[1:-1]})")


def _cell(kind: str, source: str) -> Json:
    return {"cell_type": kind, "source": source, "metadata": {}}
