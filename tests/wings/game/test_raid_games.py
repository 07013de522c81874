"""Bombing, photographing and observing in play."""

import pytest

from airsim import Illegal
from airsim.frozen import replace
from airsim.wings.basics.crew import Crewman
from airsim.wings.mechanisms.aerodrome.game import Wreckage
from airsim.wings.mechanisms.observing.watch import Watch
from tests.wings.game.raiding import awards, hits_in, hurt, parts, passes_in, raid
from tests.wings.game.staging import STRAIGHTS, condition_of, fly, heard

ALONE = {"A2": None, "D1": None, "D2": None}
OVER_AND_AWAY = "straight, left, left"
# Ahead of A1 as it crosses the target, and in range only until it turns away.
IN_THE_SIGHTS = (45, 110, 0)


def flown_by_bots(session):
    session = session.with_bots(dict.fromkeys(session.state.sides, "bot"))
    while not session.state.outcome:
        session = session.watch()
    return session


def unopposed(name, **options):
    return flown_by_bots(raid(name, options=options, A1=(45, 10, 0), **ALONE))


@pytest.mark.parametrize(
    ("name", "runs"),
    [("bombing-raid", 3), ("secret-conference", 2), ("aeg-raid", 3), ("fighter-bombers", 2)],
)
def test_unopposed_the_bot_drops_every_bomb_on_the_target(name, runs):
    state = unopposed(name).state
    assert hits_in(state) == runs
    assert not state.outcome.is_turn_limit


def test_unopposed_the_bot_brings_home_a_full_film():
    session = unopposed("photo-recon")
    assert passes_in(session.state) == 3
    assert session.state.plane("A1").ending == "leaves by its own edge"
    assert len([die for die in session.dice() if "picture" in die.label]) == 3


def test_unopposed_the_bot_directs_the_guns_for_the_most_vp():
    assert awards(unopposed("artillery-spotting")) == [("attacker", "attacker-vp", 4)]


def test_unopposed_the_bot_observes_and_reports():
    session = unopposed("long-recon")
    assert awards(session) == [("attacker", "vp", 2), ("defender", "free-exit", 0)]


@pytest.mark.parametrize("attacker", ["Allied", "German"])
def test_unopposed_the_bot_damages_the_aerodrome_with_or_without_bombs(attacker):
    session = raid("aerodrome-raid", options={"attacker": attacker}, A1=(45, 10, 0), **ALONE)
    session = flown_by_bots(session.act("D1", "5 130").act("D1", "85 130"))
    assert session.state.part(Wreckage).damage >= 5
    assert bool(hits_in(session.state)) == (attacker == "Allied")
    assert session.state.outcome.winner == "attacker"


def test_one_crossing_is_one_bomb_and_nobody_is_asked():
    session = fly(raid("bombing-raid", A1=(45, 90, 0)))
    assert parts(session) == ["bombs for 2 runs, 1 hit"]
    assert session.state.turn == 2


@pytest.mark.parametrize(
    "fault", [{"smoke": 3}, {"observer": Crewman(wounds=2)}, {"pilot": Crewman(wounds=2)}]
)
@pytest.mark.parametrize("name", ["bombing-raid", "photo-recon"])
def test_an_unfit_crew_does_nothing_and_its_wounds_stay_secret(name, fault):
    # The harm comes after planning, or the pilot would have to turn for home.
    session = raid(name).act("A1", STRAIGHTS)
    sky = session.state.with_plane(hurt(**fault)(session.state.plane("A1")))
    session = fly(replace(session, state=sky))
    assert hits_in(session.state) == passes_in(session.state) == 0
    assert "wound" not in heard(session, "defender")
    assert "smoking" in heard(session, "A1") or "2 wounds" in heard(session, "A1")


@pytest.mark.parametrize(("answer", "hits", "has_fired"), [("work", 1, False), ("guns", 0, True)])
def test_a_crew_with_a_shot_must_choose(answer, hits, has_fired):
    session = fly(raid("bombing-raid", D1=IN_THE_SIGHTS), A1=OVER_AND_AWAY, D1=OVER_AND_AWAY)
    assert session.prompt("A1").text == "A1 can bomb or fire, but not both."
    session = session.act("A1", answer)
    first_phase = session.frame(session.captions.index("Turn 1, phase 1"), None).view
    assert hits_in(first_phase) == hits
    assert bool(first_phase.plane("D1").damage.cards) == has_fired


def test_no_jam_counter_comes_off_on_the_job():
    session = fly(raid("photo-recon", hurt(observer=Crewman(jam=3))), A1=OVER_AND_AWAY)
    assert condition_of(session.act("A1", "work"), "A1").observer.jam == 1
    assert condition_of(session.act("A1", "guns"), "A1").observer.jam == 0


def test_a_watch_runs_on_into_the_next_turn_and_breaks_out_of_sight():
    circling = fly(raid("artillery-spotting", A1=(56, 103, 0)), A1="left, left, left")
    assert parts(circling) == ["target watched for 3 cards"]
    assert fly(circling, A1="left, right, right").state.plane("A1").part(Watch).best == 4
    assert fly(circling, A1="right, right, straight").state.plane("A1").part(Watch).run == 0


def test_a_defender_leaves_free_only_after_the_two_seater():
    def exits(two_seater_y):
        poses = {"A1": (45, two_seater_y, 180), "D1": (85, 120, 0)}
        return awards(fly(raid("bombing-raid", options={"turns": 1}, **poses)))

    assert ("attacker", "defender-free-exit", 0) in exits(5)
    assert ("attacker", "fled", 1) in exits(25)


def test_the_conference_rolls_for_its_bombs_and_says_who_may_boast():
    session = fly(raid("secret-conference", options={"turns": 1}), "10", A1=OVER_AND_AWAY)
    assert awards(session) == [("attacker", "bomb-results", 3)]
    assert "The Germans may boast." in heard(session)


def test_a_laden_scout_dumps_its_bombs_or_loses_its_immelmann():
    session = raid("fighter-bombers", A1=(45, 40, 0))
    with pytest.raises(Illegal, match="bombs aboard"):
        session.act("A1", "stall, straight, straight")
    session = fly(session, A1="straight, Immelmann, straight")
    dumped, kept = session.act("A1", "dump"), session.act("A1", "keep")
    assert (parts(dumped), dumped.state.plane("A1").piece.pose.heading) == (["no bombs left"], 180)
    assert (parts(kept), kept.state.plane("A1").piece.pose.heading) == (["bombs for 2 runs"], 0)


@pytest.mark.parametrize(("card", "award"), [("straight", ("free-exit", 0)), ("left", ("fled", 1))])
def test_a_scout_can_dump_its_bombs_as_it_leaves_only_on_a_straight(card, award):
    session = fly(raid("fighter-bombers", A1=(45, 3, 180), A2=None), A1=f"{card}, left, left")
    assert awards(session) == [("defender", "vp", 2), ("defender", *award)]


def test_the_defender_sites_the_guns_a_ruler_apart():
    session = raid("aerodrome-raid").act("D1", "50 100")
    with pytest.raises(Illegal, match="apart"):
        session.act("D1", "50 110")
    with pytest.raises(Illegal, match="off the table"):
        session.act("D1", "95 100")
    posts = session.act("D1", "20 60").view("attacker").posts
    assert [post.piece.peg for post in posts] == [(50, 100), (20, 60)]


def test_a_bomb_deals_the_aerodrome_two_cards():
    session = raid("aerodrome-raid", options={"turns": 1}).act("D1", "85 5").act("D1", "60 5")
    session = fly(session, "4, 1", A1=OVER_AND_AWAY).act("A1", "keep")
    assert [str(part) for part in session.view().parts] == ["5 damage to the aerodrome"]
    assert awards(session) == [("attacker", "attacker-vp", 1)]


def test_smoke_or_a_burst_of_fire_costs_an_aerodrome_raider_his_run():
    def over_it(**how):
        session = raid("aerodrome-raid", **how).act("D1", "85 5").act("D1", "60 5")
        return fly(session, A1=OVER_AND_AWAY, D1=OVER_AND_AWAY)

    smoking = over_it(change=hurt(smoke=3))
    assert hits_in(smoking.state) == 0
    assert "burning or smoking" in heard(smoking, "A1")
    assert over_it(D1=IN_THE_SIGHTS).prompt("A1").text == "A1 can bomb or fire, but not both."
