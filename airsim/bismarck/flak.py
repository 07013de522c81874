"""How many cards the convoy's guns draw, and what those cards do."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.bismarck.aircraft import Altitude
from airsim.bismarck.cards import deck, draw_hand
from airsim.bismarck.convoy import Hull, Ship, ShipFate, ship_card, worth
from airsim.referee import Referee

FLAK = "bismarck.basics.flak"
SUPPRESSION = "bismarck.convoy.strafing-suppression"
_THRESHOLD = "bismarck.convoy.area-flak-threshold"


@dataclass(frozen=True)
class Barrage:
    cards: tuple[str, ...]
    hits: int
    is_spoiling: bool


def is_screen_broken(referee: Referee, convoy: Iterable[Ship]) -> bool:
    """Have the Destroyers among these ships suffered enough for Area Flak to slacken?"""
    rule = referee.rule(_THRESHOLD)
    hurt = [s for s in convoy if s.hull is Hull.DESTROYER and s.fate is not ShipFate.SOUND]
    scored = [vp for ship in hurt if (vp := worth(referee, ship.hull, ship.fate))]
    is_broken = len(scored) >= rule.count("ships") and sum(scored) >= rule.count("vp")
    rule.says(
        "The Allies have {vp:VP} from {ships:Destroyer}, so the screen {state}.",
        vp=sum(scored),
        ships=len(scored),
        state="is broken" if is_broken else "holds",
    )
    return is_broken


def area_flak(referee: Referee, hull: Hull, *, is_broken: bool) -> int:
    """The Area Flak cards against an aircraft that is after this kind of ship."""
    rule = referee.rule(_THRESHOLD if is_broken else "bismarck.convoy.area-flak-start")
    cards = ship_card(referee, hull).area_flak if is_broken else rule.count("flak")
    rule.says("An attack on a {hull} meets Area Flak {cards}.", hull=hull, cards=cards)
    return cards


def friendly_flak(referee: Referee) -> int:
    """The Area Flak cards against a Japanese fighter."""
    rule = referee.rule("bismarck.convoy.area-flak-japanese")
    rule.says("Japanese fighters meet Area Flak {cards}.", cards=rule.count("flak"))
    return rule.count("flak")


def target_flak(
    referee: Referee,
    ship: Ship,
    altitude: Altitude = Altitude.LOW,
    *,
    is_strafed: bool = False,
    is_cloudy: bool = False,
) -> int:
    """The cards that this ship draws against one attacker."""
    if not ship.is_afloat:
        referee.rule(FLAK).says("{ship} is sunk, and fires no more.", ship=ship)
        return 0
    rating = ship_card(referee, ship.hull).target_flak
    referee.rule(FLAK).says("A {hull} has Target Flak {n}.", hull=ship.hull, n=rating)
    cards = max(0, rating - _reduction(referee, ship, is_strafed, is_cloudy))
    if altitude is not Altitude.VERY_LOW:
        return cards
    more, least = referee.rule(FLAK), referee.rule("bismarck.convoy.very-low-minimum")
    if cards:
        more.says("It draws {n:card} more at Very Low.", n=more.count("very_low"))
        return max(cards + more.count("very_low"), least.count("cards"))
    least.says("With no flak left, it still draws {n:card} at Very Low.", n=least.count("cards"))
    return least.count("cards")


def fire_flak(referee: Referee, cards: int, purpose: str) -> Barrage:
    """Draw so many cards for flak, and give the `cards`, their `hits` and `is_spoiling`.

    The odds are right for the hits alone.
    """
    if not (names := draw_hand(referee, cards, purpose)):
        return Barrage((), 0, is_spoiling=False)
    faces = deck(referee)
    drawn = [faces[name] for name in names]
    hits = sum(card.hits for card in drawn)
    referee.rule(FLAK).says(
        "{what} draws {names}: {hits:hit}.", what=purpose, names=names, hits=hits
    )
    return Barrage(names, hits, any(card.spoils for card in drawn))


def _reduction(referee: Referee, ship: Ship, is_strafed: bool, is_cloudy: bool) -> int:
    def less(applies: bool, rule_id: str, cause: str) -> int:
        if not applies:
            return 0
        rule = referee.rule(rule_id)
        rule.says("{cause} takes off {less}.", cause=cause, less=rule.count("less"))
        return rule.count("less")

    harm = less(is_strafed, SUPPRESSION, "strafing")
    harm += less(ship.fate is ShipFate.DAMAGED, "bismarck.convoy.damaged-flak", "being Damaged")
    cloud = less(is_cloudy, "bismarck.resources.clouds-flak", "cloud")
    cap = referee.rule("bismarck.convoy.flak-reduction-cap")
    most = cap.count("most")
    allowed = min(harm, most) + cloud if cap.is_on("cloud_on_top") else min(harm + cloud, most)
    if allowed < harm + cloud:
        cap.says("These do not add up: it loses only {allowed}.", allowed=allowed)
    return allowed
