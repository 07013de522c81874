"""A fighter's pass at a bomber, card by card."""

from dataclasses import dataclass

from airsim.bismarck.aircraft import Aircraft, ratings, take_hits
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import deck, draw_hand
from airsim.bismarck.patrol import SOLITAIRE, formation_size
from airsim.bismarck.resources import mission_conditions
from airsim.frozen import replace
from airsim.referee import Referee

_ORDER = f"{SOLITAIRE}response-order"


@dataclass(frozen=True)
class Pass:
    """The cards that the fighter has left in his `hand`, and the bomber's `answers`."""

    fighter: str
    hand: tuple[str, ...]
    bomber: str = ""
    answers: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reply:
    answer: str
    shot: str

    def __str__(self) -> str:
        return f"{self.answer} against {self.shot}"


def shots(referee: Referee, hand: tuple[str, ...]) -> list[str]:
    cards = deck(referee)
    return [name for name in hand if cards[name].is_fire]


def defensive_cards(referee: Referee, campaign: Campaign, bomber: Aircraft) -> int:
    rated = ratings(referee, bomber)
    support = rated.support if formation_size(campaign, bomber) > 1 else 0
    if support and mission_conditions(referee, campaign.mission).is_stormy:
        referee.rule("bismarck.resources.bad-weather").says("Bad Weather allows no Turret Support.")
        support = 0
    return rated.hand + support


def engage(referee: Referee, campaign: Campaign, attack: Pass, bomber: Aircraft) -> Pass:
    """The fighter picks on this bomber, which draws its cards."""
    referee.rule(f"{SOLITAIRE}attack").says("{who} attacks {it}.", who=attack.fighter, it=bomber)
    size = defensive_cards(referee, campaign, bomber)
    answers = draw_hand(referee, size, f"{bomber}'s hand", dealt=attack.hand)
    referee.rule(f"{SOLITAIRE}bomber-hand").says("{it} draws {cards}.", it=bomber, cards=answers)
    return replace(attack, bomber=bomber.name, answers=answers)


def replies(referee: Referee, campaign: Campaign, attack: Pass) -> list[Reply]:
    """Every way to answer one of his cards. With none, what is left of his fire goes home."""
    if not all(campaign.plane(name).is_flying for name in (attack.fighter, attack.bomber)):
        return []
    cards = deck(referee)
    useful = [name for name in attack.answers if cards[name].spoils or cards[name].is_fire]
    pairs = (Reply(answer, shot) for shot in shots(referee, attack.hand) for answer in useful)
    return list(dict.fromkeys(pairs))


def respond(
    referee: Referee, campaign: Campaign, attack: Pass, reply: Reply
) -> tuple[Campaign, Pass]:
    if reply not in replies(referee, campaign, attack):
        raise referee.rule(_ORDER).forbids("You cannot play {reply}.", reply=reply)
    cards, hand = deck(referee), _without(attack.hand, reply.shot)
    answer, answers = cards[reply.answer], _without(attack.answers, reply.answer)
    if answer.spoils:
        referee.rule("bismarck.basics.responses").says(
            "The {ours} spoils his {shot}.", ours=answer.name, shot=reply.shot
        )
        return campaign, replace(attack, hand=hand, answers=answers)
    referee.rule(_ORDER).says("The gunners play {reply}.", reply=reply)
    campaign = _hit(referee, campaign, attack.bomber, cards[reply.shot].hits)
    if dodges := [cards[name] for name in hand if answer.kind in cards[name].dodges]:
        dodge = min(dodges, key=lambda card: len(card.dodges)).name  # He keeps his better card.
        referee.rule(f"{SOLITAIRE}forced-response").says("He dodges with his {card}.", card=dodge)
        hand = _without(hand, dodge)
    else:
        campaign = _hit(referee, campaign, attack.fighter, answer.hits)
    return campaign, replace(attack, hand=hand, answers=answers)


def take_the_rest(referee: Referee, campaign: Campaign, attack: Pass) -> tuple[Campaign, Pass]:
    """Whatever has not been answered hits."""
    cards, left = deck(referee), shots(referee, attack.hand)
    if not left or not campaign.plane(attack.bomber).is_flying:
        return campaign, attack
    if not campaign.plane(attack.fighter).is_flying:
        referee.rule(_ORDER).says("He is down before he can play {left}.", left=left)
        return campaign, attack
    referee.rule(_ORDER).says("Nothing answers his {left}.", left=left)
    campaign = _hit(referee, campaign, attack.bomber, sum(cards[name].hits for name in left))
    return campaign, replace(attack, hand=tuple(name for name in attack.hand if name not in left))


def _hit(referee: Referee, campaign: Campaign, name: str, hits: int) -> Campaign:
    return campaign.with_planes([take_hits(referee, campaign.plane(name), hits)])


def _without(cards: tuple[str, ...], card: str) -> tuple[str, ...]:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]
