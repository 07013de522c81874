"""A game whose set-up has no secrets and no dice, so a player's phone can lay it out again."""

from abc import abstractmethod
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, ClassVar, NamedTuple

from airsim import BadInput, Match, Referee, catalogue
from airsim.frozen import replace
from airsim.game.definition import AnyGame
from airsim.game.options import Option
from airsim.game.packing import Unpacker
from rulebook.kit.drawing import BLUE, RED
from rulebook.kit.html import fold, tag
from rulebook.kit.result import Markup, Note
from rulebook.kit.views import rules as rule_cards
from rulebook.tools.tonight.page import Press, StepPage
from rulebook.tools.tonight.player_link import DAMAGED
from rulebook.tools.tonight.protocol import RULES, TABLE, PlayersView, RunningGame
from rulebook.tools.tonight.records import GameRecord, Pairs


class OpenSetUp(NamedTuple):
    """All that a player's link holds."""

    options: Pairs
    placings: tuple[str, ...]
    mine: tuple[str, ...]


class OpenGame(RunningGame):
    """Its `referee` has the game's edition, under any options that set a rule's figure."""

    colours = (BLUE, RED)
    # By heading, as `ids_in` reads them.
    briefed_rules: ClassVar[Mapping[str, str]]

    def __init__(self, referee: Referee, record: GameRecord, game: AnyGame) -> None:
        self.record, self.scope = record, game.name.partition(".")[0]
        self.options = game.options(referee)
        self.chosen = {name: text for name, text in record.options if self._is_option(name)}
        self.match: Match[Any, Any] = Match(game, self.chosen, referee.edition, record.seed_number)
        self.edition = self.match.edition
        self.referee = Referee(self.match.edition)

    @abstractmethod
    def show_table(self, page: StepPage) -> None:
        """Add the map and the tape measure's figures."""

    @abstractmethod
    def give_orders(self, page: StepPage, side: str) -> None: ...

    def briefings(self, cockpits: Sequence[str]) -> Iterator[OpenSetUp]:
        options = tuple((one.name, self.chosen[one.name]) for one in self._changed())
        yield OpenSetUp(options, self.record.placings, tuple(cockpits))

    def agreed(self) -> Note | None:
        """The readings of the rules that are switched on for this game."""
        labels = [one.kind.label for one in self._changed() if one.rule and one.more]
        return Note(f"Changed for tonight: {'; '.join(labels)}.") if labels else None

    def placing(self, *placings: str) -> GameRecord:
        return replace(self.record.opening(), placings=placings)

    def offer_to_take_back(self, page: StepPage) -> None:
        if (placings := self.record.placings) and not self.record.events:
            back = self.placing(*placings[:-1])
            page.buttons("", [Press("Take back the last placing", back, f"back {len(placings)}")])

    def _is_option(self, name: str) -> bool:
        return any(one.name == name for one in self.options)

    def _changed(self) -> list[Option]:
        return [o for o in self.options if self.match.options.values[o.name] != o.default]


class OpenBriefing(PlayersView):
    def __init__(self, game: OpenGame, mine: Sequence[str]) -> None:
        self.game, self.title, self.scope = game, game.title, game.scope
        self.mine = [one for one in game.cockpits if one.name in mine]
        if not (self.mine and game.is_laid_out):
            raise BadInput(DAMAGED)

    def fill(self, page: StepPage, tab: str) -> None:
        game, edition = self.game, self.game.referee.edition
        if tab == TABLE:
            game.show_table(page)
        elif tab == RULES:
            page.views += filter(None, [game.agreed()])
            folds = []
            for heading, line in game.briefed_rules.items():
                rules = map(edition.rule, catalogue.ids_in(self.scope, line))
                cards = (rule_cards.card(rule, edition.name, is_home=False) for rule in rules)
                folds.append(fold(heading, cards, class_="rb-fold"))
            page.views.append(Markup(tag("div", folds), "Tonight’s rules."))
        else:
            side = self.mine[0].side
            page.say(f"You play the {game.sides[side]}.", style="rb-subhead")
            page.say(f"Yours: {'; '.join(f'{one.name}, {one.described}' for one in self.mine)}.")
            game.give_orders(page, side)
            page.say(game.whose_score)
            page.facts["planes"] = [one.name for one in self.mine]


def set_up_in(briefing: object) -> tuple[GameRecord, tuple[str, ...]]:
    """The game in a player's link, and which of its cockpits are his."""
    try:
        held: OpenSetUp = Unpacker(()).unpack(briefing, OpenSetUp)
    except BadInput:
        raise BadInput(DAMAGED) from None
    return GameRecord(options=held.options, placings=held.placings), held.mine
