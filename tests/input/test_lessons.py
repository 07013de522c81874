from hypothesis import given
from hypothesis import strategies as st

from airsim import Edition
from rulebook.club import record
from rulebook.survey import shipped_guide
from rulebook.tools.lessons import stored
from rulebook.tools.lessons.lesson import DemoStep, DrillStep, Lesson, RuleStep
from rulebook.tools.lessons.slide import slides_of
from tests.input.readers import SAMPLES
from tests.input.trying import NAMES, as_files, or_refused, seeded, spoilt

LESSON = (SAMPLES / "lesson-1.yaml").read_text("utf-8")
LINKED = f"steps:\n  - {(SAMPLES / 'demo-link-1.txt').read_text()}"
EVENING = (SAMPLES / "evening-1.json").read_text("utf-8")

LINES = NAMES.map(stored.line).filter(lambda line: line and "://" not in line)
STEPS = st.one_of(
    st.builds(RuleStep, st.just("wings.basics.ruler"), LINES),
    st.builds(DrillStep, st.just("club.drill"), st.integers(1, 999)),
    st.builds(DemoStep, st.just("club.raid"), st.tuples(st.tuples(st.just("card"), LINES)), LINES),
)


@seeded(40)
@given(st.builds(Lesson, LINES, st.lists(STEPS, max_size=4).map(tuple)))
def test_a_lesson_comes_through_its_file_and_its_link_unchanged(lesson):
    assert stored.from_bytes(stored.to_text(lesson).encode()) == lesson
    assert stored.unpacked(stored.packed(lesson)) == lesson


@seeded(100)
@given(as_files(spoilt(LESSON, LINKED)))
def test_any_file_is_a_lesson_that_can_be_shown_and_sent_or_is_refused(content):
    with or_refused():
        lesson = stored.from_bytes(content)
        assert len(list(slides_of(lesson, shipped_guide(), Edition()))) == len(lesson.steps)
        assert stored.unpacked(stored.packed(lesson)) == lesson


@seeded(60)
@given(spoilt(EVENING, is_json=True))
def test_any_evening_is_resumed_and_written_again_or_is_refused(tmp_path, text):
    (file := tmp_path / "evening.json").write_bytes(text.encode(errors="replace"))
    with or_refused():
        evening = record.read(file, shipped_guide())
        record.write(file, evening)
        assert record.read(file, shipped_guide()).seats == evening.seats
