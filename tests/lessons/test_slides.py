"""Nothing of an answer is on a slide until it is revealed."""

import pytest

from airsim import Edition
from rulebook.book import SHIPPED, Book
from rulebook.kit.fields import Zone
from rulebook.kit.views import report
from rulebook.site.presenter import Presenter
from rulebook.survey import guide_to, shipped_guide
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, RuleStep
from rulebook.tools.lessons.library import ready_made
from rulebook.tools.lessons.slide import slide_of, slides_of

GUIDE, EDITION = shipped_guide(), Edition()
RUN = "wings.bombing-raid.run"


def slide(step):
    return slide_of(step, GUIDE, EDITION)


def words_on(screen):
    return report.prompt(screen) + report.ruling(screen) + report.details(screen)


def pictures_on(screen):
    return [drawing.as_data() for drawing in screen.run.result.drawings]


def test_every_lesson_that_we_ship_opens():
    lessons = ready_made(GUIDE)
    assert set(lessons) == {file.stem for file in SHIPPED.glob("lessons/*.yaml")}
    for lesson in lessons.values():
        assert all(each.caption for each in slides_of(lesson, GUIDE, EDITION))


def test_no_question_in_our_lessons_is_asked_over_a_blank():
    steps = (step for lesson in ready_made(GUIDE).values() for step in lesson.steps)
    for step in (step for step in steps if isinstance(step, DemoStep)):
        assert all(each.pieces.areas for each in slide(step).presented().run.result.drawings), step


@pytest.mark.parametrize(
    ("demo", "control", "yes", "no"),
    [
        ("wings.aeg-raid.run", "trouble", "nothing is amiss", "the nose gun fires"),
        ("wings.fighter-bombers.run", "guns", "no", "yes"),
        ("wings.aeg.guns", "level", "-1", "0"),
        ("pbem.collisions.mid-air", "his", "3 + 2", "3"),
        ("indochina.flight.pass", "dice", "6", "1"),
    ],
)
def test_a_posed_picture_does_not_give_the_answer_away(demo, control, yes, no):
    one, other = (slide(DemoStep(demo, ((control, value),))) for value in (yes, no))
    (shown,), (alike,) = (each.presented().run.result.drawings for each in (one, other))
    assert shown.pieces.areas
    assert (shown.pieces.areas, shown.ground.areas) == (alike.pieces.areas, alike.ground.areas)
    assert one.screen.run.result.allowed != other.screen.run.result.allowed


def test_a_book_without_a_lessons_chapters_does_not_offer_it():
    book = Book.open().only([])
    assert ready_made(guide_to(book, book.homes)) == {}


def test_a_run_that_counts_looks_like_one_that_does_not():
    good, bad = (
        slide(DemoStep(RUN, (("trouble", trouble),)))
        for trouble in ("nothing is amiss", "the rear gun fires")
    )
    assert words_on(good.presented()) == words_on(bad.presented())
    assert pictures_on(good.presented()) == pictures_on(bad.watched())
    assert pictures_on(good.revealed().watched()) != pictures_on(bad.revealed().watched())
    assert "A gun fired" in words_on(bad.revealed().presented())


def test_a_picture_that_is_not_meant_for_asking_is_held_back():
    hidden = slide(DemoStep("wings.clouds"))
    (blank,) = hidden.presented().run.result.drawings
    assert not blank.pieces.areas
    assert "odds" not in words_on(hidden.presented())
    assert "odds" in words_on(hidden.revealed().presented())


def test_barred_moves_look_like_the_rest_until_revealed():
    def barred(screen):
        moves = (o for f in screen.fields(Zone.BELOW) for o in f.options if o.value[0] == "+")
        return [option.label for option in moves if option.barred]

    hidden = slide(DemoStep("wings.basics-flying.plan"))
    assert not barred(hidden.presented())
    assert barred(hidden.revealed().presented())


@pytest.mark.parametrize("event", [("card", "stall"), ("tap", "10,10")])
def test_a_change_hides_the_answer_again(event):
    changed = slide(DemoStep(RUN)).revealed().after(*event)
    assert not changed.is_revealed
    assert report.ruling(changed.presented()) == report.details(changed.presented()) == ""


def test_a_wrong_guess_names_its_rule_but_only_once_revealed():
    on_fire = slide(DrillStep("wings.bombing-raid.drill", 13))
    assert words_on(on_fire.watched("Yes")) == words_on(on_fire.watched("No"))
    assert "Not while burning or smoking" in words_on(on_fire.revealed().watched("Yes"))


def test_a_rule_waits_only_if_there_is_something_to_ask():
    assert "rb-rule" in words_on(slide(RuleStep("wings.victory.kill")).watched())
    assert words_on(slide(RuleStep("wings.victory.kill", "How many?")).watched()) == (
        "<p>How many?</p>"
    )


@pytest.mark.parametrize(
    ("plan", "message"),
    [("", "holds no lesson"), ("bomb-rnu", "Did you mean bomb-run"), ("x" * 60, "damaged")],
)
def test_the_presenter_says_why_a_link_will_not_open(plan, message):
    presenter = Presenter(GUIDE, EDITION, {"plan": plan})
    presenter.work([("go!", "next"), ("go!", "reveal")])
    assert message in presenter.screen.error


def test_a_slide_finishes_a_long_job_by_itself(monkeypatch):
    monkeypatch.setattr("rulebook.tools.wings.fairness._ROUND", 4)
    played = slide(DemoStep("wings.scenario-table.fair")).after("action", "+play")
    assert played.screen.run.result.facts["as written"]["games"] == 4
