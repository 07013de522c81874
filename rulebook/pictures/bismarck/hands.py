"""Cards laid face up."""

from collections.abc import Iterable, Mapping, Sequence

from airsim import Referee, words
from airsim.bismarck.bombing import BombResult
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import Border, deck
from airsim.bismarck.combat import Pass
from rulebook.kit.drawing import AMBER, BLUE, FAINT, RED, Drawing, box
from rulebook.pictures.bismarck.sky import state_of

# A card's words, and the colour of its border.
Face = tuple[str, str]

_ACROSS, _WIDE, _TALL, _HEAD = 4, 24.5, 20, 7
_BORDERS = {Border.RED: RED, Border.BLUE: BLUE, Border.WHITE: "#d5d0c2"}


def named(referee: Referee, names: Iterable[str]) -> list[Face]:
    return [(name, _BORDERS[deck(referee)[name].border]) for name in names]


def marked(marks: Iterable[BombResult]) -> list[Face]:
    return [(mark, _BORDERS[Border.WHITE] if mark is BombResult.MISS else AMBER) for mark in marks]


def laid_out(hands: Mapping[str, Sequence[Face]]) -> Drawing:
    """Each hand under its title."""
    depths = [_HEAD + _TALL * max(1, -(-len(hand) // _ACROSS)) for hand in hands.values()]
    alt = " ".join(f"{who}: {words.listed(n for n, _ in hand)}." for who, hand in hands.items())
    table, top = Drawing(0, -sum(depths), 100, 0, alt), 0
    for (title, hand), depth in zip(hands.items(), depths, strict=True):
        table.label((2, top - 3.5), title, align="left", bold=True)
        if not hand:
            table.label((2, top - _HEAD - _TALL / 2), "No cards", FAINT, align="left")
        for place, face in enumerate(hand):
            row, column = divmod(place, _ACROSS)
            _draw_card(table, face, 1 + (column + 0.5) * _WIDE, top - _HEAD - row * _TALL - 9)
        top -= depth
    return table


def pass_cards(referee: Referee, campaign: Campaign, attack: Pass) -> Drawing:
    """The fighter's hand and, once he has a target, the bomber's."""

    def title(name: str) -> str:
        return ", ".join(
            filter(None, (name, state_of(plane := campaign.plane(name), plane.enters)))
        )

    hands = {attack.fighter: attack.hand, attack.bomber: attack.answers}
    return laid_out({title(name): named(referee, hand) for name, hand in hands.items() if name})


def _draw_card(table: Drawing, face: Face, x: float, y: float) -> None:
    text, colour = face
    table.ground.area(box(x - 11.5, y - 9, x + 11.5, y + 9), colour)
    table.pieces.area(box(x - 10.4, y - 7.9, x + 10.4, y + 7.9), "#ffffff")
    lines = text.split(maxsplit=1)
    for number, line in enumerate(lines):
        table.label((x, y + 2.2 * (len(lines) - 1) - 4.4 * number), line, size=0.9)
