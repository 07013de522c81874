"""A moving target on a sliding table."""
