"""Balloons, and the weapons for and against them."""
