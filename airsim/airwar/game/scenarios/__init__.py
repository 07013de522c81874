"""A module for each game, which the registry finds by its name."""
