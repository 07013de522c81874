"""For each of an ace's abilities, a moment at which it matters, and how that turns out."""

from collections.abc import Callable
from functools import partial

from airsim import Illegal, Referee, words
from airsim.pbem import airmen, damage, gunnery, plots
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.plane_status import Slip
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Condition, Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.hits import aimed_points
from rulebook.tools.pbem import scenes

Moment = Callable[[Referee, Airman], str]


def _orders(text: str, referee: Referee, man: Airman) -> str:
    model, last = aircraft(referee.aside(), "Camel"), scenes.cards("straight")
    slip = Slip(1, man.name, model, Height(4), last, abilities=man.abilities)
    try:
        plots.check_plot(referee, slip.limits(referee), plots.plot_of(scenes.cards(text)))
    except Illegal:
        return "the order is refused"
    return "the order stands"


def _evades(referee: Referee, man: Airman) -> str:
    model, hit = aircraft(referee.aside(), "Camel"), Hit(DamageCard.from_name("explosion"))
    after, _ = damage.take_hit(referee, model, Condition(), hit, [man])
    return "he is lost" if after.is_down else "he flies on"


def _aims(referee: Referee, man: Airman) -> str:
    hit = Hit(DamageCard(2), gunnery.has_perfect_aim(referee, man))
    return f"it does {aimed_points(referee, hit)} damage"


def _reaches(referee: Referee, man: Airman) -> str:
    me, him = scenes.plane(referee, man.name, (0, 0), 0), scenes.plane(referee, "Falke", (0, 18), 0)
    mount = aircraft(referee.aside(), "Camel").mounts[0]
    shot = gunnery.line_up(referee, me, mount, him, abilities=man.abilities)
    return f"the target draws {words.amount(shot.cards, 'card')}"


def _duels(referee: Referee, man: Airman) -> str:
    ace = Airman(man.name, abilities=(Ability.DAREDEVIL, *man.abilities))
    volleys = airmen.firing_order(referee, [ace, Airman("Falke", abilities=(Ability.DAREDEVIL,))])
    return "he fires first" if volleys[1:] else "they fire together"


def _upgrades(referee: Referee, man: Airman) -> str:
    mount = aircraft(referee.aside(), "Nieuport 17").mounts[0]
    return f"the target draws from damage deck {gunnery.deck_of(referee, man, mount)}"


def _checks(referee: Referee, man: Airman) -> str:
    is_jammed = gunnery.is_jammed_by(referee, man, [DamageCard.from_name("2 green jam")])
    return "his gun jams" if is_jammed else "his gun keeps firing"


def _ordering(text: str) -> tuple[str, Moment]:
    return f"After a straight, he orders {', '.join(text.split())}.", partial(_orders, text)


MOMENTS: dict[Ability, tuple[str, Moment]] = {
    Ability.DAREDEVIL: _ordering("climb stall straight"),
    Ability.ACROBATIC: _ordering("Immelmann left left"),
    Ability.GOOD_IN_EVADING: ("He draws the explosion card.", _evades),
    Ability.EXCEPTIONAL_PILOT: _ordering("Immelmann straight Immelmann"),
    Ability.PERFECT_AIM: ("His first shot at a new target draws a 2.", _aims),
    Ability.LONG_SHOT: ("He fires at a plane whose pole is 18 cm ahead.", _reaches),
    Ability.ITCHY_TRIGGER_FINGER: ("He meets another ace head on.", _duels),
    Ability.UPGRADED_GUNS: ("He fires the one gun of a Nieuport 17.", _upgrades),
    Ability.BULLET_CHECKER: ("His target draws a green jam.", _checks),
}


def names(referee: Referee) -> dict[Ability, str]:
    return {ability: ability.named(referee) for ability in Ability}
