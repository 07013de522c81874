"""Making a book's guide, by running its demos and watching which rules they read."""

from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import cache

from airsim import BadInput, Edition
from airsim.catalogue import Rule
from airsim.formats import yaml_text
from rulebook.book import Book
from rulebook.kit.demo import Demo, Inputs
from rulebook.kit.drills.drill import Drill
from rulebook.kit.fields import Look
from rulebook.kit.guide import Guide, Use

_QUESTIONS_PER_MAKER = 8


class _Watched(Edition):
    """Notes each rule with figures that is read, if only for the length of the ruler."""

    def __init__(self) -> None:
        super().__init__()
        self.read: set[str] = set()

    def _entry(self, rule_id: str) -> Rule:
        rule = super()._entry(rule_id)
        if rule.figures or rule.tables:
            self.read.add(rule.id)
        return rule


def guide_to(book: Book, homes: Mapping[str, str]) -> Guide:
    """A demo is run only when its uses are first asked for."""
    chapters = {
        chapter.path: chapter.info
        for chapter in book
        if chapter.rule_ids or (chapter.demo_names and "/" in chapter.path)
    }
    uses = cache(lambda name: list(_uses(book.demo(name))))
    return Guide(chapters, homes, book.demo, uses, dict(_lessons(book)))


@cache
def shipped_guide() -> Guide:
    book = Book.open()
    return guide_to(book, book.homes)


def _lessons(book: Book) -> Iterator[tuple[str, yaml_text.Outline]]:
    """What is in the `lessons` folder of ours, and of a club's book; then its scenarios'."""
    roots = dict.fromkeys(file.parent for path, file in book.files.items() if "/" not in path)
    roots |= dict.fromkeys(book.files[path].parent for path in book.made)
    for file in (file for root in roots for file in sorted(root.glob("lessons/*.yaml"))):
        try:
            yield file.stem, yaml_text.read(file)
        except BadInput as error:
            raise BadInput(f"{file}: {error}") from None
    for chapter in book:
        yield from chapter.lessons.items()


def _uses(demo: Demo) -> Iterator[Use]:
    edition = _Watched()
    if isinstance(demo, Drill):
        posed = (demo.pose(edition, n) for n in range(_QUESTIONS_PER_MAKER * len(demo.makers)))
        yield Use(
            sorted({rule for each in posed for rule in each.question.rules}), {}, is_drill=True
        )
        return
    has_odds = bool(demo.run(edition).result.odds)
    yield Use(sorted(known := set(edition.read)), {}, has_odds)
    for inputs in _variations(demo, edition) if has_odds else ():
        with suppress(BadInput):
            has_odds = bool(demo.run(edition, inputs).result.odds)
            if new := edition.read - known:
                known |= new
                yield Use(sorted(new), inputs, has_odds)


def _variations(demo: Demo, edition: Edition) -> Iterator[Inputs]:
    """Each control in turn, at either end."""
    initial = demo.initial(edition)
    for name, control in demo.own.items():
        for field in control.fields(name, initial[name], edition):
            stops = [option.value for option in field.options if field.look is not Look.BUTTONS]
            ends = ["true", "false"] if field.look is Look.SWITCH else stops[:1] + stops[-1:]
            yield from ({name: end} for end in ends if end != initial[name])
