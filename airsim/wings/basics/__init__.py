"""The boxed game: planning, flying, firing, damage and altitude."""
