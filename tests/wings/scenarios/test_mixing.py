"""A new scenario is one file, and its mechanisms combine with no Python."""

import ast
from itertools import pairwise
from pathlib import Path
from typing import NamedTuple

import pytest
import yaml

import airsim
import rulebook
from airsim import Referee, saves
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings import scenario
from airsim.wings.mechanisms.train.steps import line_in
from airsim.wings.scenarios.loader import scenario_ids


class Part(NamedTuple):
    """`sign` is the verb or the piece of an event that shows the bots at work on it."""

    plane: dict
    piece: str
    kind: str
    do: str
    deed: str
    sign: str


def carrying(model, load):
    return {"type": model, "carries": load}


SCOUT, TWO = {"type": "scout"}, "two-seater"
PARTS = {
    "bombs": Part(carrying(TWO, "bombs") | {"bombs": 2}, "Dump", "target", "bomb", "bomb", "bomb"),
    "aeg": Part(
        carrying("AEG G.IV", "bombs") | {"bombs": 2}, "Yard", "target", "bomb", "bomb", "bomb"
    ),
    "camera": Part(carrying(TWO, "camera"), "Bridge", "target", "photograph", "pass", "photograph"),
    "radio": Part(
        carrying(TWO, "radio"), "Battery", "target", "direct guns", "directing card", "watch"
    ),
    "observer": Part(
        carrying(TWO, "observing"), "Road", "target", "observe", "observation", "watch"
    ),
    "pick-up": Part(carrying(TWO, "pick-up"), "Meadow", "target", "pick up", "pick-up", "pick-up"),
    "aerodrome": Part(SCOUT, "Field", "target", "damage", "damage", "Field"),
    "balloon": Part(
        carrying("scout", "incendiaries"),
        "Balloon",
        "balloon",
        "burst",
        "balloon destroyed",
        "Balloon",
    ),
    "train": Part(SCOUT, "Train", "train", "bust", "damage", "Train"),
    "strafing": Part(SCOUT, "T", "face-down targets", "strafe", "target attacked", "T"),
}
# Each mechanism meets two others.
PAIRS = [*pairwise([*PARTS, "bombs"]), ("aerodrome", "strafing")]


def mixed(folder, pair):
    parts = [PARTS[name] for name in pair]
    file = {
        "title": "The fifteenth",
        "sides": {
            "attacker": {"planes": [part.plane for part in parts]},
            "defender": {"planes": SCOUT},
        },
        "ground": {
            p.piece: {"kind": p.kind, "at": [] if p.piece == "T" else [x, y]}
            for p, x, y in zip(parts, (35, 55), (70, 90), strict=True)
        },
        "objectives": [{"do": p.do, "target": p.piece} for p in parts],
        "score": [
            {"if": p.deed, "target": p.piece, "to": "attacker", "vp": vp}
            for p, vp in zip(parts, (100, 1000), strict=True)
        ],
    }
    (path := folder / "fifteenth.yaml").write_text(yaml.safe_dump(file, sort_keys=False))
    return scenario(path)


@pytest.mark.parametrize("pair", PAIRS, ids="+".join)
def test_two_mechanisms_set_up_play_save_and_score(tmp_path, pair):
    fifteenth = mixed(tmp_path, pair)
    assert len(fifteenth.set_up(Referee()).flyers) == 3
    match = Match(fifteenth.game, {"turns": 14})
    session = Session.start(match, {"attacker": "bot", "defender": "cadet"})
    while not session.state.outcome:
        session = session.watch()
    sky = session.state
    assert saves.from_text(saves.to_text(session), fifteenth.game).state == sky

    load = {"load": line_in(sky).train.load} if "train" in pair else {}
    score = fifteenth.score(Referee(), *sky.events, **load)
    assert (score.attacker, score.defender) == tuple(map(sky.outcome.points, sky.sides))
    deeds = [event for event in sky.events if event.verb not in ("winch", "hold", "jump")]
    signs = {word for event in deeds for word in (event.verb, event.who.rstrip("12345678"))}
    assert {PARTS[name].sign for name in pair} <= signs


def compared(node):
    """What a node tests a value against, or looks one up by."""
    match node:
        case ast.Compare():
            operands = (node.left, *node.comparators)
            return [item for operand in operands for item in getattr(operand, "elts", [operand])]
        case ast.MatchValue():
            return [node.value]
        case ast.Dict():
            return node.keys
    return []


def test_no_code_branches_on_a_scenarios_id():
    ids = {spelling for name in scenario_ids() for spelling in (name, f"wings.{name}")}
    files = (p for top in (airsim, rulebook) for p in Path(top.__file__).parent.rglob("*.py"))
    paths = (path for path in files if "indochina" not in path.parts)  # It has strafing too.
    found = [
        f"{path}:{leaf.lineno}"
        for path in paths
        for node in ast.walk(ast.parse(path.read_bytes()))
        for leaf in compared(node)
        if isinstance(leaf, ast.Constant) and leaf.value in ids
    ]
    assert found == []
