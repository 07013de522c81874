"""What must hold of a scenario that is accepted, and changes that often leave one acceptable."""

from functools import cache
from pathlib import Path

from airsim import BadInput, Match, Referee, Session, saves
from airsim.formats import limits, yaml_text
from airsim.wings.scenarios import checking, loader

TESTS = Path(__file__).parents[1]
ODD = ("", "0", "-1", "2", "12", "400", "1½", "yes", "{x}", "<b>", "a: b", "A1", "by lot", "any")


def texts():
    files = (*TESTS.glob("samples/scenario-*.yaml"), *TESTS.glob("wings/club/files/*.yaml"))
    yield from (file.read_bytes() for file in sorted(files))
    yield from (one.text.encode() for one in loader.all_scenarios())


def read_scenario(content, turns=3):
    """It sets up, plays, saves and scores. To refuse any of those is a fault too."""
    text = limits.decoded(content)
    if found := checking.mistakes(text):
        assert all(mistake.line >= 1 and mistake.message for mistake in found)
        raise BadInput(found[0].message)
    try:
        _play(loader.from_text(text), turns, seed=len(content))
    except BadInput as error:
        raise AssertionError(f"It was accepted, and then: {error}") from error


def _play(scenario, turns, seed):
    referee = Referee(seed=seed)
    scenario.set_up(referee)
    table = scenario.at_table(referee)
    for offer in table.offers():
        table = table if table.why_not(offer.event) else table.after(offer.event)
    assert all(referee.edition.rule(award.rule).text for award in table.score().awards)
    assert all(ruling.text for ruling in referee.why)
    match = Match(scenario.game, {"turns": turns}, seed=seed)
    session = Session.start(match, {"attacker": "bot", "defender": "bot"})
    while not session.state.outcome:
        session = session.watch()
        if session.state.turn == 2:
            assert saves.from_text(saves.to_text(session)).state == session.state


def changed(text, dice):
    """With a few entries swapped for, or joined by, those in the same place of another file."""
    try:
        data = yaml_text.parse(text)
    except BadInput:
        return text
    data = _plain(data)
    for _ in range(dice.randint(1, 3)):
        if not (places := list(_places(data, ""))):
            break
        place, holder = dice.choice(places)
        if isinstance(holder, list):
            holder.append(_plain(dice.choice(_known().get(place) or [("", "")])[1]))
        elif holder and dice.random() < 0.3:
            key = dice.choice(list(holder))
            holder[key] = dice.choice(ODD)
        else:
            key, value = dice.choice(_known().get(place) or [("title", "x")])
            holder[key] = _plain(value)
    return yaml_text.written(data)


@cache
def _known():
    """Every key and value that the files have, by its place."""
    known = {}
    for text in texts():
        for place, holder in _places(_plain(yaml_text.from_bytes(text)), ""):
            pairs = holder.items() if isinstance(holder, dict) else enumerate(holder)
            known.setdefault(place, []).extend(pairs)
    return known


def _places(data, place):
    if isinstance(data, dict):
        yield place, data
        for key, value in data.items():
            is_name = place in ("sides", "ground", "rules", "options", "aircraft")
            yield from _places(value, f"one of {place}" if is_name else key)
    elif isinstance(data, list):
        yield f"list of {place}", data
        for item in data:
            yield from _places(item, place)


def _plain(data):
    if isinstance(data, dict):
        return {str(key): _plain(value) for key, value in data.items()}
    return list(map(_plain, data)) if isinstance(data, list) else str(data)
