"""Players place their own flights, in the booklet's order."""

import pytest

from airsim import Illegal
from airsim.game.match import Match
from airsim.game.session import Session
from airsim.wings.game.units import Presence
from tests.wings.checks import assert_in_formation, assert_on_table_and_apart

ATTACKER, DEFENDER = ("attacker", "place flight"), ("defender", "place flight")


def set_up(name, **options):
    """Who was asked what as the bots set up, and the game as planning begins."""
    session, asked = Session.start(Match(f"wings.{name}", options)), []
    while (topic := session.prompt(seat := session.deciding[0]).topic) != "plan":
        asked.append((seat, topic))
        if topic == "site gun":
            assert not session.view("defender").flying
        session = session.act(seat, session.match.bot_action(session.state, seat, "bot"))
    return asked, session.state


@pytest.mark.parametrize(
    ("name", "order"),
    [
        ("bombing-raid", [DEFENDER, ATTACKER]),
        ("aerodrome-raid", [("defender", "site gun")] * 2 + [DEFENDER, ATTACKER]),
        ("strafing", [ATTACKER, ("defender", "lay"), ("defender", "entry")]),
        ("balloon-busting", [("defender", "corners"), ATTACKER]),
        ("dawn-patrol", []),
    ],
)
def test_the_order_of_setting_up(name, order):
    assert set_up(name)[0] == order


def test_a_flight_forms_up_on_its_leaders_spot():
    session = Session.start(Match("wings.bombing-raid")).act("defender", "20 126")
    assert [plane.name for plane in session.view("attacker").flying] == ["D1", "D2"]
    pieces = [plane.piece for plane in session.act("attacker", "70 9").state.flying]
    assert [(*leader.peg, leader.pose.heading) for leader in pieces[::2]] == [
        (70, 9, 0),
        (20, 126, 180),
    ]
    assert_on_table_and_apart(pieces, depth=135)
    assert_in_formation(pieces[:2])


@pytest.mark.parametrize(("spot", "fault"), [("45 120", "within 9.8 cm"), ("95 130", "off the")])
def test_a_flight_must_start_in_its_strip(spot, fault):
    session = Session.start(Match("wings.bombing-raid"))
    with pytest.raises(Illegal, match=fault):
        session.act("defender", spot)
    assert session.state.plane("D1").status is Presence.WAITING


def test_one_tap_takes_the_suggestion():
    (_, tapped), (asked, unasked) = (
        set_up("bombing-raid", place_planes=on) for on in (True, False)
    )
    assert not asked
    assert tapped.planes == unasked.planes
