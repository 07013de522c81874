"""A ruling on an edge case is kept apart from the printed rule, and is marked wherever it shows."""

import json
import re

import pytest

from airsim import BadInput, Edition
from rulebook.cli import main
from rulebook.kit.views.errata import erratum
from rulebook.kit.views.rules import RuleCards, card
from rulebook.tools.house_rules.editor import is_disputed
from rulebook.tools.look_up import scopes

BOOK = Edition()
# The booklet says that the most VP win, and has no word on a tie.
WINNER = "wings.victory.winner"
MARKED = "Our ruling: Equal totals are a draw."


def words_of(html):
    return re.sub(r"<[^>]+>", "", html)


def club(changes):
    return Edition.from_data({"name": "Leeds", "rules": changes})


def test_a_printed_rule_does_not_hold_our_ruling():
    rule = BOOK.rule(WINNER)
    assert rule.status == "printed"
    assert "draw" not in rule.text


def test_cards_and_errata_mark_the_ruling_as_ours():
    assert MARKED in words_of(card(BOOK.rule(WINNER), ""))
    assert MARKED in words_of(erratum(BOOK, WINNER, None))
    assert MARKED in RuleCards((WINNER,)).text(BOOK)
    assert "Our ruling" not in card(BOOK.rule("wings.dawn-patrol.table"), "")


def test_the_terminal_and_its_json_keep_the_ruling_apart(capsys):
    main(["rules", WINNER])
    assert re.search(rf"\(printed; .*\)\n{MARKED}", capsys.readouterr().out)
    main(["rules", WINNER, "--json"])
    (found,) = json.loads(capsys.readouterr().out)
    assert found["ruling"].startswith("Equal totals are a draw.")
    assert "draw" not in found["text"]


def test_the_house_rules_page_offers_a_rule_with_a_ruling():
    assert is_disputed(BOOK.rule(WINNER))


def test_the_look_up_finds_words_that_only_a_ruling_has():
    found = scopes.EVERYTHING.search(BOOK, "equal totals are a draw")
    assert found[0].id == WINNER


def test_a_ruling_follows_the_clubs_figures():
    edition = club({"wings.train-busting.ammunition": {"wrecked": "25"}})
    assert "At 25 " in edition.rule("wings.train-busting.ammunition").ruling


@pytest.mark.parametrize(
    ("rule_id", "figure", "status"),
    [
        ("wings.common.deployment", "depth", "printed"),
        ("wings.common.deployment", "stagger", "interpreted"),
        ("wings.formation.start-in-formation", "spacing", "stand-in"),
        ("airwar.hazards.stall-restrictions", "no_firing", "interpreted"),
    ],
)
def test_a_figure_of_ours_in_a_printed_rule_keeps_its_own_status(rule_id, figure, status):
    rule = BOOK.rule(rule_id)
    assert (rule.status, rule.figure(figure).status) == ("printed", status)


def test_a_switch_is_shown_once_the_club_overturns_our_ruling_with_it():
    stalled, switch = "airwar.hazards.stall-restrictions", "A stalled machine cannot fire"
    assert switch not in card(BOOK.rule(stalled), "")
    assert switch in card(club({stalled: {"no_firing": "yes"}}).rule(stalled), "Leeds")


def test_the_doubts_are_the_interpreted_amended_and_stand_in_rules():
    doubts = [
        "wings.dawn-patrol.relative-position",  # Its diagram is lost.
        "wings.dawn-patrol.distance",  # A row of its table is lost.
        "wings.common.game-end",  # As printed, running away wins.
    ]
    sound = [WINNER, "wings.dawn-patrol.table", "wings.basics.ruler"]
    assert [rule.id for rule in BOOK.doubts([*sound, *doubts, doubts[0].upper()])] == doubts
    with pytest.raises(BadInput, match=f"Did you mean {WINNER}"):
        BOOK.doubts([f"{WINNER}x"])
