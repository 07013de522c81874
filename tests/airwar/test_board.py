from airsim import Point, Pose, Referee
from airsim.frozen import replace
from rulebook.kit.play.draft import ActionDraft
from rulebook.pictures.airwar.board import BOARD
from tests.airwar.scenes import camel
from tests.airwar.test_dogfight import CAMEL, DR1, Duel


def states(duel, viewer):
    *_, table = BOARD.views(Referee(), duel.match.view(duel.state, viewer), None)
    return [row[-1] for row in table.rows]


def test_a_card_is_named_to_its_owner_and_to_all_once_it_is_up():
    duel = Duel().prep(theirs="Break left")
    assert states(duel, "German")[1].endswith("card: Break left")
    assert states(duel, "British") == states(Duel().prep(theirs="Dummy"), "British")
    assert states(duel, None)[1].endswith("card: face down")
    ours, theirs = states(duel.act("British", DR1), "British")
    assert "card" not in ours
    assert theirs.endswith("card: Break left")


def test_what_damage_has_cost_is_shown():
    ratings = replace(camel().ratings, max_speed=7, guns=1)
    duel = Duel({"ratings": ratings, "fuel": 0, "is_dry": True})
    assert states(duel, None) == [
        "6 boxes of ammunition, Max 7, 1 gun, 1 over Max, dry tanks",
        "6 boxes of ammunition",
    ]


def scene(duel, viewer, draft=None):
    table, *_ = BOARD.views(Referee(), duel.match.view(duel.state, viewer), draft)
    return table


def test_nothing_sent_to_the_page_tells_the_other_sides_throttle_or_card():
    for viewer in ("British", None):
        slow, fast = (scene(Duel().act("German", speed), viewer) for speed in ("6", "10"))
        assert slow.as_data() == fast.as_data()
        real, dummy = (scene(Duel().prep(theirs=card), viewer) for card in ("Jink", "Dummy"))
        assert real.as_data() == dummy.as_data()
    real, dummy = (scene(Duel().prep(theirs=card), "German") for card in ("Jink", "Dummy"))
    assert real.as_data() != dummy.as_data()


def steps_to(duel, *action):
    before = duel.match.view(duel.state, None)
    table, _ = BOARD.arriving(
        Referee(), before, duel.match.view(duel.act(*action).state, None), None
    )
    return table.scene.steps


def test_a_plane_flies_its_own_move_and_a_burst_brings_one_down():
    duel = Duel(triplane={"damage": 5}).prep(initiative="6 1").act("British", "nobody")
    (his,), (ours,) = steps_to(duel, "German", "0, 0"), steps_to(duel, "British", "0, 30")
    assert (his.paths[DR1][0], his.paths[DR1][-1]) == (Pose(24, 10), Pose(24, 18))
    assert (ours.paths[CAMEL][0], ours.paths[CAMEL][-1]) == (Pose(24, 4), Pose(24, 12, 30))
    burst, fall = steps_to(duel, "British", DR1, "6 " * 8)
    assert (burst.caption, list(burst.entering.values())) == (f"{CAMEL} fires at {DR1}", ["burst"])
    assert fall.leaving == {DR1: "fall"}


def test_the_ghost_follows_a_finger_that_is_short_of_its_curve():
    duel = Duel().prep().act("British", "nobody")
    # The first half-move ends at 24, 8, and this spot is north-east of that.
    draft = ActionDraft(duel.prompt).tapped(Point(25, 9))
    assert draft.number == 45
    staged = scene(duel, "British", draft).scene
    (grip,) = staged.grips.values()
    assert staged.poses[grip.piece] == Pose(24, 8, 45).moved(4)
