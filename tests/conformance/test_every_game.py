"""What holds for every game in the registry. A new game joins by being there."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from airsim import Referee, catalogue
from airsim.game.definition import CADET
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session
from airsim.simulate import digest
from tests.conformance import checks
from tests.conformance.playing import (
    barred_along,
    games_of,
    play,
    settings_to_try,
    some_decisions,
    values_to_try,
)

pytestmark = pytest.mark.parametrize("name", game_names())

MOST_EXTRA_GAMES = 60


def test_it_is_registered_under_its_own_name(name):
    assert game_named(name).name == name
    assert CADET in game_named(name).bots


def test_every_option_is_played_to_an_outcome(name):
    games = games_of(name)
    for option in game_named(name).options(Referee()):
        played = {game.match.options.values[option.name] for game in games}
        assert played >= set(values_to_try(option)), option.name
    for game in games:
        checks.ends_properly(game)


def test_its_rulings_are_finished_sentences_of_real_rules(name):
    for game in games_of(name)[-3:]:
        checks.cites_real_rules(game)


def test_a_page_can_build_any_action_from_its_prompt(name):
    for decision in some_decisions(name, 6):
        checks.can_be_built_from_its_prompt(*decision)


def test_a_refused_action_says_why_and_changes_nothing(name):
    for decision in some_decisions(name, 3):
        checks.refuses_with_a_reason(*decision)


def test_every_kind_of_state_survives_packing(name):
    for game in games_of(name):
        last_of_each = {tuple(map(type, step.state.agenda)): step for step in game.steps}
        checks.survives_packing(game, (*last_of_each.values(), *game.steps[::20]))


def test_a_game_saved_and_opened_at_every_step_goes_the_same_way(name):
    game = min(games_of(name)[2:], key=lambda game: abs(len(game.steps) - 15))
    checks.goes_the_same_way_when_reopened(game)


def test_a_secret_choice_leaves_no_trace_for_anyone_else(name):
    for decision in some_decisions(name, 12):
        checks.keeps_a_choice_secret(*decision)


def test_secret_dice_leave_no_trace_for_those_who_were_not_told(name):
    for game in games_of(name)[-3:]:
        for decision in game.decisions:
            checks.keeps_dice_secret(*decision)


def test_typed_dice_take_the_place_of_the_seed(name):
    for decision in some_decisions(name, 4):
        checks.takes_typed_dice(*decision)


def test_undo_never_crosses_a_roll_or_a_frame(name):
    game = games_of(name)[-1]
    session = Session.start(game.match)
    for _, state, seat, after in list(game.decisions)[:20]:
        session = session.act(seat, after.action)
        if after.umpire.throws() or after.umpire.shown:
            assert not session.can_undo()
        elif session.can_undo():
            assert session.undo().state == state


@cache
def digests_from_another_process():
    program = (
        "import json; from airsim.game.registry import game_names; from airsim.simulate import "
        "digest; print(json.dumps({name: digest(name, 7) for name in game_names()}))"
    )
    environment = os.environ | {"PYTHONHASHSEED": "12345"}
    return json.loads(subprocess.check_output([sys.executable, "-c", program], env=environment))


def test_one_seed_gives_one_game_in_any_process(name):
    assert digest(name, 7) == digests_from_another_process()[name] != digest(name, 8)


def test_play_cites_every_rule_that_it_should_enforce(name):
    rules = [catalogue.entry(rule_id) for rule_id in catalogue.rule_ids()]
    uncited = set()
    for prefix in game_named(name).enforces:
        meant = [rule for rule in rules if f"{rule.id}.".startswith(f"{prefix}.")]
        assert meant, f"{prefix} is neither a rule nor a chapter"
        uncited |= {rule.id for rule in meant if not rule.table_only}
    for match, state, seat, after in some_decisions(name, 6):
        barred = barred_along(match.prompt(state, seat).choices, after.action)
        uncited -= {choice.barred.rule for _, choice in barred}
    games, settings = list(games_of(name)), settings_to_try(name)
    for seed in range(MOST_EXTRA_GAMES):
        uncited -= {why.rule for game in games for step in game.steps for why in step.umpire.why}
        if not uncited:
            break
        games = [play(name, settings[seed % len(settings)], 100 + seed)]
    assert sorted(uncited) == []
