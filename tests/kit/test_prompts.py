"""Every kind of prompt, in every game, answered by the page's own buttons, slider and map."""

from functools import cache

import pytest

from airsim import Referee
from airsim.frozen import replace
from airsim.game.agenda import Step
from airsim.game.choices import Between, Series, Spot
from airsim.game.definition import BOT, CADET
from airsim.game.match import Match
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session
from airsim.wings.scenarios import loader
from rulebook.kit.fields import Zone
from rulebook.tools.club_scenarios.games import ClubPlay
from tests.conformance.playing import settings_to_try
from tests.kit.playing import Table

WINGS = "cloud, plan, reorder, fire"
TOPICS = {
    "airwar.dogfight": "throttle, card, tail, copy, pivots, slide, dive, target",
    "bismarck.solitaire": "take off, height, late, victim, answer, targets, second target",
    "indochina.strike": "deploy, arm, plan, flak, orders",
    "pbem.dogfight": "plan, zoom, reorder",
    "wings.aeg-raid": WINGS,
    # Its bots meet the raids' "job" too, but only about once in a hundred games.
    "wings.aerodrome-raid": f"{WINGS}, site gun, jettison",
    "wings.artillery-spotting": f"{WINGS}, job",
    "wings.balloon-busting": f"{WINGS}, corners, lay, winch, rockets, archie, bail out",
    "wings.bombing-raid": f"{WINGS}, job",
    "wings.cloudy-patrol": WINGS,
    "wings.dawn-patrol": WINGS,
    "wings.fighter-bombers": f"{WINGS}, jettison, job",
    "wings.long-recon": f"{WINGS}, job",
    "wings.photo-recon": f"{WINGS}, job",
    "wings.pick-up": f"{WINGS}, start, lay",
    "wings.secret-conference": f"{WINGS}, job",
    "wings.strafing": f"{WINGS}, lay, entry",
    "wings.train-busting": WINGS,
}
CLUBS = """title: Every question
sides:
  Allied:
    planes: [{type: DH4, bombs: 1}]
  German:
    start: {corner: secret, turn: 2}
    planes: [{type: Fokker Dr.I}]
ground:
  shed: {kind: target, at: [30, 90]}
  dump: {kind: target, at: [60, 90]}
  gun: {kind: machine gun, near: shed}
objectives: [{do: bomb, target: [shed, dump], secret: yes}]
score: [{for_each: bomb, to: Allied, vp: 3}]
"""
MORE_QUESTIONS = {"tailing": True, "ask_to_fire": True}
NEAR_AN_OBJECTIVE = {"job", "rockets", "bail out"}
MOST_GAMES = 200


@cache
def one_of_each(name):
    """A game stopped at each topic, with the seat asked. Bots play until all have come up."""
    found, wanted = {}, set(TOPICS[name].split(", "))
    offered = {option.name for option in game_named(name).options(Referee())}
    asking = {option: value for option, value in MORE_QUESTIONS.items() if option in offered}
    settings = [each | asking for each in reversed(settings_to_try(name))]
    for seed in range(MOST_GAMES):
        match = Match(name, settings[seed % len(settings)], seed=seed)
        start = Session.start(match)
        state = start.state
        while not wanted <= found.keys() and (seats := match.deciding(state)):
            seat = seats[0]
            found.setdefault(match.prompt(state, seat).topic, (replace(start, state=state), seat))
            # Cadets are quick, and try every manoeuvre, but seldom reach an objective or a tail.
            is_raider = seat.lower().startswith("a") and (wanted - found.keys()) & NEAR_AN_OBJECTIVE
            bot = BOT if is_raider or seed >= len(settings) else CADET
            state = match.apply(state, seat, match.bot_action(state, seat, bot)).state
        if wanted <= found.keys():
            break
    return found


@cache
def one_of_each_of_a_clubs():
    session, found = Session.start(Match(loader.from_text(CLUBS).game)), {}
    while session.state.turn < 2:
        seat = session.deciding[0]
        found.setdefault(session.prompt(seat).topic, (session, seat))
        session = session.act(seat, session.match.bot_action(session.state, seat, CADET))
    return found


def give(table, choices, piece):
    if isinstance(choices, Spot) and Spot.point_in(piece):
        table.work("tap", piece.replace(" ", ","))
    else:
        if isinstance(choices, Between):
            assert "amount" in [field.name for field in table.screen.fields(Zone.TOP)]
            table.work("amount", piece)
        table.press(next(k for k, (_, o) in table.buttons.items() if o.value == f"+pick:{piece}"))
    assert not table.screen.error


@pytest.mark.parametrize("name", game_names())
def test_every_kind_of_prompt_is_answered_on_the_page(book, name):
    assert one_of_each(name).keys() >= set(TOPICS[name].split(", "))
    answer_each(book.demo(f"{name}.play"), one_of_each(name))


def test_every_prompt_of_a_clubs_scenario_is_answered_on_the_page():
    assert one_of_each_of_a_clubs().keys() >= {"arrival", "choose", "place piece"}
    answer_each(ClubPlay("club.play", loader.from_text(CLUBS)), one_of_each_of_a_clubs())


def answer_each(demo, stopped_games):
    for topic, (session, seat) in stopped_games.items():
        side = next(each.side for each in session.state.seats if each.name == seat)
        table = Table.at(demo, session, holding=side)
        assert table.screen.run.result.facts["topic"] == topic
        choices = session.prompt(seat).choices
        action = choices.at_random(Referee(seed=1))
        if isinstance(choices, Series):
            pieces = Series.pieces_in(action)
            for place, piece in enumerate(pieces):
                give(table, choices.after(pieces[:place]), piece)
        else:
            give(table, choices, action)
        if len(table.session.history) == len(session.history):
            table.press("Commit")
        assert not table.screen.error, topic
        move = table.session.history[-1].move
        assert (move.seat, move.action) == (seat, action)


def test_no_step_asks_a_question_that_is_not_tried_here():
    def kinds_of(step):
        return {step}.union(*map(kinds_of, step.__subclasses__()))

    games = (*map(one_of_each, game_names()), one_of_each_of_a_clubs())
    met = [session.state.agenda[0] for stopped in games for session, _ in stopped.values()]
    asking = (
        k for k in kinds_of(Step) if "prompt" in vars(k) and k.__module__.startswith("airsim")
    )
    assert [kind for kind in asking if not any(isinstance(step, kind) for step in met)] == []
