"""What only a club's file can ask for."""
