from fractions import Fraction
from math import comb

import pytest

from airsim import Illegal, Referee, odds
from airsim.bismarck import Altitude, combat, patrol
from airsim.bismarck.aircraft import Airworthiness, Side
from airsim.bismarck.combat import Pass, Reply
from airsim.bismarck.game.example import example_of_play
from airsim.bismarck.game.spread import measured_spread
from airsim.game.balance import balance_of
from airsim.game.match import Match
from airsim.simulate import outcome_of, played_out, simulate
from tests.bismarck.scenes import ZERO, changed, club, mission, names, with_deck

GAME, HALF = "bismarck.solitaire", Fraction(1, 2)


def test_the_example_of_play():
    _, first, second, dive, drawn, spoiled, end = (moment.view for moment in example_of_play())
    assert [p.name for p in first.campaign.aircraft if p.has_left] == [
        "P-38G Leader",
        "A6M2 Leader",
    ]
    assert names(second.campaign.fighters(Side.JAPANESE)) == ["A6M3 Leader"]
    assert not second.campaign.fighters(Side.ALLIES)
    assert dive.campaign.plane("A6M3 Leader").altitude is Altitude.LOW
    assert (len(drawn.attack.hand), len(drawn.attack.answers)) == (4, 2)
    assert "OotS 2/3" not in spoiled.attack.hand
    assert {p.name: p.hits for p in end.campaign.aircraft if p.hits} == {
        "B-17F 1": 2,
        "A6M3 Leader": 1,
    }
    assert end.turn == 2


def after_removals(referee, campaign):
    for turn in (1, 2):
        campaign = patrol.pair_off(referee, campaign, turn)
    return tuple(campaign.fighters(Side.JAPANESE))


def test_the_examples_second_turn_has_an_even_chance_of_an_attack():
    def attackers(referee):
        campaign = changed(mission(), "P-38G Leader", "A6M2 Leader", has_left=True)
        return patrol.close_in(referee, patrol.pair_off(referee, campaign, 2), 2)[1]

    assert dict(odds(Referee(), attackers)) == {(): HALF, ("A6M3 Leader",): HALF}
    assert odds(club({"solitaire.wingman-no-attack": {"promote": "yes"}}), attackers).chance() == 1


def test_each_fighter_is_as_likely_to_be_removed():
    assert list(odds(Referee(), after_removals, mission()).values()) == [Fraction(1, 3)] * 3
    left = odds(Referee(), after_removals, mission(3))
    assert left.chance(lambda two: two[0].group == two[1].group) == Fraction(1, 3)
    leaders = left.map(lambda two: sum(not one.is_wingman for one in two))
    assert dict(leaders) == {0: Fraction(1, 6), 1: Fraction(2, 3), 2: Fraction(1, 6)}


def targets(campaign, referee=None):
    return dict(odds(referee or Referee(), patrol.priority_target, campaign, ZERO).map(str))


def test_priority_is_hits_then_bombs_then_formation_then_luck():
    assert targets(mission()) == {"B-17F 1": HALF, "B-17F 2": HALF}
    assert targets(changed(mission(), "B-17E 2", hits=1)) == {"B-17E 2": 1}
    alike = club({"basics.bombers": {"attack": {"B-17F": {"low": "3"}}}})
    assert list(targets(mission(), alike).values()) == [Fraction(1, 4)] * 4
    assert targets(mission(4), alike) == {"B-25D 3": HALF, "B-25D 4": HALF}
    assert set(targets(changed(mission(), "B-17F 1", "B-17F 2", has_attacked=True))) == {
        "B-17E 1",
        "B-17E 2",
    }


@pytest.mark.parametrize("size", [4, 2])
def test_how_often_four_each_of_the_examples_six_cards_force_the_target(size):
    chance = 1 - Fraction(comb(16, size), comb(24, size))
    cards = ("Maneuvering", "Half Loop", "IMS 1/2", "IMS 1/1", "OotS 2/3", "Tight Turn")
    hand = {"basics.fighters": {"ratings": {"A6M3": {"hand": str(size)}}}}
    hands = odds(with_deck(dict.fromkeys(cards, 4), hand), patrol.mini_hand, ZERO)
    assert hands.chance(lambda held: patrol.is_target_forced(Referee(), held)) == chance


def test_turret_support_needs_fair_weather_and_a_formation():
    def cards(campaign):
        return combat.defensive_cards(Referee(), campaign, campaign.plane("B-17F 1"))

    straggling = changed(mission(3), "B-17F 1", condition=Airworthiness.DAMAGED)
    assert [cards(mission(1)), cards(mission(3)), cards(straggling)] == [2, 4, 2]


def hits_after(hand, answer):
    attack = Pass("A6M3 Leader", hand, "B-17F 1", (answer,))
    answered = combat.respond(Referee(), mission(), attack, Reply(answer, hand[0]))
    campaign, _ = combat.take_the_rest(Referee(), *answered)
    return campaign.plane("B-17F 1").hits, campaign.plane("A6M3 Leader").hits


def test_a_fighter_must_dodge_with_a_card_that_suits():
    assert hits_after(("IMS 1/1", "Barrel Roll"), "IMS 2/2") == (1, 0)
    assert hits_after(("IMS 1/1", "Barrel Roll"), "OotS 1/2") == (1, 2)
    with pytest.raises(Illegal):
        hits_after(("IMS 1/1",), "Scissors")


def test_a_fighter_that_is_shot_down_fires_no_more():
    assert hits_after(("IMS 1/1", "IMS 3/3"), "OotS 3/4") == (1, 4)
    assert hits_after(("IMS 1/1", "IMS 3/3"), "OotS 2/3") == (4, 3)


def test_fighters_dive_one_level_a_turn_and_never_climb():
    high = changed(mission(), "A6M2 Leader", altitude=Altitude.HIGH)
    campaign, attackers = patrol.close_in(Referee(), high, 1)
    assert (campaign.plane("A6M2 Leader").altitude, attackers) == ("Medium", ("A6M3 Leader",))
    under = changed(mission(), "A6M2 Leader", altitude=Altitude.VERY_LOW)
    assert "A6M2 Leader" not in patrol.close_in(Referee(), under, 1)[1]


def test_a_campaign_flies_four_missions_and_ships_never_mend():
    for seed in range(4):
        steps = list(played_out(Match(GAME, seed=seed), {"Allies": "bot"}))
        campaigns = [step.state.campaign for step in steps]
        assert {campaign.mission for campaign in campaigns} == {1, 2, 3, 4}
        for place in range(16):
            damage = [campaign.convoy[place].damage for campaign in campaigns]
            assert damage == sorted(damage)
        outcome = steps[-1].state.outcome
        net = outcome.points("Allies") - outcome.points("Japanese")
        assert outcome.winner == ("Allies" if net > 47 else "Japanese" if net < 44 else None)


def test_the_bot_outscores_a_commander_who_picks_at_random():
    def points(bot):
        return sum(simulate(GAME, 6, bots={"Allies": bot}).points["Allies"].values())

    assert points("bot") > points("cadet")


@pytest.mark.parametrize(
    "changes",
    [
        {"convoy.ships": {"freighters": "1", "destroyers": "1"}},
        {"forces.march-2-bombers": {"aircraft": {"B-17E": "0", "B-17F": "0"}}},
        {
            "forces.japanese": {
                "fighters": {"Mission 1": ["0", "0", "0"], "Mission 4": ["6", "5", "3"]}
            }
        },
        {"resources.fixed": {"missions": {"Mission 3": ["yes", "yes", "Allies", "Japanese"]}}},
    ],
)
def test_a_clubs_own_tables_play_to_the_end(changes):
    referee = club(changes)
    assert outcome_of(Match(GAME, edition=referee.edition), {"Allies": "bot"}).turns == 24


def test_the_stored_spread_and_balance_are_of_the_same_games():
    spread, results = measured_spread(), balance_of(GAME).results
    assert sum(games for net, games in spread.items() if net > 47) == results["Allies"][0]
    assert sum(games for net, games in spread.items() if net < 44) == results["Japanese"][0]
