"""The courses. A step names a demo and not a page, so it follows a chapter that is split."""

from __future__ import annotations

from collections.abc import Collection
from dataclasses import dataclass

from airsim.frozen import replace
from rulebook.kit.guide import Guide

QUESTIONS_PER_DRILL = 2


@dataclass(frozen=True)
class Step:
    """The page that holds `demo`, and what to do there. docs/courses.md explains the minutes."""

    demo: str
    minutes: int
    task: str


@dataclass(frozen=True)
class Course:
    system: str
    title: str
    steps: tuple[Step, ...]

    @property
    def demo(self) -> str:
        """The list of its steps. As a tick, it means that the course is begun."""
        return f"{self.system}.course"

    @property
    def check(self) -> str:
        """The last check. As a tick, it means ready for the table."""
        return f"{self.system}.course.check"

    @property
    def drills(self) -> list[str]:
        return [step.demo for step in self.steps if step.demo.endswith(".drill")]

    @property
    def stops(self) -> tuple[Step, ...]:
        """Its steps, and then the last check."""
        questions = QUESTIONS_PER_DRILL * len(self.drills)
        task = f"Answer {questions} questions on these steps."
        return (*self.steps, Step(self.check, questions // 2, task))

    @property
    def minutes(self) -> int:
        return sum(step.minutes for step in self.stops)

    def next_step(self, ticks: Collection[str]) -> Step | None:
        """None once the last check is passed, even by one who skipped to it."""
        left = (step for step in self.stops if step.demo not in ticks)
        return None if self.check in ticks else next(left)

    def name_of(self, step: Step, guide: Guide) -> str:
        is_check = step.demo == self.check
        return "Last check" if is_check else guide.chapters[guide.chapter_of(step.demo)].title

    def place_of(self, step: Step, guide: Guide) -> tuple[str, str]:
        """Its chapter, and the anchor to open at if that is not the top."""
        return guide.chapter_of(step.demo), f"demo-{step.demo}" if step.demo == self.check else ""


COURSES = (
    Course(
        "wings",
        "Wings of War",
        (
            Step(
                "wings.first-flight.drill",
                7,
                "Fly five turns. If a card is grey, tap it to see why.",
            ),
            Step("wings.basics-firing.drill", 5, "Drag a plane, and learn the firing arc."),
            Step("wings.basics-damage.drill", 4, "Draw cards until a plane goes down."),
            Step("wings.puzzles", 4, "Solve two of “Get a shot”."),
            Step("wings.dawn-patrol.play", 7, "Pick Cadet and 1 plane. Hunt him for 5 turns."),
        ),
    ),
    Course(
        "pbem",
        "Wings of War by email",
        (
            Step("pbem.orders.drill", 7, "Write an order, and mind the deadline."),
            Step("pbem.manoeuvres.drill", 5, "Try each way to change height."),
            Step("pbem.collisions.drill", 3, "Find out when two planes collide."),
            Step("pbem.shooting.drill", 6, "See whom the umpire fires at for you."),
            Step("pbem.dogfight.play", 7, "Fight a bot for five turns or more."),
        ),
    ),
    Course(
        "airwar",
        "AirWar: 1917",
        (
            Step("airwar.first-flight.play", 7, "Fly five turns with a guide."),
            Step("airwar.sequence.drill", 5, "Find out who has to move first."),
            Step("airwar.movement.drill", 7, "Set the throttle, and fly two half-moves."),
            Step("airwar.firing.drill", 5, "Build a pool of dice."),
            Step("airwar.damage.drill", 4, "Cripple a triplane, then down it."),
            Step("airwar.puzzles", 4, "Solve two of “Close range”."),
        ),
    ),
    Course(
        "indochina",
        "Air support in Indochina",
        (
            Step("indochina.crossfire.drill", 5, "Fire at a squad, in cover and out."),
            Step("indochina.flight.drill", 3, "Lay a flight path, and find the target."),
            Step("indochina.flak.drill", 5, "See who may shoot at the plane."),
            Step("indochina.strafing.drill", 3, "Lay the strip across some squads."),
            Step("indochina.strike.play", 7, "Fly a strike against a bot."),
        ),
    ),
    Course(
        "bismarck",
        "Battle of the Bismarck Sea",
        (
            Step("bismarck.basics.drill", 6, "Turn cards for bombs and for flak."),
            Step("bismarck.convoy.drill", 5, "Work out what a ship fires at you."),
            Step("bismarck.missions.drill", 4, "Share your bombers among the ships."),
            Step("bismarck.victory.drill", 4, "Turn sunk ships into a grade."),
            Step("bismarck.solitaire.play", 7, "Fly the first mission."),
        ),
    ),
)


def on_offer(guide: Guide) -> dict[str, Course]:
    """By system: the courses that this copy of the book has, less any step that it lacks."""
    return {
        course.system: replace(course, steps=tuple(s for s in course.steps if guide.has(s.demo)))
        for course in COURSES
        if guide.has(course.demo) and guide.has(course.check)
    }
