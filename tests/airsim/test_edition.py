import json
import re
from pathlib import Path

import pytest

from airsim import Edition, Referee, odds, wings
from airsim.figures import Kind

TESTS = Path(__file__).parents[1]
SAMPLE = TESTS / "samples" / "edition-1.yaml"
RULER, DENSITY = "wings.basics.ruler", "wings.cloudy-patrol.density"


@pytest.fixture(scope="module")
def club():
    return Edition.from_file(SAMPLE)


def rows(edition, rule_id, name="table"):
    table = edition.rule(rule_id).tables[name]
    return {table.title_of(row): [c.value for c in row.cells.values()] for row in table.rows}


def test_format_1_opens_with_its_name_figures_switches_and_notes(club):
    assert club.name == "Château Wargamers"
    assert club.rule(RULER).length("length") == 20
    assert club.rule(RULER).club_note == "Ours are home-made: dowel, painted red."
    ranges = club.rule("wings.basics.range")
    assert (ranges.length("short"), ranges.length("long")) == (15, 30)
    assert (ranges.count("short_cards"), ranges.count("long_cards")) == (3, 1)
    assert club.rule("wings.basics.card").length("length") == 6.5
    assert club.rule("wings.train-busting.scrolling").is_on("as_printed")
    ending = club.rule("wings.common.game-end")
    assert not ending.is_on("as_printed")
    assert ending.club_note == "We stop at ten o'clock, whatever is still flying."


def test_format_1_replaces_a_dice_table_whole(club):
    assert rows(club, DENSITY) == {"1": [0], "2–4": [3], "5–6": ["by season"]}
    assert rows(club, "wings.cloudy-patrol.season") == {"January–March": [5], "April–December": [2]}
    assert rows(club, "wings.dawn-patrol.relative-position") == {
        "1–5": [12, 6, "the centre"],
        "6": [7, 12, "away"],
    }
    assert rows(club, "wings.secret-conference.bomb-results") == {
        "1–9": ["The soup is spilt.", 1, 0],
        "10": ["The port is lost.", 5, 0],
    }


def test_format_1_changes_and_adds_named_rows_and_keeps_the_rest(club):
    deck = rows(Edition(), "wings.basics.damage-decks", "A")
    assert rows(club, "wings.basics.damage-decks", "A") == deck | {"explosion": [0], "3 fire": [2]}


def test_the_text_of_other_rules_follows(club):
    assert "½ ruler (10 cm)" in club.rule("wings.dawn-patrol.head-on").text
    assert "6.5 cm" in club.rule("wings.train-busting.movement").ruling


def test_the_referee_and_the_odds_follow(club):
    assert wings.cloud_density(Referee(club, dice="5"), wings.Month.MARCH) == 5
    chances = odds(Referee(club), wings.cloud_density, wings.Month.JUNE)
    assert {density: chance * 6 for density, chance in chances.items()} == {0: 1, 2: 2, 3: 3}


def test_only_what_was_changed_is_marked_as_the_clubs(club):
    card = club.rule("wings.basics.card")
    assert [card.is_clubs, *(figure.is_clubs for figure in card.figures.values())] == [1, 1, 0]
    assert not club.rule("wings.basics.turn").is_clubs


def test_changing_a_copy_leaves_the_club_and_the_book_alone(club):
    copy = club.changed({RULER: {"length": 25}})
    assert [e.rule(RULER).length("length") for e in (copy, club, Edition())] == [25, 20, 19.6]
    assert (copy.name, rows(copy, DENSITY)) == (club.name, rows(club, DENSITY))


def test_an_edition_survives_json_with_its_later_changes(club):
    copy = club.changed({RULER: {"length": "19 1/3"}, DENSITY: {"table": {1: 1, "2-6": 2}}})
    back = Edition.from_data(json.loads(json.dumps(copy.data)))
    assert (back.name, back.rules()) == (copy.name, copy.rules())
    assert Edition().data == {}


def test_a_new_card_may_be_typed_in_any_case():
    edition = Edition().changed({"wings.basics.damage-decks": {"a": {"4  Fire": "1"}}})
    assert rows(edition, "wings.basics.damage-decks", "A")["4 fire"] == [1]


@pytest.mark.parametrize(
    ("unit", "typed"),
    [("cm", "12cm"), ("cm", "12,0 CM"), ("inch", "12 inches"), ("degree", "12°"), ("%", "12 %")],
)
def test_a_figure_may_carry_its_unit(unit, typed):
    assert Kind(float, "Reach", unit).read(typed) == 12


SAVED = {
    "Windows": lambda text: text.replace("\n", "\r\n").encode("utf-8-sig"),
    "old Mac": lambda text: text.replace("\n", "\r").encode(),
    "ANSI": lambda text: text.encode("cp1252"),
    "UTF-16": lambda text: text.encode("utf-16"),
    "tabs": lambda text: text.replace("  ", "\t").encode(),
    "hard spaces": lambda text: text.replace("  ", "\xa0\xa0").encode(),
    "curly quotes": lambda text: re.sub('"(.*)"', r"“\1”", text).replace("5-6", "5–6").encode(),
    "capitals": lambda text: text.replace("rules:", "Rules:").replace("as_p", "As P").encode(),
    "title": lambda text: f"Our house rules\n\n{text}".encode(),
    "markers": lambda text: f"---\n{text}...\n".encode(),
    "forum post": lambda text: f"```yaml\n{text}```\n".encode(),
}


@pytest.mark.parametrize("how", SAVED)
def test_a_file_reads_the_same_however_it_was_saved(club, tmp_path, how):
    path = tmp_path / "club.yaml"
    path.write_bytes(SAVED[how](SAMPLE.read_text("utf-8")))
    assert Edition.from_file(path).data == club.data


@pytest.mark.parametrize("heading", ["", "name:\n"])
def test_an_edition_needs_no_name_or_format(tmp_path, heading):
    path = tmp_path / "club.yaml"
    path.write_text(f"{heading}rules:\n  {RULER}:\n    length: 20\n")
    edition = Edition.from_file(path)
    assert (edition.name, edition.rule(RULER).length("length")) == ("Our club", 20)


def test_the_manuals_example_does_what_the_manual_says(tmp_path):
    manual = (TESTS.parent / "docs" / "editions.md").read_text("utf-8")
    path = tmp_path / "club.yaml"
    path.write_text(re.search(r"```yaml\n(.*?)```", manual, re.DOTALL)[1], "utf-8")
    edition = Edition.from_file(path)
    assert edition.name == "Tuesday Night Flyers"
    assert edition.rule("wings.basics.range").length("short") == 10
    assert wings.cloud_density(Referee(edition, dice="1")) == 1
    assert rows(edition, "wings.basics.damage-decks", "A")["explosion"] == [0]
