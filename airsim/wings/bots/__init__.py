"""Bots, which see only their own seat's view."""
