from datetime import timedelta
from pathlib import Path

import pytest

from airsim import BadInput, Edition
from rulebook.kit.drills.progress import SHELF, Progress, Record, today
from rulebook.kit.keeping import storage
from rulebook.kit.views import report
from rulebook.notebook import Question, drill

KILL, FLED, WINNER = "wings.victory.kill", "wings.victory.fled", "wings.victory.winner"


def asking_about(rule):
    def maker(referee):
        referee.rule(rule).says("Because it is so.")
        return Question(f"About {rule}?", answer=2, mistakes={1: rule, 2: WINNER}, unit="VP")

    return maker


DRILL = drill("test.drill", asking_about(KILL), asking_about(FLED), asking_about(WINNER))


def pressing(device, *moves):
    screen = storage.opened(DRILL, Edition(), device)
    for move in moves:
        screen = storage.worked(screen, device, "action", f"+{move}")
    return screen


def test_nothing_is_given_away_before_the_answer():
    screen = pressing({})
    assert screen.run.result.facts == {"question": f"About {KILL}?", "choices": ["1 VP", "2 VP"]}
    assert report.ruling(screen) + report.details(screen) == ""


def test_a_wrong_answer_shows_the_rule_missed_and_counts_once():
    device = {}
    screen = pressing(device, "1 VP", "1 VP", "2 VP")
    assert screen.run.result.allowed is False
    assert "A plane destroyed" in report.details(screen)
    assert "Because it is so." in report.details(screen)
    tomorrow = str(today() + timedelta(days=1))
    assert Progress.from_text(device[SHELF]).rules == {KILL: Record(0, 1, True, tomorrow)}


def test_a_missed_rule_comes_back_until_it_is_right():
    device = {}
    assert KILL in pressing(device, "1 VP", "next", "2 VP", "next").run.result.prompt
    assert WINNER in pressing(device, "2 VP", "next", "2 VP", "next").run.result.prompt
    assert Progress.from_text(device[SHELF]).due == []


def test_the_frozen_record_of_progress_opens():
    text = (Path(__file__).parents[1] / "samples" / "progress-1.json").read_text()
    first = Progress.from_text(text)
    assert first.rules == {FLED: Record(2, 1, True, "2000-01-01"), KILL: Record(3, 0, False)}
    assert first.back_today == [FLED]
    second = (Path(__file__).parents[1] / "samples" / "progress-2.json").read_text()
    assert Progress.from_text(second).rules == {FLED: Record(3, 1, False, "2026-03-02")}
    with pytest.raises(BadInput, match="cut short"):
        Progress.from_text(text[:40])
