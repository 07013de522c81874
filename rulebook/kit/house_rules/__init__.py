"""A reader's own changes to the rules."""
