from airsim import Edition
from airsim.game.match import Match
from airsim.game.options import Settings
from airsim.game.session import Session
from airsim.game.umpire import Line, Umpire
from airsim.wings import scenario

RULE = "wings.basics.turn"


def test_rulings_that_are_held_back_leave_no_marks_on_later_ones():
    umpire = Umpire(Edition(), None, Settings((), {}))
    says = umpire.rule(RULE).says
    with umpire.about("A1", "attacker"):
        says("Early.")
        umpire.rule(RULE).roll(6, "a secret")
    umpire.show("The start", None)
    with umpire.about("D1", "defender"):
        held = umpire.hold_back()
        says("Inside.")
    says("After.")
    assert held == (Line(RULE, "Early.", "A1", ("attacker",)),)
    assert umpire.lines() == (Line(RULE, "Inside.", "D1", ("defender",)), Line(RULE, "After."))
    assert umpire.throws()[0].readers == ("attacker",)
    assert umpire.shown == [("The start", None, 0)]


def test_a_secret_told_at_set_up_waits_for_the_clouds_and_stays_secret(monkeypatch):
    def begin(umpire, sky, laid):
        with umpire.about("A1", "attacker"):
            umpire.rule(RULE).says("A secret.")
        return sky

    def told(session, seat):
        return "A1: A secret." in map(str, session.lines(seat))

    monkeypatch.setattr(scenario("cloudy-patrol").rules, "begin", begin)
    match = Match("wings.cloudy-patrol", {"place_clouds": True})
    session = Session.start(match, dice="6 6 6 6 6")
    assert not session.state.planes
    assert not told(session, "attacker")
    while not session.state.planes:
        seat = session.deciding[0]
        session = session.act(seat, match.bot_action(session.state, seat, "bot"))
    assert (told(session, "attacker"), told(session, "defender")) == (True, False)
