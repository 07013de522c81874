"""One attack at close quarters, over the cards that decide it."""

from collections.abc import Sequence

from airsim import Point, Pose, Referee, words
from airsim.bismarck.bombing import BombResult
from airsim.bismarck.campaign import Campaign
from airsim.bismarck.cards import deck
from airsim.bismarck.combat import Pass, shots
from airsim.bismarck.convoy import Ship
from airsim.bismarck.patrol import within_reach
from rulebook.kit.drawing import BLUE, FAINT, RED, Drawing, box, tint
from rulebook.pictures import gunfire
from rulebook.pictures.aeroplane import aeroplane
from rulebook.pictures.bismarck import hands, sea, sky

# The strip of sea or sky above the cards, what is in its middle, and how far the bomber flies.
_DEEP, _MIDDLE, _START, _END = 34, Point(50, -19), 6, 90
# Below the cards, for the buttons that replay the scene.
_FOOT = 9
_BOMBER, _SKY = "The bomber", "#e4eef6"


def bomb_run(ship: Ship, marks: Sequence[BombResult]) -> Drawing:
    """A bomber crosses a ship, which is as the bombs leave it. Each card is a splash or a hit."""
    hand = hands.bomb_cards(marks)
    table = _strip(hand, f"The bombs: {words.listed(marks)}.", sea.SEA)
    with table.piece(ship.code, _MIDDLE):
        sea.draw_ship(table, Ship(ship.hull), _MIDDLE, scale=3.2)
    _draw_bomber(table)
    cards, stick = hands.deal(table, hand, -_DEEP, "Bombs"), len(marks)
    places = [_MIDDLE.x + 32 * ((n + 0.5) / stick - 0.5) for n in range(stick)]
    with table.step("He runs in", seconds=0.6):
        _fly(table, _START, 34)
    for number, (card, mark, x) in enumerate(zip(cards, marks, places, strict=True)):
        with hands.turning_up(table, [card], mark):
            _fly(table, 34 + 32 * number / stick, 34 + 32 * (number + 1) / stick)
            if mark in hands.BLASTS:
                gunfire.burst(table, Point(x, _MIDDLE.y), 6 * hands.BLASTS[mark])
            else:
                _splash(table, Point(x, _MIDDLE.y + 10 * (-1) ** number), 3)
    with table.step(f"The {ship.hull} is {ship.fate}", stays=True, seconds=0.6):
        _fly(table, 66, _END)
        if not ship.is_afloat:
            table.leave(ship.code, "fade")
            sea.draw_ship(table, ship, _MIDDLE, scale=3.2)
        colour = RED if ship.damage else FAINT
        table.label((2, -4), words.capitalised(ship.fate), colour, align="left", bold=True)
    return table


def flak_run(referee: Referee, cards: Sequence[str]) -> Drawing:
    """A bomber flies through flak. Each card that fires bursts on him, and the rest go wide."""
    hand = hands.action_cards(referee, cards)
    table = _strip(hand, f"The flak: {words.listed(cards)}.", _SKY)
    _draw_bomber(table)
    leg = (_END - _START) / max(1, len(cards))
    for number, card in enumerate(hands.deal(table, hand, -_DEEP, "Flak")):
        x = _START + leg * (number + 1)
        with hands.turning_up(table, [card], cards[number]):
            _fly(table, x - leg, x)
            if deck(referee)[cards[number]].is_fire:
                gunfire.burst(table, Point(x - 5, _MIDDLE.y), 4)
            else:
                gunfire.puff(table.pieces, Point(x - 6, _MIDDLE.y + 9 * (-1) ** number), 3)
    return table


def fighter_pass(referee: Referee, campaign: Campaign, attack: Pass) -> Drawing:
    """The fighter's hand above him. Below is his target's hand or, until he has one, his choice."""
    his, ours = (hands.action_cards(referee, hand) for hand in (attack.hand, attack.answers))
    top, alt = hands.depth_of(his), f"{attack.fighter}: {words.listed(attack.hand)}."
    if attack.bomber:
        alt += f" {attack.bomber}: {words.listed(attack.answers)}."
    reached = [] if attack.bomber else within_reach(campaign, campaign.plane(attack.fighter))
    below = max(hands.depth_of(ours), sky.depth_of(reached))
    table = Drawing(0, -_DEEP - below - _FOOT, 100, top, alt)
    sky.line_up(table, reached, -_DEEP - 3, turn=0)
    table.ground.area(box(0, -_DEEP, 100, 0), _SKY)
    hands.deal(table, his, top, attack.fighter)
    hands.deal(table, ours, -_DEEP, attack.bomber)
    places = {attack.fighter: Pose(25, -15, 90), attack.bomber: Pose(72, -17, 90)}
    for name, pose in places.items():
        if name:
            plane, is_his = campaign.plane(name), name == attack.fighter
            colour, title = RED if is_his else BLUE, [name, sky.state_of(plane, plane.enters)]
            with table.piece(name, pose):
                size, is_down = 12 if is_his else 17, not plane.is_flying
                aeroplane(table.pieces, pose, size, colour, is_solid=not is_his, is_ghost=is_down)
            y = -3.5 if is_his else 3.5 - _DEEP
            table.label((pose.x, y), ", ".join(filter(None, title)), colour, bold=True)
    if attack.bomber and shots(referee, attack.hand):
        with table.step("", seconds=0.7):
            gunfire.tracer(table, places[attack.fighter].offset(6), places[attack.bomber].point)
    return table


def _strip(hand: Sequence[hands.CardFace], alt: str, colour: str) -> Drawing:
    table = Drawing(0, -_DEEP - hands.depth_of(hand) - _FOOT, 100, 0, alt)
    table.ground.area(box(0, -_DEEP, 100, 0), colour)
    return table


def _draw_bomber(table: Drawing) -> None:
    with table.piece(_BOMBER, pose := Pose(_END, _MIDDLE.y, 90)):
        aeroplane(table.pieces, pose, 14, BLUE, is_solid=True)


def _fly(table: Drawing, west: float, east: float) -> None:
    table.move(_BOMBER, (west, _MIDDLE.y), (east, _MIDDLE.y))


def _splash(table: Drawing, at: Point, radius: float) -> None:
    """A near miss, in the step being drawn."""
    with table.piece(f"Splash {table.scene.role.step}", at) as name:
        table.pieces.disc(at, radius, "#ffffff", tint(BLUE, 0.4))
        table.pieces.disc(at, radius / 2, sea.SEA)
    table.enter(name, "burst")
