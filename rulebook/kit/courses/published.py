"""The courses as the site's `courses.js` reads them, so that it shows the way on with no engine."""

from collections.abc import Callable

from rulebook.kit.courses.syllabus import Course, on_offer
from rulebook.kit.drills import review
from rulebook.kit.guide import Guide

# Of a chapter, at an anchor.
Address = Callable[[str, str], str]


def data(guide: Guide, address: Address, *, is_live: bool) -> dict[str, object]:
    """A site of stills can ask no question, and so leads nobody through a course."""
    games = {system: course.title for system, course in on_offer(guide).items()}
    courses = [_course(course, guide, address) for course in on_offer(guide).values() if is_live]
    another_go = address(review.PAGE, f"demo-{review.REVIEW}") if courses else ""
    return {"games": games, "courses": courses, "review": another_go}


def _course(course: Course, guide: Guide, address: Address) -> dict[str, object]:
    return {
        "id": course.demo,
        "title": course.title,
        "page": address(guide.chapter_of(course.demo), ""),
        "steps": [
            {
                "id": step.demo,
                "title": course.name_of(step, guide),
                "task": step.task,
                "minutes": step.minutes,
                "page": address(*course.place_of(step, guide)),
            }
            for step in course.stops
        ],
    }
