"""Before the first turn: seats, clouds and planes."""
