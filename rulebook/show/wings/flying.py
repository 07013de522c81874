"""Planning a turn, and flying one card."""

from collections.abc import Sequence

from airsim import Referee, words
from airsim.frozen import replace
from airsim.wings.basics.condition import Duty
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre_deck
from airsim.wings.basics.planning import check_plan, plan_length
from airsim.wings.practice.plan_builder import PlanSoFar, awaiting_card
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Edge, Table
from rulebook.kit.controls import Choice, Control
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import ADD, Buttons, Moves
from rulebook.pictures.wings.cards import CardButtons, card_name, plan_row
from rulebook.pictures.wings.close_ups import edge_map, lay_card
from rulebook.pictures.wings.flights import draw_ghost, flight_map, fly_card
from rulebook.show.wings.comparing import any_aircraft

_BACK = "back "


class PlanMoves(Moves):
    """Cards, which a tap on one of `laid_out` takes back."""

    def after(self, text: str, event: str) -> str:
        kept = event.removeprefix(ADD + _BACK)
        if kept != event and kept.isdecimal():
            return ";".join(text.split(";")[: int(kept)])
        return super().after(text, event)


_DAMAGE = {
    "none": "Unhurt",
    Duty.STALL: "Engine hit",
    Duty.NO_STRAIGHT: "On fire",
    Duty.NO_LEFT: "Rudder hit",
}
PLANNER_CONTROLS: dict[str, Control] = {
    "plane": Choice(any_aircraft, "Sopwith Camel", more=True),
    "damage": Choice(_DAMAGE, label="Practise every turn with damage", more=True),
    "cards": PlanMoves("right;stall", most=60, cleared_by=("plane", "damage")),
}


def laid_out(
    referee: Referee, deck: str, planned: Sequence[Card], before: Sequence[int]
) -> Buttons:
    """A turn's cards in a row. `before` counts the `PlanMoves` that come before each place."""
    row = plan_row(manoeuvre_deck(referee, deck), planned, len(before), _BACK)
    places = (replace(card, move=f"{_BACK}{n}") for card, n in zip(row, before, strict=True))
    return Buttons("Your plan: tap a card to take it back", *places)


def planner(referee: Referee, plan: PlanSoFar) -> Result:
    """The turn in hand as a path, with the cards that may come next."""
    coming = awaiting_card(referee, plan)
    hand = CardButtons(referee, coming.situation, coming.planned)
    if is_full := coming.turn > plan.turn:
        check_plan(referee, plan.situation, plan.planned)
        said = f"Turn {plan.turn} is legal. Tap a card to start turn {coming.turn}."
    else:
        said = f"Turn {plan.turn}: tap card {len(plan.planned) + 1}."
    deck, length = plan.situation.deck, plan_length(referee)
    return Result(
        flight_map(referee, deck, plan.planned),
        laid_out(referee, deck, plan.planned, range((plan.turn - 1) * length, plan.turn * length)),
        *hand.buttons(),
        hand.barred(),
        ruling=said,
        allowed=is_full or None,
        facts={"turn": plan.turn, "plan": list(plan.planned), "open": hand.open_cards},
    )


def move(
    referee: Referee, table: Table, plane: Piece, card: Manoeuvre, flown: Piece, edge: Edge | None
) -> Result:
    """A card laid at a plane's nose, where that takes it, and any edge that it leaves by."""
    picture = edge_map(table, plane)
    lay_card(picture, plane, card)
    fly_card(picture, plane, card, draw_ghost(picture, flown))
    moved = round(plane.peg.distance_to(flown.peg), 1)
    said = f"The peg moves {words.amount(moved, 'cm')}, and stays on the table."
    return Result(
        picture,
        ruling=referee.why[-1] if edge else said,
        allowed=not edge,
        facts={"moved": moved, "left": bool(edge)},
    )


def ask_if_it_may_follow(last: Card, card: Card, flown: Card) -> Question:
    """May a turn start with this card? It may if it is the one `flown`."""
    return Question.yes_or_no(
        f"Your Camel ended last turn with “{card_name(last)}”. "
        f"May this turn start with “{card_name(card)}”?",
        answer=flown is card,
        rule="wings.basics.steep" if card is Card.STALL else "wings.basics.immelmann",
    )


def ask_what_is_flown(first: Card, flown: Card) -> Question:
    """What becomes of a stall that follows the `first` card?"""
    return Question(
        f"You fly “{card_name(first)}”, and then turn over a stall. What do you fly?",
        answer=card_name(flown),
        mistakes={
            "Stall": "wings.basics.steep",
            "Straight": "wings.basics.steep",
            "Any card that I like": "wings.basics.illegal-card",
        },
    )


def ask_if_legal(plan: Sequence[Card], *, is_legal: bool) -> Question:
    """May a Camel plan these cards?"""
    return Question.yes_or_no(
        f"May a Camel plan this? {', '.join(map(card_name, plan))}.",
        answer=is_legal,
        rule="wings.basics.immelmann" if Card.IMMELMANN in plan else "wings.basics.steep",
    )
