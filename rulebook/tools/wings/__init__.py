"""Set-ups, trackers and scorers for Wings of War."""
