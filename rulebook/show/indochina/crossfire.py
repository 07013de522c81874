"""Fire on the ground, cover and rallying."""

from collections.abc import Sequence

from airsim import Odds, words
from airsim.frozen import replace
from airsim.indochina.crossfire import Shelter, Volley
from airsim.indochina.ground import Arm, Ground, Harm
from rulebook.kit.controls import Choice, Control, Number
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.kit.taps import Spot
from rulebook.pictures.indochina.field import FieldMap
from rulebook.show.indochina.sandbox import TERRAINS

GROUND_FIRE_CONTROLS: dict[str, Control] = {
    "squad": Spot(6, 4, label="The squad", piece="Squad A"),
    "pool": Number(1, 8, default=4, label="Dice"),
    "terrain": Choice(TERRAINS, "wood"),
    "fire": Choice({Shelter.LEVEL: "Level", Shelter.OVERHEAD: "Overhead"}),
    "state": Choice(["unharmed", "pinned", "suppressed"], label="The squad is already", more=True),
}


def under_fire(ground: Ground, volley: Volley, harm: Harm, chances: Odds[Harm]) -> Result:
    """The only squad on the ground, as the volley leaves it."""
    after = ground.with_squad(replace(ground.squads[0], harm=harm))
    return Result(
        FieldMap(after, "A squad under fire.").finish(),
        ruling=f"Roll {volley}. This time the squad is {harm}.",
        facts={"result": str(harm)},
        odds={"result": chances.map(str)},
        posed=lambda: FieldMap(ground, "The target.").finish(),
    )


def rally(passed: bool, chances: Odds[bool]) -> Result:
    """Whether a squad rallied, with the odds."""
    return Result(
        ruling="The squad rallies." if passed else "It fails, and the initiative passes.",
        allowed=passed,
        facts={"rallies": passed},
        odds={"rallies": chances},
    )


def ask_harm(faces: Sequence[int], in_bunker: bool, harm: Harm) -> Question:
    """What do these dice do to a squad?"""
    missed = "indochina.crossfire.hardpoint" if in_bunker else "indochina.crossfire.hits"
    return Question(
        f"You roll {words.listed(faces)} at a squad in {'a bunker' if in_bunker else 'the open'}. "
        "What becomes of it?",
        answer=str(harm),
        mistakes={str(other): missed for other in Harm},
    )


def ask_dice_in_cover(ground: Ground, arm: Arm, volley: Volley) -> Question:
    """How many dice does the firer roll at this squad?"""
    wrong = [volley.dice + 1, max(0, volley.dice - 1)]
    return Question(
        f"{'An HMG' if arm is Arm.HMG else 'A rifle squad'} fires at this squad. How many dice?",
        FieldMap(ground, "The target.").finish(),
        answer=volley.dice,
        mistakes=dict.fromkeys(wrong, "indochina.crossfire.cover"),
    )
