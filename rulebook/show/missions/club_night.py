"""Choosing tonight's scenario."""

from collections.abc import Mapping, Sequence

from airsim import Odds, words
from airsim.wings.basics.aircraft import Power
from airsim.wings.scenarios.loader import all_scenarios
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.scenario_picker import Fit, rules_in_play
from airsim.wings.scenarios.schema import Kit
from rulebook.kit.controls import Control, Number, Switch
from rulebook.kit.result import Link, Links, Result, Rows
from rulebook.tools.wings.any_scenario import needs
from rulebook.tools.wings.gallery import scenario_link

CLUB_NIGHT_CONTROLS: dict[str, Control] = {
    "players": Number(2, 8, default=4, limit=20),
    "length": Number(
        75, 180, default=135, step=15, unit="cm", limit=1000, label="The table's length"
    ),
    "two_seater": Switch(True, label="A two-seater"),
    "balloon": Switch(label="A balloon"),
    "train": Switch(label="A train"),
    "aeg": Switch(label="An AEG G.IV"),
    "width": Number(
        60, 150, default=90, step=15, unit="cm", limit=1000, label="Its width", more=True
    ),
    "models": Number(2, 12, default=8, limit=1000, label="Planes in the cupboard", more=True),
    "b_deck": Switch(True, label="Damage deck B", more=True),
    "c_deck": Switch(True, label="Damage deck C", more=True),
    "d_deck": Switch(True, label="Damage deck D", more=True),
}


def kit_at_hand(switches: Mapping[str, bool]) -> list[Kit]:
    """The kit whose switches in `CLUB_NIGHT_CONTROLS` are on."""
    return [Kit[name.upper()] for name, is_there in switches.items() if is_there]


def what_fits(fits: Sequence[Fit]) -> Result:
    """The scenarios that can be played, and what each of the others lacks."""
    ready = [fit for fit in fits if not fit.lacking]
    others = ((f.scenario, words.capitalised(", ".join(f.lacking))) for f in fits if f.lacking)
    return Result(
        Links("You can play", list(map(_offer, ready))) if ready else None,
        Rows("Not tonight", ("Scenario", "It needs"), others),
        ruling=f"You can play {len(ready) or 'none'} of the {len(fits)} scenarios.",
        facts={"scenarios": [fit.scenario.id for fit in ready]},
    )


def rolled_scenario(scenario: Scenario, attacker: Power, numbers: Odds[str]) -> Result:
    """The scenario and what it takes, beside the odds of each."""
    titles = {each.file.number: each.title for each in all_scenarios()}
    return Result(
        Links("", [_to_chapter(scenario, f"{scenario.file.pitch} {needs(scenario)}")]),
        ruling=f"Scenario {scenario.file.number}, {scenario.title}. The {attacker} side attacks.",
        facts={"scenario": scenario.id, "attacker": attacker, "mission": scenario.title},
        odds={"mission": numbers.map(lambda number: titles.get(number, number))},
    )


def _offer(fit: Fit) -> Link:
    (attackers, defenders), count = fit.planes, len(rules_in_play(fit.scenario))
    rules = words.amount(count, "special rule") if count else "no special rules"
    note = f"{fit.scenario.file.pitch} {attackers} against {defenders}, with {rules}."
    return _to_chapter(fit.scenario, note)


def _to_chapter(scenario: Scenario, note: str) -> Link:
    """By way of the book's top, since Jupyter starts from the folder of the page that is open."""
    path = f"../wings/{scenario.id}.ipynb"
    return scenario_link(scenario, path, note=f"{note} {scenario.file.warning}".strip())
