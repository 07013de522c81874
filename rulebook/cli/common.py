"""What several commands take or give in the same way."""

from __future__ import annotations

import json
from argparse import Namespace
from collections.abc import Iterable
from typing import TYPE_CHECKING

from airsim import BadInput, Edition, words

if TYPE_CHECKING:
    from rulebook.book import Book


def edition_of(asked: Namespace) -> Edition:
    return Edition.from_file(asked.edition) if asked.edition else Edition()


def book_of(asked: Namespace, edition: Edition) -> Book:
    """With the notebooks and the scenarios of any `--book`."""
    from rulebook.book import Book, yaml_files_in

    book = Book.open(asked.book)
    if not (asked.book and yaml_files_in(asked.book)):
        return book
    from rulebook.cli.club_folder import with_scenarios

    return with_scenarios(book, asked.book, edition)


def pairs(given: Iterable[str], kind: str, example: str) -> dict[str, str]:
    """Each `name=value`. `kind` and `example` are for the message, as "an input" and "month=6"."""
    found: dict[str, str] = {}
    for pair in given:
        name, equals, value = pair.partition("=")
        if not equals:
            raise BadInput(
                f"{words.quoted(pair)} is not {kind}: write a name and a value, as {example}."
            )
        if found.setdefault(words.key(name), value) != value:
            raise BadInput(f"{words.quoted(name)} is given twice. Keep one.")
    return found


def show_json(data: object) -> None:
    print(json.dumps(data, indent=1))
