"""Editions at the ends of what the reader accepts, and games under them. The fuzzer shares this."""

from contextlib import suppress

from airsim import BadInput, Edition, Illegal, Referee, catalogue
from airsim.game.integrity import check_state
from airsim.game.match import Match
from airsim.game.registry import game_named
from airsim.simulate import played_out

MOST_ACTIONS = 3000
_TURNS = 6


def extremes_of(kind, book_values):
    if kind.holds is bool:
        return ["yes", "no"]
    if kind.holds is str:
        return kind.options or ["", "x", *book_values]
    return [f"{kind.low:g}", f"{kind.high:g}", *kind.options]


def extreme_changes(name, random, share):
    """For that share of a game's figures and columns: a rule's id, and a change to it."""
    systems = catalogue.with_needs([name.partition(".")[0]])
    for rule in (rule for system in systems for rule in catalogue.system(system).rules.values()):
        for figure, usual in rule.figures.items():
            if random.random() < share:
                yield rule.id, {figure: random.choice(extremes_of(usual.kind, [usual.typed]))}
        for title, table in rule.tables.items():
            for column, kind in table.columns.items():
                if random.random() < share:
                    ends = extremes_of(kind, [row.figure(column).typed for row in table.rows])
                    ends = [random.choice(ends)] if random.random() < 0.6 else ends
                    rows = {row.name: {column: random.choice(ends)} for row in table.rows}
                    yield rule.id, {title: rows}


def accepted(changes):
    """An edition with as many of the changes as the reader will take."""
    edition = Edition()
    for rule_id, change in changes:
        with suppress(BadInput):
            edition = edition.changed({rule_id: change})
    return edition


def play(name, edition, seed):
    """Bots play a short game, with some switches on. False if the rules forbid its set-up."""
    offered = game_named(name).options(Referee(edition))
    switches = [option.name for option in offered if option.default is False]
    options = {switch: True for place, switch in enumerate(switches) if seed >> place & 1}
    options |= {"turns": _TURNS} if any(option.name == "turns" for option in offered) else {}
    match = Match(name, options, edition, seed)
    try:
        sides = match.start().state.sides
    except Illegal:
        return False
    bots = dict(zip(sides, ("bot", "cadet")[:: (-1) ** seed], strict=True))
    for applied in played_out(match, bots):
        assert applied.state.actions < MOST_ACTIONS, "The game never ends."
        if applied.state.actions % 8 == 0:
            check_state(match.game, applied.umpire, applied.state)
    assert applied.state.outcome, "The game is stuck."
    return True
