"""How the desk reads a mail."""

from collections.abc import Sequence

from airsim.pbem import plots
from airsim.pbem.orders.checking import OrderStatus, Verdict
from rulebook.kit.result import Result


def reading(verdicts: Sequence[Verdict]) -> Result:
    """The desk's answer to each order in a mail."""
    return Result(
        ruling=" ".join(verdict.text for verdict in verdicts) or "There is no order in that.",
        allowed={verdict.status for verdict in verdicts} == {OrderStatus.ACCEPTED},
        facts={"orders": [plots.plot_text(verdict.order.plot) for verdict in verdicts]},
    )
