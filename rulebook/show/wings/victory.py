"""A score, and who has won."""

from airsim import words
from airsim.wings.scoring import Score
from airsim.wings.setup.table import Side
from rulebook.kit.controls import Control, Number
from rulebook.kit.drills.question import Question
from rulebook.kit.result import Result
from rulebook.pictures.wings.scores import scoresheet

LOSS_CONTROLS: dict[str, Control] = {
    "attackers_down": Number(0, 4, default=1, label="Attackers destroyed"),
    "attackers_fled": Number(0, 4, label="Attackers who fled"),
    "defenders_down": Number(0, 4, default=1, label="Defenders destroyed"),
    "defenders_fled": Number(0, 4, default=1, label="Defenders who fled"),
}


def tally(score: Score) -> Result:
    """Each award, and the verdict."""
    facts = {"attacker_vp": score.attacker, "defender_vp": score.defender}
    return Result(scoresheet(score), ruling=score.verdict, facts=facts)


def ask_who_won(downed: int, fled: int, score: Score) -> Question:
    """Who wins, with so many attackers down and so many defenders fled?"""
    outcomes = {Side.ATTACKER: "The attacker", Side.DEFENDER: "The defender", None: "A draw"}
    return Question(
        f"The attacker has {words.amount(downed, 'scout')} shot down, and chases "
        f"{words.amount(fled, 'defender')} off the table. Nothing else scores. Who wins?",
        answer=outcomes[score.winner],
        mistakes=dict.fromkeys(outcomes.values(), "wings.victory.fled"),
    )
