"""Orders as people type them: finding them in mail, reading them, and checking them."""
