"""The solitaire campaign, as a game."""
