"""For each of an ace's abilities, a moment at which it matters, and how that turns out."""

from collections.abc import Callable, Sequence
from functools import partial

from airsim import Illegal, Pose, Referee, words
from airsim.pbem import airmen, damage, gunnery, plots
from airsim.pbem.airmen import Ability, Airman
from airsim.pbem.plane_status import PlaneStatus
from airsim.wings.basics.aircraft import aircraft
from airsim.wings.basics.altitude import Height
from airsim.wings.basics.condition import Condition, Hit
from airsim.wings.basics.damage import DamageCard
from airsim.wings.basics.hits import aimed_points
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result, Rows
from rulebook.show.pbem.scenes import cards_in, named_plane

Moment = Callable[[Referee, Airman], str]

RANKS = {
    "no ace": (),
    "an ace": (Ability.DAREDEVIL,),
    "an ace with an Itchy Trigger Finger": (Ability.ITCHY_TRIGGER_FINGER,),
}


def _orders(text: str, referee: Referee, man: Airman) -> str:
    model, last = aircraft(referee.aside(), "Camel"), cards_in("straight")
    slip = PlaneStatus(1, man.name, model, Height(4), last, abilities=man.abilities)
    try:
        plots.check_plot(referee, slip.limits(referee), plots.plot_of(cards_in(text)))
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
    me, him = named_plane(referee, man.name, Pose(0, 0)), named_plane(referee, "Falke", Pose(0, 18))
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


_MOMENTS: dict[Ability, tuple[str, Moment]] = {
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


def ability_names(referee: Referee) -> dict[Ability, str]:
    """The options for a `Choice` of ability."""
    return {ability: ability.named(referee) for ability in Ability}


def with_and_without(referee: Referee, ace: Airman, other: Airman) -> Result:
    """Two men in a moment at which the first one's ability matters."""
    (ability,) = ace.abilities
    moment, play = _MOMENTS[ability]
    without, with_it = play(referee.aside(), other), play(referee, ace)
    return Result(
        Rows("", ("With it", "Without"), [map(words.capitalised, (with_it, without))]),
        ruling=f"{moment} With {ability.named(referee)}, {with_it}.",
        facts={"with": with_it, "without": without},
    )


def abilities(referee: Referee, man: Airman) -> Result:
    """What a man has drawn, if he is an ace."""
    drawn = [ability.named(referee) for ability in man.abilities]
    said = f"is an ace, with {words.listed(drawn)}" if drawn else "is not an ace yet"
    return Result(ruling=f"{man} {said}.", facts={"abilities": drawn})


def ask_who_fires_first(referee: Referee, mine: str, his: str, first: Sequence[Airman]) -> Question:
    """Biggles or Falke, given their `RANKS` and the men in the first volley?"""
    referee.rule("pbem.aces.fire-first").says("The first volley is from {men}.", men=first)
    return Question(
        f"Biggles is {mine}, and Falke is {his}. Who fires first?",
        answer="Both at once" if first[1:] else first[0].name,
        mistakes=dict.fromkeys(("Biggles", "Falke", "Both at once"), "pbem.aces.fire-first"),
    )
