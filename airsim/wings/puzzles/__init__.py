"""Positions in which few plans meet a goal, and a turn of a real game to try again."""
