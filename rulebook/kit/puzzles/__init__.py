"""Puzzles on a page, and the debrief that ends a game."""
