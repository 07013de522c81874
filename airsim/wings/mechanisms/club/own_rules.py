"""A club's rules in its own words. The game rolls on their tables, and the players do the rest."""

from dataclasses import dataclass

from airsim import words
from airsim.referee import Referee
from airsim.wings.game.moving import Enter
from airsim.wings.game.state import Sky
from airsim.wings.game.steps import Step, TurnOrder, Umpire
from airsim.wings.mechanisms.mechanism import Mechanism, rules_of
from airsim.wings.scenarios.club_rules import RESULT, TABLE, own_rule
from airsim.wings.scenarios.schema import CLUBS, RollTime, ScenarioFile
from airsim.wings.scenarios.values import Values
from airsim.wings.setup.set_up import SetUp


def roll_tables(referee: Referee, file: ScenarioFile, time: RollTime) -> list[str]:
    """A sentence for each table that is rolled on at this time."""
    told = []
    for name in (name for name, entry in file.rules.items() if entry.roll is time):
        rule = referee.rule(file.club_rule(own_rule(name)))
        face, row = rule.roll_on(TABLE, name)
        told.append(f"{words.capitalised(name)} rolls {face}: {row.word(RESULT).rstrip('.')}.")
        rule.says("{told}", told=told[-1])
    return told


@dataclass(frozen=True)
class RollTables(Step):
    saved_as = "RollTables"

    def run(self, umpire: Umpire, sky: Sky) -> Sky:
        roll_tables(umpire, rules_of(umpire).file, RollTime.EACH_TURN)
        return sky


class OwnRules(Mechanism):
    words = (CLUBS,)

    def start(self, values: Values, laid: SetUp) -> SetUp:
        notes = roll_tables(values.referee, self.file, RollTime.SET_UP)
        for name, entry in self.file.rules.items():
            told = f"{words.capitalised(name)}, which the game cannot enforce: {entry.text}"
            values.referee.rule(self.file.club_rule(own_rule(name))).says("{told}", told=told)
        return super().start(values, laid.adding(notes=notes))

    def turn_order(self) -> TurnOrder:
        return super().turn_order().before(Enter, RollTables())
