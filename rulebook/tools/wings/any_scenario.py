"""Choosing a scenario: the list of those that fit, and one set-up demo for them all."""

from typing import Any

from airsim import BadInput, Referee, words
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from airsim.wings.scenarios.scenario_picker import rules_in_play
from rulebook.kit.actions import Held
from rulebook.kit.controls import Choice, Control
from rulebook.kit.result import Note, Result
from rulebook.tools.wings.setups import PLAYERS, VIEWS, option_controls, setup_result


def needs(scenario: Scenario) -> str:
    """What it takes, in a sentence."""
    kit = f"Extra kit: {words.listed(scenario.file.kit)}." if scenario.file.kit else "No extra kit."
    count = len(rules_in_play(scenario))
    return f"{kit} In play it adds {words.amount(count, 'special rule') if count else 'no rules'}."


def warning(scenario: Scenario) -> Note | None:
    return Note(f"{scenario.title}: {scenario.file.warning}") if scenario.file.warning else None


def any_setup_controls() -> dict[str, Control]:
    """An input for every option of every scenario. An empty one takes its usual value."""
    scenarios = loader.all_scenarios()
    offered = [each.options(Referee()) for each in scenarios]
    options = {option.name: option for each in offered for option in each}
    shared = {name for name, option in options.items() if all(option in each for each in offered)}
    return {
        "scenario": Choice({each.id: str(each) for each in scenarios}),
        **{
            name: Held(label=option.kind.label, cleared_by=() if name in shared else ("scenario",))
            for name, option in options.items()
        },
        **VIEWS,
    }


def any_setup_result(referee: Referee, scenario: str, view: str, code: str, **texts: str) -> Result:
    chosen = loader.scenario(scenario)
    controls = option_controls(chosen)
    options: dict[str, Any] = {name: text for name, text in texts.items() if text}
    for name in options.keys() & controls.keys():
        try:
            options[name] = controls[name].read(options[name], referee.edition)
        except BadInput as error:
            raise BadInput(f"{controls[name].title(name)}: {error}") from None
    result = setup_result(referee, chosen, view=view, code=code, **options)
    if code.strip() or view == PLAYERS:
        result.hide |= {"scenario"}
    else:
        result.controls = controls
        result.details[:0] = filter(None, [warning(chosen)])
    return result
