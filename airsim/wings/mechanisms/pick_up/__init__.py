"""Landing to fetch a passenger."""
