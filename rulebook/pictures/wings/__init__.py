"""Pictures of the Wings of War table."""
