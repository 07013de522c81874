"""Games played once, for every test of the suite to look over."""

from dataclasses import dataclass
from functools import cache
from itertools import pairwise

from airsim import Illegal, Referee
from airsim.game.choices import OneOf, Series
from airsim.game.definition import CADET
from airsim.game.match import Match
from airsim.game.registry import game_named
from airsim.simulate import bots_by_side, played_out

MOST_ACTIONS = 5000
LONG_RANGE = 6


@dataclass(frozen=True)
class Played:
    match: Match
    steps: list

    @property
    def decisions(self):
        """Each state with its match, the seat that acted on it, and what came of that."""
        for before, after in pairwise(self.steps):
            yield self.match, before.state, self.match.deciding(before.state)[0], after


def values_to_try(option):
    values = option.values
    is_long_range = option.kind.holds is int and len(values) > LONG_RANGE
    return [values[0], option.default, values[-1]] if is_long_range else list(values)


@cache
def settings_to_try(name):
    """Few settings that between them give every option every value, in changing company."""
    options = {o.name: values_to_try(o) for o in game_named(name).options(Referee())}
    count = max([4, *map(len, options.values())])
    settings = [{} for _ in range(count)]
    for place, (option, values) in enumerate(options.items()):
        run = 1 + place % (count // len(values))
        for number, setting in enumerate(settings):
            setting[option] = values[(number // run + place) % len(values)]
    switches = {option: True for option, values in options.items() if values[-1] is True}
    return [legal for setting in (*settings, switches) for legal in split_if_illegal(name, setting)]


def split_if_illegal(name, setting):
    """Some options cannot go together, such as the most extra scouts and the most bombers."""
    if is_legal(name, setting):
        return [setting]
    if len(pairs := list(setting.items())) > 1:
        return split_if_illegal(name, dict(pairs[::2])) + split_if_illegal(name, dict(pairs[1::2]))
    # And some need another, as an extra bomber needs an extra escort.
    options = game_named(name).options(Referee())
    helped = ({o.name: value} | setting for o in options for value in values_to_try(o))
    return [next(one for one in helped if is_legal(name, one))]


def is_legal(name, setting):
    try:
        Match(name, setting).start()
    except Illegal:
        return False
    return True


def play(name, options, seed, cadets=()):
    match = Match(name, options, seed=seed)
    bots = bots_by_side(match, {})
    bots |= {side: CADET for place, side in enumerate(bots) if place in cadets}
    steps = []
    for applied in played_out(match, bots):
        steps.append(applied)
        assert len(steps) < MOST_ACTIONS, f"{name} never ends with {options} and seed {seed}"
    return Played(match, steps)


@cache
def games_of(name):
    """The usual game between bots and between cadets, then every option with one of each."""
    games = [play(name, {}, 0), play(name, {}, 1, cadets=range(9))]
    is_solitaire = len(games[0].steps[0].state.sides) == 1
    for seed, options in enumerate(settings_to_try(name), 2):
        games.append(play(name, options, seed, cadets=[seed % 2]))
        if is_solitaire:
            games.append(play(name, options, seed, cadets=[1 - seed % 2]))
    return games


def by_topic(decisions):
    found = {}
    for match, state, seat, after in decisions:
        found.setdefault(match.prompt(state, seat).topic, []).append((match, state, seat, after))
    return found


@cache
def topics_of(name):
    return by_topic(decision for game in reversed(games_of(name)) for decision in game.decisions)


def some_decisions(name, each):
    """A few decisions on every topic, so that the rare ones are not drowned by the common."""
    for decisions in topics_of(name).values():
        yield from decisions[:: -(-len(decisions) // each)]


def barred_along(choices, action):
    """Every barred choice that a page would show while this action is being built."""
    pieces = Series.pieces_in(action) if isinstance(choices, Series) else [action]
    for place in range(len(pieces)):
        offered = choices.after(pieces[:place]) if isinstance(choices, Series) else choices
        for choice in offered.choices if isinstance(offered, OneOf) else ():
            if choice.barred:
                yield Series.text_of([*pieces[:place], choice.text, *pieces[place + 1 :]]), choice
