"""Drills, and the reader's record in them."""
