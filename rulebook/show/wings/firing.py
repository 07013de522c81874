"""Shots as they are measured, aim from phase to phase, and tailing."""

from collections.abc import Iterator, Sequence

from airsim import Referee, words
from airsim.errors import find
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.condition import Condition, Hit
from airsim.wings.basics.crew import Crewman, has_aim
from airsim.wings.basics.firing import Shot
from airsim.wings.basics.hits import damage_points
from airsim.wings.basics.manoeuvres import Card, manoeuvre
from airsim.wings.basics.tailing import cards_shown
from airsim.wings.setup.pieces import Piece
from rulebook.kit.controls import Choice, Control, Switch
from rulebook.kit.drawing import Drawing
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.kit.taps import Button, Buttons, Position
from rulebook.pictures.wings.close_ups import draw_blind_spot, shot_map, sky, tailing_map
from rulebook.pictures.wings.decks import two_seaters
from rulebook.pictures.wings.flights import draw_path

REAR_GUN_CONTROLS: dict[str, Control] = {
    "plane": Choice(two_seaters, "Breguet 14 B2"),
    "blind_spot": Switch(True, more=True),
    "level": Choice({-1: "Below", 0: "Level", 1: "Above"}, 0, label="The scout is"),
    "scout": Position(18, 16, 40),
    "prey": Position(28, 28, label="Two-seater"),
}
TAILERS = {
    "fit": Condition(),
    "a novice": Condition(pilot=Crewman(is_novice=True)),
    "wounded": Condition(pilot=Crewman(wounds=1)),
    "smoking": Condition(smoke=1),
    "on fire": Condition(fire=1),
}
TAILING_CONTROLS: dict[str, Control] = {
    "state": Choice(list(TAILERS), label="You are"),
    "tailer": Position(24, 9, heading_was="heading"),
    "target": Position(28, 24),
}

_HOLD = "hold"
_TARGETS = {"D1": "Fire at D1", "D2": "Fire at D2", _HOLD: "Hold fire"}
_ENEMY = "Albatros D.III"


def verdict(referee: Referee, shot: Shot) -> str:
    """The answer to a shot that the referee has just measured."""
    if shot.cards:
        return f"A hit: the target draws {words.amount(shot.cards, 'damage card')}."
    return f"No shot. {referee.why[-1]}"


def shot(referee: Referee, measured: Shot, *planes: Piece) -> Result:
    """A shot that the referee has just measured, with its arc and ruler."""
    return _ruled(referee, shot_map(referee, measured, *planes), measured, *planes)


def no_rear_gun(name: str, *planes: Piece) -> Result:
    """For a two-seater whose observer is unarmed."""
    return Result(sky(*planes), ruling=f"The {name} has no rear gun.")


def rear_shot(
    referee: Referee, measured: Shot, prey: Piece, hunter: Piece, *, has_blind_spot: bool
) -> Result:
    """An observer's shot, with any blind spot shaded."""
    above = (hunter.altitude or 0) - (prey.altitude or 0)
    picture = shot_map(referee, measured, prey, hunter)
    if has_blind_spot and above <= 0:
        draw_blind_spot(picture, referee, prey, is_below=above < 0)
    return _ruled(referee, picture, measured, prey, hunter)


def _ruled(referee: Referee, picture: Drawing, measured: Shot, *planes: Piece) -> Result:
    return Result(
        picture,
        ruling=verdict(referee, measured),
        allowed=bool(measured.cards),
        facts={"cards": measured.cards},
        posed=lambda: sky(*planes),
    )


def targets_tapped(moves: Sequence[str]) -> Iterator[str]:
    """The target in each phase of `aim`, or nothing where fire is held."""
    return (find("choice", move, _TARGETS).removeprefix(_HOLD) for move in moves)


def aim(referee: Referee, phases: Sequence[tuple[Crewman, Hit | None]], pilot: Crewman) -> Result:
    """Each phase, given the pilot as he ended it and any hit. Then what his next shot would be."""
    victim = aircraft(referee.aside(), _ENEMY)
    rows: list[tuple[object, ...]] = []
    for phase, (man, hit) in enumerate(phases, 1):
        if hit:
            target = f"{man.target}, aimed" if hit.is_aimed else man.target
            rows.append((phase, target, hit.card, damage_points(referee, victim, hit)))
        else:
            rows.append((phase, "Jammed" if man.jam else "Held fire", "", ""))
    last = pilot.last_target
    is_on = bool(last and not pilot.jam and has_aim(referee.aside(), pilot, last))
    said = f"Another shot at {last} would be aimed." if is_on else "The next shot gets no bonus."
    return Result(
        Buttons("Next phase", *(Button(label, move) for move, label in _TARGETS.items())),
        Rows("", ("Phase", "Shot", "Card", "Points"), rows),
        ruling="The guns are jammed." if pilot.jam else said,
        facts={"aimed": is_on, "jam": pilot.jam},
    )


def tailing(referee: Referee, me: Piece, enemy: Piece, *, is_tailing: bool) -> Result:
    """The place for a tailer and, if he is in it, what he sees of a made-up plan."""
    picture, said = tailing_map(referee, me, enemy), referee.why[-1]
    if is_tailing:
        deck = aircraft(referee.aside(), _ENEMY).deck
        shown = cards_shown(referee, [Card.RIGHT, Card.STALL, Card.LEFT])
        draw_path(picture, enemy, [manoeuvre(referee, deck, card) for card in shown])
    return Result(
        picture,
        ruling=said,
        allowed=is_tailing,
        facts={"tailing": is_tailing},
        posed=lambda: sky(me, enemy),
    )


def ask_cards_by_eye(referee: Referee, measured: Shot, me: Piece, enemy: Piece) -> Question:
    """How many cards does a shot deal, judged with no ruler?"""
    return Question(
        f"{me} fires. Judge it by eye: how many damage cards does {enemy} draw?",
        sky(me, enemy),
        answer=measured.cards,
        mistakes=dict.fromkeys(range(3), referee.why[-1].rule),
        unit="card",
        revealed=[shot_map(referee, measured, me, enemy)],
    )


def ask_if_tailing(referee: Referee, me: Piece, enemy: Piece, *, is_tailing: bool) -> Question:
    """Is one plane on the other's tail, judged with no ruler?"""
    return Question.yes_or_no(
        f"Judge it by eye: is {me} tailing {enemy}?",
        sky(me, enemy),
        answer=is_tailing,
        rule="wings.basics.tailing",
        revealed=[tailing_map(referee, me, enemy)],
    )
