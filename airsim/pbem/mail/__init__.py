"""Mail as people send and paste it: its sender, its date and its own words."""
