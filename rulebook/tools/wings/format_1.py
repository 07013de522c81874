"""Turns the moves that trackers and scorers kept in format 1 into events."""

import re
from collections.abc import Iterator, Mapping, Sequence

from airsim import BadInput, Referee, words
from airsim.game.events import Event
from airsim.wings.game.real_table import TableGame
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.schema import Circumstance

# A scorer's word, and how the event that it became starts.
_DEEDS = {
    **dict.fromkeys(("bomb", "run"), "bomb"),
    **dict.fromkeys(("card", "observed"), "watch"),
    "pass": "photograph",
    "aboard": "pick-up",
    "attacked": "attacked",
    "neutralised": "neutralised",
    "halted": "hit 0 engine",
    "exploded": "hit explosion",
    "destroyed": "ends destroyed",
    "alight": "ends landed alight",
    "damaged": "ends landed badly",
    "safe": "ends landed safely",
    "killed": "observer-killed",
}
_AEG = {
    r"points (\d+)": r"A1: hit \1",
    "wound pilot": "A1: hit 0 crew (pilot)",
    "wound (nose|rear)": r"A1: hit 0 crew (\1 gunner)",
    "(engine|smoke|fire) (left|right)": r"A1: hit 0 \1 (\2)",
    "rudder (left|right)": r"A1: hit 0 \1 rudder",
    "jam nose": "A1: jam front",
    "(jam rear|tank .*)": r"A1: \1",
    "explosion": "A1: hit explosion",
    "bomb": "A1: bomb Target",
}
_BALLOON = {
    "(hit|burn): *(.*)": r"Balloon: \1 \2",
    "(aimed|incendiary): *(.*)": r"Balloon: hit \2 (\1)",
    "aimed incendiary: *(.*)": r"Balloon: hit \1 (aimed, incendiary)",
    "(hold|winch)": r"Balloon: \1",
    "jump": "turn;Balloon: jump",
}
_TRAIN = {"(locomotive|wagons) (.*)": r"Train: hit \2 (\1)"}
_FLIGHT = {
    r"(?:plane \d )?(phase|turn)": r"\1",
    r"plane (\d) aimed (.*)": r"Plane \1: hit \2 (aimed)",
    r"plane (\d) (.*)": r"Plane \1: \2",
    "aimed (.*)": r"Plane 1: hit \1 (aimed)",
    "(.*)": r"Plane 1: \1",
}


def train_events(referee: Referee, inputs: Mapping[str, str], moves: Sequence[str]) -> list[str]:
    return [_reworded(move, _TRAIN) for move in moves]


def balloon_events(referee: Referee, inputs: Mapping[str, str], moves: Sequence[str]) -> list[str]:
    return [_reworded(move, _BALLOON) for move in moves]


def flight_events(referee: Referee, inputs: Mapping[str, str], moves: Sequence[str]) -> list[str]:
    """A turn began in its first phase, and "phase" ended one."""
    events, has_begun = [], False
    for event in (_reworded(move, _FLIGHT) for move in moves):
        events += [event] * (2 if event == "phase" and not has_begun else 1)
        has_begun = event != "turn" and (has_begun or ": burn" not in event)
    return events


def aeg_events(
    scenario: Scenario, referee: Referee, inputs: Mapping[str, str], moves: Sequence[str]
) -> list[Event]:
    """A card for the flames was tapped as plain points, and a jam's counters came off by hand."""
    game = scenario.at_table(referee)
    for move in moves:
        if move.startswith("unjam"):
            jams = _jams(game)
            while _jams(game) == jams and not game.why_not("phase"):
                game = game.after("phase")
            continue
        while move == "turn" and game.sky.owed:
            game = game.after("A1: burn 0")
        event = _reworded(move, _AEG)
        # The jam before it, whose counters were taken off a turn at a time, may not be cleared yet.
        game = game if "jam" in move and game.why_not(event) else game.after(event)
    return list(game.sky.events)


def scorer_events(
    scenario: Scenario, referee: Referee, inputs: Mapping[str, str], moves: Sequence[str]
) -> list[Event]:
    """A deed named no plane, and could be entered after the plane that did it had gone."""
    names = {option.name for option in scenario.options(referee)}
    game = scenario.at_table(referee, **{name: inputs[name] for name in names & inputs.keys()})
    planes = {plane.name: plane for plane in game.sky.planes}
    exits = dict(
        move.split(" ", 1) for move in moves if move.split(" ")[0] in planes and " " in move
    )
    if "safe" in exits.values() and "aboard" not in moves:
        moves = [*moves, "aboard"]
    ranks, is_late = {}, False
    can_desert = any(Circumstance.TWO_SEATER_LEFT in entry.if_ for entry in scenario.file.exits)
    for place, (name, _, way) in enumerate(move.partition(" ") for move in moves):
        # From the first exit that waits on a deed, the deeds go first. Otherwise the order stands.
        is_late |= name in exits and (way == "done" or planes[name].role is not None)
        ranks[place] = (
            -1 if way == "early" else 2 * (is_late and name in exits) + (name == "killed")
        )
        # An escort's "home" said that no two-seater was left, whenever it was tapped.
        if can_desert and way == "home" and planes[name].model.is_scout:
            ranks[place] = 4
    for move in (moves[place] for place in sorted(ranks, key=ranks.__getitem__)):
        name, _, way = move.partition(" ")
        game = game.after(*(_exit(game, name, way) if name in exits else _deed(game, move, exits)))
    return [event for event in game.sky.events if event.verb != "phase"]


def _deed(game: TableGame, move: str, exits: Mapping[str, str]) -> list[Event]:
    if adjustment := re.fullmatch(r"(attacker|defender) ([-+]1)", move):
        return [Event("adjust", adjustment[1], adjustment[2])]
    damage = re.fullmatch(r"damage ?(\d*)", move)
    start = f"hit {damage[1] or 1}" if damage else _DEEDS.get(move, move)
    fitting = [
        event
        for _, _, event in game.offers()
        if f"{event.verb} {event.what} ".startswith(f"{start} ") and not game.why_not(event)
    ]
    if not fitting:
        raise BadInput(f"{words.quoted(move)} does not fit this game.")
    # Give it to a plane whose exit agrees with it.
    doubts = {"safe": -1, "empty": -1, "home": int(move == "aboard"), "laden": 1}
    event = min(fitting, key=lambda event: doubts.get(exits.get(event.who, ""), 0))
    cards = game.umpire.rule("wings.long-recon.observing").count("cards")
    return [event] * (cards if move == "observed" else 1)


def _exit(game: TableGame, name: str, way: str) -> Iterator[Event]:
    """With whatever else its word said, as far as that can have happened."""
    implied = {"empty": Event("dump", name), "burning": Event("hit", name, "0 smoke")}.get(way)
    if way == "home" and Event("pick-up", name) in game.sky.events:
        implied = Event("observer-killed", name)
    if implied and not game.why_not(implied):
        yield implied
    yield Event(way if way in ("down", "away") else "home", name)


def _jams(game: TableGame) -> tuple[int, int]:
    condition = game.sky.plane("A1").condition
    return condition.pilot.jam, condition.observer.jam


def _reworded(move: str, patterns: Mapping[str, str]) -> str:
    move = " ".join(move.casefold().split())
    found = ((re.fullmatch(pattern, move), new) for pattern, new in patterns.items())
    return next((match.expand(new) for match, new in found if match), move)
