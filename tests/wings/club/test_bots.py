"""A bot of the second side works at each kind of objective, at every target that counts."""

import pytest

from airsim import saves
from tests.wings.club.writing import played_out, written

SPOTS = {"Mill {x}": [25, 70], "Hill 60": [65, 60]}
# The only enemy comes too late to interfere.
LATE = {"planes": "Camel", "start": {"turn": 14}}


@pytest.mark.parametrize(
    ("do", "kind", "plane", "verb"),
    [
        ("bomb", "target", {"type": "Rumpler", "bombs": 2}, "bomb"),
        ("photograph", "target", {"type": "Rumpler", "carries": "camera"}, "photograph"),
        ("observe", "target", {"type": "Rumpler", "carries": "observing"}, "watch"),
        ("strafe", "target", "Pfalz", "hit"),
        ("burst", "balloon", {"type": "Pfalz", "carries": "incendiaries"}, "hit"),
        ("reach", "zone", "Pfalz", "reach"),
    ],
)
@pytest.mark.parametrize("is_secret", [False, True])
def test_two_targets(do, kind, plane, verb, is_secret):
    size = {"size": [15, 15]} if kind == "zone" else {}
    ground = {
        name: {"kind": kind, "side": "Allied", "at": at, **size} for name, at in SPOTS.items()
    }
    job = {"do": do, "target": list(SPOTS), "side": "German", "secret": is_secret}
    session = played_out(written(LATE, plane, ground=ground, objectives=job, turns=14))
    events = session.state.events
    wanted = {event.what for event in events if event.verb == "choose"} or {*SPOTS}
    assert wanted <= {name for e in events if e.verb == verb for name in (e.who, e.what)}
    assert saves.from_text(saves.to_text(session)).state == session.state
    assert all(line.text for line in session.lines("umpire"))
