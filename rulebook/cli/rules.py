"""`rulebook rules`. It must answer at once, so it imports no demo and reads no chapter unasked."""

from argparse import Namespace

from airsim import Edition
from rulebook.cli.common import book_of, edition_of, show_json
from rulebook.kit.views.columns import columns
from rulebook.kit.views.rules import mark_of
from rulebook.tools.look_up import answers, scopes

_JSON_KEYS = ("id", "title", "text", "status", "ruling")


def run(asked: Namespace) -> None:
    edition, question = edition_of(asked), " ".join(asked.words).strip()
    scope = _scope(asked, edition) if asked.scope or asked.book else scopes.EVERYTHING
    found = scope.search(edition, question) if question else scope.rules(edition)
    if asked.json:
        show_json([{k: getattr(r, k) for k in _JSON_KEYS} | {"status": mark_of(r)} for r in found])
    elif not question or (len(found) > 1 and found[0].id.startswith(f"{question}.")):
        print("\n".join(columns((rule.id, mark_of(rule), rule.title) for rule in found)))
    elif len(found) == 1:
        print(answers.as_text(found, question, answers.in_full))
    else:
        print(answers.as_text(found, question))


def _scope(asked: Namespace, edition: Edition) -> scopes.Scope:
    book = book_of(asked, edition)
    if asked.scope:
        return scopes.named(book, asked.scope)
    return scopes.everything_with(map(scopes.of_club, book.made.values()))
