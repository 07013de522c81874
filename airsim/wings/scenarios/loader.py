"""Opens a scenario: one of the booklet's by its id, or a club's from its file or its text."""

import re
from functools import cache
from pathlib import Path

from airsim import catalogue
from airsim.edition import Edition
from airsim.errors import BadInput, find
from airsim.formats import limits
from airsim.wings.scenarios import checking, reading
from airsim.wings.scenarios.mixing import rules_for
from airsim.wings.scenarios.scenario import HOME, Scenario, outline_of

SUFFIXES = (".yaml", ".yml")

# The latest of each club's scenario to be opened, by its chapter, so that its game has a name.
_opened: dict[str, Scenario] = {}


def scenario(name: str | Path, edition: Edition | None = None) -> Scenario:
    """One of the booklet's by its id, or any other by the path of its file."""
    if isinstance(name, str) and Path(name).suffix.casefold() not in SUFFIXES:
        return _opened.get(name) or _built_in(find("scenario", name, scenario_ids()))
    try:
        return from_text(read_file(Path(name)), edition)
    except BadInput as error:
        raise BadInput("\n".join(f"{name}: {line}" for line in str(error).splitlines())) from None


def from_text(text: str, edition: Edition | None = None, *, is_saved: bool = False) -> Scenario:
    """A club's scenario, or `BadInput` with a line for each mistake. Its id is from its title.

    An `edition` may add aircraft. One that `is_saved` in a game is not tried out again.
    """
    found, mistakes = checking.checked(text, edition, is_tried=not is_saved)
    if mistakes or not found:
        raise BadInput("\n".join(map(str, mistakes)))
    catalogue.ADOPTED.update({rule.id: rule for rule in found.club_rules})
    if not (is_saved and found.file.club_chapter in _opened):
        _opened[found.file.club_chapter] = found
    return found


def read_file(path: Path) -> str:
    try:
        with path.open("rb") as file:
            content = file.read(checking.MOST_BYTES + 1)
    except OSError as error:
        raise BadInput(f"It cannot be opened: {error.strerror}.") from None
    limits.check_size(content, checking.MOST_BYTES, "scenario")
    return limits.decoded(content)


@cache
def scenario_ids() -> tuple[str, ...]:
    return tuple(
        sorted({path.stem for kind in ("yaml", "json") for path in HOME.glob(f"*.{kind}")})
    )


def all_scenarios() -> list[Scenario]:
    """The booklet's scenarios, in its order."""

    def place(one: Scenario) -> tuple[int, str]:
        return int(re.sub(r"\D", "", one.file.number)), one.file.number

    return sorted(map(scenario, scenario_ids()), key=place)


@cache
def _built_in(name: str) -> Scenario:
    reader = reading.reader_of(outline_of(name))
    file = reading.read(reader)
    if reader.mistakes or not file:
        raise RuntimeError(f"{name}: {reader.mistakes}")
    return Scenario(name, file, rules_for(file))
