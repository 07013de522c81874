"""One plane flown by itself, to see what its cards can do."""
