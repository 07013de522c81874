"""`rulebook demo`: the terminal as a host."""

from argparse import Namespace
from contextlib import nullcontext

from airsim import Edition
from rulebook.book import Book
from rulebook.cli.common import book_of, edition_of, pairs, show_json
from rulebook.kit import rolling
from rulebook.kit.guide import guided_by
from rulebook.kit.reader import reading
from rulebook.kit.screen import Screen
from rulebook.kit.views import plain
from rulebook.survey import guide_to


def run(asked: Namespace) -> None:
    book = book_of(asked, edition := edition_of(asked))
    with reading(edition), guided_by(guide_to(book, book.homes)) if asked.book else nullcontext():
        if asked.name is None:
            return _list_demos(book, edition, as_json=asked.json)
        ran = book.demo(asked.name).run(edition, _inputs(asked))
        while event := Screen(ran).unprompted:
            ran = ran.demo.run(edition, ran.demo.after(ran, *event))
    if asked.json:
        return show_json(plain.run_data(ran))
    return print(plain.run_text(ran))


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
    inputs = pairs(asked.inputs, "an input", "month=6")
    dice = {rolling.SEED: asked.seed, rolling.DICE: asked.dice}
    return inputs | {name: text for name, text in dice.items() if text is not None}
