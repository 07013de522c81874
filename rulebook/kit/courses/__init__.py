"""Each system's course, and the pages that take a reader through it."""
