"""Everything follows from a scenario that is kept on a device."""

from fractions import Fraction
from pathlib import Path

import pytest

from airsim import Referee, catalogue, saves, wings
from airsim.search.lexicon import is_among
from airsim.wings.scenarios import loader
from rulebook.kit import reader
from rulebook.kit.keeping import storage
from rulebook.kit.play.compression import unstowed
from rulebook.tools.club_scenarios import TRIAL, games, parts
from rulebook.tools.club_scenarios.opening import PAGES_INPUTS
from rulebook.tools.look_up.pages import LookUp
from rulebook.tools.wings import club_chapter, fairness
from tests.club_scenarios.pages import EDITION, SHEDS, SIMPLE, TRAP, Page, Parsed, hostile

PARTS = [*parts.RECIPES, "drill", "play"]
OTHER_PEOPLES = sorted((Path(__file__).parents[1] / "wings" / "club" / "files").glob("*.yaml"))
BOOKLETS = ["aeg-raid", "balloon-busting", "train-busting", "pick-up", "secret-conference"]


@pytest.fixture
def page():
    page = Page(SIMPLE, SHEDS)
    with reader.reading(EDITION):
        reader.adopt(EDITION, page.device)
        yield page


def session_on(screen):
    return unstowed(screen.run.inputs["save"])


def test_the_story_has_the_badge_the_briefings_and_what_is_not_enforced(page):
    story = page.shown("story")
    assert ("class", "rb-badge rb-clubs") in story.attributes
    assert "To the Germans. Keep them off the hydrogen." in story.text
    assert "The game cannot enforce “Weather”." in story.text
    page.press("list", "Quince Hill")
    assert "enforces all of its rules" in page.shown("story").text


def test_the_rules_are_the_clubs_and_those_of_the_book_that_it_needs(page):
    anchors = {value for name, value in page.shown("rules").attributes if name == "id"}
    assert {
        "wings.club-the-zeppelin-sheds.rule-weather",
        "wings.common.overfly-straight",
    } <= anchors
    assert not any("balloon" in anchor for anchor in anchors)


def test_the_clubs_points_for_a_kill_replace_the_books():
    rules = Page(SIMPLE + "exits: [{how: destroyed, vp: 9}]").shown("rules").text
    assert "9 VP" in rules
    assert "wings.victory.kill" not in rules
    assert "wings.victory.fled" in rules


def test_every_rule_that_a_word_can_bring_exists():
    brought = (*club_chapter._AT_SET_UP.values(), *club_chapter._IN_THE_AIR.values())
    for name in loader.from_text(SIMPLE).rule_ids(sum(brought, ())):
        assert any(is_among(rule, (name,)) for rule in catalogue.rule_ids()), name


def test_a_score_that_no_longer_fits_its_file_is_kept(page):
    page.work("scorer", "events", "+A1: bomb shed")
    page.open_file(SHEDS.replace("shed:", "hangar:").replace("target: shed", "target: hangar"))
    assert "stays on this device" in page.screen("scorer").run.result.ruling
    page.press("list", "Take back opening a file")
    assert page.result("scorer").facts["attacker_vp"] == 3


def test_the_page_rolls_a_dice_table(page):
    assert "Roll again for one of your own" in page.shown("tables").text
    result = page.work("tables", "dice", "5").run.result
    assert result.facts == {"roll": 5, "result": "drizzle"}
    assert dict(result.odds["result"]) == {"clear": Fraction(2, 3), "drizzle": Fraction(1, 3)}


def test_each_scenario_keeps_its_own_score(page):
    assert page.result("scorer").facts == {"attacker_vp": 0, "defender_vp": 5}
    page.work("scorer", "events", "+A1: bomb shed")
    page.press("list", "Quince Hill")
    assert page.result("scorer").facts == {"attacker_vp": 0, "defender_vp": 0}
    page.press("list", "The Zeppelin sheds")
    assert Page(device=page.device).result("scorer").facts == {"attacker_vp": 3, "defender_vp": 0}


def test_a_tap_meant_for_another_scenario_is_not_used(page):
    page.screen("scorer")
    Page(device=page.device).press("list", "Quince Hill")
    screen = page.work("scorer", "events", "+A1: down")
    assert (screen.error, screen.run.inputs["events"]) == (storage.OVERTAKEN, "")


def test_the_tracker_knows_the_clubs_own_aircraft(page):
    page.press("tracker", "D1, Tin Donkey", *["5"] * 4, "2")
    assert page.result("tracker").facts.items() >= {"damage": 22, "lost": False}.items()
    assert page.press("tracker", "1").run.result.facts["lost"]


def test_a_briefing_is_for_one_side(page):
    page.press("sheets", "Defender")
    sheet = page.shown("sheets").text
    assert all(s in sheet for s in ("sheds (club)", "hydrogen", "Tin Donkey", "cannot enforce"))
    assert "walked out" not in sheet


def test_a_players_link_needs_no_scenario(page):
    code = page.press("setup", "Players").run.result.share["code"]
    assert "The Zeppelin sheds" in Page().work("setup", "code", code).run.result.ruling


def test_a_drills_answer_follows_the_file(page):
    drill = page.screen("drill").run.demo
    asked = (drill.pose(EDITION, n).question for n in range(40))
    downed = [q for q in asked if q.text.startswith("D1, flying for the Germans, is destroyed")]
    # Two for the kill, and five to the Germans since nothing was bombed.
    assert {question.answer for question in downed} == {"Allies 2, Germans 5"}


def test_a_drill_asks_nothing_that_hangs_on_a_die():
    drill = Page(wings.scenario("photo-recon").text).screen("drill").run.demo
    asked = [drill.pose(EDITION, n).question.text for n in range(80)]
    filmed = [text for text in asked if "photographs" in text]
    assert filmed
    assert not any("A1, flying for the attacker, leaves by its own" in text for text in filmed)


def test_bots_say_whether_it_is_fair(page, monkeypatch):
    monkeypatch.setattr(fairness, "_ROUND", 2)
    monkeypatch.setattr(fairness, "_BATCH_SECONDS", 1000)
    screen = page.work("fair", *page.press("fair", "Is it fair?").unprompted)
    assert screen.run.result.facts["as written"]["games"] == 2


def test_a_game_goes_on_when_its_file_changes(page):
    page.open_file(SHEDS + "options: {fog: {label: Fog}}")
    page.work("play", "fog", "true")
    page.press("play", "Start the game")
    page.open_file(SHEDS.replace("DH4", "Breguet 14 B2").replace("vp: 3", "vp: 7"))
    assert "DH" in session_on(page.screen("play")).state.plane("A1").model.name
    assert "as it was when it began" in page.shown("play").text
    assert "7 VP" in page.shown("rules").text


@pytest.mark.parametrize("kept", [[], [SIMPLE]], ids=["none", "another"])
def test_a_saved_game_opens_where_its_file_is_missing(page, kept):
    saved = session_on(page.press("play", "Start the game"))
    screen = Page(*kept).open_file(saves.to_text(saved), "play", "saved_game")
    assert not screen.error
    assert session_on(screen).state == saved.state


def test_a_draft_is_flown_at_once_and_afresh_when_it_changes():
    flight, device = games.play("designer.play"), {}
    screen = storage.opened(flight, EDITION, device)
    assert "Fly it" in screen.run.result.ruling
    for text, title in ((SHEDS, "The Zeppelin sheds"), (SIMPLE, "Quince Hill")):
        device[TRIAL] = text
        screen = storage.answered(storage.caught_up(screen, EDITION, device), EDITION, device, [])
        screen = storage.worked(screen, device, "action", "+menu")
        assert session_on(screen).match.game.title == title


def test_the_look_up_finds_its_rules(page):
    look_up = LookUp()
    result = look_up.run(EDITION, {"question": "drizzel"}).result
    assert result.facts["best"] == "wings.club-the-zeppelin-sheds.rule-weather"
    assert all(s in Parsed(result.details[0].html).text for s in ("cannot enforce", "Roll it"))
    asked = {"question": "bomb while smoking", "scope": "wings.club-the-zeppelin-sheds"}
    assert "burning or trailing smoke" in look_up.run(EDITION, asked).result.details[0].text
    page.press("list", "Remove it")
    assert "Zeppelin" not in look_up.run(EDITION, asked).result.details[0].text


def test_it_has_a_lesson_and_a_teacher_can_make_another(page, book):
    ready = book.demo("lessons.ready").run(EDITION, {"lesson": "club-the-zeppelin-sheds"})
    assert ("Rule", "Weather") in [row[1:] for row in ready.result.details[-1].rows]
    builder = book.demo("lessons.builder")
    chosen = {"chapter": "wings/club-the-zeppelin-sheds.ipynb"}
    assert builder.run(EDITION, chosen | {"action": "add"}).result.facts == {"steps": 1}
    page.press("list", "Remove it")
    assert builder.run(EDITION, chosen).inputs["chapter"] == ""


@pytest.mark.parametrize("part", ["list", *PARTS])
def test_a_clubs_words_stay_words(part):
    shown = Page(hostile()).shown(part)
    assert not shown.has_sprung
    assert (TRAP in shown.text) != (part in ("list", "tracker", "scorer", "fair", "drill"))


@pytest.mark.parametrize(
    "source", [*OTHER_PEOPLES, *BOOKLETS], ids=lambda source: Path(source).stem
)
def test_every_part_works_for_any_scenario(source):
    page = Page(wings.scenario(source).text)
    for part in PARTS:
        result = page.result(part)
        assert "Choose a scenario" not in result.ruling
        assert result.ruling or result.prompt
    for piece in page.result("tracker").controls["piece"].options:
        assert not page.work("tracker", "piece", piece).error
        assert not page.press("tracker", "New turn").error
    assert not page.press("sheets", "Set-up sheets").error
    assert not page.press("play", "Start the game").error


def test_no_option_can_take_the_name_of_an_input():
    scenario = loader.from_text(SIMPLE)
    options = {o.name for o in (*scenario.options(Referee()), *scenario.game.options(Referee()))}
    demos = [parts.demo(name, scenario) for name in ("setup", "sheets", "tracker", "scorer")]
    for demo in (*demos, games.play("a.play").on(EDITION, {TRIAL: SIMPLE})):
        assert demo.controls.keys() - options <= PAGES_INPUTS
