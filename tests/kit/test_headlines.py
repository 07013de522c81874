"""What the headline tells a player after each moment of a game."""

import re
from functools import cache

import pytest

from airsim import Edition
from airsim.game.match import Match
from airsim.game.registry import game_names
from airsim.game.session import Session
from airsim.game.umpire import Line
from rulebook.kit.play.headline import Routine, told
from tests.kit.playing import PATROL, Table

MOST_GAMES = 40


@cache
def played(name, seed):
    session = Session.start(Match(name, seed=seed))
    session = session.with_bots(dict.fromkeys((seat.name for seat in session.state.seats), "bot"))
    while not session.state.outcome:
        session = session.watch()
    return session


def frames_with(name, ruling):
    """From the first game that has any, the frames in which the first side hears such a ruling."""
    for seed in range(MOST_GAMES):
        session = played(name, seed)
        side = session.state.seats[0].side
        frames = (session.frame(n, side) for n in range(len(session.captions)))
        if found := [f for f in frames if any(re.search(ruling, str(line)) for line in f.lines)]:
            return found
    pytest.fail(f"No game of {name} has a ruling like {ruling!r}.")


@pytest.mark.parametrize(
    ("name", "ruling", "headline"),
    [
        ("wings.dawn-patrol", r"A\d: The plane is lost", "The plane is lost"),
        ("wings.dawn-patrol", r"The gun that fired at \w+ jams", "jams"),
        ("wings.bombing-raid", "bombs the target", "A1 bombs the target"),
        ("wings.fighter-bombers", "not a plain straight", "fails to bomb.*not a plain straight"),
        ("wings.bombing-raid", "burning or smoking", "fails to bomb.*burning or smoking"),
        ("wings.long-recon", "ahead of the wing", "fails to observe.*ahead of the wing"),
        ("wings.balloon-busting", "balloon (blows up|collapses)", "balloon (blows up|collapses)"),
        ("wings.train-busting", "The train blows up", "The train blows up"),
        ("wings.strafing", "is neutralised", "is neutralised"),
        ("pbem.dogfight", r"A\d: “.*” adds", r"A\d takes \w+ damage"),
        ("airwar.dogfight", ": 0 hits", r"fires at .*: 0 hits"),
        ("airwar.dogfight", "Break .*, and fails", r"needs \d+ to fly the Break \w+, and fails"),
        ("airwar.dogfight", "goes down", "goes down"),
        ("bismarck.solitaire", "bombs show .*: 0 damage", "Miss.*: 0 damage"),
        ("bismarck.solitaire", "flak spoils", "The flak spoils"),
        ("bismarck.solitaire", "that sinks it", "that sinks it"),
        ("indochina.strike", "a dry pass", r"needs \d .* a dry pass"),
        ("indochina.strike", "flak from .* 0 hits", "0 hits"),
        ("indochina.strike", "attack on .* 0 hits", "0 hits"),
    ],
)
def test_what_matters_is_in_the_headline(book, name, ruling, headline):
    board = book.demo(f"{name}.play").board
    for frame in frames_with(name, ruling):
        assert re.search(headline, board.headline(frame.view, frame.lines))


def test_a_players_hits_are_added_up_and_the_enemys_are_not_told():
    plan = "straight, straight, straight"
    start = Session.start(Match("wings.dawn-patrol", {"planes": 1}), dice="6,1,1,6")
    session = start.act("defender", plan).act("attacker", plan, "1,2,3,4")
    ruling = Table.at(PATROL, session.with_bots({"defender": "cadet"}), seen=2).page
    assert "A1 takes 7 damage, making 7 of" in ruling
    assert "D1 takes" not in ruling


def test_news_that_no_phase_has_shown_is_told_before_the_next_plan(book):
    """The winch turns as a turn ends, after its last phase has been watched."""
    for seed in range(MOST_GAMES):
        moves = list(played("wings.balloon-busting", seed).moves(1))
        session = Session.start(Match("wings.balloon-busting", seed=seed))
        for move in moves:
            session = session.act(move.seat, move.action)
            late = move.lines[move.stills[-1].lines :] if move.stills else ()
            if "attacker" in session.deciding and any("The winch" in x.text for x in late):
                demo = book.demo("wings.balloon-busting.play")
                table = Table.at(demo, session, holding="attacker")
                assert "The winch" in table.screen.run.result.ruling
                return
    pytest.fail("No balloon was hauled down.")


def test_a_rule_that_nobody_has_listed_is_news():
    routine = Routine(frozenset({"a.old"}), totals=frozenset({"a.sum.total"}))
    lines = [
        Line("a.old.range", "It is in range.", "A1"),
        Line("a.sum.total", "It has 1.", "A1"),
        Line("a.new.ram", "It is rammed.", "D1"),
        Line("a.sum.total", "It has 3.", "A1"),
        Line("a.new.ram", "It loses a wheel.", "A1"),
    ]
    assert told(routine.news_in(lines)) == "A1: It has 3. It loses a wheel. D1: It is rammed."


@pytest.mark.parametrize("name", game_names())
def test_every_listed_rule_exists(book, name):
    routine = book.demo(f"{name}.play").board.routine
    rules = {rule.id for rule in Edition().rules()}
    known = rules | {rule.rpartition(".")[0] for rule in rules}
    assert routine.rules | routine.but | routine.totals <= known
