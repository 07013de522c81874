"""The static site: the same notebooks, with the engine running in the reader's browser."""
