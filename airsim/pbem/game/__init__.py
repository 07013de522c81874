"""A whole game by the house rules, as changes to the boxed game."""
