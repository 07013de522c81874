"""A lesson as a file and as a link."""

import base64
import zlib
from pathlib import Path

import pytest

from airsim import BadInput
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, Lesson, RuleStep, step_from_link

SAMPLES = Path(__file__).parents[1] / "samples"
TEXT = (SAMPLES / "lesson-1.yaml").read_text("utf-8")
RUN = "wings.bombing-raid.run"
LESSON = Lesson(
    "Thursday's bomb run",
    (
        DemoStep(RUN, (("card", "left"), ("plane", "23,6")), "Does it count?", ("Yes", "No")),
        RuleStep("wings.common.overfly-straight"),
        DrillStep("wings.bombing-raid.drill", 13),
    ),
)
PAGE = "https://club.example/wings/bombing-raid.html"


@pytest.mark.parametrize(
    "content",
    [
        TEXT.encode(),
        TEXT.replace("\n", "\r\n").encode("utf-16"),
        TEXT.replace("'", "’").encode("cp1252"),
        TEXT.replace("  ", "\t").replace("-\t", "- ").replace("\t- ", "\t-\t").encode(),
        f"For Thursday\n```\n{TEXT}```\n".encode("utf-8-sig"),
        TEXT.replace("ask", "Ask")
        .replace("steps", "STEPS")
        .replace("[Yes, No]", "Yes, No")
        .encode(),
    ],
)
def test_the_frozen_file_is_read_however_it_was_saved(content):
    assert stored.from_bytes(content) == LESSON


def test_the_frozen_link_is_read():
    assert stored.unpacked((SAMPLES / "lesson-link-1.txt").read_text().strip()) == LESSON


def test_awkward_words_survive_a_file_and_a_link():
    lesson = Lesson('No: "yes" #1 & <b>é</b>', (RuleStep("a.b.c", "- why: [not]?"),))
    assert stored.from_bytes(stored.to_text(lesson).encode()) == lesson
    assert stored.unpacked(stored.packed(lesson)) == lesson


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("format: 1", "format: 2\nnew: thing", "install a newer Rulebook"),
        ("ask:", "aks:", "Step 1: line 8: .*Did you mean ask"),
        ("- rule:", "- rules:", "Step 2: line 10: A step starts with"),
        ("question: 13", "question: 0", "Step 3: line 11: .*whole number"),
        ("[Yes, No]", "[Yes]", "2 to 6 choices"),
        ("Does it count?", "x" * 301, "limit is 300"),
        ("steps:", "steps:" + "\n  - rule: x" * 60, "room for 60 steps"),
        ("steps:", "#" * 200_000, "limit is 200 kB"),
    ],
    ids=lambda text: text[:20],
)
def test_a_mistake_is_named_with_its_place(old, new, message):
    with pytest.raises(BadInput, match=message):
        stored.from_bytes(TEXT.replace(old, new).encode())


def test_a_link_that_is_cut_short_or_too_big_is_refused():
    huge = base64.urlsafe_b64encode(zlib.compress(b'"' + b" " * 10**6 + b'"')).decode()
    for link in (stored.packed(LESSON)[:-20], huge, "é"):
        with pytest.raises(BadInput, match=r"cut short or damaged|limit is 200 kB"):
            stored.unpacked(link)


def test_a_copied_link_gives_its_demo_and_only_its_inputs():
    query = f"?{RUN}.trouble=it+is+smoking&{RUN}.edition=1a2b"
    step = DemoStep(RUN, (("trouble", "it is smoking"),))
    assert step_from_link(f"{PAGE}{query}&wings.other.x=1#demo-{RUN}") == step
    assert step_from_link(f" {PAGE}{query} ") == step
    assert step_from_link(f"{PAGE}#wings.victory.kill") == RuleStep("wings.victory.kill")
    assert stored.from_bytes(f"steps:\n- demo: {PAGE}{query}#demo-{RUN}".encode()).steps == (step,)
    with pytest.raises(BadInput, match="names no one demo"):
        step_from_link(PAGE)
