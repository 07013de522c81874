"""The dogfight as a game. Each step calls the rules in the package above."""
