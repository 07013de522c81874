"""Victory points, line by line."""

from airsim.wings.victory import Score
from rulebook.kit.result import Rows


def scoresheet(score: Score) -> Rows:
    rows = (
        (award.reason, award.vp, score.name_of(award.side) if award.vp else "")
        for award in score.awards
    )
    return Rows("The score", ("For", "VP", "To the"), rows)


def verdict(score: Score) -> str:
    outcome = f"victory to the {score.name_of(score.winner)}" if score.winner else "a draw"
    return f"{score}: {outcome}."
