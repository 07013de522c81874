"""The source's example of play, run by the game from the cards that it names."""

from dataclasses import dataclass
from functools import cache

from airsim.bismarck.game.mission import TAKE_OFF
from airsim.bismarck.game.state import PLAYER, Battle, View
from airsim.game.match import Match
from airsim.game.umpire import Line

# The source does not show its resource cards, nor which P-38G and B-17F the lots fell on.
_RESOURCES = ("white", "blue")
_REMOVED = ("P-38G Leader", "A6M3 Wingman")
_FIGHTER = ("Maneuvering", "IMS 1/2", "OotS 2/3", "Tight Turn")
_BOMBER = ("B-17F 1", "IMS 1/1", "Half Loop")
_MOVES = (
    (TAKE_OFF, ()),
    ("A6M3", (*_RESOURCES, *_REMOVED, *_FIGHTER, *_BOMBER)),
    ("Half Loop against OotS 2/3", ()),
    ("IMS 1/1 against IMS 1/2", ()),
)


@dataclass(frozen=True)
class Moment:
    view: View
    lines: tuple[Line, ...]


@cache
def example_of_play() -> tuple[Moment, ...]:
    """Each frame and decision. It keeps to the book's figures, whatever a club has changed."""
    match: Match[Battle, View] = Match("bismarck.solitaire")
    battle, moments = match.start().state, []
    for number, (action, cards) in enumerate(_MOVES, start=1):
        applied = match.apply(battle, PLAYER, action, cards)
        battle, lines, told = applied.state, applied.umpire.lines(), 0
        stops = [(state, said) for _, state, said in applied.umpire.shown]
        # The example ends before the Ingress turn that the last move leads into.
        for state, said in stops if number == len(_MOVES) else [*stops, (battle, len(lines))]:
            if said > told:
                moments.append(Moment(match.view(state), lines[told:said]))
            told = said
    return tuple(moments)
