"""What must hold of any game and of any decision in it, for the suite and the soak alike."""

import json

import pytest

from airsim import BadInput, Illegal, Referee, catalogue, saves
from airsim.frozen import replace
from airsim.game.agenda import State
from airsim.game.choices import Series
from airsim.game.integrity import check_state
from airsim.game.match import Match
from airsim.game.packing import Unpacker, pack
from airsim.game.session import Session
from airsim.game.umpire import may_read
from tests.conformance.playing import barred_along

NONSENSE = ("", "banana", "1e999", "nan nan", ", , ,", "<script>", "\x00", "x" * 10_000)


def ends_properly(game):
    last = game.steps[-1].state
    assert last.outcome, f"a dead end with {game.match.options.values}"
    assert last.outcome.reason.endswith(".")
    assert last.outcome.winner in (None, *last.sides)
    assert all(catalogue.entry(item.rule) and item.reason for item in last.outcome.score)
    assert not any(step.state.outcome for step in game.steps[:-1])
    with pytest.raises(BadInput, match="over"):
        game.match.apply(last, last.seats[0].name, "anything")


def cites_real_rules(game):
    lines = [line for step in game.steps for line in step.umpire.lines()]
    assert all(map(catalogue.entry, {line.rule for line in lines}))
    assert [line for line in lines if not line.text or "{" in line.text] == []


def survives_packing(game, steps):
    unpacker = Unpacker(game.match.game.saved)
    for step in steps:
        data = json.loads(json.dumps(pack(step.state)))
        opened = unpacker.unpack(data, State)
        assert opened == step.state
        for state in (opened, *(replace(still, agenda=()) for _, still, _ in step.umpire.shown)):
            check_state(game.match.game, step.umpire, state)
        assert pack(opened) == data


def goes_the_same_way_when_reopened(game, every=1):
    session = Session.start(game.match)
    for number, (_, _, seat, after) in enumerate(game.decisions):
        if number % every == 0:
            opened = saves.from_text(saves.to_text(session))
            assert (opened.state, opened.past) == (session.state, session.past)
            session = opened
        session = session.act(seat, after.action)
        assert session.state == after.state
    opened = saves.from_text(saves.to_text(session))
    assert opened.lines("umpire") == tuple(x for step in game.steps for x in step.umpire.lines())
    for viewer in (None, *session.state.sides):
        frames = [opened.frame(number, viewer) for number in range(len(opened.captions))]
        # A frame is a picture, and keeps no list of the events that led to it.
        assert frames[-1].view == session.match.view(session.state.at_rest(), viewer)
        assert tuple(line for frame in frames for line in frame.lines) == session.lines(viewer)


def can_be_built_from_its_prompt(match, state, seat, after):
    prompt = match.prompt(state, seat)
    assert prompt.text.endswith((".", "?"))
    assert prompt.choices.read(after.action) == after.action
    # Piece by piece, as a page would, and not by any short cut of the game's own.
    build = Series if isinstance(prompt.choices, Series) else type(prompt.choices)
    action = build.at_random(prompt.choices, Referee(seed=match.seed + state.actions))
    assert match.apply(state, seat, action).state.actions == state.actions + 1


def refuses_with_a_reason(match, state, seat, after):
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


def keeps_a_choice_secret(match, state, seat, after):
    prompt = match.prompt(state, seat)
    other = match.apply(state, seat, prompt.choices.at_random(Referee(seed=state.actions)))
    if prompt.is_secret and not (after.is_revealing or other.is_revealing):
        # A plan is one seat's secret, but a secret target is its whole side's.
        side = next(each.side for each in state.seats if each.name == seat)
        knowing = state.seats_of(side) if prompt.topic == "choose" else (seat,)
        for viewer in (None, *(each.name for each in state.seats if each.name not in knowing)):
            assert seen(match, other, viewer) == seen(match, after, viewer)
            assert told(match, other, viewer) == told(match, after, viewer)


def keeps_dice_secret(match, state, seat, after):
    if not any(die.readers for die in after.umpire.throws()):
        return
    other = reseeded(match).apply(state, seat, after.action)
    for viewer in (None, *(each.name for each in state.seats)):
        if told(match, other, viewer) == told(match, after, viewer):
            assert seen(match, other, viewer) == seen(match, after, viewer)


def takes_typed_dice(match, state, seat, after):
    typed = [die.value for die in after.umpire.throws()]
    assert match.apply(state, seat, after.action, typed).state == after.state
    dice = reseeded(match).apply(state, seat, after.action, typed[:1]).umpire.throws()
    assert [(die.value, die.is_typed) for die in dice[:1]] == [(x, True) for x in typed[:1]]


def reseeded(match):
    return Match(match.game, match.options.values, seed=match.seed + 1000)


def told(match, applied, viewer):
    seats = match.seats_seen_by(applied.state, viewer)
    heard = (*applied.umpire.lines(), *applied.umpire.throws())
    return [entry for entry in heard if may_read(entry, seats)]


def seen(match, applied, viewer):
    state = applied.state
    frames = [match.view(shown, viewer) for _, shown, _ in applied.umpire.shown]
    is_asked = viewer in match.deciding(state)
    return match.view(state, viewer), frames, is_asked and match.prompt(state, viewer).text
