from itertools import permutations, product

import pytest

from airsim import BadInput, Referee, odds
from airsim.wings import bomb_chateau, roll_bombs, scenario
from airsim.wings.mechanisms.bombing.chateau import (
    BRITISH,
    GERMANS,
    may_boast,
)
from airsim.wings.scoring import Award, Score
from tests.airsim.counting import shares
from tests.wings.checks import assert_in_formation, assert_on_table_and_apart, said, vp

# German and British VP for each face, from page 10.
GERMAN_VP = {1: 0, 2: 0, 3: 0, 4: 20, 5: 1, 6: 1, 7: 1, 8: 2, 9: 2, 10: 3}
BRITISH_VP = {1: 1, 2: 1, 3: 1, 4: 20, 5: 0, 6: 0, 7: 0, 8: 0, 9: 0, 10: 0}
LEGAL_EXTRAS = [(0, 0), (0, 1), (0, 2), (1, 1)]
CONFERENCE = scenario("secret-conference")
BOTH_BOMBS = "A1: bomb Château;" * 2


def totals(score):
    return score.of(GERMANS), score.of(BRITISH)


@pytest.mark.parametrize(("two_seaters", "scouts"), LEGAL_EXTRAS)
def test_each_legal_force_is_matched_and_set_up(two_seaters, scouts):
    referee = Referee()
    germans, british = CONFERENCE.forces(referee, two_seaters=two_seaters, scouts=scouts)
    assert germans.models.count("UFAG C.I") == 1 + two_seaters
    assert germans.models.count("Fokker D.VII") == 1 + scouts
    assert british.models == ("Sopwith Snipe",) * (2 + two_seaters + scouts)
    assert f"{len(british.models)} × Sopwith Snipe" in said(referee, "secret-conference.forces")
    assert sum(flyer.runs for flyer in germans.flyers) == 2 + 2 * two_seaters
    laid = CONFERENCE.set_up(referee, two_seaters=two_seaters, scouts=scouts)
    chateau, *planes = laid.layout.pieces
    assert chateau.peg == (45, 105)
    assert_on_table_and_apart(planes, depth=135)
    for side in (GERMANS, BRITISH):
        assert_in_formation([plane for plane in planes if plane.side is side])


def test_every_other_force_is_refused():
    for two_seaters, scouts in set(product(range(-1, 4), repeat=2)) - set(LEGAL_EXTRAS):
        with pytest.raises(BadInput, match=r"will not do|planes in all|outnumber"):
            CONFERENCE.forces(Referee(), two_seaters=two_seaters, scouts=scouts)


@pytest.mark.parametrize("face", GERMAN_VP)
def test_each_row_of_the_table(face):
    referee = Referee(dice=[face % 10])
    assert totals(bomb_chateau(referee, 1)) == (GERMAN_VP[face], BRITISH_VP[face])
    assert f"bomb roll of {face}:" in said(referee, "secret-conference.bomb-results")


def test_a_repeated_face_is_re_rolled_but_repeated_vp_stand():
    referee = Referee(dice="5 5 5 6")
    assert [bomb.face for bomb in roll_bombs(referee, 2)] == [5, 6]
    assert said(referee, "secret-conference.bomb-roll").count("a repeat") == 2


def test_the_generals_deaths_do_not_stop_the_other_rolls():
    assert totals(bomb_chateau(Referee(dice="4 10"), 2)) == (23, 20)


def test_an_undisturbed_lunch():
    referee = Referee()
    assert totals(bomb_chateau(referee, 0)) == (0, 2)
    assert "2 VP to the British" in said(referee, "secret-conference.no-bomb-vp")


@pytest.mark.parametrize("bombs", [1, 2, 3, 4])
def test_the_odds_match_every_run_of_different_faces(bombs):
    expected = shares(
        (sum(map(GERMAN_VP.get, faces)), sum(map(BRITISH_VP.get, faces)))
        for faces in permutations(range(1, 11), bombs)
    )
    assert odds(Referee(), bomb_chateau, bombs).map(totals) == expected


@pytest.mark.parametrize("bombs", [-1, 11, 10**12])
def test_more_bombs_than_results_are_refused(bombs):
    with pytest.raises(BadInput, match=f"0 to 10 bombs, not {bombs}"):
        roll_bombs(Referee(), bombs)


@pytest.mark.parametrize(("way", "points"), [("down", 2), ("home", 1), ("away", 1)])
def test_the_british_never_leave_free(way, points):
    referee = Referee(dice=[2])
    assert vp("secret-conference", f"A1: bomb Château; D1: {way}", referee) == (points, 1)
    assert f"{points} VP to the Germans" in said(referee, "secret-conference.german-vp")


@pytest.mark.parametrize(
    ("events", "points", "rule"),
    [
        ("A3: down", 2, "british-kill-vp"),
        ("A3: hit 0 smoke; A3: home", 2, "british-kill-vp"),
        ("A3: hit 0 smoke; A3: away", 2, "british-kill-vp"),
        ("A3: away", 1, "british-exit-vp"),
        ("A2: home", 1, "british-exit-vp"),
        ("A2: away", 1, "british-exit-vp"),
        ("A3: home", 1, "british-exit-vp"),
        ("A1: home", 0, "free-exit"),
        ("A1: home; A2: home; A3: home", 1, "free-exit"),
    ],
)
def test_a_german_scores_once_and_the_shotguns_double_only_kills(events, points, rule):
    def british(referee):
        """A1 has dropped both its bombs, A2 still has its own, and A3 is a scout."""
        return vp("secret-conference", BOTH_BOMBS + events, referee, two_seaters=1, scouts=1)[1]

    plain, shotguns = Referee(dice="5 6"), Referee(dice="5 1")
    assert british(plain) == points
    assert said(plain, f"secret-conference.{rule}")
    assert british(shotguns) == 1 + (4 if points == 2 else points)
    assert bool(said(shotguns, "secret-conference.shotguns")) == (points == 2)


@pytest.mark.parametrize(
    ("german", "british", "boaster"),
    [(5, 2, GERMANS), (4, 2, None), (0, 1, BRITISH), (0, 0, None), (23, 20, None)],
)
def test_boasting_needs_more_than_double(german, british, boaster):
    referee = Referee()
    score = Score((Award(GERMANS, german, "", ""), Award(BRITISH, british, "", "")))
    assert may_boast(referee, score) is boaster
    assert said(referee, "secret-conference.boast").startswith("The" if boaster else "Nobody")
