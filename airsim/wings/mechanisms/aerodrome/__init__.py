"""A target that takes damage, and the guns that guard it."""
