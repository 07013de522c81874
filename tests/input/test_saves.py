import json
import lzma

import pytest
from hypothesis import given
from hypothesis import strategies as st

from airsim import BadInput, Edition, saves
from airsim.pbem.desk.campaign import Campaign
from rulebook.kit.actions import Upload, upload_event
from rulebook.kit.keeping import storage
from tests.input.readers import SAMPLES, frozen_saves, read_any_save, read_save, resealed
from tests.input.trying import TEXTS, as_files, or_refused, seeded, spoilt

SAVE, CAMPAIGN = ((SAMPLES / name).read_text() for name in ("save-1.json", "campaign-1.json"))
GAMES = [save.decode() for save in frozen_saves()]


def edited(sample, change):
    found = json.loads(sample)
    change(found["game"] if sample is CAMPAIGN else found["game"][2])
    return resealed(json.dumps(found))


def test_the_samples_pass_unspoilt():
    for text in (SAVE, CAMPAIGN, *GAMES[::5]):
        read_any_save(text.encode())


@seeded(100)
@given(as_files(spoilt(SAVE, *GAMES, is_json=True).map(resealed)))
def test_any_save_can_be_played_on_or_is_refused(content):
    with or_refused():
        read_any_save(content)


@seeded(40)
@given(spoilt(CAMPAIGN, is_json=True).map(resealed))
def test_any_campaign_can_be_resolved_or_is_refused(text):
    with or_refused():
        read_any_save(text.encode(errors="replace"))


@seeded(60)
@given(st.integers(0, len(SAVE)), st.integers(0, 9), TEXTS)
def test_a_changed_save_never_opens_as_another_game(place, dropped, added):
    with or_refused():
        opened = saves.from_text(SAVE[:place] + added + SAVE[place + dropped :])
        assert json.loads(saves.to_text(opened)) == json.loads(saves.to_text(saves.from_text(SAVE)))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda save: save["state"].update(turn=10**9), "number beyond 1,000,000"),
        (lambda save: save["state"]["table"].update(width=10**400), "number beyond"),
        (lambda save: save["state"].update(seats=[]), "no seat called"),
        (lambda save: save.update(bots=[["Algy", "bot"]]), "no seat called “Algy”"),
        (lambda save: save["state"].pop("agenda"), "nobody is to play"),
        (lambda save: save.update(history=[]), "part of its history"),
        (lambda save: save["history"][0]["captions"].append("x"), "part of its history"),
        (lambda save: save["state"]["planes"][0].update(plan=["left"]), "plan is the wrong length"),
    ],
    ids=range(8),
)
def test_a_save_whose_parts_do_not_fit_says_so(change, message):
    with pytest.raises(BadInput, match=message):
        read_save(edited(SAVE, change))


@pytest.mark.parametrize(
    ("sample", "change", "message"),
    [
        ("aeg-raid.fire", lambda sky: sky["offers"][0].update(seat=""), "in the wrong hands"),
        ("photo-recon.job-or-guns", lambda sky: sky["planes"][0].pop("parts"), "no kit for its"),
        ("aerodrome-raid.site-gun", lambda sky: sky["agenda"][0].update(place=9), "no gun called"),
        (
            "long-recon.job-done",
            lambda sky: sky["planes"][0]["parts"][0].update(best=10**5),
            "time",
        ),
        ("solitaire.offer", lambda battle: battle["attack"].update(fighter=""), "no aircraft"),
        (
            "solitaire.offer",
            lambda battle: battle["agenda"][0].update({"$": "Answer"}),
            "no bomber",
        ),
    ],
    ids=range(6),
)
def test_a_state_that_play_cannot_reach_is_refused_on_opening(sample, change, message):
    (file,) = SAMPLES.glob(f"saves/*.{sample}.json.xz")
    with pytest.raises(BadInput, match=message):
        read_save(edited(lzma.decompress(file.read_bytes()), lambda save: change(save["state"])))


@pytest.mark.parametrize(
    ("change", "message"),
    [
        (lambda campaign: campaign["roster"].pop(), "roster and its planes do not match"),
        (lambda campaign: campaign["roster"][0]["entrant"].update(men=[]), "pilot is missing"),
        (lambda campaign: campaign["turn"]["tray"].update(due="Sunday"), "cannot be read"),
        (lambda campaign: campaign["turn"]["tray"].update(due="2026-03-08"), "has no zone"),
        (lambda campaign: campaign.update(edition_text="{"), "edition is cut short"),
        (lambda campaign: campaign.update(seed="9" * 5000), "seed is not a number"),
    ],
    ids=range(6),
)
def test_a_campaign_whose_parts_do_not_fit_is_refused_on_opening(change, message):
    with pytest.raises(BadInput, match=message):
        Campaign.from_text(edited(CAMPAIGN, change))


def test_our_own_fault_in_a_reopened_game_is_not_blamed_on_the_save(monkeypatch):
    session = saves.from_text(SAVE)
    monkeypatch.setattr("airsim.game.match.carry_on", lambda umpire, state: 1 / 0)
    with pytest.raises(ZeroDivisionError):
        session.with_bots({"attacker": "cadet", "defender": "cadet"}).watch()


def test_a_save_that_cannot_be_drawn_does_not_replace_the_kept_game(book):
    name = json.loads(SAVE)["game"][0]
    before = {f"kept.{name}.play": (SAMPLES / "games" / f"{name}.json").read_text()}
    screen = storage.opened(book.demo(f"{name}.play"), Edition(), device := dict(before))
    flat = edited(SAVE, lambda save: save["state"]["table"].update(width=0, depth=0))
    upload = upload_event([Upload("flat.json", flat.encode())])
    assert "impossible size" in storage.worked(screen, device, "saved_game", upload).error
    assert device == before
