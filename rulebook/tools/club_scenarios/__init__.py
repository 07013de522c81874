"""A club's own scenarios, kept on a device or built into a book, and all that follows from one."""

# The device's texts: the scenarios that are kept, and a draft that is being flown.
SHELF, TRIAL = "club-scenarios", "club-scenarios.trial"
PAGE = "club-scenarios.ipynb"
