"""The terminal as a host: `rulebook rules` and `rulebook demo`."""

import json
from argparse import Namespace

from airsim import BadInput, Edition, words
from rulebook.book import Book
from rulebook.kit import plain, rolling
from rulebook.kit.reader import reading
from rulebook.reference import answers, scopes


def edition_of(asked: Namespace) -> Edition:
    return Edition.from_file(asked.edition) if asked.edition else Edition()


def rules(asked: Namespace) -> None:
    """List the rules, or search them."""
    scope = scopes.named(Book.open(), asked.scope) if asked.scope else scopes.EVERYTHING
    edition, question = edition_of(asked), " ".join(asked.words).strip()
    found = scope.search(edition, question) if question else scope.rules(edition)
    if asked.json:
        show_json(
            [{"id": r.id, "title": r.title, "text": r.text, "status": r.status} for r in found]
        )
    elif not question or (len(found) > 1 and found[0].id.startswith(f"{question}.")):
        print("\n".join(plain.columns((rule.id, rule.status, rule.title) for rule in found)))
    elif len(found) == 1:
        print(answers.as_text(found, question, plain.rule_text))
    else:
        print(answers.as_text(found, question))


def demo(asked: Namespace) -> None:
    """List the demos, or run one."""
    book, edition = Book.open(asked.book), edition_of(asked)
    with reading(edition):
        if asked.name is None:
            return _list_demos(book, edition, as_json=asked.json)
        run = book.demo(asked.name).run(edition, _inputs(asked))
    if asked.json:
        return show_json(plain.run_data(run))
    return print(plain.run_text(run))


def show_json(data: object) -> None:
    print(json.dumps(data, indent=1))


def _list_demos(book: Book, edition: Edition, *, as_json: bool) -> None:
    listing = []
    for found in map(book.demo, book.demos):
        inputs = {name: control.initial(edition) for name, control in found.own.items()}
        listing.append({"name": found.name, "summary": found.summary, "inputs": inputs})
        if not as_json:
            defaults = " ".join(f"{name}={text}" for name, text in inputs.items())
            print(f"{found.name}: {found.summary}\n    {defaults}")
    if as_json:
        show_json(listing)


def _inputs(asked: Namespace) -> dict[str, str]:
    inputs: dict[str, str] = {}
    for pair in asked.inputs:
        name, equals, text = pair.partition("=")
        if not equals:
            raise BadInput(
                f"{words.quoted(pair)} is not an input: write a name and a value, as month=6."
            )
        if inputs.setdefault(words.key(name), text) != text:
            raise BadInput(f"{words.quoted(name)} is given twice. Keep one.")
    dice = {rolling.SEED: asked.seed, rolling.DICE: asked.dice}
    return inputs | {name: text for name, text in dice.items() if text is not None}
