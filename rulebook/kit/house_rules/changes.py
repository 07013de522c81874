"""A reader's own changes to the rules, as they are kept, filed and laid over the book."""

from __future__ import annotations

import json
from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import lru_cache

from airsim import BadInput, Edition
from airsim.edition import UNNAMED
from airsim.formats import yaml_text
from airsim.formats.envelope import Format
from airsim.formats.yaml_text import Outline
from airsim.frozen import replace

SHELF = "house-rules"

Changes = Mapping[str, Outline]
FORMAT = Format("set of house rules", yaml_text.MOST_BYTES)


@dataclass(frozen=True)
class HouseRules:
    """`rules` holds each rule's changes, written as in an edition file."""

    name: str = ""
    rules: Mapping[str, Changes] = field(default_factory=dict)

    @classmethod
    def from_text(cls, text: str) -> HouseRules:
        if not text:
            return cls()
        match FORMAT.read(text):
            case {"name": str(name), "rules": dict(rules)} if all(
                isinstance(changes, dict) for changes in rules.values()
            ):
                return cls(name, rules)
        raise BadInput("This set of house rules is damaged.")

    @classmethod
    def from_edition(cls, edition: Edition) -> HouseRules:
        return cls(edition.name, {rule: made for rule, made in edition.changes.items() if made})

    def __str__(self) -> str:
        if not (self.name or self.rules):
            return ""
        data = {"format": FORMAT.version, "name": self.name, "rules": self.rules}
        text = json.dumps(data, separators=(",", ":"))
        if len(text) > yaml_text.MOST_BYTES:
            raise BadInput(f"House rules may come to {yaml_text.MOST_BYTES // 1000} kB at most.")
        return text

    def over(self, book: Edition) -> Edition:
        return _laid_over(book, str(self))

    def with_rule(self, rule_id: str, changes: Changes) -> HouseRules:
        """With these in place of the rule's changes so far. An empty text is no change."""
        rules = {**self.rules, rule_id: {name: new for name, new in changes.items() if new}}
        return replace(self, rules={rule: made for rule, made in rules.items() if made})

    def with_change(self, rule_id: str, name: str, new: Outline) -> HouseRules:
        return self.with_rule(rule_id, {**self.rules.get(rule_id, {}), name: new})

    def joined_by(self, other: HouseRules) -> HouseRules:
        """Where both change a rule, the other's version stands."""
        return HouseRules(self.name or other.name, {**self.rules, **other.rules})


def in_force(book: Edition, kept: str) -> tuple[Edition, str]:
    """The edition to play by and, if that has to be the book after all, the reason."""
    try:
        return _laid_over(book, kept), ""
    except BadInput as error:
        return (
            book,
            f"The house rules on this device cannot be used, so these are the book’s. {error}",
        )


# The engine remembers much for each edition, so the same rules must give the same object.
@lru_cache(maxsize=16)
def _laid_over(book: Edition, text: str) -> Edition:
    if not text:
        return book
    house = HouseRules.from_text(text)
    edition = book.changed({rule: dict(changes) for rule, changes in house.rules.items()})
    edition.name = house.name or book.name or UNNAMED
    return edition
