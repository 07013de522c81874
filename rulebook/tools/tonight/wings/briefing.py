"""What goes into a player's link, and the page that his phone makes of it."""

from __future__ import annotations

import re
from collections.abc import Iterator, Mapping, Sequence
from functools import cached_property
from typing import NamedTuple

from airsim import BadInput, Pose, Referee, catalogue, words
from airsim.frozen import replace
from airsim.game.packing import Unpacker
from airsim.wings.basics.aircraft import Aircraft, aircraft, variant_of
from airsim.wings.game.real_table import TableGame
from airsim.wings.game.start import seating
from airsim.wings.game.units import Plane
from airsim.wings.mechanisms.aeg import playsheet as aeg
from airsim.wings.mechanisms.aeg.parts import with_sheet
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.formation import Flyer, Role
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Side
from rulebook.kit.guide import guide
from rulebook.kit.html import Html, fold, join, tag
from rulebook.kit.reader import built_in
from rulebook.kit.result import Markup, Rows
from rulebook.kit.views import rules as rule_cards
from rulebook.tools.tonight.page import OWED, StepPage
from rulebook.tools.tonight.player_link import DAMAGED
from rulebook.tools.tonight.protocol import RULES, TABLE, PlayersView
from rulebook.tools.tonight.records import Pairs
from rulebook.tools.tonight.wings import placing
from rulebook.tools.tonight.wings.laying import Laying
from rulebook.tools.tonight.wings.tracker import WingsTracker
from rulebook.tools.wings import table_code
from rulebook.tools.wings.club_chapter import SET_UP
from rulebook.tools.wings.handouts import scenarios as sheets

# Whose rules a playsheet follows, when the player's book lacks tonight's scenario.
_WITH_AN_AEG, _WITH_INCENDIARIES = "aeg-raid", "balloon-busting"


class BriefedPlane(NamedTuple):
    """A club's own type is `like` another, with some `changes`."""

    name: str
    side: Side
    model: str
    role: Role | None
    is_novice: bool
    is_ace: bool
    like: str
    changes: Pairs


class SideBriefing(NamedTuple):
    """A scenario that the player's book lacks has no `scenario`, but its `speech` and `rules`.

    Each of those rules is the id of one of the book's, or the words of one of the club's.
    """

    scenario: str
    title: str
    options: Pairs
    sides: tuple[str, str]
    planes: tuple[BriefedPlane, ...]
    mine: tuple[str, ...]
    secrets: tuple[str, ...]
    notes: tuple[str, ...]
    speech: str = ""
    rules: tuple[str, ...] = ()


def in_the_book() -> Iterator[Scenario]:
    """The club's scenarios that this book was built with."""
    for text in filter(None, (chapter.scenario for chapter in guide().chapters.values())):
        yield loader.from_text(text, built_in(), is_saved=True)


def for_links(laying: Laying, sides: Mapping[str, str], mine: Sequence[str]) -> Iterator[object]:
    """The fullest first. A club's file has both sides' orders, so it never goes into a link."""
    scenario, values, side = laying.scenario, laying.values, laying.sky.plane(mine[0]).side
    asked = (o for o in scenario.options(values.referee) if sheets.is_briefed(o))
    whole = SideBriefing(
        scenario.game.name,
        scenario.title,
        tuple((o.name, str(values[o.name])) for o in asked if values[o.name] != o.default),
        (sides[Side.ATTACKER], sides[Side.DEFENDER]),
        tuple(_briefed(scenario, flyer) for flyer in laying.set_up.flyers),
        tuple(mine),
        tuple(laying.secrets(side)),
        laying.optional_rules,
    )
    sheet = laying.sheet()
    pieces = tuple(map(_to_the_millimetre, sheet.layout.pieces))
    table = table_code.as_data(replace(sheet, layout=replace(sheet.layout, pieces=pieces)))
    if not scenario.is_clubs or any(one.source == scenario.source for one in in_the_book()):
        yield [whole, table]
        return
    found = sheets.briefed_rules(scenario, values, laying.set_up.forces)
    ids = [rule for heading, each in found.items() if heading != SET_UP for rule in each]
    own = {rule.id: f"{rule.title}: {rule.text}" for rule in scenario.club_rules}
    speech = " ".join(block.text for block in sheets.speech(scenario, side, values))
    whole = whole._replace(scenario="", options=(), speech=speech)
    yield [whole._replace(rules=tuple(own.get(rule, rule) for rule in ids)), table]
    short = whole._replace(notes=(*whole.notes, "Ask the umpire for the club’s own rules."))
    yield [short._replace(rules=tuple(rule for rule in ids if rule not in own)), table]
    yield [short, table]
    yield [short._replace(speech="Ask the umpire to read you your orders."), table]


class Briefing(PlayersView):
    def __init__(self, referee: Referee, data: object) -> None:
        if not (isinstance(data, list) and len(data) == 2):
            raise BadInput(DAMAGED)
        try:
            self.held: SideBriefing = Unpacker(()).unpack(data[0], SideBriefing)
        except BadInput:
            raise BadInput(DAMAGED) from None
        self.referee, self.sheet, held = referee, table_code.from_data(data[1]), self.held
        self.mine = [plane for plane in held.planes if plane.name in held.mine]
        if not self.mine:
            raise BadInput(DAMAGED)
        self.title, self.scope = held.title, held.scenario or "wings"
        self.sides = dict(zip(map(str, Side), held.sides, strict=True))
        self.tracker = lambda events: WingsTracker(self._start, events, {}, self.sides, held.mine)

    def fill(self, page: StepPage, tab: str) -> None:
        if tab == TABLE:
            placing.show_table(page, self.sheet, self.sides)
        elif tab == RULES:
            page.say("The boxed game’s rules apply, with these.")
            page.views.append(Markup(tag("div", self._rules()), "The special rules."))
        else:
            self._orders(page)

    @cached_property
    def _scenario(self) -> Scenario | None:
        if not self.held.scenario:
            return None
        name = self.held.scenario.removeprefix("wings.")
        if name in loader.scenario_ids():
            return loader.scenario(name)
        if found := next((s for s in in_the_book() if s.game.name == self.held.scenario), None):
            return found
        raise BadInput("This book has no such scenario. Reload the page, or ask for the pack.")

    def _orders(self, page: StepPage) -> None:
        side, speech = self.mine[0].side, self.held.speech
        if scenario := self._scenario:
            blocks = sheets.speech(scenario, side, self._values(scenario))
            speech = " ".join(block.text for block in blocks)
            if not scenario.is_clubs:  # The booklet's are a chapter's Markdown.
                speech = re.sub(r"\[([^]]+)\]\([^)]*\)", r"\1", speech).replace("*", "")
        page.say(
            f"You fly for the {self.sides[side]}, from the {side.home} edge.", style="rb-subhead"
        )
        page.say(speech, style="rb-speech")
        page.say(*(f"Secret: {secret}" for secret in self.held.secrets), style=OWED)
        page.say(*self.held.notes)
        planes = sorted(self.held.planes, key=lambda p: (p not in self.mine, p.side is not side))
        headings = ("Plane", "Whose", "Deck", "Guns", "Takes")
        page.views.append(Rows("The planes", headings, map(self._row, planes)))
        page.facts |= {"planes": list(self.held.mine), "secrets": list(self.held.secrets)}

    def _row(self, plane: BriefedPlane) -> tuple[object, ...]:
        model = self._model(plane)
        whose = "Yours" if plane in self.mine else words.capitalised(self.sides[plane.side])
        guns = ", ".join(f"{mount.gun} {mount.deck}" for mount in model.mounts)
        return f"{plane.name}, {_flyer(plane).described}", whose, model.deck, guns, model.damage

    def _rules(self) -> Iterator[Html]:
        found, edition = {"": list(self.held.rules)}, self.referee.edition
        if scenario := self._scenario:
            values = self._values(scenario)
            forces = scenario.forces(self.referee.aside(), **dict(self.held.options))
            found = sheets.briefed_rules(scenario, values, forces)
        known = {*catalogue.system("wings").rules, *(catalogue.ADOPTED if scenario else ())}
        for heading, each in found.items():
            cards = (
                rule_cards.card(edition.rule(rule), edition.name, is_home=False)
                if rule in known
                else tag("p", rule)
                for rule in each
            )
            if each:
                yield fold(heading, cards, class_="rb-fold") if heading else join(cards)

    def _values(self, scenario: Scenario) -> Values:
        return scenario.rules.settle(scenario.values(self.referee.aside(), dict(self.held.options)))

    def _model(self, plane: BriefedPlane) -> Aircraft:
        aside = self.referee.aside()
        if plane.like:
            return variant_of(aside, plane.like, plane.model, dict(plane.changes))
        return aircraft(aside, plane.model)

    @cached_property
    def _start(self) -> TableGame:
        is_aeg = any(plane.model == aeg.AEG for plane in self.mine)
        scenario = self._scenario or loader.scenario(_WITH_AN_AEG if is_aeg else _WITH_INCENDIARIES)
        game = scenario.at_table(self.referee.aside())

        def manned(one: BriefedPlane) -> Plane:
            piece = replace(game.sky.planes[0].piece, name=one.name, altitude=None)
            plane = seating.manned(game.umpire, _flyer(one), piece, self._model(one))
            return with_sheet(plane, aeg.take_off(game.umpire)) if one.model == aeg.AEG else plane

        planes = (p for p in self.held.planes if p in self.mine or p.model != aeg.AEG)
        return TableGame(game.umpire, replace(game.sky, planes=tuple(map(manned, planes))))


def _briefed(scenario: Scenario, flyer: Flyer) -> BriefedPlane:
    own = scenario.file.aircraft.get(flyer.model)
    changes = {key: text for key, text in vars(own).items() if text} if own else {}
    about = (flyer.name, flyer.side, flyer.model, flyer.role, flyer.is_novice, flyer.is_ace)
    return BriefedPlane(*about, changes.pop("like", ""), tuple(changes.items()))


def _flyer(plane: BriefedPlane) -> Flyer:
    return Flyer(plane.name, plane.side, plane.model, plane.role, plane.is_novice, 0, plane.is_ace)


def _to_the_millimetre(piece: Piece) -> Piece:
    x, y, heading = (round(n, 1) for n in (*piece.peg, piece.pose.heading))
    return piece.at(Pose(x, y, heading))
