"""The scenarios in a club's folder, as chapters of its book."""

from pathlib import Path

from airsim import BadInput, Edition, words
from airsim.formats import yaml_text
from airsim.wings.scenarios import loader
from airsim.wings.scenarios.scenario import Scenario
from rulebook.book import Book, yaml_files_in
from rulebook.tools.club_scenarios.chapters import chapter_of, path_of
from rulebook.tools.club_scenarios.opening import opened

# An edition or a lesson may lie in the same folder. No scenario has these keys.
_OF_OTHER_FILES = {"name", "steps"}


def with_scenarios(book: Book, folder: Path, edition: Edition) -> Book:
    taken = dict(book.files)
    made = {}
    for file, scenario in scenarios_in(folder, edition).items():
        if (other := taken.setdefault(path_of(scenario), file)) != file:
            raise BadInput(f"{file}: its title is too like that of {other}. Give it another.")
        made[file] = chapter_of(scenario, book.homes, book.files)
    return book.adding(made)


def scenarios_in(folder: Path, edition: Edition) -> dict[Path, Scenario]:
    """Raises `BadInput` with the mistakes of every file."""
    found = {}
    mistakes: list[str] = []
    for file in filter(_is_a_scenario, yaml_files_in(folder)):
        try:
            found[file] = opened(loader.read_file(file), edition)
        except BadInput as error:
            mistakes += (f"{file}: {line}" for line in str(error).splitlines())
    if mistakes:
        raise BadInput("\n".join(mistakes))
    return found


def _is_a_scenario(file: Path) -> bool:
    """One that cannot be read may be, so it is not passed over."""
    try:
        data = yaml_text.read(file)
    except BadInput:
        return True
    keys = set(map(words.key, data)) if isinstance(data, dict) else set()
    return "sides" in keys or not (keys & _OF_OTHER_FILES or keys <= {"format", "rules"})
