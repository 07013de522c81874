"""The designer's steps. Each has a `fill`, which puts its questions and buttons on a `Page`."""
