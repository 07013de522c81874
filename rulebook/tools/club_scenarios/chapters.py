"""A club's scenario as a chapter. Its words go in as data, and never as Markdown or as code."""

import json
import posixpath
from collections.abc import Container, Iterator, Mapping, Sequence

from airsim import catalogue
from airsim.wings.scenarios.scenario import Scenario
from rulebook.chapter import Chapter, Json
from rulebook.kit.wording import as_entities
from rulebook.tools.club_scenarios import reading, teaching
from rulebook.tools.wings import club_chapter

_OPENING = """from airsim.wings.scenarios import loader
from rulebook.notebook import bring_to_life, rule
from rulebook.kit.reader import built_in
from rulebook.tools.club_scenarios import measuring, parts

SCENARIO = loader.from_text({text!r}, built_in(), is_saved=True)

bring_to_life()"""
_TONIGHT = "tonight.ipynb"
# Each demo of an annex, with what stands above it.
_AT_THE_TABLE = {
    "setup": "## Setting up\n\nSwitch to the **Players** view for a link to send round.",
    "tracker": "## Keeping track\n\nTap each card that a piece draws. This device keeps it all.",
    "scorer": "## The score\n\nTap things in the order that they happen.",
    "sheets": "## Sheets to print\n\nNeither side sees the other’s briefing.",
}
_ON_SCREEN = {
    "play": "Play a bot, pass the device to a friend, or watch two bots.",
    "fair": "## Is it fair?",
}
_HEADINGS = {
    club_chapter.SCORING: "",
    club_chapter.IN_PLAY: "The boxed game’s rules apply, with these. The club’s come first.",
    club_chapter.OWN: "The game cannot enforce these, so the players apply them.",
    club_chapter.SET_UP: "",
}


def path_of(scenario: Scenario) -> str:
    return f"{scenario.game.name.replace('.', '/')}.ipynb"


def chapter_of(
    scenario: Scenario, homes: Mapping[str, str] | None = None, pages: Container[str] = ()
) -> Chapter:
    """With an annex for its game and one for its table, in a book that has those `pages`.

    A rule is linked to if it has a chapter in `homes`, and is otherwise printed.
    """
    path, title = path_of(scenario), f"{as_entities(scenario.title)} (club)"
    folder, name = posixpath.split(path)

    def annex(place: str, heading: str, demos: Mapping[str, str]) -> Chapter:
        cells = [_markdown(f"# {heading}"), _opening(scenario)]
        for part, prose in demos.items():
            cells += _markdown(prose), _demo(scenario, part)
        cells.append(_markdown(f"Back to [{title}](../{name})."))
        return Chapter(f"{folder}/{place}/{name}", {"cells": cells})

    tonight = f"../{_TONIGHT}#tonight.game.scenario={scenario.game.name}"
    ways = [
        f"- [Play it on this screen](games/{name})",
        f"- [Set it up for tonight]({tonight})" * (_TONIGHT in pages),
        f"- [Table plan and scorer](tables/{name})",
    ]
    listed = "\n".join(filter(None, ways))
    top = _markdown(f'# {title}\n\n<div class="rb-ways-on">\n\n{listed}\n\n</div>')
    cells = [top, _opening(scenario), *_cells(scenario, homes or {})]
    chapter = Chapter(path, {"cells": cells}, scenario.text, teaching.lesson_on(scenario))
    chapter.annexes = (
        annex("games", f"Play {title}", _ON_SCREEN),
        annex("tables", f"{title} at the table", _AT_THE_TABLE),
    )
    return chapter


def _cells(scenario: Scenario, homes: Mapping[str, str]) -> Iterator[Json]:
    yield _demo(scenario, "story")
    rules = club_chapter.rules_by_heading(scenario)
    for heading in filter(rules.__contains__, _HEADINGS):
        yield _markdown(f"## {heading}\n\n{_HEADINGS[heading]}")
        if heading == club_chapter.OWN and reading.dice_tables(scenario):
            yield _demo(scenario, "tables")
        yield from _rules(rules[heading], homes)
        if heading == club_chapter.SCORING:
            yield _markdown(
                "## The table\n\nHere is one set-up. **Drag the attacker's leader** about it."
            )
            yield _code(f"measuring.demo({f'{scenario.game.name}.measure'!r}, SCENARIO)")
    yield _markdown("## Test yourself")
    yield _demo(scenario, "drill")


def _rules(ids: Sequence[str], homes: Mapping[str, str]) -> Iterator[Json]:
    printed = [rule for rule in ids if rule not in homes]
    # Apart, since only the book's rules are drawn again under a reader's house rules.
    for is_clubs in (True, False):
        if some := [rule for rule in printed if (rule in catalogue.ADOPTED) == is_clubs]:
            yield _code(f"rule({json.dumps(some, ensure_ascii=False)[1:-1]})")
    if linked := [rule for rule in ids if rule in homes]:
        links = (f"[{catalogue.entry(rule).title}](<../{homes[rule]}#{rule}>)" for rule in linked)
        yield _markdown(f"From the book: {' · '.join(links)}.")


def _opening(scenario: Scenario) -> Json:
    return _code(_OPENING.format(text=str(scenario.text)))


def _demo(scenario: Scenario, part: str) -> Json:
    maker = part if part in ("drill", "play") else "demo"
    return _code(f"parts.{maker}({f'{scenario.game.name}.{part}'!r}, SCENARIO)")


def _markdown(source: str) -> Json:
    return {"cell_type": "markdown", "source": source, "metadata": {}}


def _code(source: str) -> Json:
    return {"cell_type": "code", "source": source, "metadata": {}}
