"""Small scenarios, written as data."""

from pathlib import Path

import yaml

from airsim import Match, Session
from airsim.wings.scenarios import loader

FILES = Path(__file__).parent / "files"
SAMPLE = Path(__file__).parents[2] / "samples" / "scenario-1.yaml"
BOTS = {"attacker": "bot", "defender": "bot"}


def text_of(allied="Sopwith Camel", german="Albatros D.Va", **keys):
    """A side is its planes, or all its keys. The table is 90 by 135 cm."""
    sides = {"Allied": allied, "German": german}
    sides = {
        k: v if isinstance(v, dict) and "planes" in v else {"planes": v} for k, v in sides.items()
    }
    return yaml.safe_dump({"title": "Trial", "sides": sides, **keys}, sort_keys=False)


def written(*sides, **keys):
    return loader.from_text(text_of(*sides, **keys))


def started(scenario):
    """Any side at its own edge starts in the middle."""
    session = Session.start(Match(scenario.game))
    while session.prompt(seat := session.deciding[0]).topic == "place flight":
        session = session.act(seat, "leave")
    return session


def flown(session, plan="straight, straight, straight"):
    """After a turn in which every plane has this plan."""
    turn = session.state.turn
    while session.state.turn == turn and not session.state.outcome:
        session = session.act(session.deciding[0], plan)
    return session


def played_out(scenario, seed=0, bots=BOTS):
    session = Session.start(Match(scenario.game, seed=seed), bots)
    while not session.state.outcome:
        session = session.watch()
    return session
