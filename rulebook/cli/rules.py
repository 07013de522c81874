"""`rulebook rules`. It must answer at once, so it imports no demo and reads no chapter unasked."""

from argparse import Namespace

from rulebook.cli.common import edition_of, show_json
from rulebook.kit.views.columns import columns
from rulebook.tools.look_up import answers, scopes

_JSON_KEYS = ("id", "title", "text", "status", "ruling")


def run(asked: Namespace) -> None:
    scope = _scope(asked.scope) if asked.scope else scopes.EVERYTHING
    edition, question = edition_of(asked), " ".join(asked.words).strip()
    found = scope.search(edition, question) if question else scope.rules(edition)
    if asked.json:
        show_json([{key: getattr(rule, key) for key in _JSON_KEYS} for rule in found])
    elif not question or (len(found) > 1 and found[0].id.startswith(f"{question}.")):
        print("\n".join(columns((rule.id, rule.status, rule.title) for rule in found)))
    elif len(found) == 1:
        print(answers.as_text(found, question, answers.in_full))
    else:
        print(answers.as_text(found, question))


def _scope(name: str) -> scopes.Scope:
    from rulebook.book import Book

    return scopes.named(Book.open(), name)
