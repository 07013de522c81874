"""The table, its pieces, and how flights and clouds are put on it."""
