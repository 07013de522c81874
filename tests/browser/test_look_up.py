import json
import re

from playwright.sync_api import expect


def ask(page, question):
    page.locator(".rb-dock").get_by_role("button", name="Look up a rule").tap()
    page.get_by_label("Your question").press_sequentially(question)
    return page.locator(".rb-found").first


def test_an_argument_is_settled_before_the_engine_has_loaded(phone, site):
    phone.context.route(re.compile(r"engine\.zip"), lambda route: None)
    phone.goto(f"{site}wings/dawn-patrol.html", wait_until="domcontentloaded")
    best = ask(phone, "can I bomb while smoking")
    phone.get_by_role("dialog").get_by_label("Playing").select_option("wings.bombing-raid")
    expect(best.locator(".rb-verdict b")).to_have_text("No.")
    phone.get_by_role("dialog").get_by_label("Playing").select_option("wings.aeg-raid")
    expect(best.locator(".rb-verdict b")).to_have_text("Yes, by ruling.")
    best.locator(".rb-source summary").tap()
    expect(best.locator(".rb-credit")).to_be_visible()
    expect(best.locator(".rb-credit")).to_contain_text("pp. 11, 15")
    best.get_by_role("link", name="Read it in").tap()
    expect(phone.locator('[id="wings.aeg-raid.runs"]')).to_be_in_viewport()

    phone.reload(wait_until="domcontentloaded")
    best = ask(phone, "train stopped")
    expect(phone.get_by_role("dialog").get_by_label("Playing")).to_have_value("wings.aeg-raid")
    phone.get_by_role("button", name="Search every rule instead").tap()
    expect(best).to_contain_text("Stopping the train")
    best.get_by_role("link", name="Try it").tap()
    expect(phone.locator('[data-demo="wings.train-hits"]')).to_be_in_viewport()
    phone.context.unroute_all(behavior="ignoreErrors")


def test_answers_follow_the_house_rules(phone, site):
    house = {"format": 1, "name": "Ours", "rules": {"wings.aeg-raid.runs": {"strict": "yes"}}}
    phone.add_init_script(f"localStorage['rulebook:house-rules'] = {json.dumps(house)!r}")
    phone.goto(site)
    best = ask(phone, "AEG bomb while smoking")
    expect(best.locator(".rb-verdict b")).to_have_text("No, by the club's ruling.")
    expect(best).to_contain_text("changed by Ours")


def test_a_word_is_explained_on_a_tap_and_marked_once_in_a_section(phone, site):
    phone.goto(f"{site}wings/basics-firing.html")
    phone.locator(".rb-term", has_text="peg").first.tap()
    expect(phone.locator(".rb-meaning")).to_contain_text("centre of a plane's base")
    marked = phone.locator(".rb-term").evaluate_all(
        "words => words.map((word) => word.closest('section').id + word.textContent)"
    )
    assert len(marked) == len(set(marked))
    phone.locator(".rb-meaning a").tap()
    expect(phone.locator('[id="wings.basics.card"]')).to_be_in_viewport()
