"""Results and rules as a reader sees them."""
