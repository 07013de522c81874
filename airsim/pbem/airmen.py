"""A man's career: damage dealt, medals, kills, and the abilities of an ace."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from typing import Self

from airsim import words
from airsim.display import Displayable
from airsim.frozen import replace
from airsim.referee import Referee
from airsim.wings.basics.aircraft import Aircraft, Gun


class Ability(StrEnum):
    """An ace's abilities. Each value ends the id of its rule."""

    DAREDEVIL = "daredevil"
    ACROBATIC = "acrobatic"
    GOOD_IN_EVADING = "good-in-evading"
    EXCEPTIONAL_PILOT = "exceptional-pilot"
    PERFECT_AIM = "perfect-aim"
    LONG_SHOT = "long-shot"
    ITCHY_TRIGGER_FINGER = "itchy-trigger-finger"
    UPGRADED_GUNS = "upgraded-guns"
    BULLET_CHECKER = "bullet-checker"

    @property
    def rule(self) -> str:
        return f"pbem.aces.{self}"

    def named(self, referee: Referee) -> str:
        return referee.edition.rule(self.rule).title


PILOTS_ONLY = (
    Ability.DAREDEVIL,
    Ability.ACROBATIC,
    Ability.GOOD_IN_EVADING,
    Ability.EXCEPTIONAL_PILOT,
)


@dataclass(frozen=True)
class Airman(Displayable):
    """A pilot's record. `dealt` is the damage that he dealt in the games before this one."""

    name: str
    kills: Fraction = Fraction(0)
    dealt: int = 0
    medals: int = 0
    abilities: tuple[Ability, ...] = ()
    is_dead: bool = False

    @property
    def is_ace(self) -> bool:
        return bool(self.abilities)

    def credited(self, *, kills: Fraction | int = 0, dealt: int = 0) -> Self:
        """With more on his record. `promoted` and `decorated` give him what that earns."""
        return replace(self, kills=self.kills + kills, dealt=self.dealt + dealt)

    def __str__(self) -> str:
        return self.name

    def __repr__(self) -> str:
        return f"<Airman {self.name}: {words.amount(float(self.kills), 'kill')}>"


def kills_text(kills: Fraction) -> str:
    """14/3 as 4 2/3."""
    whole, part = divmod(kills, 1)
    return " ".join(str(figure) for figure in (whole, part) if figure) or "0"


def share_of_kill(referee: Referee, victim: str, firers: Sequence[str]) -> Fraction:
    """The part of a kill that each of the `firers` earns."""
    share = Fraction(1, len(firers))
    referee.rule("pbem.campaign.shared-kills").says(
        "{firers} downed {victim}: one kill."
        if share == 1
        else "{firers} downed {victim}: {share} of a kill each.",
        firers=list(firers),
        victim=victim,
        share=share,
    )
    return share


def decorated(referee: Referee, man: Airman, dealt_this_game: int = 0) -> Airman:
    """The man with every medal that his damage has earned."""
    rule = referee.rule("pbem.campaign.medal-award")
    medals = (man.dealt + dealt_this_game) // rule.count("points")
    if medals <= man.medals:
        return man
    rule.says("{man} is decorated, and now has {n:medal}.", man=man, n=medals)
    return replace(man, medals=medals)


def abilities_due(referee: Referee, kills: Fraction) -> int:
    """How many abilities so many kills earn. With none, he is not an ace."""
    beyond = kills - referee.rule("pbem.aces.status").count("kills")
    step = referee.rule("pbem.aces.further-abilities").count("kills")
    return 0 if beyond < 0 else 1 + beyond // step


def open_abilities(referee: Referee, man: Airman, model: Aircraft, gun: Gun) -> list[Ability]:
    """Those that he lacks, and could use at this gun."""
    mount, worse = model.mount(gun), referee.rule(Ability.UPGRADED_GUNS.rule).word("worse")
    useless = [*man.abilities, *(PILOTS_ONLY if gun is Gun.REAR else ())]
    if not mount or mount.deck != worse:
        useless.append(Ability.UPGRADED_GUNS)
    return [ability for ability in Ability if ability not in useless]


def promoted(referee: Referee, man: Airman, model: Aircraft, gun: Gun = Gun.FRONT) -> Airman:
    """The man with an ability drawn for each that his kills have earned."""
    while len(man.abilities) < abilities_due(referee, man.kills):
        lots = {
            ability.named(referee): ability for ability in open_abilities(referee, man, model, gun)
        }
        if not lots:
            break
        rule = referee.rule("pbem.aces.further-abilities" if man.is_ace else "pbem.aces.status")
        drawn = rule.draw(dict.fromkeys(lots, 1), f"{man}'s ability {len(man.abilities) + 1}")
        rule.says("{man} is an ace, and draws {drawn}.", man=man, drawn=drawn)
        man = replace(man, abilities=(*man.abilities, lots[drawn]))
    return man


def may_tail(referee: Referee, tailer: Airman, target: Airman) -> bool:
    """May he tail that man? Only an ace tails an ace."""
    if not target.is_ace:
        return True
    referee.rule("pbem.aces.tailing").says(
        "{target} is an ace, and {tailer} {verdict}.",
        target=target,
        tailer=tailer,
        verdict="is one too" if tailer.is_ace else "is not, so cannot tail him",
    )
    return tailer.is_ace


def firing_order(referee: Referee, men: Sequence[Airman]) -> list[list[Airman]]:
    """The men in volleys. Each volley takes effect before the next is fired."""
    itchy = [man for man in men if Ability.ITCHY_TRIGGER_FINGER in man.abilities]
    aces = [man for man in men if man.is_ace and man not in itchy]
    others = [man for man in men if not man.is_ace]
    if itchy and aces:
        referee.rule(Ability.ITCHY_TRIGGER_FINGER.rule).says(
            "{men} will fire before the other aces.", men=itchy
        )
    if others and (itchy or aces):
        referee.rule("pbem.aces.fire-first").says("Aces fire first: {men}.", men=itchy + aces)
    return [volley for volley in (itchy, aces, others) if volley]
