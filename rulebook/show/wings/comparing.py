"""One aircraft against another, and a deck spread out."""

import math
from collections.abc import Iterator, Sequence

from airsim import Referee, words
from airsim.wings.basics.aircraft import Aircraft, aircraft, aircraft_names
from airsim.wings.basics.manoeuvres import Card, Deck, manoeuvre_deck
from airsim.wings.practice.reach import straight_length, tightest_circle
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.pictures.wings.cards import STEEP, card_name
from rulebook.pictures.wings.decks import comparison_map
from rulebook.pictures.wings.faces import manoeuvre_faces

_NEITHER = "neither"


def two_rivals(referee: Referee) -> list[Aircraft]:
    """An Allied scout and a German one, picked at random."""
    allied = referee.pick(["Camel", "SPAD XIII", "Nieuport 17"], "the Allied plane")
    german = referee.pick(["Dr.I", "D.VII", "Albatros D.III"], "the German plane")
    return [aircraft(referee, allied), aircraft(referee, german)]


def comparison(
    referee: Referee,
    models: Sequence[Aircraft],
    speeds: Sequence[float],
    lefts: Sequence[float],
    rights: Sequence[float],
) -> Result:
    """Two aircraft, given each one's straight and its tightest circles."""
    faster, left, right = _faster(models, speeds), _least(models, lefts), _least(models, rights)
    return Result(
        comparison_map(referee, models),
        _side_by_side(referee, models),
        _card_counts(referee, models),
        ruling=f"Faster: {faster}. Tighter to the left: {left}. To the right: {right}.",
        facts={"faster": faster, "left": left, "right": right},
    )


def manoeuvre_cards(referee: Referee, deck: Deck) -> Result:
    """The face of each card in a deck."""
    return Result(
        manoeuvre_faces(referee, deck),
        ruling=f"Manoeuvre deck {deck.letter} has {deck.size} cards. Speed: {deck.speed}.",
        facts={"deck": deck.letter, "cards": deck.size},
    )


def ask_tighter(
    referee: Referee, models: Sequence[Aircraft], side: str, circles: Sequence[float]
) -> Question:
    """Which turns tighter to that side?"""
    text = f"Which turns tighter to the {side}"
    return _which(referee, text, models, _least(models, circles), "wings.basics.turning-circle")


def ask_faster(referee: Referee, models: Sequence[Aircraft], speeds: Sequence[float]) -> Question:
    """Which gains in a chase?"""
    text = "Which gains in a straight chase"
    return _which(referee, text, models, _faster(models, speeds), "wings.basics.arrows")


def any_aircraft(referee: Referee) -> dict[str, str]:
    """The options for a `Choice` of aircraft, in the reader's edition."""
    return {name: name for name in aircraft_names(referee)}


def _which(
    referee: Referee, text: str, models: Sequence[Aircraft], answer: str, rule: str
) -> Question:
    return Question(
        f"{text}, the {models[0]} or the {models[1]}?",
        answer=answer,
        mistakes=dict.fromkeys((*map(str, models), _NEITHER), rule),
        revealed=[comparison_map(referee, models)],
    )


def _least(models: Sequence[Aircraft], measures: Sequence[float]) -> str:
    return _NEITHER if measures[0] == measures[1] else models[measures[1] < measures[0]].name


def _faster(models: Sequence[Aircraft], speeds: Sequence[float]) -> str:
    return _least(models, [-speed for speed in speeds])


def _side_by_side(referee: Referee, models: Sequence[Aircraft]) -> Rows:
    columns = [dict(_figures(referee, model)) for model in models]
    rows = ((name, *(column[name] for column in columns)) for name in columns[0])
    return Rows("", ("", *map(str, models)), rows)


def _card_counts(referee: Referee, models: Sequence[Aircraft]) -> Rows:
    """Only the cards in which their decks differ."""
    decks = [manoeuvre_deck(referee, model.deck) for model in models]
    rows = []
    for card in Card:
        held = [deck.cards.get(card) for deck in decks]
        counts = [f"{one.copies} {STEEP * one.is_steep}".strip() if one else "–" for one in held]
        if len(set(counts)) > 1:
            rows.append((card_name(card), *counts))
    return Rows(f"Where their cards differ ({STEEP} is steep)", ("Card", *map(str, models)), rows)


def _figures(referee: Referee, model: Aircraft) -> Iterator[tuple[str, object]]:
    aside = referee.aside()
    yield "Manoeuvre deck", f"{model.deck}, {manoeuvre_deck(referee, model.deck).speed}"
    yield "One straight", _cm(straight_length(aside, model.deck))
    for side in ("left", "right"):
        circle = tightest_circle(aside, model.deck, to_left=side == "left")
        yield f"Circle, {side}", _cm(circle) if math.isfinite(circle) else "–"
    yield "Guns’ damage deck", ", ".join(f"{mount.deck} {mount.gun}" for mount in model.mounts)
    yield "Shot down at", words.amount(model.damage, "damage")


def _cm(length: float) -> str:
    return words.amount(round(length, 1), "cm")
