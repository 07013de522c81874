"""Bombs, the scouts that carry them, and the château's table."""
