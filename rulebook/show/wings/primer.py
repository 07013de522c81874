"""For a newcomer: a turn step by step, and the game's words."""

from collections.abc import Sequence

from airsim import Point, Referee, words
from airsim.wings.basics.aircraft import Aircraft, aircraft
from airsim.wings.basics.damage import damage_deck
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.flying import moved
from airsim.wings.basics.manoeuvres import Card, Manoeuvre, manoeuvre_deck
from airsim.wings.setup.pieces import Piece
from airsim.wings.setup.table import Table
from rulebook.kit.drawing import Drawing
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.wings import close_ups, faces
from rulebook.pictures.wings.flights import draw_backs, flight_map, fly_card
from rulebook.pictures.wings.maps import draw_shot

MEANINGS = {
    "manoeuvre deck": "Your plane's own cards, one for each move. This is a Camel's.",
    "damage deck": "A shared pile that a plane draws from when it is hit. A Camel's guns use this.",
    "base, peg and ruler": "A plane stands on a base. Measure with the ruler, from its peg.",
    "steep": "A hard card to fly, such as a stall. Something gentler must come between two.",
    "Immelmann": "A half loop that turns you round, with a straight before it and another after.",
    "scout": "A single-seat fighter. Its guns point forward, so you aim the whole plane.",
    "two-seater": "A plane with an observer behind the pilot, who has a gun of his own.",
}


def turn_so_far(
    step: int, planes: Sequence[Piece], phases: Sequence[tuple[Sequence[Manoeuvre], Shot]]
) -> Result:
    """Two planes from their start, given each phase's cards and the first plane's shot.

    Step 0 is planning, and then each phase has three: show, move and fire.
    """
    at_rest = planes
    for cards, _ in phases[: (step + 1) // 3]:
        at_rest = [p.at(moved(p.pose, card)) for p, card in zip(at_rest, cards, strict=True)]
    picture = close_ups.sky(*at_rest, size=Table(64, 53))
    said = "Planning: each pilot lays his cards face down, in order."
    for number in range(step):
        phase, part = divmod(number, 3)
        cards, shot = phases[phase]
        said = f"Phase {phase + 1}. {_told(part, cards, shot)}"
        with picture.step(said, stays=number == step - 1):
            if part == 2:
                draw_shot(picture, shot)
                draw_backs(picture, Point(52, 48), shot.cards)
            else:
                for plane, card in zip(planes, cards, strict=True):
                    close_ups.lay_card(picture, plane, card)
            if part == 1:
                planes = [fly_card(picture, *each) for each in zip(planes, cards, strict=True)]
    return Result(picture, ruling=said, facts={"phase": len(phases)})


def _told(part: int, cards: Sequence[Manoeuvre], shot: Shot) -> str:
    hit = f"a hit, and D1 draws {words.amount(shot.cards, 'damage card')}"
    return (
        f"Show a card: {words.listed(card.card for card in cards)}.",
        "Move along the arrows.",
        f"Fire: {hit if shot.cards else 'A1 has no shot'}.",
    )[part]


def meaning(referee: Referee, word: str) -> Result:
    """One of the `MEANINGS`, with a picture."""
    return Result(_picture_of(referee, word), ruling=MEANINGS[word], facts={"word": word})


def ask_which_deck(model: Aircraft, *, is_hit: bool) -> Question:
    """Which letter on a plane's card is for flying, and which for its guns?"""
    flies, deals = f"Manoeuvre deck {model.deck}", f"Damage deck {model.mounts[0].deck}"
    asked = "It hits you. Which do you draw from?" if is_hit else "Which does its pilot plan with?"
    return Question(
        f"The {model}'s card shows two letters, {model.deck} and {model.mounts[0].deck}. {asked}",
        answer=deals if is_hit else flies,
        mistakes=dict.fromkeys((flies, deals), "wings.basics.aircraft"),
    )


def _picture_of(referee: Referee, word: str) -> Drawing:
    camel = aircraft(referee, "Camel")
    guns = camel.mounts[0].deck
    match word:
        case "manoeuvre deck":
            return faces.manoeuvre_faces(referee, manoeuvre_deck(referee, camel.deck))
        case "damage deck":
            return faces.damage_faces(guns, damage_deck(referee, guns))
        case "steep":
            return flight_map(referee, camel.deck, [Card.STALL, Card.RIGHT, Card.STALL])
        case "Immelmann":
            return flight_map(referee, camel.deck, [Card.STRAIGHT, Card.IMMELMANN, Card.STRAIGHT])
        case "scout":
            return close_ups.arcs_map(referee, camel)
        case "two-seater":
            return close_ups.arcs_map(referee, aircraft(referee, "Breguet 14 B2"))
    return close_ups.ruler_map(referee)
