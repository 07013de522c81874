"""The games. The registry finds each by its file."""
