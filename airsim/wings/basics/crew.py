"""One man and his gun: wounds, inexperience, jams and aim."""

from collections.abc import Iterable
from dataclasses import dataclass

from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.damage import DamageCard


@dataclass(frozen=True)
class Crewman:
    """A pilot or an observer, and the state of his gun.

    `target` is whom he has fired at in this phase, and `last_target` in the one before.
    """

    wounds: int = 0
    is_novice: bool = False
    jam: int = 0
    target: str | None = None
    last_target: str | None = None


def may_fire(referee: Referee, man: Crewman, *, after_steep: bool = False) -> bool:
    """Can he fire in this phase? `after_steep` says that its card was steep."""
    if man.jam:
        referee.rule("wings.basics.jam").says("The gun is still jammed.")
    elif man.target is not None:
        referee.rule("wings.basics.one-target").says("That gun has already fired in this phase.")
    elif man.wounds and man.wounds >= referee.rule("wings.basics.wounds").count("disabled"):
        referee.rule("wings.basics.wounds").says("With {n:wound} he cannot fire.", n=man.wounds)
    elif man.is_novice and after_steep:
        referee.rule("wings.basics.novice").says("A novice cannot fire just after a steep card.")
    else:
        return True
    return False


def has_aim(referee: Referee, man: Crewman, target: str, *, is_diving_on: bool = False) -> bool:
    """Does this shot earn the bonus? `is_diving_on` is a front gun firing down after a dive."""
    if man.last_target != target and not is_diving_on:
        return False
    if man.is_novice:
        referee.rule("wings.basics.novice").says("A novice gets no bonus for aim.")
    elif man.wounds:
        referee.rule("wings.basics.wounds").says("A wounded man gets no bonus for aim.")
    else:
        how = "is diving on" if is_diving_on else "fired last phase at"
        referee.rule("wings.basics.aim").says(
            "The gun {how} {target}, so the shot is aimed.", how=how, target=target
        )
        return True
    return False


def after_firing(
    referee: Referee, man: Crewman, target: str, cards: Iterable[DamageCard]
) -> Crewman:
    """The gunner with his target noted, and jammed if any card that the target drew says so."""
    if not any(card.is_jam for card in cards):
        return replace(man, target=target)
    referee.rule("wings.basics.jam").says("The gun that fired at {target} jams.", target=target)
    return replace(man, target=target, jam=jam_length(referee, man))


def jam_length(referee: Referee, man: Crewman) -> int:
    """For how many cards a new jam silences him."""
    cards = referee.rule("wings.basics.jam").count("cards")
    if man.is_novice:
        novice = referee.rule("wings.basics.novice")
        cards = novice.count("jam")
        novice.says("A novice takes {cards:card} to clear it.", cards=cards)
    if man.wounds:
        wounds = referee.rule("wings.basics.wounds")
        cards += wounds.count("longer_jam")
        wounds.says("Wounded, he takes {cards:card} to clear it.", cards=cards)
    return cards


def gunner_after_phase(referee: Referee, man: Crewman, *, may_unjam: bool = True) -> Crewman:
    """The gunner with a jam counter off, unless the gun jammed in this very phase."""
    if not man.jam and man.target is None and man.last_target is None:
        return man
    jam = man.jam
    if jam and may_unjam and man.target is None:
        jam -= 1
        if not jam:
            referee.rule("wings.basics.jam").says("The jam is cleared.")
    return replace(man, jam=jam, target=None, last_target=man.target)
