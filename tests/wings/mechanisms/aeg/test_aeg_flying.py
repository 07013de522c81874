import pytest

from airsim import Illegal, Referee
from airsim.frozen import replace
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card
from airsim.wings.basics.plan_restrictions import Situation
from airsim.wings.basics.planning import check_plan
from airsim.wings.mechanisms.aeg.flying import aeg_bars, aeg_deck, next_card, still_binding
from airsim.wings.mechanisms.aeg.playsheet import take_off


def cards(text):
    return tuple(map(Card, text.split()))


def refusal(plan, flown="", duties=(), is_laden=True):
    situation = Situation("AEG", still_binding(cards(flown)), duties, has_altitude=True)
    try:
        check_plan(Referee(), situation, cards(plan), aeg_bars(is_laden=is_laden))
    except Illegal as error:
        return error.rule.removeprefix("wings.")
    return None


def test_the_deck_has_the_booklets_counts_and_no_immelmann():
    deck = aeg_deck(Referee())
    assert sorted(card.copies for card in deck.manoeuvres) == sorted([3, 2, 1, 1, 3, 3, 1, 1])
    assert Card.IMMELMANN not in deck.cards


@pytest.mark.parametrize(
    ("flown", "plan", "rule"),
    [
        ("", "left straight right", None),
        ("", "left slip-left left", None),
        ("", "left right straight", "aeg.no-flip"),
        ("", "right stall left", "aeg.no-flip"),
        ("", "slip-left right right", "aeg.no-flip"),
        ("left", "right right right", "aeg.no-flip"),
        ("straight left stall", "right right right", "aeg.no-flip"),
        ("left straight stall", "right right right", None),
    ],
)
def test_only_a_straight_separates_left_from_right(flown, plan, rule):
    assert refusal(plan, flown) == rule


def test_it_climbs_only_without_bombs():
    assert refusal("climb straight straight") == "aeg.altitude"
    assert refusal("climb straight straight", is_laden=False) is None


def test_a_dive_will_do_for_the_compulsory_stall():
    assert refusal("left left left", duties=(Duty.STALL,)) == "aeg.engine-stall"
    assert refusal("dive left left", duties=(Duty.STALL,)) is None
    assert refusal("left left stall", duties=(Duty.STALL,)) is None


def test_a_stopped_engine_straightens_just_the_next_card():
    sheet = replace(take_off(Referee()), owes_straight=True)
    first, sheet = next_card(Referee(), sheet, Card.LEFT)
    assert (first, next_card(Referee(), sheet, Card.LEFT)[0]) == (Card.STRAIGHT, Card.LEFT)
