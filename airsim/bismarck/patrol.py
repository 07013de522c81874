"""How the Japanese fighters move and pick their targets when nobody plays them."""

from collections.abc import Callable, Sequence

from airsim.bismarck.aircraft import (
    Aircraft,
    Airworthiness,
    Altitude,
    Side,
    Tasking,
    bomb_rating,
    ratings,
)
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import draw_hand
from airsim.bismarck.resources import elements
from airsim.frozen import replace
from airsim.referee import Referee, RuleInPlay

SOLITAIRE = "bismarck.solitaire."
_FORCING = ("Maneuvering", "Half Loop")


def take_station(referee: Referee, campaign: Campaign) -> Campaign:
    """The campaign with the Japanese fighters at the altitude that they start at."""
    rule = referee.rule(f"{SOLITAIRE}start-altitude")
    altitude = Altitude(rule.word("altitude"))
    rule.says("The Japanese fighters start at {altitude}.", altitude=altitude)
    fighters = campaign.fighters(Side.JAPANESE)
    return campaign.with_planes(replace(fighter, altitude=altitude) for fighter in fighters)


def pair_off(referee: Referee, campaign: Campaign, turn: int) -> Campaign:
    present = {side: campaign.fighters(side, turn) for side in Side}
    if not all(present.values()):
        return campaign
    rule = referee.rule(f"{SOLITAIRE}paired-removal")
    gone = [_by_lot(rule, present[side], f"the fighter that the {side} remove") for side in Side]
    rule.says("{gone} pair off, and are removed.", gone=gone)
    referee.rule(f"{SOLITAIRE}removal-harmless").says("Neither is harmed, and nobody scores.")
    return campaign.with_planes(replace(fighter, has_left=True) for fighter in gone)


def close_in(referee: Referee, campaign: Campaign, turn: int) -> tuple[Campaign, tuple[str, ...]]:
    """The campaign once the Japanese have dived, and the names of those that may attack."""
    levels = [bomber.altitude.level for bomber in campaign.strike]
    fighters = sorted(campaign.fighters(Side.JAPANESE, turn), key=lambda one: one.enters)
    attackers: list[Aircraft] = []
    for element in elements(fighters).values():
        level = element[0].altitude.level
        if level in levels or not any(other < level for other in levels):
            attackers += element
            continue
        dived = [replace(fighter, altitude=list(Altitude)[level - 1]) for fighter in element]
        referee.rule(f"{SOLITAIRE}dive").says(
            "With no bomber at {old}, the {group} element dives to {new}.",
            old=element[0].altitude,
            group=element[0].group,
            new=dived[0].altitude,
        )
        campaign = campaign.with_planes(dived)
        attackers += [one for one in dived if _attacks_after_diving(referee, one, len(dived))]
    return campaign, tuple(one.name for one in attackers if one.altitude.level in levels)


def within_reach(campaign: Campaign, fighter: Aircraft) -> list[Aircraft]:
    return [bomber for bomber in campaign.strike if bomber.altitude is fighter.altitude]


def mini_hand(referee: Referee, fighter: Aircraft) -> tuple[str, ...]:
    """The odds are right only for whether it forces the target."""
    size = ratings(referee, fighter).hand
    hand = draw_hand(referee, size, f"{fighter}'s hand", lambda card: card.name in _FORCING)
    referee.rule(f"{SOLITAIRE}mini-hand").says("{who} draws {hand}.", who=fighter, hand=hand)
    return hand


def is_target_forced(referee: Referee, hand: Sequence[str]) -> bool:
    """Does a fighter with these cards pick his target by priority, and not by your choice?"""
    if forcing := [card for card in hand if card in _FORCING]:
        referee.rule(f"{SOLITAIRE}forced-target").says(
            "He holds a {card}, so the order of priority picks his target.", card=forcing[0]
        )
    else:
        referee.rule(f"{SOLITAIRE}free-target").says("He cannot manoeuvre, so you pick his target.")
    return bool(forcing)


def priority_target(referee: Referee, campaign: Campaign, fighter: Aircraft) -> Aircraft:
    """The bomber that a fighter picks, by the order of priority and then by lot."""
    tests: dict[str, Callable[[Aircraft], int]] = {
        "the most hits": lambda bomber: bomber.hits,
        "the best Bomb Rating": lambda bomber: bomb_rating(referee, bomber),
        "the smallest formation": lambda bomber: -formation_size(campaign, bomber),
    }
    rule, tied = referee.rule(f"{SOLITAIRE}target-priority"), within_reach(campaign, fighter)
    for test, measure in tests.items():
        best = max(map(measure, tied))
        if len(left := [bomber for bomber in tied if measure(bomber) == best]) < len(tied):
            rule.says("Looking for {test} leaves {left}.", test=test, left=left)
        tied = left
    target = _by_lot(rule, tied, f"the bomber that {fighter} attacks")
    if len(tied) > 1:
        rule.says("The lot falls on {target}.", target=target)
    return target


def formation_size(campaign: Campaign, bomber: Aircraft) -> int:
    """How many fly together with it, itself included."""

    def keeps_up(plane: Aircraft) -> bool:
        return plane.duty is not Tasking.BOMBER or plane.condition is Airworthiness.UNDAMAGED

    if not keeps_up(bomber):
        return 1
    return sum(other.group == bomber.group and keeps_up(other) for other in campaign.strike)


def send_damaged_home(referee: Referee, campaign: Campaign) -> Campaign:
    hurt = [
        one for one in campaign.fighters(Side.JAPANESE) if one.condition is Airworthiness.DAMAGED
    ]
    for fighter in hurt:
        referee.rule(f"{SOLITAIRE}damaged-leave").says("{who} turns for home.", who=fighter)
    return campaign.with_planes(replace(fighter, has_left=True) for fighter in hurt)


def _attacks_after_diving(referee: Referee, fighter: Aircraft, element_size: int) -> bool:
    rule = referee.rule(f"{SOLITAIRE}wingman-no-attack")
    if not fighter.is_wingman or (element_size == 1 and rule.is_on("promote")):
        return True
    rule.says("{who} has changed altitude, and may not attack.", who=fighter)
    return False


def _by_lot(rule: RuleInPlay, planes: Sequence[Aircraft], purpose: str) -> Aircraft:
    # Drawn as cards, so that a player can shuffle the real aircraft and say which came up.
    by_name = {plane.name: plane for plane in planes}
    return by_name[rule.draw(dict.fromkeys(by_name, 1), purpose)] if planes[1:] else planes[0]
