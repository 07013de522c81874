"""Lessons: demos, drill questions and rules in a teacher's order. This runs in the browser."""
