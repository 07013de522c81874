"""A teacher makes a lesson from a demo's link, and presents it."""

from playwright.sync_api import expect

from tests.browser.driving import address_of, live

RUN = "wings.bombing-raid.run"


def test_a_lesson_from_a_link_hides_its_answer_until_it_is_revealed(site, desktop):
    desktop.goto(f"{site}lessons.html")
    builder = live(desktop, "lessons.builder")
    expect(desktop.get_by_text("fills the screen with the lesson")).to_be_visible()
    builder.get_by_label("The website").check()
    for card, ask in (("straight", "A <b>good</b> run?"), ("left", "And now?")):
        link = f"{site}wings/bombing-raid.html?{RUN}.card={card}#demo-{RUN}"
        builder.get_by_label("The demo’s link").fill(link)
        builder.get_by_label("What to ask").fill(ask)
        builder.get_by_role("button", name="Add this step").click()
        expect(builder.get_by_text(f"Demo: {ask}")).to_be_visible()

    desktop.goto(site + builder.get_by_text("Present it").get_attribute("href"))
    lesson = live(desktop, "lesson")
    ruling = lesson.locator(".rb-ruling")
    expect(lesson.locator(".rb-prompt")).to_have_text("A <b>good</b> run?")
    expect(ruling).to_have_count(0)
    desktop.keyboard.press("Space")
    expect(ruling).to_contain_text("Yes")
    lesson.get_by_label("Stall").check()
    expect(ruling).to_have_count(0)
    desktop.keyboard.press("ArrowRight")
    expect(lesson.locator(".rb-prompt")).to_have_text("And now?")
    lesson.get_by_role("button", name="Reveal").click()
    expect(ruling).to_contain_text("not a plain straight")
    assert address_of(desktop).endswith("lesson.step=2")
