"""A module to a scenario, each with its `GAME`. The registry finds them by their file names."""
