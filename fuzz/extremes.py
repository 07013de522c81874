"""Run the demos on input that is well formed but extreme: python -m fuzz.extremes WHAT

`figures` sets each of a rule's numbers to its least and its greatest, as an edition may, and runs
the demos that read it. `inputs` gives each control the odd texts that an address could hold.
`games` has bots play each game in turn, under editions with many figures at their extremes.
"""

import argparse
from collections.abc import Iterator
from itertools import cycle
from random import Random

from airsim import BadInput, Edition
from airsim.catalogue import Rule
from airsim.formats.yaml_text import Outline
from airsim.game.registry import game_names
from fuzz.watch import Watch
from rulebook.book import Book
from rulebook.kit import guide, reader
from rulebook.kit.demo import Demo, Inputs
from rulebook.kit.fields import Zone
from rulebook.kit.screen import Screen
from rulebook.kit.views import report
from rulebook.survey import shipped_guide
from tests.input.extreme_editions import accepted, extreme_changes, play
from tests.input.spoiling import ODD_TEXTS

_DEMOS_PER_RULE, _GAMES = 3, 180


def try_figures(watch: Watch) -> None:
    book = shipped_guide()
    for rule in Edition().rules():
        if not (changes := dict(_extremes_of(rule))):
            continue
        for name, use in book.users_of(rule.id)[:_DEMOS_PER_RULE]:
            for said, change in changes.items():
                with watch.trying(f"{rule.id} {said} in {name}"):
                    _show(book.demo(name), Edition().changed({rule.id: change}), use.inputs)


def try_inputs(watch: Watch) -> None:
    book, edition = Book.open(), Edition()
    for demo in map(book.demo, book.demos):
        for name in demo.controls:
            for text in ODD_TEXTS:
                with watch.trying(f"{demo.name} {name}={text[:20]!a}"):
                    _show(demo, edition, {name: text})


def try_games(watch: Watch) -> None:
    for seed, name in zip(range(_GAMES), cycle(game_names())):
        edition = accepted(extreme_changes(name, Random(seed), share=0.1))
        with watch.trying(f"{name} with seed {seed}"):
            try:
                play(name, edition, seed)
            except BadInput as error:
                raise AssertionError(f"An accepted edition was refused in play: {error}") from error


def _extremes_of(rule: Rule) -> Iterator[tuple[str, Outline]]:
    for name, figure in rule.figures.items():
        if figure.kind.holds in (int, float):
            for end in (figure.kind.low, figure.kind.high):
                yield f"{name}={end:g}", {name: f"{end:g}"}
    for name, table in rule.tables.items():
        for column, kind in table.columns.items():
            for end in (kind.low, kind.high) if kind.holds in (int, float) else ():
                rows: Outline = {row.name: {column: f"{end:g}"} for row in table.rows}
                yield f"{name}.{column}={end:g}", {name: rows}


def _show(demo: Demo, edition: Edition, inputs: Inputs) -> None:
    with reader.reading(edition):
        screen = Screen(demo.run(edition, inputs))
        report.details(screen).encode()
        for zone in Zone:
            screen.fields(zone)
        for drawing in screen.run.result.drawings:
            drawing.as_data()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    runs = {"figures": try_figures, "inputs": try_inputs, "games": try_games}
    parser.add_argument("what", choices=runs)
    run, watch = runs[parser.parse_args().what], Watch()
    with guide.guided_by(shipped_guide()):
        run(watch)
    print(watch)
    raise SystemExit(bool(watch.faults))
