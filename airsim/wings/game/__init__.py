"""Wings of War as a game. `docs/games.md` shows how a scenario is added."""
