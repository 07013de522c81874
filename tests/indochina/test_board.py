from airsim import Match, Referee, Session
from rulebook.pictures.indochina.board import BOARD


def test_each_frame_plays_the_flak_or_the_attack_that_its_caption_names():
    bots, played = {"French": "bot", "Viet Minh": "bot"}, set()
    for seed in range(3):
        session = Session.start(Match("indochina.strike", seed=seed), bots)
        while not session.state.outcome:
            session = session.watch()
        for number, caption in enumerate(session.captions):
            before, seen = (session.frame(n).view for n in (max(0, number - 1), number))
            table, *_ = BOARD.arriving(Referee(), before, seen, None)
            told = [step.caption for step in table.scene.steps]
            assert ("It strikes" in told) == (caption == "The attack")
            assert (f"{seen.firer} fires" in told) == caption.startswith("Flak from")
            played.update(told)
    assert {"It strikes", "HMG fires"} <= played
