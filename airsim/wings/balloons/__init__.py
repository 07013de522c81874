"""Balloons, and the weapons that are used against them and in their defence."""
