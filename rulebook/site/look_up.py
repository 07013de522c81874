"""What the site's search box and glossary read. It is all made here, so they need no engine."""

import json
from collections.abc import Sequence
from dataclasses import asdict, astuple
from pathlib import Path

from airsim import Edition, catalogue
from airsim.search import index, ranking
from airsim.search.lexicon import glossary, lexicon
from airsim.wings.scenarios import loader
from rulebook.chapter import Json
from rulebook.files import write_whole
from rulebook.kit.html import tag
from rulebook.kit.views.redraw import marked
from rulebook.kit.views.search_results import rule_card, verdict_line
from rulebook.tools.club_scenarios import searching
from rulebook.tools.look_up import answers, scopes
from rulebook.tools.look_up.links import Addresses
from rulebook.tools.look_up.pages import meaning

OPENER = tag("button", "Look up a rule", type="button", class_="rb-opener")


def write(static: Path, links: Addresses, edition: Edition, systems: Sequence[str]) -> None:
    terms = {system: _terms(system, links) for system in systems}
    files = {"look-up": data(links, edition, systems), "glossary": terms, "homes": _homes(links)}
    for name, content in files.items():
        write_whole(static / f"{name}.json", json.dumps(content, separators=(",", ":")))


def data(links: Addresses, edition: Edition, systems: Sequence[str]) -> Json:
    return {
        "language": {
            "ignored": index.IGNORED,
            "word": index.WORD,
            "small": index.SMALL_WORD,
            "asking": index.ASKING,
            "everyday": sorted(index.everyday_stems()),
            "endings": index.ENDINGS,
        },
        "tuning": asdict(ranking.TUNING),
        "longest": ranking.LONGEST_QUESTION,
        "most": answers.MOST_SHOWN,
        "systems": [
            *(_system(system, links, edition) for system in sorted(systems)),
            *(_club(chapter.scenario, links, edition) for chapter in links.book.made.values()),
        ],
    }


def _homes(links: Addresses) -> Json:
    """The page that holds each rule's and each demo's anchor, for links made before it moved."""
    demos = {f"demo-{name}": chapter.path for name, chapter in links.book.demos.items()}
    return {anchor: links.to_chapter(path) for anchor, path in {**links.homes, **demos}.items()}


def _club(text: str, links: Addresses, edition: Edition) -> Json:
    return searching.as_data(loader.from_text(text, edition), edition, links.onward)


def _system(system: str, links: Addresses, edition: Edition) -> Json:
    known, verdicts = index.index(system), lexicon(system).verdicts
    return {
        "title": catalogue.system(system).title,
        "index": known.as_data(),
        "scopes": [_scope(scope, links) for scope in scopes.of_system(links.book, system)],
        "cards": {i: marked(rule_card, edition, i) for i in known.ids},
        "links": {rule_id: links.onward(rule_id) for rule_id in known.ids},
        "verdicts": [marked(verdict_line, edition, *astuple(v)) for v in verdicts],
    }


def _scope(scope: scopes.Scope, links: Addresses) -> Json:
    local = links.preferring(scope.chapter)
    moved = (i for i in scope.own if local.homes.get(i) != links.homes.get(i))
    return {
        "id": scope.id,
        "title": scope.title,
        "rules": scope.rule_ids,
        "own": scope.own,
        "links": {rule_id: local.onward(rule_id) for rule_id in moved},
    }


def _terms(system: str, links: Addresses) -> list[Json]:
    return [
        {"forms": [term.word, *term.also], "meaning": meaning(term, links)}
        for term in glossary(system)
        if not term.everyday
    ]
