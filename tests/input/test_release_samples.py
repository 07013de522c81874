"""What readers stored with the first release, beside what that release showed of it."""

import json
import lzma

import pytest

from airsim import Edition, saves
from airsim.game.umpire import UMPIRE
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.keeping import storage
from rulebook.kit.views import plain
from rulebook.tools.lessons.lesson import step_from_link
from tests.input.readers import SAMPLES

SHOWN = json.loads((SAMPLES / "saves" / "shown.json").read_bytes())
KEPT = json.loads((SAMPLES / "trackers-and-scorers-1.json").read_bytes())
LINKS = json.loads((SAMPLES / "links-1.json").read_bytes())
INPUTS = json.loads((SAMPLES / "demo-inputs-1.json").read_bytes())
FIRST = Edition(printing=1)
# The defender's true VP, by the sample's place in its file, where that release scored it wrongly.
CORRECTED = {
    23: (1 + 2, "A1 left by its own edge after bombing, which is free"),
    24: (1, "A2 and A3 left by their own edge after the bombing, which is free"),
    26: (-1, "four runs used every bomb, so A2 cannot have left laden"),
    28: (2 + 1, "two runs used both SPADs' bombs, so A1 cannot have left laden"),
    42: (0, "A1 and A2 left by their own edge after an attack, which is free"),
    57: (0, "A2 left after the train was busted, when every edge is free"),
    59: (0, "A2 left after the train was busted, when every edge is free"),
    60: (1 + 1, "A1 left after the train was busted, when every edge is free"),
}


def save(name):
    return lzma.decompress((SAMPLES / "saves" / f"{name}.json.xz").read_bytes())


def sky_facts(session):
    sky, match = session.state, session.match

    def described(plane):
        damage, pose = sum(hit.card.points for hit in plane.condition.hits), plane.piece.pose
        return f"{plane.model.name}, {plane.status}, {damage} damage, at {pose.x:.1f} {pose.y:.1f}"

    facts = {"turn": sky.turn, "phase": sky.phase}
    facts["planes"] = {plane.name: described(plane) for plane in sky.planes}
    if sky.planes:
        facts["score"] = totals(
            (award.side, award.vp) for award in match.game.rules.score(match._umpire(), sky).awards
        )
    return facts


def totals(awards):
    points = {"attacker": 0, "defender": 0}
    for side, vp in awards:
        points[side] += int(vp)
    return points


@pytest.mark.parametrize("name", SHOWN)
def test_a_save_opens_as_it_was_left_and_plays_to_the_end(name):
    session, shown = saves.from_text(save(name)), dict(SHOWN[name])
    assert list(session.deciding) == shown["deciding"]
    assert (len(session.captions), len(session.lines(UMPIRE))) == (
        shown["frames"],
        shown["rulings"],
    )
    if "score" in shown:
        shown["score"] = totals(line.partition(":")[0].split() for line in shown["score"])
    if "planes" in shown:
        assert sky_facts(session).items() <= shown.items()
    assert all(session.frame(number, UMPIRE).caption for number in range(shown["frames"]))
    assert saves.from_text(saves.to_text(session)).state == session.state
    if "last_move" in shown:
        outcome = session.act(*shown["last_move"]).state.outcome
        points = {side: outcome.points(side) for side in session.state.sides}
        assert points | {"winner": outcome.winner} == shown["ended"]
    session = session.with_bots(dict.fromkeys(session.state.sides, "bot"))
    while not session.state.outcome:
        session = session.watch()


@pytest.mark.parametrize("name", SHOWN)
def test_a_save_opens_in_its_chapter(book, name):
    demo = book.demo(f"{name.rpartition('.')[0]}.play")
    upload = upload_event([Upload("game.json", save(name))])
    screen = storage.worked(storage.opened(demo, Edition(), {}), {}, "saved_game", upload)
    assert not screen.error
    assert screen.run.inputs["save"]


@pytest.mark.parametrize("sample", KEPT, ids=lambda sample: sample["record"]["demo"])
def test_a_kept_tracker_or_scorer_shows_what_it_showed(book, sample):
    name = sample["record"]["demo"]
    screen = storage.opened(book.demo(name), FIRST, {f"kept.{name}": json.dumps(sample["record"])})
    assert not screen.error
    facts, reason = dict(sample["facts"]), "as it showed"
    if correction := CORRECTED.get(KEPT.index(sample)):
        facts["defender_vp"], reason = correction
    assert facts.items() <= plain.run_data(screen.run)["facts"].items(), reason


@pytest.mark.parametrize("sample", LINKS, ids=lambda link: link["address"].partition("#demo-")[2])
def test_a_link_shows_what_it_showed(book, sample):
    step = step_from_link(f"https://example.org/book/{sample['address']}")
    run = book.demo(step.demo).run(FIRST, dict(step.inputs))
    assert sample["facts"].items() <= plain.run_data(run)["facts"].items()


@pytest.mark.parametrize("name", INPUTS)
def test_a_released_demo_still_takes_each_of_its_inputs(book, name):
    """A lesson, a link or a device may hold any of them."""
    book.demo(name).on(FIRST, {}).run(FIRST, INPUTS[name])
