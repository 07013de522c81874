"""The games that are kept on the reader's device, with the way back into each."""

import json
from collections.abc import Iterator

from airsim import BadInput, words
from rulebook.kit.actions import Held
from rulebook.kit.guide import guide
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import unstowed
from rulebook.kit.result import Link, Links, Prompt, Result

CONTROLS = {"device": Held(shelf=storage.EVERYTHING)}


def show(device: str) -> Result:
    links = list(_links(json.loads(device or "{}")))
    return Result(
        Links("Continue", links) if links else Prompt("No game is under way on this device."),
        facts={"under_way": len(links)},
        style="rb-under-way",
    )


def _links(device: dict[str, str]) -> Iterator[Link]:
    for key, record in device.items():
        if not (key.startswith(storage.PREFIX) and key.endswith(".play")):
            continue
        demo = key.removeprefix(storage.PREFIX)
        for path, chapter in guide().chapters.items():
            if demo in chapter.demos and (standing := _standing(record)):
                game = words.capitalised(chapter.title.removeprefix("Play "))
                yield Link(f"{game}: {standing}", path, f"demo-{demo}")


def _standing(record: str) -> str:
    """Where a game has got to, or nothing if it is over or has not begun."""
    try:
        inputs, _ = storage.read(record)
        if not inputs.get("save"):
            return ""
        session = unstowed(inputs["save"])
    except BadInput:
        return "cannot be opened"
    seen = inputs.get("seen", "")
    shown = session.captions[: int(seen) + 1] if seen.isdecimal() else session.captions
    is_over = session.outcome and seen == str(len(session.captions))
    return "" if is_over else shown[-1].removesuffix(": the end").lower()
