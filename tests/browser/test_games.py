from playwright.sync_api import expect

from airsim import saves
from airsim.game.registry import game_names
from airsim.simulate import digest
from tests.browser.driving import live

DIGESTS = """async ([site, names]) => {
    const { loadPyodide } = await import(`${site}_static/pyodide/pyodide.js`);
    const { default: createPyodideModule } = await import(`${site}_static/pyodide/pyodide.asm.js`);
    // This host does not know WebAssembly's type.
    WebAssembly.instantiateStreaming = async (reply, imports) =>
        WebAssembly.instantiate(await (await reply).arrayBuffer(), imports);
    const python = await loadPyodide({ createPyodideModule });
    const archive = await (await fetch(`${site}_static/engine.zip`)).arrayBuffer();
    python.unpackArchive(archive, "zip");
    const parts = await (await fetch(`${site}_static/parts.json`)).json();
    for (const address in parts) {
        parts[address] = await (await fetch(`${site}_static/${address}`)).arrayBuffer();
    }
    const install = python.runPython(`
        from rulebook.site.loading import PartFinder
        lambda folder, fetch: PartFinder(folder, lambda at: fetch(at).to_bytes()).install()`);
    install(python.FS.cwd(), (address) => parts[address]);
    const digest = python.pyimport("airsim.simulate").digest;
    return names.map((name) => digest(name, 1));
}"""


def press(demo, *labels):
    for label in labels:
        demo.get_by_role("button", name=label, exact=True).tap()
        expect(demo).not_to_have_attribute("aria-busy", "true")


def test_one_seed_gives_one_game_in_the_browser_too(desktop, site):
    desktop.goto(site)
    names = list(game_names())
    assert desktop.evaluate(DIGESTS, [site, names]) == [digest(name, 1) for name in names]


def test_a_first_flight_by_touch_survives_a_reload_and_moves_to_another_page(phone, site, tmp_path):
    phone.goto(f"{site}wings/first-flight.html")
    game = live(phone, "wings.first-flight.play")
    barred = game.get_by_role("button", name="Immelmann", disabled=True)
    barred.tap(force=True)  # Playwright would wait for it to be allowed; a thumb does not.
    expect(game.get_by_role("alert")).to_be_in_viewport(ratio=1)
    press(game, "Straight", "Straight", "Straight", "Commit")
    expect(game.locator(".rb-ruling")).to_contain_text("Turn 1, phase 1. A1 fires at D1")

    phone.reload()
    press(live(phone, "wings.first-flight.play"), "Skip", "Save or restart")
    with phone.expect_download() as download:
        game.get_by_role("link", name="Download this game").tap()
    download.value.save_as(file := tmp_path / "game.json")
    assert saves.from_text(file.read_bytes()).state.turn == 2

    phone.goto(f"{site}wings/games/dawn-patrol.html")
    game = live(phone, "wings.dawn-patrol.play")
    game.locator("input[type=file]").set_input_files(file)
    expect(game.locator(".rb-prompt")).to_contain_text("Plan turn 2 for A1")
