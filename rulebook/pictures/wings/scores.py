"""Victory points, line by line."""

from airsim import catalogue
from airsim.wings.scoring import Score
from rulebook.kit.result import Rows


def scoresheet(score: Score) -> Rows:
    rows = (
        (
            award.reason,
            f"{score.name_of(award.side).capitalize()}\u00a0{award.vp}" if award.vp else "0",
            catalogue.entry(award.rule).title,
        )
        for award in score.awards
    )
    return Rows("The score", ("For", "VP", "Rule"), rows)
