"""What there is to read in a club's scenario: its story, its rules, and its dice tables."""

from collections.abc import Iterator

from airsim import Referee, odds, words
from airsim.catalogue import Rule
from airsim.wings.scenarios.club_rules import RESULT, TABLE
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.setup.table import Side
from rulebook.kit.controls import Choice, Control
from rulebook.kit.html import Html, join, tag
from rulebook.kit.result import Markup, Note, Result, Rows
from rulebook.kit.rolling import is_first_roll
from rulebook.kit.views.rules import RuleCards, club_badge
from rulebook.tools.wings.club_chapter import rules_by_heading
from rulebook.tools.wings.setups import roster, side_name

_SAMPLE = "Everyone who opens this page sees this roll. Roll again for one of your own."


def story(referee: Referee, scenario: Scenario) -> Result:
    """The pitch, each side's briefing and planes, and which rules are left to the players."""
    file = scenario.file
    briefings = {
        f"To the {file.name_of(side)}.": file.sides[side].briefing
        for side in Side
        if file.sides[side].briefing
    }
    heading = tag("p", tag("b", scenario.title), " ", club_badge())
    speeches = (tag("blockquote", tag("b", to), " ", text) for to, text in briefings.items())
    told = [file.pitch, *(f"{to} {text}" for to, text in briefings.items())]
    forces = scenario.forces(referee.aside())
    sizes = " against ".join(str(len(flight.models)) for flight in forces)
    return Result(
        Markup(
            tag("div", heading, file.pitch and tag("p", file.pitch), speeches, class_="rb-story"),
            "\n\n".join(filter(None, (f"{scenario.title} (club)", *told))),
        ),
        *(Note(roster(flight, side_name(scenario, flight.side))) for flight in forces),
        Note(file.warning) if file.warning else None,
        Note(f"Extra kit: {words.listed(file.kit)}.") if file.kit else None,
        Note(enforcement(scenario)),
        ruling=f"{sizes}, on a table {scenario.table(referee.aside())}.",
        facts={"title": scenario.title, "unenforced": [r.title for r in _unenforced(scenario)]},
    )


def enforcement(scenario: Scenario) -> str:
    if not (titles := [f"“{rule.title}”" for rule in _unenforced(scenario)]):
        return "The game on screen enforces all of its rules."
    return (
        f"The game cannot enforce {words.listed(titles, 'or')}. The players apply "
        f"{'these' if titles[1:] else 'it'}; the bots and the scorer do not."
    )


def all_rules(referee: Referee, scenario: Scenario) -> Result:
    sections = {title: RuleCards(tuple(ids)) for title, ids in rules_by_heading(scenario).items()}
    edition = referee.edition

    def html() -> Iterator[Html]:
        for title, cards in sections.items():
            yield join(tag("h3", title), cards.html(edition))

    text = "\n\n".join(f"{title}\n{cards.text(edition)}" for title, cards in sections.items())
    return Result(
        Markup(join(html()), text),
        ruling="The boxed game’s rules apply, with these. The club’s come first.",
    )


def dice_tables(scenario: Scenario) -> list[Rule]:
    return [rule for rule in scenario.club_rules if rule.tables]


def table_controls(scenario: Scenario) -> dict[str, Control]:
    titles = {rule.id: rule.title for rule in dice_tables(scenario)}
    return {"table": Choice(titles)} if titles else {}


def rolled(referee: Referee, scenario: Scenario, table: str = "") -> Result:
    if not table:
        return Result(ruling="This scenario has no dice tables.")
    face, outcome = _roll(referee, table)
    rule, chances = referee.edition.rule(table), odds(referee, lambda r: _roll(r, table)[1])
    lookup = rule.tables[TABLE]
    rows = ((row.name, row.word(RESULT)) for row in lookup.rows)
    return Result(
        Note(_SAMPLE) if is_first_roll(referee.dice) else None,
        Note(rule.text),
        Rows("", (lookup.heading, "Result"), rows),
        ruling=f"{rule.title}, on a roll of {face}: {outcome}",
        facts={"roll": face, "result": outcome},
        odds={"result": chances},
        hide=[] if dice_tables(scenario)[1:] else ["table"],
    )


def _roll(referee: Referee, rule_id: str) -> tuple[int, str]:
    face, row = referee.rule(rule_id).roll_on(TABLE, "the table")
    return face, row.word(RESULT)


def _unenforced(scenario: Scenario) -> list[Rule]:
    return [rule for rule in scenario.club_rules if rule.table_only]
