"""A strike, from the choice of aircraft to the last pass."""
