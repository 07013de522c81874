import pytest

from airsim import Illegal, Pose
from airsim.airwar.planes import Card, Fate
from airsim.frozen import replace
from airsim.game.match import Match
from airsim.simulate import played_out, simulate

GAME = "airwar.dogfight"
CAMEL, DR1 = "Camel A", "Dr.1 A"


class Duel:
    """One against one, played by hand from the start of the second turn."""

    def __init__(self, camel=None, triplane=None, turns=8):
        self.match = Match(GAME, {"camels": 1, "triplanes": 1, "turns": turns})
        state = replace(self.match.start().state, turn=2)
        changes = (
            {"pose": Pose(24, 4), "speed": 8, **(camel or {})},
            {"pose": Pose(24, 10), "speed": 8, **(triplane or {})},
        )
        pairs = zip(state.planes, changes, strict=True)
        self.state = state.with_planes(replace(plane, **change) for plane, change in pairs)

    def act(self, seat, action, dice=""):
        self.state = self.match.apply(self.state, seat, action, dice).state
        return self

    def prep(self, ours="No card", theirs="No card", initiative="1 6"):
        if self.state.phase == 1:
            self.act("British", "8").act("German", "8")
        return self.act("British", ours).act("German", theirs, initiative)

    @property
    def prompt(self):
        return self.match.prompt(self.state, self.match.deciding(self.state)[0])

    def plane(self, name):
        return self.state.flyer(name).plane


def test_the_opening_speed_is_any_safe_one():
    match = Match(GAME)
    assert match.prompt(match.start().state, "German").choices.open == tuple(map(str, range(4, 11)))


def test_throttles_are_secret_until_all_are_set():
    duel = Duel().act("British", "11")
    assert duel.match.view(duel.state, "British").flyer(CAMEL).throttle == 11
    assert duel.match.view(duel.state, "German") == Duel().match.view(Duel().state, "German")
    assert duel.act("German", "5").plane(CAMEL).speed == 11


def test_a_dummy_looks_like_any_card_until_the_tails_are_declared():
    bluff, real, bare = (Duel().prep(theirs=card) for card in ("Dummy", "Jink", "No card"))
    views = [duel.match.view(duel.state, "British") for duel in (bluff, real, bare)]
    assert bluff.prompt.topic == "tail"
    assert views[0] == views[1] != views[2]
    real.act("British", DR1)
    assert real.match.view(real.state, "British").flyer(DR1).card is Card.JINK


def test_a_tailer_moves_second_whatever_he_rolled_and_may_copy():
    duel = Duel().prep(theirs="Break left").act("British", DR1).act("British", "yes", "7 5")
    assert duel.state.order == (DR1, CAMEL)
    with pytest.raises(Illegal, match="from -90 to 0"):
        duel.act("German", "-90, 10")
    duel.act("German", "-90, -90", "4")
    assert duel.plane(DR1).pose == Pose(20, 14, 180)
    assert duel.prompt.choices.after([]).low == -60


def test_any_angle_can_be_previewed_and_flown():
    duel = Duel().prep().act("British", "nobody")
    preview = duel.prompt.choices.after(["12.5"]).preview(-40)
    assert duel.act("British", "12.5, -40").plane(CAMEL).pose == preview
    assert preview.heading == 332.5


def test_a_kill_ends_the_duel():
    duel = Duel().prep().act("British", "nobody").act("British", "0, 0").act("German", "0, 0")
    outcome = duel.act("British", DR1, [6] * 8).state.outcome
    assert (outcome.winner, outcome.points("British"), outcome.is_turn_limit) == (
        "British",
        1,
        False,
    )
    assert duel.plane(CAMEL).ammunition == 5


def test_a_plane_with_no_ammunition_is_not_asked_to_fire():
    duel = Duel({"ammunition": 0}).prep().act("British", "nobody").act("British", "0, 0")
    assert duel.act("German", "0, 0").prompt.topic == "card"


def test_a_throttle_stall_drifts_first_and_rolls_in_the_same_phase():
    duel = Duel({"pose": Pose(5, 10), "speed": 6}).act("British", "3").act("German", "8")
    duel.act("German", "No card", "3 4")
    assert duel.plane(CAMEL).pose == Pose(5, 8)
    plane = duel.act("German", "0, 0", "4").plane(CAMEL)
    assert (plane.speed, plane.is_stalled) == (4, False)


def circling(duel):
    while not duel.state.outcome:
        prompt, seat = duel.prompt, duel.match.deciding(duel.state)[0]
        action = {"throttle": "7", "card": "No card", "pivots": "60, 60"}[prompt.topic]
        duel.act(seat, action)
    return duel.state.outcome


def test_a_missed_fuel_deadline_loses_the_plane():
    duel = Duel({"pose": Pose(4, 10), "fuel": 1}, {"pose": Pose(36, 20)})
    outcome = circling(duel)
    assert (outcome.winner, outcome.turns) == ("German", 4)
    assert duel.plane(CAMEL).fate is Fate.OUT_OF_FUEL


def test_a_dry_plane_that_throttles_into_a_stall_is_lost_before_it_can_drift_home():
    duel = Duel({"pose": Pose(24, 1), "speed": 6, "fuel": 0, "is_dry": True})
    assert duel.act("British", "3").act("German", "8").plane(CAMEL).fate is Fate.OUT_OF_FUEL
    assert duel.act("German", "No card").act("German", "0, 0").state.outcome.winner == "German"


def test_time_runs_out_in_a_draw():
    outcome = circling(Duel({"pose": Pose(4, 10)}, {"pose": Pose(36, 20)}, turns=3))
    assert (outcome.winner, outcome.turns, outcome.is_turn_limit) == (None, 3, True)


def test_the_bot_takes_a_leaking_plane_home():
    duel = Duel({"pose": Pose(24, 24), "fuel": 2}, {"pose": Pose(8, 24), "ammunition": 0})
    while seats := duel.match.deciding(duel.state):
        bot = "bot" if seats[0] == "British" else "cadet"
        duel.act(seats[0], duel.match.bot_action(duel.state, seats[0], bot))
    assert duel.plane(CAMEL).fate is Fate.LEFT


def test_cadets_seldom_leave_the_table():
    cadets = dict.fromkeys(("British", "German"), "cadet")
    ends = [list(played_out(Match(GAME, seed=seed), cadets))[-1].state for seed in range(6)]
    assert sum(plane.fate is Fate.LEFT for end in ends for plane in end.planes) <= 2


@pytest.mark.parametrize(("bot", "cadet"), [("British", "German"), ("German", "British")])
def test_the_bot_beats_the_cadet(bot, cadet):
    assert simulate(GAME, 5, bots={cadet: "cadet"}).wins[bot] >= 4
