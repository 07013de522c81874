"""Each scenario's briefings and set-up sheets. The words come from its chapter or file."""

from collections.abc import Iterable, Iterator
from functools import lru_cache, partial
from typing import Any

from airsim import Edition, Referee, catalogue, words
from airsim.game.options import Option
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.scenario_picker import special_rules
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import Forces, SetUp
from airsim.wings.setup.table import Side
from rulebook.kit.controls import Choice
from rulebook.kit.drawing import Drawing
from rulebook.kit.guide import guide
from rulebook.kit.paper import (
    Block,
    Columns,
    Form,
    Group,
    Heading,
    Kind,
    Page,
    Prose,
    Speech,
    sections,
)
from rulebook.kit.result import Note, Rows
from rulebook.kit.views import passages
from rulebook.pictures.wings.maps import table_map, tape_measure
from rulebook.tools.wings.club_chapter import SCORING, rules_by_heading
from rulebook.tools.wings.handouts.omitted_rules import moot_rules
from rulebook.tools.wings.setups import PLAYERS, UMPIRE, draw_entries, option_controls, sheet_of
from rulebook.tools.wings.table_code import SetUpSheet

_BOTH = "both"
_SIDES = Choice({_BOTH: "Both", **{side: side.title() for side in Side}}, label="For")
_VIEWS = Choice({_BOTH: "Both", UMPIRE: "Umpire", PLAYERS: "Players"}, label="For")
# With the scored options, these are all that change a briefing.
_BRIEFED = ("story", "clouds")
# Any more, counting a table as one, take three columns, to keep to one side of paper.
_FEW_RULES = 19
_SPECIAL = "Special rules"


def forms() -> Iterator[Form]:
    for scenario in loader.all_scenarios():
        yield from forms_of(scenario)


@lru_cache(maxsize=64)
def club_forms(text: str, edition: Edition) -> tuple[Form, ...]:
    return tuple(forms_of(loader.from_text(text, edition, is_saved=True)))


def forms_of(scenario: Scenario) -> Iterator[Form]:
    briefed = option_controls(scenario, is_briefed)
    form = partial(Form, id=_id(scenario), title=_title(scenario), chapter=_chapter(scenario))
    yield form(
        Kind.BRIEFING, make=partial(_briefings, scenario), controls={"side": _SIDES, **briefed}
    )
    yield form(
        Kind.SETUP,
        make=partial(_set_ups, scenario),
        controls={"view": _VIEWS, **option_controls(scenario)},
    )


def _id(scenario: Scenario) -> str:
    return scenario.file.club_chapter or scenario.id


def _title(scenario: Scenario) -> str:
    return f"{scenario.title} (club)" if scenario.is_clubs else scenario.title


def _chapter(scenario: Scenario) -> str:
    return f"wings/{_id(scenario)}.ipynb"


def _briefings(scenario: Scenario, referee: Referee, side: str, **options: Any) -> Iterator[Page]:
    values = scenario.rules.settle(scenario.values(referee.aside(), options))
    forces = scenario.forces(referee, **options)
    for reader in Side if side == _BOTH else [Side(side)]:
        yield briefing(referee, scenario, values, forces, reader)


def briefing(
    referee: Referee, scenario: Scenario, values: Values, forces: Forces, reader: Side, *more: Block
) -> Page:
    """For one side. Anything `more` goes under its forces."""
    kit = f" Extra kit: {words.listed(scenario.file.kit)}." if scenario.file.kit else ""
    rules = briefed_rules(scenario, values, forces)
    length = sum(1 + len(referee.edition.rule(r).tables) for ids in rules.values() for r in ids)
    which = "a club’s own scenario" if scenario.is_clubs else f"scenario {scenario.file.number}"
    about = f"This is {which}. The boxed game's rules apply, with those below."
    whose = f"{values.power_of(reader)} side, the {reader}"
    return Page(
        _title(scenario),
        f"Briefing for the {scenario.file.name_of(reader) if is_named(scenario) else whose}",
        *speech(scenario, reader, values),
        _forces(referee, scenario, forces, reader),
        *more,
        Note(f"{about}{kit} {scenario.file.warning}"),
        Columns(sections(rules), 2 if length <= _FEW_RULES else 3),
    )


def is_named(scenario: Scenario) -> bool:
    return any(side.name for side in scenario.file.sides.values())


def is_briefed(option: Option) -> bool:
    return option.scored or option.name in _BRIEFED


def briefed_rules(scenario: Scenario, values: Values, forces: Forces) -> dict[str, list[str]]:
    """Under their headings, those that can come up with these options."""
    moot = moot_rules(scenario, values, forces)
    found = _rules(scenario, values).items()
    return {title: [rule for rule in ids if rule not in moot] for title, ids in found}


def speech(scenario: Scenario, side: Side, values: Values) -> list[Prose | Speech]:
    """A chapter has one for both sides, or the attacker's (one a story) and the defender's."""
    if scenario.is_clubs:
        briefing = scenario.file.sides[side].briefing or scenario.file.pitch
        return [Speech(briefing)] if briefing else []
    found = passages.texts(guide().chapters[_chapter(scenario)].passages, passages.SPEECH)
    first = -1 if side is Side.DEFENDER else int(values.chosen.get("speech", 0))
    return [Prose(text, is_speech=True) for text in found[first:][:1]]


def _forces(referee: Referee, scenario: Scenario, forces: Forces, reader: Side) -> Rows:
    rows = []
    for flight in sorted(forces, key=lambda flight: flight.side is not reader):
        alike = [(flyer.described, flyer.model) for flyer in flight.flyers]
        for described, name in dict.fromkeys(alike):
            model = scenario.aircraft(referee, name)
            rows.append(
                (
                    "You fly" if flight.side is reader else "Against you",
                    f"{alike.count((described, name))} × {described}"
                    + " (stand-in figures)" * bool({"deck", "guns", "damage"} & {*model.guessed}),
                    model.deck,
                    ", ".join(f"{mount.gun} {mount.deck}" for mount in model.mounts),
                    model.damage,
                )
            )
    return Rows("", ("Forces", "Planes", "Manoeuvre deck", "Guns", "Damage it takes"), rows)


def _rules(scenario: Scenario, values: Values) -> dict[str, list[str]]:
    """The chapter's, under its headings; then those that it only borrows; then scoring."""
    found = rules_by_heading(scenario) if scenario.is_clubs else _chapters_rules(scenario)
    shown = {rule for rules in found.values() for rule in rules}
    scoring = found.pop(SCORING, [])
    if values.is_on("clouds"):
        weather = (r for r in catalogue.system("wings").rules if ".cloudy-patrol." in r)
        found["Clouds"] = [rule for rule in weather if rule not in shown]
    return found | {SCORING: scoring}


def _chapters_rules(scenario: Scenario) -> dict[str, list[str]]:
    chapter = guide().chapters[_chapter(scenario)]
    parts = passages.by_heading(chapter.passages)
    found = {title: passages.texts(part, passages.RULE) for title, part in parts.items()}
    borrowed = [rule for rule in special_rules(scenario) if rule not in chapter.rules]
    opening = found.pop("", [])
    return found | {_SPECIAL: opening + borrowed}


def _set_ups(scenario: Scenario, referee: Referee, view: str, **options: Any) -> Iterator[Page]:
    laid = scenario.set_up(referee, **options)
    if view != PLAYERS:
        yield _set_up(referee, scenario, laid, "Set-up, for the umpire")
    if view != UMPIRE:
        yield _set_up(referee, scenario, laid.seen_by(None), "Set-up, for the players")
    if view == PLAYERS:
        referee.why.clear()


def _set_up(referee: Referee, scenario: Scenario, laid: SetUp, subtitle: str) -> Page:
    sheet, table = sheet_of(scenario, laid), table_map(laid.layout)
    draw_entries(table, referee, laid)
    secrets = ((secret.owner or "Umpire", secret.text) for secret in laid.secrets)
    return set_up_page(scenario, subtitle, sheet, table, secrets)


def set_up_page(
    scenario: Scenario,
    subtitle: str,
    sheet: SetUpSheet,
    table: Drawing,
    secrets: Iterable[tuple[str, str]] = (),
) -> Page:
    notes = Group(
        Heading(sheet.summary),
        *map(Note, sheet.lines),
        Rows("Not for the players' eyes", ("Known to", "Secret"), secrets),
    )
    return Page(
        _title(scenario), subtitle, Group(table, notes, across=True), tape_measure(sheet.layout)
    )
