"""An evening with a teacher and two phones, through a restart of the server."""

import re
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect

from rulebook.club.addresses import free_port
from tests.browser.auditing import faults
from tests.browser.driving import PHONE, SMALL_PHONE, visitor

LESSON = Path(__file__).parents[1] / "samples" / "lesson-1.yaml"
MARKUP, FORMULA = "<i>Algy</i> & co", "=1+1"
# The burst in the picture, the ruling, the why, and the question's answer and its rule.
GIVEAWAYS = ("#ffd75e", "rb-ruling", "rb-why", "plain straight", "✓", "burning or smoking")


@contextmanager
def club(folder, port, plan=("--lesson", LESSON)):
    options = [*plan, "--folder", folder, "--port", str(port), "--no-browser"]
    command = [sys.executable, "-m", "rulebook", "club", *options]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            lines = (line for line in server.stdout if "http" in line)
            yield [re.search(r"http\S+", next(lines))[0] for _ in range(3)]
        finally:
            server.kill()


def overheard(*pages):
    frames = []
    for page in pages:
        page.on("websocket", lambda socket: socket.on("framereceived", lambda f: frames.append(f)))
    return frames


@contextmanager
def still_loading(page, address):
    """The page is shown, but the server does not hear that it has loaded until the block ends."""
    held, servers = [], []

    def pass_on(frame):
        if held is not None and (held or "PATCH-DOC" in frame):
            held.append(frame)
        else:
            servers[-1].send(frame)

    def connect(socket):
        servers.append(socket.connect_to_server())
        socket.on_message(pass_on)

    page.route_web_socket(re.compile("/ws"), connect)
    page.goto(address)
    yield
    frames, held = held, None
    for frame in frames:
        pass_on(frame)


def giveaways(frames):
    text = "".join(map(str, frames)).replace("\\\\u2713", "✓")
    return {giveaway for giveaway in GIVEAWAYS if giveaway in text}


def press(page, label):
    """Never so soon after the last as to be half of a double tap."""
    page.wait_for_timeout(500)
    page.get_by_role("button", name=label).click()


def double_tap(page, label, answered):
    """The second half lands on whatever is there once the page has `answered`."""
    page.wait_for_timeout(500)
    (button := page.get_by_role("button", name=label, exact=True)).scroll_into_view_if_needed()
    box, mouse = button.bounding_box(), page.context.new_cdp_session(page)
    spot = {"x": box["x"] + box["width"] / 2, "y": box["y"] + box["height"] / 2}
    started = time.time()
    for delay in (0, 0.2):  # As the events are dated, however long the answer takes.
        click = spot | {"button": "left", "clickCount": 1, "timestamp": started + delay}
        for kind in ("mousePressed", "mouseReleased"):
            mouse.send("Input.dispatchMouseEvent", click | {"type": kind})
        expect(answered).to_be_visible()


def expect_tally(page, yes, no):
    plot = page.get_by_role("img", name=f"Answers. Yes: {yes}, No: {no}.")
    expect(plot).to_have_attribute("data-plotted", "")
    expect(plot).to_be_visible()


def test_an_evening(browser, tmp_path):
    port = free_port()
    with (
        visitor(browser, {}, minds_console=False) as teacher,
        visitor(browser, PHONE, minds_console=False) as algy,
        visitor(browser, PHONE, minds_console=False) as bertie,
    ):
        frames, to_phones = overheard(teacher, algy, bertie), overheard(algy, bertie)
        with club(tmp_path, port) as (console, projector, door):
            code, secret = projector.rpartition("=")[2], console.rpartition("=")[2]
            algy.goto(f"{door}/teacher?secret={code}")
            expect(algy.get_by_text("needs the teacher’s link")).to_be_visible()
            teacher.goto(console)
            algy.goto(f"{door}/?code={code}")
            algy.get_by_label("Nickname").fill(MARKUP)
            press(algy, "Join")
            bertie.goto(door)
            bertie.get_by_label("Nickname").fill(FORMULA)
            press(bertie, "Join")
            expect(bertie.get_by_text("not tonight's code")).to_be_visible()
            bertie.get_by_label("Tonight’s code").fill(code.lower())
            press(bertie, "Join")
            expect(teacher.locator(".rb-names li")).to_have_text([MARKUP, FORMULA])

            press(teacher, "Start")
            press(algy, "No")
            expect_tally(teacher, 0, 1)
            expect(algy.locator(".rb-main").get_by_role("button", name="No")).to_be_visible()
            press(teacher, "Straight")
            expect_tally(teacher, 0, 0)
            expect(algy.get_by_role("cell", name="Straight")).to_be_visible()
            assert giveaways(frames) == set()
            press(teacher, "Reveal")
            expect(algy.get_by_text("the bomb falls on the target")).to_be_visible()
            assert {"#ffd75e", "rb-ruling", "rb-why"} <= giveaways(frames)
            teacher.locator(".rb-stage .rb-plot").click()
            expect(algy.locator(".rb-ruling")).to_have_count(0)

            teacher.locator("select").first.select_option(index=3)
            for page in (teacher, algy, bertie):
                expect(page.locator(".rb-ask")).to_contain_text("it is on fire")
            assert "burning or smoking" not in giveaways(frames)
            frames.clear()
            press(algy, "Yes")
            expect_tally(teacher, 1, 0)
            algy.goto(door)
            expect(algy.get_by_text("You said “Yes”")).to_be_visible()

        expect(bertie.get_by_text("Out of touch")).to_be_visible()
        with club(tmp_path, port):
            for page in (teacher, algy, bertie):
                expect(page.get_by_text("Out of touch")).to_be_hidden()
            press(bertie, "Yes")
            expect_tally(teacher, 2, 0)
            assert giveaways(frames) == set()
            press(teacher, "Reveal")
            expect(bertie.locator(".rb-rule-title")).to_have_text("Not while burning or smoking")
            press(teacher, "Next")
            expect(teacher.get_by_role("cell", name=f"{MARKUP}, {FORMULA}")).to_be_visible()
            with teacher.expect_download() as download:
                teacher.get_by_text("(CSV)").click()
            assert f'"\'{FORMULA}"' in download.value.path().read_text("utf-8")
            assert {"✓", "burning or smoking"} <= giveaways(frames)
            assert secret not in str(to_phones)


def test_no_slip_loses_a_seat_an_answer_or_a_step(browser, tmp_path):
    with (
        visitor(browser, {}, minds_console=False) as teacher,
        visitor(browser, PHONE, minds_console=False) as algy,
        club(tmp_path, free_port()) as (console, projector, door),
    ):
        teacher.goto(console)
        double_tap(teacher, "Start →", teacher.get_by_text("1 of 3"))
        algy.goto(f"{door}/member?code={projector.rpartition('=')[2]}")  # From another's phone.
        algy.get_by_label("Nickname").fill("Algy")
        double_tap(algy, "Join", algy.get_by_role("button", name="Yes"))
        algy.reload()
        with still_loading(teacher, console):
            expect_tally(teacher, 0, 0)
            press(algy, "No")
            expect(algy.get_by_text("You said “No”")).to_be_visible()
        expect_tally(teacher, 0, 1)
        expect(teacher.get_by_text("1 of 3")).to_be_visible()

        teacher.get_by_label("Member", exact=True).select_option(index=1)
        put_back = teacher.get_by_role("button", name="Put Algy back")
        double_tap(teacher, "Remove", put_back)
        expect(algy.get_by_label("Nickname")).to_be_visible()
        teacher.reload()
        expect_tally(teacher, 0, 0)
        put_back.click()
        expect_tally(teacher, 0, 1)
        expect(algy.get_by_text("You said “No”")).to_be_visible()


def test_a_member_flies_a_plane_in_secret(browser, npm, tmp_path):
    with (
        visitor(browser, {}, minds_console=False) as teacher,
        visitor(browser, PHONE, minds_console=False) as algy,
        club(tmp_path, free_port(), ("--game", "wings.dawn-patrol")) as (console, projector, door),
    ):
        frames = overheard(teacher)
        teacher.goto(console)
        algy.goto(f"{door}/?code={projector.rpartition('=')[2]}")
        algy.get_by_label("Nickname").fill("Algy")
        press(algy, "Join")
        press(teacher, "Start")
        teacher.get_by_role("button", name="1", exact=True).click()
        expect(algy.get_by_role("button", name="A1")).to_be_visible()
        expect(algy.get_by_role("button", name="A2")).to_have_count(0)
        press(algy, "A1")
        expect(teacher.get_by_role("cell", name="Algy")).to_be_visible()
        press(teacher, "More options")
        expect(teacher.get_by_role("checkbox", name="altitude").first).to_be_visible()
        assert faults(teacher, is_touched=False) == []
        press(teacher, "Take off")
        algy.get_by_role("button", name="Commit", disabled=True).press("Enter")
        expect(algy.get_by_role("alert")).to_have_text("Finish choosing first.")
        expect(algy.get_by_role("alert")).to_be_in_viewport(ratio=1)
        assert faults(algy) == []
        laid = algy.get_by_role("button", name=re.compile(r"\d\. Straight"))
        for count in (1, 2, 3):
            algy.get_by_role("button", name="Straight", exact=True).tap()
            expect(laid).to_have_count(count)
        double_tap(algy, "Take back", algy.get_by_role("button", name="Commit"))
        expect(laid).to_have_count(1)
        double_tap(algy, "Straight", algy.get_by_role("button", name="Commit"))
        expect(laid).to_have_count(3)
        press(algy, "Commit")
        expect(teacher.get_by_text("A1 flies the straight card").first).to_be_attached()
        assert not re.search(r"Straight|\d plans", "".join(map(str, frames)))


def test_each_page_passes_the_audit_and_keeps_the_keyboard(browser, npm, tmp_path):
    with (
        visitor(browser, {}, minds_console=False) as teacher,
        visitor(browser, SMALL_PHONE, minds_console=False) as algy,
        club(tmp_path, free_port()) as (console, projector, door),
    ):
        teacher.goto(console)
        algy.goto(door)
        algy.get_by_label("Tonight’s code").fill(projector.rpartition("=")[2])
        assert faults(algy) == []
        algy.get_by_label("Nickname").fill("Algy")
        press(algy, "Join")
        expect(teacher.locator(".rb-names li")).to_have_text("Algy")
        assert faults(teacher, is_touched=False) == []

        teacher.get_by_role("button", name="Start").press("Enter")
        (no := algy.get_by_role("button", name="No")).press("Enter")
        expect_tally(teacher, 0, 1)
        expect(no).to_be_focused()
        press(teacher, "More options")
        teacher.get_by_role("button", name="Reveal").press("Enter")
        expect(teacher.get_by_role("button", name="Next")).to_be_focused()
        expect(algy.locator(".rb-ruling")).to_be_visible()
        assert faults(algy) == faults(teacher, is_touched=False) == []

        teacher.goto(projector)
        expect_tally(teacher, 0, 1)
        assert faults(teacher, is_touched=False) == []
