"""A finger drags and turns a plane, zooms the table, and steps through a turn."""

from itertools import chain
from urllib.parse import parse_qs, urlsplit

import pytest
from playwright.sync_api import expect

from rulebook.site.bridge import page_of
from tests.browser.driving import address_of, expect_same, in_cpython, live, turn_to

SHOT, TURN = "wings.basics-firing.shot", "wings.basics-kit.turn"


def middle_of(part):
    box = part.bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def swipe(page, *fingers, before_lifting=lambda: None):
    """Each finger is where it lands, and how far right and down it goes."""
    screen = page.context.new_cdp_session(page)
    for kind, share in (("touchStart", 0), *(("touchMove", n / 4) for n in range(1, 5))):
        points = [{"x": x + dx * share, "y": y + dy * share} for (x, y), dx, dy in fingers]
        numbered = [point | {"id": n} for n, point in enumerate(points)]
        screen.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": numbered})
    before_lifting()
    screen.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def expect_sketch(plot, drawing):
    """In place of the canvas, every area and word of this drawing."""
    expect(plot.locator("canvas").first).to_be_hidden()
    expect(plot.locator(".rb-sketch text")).to_have_text([label.text for label in drawing.labels])
    areas = plot.locator(".rb-sketch polygon").evaluate_all(
        "(all) => all.map((area) => [...area.points].flatMap(({ x, y }) => [x, -y]))"
    )
    assert areas == [
        pytest.approx([*chain(*area.points)], abs=0.02)
        for area in (*drawing.ground.areas, *drawing.pieces.areas)
    ]


def test_pieces_are_dragged_turned_and_played(phone, site, book):
    phone.goto(site + page_of(book.demos[SHOT].path))
    demo = live(phone, SHOT)
    plot, enemy, told = (demo.locator(f) for f in (".rb-plot", "[aria-label=D1]", ".rb-voice"))
    plot.evaluate("(plot) => plot.scrollIntoView({ behavior: 'instant', block: 'center' })")
    expect(enemy).to_be_visible()
    west, _, east, _ = whole = plot.evaluate("(plot) => plot.inView")
    cm = plot.bounding_box()["width"] / (east - west)
    before = phone.evaluate("[scrollY, history.length]")

    # From 33,25 to 45,10, which is outside the arc. The ruling does not wait for the drop.
    def in_hand():
        expect(demo.locator(".rb-ruling")).to_contain_text("outside the front arc")
        expect_sketch(plot, in_cpython(book, SHOT, target="45,10,60").result.drawings[0])

    swipe(phone, (middle_of(enemy), 12 * cm, 15 * cm), before_lifting=in_hand)
    expect(plot.locator(".rb-sketch")).to_have_count(0)
    expect(plot.locator("canvas").first).to_be_visible()
    expect(told).to_have_text("D1 at 45, 10, heading 60.")
    (x, y), (tail_x, tail_y) = middle_of(enemy), middle_of(enemy.locator(".rb-handle"))
    swipe(phone, ((tail_x, tail_y), x - tail_x, y - 50 - tail_y))
    expect(told).to_have_text("D1 at 45, 10, heading 180.")
    assert phone.evaluate("[scrollY, history.length]") == before
    enemy.press("l")
    expect(told).to_have_text("D1 at 45, 10, heading 165.")
    assert parse_qs(urlsplit(address_of(phone)).query) == {f"{SHOT}.target": ["45,10,165"]}
    expect_same(demo, in_cpython(book, SHOT, target="45,10,165"))

    x, y = middle_of(plot)
    swipe(phone, ((x - 20, y - 80), -20, 0), ((x + 20, y - 80), 20, 0))
    expect(demo.get_by_role("button", name="Whole table")).to_be_visible()
    near_west, _, near_east, _ = plot.evaluate("(plot) => plot.inView")
    assert near_east - near_west == pytest.approx((east - west) / 2, rel=0.05)
    demo.get_by_role("button", name="Whole table").tap()
    phone.wait_for_function(
        "([p, w]) => `${p.inView}` === `${w}`", arg=[plot.element_handle(), whole]
    )
    swipe(phone, ((x, y - 80), 0, -80))
    phone.wait_for_function("(top) => scrollY > top", arg=before[0])

    phone.emulate_media(reduced_motion="reduce")
    turn_to(phone, site + page_of(book.demos[TURN].path))
    demo = live(phone, TURN)
    first, second, *_ = in_cpython(book, TURN).result.drawings[0].scene.steps
    demo.locator(".rb-plot").first.scroll_into_view_if_needed()
    expect(demo.locator(".rb-caption")).not_to_be_empty()
    again = demo.get_by_role("button", name="Watch again")
    expect(again).to_be_visible()
    phone.clock.install(time=0)
    phone.clock.pause_at(3600)  # However slow the machine, the keys come within one frame.
    again.press("Enter")
    phone.keyboard.press("Enter")  # Pause.
    expect(demo.locator(".rb-caption")).to_have_text(first.caption)
    demo.get_by_role("button", name="One step").press("Enter")
    expect(demo.locator(".rb-caption")).to_have_text(second.caption)
    demo.get_by_role("button", name="Skip to the end").press("Enter")
    expect(again).to_be_focused()
    phone.clock.resume()
    expect_same(demo, in_cpython(book, TURN))
