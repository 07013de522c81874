"""A sensible air commander. He sends each aircraft where it adds the most VP, on average."""

from collections.abc import Sequence

from airsim.bismarck import combat, resources
from airsim.bismarck.aircraft import Aircraft, Altitude, Side, bomb_rating, ratings
from airsim.bismarck.bombing import salvo
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import deck
from airsim.bismarck.convoy import Hull, ship_card, worth
from airsim.bismarck.game import fighters, mission, strike
from airsim.bismarck.game.state import Umpire, View
from airsim.game.choices import OneOf, Prompt, Series
from airsim.odds import odds
from airsim.referee import Referee, per_edition

# The chance of each total of damage, from none up to that which sinks the ship.
Outlook = tuple[float, ...]


def bot(umpire: Umpire, view: View, prompt: Prompt) -> str:
    campaign = view.campaign
    if prompt.topic == strike.TARGETS:
        return Series.text_of(_targets(umpire, campaign))
    assert isinstance(prompt.choices, OneOf)
    offered = prompt.choices.open
    match prompt.topic:
        case mission.HEIGHT:
            return Altitude.LOW.value
        case mission.LATE:
            elements = resources.elements(campaign.fighters(Side.JAPANESE))
            return max(offered, key=lambda name: len(elements[name]))
        case fighters.VICTIM:
            return max(offered, key=lambda name: _hits_to_spare(umpire, campaign.plane(name)))
        case fighters.ANSWER if view.attack:
            replies = combat.replies(umpire, campaign, view.attack)
            return str(max(replies, key=lambda reply: _merit(umpire, reply)))
        case strike.SECOND_TARGET:
            plan = _Plan(umpire, campaign)
            return plan.best(
                campaign.plane(prompt.about), [c for c in offered if c in plan.outlooks]
            )
    return offered[0]


class _Plan:
    """What each ship afloat can expect from the aircraft that have yet to attack it."""

    def __init__(self, referee: Referee, campaign: Campaign) -> None:
        self._referee = referee
        afloat = [ship for ship in campaign.convoy if ship.is_afloat]
        self._hulls = {ship.code: ship.hull for ship in afloat}
        self.outlooks: dict[str, Outlook] = {
            s.code: tuple(float(n == s.damage) for n in range(ship_card(referee, s.hull).sunk + 1))
            for s in afloat
        }
        for plane in campaign.strike:
            if plane.targets and not plane.has_attacked and plane.targets[0] in self.outlooks:
                self.send(plane, plane.targets[0])

    def send(self, plane: Aircraft, code: str) -> None:
        blow = _blow(self._referee, _cards(self._referee, plane))
        self.outlooks[code] = _after(self.outlooks[code], blow)

    def best(self, plane: Aircraft, codes: Sequence[str]) -> str:
        blow = _blow(self._referee, _cards(self._referee, plane))
        unlike = {(self._hulls[code], self.outlooks[code]): code for code in reversed(codes)}

        def gain(case: tuple[Hull, Outlook]) -> float:
            hull, before = case
            changes = zip(_values(self._referee, hull), _after(before, blow), before, strict=True)
            return round(sum(vp * (new - old) for vp, new, old in changes), 9)

        return unlike[max(unlike, key=gain)]


def _targets(referee: Referee, campaign: Campaign) -> list[str]:
    plan, chosen = _Plan(referee, campaign), {}
    for plane in sorted(campaign.strike, key=lambda plane: -_cards(referee, plane)):
        chosen[plane.name] = plan.best(plane, list(plan.outlooks))
        plan.send(plane, chosen[plane.name])
    return [chosen[plane.name] for plane in campaign.strike]


def _cards(referee: Referee, plane: Aircraft) -> int:
    return bomb_rating(referee, plane) + ratings(referee, plane).strafing


@per_edition
def _blow(referee: Referee, cards: int) -> tuple[tuple[int, float], ...]:
    chances = odds(referee, salvo, cards).map(lambda result: result.damage)
    return tuple((damage, float(chance)) for damage, chance in chances.items())


@per_edition
def _values(referee: Referee, hull: Hull) -> tuple[int, ...]:
    card = ship_card(referee, hull)
    return tuple(worth(referee, hull, card.fate_at(damage)) for damage in range(card.sunk + 1))


def _after(outlook: Outlook, blow: Sequence[tuple[int, float]]) -> Outlook:
    after, sunk = [0.0] * len(outlook), len(outlook) - 1
    for damage, chance in enumerate(outlook):
        for more, likelihood in blow if chance else ():
            after[min(damage + more, sunk)] += chance * likelihood
    return tuple(after)


def _hits_to_spare(referee: Referee, plane: Aircraft) -> int:
    return ratings(referee, plane).damaged - plane.hits


def _merit(referee: Referee, reply: combat.Reply) -> tuple[int, ...]:
    """Spoil his worst card. Otherwise fire our best at his weakest, and hope that he falls."""
    answer, shot = deck(referee)[reply.answer], deck(referee)[reply.shot]
    return (1, shot.hits) if answer.spoils else (0, answer.hits, -shot.hits)
