"""The map of a game on screen: a phase as it is flown, and a choice as it is made."""
