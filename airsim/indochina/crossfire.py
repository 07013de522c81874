"""As much of Crossfire as the air rules need: hits, cover and rallying."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

from airsim import words
from airsim.indochina.ground import Arm, Feature, Harm, Quality, Terrain
from airsim.referee import Referee

D6 = 6
_LADDER = {Harm.PINNED: "pin", Harm.SUPPRESSED: "suppress", Harm.KILLED: "kill"}


class Shelter(StrEnum):
    """The columns of the terrain table."""

    LEVEL = "level"
    OVERHEAD = "overhead"
    ROOF = "roof"


@dataclass(frozen=True)
class Volley:
    """The dice to be rolled at one target."""

    dice: int
    at_hardpoint: bool = False

    def less(self, dice: int) -> "Volley":
        return Volley(max(0, self.dice - dice), self.at_hardpoint)

    def __str__(self) -> str:
        return f"{self.dice}D6{' (hardpoint)' * self.at_hardpoint}" if self.dice else "no dice"


def ground_fire(referee: Referee, arm: Arm) -> Volley:
    """The volley that a rifle squad or an HMG fires, before any cover."""
    rule = referee.rule("indochina.crossfire.fire-dice")
    dice = rule.count("hmg" if arm is Arm.HMG else "rifles")
    rule.says("{arm}: {dice:die}.", arm=arm, dice=dice)
    return Volley(dice)


def sheltering(referee: Referee, features: Iterable[Feature], shelter: Shelter) -> list[Terrain]:
    """Those of these features that give that kind of shelter."""
    rule = referee.rule("indochina.crossfire.terrain")
    kinds = (feature.terrain for feature in features)
    return [kind for kind in kinds if rule.look_up("table", words.capitalised(kind)).is_on(shelter)]


def in_cover(
    referee: Referee, volley: Volley, features: Iterable[Feature], shelter: Shelter
) -> Volley:
    """The volley that is left against a squad in these features.

    `shelter` is the kind of fire: "level" or "overhead".
    """
    if not (cover := sheltering(referee, features, shelter)):
        return volley
    referee.rule("indochina.crossfire.terrain").says(
        "The {kind} is cover from {shelter} fire.", kind=cover[0], shelter=shelter
    )
    rule = referee.rule("indochina.crossfire.cover")
    rule.says("Cover takes off {dice:die}.", dice=rule.count("dice"))
    return Volley(volley.less(rule.count("dice")).dice, Terrain.BUNKER in cover)


def roll_volley(referee: Referee, volley: Volley, purpose: str = "the fire") -> Harm:
    """Roll the dice, and count the hits."""
    rule = referee.rule("indochina.crossfire.hits")
    if not volley.dice:
        rule.says("No dice are left for {purpose}.", purpose=purpose)
        return Harm.UNHARMED
    needs = rule.count("hit")
    if volley.at_hardpoint:
        hardpoint = referee.rule("indochina.crossfire.hardpoint")
        needs += hardpoint.count("score")
        hardpoint.says("Against a hardpoint, a die needs {needs} to hit.", needs=needs)
    faces = rule.roll_pool([D6] * volley.dice, purpose, lambda face: face >= needs)
    hits = sum(face >= needs for face in faces)
    harm = max(harm for harm in Harm if hits >= hits_for(referee, harm))
    rule.says(
        "{purpose} rolls {faces}, for {hits:hit}: {harm!s}.",
        purpose=purpose,
        faces=faces,
        hits=hits,
        harm=harm,
    )
    return harm


def hits_for(referee: Referee, harm: Harm) -> int:
    """The fewest hits in one roll that give this result."""
    return referee.rule("indochina.crossfire.hits").count(_LADDER[harm]) if harm else 0


def after_harm(referee: Referee, before: Harm, harm: Harm) -> Harm:
    """The state of a squad that takes a new result."""
    if before is harm is Harm.SUPPRESSED:
        referee.rule("indochina.crossfire.second-suppression").says("A second suppression kills.")
        return Harm.KILLED
    return max(before, harm)


def rallies(
    referee: Referee, harm: Harm, quality: Quality, commander: int = 0, *, is_unseen: bool = False
) -> bool:
    """Does a pinned or suppressed squad pass its test?"""
    rule = referee.rule("indochina.crossfire.rally")
    needs = rule.look_up("table", words.capitalised(quality)).count(str(harm))
    needs -= commander + rule.count("unseen") * is_unseen
    face = rule.roll(D6, "the rally", lambda face: face >= needs)
    rule.says(
        "A {quality} squad needs {needs} to rally as {harm!s}, and rolls {face}.",
        quality=quality,
        needs=needs,
        harm=harm,
        face=face,
    )
    return face >= needs


def keeps_initiative(referee: Referee, harm: Harm) -> bool:
    """Does fire with this result let its side carry on?"""
    keeps = harm >= Harm.SUPPRESSED
    referee.rule("indochina.crossfire.initiative").says(
        "A suppression or a kill keeps the initiative."
        if keeps
        else "Nothing was suppressed or killed, so the initiative passes."
    )
    return keeps
