"""The ways to start, other than at one's own edge."""
