"""A tracker for the balloon on a real table."""

from collections.abc import Callable, Iterator

from airsim import Referee, words
from airsim.game.events import Event
from airsim.wings.basics.condition import Hit
from airsim.wings.basics.damage import DamageCard, Special, damage_deck
from airsim.wings.game.events import BURN, HIT, TURN, card_event
from airsim.wings.game.real_table import TableGame
from airsim.wings.mechanisms.balloons.balloon import Balloon, BalloonState, ignites, strength
from airsim.wings.mechanisms.balloons.game import HOLD
from airsim.wings.mechanisms.balloons.steps import INCENDIARY, JUMP, WINCH
from rulebook.kit.taps import Button, Buttons
from rulebook.tools.wings.event_log import Events, event_button
from rulebook.tools.wings.format_1 import balloon_events

BALLOON_EVENTS = Events(upgrade=balloon_events)


def balloon_of(game: TableGame, name: str = "") -> Balloon:
    """The one of that name, or else the first."""
    return next(balloon for balloon in game.sky.all(Balloon) if name in ("", balloon.name))


def next_step(referee: Referee, game: TableGame, name: str = "") -> str:
    balloon, turn = balloon_of(game, name), game.sky.turn
    if owed := game.sky.owed_by(balloon.name):
        cards = words.amount(len(owed), "card")
        return f"Turn {turn}: draw {cards} from damage deck {owed[0]} for the flames."
    if balloon.state is BalloonState.EXPLODED:
        rule = referee.rule("wings.balloons.explosion")
        return (
            f"It blows up! Every plane within {rule.figure('reach')} draws "
            f"{rule.figure('cards')} from damage deck {rule.word('deck')}."
        )
    if balloon.state is BalloonState.DEFLATED:
        return "The balloon collapses. It is destroyed, but there is no blast."
    if balloon.state is BalloonState.LANDED:
        return f"The balloon is down{', still alight' * bool(balloon.flames)}, and out of reach."
    if not balloon.cards:
        return f"Turn {turn}: tap each card that the balloon is dealt."
    flames = words.amount(balloon.flames, "flame counter") if balloon.flames else "no flames"
    return f"Turn {turn}: {balloon.points} damage of {strength(referee)}, and {flames}."


def tracker_buttons(
    referee: Referee,
    game: TableGame,
    deck: str,
    name: str = "",
    *,
    is_aimed: bool,
    is_incendiary: bool,
) -> Iterator[Buttons]:
    """When a card is owed for the flames, its deck takes the place of the one chosen."""
    balloon = balloon_of(game, name)
    name, owed = balloon.name, game.sky.owed_by(balloon.name)
    over = "" if balloon.is_aloft else f"The balloon is {balloon.state}."

    def hit(card: DamageCard) -> Button:
        how = [INCENDIARY] if is_incendiary else []
        event = (
            card_event(BURN, name, Hit(card))
            if owed
            else card_event(HIT, name, Hit(card, is_aimed), *how)
        )
        return event_button(game, str(card), event)

    def matters(card: DamageCard) -> bool:
        return card.special is Special.CREW or ignites(card, is_incendiary=is_incendiary)

    yield Buttons(
        "",
        event_button(game, "New turn", TURN, over, is_main=True),
        event_button(game, "Bail out", Event(JUMP, name)),
    )
    yield Buttons(
        "",
        event_button(game, "Hold the winch", Event(HOLD, name), over),
        event_button(game, "Start the winch", Event(WINCH, name)),
    )
    cards = _cards(referee, owed[0] if owed else deck, matters)
    yield Buttons("A card with one of these symbols", *(hit(c) for c in cards if c.special))
    yield Buttons("Any other card, by its points", *(hit(c) for c in cards if not c.special))


def _cards(referee: Referee, deck: str, matters: Callable[[DamageCard], bool]) -> list[DamageCard]:
    """A deck's cards, with those whose symbol does not matter reduced to their points."""
    cards = dict.fromkeys(
        card if card.special is Special.EXPLOSION or matters(card) else DamageCard(card.points)
        for card in map(DamageCard.from_name, damage_deck(referee, deck))
    )
    return sorted(cards, key=lambda card: (card.special is Special.EXPLOSION, card.points))
