"""What holds for every game in the registry. A new game joins by being there."""

import json
import os
import subprocess
import sys
from functools import cache

import pytest

from airsim import BadInput, Illegal, Referee, catalogue, saves
from airsim.game.agenda import State
from airsim.game.choices import Series
from airsim.game.definition import CADET
from airsim.game.match import Match
from airsim.game.packing import Unpacker, pack
from airsim.game.registry import game_named, game_names
from airsim.game.session import Session
from airsim.game.umpire import may_read
from airsim.simulate import digest
from tests.conformance.playing import (
    barred_along,
    games_of,
    play,
    settings_to_try,
    some_decisions,
    values_to_try,
)

pytestmark = pytest.mark.parametrize("name", game_names())

NONSENSE = ("", "banana", "1e999", "nan nan", ", , ,", "<script>", "\x00", "x" * 10_000)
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
        last = game.steps[-1].state
        assert last.outcome, f"a dead end with {game.match.options.values}"
        assert last.outcome.reason.endswith(".")
        assert last.outcome.winner in (None, *last.sides)
        assert all(catalogue.entry(item.rule) and item.reason for item in last.outcome.score)
        assert not any(step.state.outcome for step in game.steps[:-1])
        with pytest.raises(BadInput, match="over"):
            game.match.apply(last, last.seats[0].name, "anything")


def test_a_page_can_build_any_action_from_its_prompt(name):
    for number, (match, state, seat, after) in enumerate(some_decisions(name, 6)):
        prompt = match.prompt(state, seat)
        assert prompt.text.endswith((".", "?"))
        assert prompt.choices.read(after.action) == after.action
        # Piece by piece, as a page would, and not by any short cut of the game's own.
        build = Series if isinstance(prompt.choices, Series) else type(prompt.choices)
        action = build.at_random(prompt.choices, Referee(seed=number))
        assert match.apply(state, seat, action).state.actions == state.actions + 1


def test_a_refused_action_says_why_and_changes_nothing(name):
    for match, state, seat, after in some_decisions(name, 3):
        before = pack(state)
        for action in NONSENSE:
            with pytest.raises(BadInput):
                match.apply(state, seat, action)
        for idle in {other.name for other in state.seats} - set(match.deciding(state)):
            with pytest.raises(BadInput, match="waiting"):
                match.apply(state, idle, after.action)
        for action, _ in barred_along(match.prompt(state, seat).choices, after.action):
            with pytest.raises(Illegal) as refusal:
                match.apply(state, seat, action)
            assert catalogue.entry(refusal.value.rule)
        assert pack(state) == before
        assert match.apply(state, seat, after.action).state == after.state


def test_every_kind_of_state_survives_packing(name):
    unpacker = Unpacker(game_named(name).saved)
    for game in games_of(name):
        last_of_each = {tuple(map(type, step.state.agenda)): step for step in game.steps}
        for step in (*last_of_each.values(), *game.steps[::20]):
            data = json.loads(json.dumps(pack(step.state)))
            opened = unpacker.unpack(data, State)
            assert opened == step.state
            assert pack(opened) == data


def test_a_game_saved_and_opened_at_every_step_goes_the_same_way(name):
    game = min(games_of(name)[2:], key=lambda game: abs(len(game.steps) - 15))
    session = Session.start(game.match)
    for _, seat, after in game.decisions:
        text = saves.to_text(session)
        opened = saves.from_text(text)
        assert (opened.state, opened.past) == (session.state, session.past)
        session = opened.act(seat, after.action)
        assert session.state == after.state
    opened = saves.from_text(saves.to_text(session))
    assert opened.lines("umpire") == tuple(x for step in game.steps for x in step.umpire.lines())
    for viewer in (None, *session.state.sides):
        frames = [opened.frame(number, viewer) for number in range(len(opened.captions))]
        assert frames[-1].view == session.view(viewer)
        assert tuple(line for frame in frames for line in frame.lines) == session.lines(viewer)


def told(match, applied, viewer):
    seats = match.seats_seen_by(applied.state, viewer)
    heard = (*applied.umpire.lines(), *applied.umpire.throws())
    return [entry for entry in heard if may_read(entry, seats)]


def seen(match, applied, viewer):
    state = applied.state
    frames = [match.view(shown, viewer) for _, shown, _ in applied.umpire.shown]
    is_asked = viewer in match.deciding(state)
    return match.view(state, viewer), frames, is_asked and match.prompt(state, viewer).text


def test_a_secret_choice_leaves_no_trace_for_anyone_else(name):
    for match, state, seat, after in some_decisions(name, 12):
        prompt = match.prompt(state, seat)
        other = match.apply(state, seat, prompt.choices.at_random(Referee(seed=state.actions)))
        if prompt.is_secret and not (after.is_revealing or other.is_revealing):
            for viewer in (None, *(each.name for each in state.seats if each.name != seat)):
                assert seen(match, other, viewer) == seen(match, after, viewer)
                assert told(match, other, viewer) == told(match, after, viewer)


def test_secret_dice_leave_no_trace_for_those_who_were_not_told(name):
    for game in games_of(name)[-3:]:
        match = game.match
        rerolled = Match(name, match.options.values, seed=match.seed + 1000)
        for state, seat, after in game.decisions:
            if not any(die.readers for die in after.umpire.throws()):
                continue
            other = rerolled.apply(state, seat, after.action)
            for viewer in (None, *(each.name for each in state.seats)):
                if told(match, other, viewer) == told(match, after, viewer):
                    assert seen(match, other, viewer) == seen(match, after, viewer)


def test_typed_dice_take_the_place_of_the_seed(name):
    for match, state, seat, after in some_decisions(name, 4):
        typed = [die.value for die in after.umpire.throws()]
        assert match.apply(state, seat, after.action, typed).state == after.state
        reseeded = Match(name, match.options.values, seed=match.seed + 1000)
        dice = reseeded.apply(state, seat, after.action, typed[:1]).umpire.throws()
        assert [(die.value, die.is_typed) for die in dice[:1]] == [(x, True) for x in typed[:1]]


def test_undo_never_crosses_a_roll_or_a_frame(name):
    game = games_of(name)[-1]
    session = Session.start(game.match)
    for state, seat, after in list(game.decisions)[:20]:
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
