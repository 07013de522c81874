"""A camera over the target."""
