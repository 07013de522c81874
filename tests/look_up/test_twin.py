"""The site's ranking against the terminal's, in node."""

import json
import shutil
import subprocess
from importlib.resources import files

import pytest

from airsim import Edition, catalogue
from airsim.search.lexicon import lexicon
from airsim.search.ranking import verdicts
from rulebook.site import look_up
from rulebook.tools.look_up import scopes
from rulebook.tools.look_up.links import Addresses
from tests.look_up.asking import QUESTIONS, scope_of

ODDITIES = ["", "?!(*", "constructor", "__proto__ valueOf", "Château’s", "İ ß ½ 🛩", "smokign"]
IDS = [" Wings.Victory.Kill ", "“wings.aeg_raid”", "wings.no.such"]
SCRIPT = """
import { readFileSync } from "node:fs";
import { Ranking } from "./ranking.mjs";
const { data, asked } = JSON.parse(readFileSync(0, "utf8"));
const scopes = data.systems.flatMap((system) => system.scopes);
const answers = ([question, scope]) => new Ranking(data)
  .search(question, scopes.find(({ id }) => id === scope))
  .flatMap(({ found }) => found.map(({ id, verdicts }) => [id, verdicts]));
console.log(JSON.stringify(asked.map(answers)));
"""


def everything_asked():
    for system, sets in QUESTIONS.items():
        for question in (question for each in sets.values() for question in each):
            yield question["ask"], scope_of(system, question)
            yield question["ask"], ""
            yield question["ask"][:-2], ""
    yield from ((text, scope) for text in (*ODDITIES, *IDS) for scope in ("", "wings.aeg-raid"))


def test_the_site_gives_the_same_answers_in_the_same_order(book, tmp_path):
    if not (node := shutil.which("node")):
        pytest.skip("no node on PATH, so the site's ranking was not compared")
    edition, asked = Edition(), list(everything_asked())
    data = look_up.data(Addresses(book, book.homes), edition, catalogue.systems())
    ranking = files("rulebook") / "site/static/ranking.js"
    (tmp_path / "ranking.mjs").write_bytes(ranking.read_bytes())
    (tmp_path / "ask.mjs").write_text(SCRIPT)
    given = json.dumps({"data": data, "asked": asked})
    reply = subprocess.check_output([node, tmp_path / "ask.mjs"], input=given, text=True)

    for (question, name), in_node in zip(asked, json.loads(reply), strict=True):
        scope = scopes.named(book, name) if name else scopes.EVERYTHING
        found = scope.search(edition, question)
        asked = verdicts(found, question)
        in_python = [
            [rule.id, [lexicon(rule.system).verdicts.index(v) for v in asked if v.rule == rule.id]]
            for rule in found
        ]
        assert in_node == in_python, question
