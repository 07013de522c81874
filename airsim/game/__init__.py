"""One protocol for every game. `docs/games.md` is its manual.

A host needs `registry`, `session` and `choices`. A game is written with `agenda` and `umpire`,
declared with `definition`, and run by `match`.
"""
