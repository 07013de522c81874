"""Fuzz a reader with atheris.

python -m fuzz.readers orders|edition|scenario|save FOLDER [--seconds N]

The corpus starts as the frozen samples and grows in FOLDER, beside an example of each fault.
"""

import argparse
import hashlib
import os
import random
import time
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["airsim"]):
    from airsim import Edition
    from airsim.formats import yaml_text
    from fuzz.watch import Watch
    from tests.input import readers, scenarios, spoiling

    _GAMES = list(readers.frozen_saves())
    for _save in _GAMES:  # A game's modules are imported only when it is first opened.
        readers.saves.from_text(_save)

# Each reader, the samples that it starts from, and the longest input to try.
_READERS = {
    "orders": (readers.read_orders, ["mail/*"], 4_000),
    "edition": (readers.read_edition, ["edition-*.yaml"], 4_000),
    "scenario": (scenarios.read_scenario, ["scenario-*.yaml"], 8_000),
    "save": (readers.read_any_save, ["save-*.json", "campaign-*.json"], 200_000),
}


def mutated(samples: Sequence[bytes], data: bytes, longest: int, seed: int) -> bytes:
    """Changed bytes alone would hardly ever get past a checksum, or leave JSON as JSON."""
    dice = random.Random(seed)
    # Changes pile up, and after two or three hardly any file would open.
    data = dice.choice(samples) if dice.random() < 0.7 else data
    text = data.decode(errors="replace")
    if text.startswith('{"rulebook-') and dice.random() < 0.9:
        try:
            return readers.resealed(spoiling.spoilt_json(text, dice)).encode()[:longest]
        except (ValueError, RecursionError):
            pass
    elif "sides:" in text and dice.random() < 0.7:
        return scenarios.changed(text, dice).encode(errors="replace")[:longest]
    elif dice.random() < 0.4:
        return spoiling.spoilt_text(text, dice).encode(errors="replace")[:longest]
    return bytes(atheris.Mutate(data, longest))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("reader", choices=_READERS)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--seconds", type=float, default=180, help="of CPU time")
    parser.add_argument("--seed", type=int, default=1)
    asked = parser.parse_args()
    read, patterns, longest = _READERS[asked.reader]
    (corpus := asked.folder / asked.reader).mkdir(parents=True, exist_ok=True)
    samples = [file.read_bytes() for each in patterns for file in readers.SAMPLES.glob(each)]
    samples += {"save": _GAMES, "edition": _tables(), "scenario": scenarios.texts()}.get(
        asked.reader, ()
    )
    for sample in samples:
        (corpus / _name(sample)).write_bytes(sample)
    watch, end = Watch(), time.process_time() + asked.seconds

    def try_one(data: bytes) -> None:
        example, known = asked.folder / f"{asked.reader}-{_name(data)}", len(watch.faults)
        with watch.trying(str(example)):
            read(data)
        if len(watch.faults) > known:
            example.write_bytes(data)
        if time.process_time() > end:
            print(watch, flush=True)
            os._exit(bool(watch.faults))  # libFuzzer would take an ordinary exit for a crash.

    flags = [f"-max_len={longest}", f"-seed={asked.seed}", f"-artifact_prefix={asked.folder}/"]
    atheris.Setup(["fuzz", str(corpus), *flags], try_one, custom_mutator=partial(mutated, samples))
    atheris.Fuzz()


def _tables() -> Iterator[bytes]:
    """An edition for each of the book's tables, since the frozen one reaches only a few."""
    for rule in Edition().rules():
        for name, table in rule.tables.items():
            rows: yaml_text.Outline = {
                row.name: [cell.typed for cell in row.cells.values()] for row in table.rows
            }
            yield yaml_text.written({"rules": {rule.id: {name: rows}}}).encode()


def _name(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:12]


if __name__ == "__main__":
    main()
