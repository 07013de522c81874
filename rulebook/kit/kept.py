"""How a kept demo, such as a tracker, is stored on the reader's device."""

import json

from airsim import BadInput, Edition
from rulebook.kit.demo import Demo, Run
from rulebook.kit.screen import Screen

FORMAT = 1


def stored(run: Run) -> str:
    return json.dumps({"format": FORMAT, "demo": run.demo.name, "inputs": run.changed})


def reopened(demo: Demo, edition: Edition, text: str | None) -> Screen:
    """The demo as it was left or, with a message if that cannot be, as it starts."""
    try:
        return Screen.open(demo, edition, _inputs(text) if text else None)
    except BadInput as error:
        return Screen(demo.run(edition), str(error))


def _inputs(text: str) -> dict[str, str]:
    try:
        record = json.loads(text)
    except (ValueError, RecursionError):
        record = None
    match record:
        case {"format": int(version)} if version > FORMAT:
            raise BadInput(
                "What was kept here comes from a newer Rulebook, so this is a fresh one."
            )
        case {"format": 1, "inputs": dict(inputs)}:
            return {name: str(value) for name, value in inputs.items()}
    raise BadInput("What was kept here is damaged, so this is a fresh one.")
