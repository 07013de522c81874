from airsim import Match, Referee, Session
from rulebook.pictures.bismarck.board import BOARD


def test_each_run_is_flown_by_the_bomber_that_made_it_and_bursts_only_if_it_does_damage():
    session, were_hits = Session.start(Match("bismarck.solitaire", seed=1), {"Allies": "bot"}), []
    while not session.state.outcome:
        session = session.watch()
    for number, caption in enumerate(session.captions):
        before, seen = (session.frame(n).view for n in (max(0, number - 1), number))
        picture, *_ = BOARD.arriving(Referee(), before, seen, None)
        if " at " in caption:
            run_in, bombs = picture.scene.steps
            assert caption.endswith(run_in.caption.replace(" runs in on ", " at "))
            were_hits.append(seen.campaign.convoy != before.campaign.convoy)
            assert ("burst" in bombs.entering.values()) == were_hits[-1]
    assert set(were_hits) == {True, False}
