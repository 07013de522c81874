"""Everything follows from a scenario in a club's folder."""

import json

import pytest

from airsim import Edition
from rulebook import survey
from rulebook.book import CLUBS, Book
from rulebook.cli import main
from rulebook.cli.club_folder import with_scenarios
from rulebook.club import room
from rulebook.club.evening import Evening
from rulebook.tools.club_scenarios import PAGE
from tests.club_scenarios.pages import SHEDS, SIMPLE, TRAP, Parsed, hostile
from tests.hosts.notebooks import write_notebook

NAME = "wings.club-the-zeppelin-sheds"


@pytest.fixture
def club(tmp_path):
    (folder := tmp_path / "club").mkdir()
    (folder / "sheds.yaml").write_text(SHEDS)
    (folder / "Quince.YML").write_text(SIMPLE)
    (folder / "edition.yaml").write_text("name: Leeds\nrules:\n  wings.victory.kill: {vp: 4}\n")
    (folder / "a-lesson.yaml").write_text("title: Jams\nsteps: [{rule: wings.basics.jam}]\n")
    return folder


@pytest.fixture
def run(club, capsys):
    def run(*arguments, status=0):
        assert main([*map(str, arguments), "--book", str(club)]) == status
        return "".join(capsys.readouterr())

    return run


def book_in(folder):
    return with_scenarios(Book.open(folder), folder, Edition())


def test_each_scenario_is_a_chapter_and_other_files_are_not(club):
    book = book_in(club)
    assert [c.title for c in book.parts[CLUBS]] == [
        "Quince Hill (club)",
        "The Zeppelin sheds (club)",
    ]
    assert not any(chapter.scenario or chapter.path == PAGE for chapter in book.only(["airwar"]))


def test_its_chapter_links_to_the_books_rules_and_its_game_and_table_are_apart(club):
    book, name = book_in(club), "club-the-zeppelin-sheds.ipynb"
    chapter = book.chapters[f"wings/{name}"]
    assert all(rule.startswith(NAME) for rule in chapter.rule_ids)
    assert "victory.ipynb#wings.victory.kill" in chapter.prose
    assert f"tonight.game.scenario={NAME})" in chapter.prose
    assert book.demos[f"{NAME}.play"].path == f"wings/games/{name}"
    assert book.demos[f"{NAME}.scorer"].path == f"wings/tables/{name}"
    # The shed is 40 cm from the north edge of a table that is 90 by 135.
    measured = book.demo(f"{NAME}.measure").run(Edition(), {"plane": "45,94"}).result
    assert measured.ruling == "Nearest to A1: shed, 1 straight away."


def test_its_demos_follow_the_file_and_the_edition(run, club):
    events, edition = "events=A1: bomb shed;D1: down", ("--edition", club / "edition.yaml")
    scored = json.loads(run("demo", f"{NAME}.scorer", events, "--json", *edition))
    assert scored["facts"] == {"attacker_vp": 3 + 4, "defender_vp": 0}
    assert "on a roll of 6: drizzle" in run("demo", f"{NAME}.tables", "--dice", "6")


def test_it_may_fly_an_aircraft_of_the_clubs_edition(run, club):
    (edition := club / "edition.yaml").write_text(
        "rules:\n  wings.basics.aircraft:\n    types:\n"
        "      Salmson 2: [Allied, France, 2, K, B/A, 17, 4, 13, usual, usual]\n"
    )
    (club / "sheds.yaml").write_text(SHEDS.replace("DH4", "Salmson 2"))
    for part in ("story", "setup", "play"):
        assert "Salmson 2" in run("demo", f"{NAME}.{part}", "--edition", edition)
    tracked = run(
        "demo", f"{NAME}.tracker", "events=A1: hit 5;A1: hit 5;A1: hit 5", "--edition", edition
    )
    assert "fly as usual" in tracked  # A DH4 would be down at 15.


def test_the_handouts_page_offers_its_sheets(run):
    sheets = json.loads(run("demo", "handouts.briefing", f"sheet={NAME}", "--json"))
    assert all(part.startswith("The Zeppelin sheds (club)") for part in sheets["facts"]["parts"])


def test_its_rules_are_found_from_the_terminal(run):
    answer = run("rules", "drizzle")
    assert all(text in answer for text in ("(club; The Zeppelin sheds)", "cannot enforce", "5-6"))
    listed = json.loads(run("rules", "--in", "the zeppelin sheds", "--json"))
    marks = {rule["id"]: rule["status"] for rule in listed}
    assert marks[f"{NAME}.rule-weather"] == "club"
    assert {"wings.basics.jam", "wings.common.overfly-straight"} <= marks.keys()
    assert "has no rule on" in run("rules", "drizzle", "--in", "quince-hill")


def test_a_club_night_can_teach_it_or_play_it(club):
    book = book_in(club)
    guide = survey.guide_to(book, book.homes)
    for lesson in (room.lesson_named(NAME[6:], guide), room.lesson_for_game(NAME, guide)):
        assert len(Evening.start(lesson, guide, Edition()).rounds) == len(lesson.steps)


def test_the_mistakes_of_every_file_are_listed(run, club):
    (club / "sheds.yaml").write_text(SHEDS.replace("DH4", "Spitfire"))
    (club / "torn.yaml").write_text("title: [")
    said = run("rules", status=2)
    assert "sheds.yaml: line 9" in said
    assert "torn.yaml: line 1" in said


def test_a_check_refuses_what_the_pages_would(run, club):
    (file := club / "sheds.yaml").write_text(SHEDS + "options: {dice: {label: Loaded dice}}")
    assert "option called dice" in run("check", file, status=2)


def test_two_files_may_not_share_a_title(run, club):
    (club / "twin.yaml").write_text(SIMPLE.replace("Quince Hill", "QUINCE-HILL!"))
    assert "twin.yaml: its title is too like" in run("rules", status=2)


def test_a_clubs_words_stay_words_on_every_page_of_a_site(run, club, tmp_path):
    (club / "sheds.yaml").write_text(hostile())
    (club / "secret.txt").write_text("Not for the site.")
    ways = "from rulebook.pages import LandingPage, Purpose\nLandingPage(Purpose.PLAY)"
    write_notebook(club / "index.ipynb", "# Our club", ways)
    run("build", site := tmp_path / "site", "--stills", "--only", "wings")
    pages = {file.stem: Parsed(file.read_text("utf-8")) for file in site.rglob("*.html")}
    assert [name for name, page in pages.items() if page.has_sprung] == []
    assert not list(site.rglob("secret.txt"))
    (chapter,) = (page for name, page in pages.items() if "onerror" in name)
    assert TRAP in chapter.text
    assert all(TRAP[:60].strip() in page.text for page in (chapter, pages["index"]))
    found = json.loads((site / "_static/look-up.json").read_bytes())["systems"][-1]
    assert not Parsed("".join((*found["cards"].values(), *found["links"].values()))).has_sprung
