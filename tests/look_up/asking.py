"""The table-talk questions. `python -m tests.look_up.asking` prints the scores."""

from collections import Counter
from pathlib import Path

import yaml

from airsim import Edition
from rulebook.book import Book
from rulebook.tools.look_up import scopes

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())


def scope_of(system, question):
    return f"{system}.{question['in']}" if "in" in question else system


def found_for(system, name):
    """Each question of a set, with the rules that the look-up gives for it."""
    book, edition = Book.open(), Edition()
    for question in QUESTIONS[system][name]:
        found = scopes.named(book, scope_of(system, question)).search(edition, question["ask"])
        yield question, [rule.id.partition(".")[2] for rule in found]


def score(system, name):
    counts = Counter()
    for question, found in found_for(system, name):
        if right := set(question["rules"]):
            counts["with a rule"] += 1
            counts["in the top three"] += not right.isdisjoint(found[:3])
            counts["first"] += not right.isdisjoint(found[:1])
            counts["wrongly told that there is none"] += not found
        else:
            counts["with no rule"] += 1
            counts["told so"] += not found
    return counts


if __name__ == "__main__":
    for system, sets in QUESTIONS.items():
        for name in sets:
            print(f"{system}, {name}:", *(f"{n} {k};" for k, n in score(system, name).items()))
