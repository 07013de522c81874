"""What difference it makes which way a doubtful rule is read."""

from collections.abc import Callable
from fractions import Fraction

from airsim import Referee
from rulebook.kit import wording
from rulebook.kit.controls import RuleSwitch, switched
from rulebook.kit.result import Rows


def both_ways(
    referee: Referee, switch: RuleSwitch, heading: str, measure: Callable[[Referee], Fraction]
) -> Rows:
    """A chance with a switch off and then on."""
    rule_id, name = switch.rule, switch.figure
    figure = referee.edition.rule(rule_id).figure(name)

    def row(is_on: bool) -> tuple[str, str]:
        edition, state = referee.edition, "On" if is_on else "Off"
        if is_on == figure.value:
            state += " (as now)"
        else:
            edition = switched(edition, rule_id, name, str(is_on))
        return state, wording.odds_of(measure(Referee(edition)))

    off, on = row(False), row(True)
    rows = [("Off or on", on[1])] if off[1] == on[1] else [off, on]
    return Rows(f"Both ways: “{figure.kind.label}”", ("Switch", heading), rows)
