"""Working a demo on the site and in CPython side by side, and comparing the two."""

import json
import random
from datetime import UTC, datetime
from unittest.mock import Mock, patch

from airsim import Edition
from rulebook.kit import reader
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.demo import TAP
from rulebook.kit.fields import Look, Zone
from rulebook.kit.keeping import storage
from rulebook.kit.keeping.ticks import ticked
from rulebook.kit.rolling import DICE, SEED
from rulebook.kit.views import plain, report

# Events, and not Playwright's clicks, which would take ten times as long over the whole book.
WORK = """async ([site, demo, step]) => {
    const form = document.querySelector(`[data-demo="${demo}"]`);
    const idle = () => new Promise((done) => {
        const look = () => form.matches("[aria-busy]") || done(watcher.disconnect());
        const watcher = new MutationObserver(look);
        watcher.observe(form, { attributes: true });
        look();
    });
    const fire = (control, changes, type) =>
        Object.assign(control, changes).dispatchEvent(new Event(type, { bubbles: true }));
    await idle();
    let event = step?.event;
    const named = [...form.elements].filter(({ name }) => name === step?.name);
    const [control] = named.filter(({ type }) => !["button", "radio"].includes(type));
    if (step?.look === "tap") {
        const plot = form.querySelector(".rb-plot");
        const { left, top, width, height } = plot.getBoundingClientRect();
        const [west, south, east, north] = plot.inView;
        const [x, y] = event.split(",").map(Number);
        const click = new MouseEvent("click");
        // A real click is rounded to a pixel.
        Object.defineProperties(click, {
            clientX: { value: left + (width * (x - west)) / (east - west) },
            clientY: { value: top + (height * (north - y)) / (north - south) },
        });
        plot.dispatchEvent(click);
    } else if (["buttons", "segments"].includes(step?.look)) {
        named.find((one) => one !== control && one.value === event).click();
    } else if (control?.type === "checkbox") {
        control.click();
    } else if (control?.type === "range") {
        const value = JSON.parse(control.dataset.stops).findIndex(([stop]) => stop === event);
        fire(control, { value }, "input");
    } else if (control?.type === "file") {
        const [[name, content]] = JSON.parse(event);
        const chosen = new DataTransfer();
        chosen.items.add(new File([atob(content)], name));
        const asked = new Promise((done) =>
            new MutationObserver(done).observe(form, { attributeFilter: ["aria-busy"] }));
        fire(control, { files: chosen.files }, "change");
        await asked;
    } else if (step) {
        fire(control, { value: event }, "change");
    }
    await idle();
    const { ask } = await import(`${site}_static/engine.js`);
    const { inputs, facts, odds, why } = await ask({ facts: demo });
    const texts = (part) => [...form.querySelectorAll(part)].map((one) => one.textContent);
    return JSON.stringify({
        inputs, facts, odds, why,
        prompt: texts(".rb-prompt p"),
        answer: texts(".rb-answer p"),
        reasons: texts(".rb-why li"),
        pictures: [...form.querySelectorAll(".rb-plot:not([hidden])")].map((one) => one.ariaLabel),
        status: texts(".rb-status").join(""),
    });
}"""


class Shadow:
    """CPython, with a device of its own, doing whatever is done on the page."""

    def __init__(self, page, site, book):
        self.page, self.site, self.book = page, site, book
        self.device = {}
        self.worked = []

    def differences(self, name):
        """Each way in which the demo differs, as it opens or after any step."""
        self.device[reader.ADDRESS] = self.page.url.partition("?")[0].partition("#")[0]
        with patch.object(reader, "_readers", [(Edition(), self.device)]):
            screen = storage.opened(self.book.demo(name), reader.edition(), self.device)
            yield from _unlike(self._on_the_page(name), screen, "opening")
            chance, done = random.Random(name), set()
            while step := _next_step(screen, chance, done):
                # On a phone, a game's pages of reading take the place of its map.
                plot = self.page.locator(f'[data-demo="{name}"] .rb-plot').first
                if step["look"] == TAP and not plot.is_visible():
                    continue
                began = datetime.now(UTC)
                shown = self._on_the_page(name, step)
                # Where a demo picks a seed that nobody can foresee, CPython picks the same.
                with (
                    patch("secrets.randbelow", return_value=int(shown["inputs"][SEED] or 0)),
                    patch("rulebook.kit.courses.pages.datetime", _clock(shown, began)),
                ):
                    screen = storage.worked(screen, self.device, step["name"], step["event"])
                screen = storage.caught_up(screen, reader.edition(), self.device)
                self.worked.append((name, step["look"]))
                # A long job goes on by itself, so it is compared as far as the page had got.
                with patch("rulebook.tools.wings.fairness._BATCH_SECONDS", 0):
                    while screen.unprompted and screen.run.inputs != shown["inputs"]:
                        screen = storage.worked(screen, self.device, *screen.unprompted)
                if (unlike := list(_unlike(shown, screen, step))) or screen.unprompted:
                    yield from unlike
                    return

    def _on_the_page(self, name, step=None):
        return json.loads(self.page.evaluate(WORK, [self.site, name, step]))


def _clock(shown, began):
    """One stopped at the second when the page ticked a step, if that was truly since `began`."""
    now = datetime.now(UTC)
    notes = ticked(shown["inputs"].get("ticks", "")).values()
    times = (datetime.fromisoformat(note).replace(tzinfo=UTC) for note in notes)
    fresh = (time for time in times if began.replace(microsecond=0) <= time <= now)
    return Mock(now=Mock(return_value=max(fresh, default=now)))


def _next_step(screen, chance, done):
    """One of each kind of field that the demo has, a tap, and last of all another seed."""
    run = screen.run
    fields = [field for zone in Zone for field in screen.fields(zone) if field.name != DICE]
    steps = [
        ((field.look, field.zone is Zone.BELOW), field.look, field.name, chance.choice(events))
        for field in fields
        if field.name != SEED and (events := _events(field))
    ]
    chance.shuffle(steps)
    bounds = run.result.drawings[0].bounds if run.result.drawings else None
    if run.demo.tapped and bounds:
        west, south, east, north = bounds
        spot = f"{chance.uniform(west, east):.1f},{chance.uniform(south, north):.1f}"
        steps.append((TAP, TAP, TAP, spot))
    if any(field.name == SEED for field in fields):
        steps.append((SEED, Look.TEXT, SEED, str(chance.randrange(10, 1000))))
    for kind, look, name, event in steps:
        if kind not in done:
            done.add(kind)
            return {"look": str(look), "name": name, "event": event}
    return None


def _events(field):
    match field.look:
        case Look.SWITCH:
            return [str(field.value != "true").lower()]
        case Look.TEXT | Look.LINES:
            return [field.hint or f"{field.value} 2"]
        case Look.FILES:
            return [upload_event([Upload("notes.txt", b"Nothing of use.")])]
    return [o.value for o in field.options if o.value != field.value and not o.barred]


def _unlike(shown, screen, step):
    run = screen.run
    ruling = f"Waiting for the {screen.awaited.label}." if screen.awaited else run.result.ruling
    why = [] if screen.awaited else report.why(run)
    expected = plain.run_data(run) | {
        "inputs": run.inputs,
        "prompt": list(filter(None, [run.result.prompt])),
        "answer": list(filter(None, [screen.error, ruling.replace("the Card", "the card")])),
        "reasons": [f"{text} {run.edition.rule(rule).title}" for rule, text in why],
        "pictures": [drawing.as_data()["alt"] for drawing in run.result.drawings],
        "status": "",
    }
    # Wipes are dated, so two devices never hold quite the same.
    shown["inputs"] |= {
        n: run.inputs[n] for n, s in run.demo.shelves.items() if s == storage.EVERYTHING
    }
    for part, wanted in expected.items():
        if shown[part] != wanted:
            yield f"{run.demo.name}, {step}: {part} {shown[part]!r:.300} != {wanted!r:.300}"
