"""Demos as plain data: controls in, views out. Hosts know these kinds and nothing of a game."""
