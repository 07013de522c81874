"""Shots, damage and aces in play. The damage cards are typed in, in the order drawn."""

from fractions import Fraction

import pytest

from airsim import Edition, Pose, Referee, odds, wings
from airsim.frozen import replace
from airsim.game.match import edition_text
from airsim.pbem import Ability, Airman, airmen, damage, gunnery
from airsim.pbem.game.crews import at_height, crew_of
from airsim.wings.basics.aircraft import Gun, aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Condition, Loss
from tests.pbem.squadron import flown, staged, told

RE8 = aircraft(Referee(), "RE8")


def chase(hunter="", prey="", level=4, gap=16):
    """Two planes of one speed bound east. The usual gap is long range: a card in each phase."""
    return staged(
        f"Hunter,Camel,20,60,90,{level},{hunter}", f"Prey,D.Va,{20 + gap},60,90,{level},{prey}"
    )


def state(campaign, name):
    return campaign.sky.plane(name).condition


def pilot(campaign, name):
    return crew_of(campaign.sky.plane(name)).pilot


def shots(campaign, name):
    return [station.ammunition.shots for station in crew_of(campaign.sky.plane(name)).stations]


def test_fire_is_automatic_aimed_after_the_first_phase_and_counted():
    after = flown(chase(), "1, 1, 0")
    assert (state(after, "Prey").points, shots(after, "Hunter")) == (1 + 2, [9])


def test_fixed_guns_run_dry():
    campaign = staged("Hunter,Nieuport 17,5,60,90,4", "Prey,D.III,21,60,90,4")
    for cards in ["0, 0, 0"] * 4 + [""]:
        campaign = flown(campaign, cards)
    assert (shots(campaign, "Hunter"), len(state(campaign, "Prey").hits)) == ([0], 12)


def test_a_magazine_takes_three_gentle_cards():
    campaign = staged("Bus,RE8,36,60,90,4", "Hun,D.III,20,60,90,4")
    campaign = flown(campaign, "0, 0, 0", Hun="s, s, s (hold fire)")
    campaign = flown(
        campaign, "0", Bus="straight, straight, stall", Hun="straight, straight, stall"
    )
    assert shots(campaign, "Bus") == [12, 0]
    assert campaign.open_turn.slip("Bus").reloading == 2
    assert shots(flown(campaign, "0"), "Bus") == [12, 3]


def test_a_second_wound_kills():
    after = flown(chase(), "3 crew, 5 crew")
    assert state(after, "Prey").loss is Loss.PILOT
    assert [man.name for man in after.airmen if man.is_dead] == ["Prey"]


def test_a_wound_silences_steep_cards_and_lengthens_jams():
    referee = Referee()
    hurt = damage.wounded(referee, Condition(), Gun.REAR)
    assert not damage.may_fire(referee, hurt, Gun.FRONT, is_violent=True)
    assert damage.may_fire(referee, hurt, Gun.FRONT, is_violent=False)
    assert [damage.jam_length(referee, c, Gun.FRONT) for c in (Condition(), hurt)] == [3, 4]
    assert odds(referee, damage.who_is_wounded, RE8, Condition())[Gun.REAR] == Fraction(1, 2)
    assert odds(referee, damage.survives_crash, "Algy")[False] == Fraction(2, 6)


def test_smoke_brings_a_low_plane_down_and_earns_the_kill():
    after = flown(flown(chase(level=2), "4 smoke, 0, 0"), Hunter="left, left, left")
    assert after.sky.plane("Prey").height == Height(1)
    after = flown(after, "5")
    assert (state(after, "Prey").loss, pilot(after, "Prey").is_dead) == (Loss.CRASHED, True)
    assert pilot(after, "Hunter").kills == 1


def test_smoke_earns_the_kill_when_it_leaves_no_room_to_finish_an_overdive():
    """From level 3 the dive costs one level, the smoke another, and the owed straight the last."""
    orders = {"Hunter": "straight, left, left", "Prey": "straight, stall, dive"}
    after = flown(chase(level=3), "4 smoke", **orders)
    assert after.sky.plane("Prey").height == Height(2)
    after = flown(after, "1", Hunter="left, left, left", Prey="straight, left, left")
    assert (state(after, "Prey").loss, pilot(after, "Prey").is_dead) == (Loss.CRASHED, False)
    assert pilot(after, "Hunter").kills == 1


@pytest.mark.parametrize(
    ("start", "end"),
    [(Height(4), Height(3)), (Height(4, 2), Height(3, 2)), (Height(11), Height(10))],
)
def test_a_loop_across_two_turns_does_not_undo_the_smokes_descent(start, end):
    campaign = staged("Ace,Camel,60,60,90,4,,,Exceptional Pilot", "Foe,D.Va,20,20,90,4")
    campaign = changed(campaign, lambda ace: at_height(ace, start))
    campaign = flown(campaign, Ace="straight, straight, Immelmann")
    campaign = changed(campaign, lambda ace: replace(ace, condition=Condition(smoke=3)))
    assert flown(campaign, Ace="Immelmann, straight, left").sky.plane("Ace").height == end


def changed(campaign, change):
    sky = campaign.sky.with_plane(change(campaign.sky.plane("Ace")))
    return replace(campaign, turn=replace(campaign.turn, sky=sky))


def test_smoke_on_smoke_burns_for_three_turns():
    smoky = Edition().changed({"wings.basics.damage-decks": {"A": {"4 smoke": "2"}}})
    campaign = flown(replace(chase(), edition_text=edition_text(smoky)), "4 smoke, 4 smoke, 0")
    assert (state(campaign, "Prey").smoke, state(campaign, "Prey").fire) == (0, 3)
    for cards in ("1", "3 engine", "0", ""):
        campaign = flown(campaign, cards, Hunter="l, l, l (hold fire)", Prey="r, r, r")
    assert (state(campaign, "Prey").points, state(campaign, "Prey").engine_hits) == (13, 0)


def test_medals_add_up_and_each_cancels_one_fatal_card():
    after = flown(chase(hunter="0,13", prey="0,15"), "explosion, 1, 0")
    assert (state(after, "Prey").loss, pilot(after, "Hunter").medals) == (None, 1)
    assert state(flown(after, "5, 4, 4"), "Prey").loss is Loss.SHOT_DOWN


def test_three_thirds_make_an_ace():
    hunters = (f"{n},Camel,20,{y},90,4,4 2/3" for n, y in (("Ann", 54), ("Bob", 60), ("Cat", 66)))
    after = flown(staged(*hunters, "Prey,D.Va,36,60,90,4"), "0, explosion, 0")
    assert [(man.kills, len(man.abilities)) for man in after.airmen[:3]] == [(5, 1)] * 3


def test_abilities_come_at_five_eight_and_eleven_and_suit_the_man():
    due = [airmen.abilities_due(Referee(), Fraction(k, 2)) for k in (9, 10, 15, 16, 22)]
    assert due == [0, 1, 1, 2, 3]
    observer = airmen.promoted(Referee(), Airman("Algy", Fraction(99)), RE8, Gun.REAR)
    assert set(observer.abilities) == set(list(Ability)[4:])


@pytest.mark.parametrize(
    ("mine", "his", "is_answered"),
    [
        ("", "", True),
        ("Daredevil", "", False),
        ("Daredevil", "Daredevil", True),
        ("Itchy Trigger Finger", "Daredevil", False),
    ],
)
def test_who_fires_first_head_on(mine, his, is_answered):
    campaign = staged(f"Ann,Camel,20,60,90,4,,,{mine}", f"Hun,D.Va,60,60,270,4,,,{his}")
    assert bool(state(flown(campaign, "explosion"), "Ann").hits) is is_answered


@pytest.mark.parametrize(
    ("ability", "cards", "without", "with_it"),
    [
        ("Perfect Aim", "1, 0, 0", 1, 2),
        ("Bullet Checker", "0 green jam, 1, 0", 0, 2),
        ("Long Shot", "1, 1, 0, 0, 0, 0", 1 + 2, 1 + 1),
    ],
)
def test_a_gunners_ability_in_play(ability, cards, without, with_it):
    usual = ", ".join(cards.split(", ")[: 1 if "jam" in cards else 3])
    assert state(flown(chase(), usual), "Prey").points == without
    assert state(flown(chase(hunter=f",,{ability}"), cards), "Prey").points == with_it


def test_good_in_evading_and_upgraded_guns_in_play():
    assert not state(flown(chase(prey=",,Good in Evading"), "explosion, 0, 0"), "Prey").is_down
    campaign = staged("Ann,Nieuport 17,20,60,90,4,,,Upgraded Machine Guns", "Hun,D.III,36,60,90,4")
    assert {hit.card.deck for hit in state(flown(campaign, "0, 0, 0"), "Hun").hits} == {"A"}


def test_only_an_ace_tails_an_ace():
    ace = ",,Daredevil"
    tails = [chase(*men).sky.plane("Hunter").tailing for men in (("", ""), ("", ace), (ace, ace))]
    assert tails == ["Prey", "", "Prey"]


def test_colliding_planes_each_draw_a_card():
    after = flown(staged("Ann,Camel,20,60,90,4", "Hun,D.Va,43,60,270,4"), "10, 2")
    assert [state(after, name).points for name in ("Ann", "Hun")] == [10, 2]
    assert "pbem.collisions.damage" in {line.rule for line in told(after)}


def at(x, y, level=3):
    return replace(wings.plane(Referee(), wings.Side.DEFENDER, Pose(x, y), x + y), altitude=level)


def test_the_blind_spot_and_overlaps():
    def cards(target, changes=()):
        referee = Referee(Edition().changed(dict(changes)))
        return gunnery.line_up(referee, at(0, 0), RE8.mount(Gun.REAR), target).cards

    assert [cards(at(0, -10)), cards(at(0, -16)), cards(at(8, -6))] == [0, 1, 2]
    assert cards(at(8, -6), {"pbem.shooting.blind-spot": {"as_printed": "yes"}}) == 0
    assert cards(at(4, -3, level=4)) == 0
    assert cards(at(4, -3, level=4), {"pbem.shooting.overlap": {"same_level_only": "yes"}}) == 1


def test_the_last_target_outranks_the_nearest():
    near, far, referee = at(4, 10), at(-4, 18), Referee()
    seen = [(p, gunnery.line_up(referee, at(0, 0), RE8.mounts[0], p)) for p in (far, near)]
    assert gunnery.pick_target(referee, "Algy", seen)[0] == near
    assert gunnery.pick_target(referee, "Algy", seen, far.name)[0] == far
    assert (
        gunnery.pick_target(referee, "Algy", seen, far.name, gunnery.StandingOrder.SHORT)[0] == near
    )


@pytest.mark.parametrize(
    ("ability", "cards"),
    [
        ("Daredevil", "climb, stall, straight"),
        ("Acrobatic Pilot", "Immelmann, left, left"),
        ("Exceptional Pilot", "Immelmann, Immelmann, straight"),
    ],
)
def test_a_flying_ability_in_play(ability, cards):
    def flies(has):
        campaign = flown(staged(f"Ann,Camel,40,60,90,4,,,{has}", "Hun,D.Va,20,10,90,4"))
        return ", ".join(flown(campaign, Ann=cards).sky.plane("Ann").flown)

    assert flies(ability) == cards != flies("")
