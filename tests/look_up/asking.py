"""The table-talk questions. `python -m tests.look_up.asking` prints the scores."""

from pathlib import Path

import yaml

from airsim import Edition
from rulebook.book import Book
from rulebook.tools.look_up import scopes

QUESTIONS = yaml.safe_load(Path(__file__).with_name("questions.yaml").read_bytes())


def scope_of(system, question):
    return f"{system}.{question['in']}" if "in" in question else system


def missed(system, name, top=3):
    """The questions of one set whose right rule is not among the first few."""
    book, edition = Book.open(), Edition()

    def is_answered(question):
        found = scopes.named(book, scope_of(system, question)).search(edition, question["ask"])
        return any(rule.id.partition(".")[2] in question["rules"] for rule in found[:top])

    return [question["ask"] for question in QUESTIONS[system][name] if not is_answered(question)]


if __name__ == "__main__":
    for system, sets in QUESTIONS.items():
        for name, questions in sets.items():
            three, first = (len(questions) - len(missed(system, name, top)) for top in (3, 1))
            print(f"{system}, {name}: of {len(questions)}, {three} in the top three, {first} first")
