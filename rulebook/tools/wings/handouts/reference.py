"""The rules that every game needs, on one side of paper."""

from airsim import Referee
from rulebook.kit.paper import Columns, Form, Kind, Page, sections

_BASICS = {
    "The turn": "turn planning steep immelmann illegal-card flying leaving upkeep",
    "Firing": "front-arc rear-arc range one-target overlap line-of-fire",
    "Damage": "damage-points going-down secrets",
    "Special damage": "jam rudder engine smoke fire wounds explosion",
    "If you agree to them": "aim blind-spot tailing tailing-peek collision",
}
_SCORING = {"Winning": ("victory.kill", "victory.fled", "victory.winner", "common.game-end")}


def _reference(referee: Referee) -> list[Page]:
    basics = sections({title: ids.split() for title, ids in _BASICS.items()}, "wings.basics.")
    rules = Columns((*basics, *sections(_SCORING, "wings.")), count=3)
    return [Page("Wings of War", "Quick reference", rules)]


FORM = Form(
    Kind.REFERENCE,
    "reference",
    "Wings of War on one page",
    _reference,
    chapter="wings/basics-kit.ipynb",
)
