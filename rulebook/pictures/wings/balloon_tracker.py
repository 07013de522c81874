"""The balloon tracker's buttons, and what it tells the table to do next."""

from collections.abc import Callable, Iterator

from airsim import BadInput, Referee, words
from airsim.wings.balloons.balloon import State, ignites, strength
from airsim.wings.balloons.tracker import Tracker, after, hit_move
from airsim.wings.damage import DamageCard, Special, damage_deck
from rulebook.kit.taps import Button, Buttons


def next_step(referee: Referee, tracker: Tracker) -> str:
    balloon = tracker.balloon
    if tracker.owed:
        cards = words.amount(len(tracker.owed), "card")
        return (
            f"Turn {tracker.turn}: draw {cards} from damage deck {tracker.owed[0]} for the flames."
        )
    if balloon.state is State.EXPLODED:
        rule = referee.rule("wings.balloons.explosion")
        return (
            f"It blows up! Every plane within {rule.figure('reach')} draws "
            f"{rule.figure('cards')} from damage deck {rule.word('deck')}."
        )
    if balloon.state is State.DEFLATED:
        return "The balloon collapses. It is destroyed, but there is no blast."
    if balloon.state is State.LANDED:
        return f"The balloon is down{', still alight' * bool(balloon.flames)}, and out of reach."
    if not balloon.cards:
        return f"Turn {tracker.turn}: tap each card that the balloon is dealt."
    flames = words.amount(balloon.flames, "flame counter") if balloon.flames else "no flames"
    return f"Turn {tracker.turn}: {balloon.points} damage of {strength(referee)}, and {flames}."


def tracker_buttons(
    referee: Referee, tracker: Tracker, deck: str, *, is_aimed: bool, is_incendiary: bool
) -> Iterator[Buttons]:
    def button(label: str, move: str, *, is_main: bool = False) -> Button:
        try:
            after(referee.aside(), tracker, move)
        except BadInput as error:
            return Button(label, move, str(error))
        return Button(label, move, is_main=is_main)

    def hit(card: DamageCard) -> Button:
        return Button(str(card), hit_move(card, is_aimed=is_aimed, is_incendiary=is_incendiary))

    if not tracker.balloon.is_aloft:
        return
    if tracker.owed:
        cards = _cards(referee, tracker.owed[0], lambda card: False)
        yield Buttons("The card drawn", *(Button(str(card), f"burn: {card}") for card in cards))
        return
    cards = _cards(
        referee,
        deck,
        lambda card: card.special is Special.CREW or ignites(card, is_incendiary=is_incendiary),
    )
    yield Buttons("A card with one of these symbols", *(hit(c) for c in cards if c.special))
    yield Buttons("Any other card, by its points", *(hit(c) for c in cards if not c.special))
    winch = []
    if tracker.balloon.winch is None:
        winch = [button("Start the winch", "winch")]
    elif tracker.turn == 1:
        winch = [button("Hold the winch", "hold")]
    end = button(f"End turn {tracker.turn}", "turn", is_main=True)
    yield Buttons("Then", end, button("End it, and bail out", "jump"), *winch)


def _cards(referee: Referee, deck: str, matters: Callable[[DamageCard], bool]) -> list[DamageCard]:
    """A deck's cards, with those whose symbol does not matter reduced to their points."""
    cards = dict.fromkeys(
        card if card.special is Special.EXPLOSION or matters(card) else DamageCard(card.points)
        for card in map(DamageCard.from_name, damage_deck(referee, deck))
    )
    return sorted(cards, key=lambda card: (card.special is Special.EXPLOSION, card.points))
