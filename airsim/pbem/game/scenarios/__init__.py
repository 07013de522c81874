"""Each module here holds a `GAME`."""
