"""The title, the sides' names, and what each is told."""

from functools import partial

from airsim import BadInput, words
from airsim.wings.scenarios.schema import NoteEntry, ScenarioFile
from airsim.wings.setup.table import Side
from rulebook.tools.designer import editing
from rulebook.tools.designer.page import Page


def fill(page: Page) -> None:
    file = page.file
    page.prompt = "What is the story, and who is in it?"
    page.text("title", "Title", then=lambda typed: page.edited(title=editing.name_from(typed)))
    page.text("pitch", "In one line", hint="Burn the shed before the airship is out.")
    for side in Side:
        label = f"From the {side.home} edge come the…"
        page.text(side.home, label, file.sides[side].name, partial(_named, file, side))
    for side in Side:
        page.text(
            f"{side.home}-briefing",
            f"Briefing for the {file.name_of(side)}",
            file.sides[side].briefing,
            partial(editing.changed, file, ("sides", side, "briefing")),
            hint="Gentlemen, at dawn you will…",
            lines=True,
        )
    page.text(
        "notes",
        "Notes for the set-up sheet, one a line",
        "\n".join(note.text for note in file.notes),
        lambda typed: page.edited(
            notes=tuple(NoteEntry(line) for line in typed.splitlines() if line.strip())
        ),
        lines=True,
        more=True,
    )
    page.text("warning", "A warning for whoever picks it", more=True)


def _named(file: ScenarioFile, side: Side, typed: str) -> ScenarioFile:
    name = editing.name_from(typed, [file.sides[side.enemy].name])
    if words.key(name) == side.enemy:
        raise BadInput(f"The game calls the {side.home}ern side the {side}. Use another name.")
    return editing.changed(file, ("sides", side, "name"), name)
