"""What every weapon's demo has: the squads' odds, and what became of them."""

from fractions import Fraction

from airsim import Odds, Referee, odds
from airsim.indochina.flight import AttackRun
from airsim.indochina.ground import Ground, Harm
from airsim.indochina.weapons import squad_fate
from rulebook.kit import wording
from rulebook.kit.result import Result, Rows, View
from rulebook.pictures.indochina import attacks


def attack_result(
    referee: Referee,
    before: Ground,
    run: AttackRun,
    after: Ground,
    *views: View | None,
    title: str = "The odds",
) -> Result:
    """The weapon's own views, with a table of each squad's odds under that `title`."""
    fates = {s.name: odds(referee, squad_fate, before, run, s) for s in before.standing}
    return Result(
        odds_table(title, "Target", fates),
        *views,
        ruling=attacks.outcome(after),
        facts={"results": [str(squad.harm) for squad in after.squads]},
        posed=lambda: attacks.run_in_map(referee, before, run.aim),
    )


def odds_table(title: str, heading: str, chances: dict[str, Odds[Harm]]) -> Rows:
    harms = (Harm.PINNED, Harm.SUPPRESSED, Harm.KILLED)
    rows = (
        (name, *(wording.percent(each.get(harm, Fraction())) for harm in harms))
        for name, each in chances.items()
    )
    return Rows(title, (heading, "Pin", "Suppress", "Kill"), rows)
