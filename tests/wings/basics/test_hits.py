import itertools
from collections import Counter
from fractions import Fraction

import pytest

from airsim import BadInput, Referee
from airsim.frozen import replace
from airsim.wings.basics import condition, crew, damage, hits
from airsim.wings.basics.aircraft import Gun, aircraft
from airsim.wings.basics.condition import Condition, Duty, Hit, Loss
from airsim.wings.basics.crew import Crewman
from airsim.wings.basics.damage import DamageCard

card = DamageCard.from_name


def hit(referee, *names, model="Camel", is_aimed=False):
    plane = Condition()
    for name in names:
        taken = Hit(card(name), is_aimed)
        plane = hits.take_hit(referee, aircraft(referee, model), plane, taken)
    return plane


@pytest.mark.parametrize(
    ("names", "loss"),
    [
        (["5", "5", "4"], None),
        (["5", "5", "5"], Loss.SHOT_DOWN),
        (["explosion"], Loss.EXPLODED),
        (["3 engine", "2 engine"], Loss.ENGINE),
        (["1 crew"] * 2, None),
        (["1 crew"] * 3, Loss.PILOT),
    ],
)
def test_what_downs_a_camel(referee, names, loss):
    assert hit(referee, *names).loss is loss


def test_aim_adds_one_to_all_but_a_nought(referee):
    assert hit(referee, "0", "2", "3", is_aimed=True).points == 7


def test_the_three_point_card_finds_a_two_seaters_pilot(referee):
    plane = hit(referee, "3 crew", "5 crew", "1 crew", model="Breguet")
    assert (plane.pilot.wounds, plane.observer.wounds) == (1, 2)


def test_the_explosion_switch(club):
    assert hit(club("explosion", effect="half damage"), "explosion").points == 8
    assert "explosion" not in damage.damage_deck(club("explosion", effect="removed"), "A")


def test_each_timer_runs_its_course(referee):
    plane, turns = hit(referee, "2 fire", "1 left rudder", "3 engine"), []
    for _ in range(4):
        upkeep = condition.start_turn(referee, plane)
        turns.append((upkeep.duties, upkeep.draws))
        plane = upkeep.condition
    assert turns == [
        ((Duty.NO_LEFT, Duty.STALL, Duty.NO_STRAIGHT), ("A",)),
        ((Duty.STALL, Duty.NO_STRAIGHT), ("A",)),
        ((Duty.STALL, Duty.NO_STRAIGHT), ("A",)),
        ((Duty.STALL,), ()),
    ]
    assert condition.duties(referee, hit(referee, "1 crew", "1 crew")) == (Duty.GO_HOME,)


def test_smoke_clears_or_turns_to_fire(referee):
    assert condition.start_turn(referee, hit(referee, "4 smoke")).condition.smoke == 2
    plane = hit(referee, "4 smoke", "4 smoke")
    assert (plane.smoke, plane.fire) == (0, 3)


def test_a_flames_card_counts_only_points_and_explosions(referee):
    camel = aircraft(referee, "Camel")
    burnt = hits.burn(referee, camel, Condition(), card("3 engine"))
    assert (burnt.points, burnt.engine_hits) == (3, 0)
    assert hits.burn(referee, camel, Condition(), card("explosion")).is_down


@pytest.mark.parametrize(
    ("man", "silent"), [(Crewman(), 3), (Crewman(1), 4), (Crewman(0, True), 4)]
)
def test_a_jam_silences_the_next_cards(referee, man, silent):
    plane = Condition(pilot=crew.after_firing(referee, man, "D1", [card("2 red jam")]))
    assert (
        condition.end_phase(referee, Condition(pilot=Crewman(jam=2)), may_unjam=False).pilot.jam
        == 2
    )
    fired = []
    for _ in range(silent + 1):
        plane = condition.end_phase(referee, plane)
        fired.append(crew.may_fire(referee, plane.gunner(Gun.FRONT)))
    assert fired == [False] * silent + [True]


def test_secret_damage_looks_and_sounds_like_any_other():
    def public(*names):
        referee = Referee()
        seen = condition.visible_damage(referee, hit(referee, *names))
        return seen, [line.text for line in referee.why if not condition.is_secret(line)]

    assert public("3 engine", "5 crew", "1 left rudder") == public("0", "0", "0")
    assert public("2 fire") != public("2")


def test_decks_shrink_refill_and_multiply(referee):
    assert [damage.packs_needed(referee, planes) for planes in (4, 5)] == [1, 2]
    held = condition.cards_held([hit(referee, "5"), hit(referee, "4", "explosion")])
    assert sum(damage.damage_deck(referee, "A", held, packs=2).values()) == 71
    everything = map(card, Counter(damage.damage_deck(referee, "D")).elements())
    assert sum(damage.damage_deck(referee, "D", everything).values()) == 8


@pytest.mark.parametrize(("deck", "cards"), [("A", 3), ("B", 2), ("C", 4), ("D", 0)])
@pytest.mark.parametrize("bonus", [0, 1])
def test_the_odds_match_a_count_of_every_hand(referee, deck, cards, bonus):
    def is_fatal(hand):
        points = sum(one.points + bonus for one in hand if one.points)
        return points >= 9 or any(one.special in ("explosion", "engine", "crew") for one in hand)

    pack = map(card, Counter(damage.damage_deck(referee, deck)).elements())
    hands = list(itertools.combinations(pack, cards))
    battered = replace(Condition(points=6, engine_hits=1), pilot=Crewman(2))
    camel = aircraft(referee, "Camel")
    chance = hits.chance_of_downing(referee, camel, deck, cards, battered, is_aimed=bool(bonus))
    assert chance == Fraction(sum(map(is_fatal, hands)), len(hands))


def test_two_cards_down_a_fresh_camel_only_by_exploding(referee):
    camel = aircraft(referee, "Camel")
    assert hits.chance_of_downing(referee, camel, "A", 2) == Fraction(2, 36)
    with pytest.raises(BadInput, match="36 cards"):
        hits.chance_of_downing(referee, camel, "A", 37)


def test_a_hand_typed_from_the_table_is_not_put_back(referee):
    camel = aircraft(referee, "Camel")
    assert hits.points_left(Referee(dice="5, 2 fire"), camel, "A", 2) == 8
    with pytest.raises(BadInput, match="hit 2"):
        hits.points_left(Referee(dice="5, 5"), camel, "A", 2)


def test_a_second_pack_has_a_second_five():
    five = card("5")
    assert damage.draw_damage(Referee(dice="5"), "A", "a hit", [five], packs=2) == five
    with pytest.raises(BadInput, match="no card left"):
        damage.draw_damage(Referee(dice="5"), "A", "a hit", [five])
