"""What each special damage costs, turn by turn."""

from collections.abc import Iterator

from airsim import Referee, words
from airsim.wings.basics.condition import visible_damage
from airsim.wings.basics.crew import may_fire
from airsim.wings.basics.tailing import may_tail
from airsim.wings.game.real_table import TableGame
from airsim.wings.setup.formation import Flyer
from airsim.wings.setup.table import Side
from rulebook.kit.result import Result, Rows
from rulebook.pictures.wings.close_ups import damaged_plane

# Each as the event that an umpire would log.
SYMBOLS = {
    "hit 0 fire": "Fire",
    "hit 0 smoke": "Smoke",
    "hit 0 left rudder": "Rudder",
    "hit 0 engine": "Engine",
    "hit 0 crew": "Crew",
    "jam front": "A jam, on my target's card",
    "hit explosion": "Explosion",
}

_CAMEL = "A1"
_LAST_TURN = 5


def lone_camel(referee: Referee) -> TableGame:
    """A table with one plane, A1, at the start of turn 1."""
    return TableGame.from_planes(referee, [Flyer(_CAMEL, Side.ATTACKER, "Sopwith Camel")])


def timeline(referee: Referee, game: TableGame, *, is_jam: bool) -> Result:
    """What the `lone_camel` must put up with from here on, if nothing else hits it."""
    # The cards are made up and worth nothing, so their points are not worth telling.
    referee.why[:] = [line for line in referee.why if line.rule != "wings.basics.damage-points"]
    said, rows = " ".join(map(str, referee.why)), list(_costs(referee.aside(), game.aside()))
    seen = visible_damage(referee.aside(), game.sky.plane(_CAMEL).condition)
    return Result(
        damaged_plane(referee, seen),
        Rows("", ("Turn", "What it costs you"), rows),
        ruling=said or "It is only points.",
        facts={"turns": rows},
        hide=["twice"] * is_jam,
    )


def _costs(referee: Referee, game: TableGame) -> Iterator[tuple[int, str]]:
    can_tail = True
    while game.sky.turn <= _LAST_TURN and not game.sky.plane(_CAMEL).condition.is_down:
        owed = [*game.sky.plane(_CAMEL).duties, *["no tailing"] * (not can_tail)]
        owed += [f"draw from damage deck {deck}" for deck in game.sky.owed_by(_CAMEL)]
        game, silent = game.after(*[f"{_CAMEL}: burn 0"] * len(game.sky.owed)), []
        while not game.why_not("phase"):
            game = game.after("phase")
            if not may_fire(referee, game.sky.plane(_CAMEL).condition.pilot):
                silent.append(game.sky.phase)
        owed += [f"no firing in phase {words.listed(silent, 'or')}"] * bool(silent)
        yield game.sky.turn, words.capitalised(", ".join(owed)) or "Fly as usual"
        can_tail, game = may_tail(referee, game.sky.plane(_CAMEL).condition), game.after("turn")
